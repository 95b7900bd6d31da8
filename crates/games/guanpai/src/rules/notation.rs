//! Parses hands as people type them.

use std::str::FromStr;

use parlor_engine::fold_width;

use super::{CardsError, Hand, Rank};

/// Each spelling that is longer than a letter or is not ASCII, and the letters that it stands for.
const SPELLINGS: &[(&[&str], &str)] = &[
    (&["10"], "T"),
    (&["小王", "小鬼"], " B "),
    (&["大王", "大鬼"], " R "),
    (&["王炸", "双王", "火箭"], " B R "),
    (&["♠", "♤", "黑桃"], "S"),
    (&["♥", "♡", "红桃", "红心"], "H"),
    (&["♣", "♧", "梅花", "草花"], "C"),
    (&["♦", "♢", "方块", "方片"], "D"),
    // Phones add these selectors to a suit.
    (&["\u{fe0e}", "\u{fe0f}"], ""),
];
const SUITS: [char; 4] = ['S', 'H', 'C', 'D'];
const SEPARATORS: [char; 11] = [',', '、', ';', '。', '+', '[', ']', '(', ')', '\'', '"'];

/// A rank, and the letter of its suit if one was typed.
type TypedCard = (Rank, Option<char>);

impl FromStr for Hand {
    type Err = CardsError;

    /// Reads cards in any order, letter case or width, with or without separators and suits.
    fn from_str(text: &str) -> Result<Self, CardsError> {
        let mut hand = Self::default();
        let mut suited = Vec::new();
        for word in words(&normalize(text)?) {
            for (rank, suit) in parse_word(word)? {
                if let Some(suit) = suit {
                    if suited.contains(&(rank, suit)) {
                        return Err(CardsError::Duplicate(rank, suit));
                    }
                    suited.push((rank, suit));
                }
                hand = hand.with(Self(1 << (4 * rank.0)))?;
            }
        }
        Ok(hand)
    }
}

/// Rewrites `text` with one capital letter for each rank and suit, and no space around hyphens.
fn normalize(text: &str) -> Result<String, CardsError> {
    let mut text = fold_width(text).to_ascii_uppercase();
    // Read as letters, these would add a jack, or give it a suit.
    let is_joker_name =
        |word: &str| word == "SJ" || ["RJ", "BJ", "JOKER"].iter().any(|name| word.contains(name));
    if words(&text).flat_map(|word| word.split('-')).any(is_joker_name) {
        return Err(CardsError::UnclearJoker);
    }
    for (spellings, letters) in SPELLINGS {
        for spelling in *spellings {
            text = text.replace(spelling, letters);
        }
    }
    Ok(text.split('-').map(str::trim).collect::<Vec<_>>().join("-"))
}

/// Hyphens are separators where they cannot mean a range: in `3-4-5-6-7` and `3-3`, but not in `3-7`.
fn parse_word(word: &str) -> Result<Vec<TypedCard>, CardsError> {
    let groups = word.split('-').filter(|group| !group.is_empty());
    let groups = groups.map(parse_group).collect::<Result<Vec<_>, _>>()?;
    let could_be_range = match groups.as_slice() {
        [] | [_] => word.contains('-'),
        [from, to] => from.last().map(|card| card.0) != to.first().map(|card| card.0),
        _ => false,
    };
    if could_be_range { Err(CardsError::UnclearHyphen) } else { Ok(groups.concat()) }
}

/// Cards with no separator between them. Their suits come either all before their ranks, or all after.
fn parse_group(group: &str) -> Result<Vec<TypedCard>, CardsError> {
    let suit_comes_first = group.starts_with(SUITS);
    let mut letters = group.chars().peekable();
    let mut cards = Vec::new();
    while letters.peek().is_some() {
        let suit_before = letters.next_if(|letter| suit_comes_first && SUITS.contains(letter));
        let rank = match letters.next() {
            Some('王' | '鬼') => return Err(CardsError::UnclearJoker),
            Some(letter) if !SUITS.contains(&letter) => Rank::try_from(letter)?,
            _ => return Err(CardsError::StraySuit),
        };
        let suit_after = letters.next_if(|letter| !suit_comes_first && SUITS.contains(letter));
        cards.push((rank, suit_before.or(suit_after)));
    }
    Ok(cards)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
}
