//! Hands as people type them.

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

impl FromStr for Hand {
    type Err = CardsError;

    /// Reads cards in any order, letter case or width, with or without separators and suits.
    fn from_str(text: &str) -> Result<Self, CardsError> {
        let mut text = fold_width(text).to_ascii_uppercase();
        // Read as letters, these would add a jack, or give it a suit.
        let is_joker_name =
            |word| ["RJ", "BJ", "JOKER"].iter().any(|name| str::contains(word, name)) || word == "SJ";
        if words(&text).any(is_joker_name) {
            return Err(CardsError::UnclearJoker);
        }
        for (spellings, letters) in SPELLINGS {
            for spelling in *spellings {
                text = text.replace(spelling, letters);
            }
        }
        let mut hand = Self::default();
        let mut suited = Vec::new();
        for word in words(&text) {
            let suit_comes_first = word.starts_with(SUITS);
            let mut letters = word.chars().peekable();
            while letters.peek().is_some() {
                let before = letters.next_if(|letter| suit_comes_first && SUITS.contains(letter));
                let rank = match letters.next() {
                    Some('王' | '鬼') => return Err(CardsError::UnclearJoker),
                    Some(letter) if !SUITS.contains(&letter) => Rank::try_from(letter)?,
                    _ => return Err(CardsError::StraySuit),
                };
                if let Some(suit) =
                    before.or_else(|| letters.next_if(|letter| !suit_comes_first && SUITS.contains(letter)))
                {
                    if suited.contains(&(rank, suit)) {
                        return Err(CardsError::Twice(rank, suit));
                    }
                    suited.push((rank, suit));
                }
                hand = hand.with(Self(1 << (4 * rank.0)))?;
            }
        }
        Ok(hand)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
}
