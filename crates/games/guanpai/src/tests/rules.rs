//! Plays, turns, scores and secrets.

use std::collections::BTreeSet;

use parlor_engine::{Bots, Match, Rng, Rules, Seat};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::queries::judge;
use crate::rules::{
    Action, Card, Ending, GuanPai, Hand, Kind, Level, Play, Refusal, Runs, Seen, Setup, opponent,
};

const LADDER: &str = "3456789TJQKA2BR";

fn play(text: &str) -> Result<Play, Refusal> {
    Play::of(text.parse().unwrap(), Runs::ToTwo)
}

fn deal(seed: u64, hidden: bool) -> GuanPai {
    GuanPai::new(&Setup { hidden, ..Setup::default() }, Rng::new(seed), 1).unwrap()
}

/// The rules read off the text of sorted cards, sharing nothing with the packed hands.
fn kind_by_the_book(cards: &str, runs: Runs) -> Option<Kind> {
    let top = if runs == Runs::ToTwo { 13 } else { 12 };
    let repeated =
        |ranks: &str, copies| ranks.chars().flat_map(|rank| vec![rank; copies]).collect::<String>();
    let is_set = |copies| cards.len() == copies && cards == repeated(&cards[..1], copies);
    let is_run = |copies, shortest| {
        cards.len() >= copies * shortest && {
            let mut ranks: Vec<_> = cards.chars().collect();
            ranks.dedup();
            let ranks = String::from_iter(ranks);
            LADDER[..top].contains(&ranks) && cards == repeated(&ranks, copies)
        }
    };
    let kinds = [
        (is_set(1), Kind::Single),
        (is_set(2), Kind::Pair),
        (is_set(3), Kind::Triple),
        (is_set(4), Kind::Bomb),
        (is_run(1, 5), Kind::Straight),
        (is_run(2, 2), Kind::PairRun),
        (is_run(3, 2), Kind::TripleRun),
        (cards == "BR", Kind::Rocket),
    ];
    kinds.into_iter().find(|kind| kind.0).map(|kind| kind.1)
}

fn beats_by_the_book(cards: &str, on: &str, runs: Runs) -> bool {
    let power = |cards| match kind_by_the_book(cards, runs) {
        Some(Kind::Rocket) => 2,
        kind => u8::from(kind == Some(Kind::Bomb)),
    };
    let is_alike = kind_by_the_book(cards, runs) == kind_by_the_book(on, runs) && cards.len() == on.len();
    power(cards) > power(on) || is_alike && LADDER.find(&cards[..1]) > LADDER.find(&on[..1])
}

/// Up to eleven cards out of a stretch of the deck, which makes runs and bombs common.
fn small_hand() -> impl Strategy<Value = Vec<Card>> {
    (0..=42usize, 12..=30usize).prop_flat_map(|(first, size)| {
        proptest::sample::subsequence(Card::deck().skip(first).take(size).collect::<Vec<_>>(), 1..=11)
    })
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn generated_plays_equal_brute_force_over_all_subsets(cards in small_hand(), other in small_hand()) {
        for runs in [Runs::ToTwo, Runs::ToAce] {
            let mut legal = BTreeSet::new();
            for subset in 0..1 << cards.len() {
                let chosen: Vec<_> = (0..cards.len()).filter(|at| subset >> at & 1 != 0).map(|at| cards[at]).collect();
                let text: String = chosen.iter().map(|card| card.rank().letter()).collect();
                let kind = kind_by_the_book(&text, runs);
                prop_assert_eq!(Play::of(Hand::of(&chosen), runs).ok().map(Play::kind), kind, "{}", text);
                legal.extend(kind.map(|_| text));
            }
            let to_beat = [&cards, &other].into_iter().flat_map(|cards| Hand::of(cards).plays(None, runs));
            for on in to_beat.map(Some).chain([None]) {
                let mut generated: Vec<_> = Hand::of(&cards).plays(on, runs).iter().map(Play::to_string).collect();
                generated.sort();
                let beats = |cards: &&String| on.is_none_or(|on| beats_by_the_book(cards, &on.to_string(), runs));
                prop_assert_eq!(generated, legal.iter().filter(beats).cloned().collect::<Vec<_>>());
                for (cards, on) in legal.iter().zip(std::iter::repeat_n(on, legal.len()).flatten()) {
                    prop_assert_eq!(play(cards).unwrap().beats(on), beats(&cards));
                }
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[0-9a-zA-Z ♠é-]{0,8}") {
        if let Ok(hand) = text.parse::<Hand>() {
            prop_assert_eq!(hand.to_string().parse(), Ok(hand));
        }
        if let Ok(card) = text.parse::<Card>() {
            prop_assert_eq!(card.to_string(), text.to_uppercase());
        }
    }

    #[test]
    fn a_refused_action_changes_nothing_and_no_view_leaks(seed: u64, hidden: bool) {
let mut game = deal(seed, hidden);
let mut rng = Rng::new(seed);
        while !game.is_over() {
            let seat = Seat(rng.int(0..=1) as u16);
            let seen = game.seen(Some(seat));
            let mut wild: Vec<_> = if rng.chance(0.8) { seen.hand.clone() } else { Card::deck().collect() };
            rng.shuffle(&mut wild);
            wild.truncate(rng.int(0..=3) as usize);
            let action = match rng.pick(&seen.legal_plays()) {
                Some(play) if rng.chance(0.5) => Action::Play(play.pick(&seen.hand)),
                _ if rng.chance(0.3) => Action::Pass,
                _ => Action::Play(wild),
            };
let before = game.clone();
let mut events = Vec::new();
            if game.act(seat, &action, &mut events).is_err() {
                prop_assert_eq!((&game, events), (&before, vec![]));
            } else if !game.is_over() {
                for viewer in [Some(opponent(seat)), None] {
                    let json = serde_json::to_string(&game.seen(viewer)).unwrap();
                    for card in game.seen(Some(seat)).hand {
                        prop_assert!(!json.contains(&format!("\"{card}\"")), "{} in {}", card, json);
                    }
                    prop_assert_eq!(serde_json::from_str::<Seen>(&json).unwrap(), game.seen(viewer));
                }
            }
        }
let ending = game.ending().unwrap();
let spectator = game.seen(None);
        let left = game.seen(Some(ending.winner)).revealed.len() as u8;
        prop_assert_eq!(ending.points, if ending.shut_out { 2 * left } else { left });
        prop_assert!(spectator.hand.is_empty() && spectator.revealed.is_empty());
    }

    #[test]
    fn the_lowest_card_dealt_leads(seed: u64, hidden: bool) {
        let game = deal(seed, hidden);
        let [leader, other] = [game.turn(), opponent(game.turn())].map(|seat| game.seen(Some(seat)).hand);
        prop_assert_eq!(leader.iter().chain(&other).collect::<BTreeSet<_>>().len(), if hidden { 36 } else { 54 });
        prop_assert_eq!(leader.len(), other.len());
        prop_assert!(leader[0] < other[0] && (hidden || leader[0].to_string() == "3S"));
    }
}

#[test]
fn suits_break_the_tie_from_spades_to_diamonds() {
    let lowest: Vec<_> = Card::deck().take(5).map(|card| card.to_string()).collect();
    assert_eq!(lowest, ["3S", "3H", "3C", "3D", "4S"]);
    assert!(Card::deck().is_sorted() && Card::deck().map(Card::index).eq(0..54));
}

#[test]
fn each_illegal_play_has_its_reason() {
    for (cards, why) in [
        ("", Refusal::NoCards),
        ("3456", Refusal::ShortStraight),
        ("55553", Refusal::ExtraCards),
        ("44455", Refusal::ExtraCards),
        ("333344", Refusal::ExtraCards),
        ("33334444", Refusal::ExtraCards),
        ("2BR", Refusal::JokerInRun),
        ("QKA2B", Refusal::JokerInRun),
        ("A2345", Refusal::NotInARow),
    ] {
        assert_eq!(play(cards), Err(why), "{cards}");
    }
    assert_eq!(play("3456789TJQKA2").map(Play::kind), Ok(Kind::Straight));
    assert_eq!(Play::of("AA22".parse().unwrap(), Runs::ToAce), Err(Refusal::TwoInRun));
}

#[test]
fn hyphens_separate_cards_unless_they_could_mean_a_range() {
    let kind = |cards| judge(cards, None, Runs::ToTwo).map(|judgement| judgement.kind());
    for (cards, expected) in [
        ("3-4-5-6-7", "straight"),
        ("10 - j - q - k - a", "straight"),
        ("３－４－５－６－７", "straight"),
        ("33-44-55", "pair-run"),
        ("3-3 4-4", "pair-run"),
        ("10-T", "pair"),
        ("3S-♥3", "pair"),
    ] {
        assert_eq!(kind(cards), Ok(Some(expected)), "{cards}");
    }
    for cards in ["3-7", "3 - 7", "33-55", "3-7 9-K", "3--7", "3-", "-"] {
        let message = kind(cards).unwrap_err().to_string();
        assert!(message.contains("could mean a range"), "{cards}: {message}");
    }
}

#[test]
fn turns_are_enforced() {
    let mut game = deal(1, false);
    let leader = game.turn();
    let follower = opponent(game.turn());
    let [mine, theirs] = [leader, follower].map(|seat| *game.seen(Some(seat)).hand.last().unwrap());
    let lowest = game.seen(Some(follower)).hand[0];
    let mut act = |seat, action| game.act(seat, &action, &mut Vec::new());
    assert_eq!(act(leader, Action::Pass), Err(Refusal::MustLead));
    assert_eq!(act(follower, Action::Play(vec![theirs])), Err(Refusal::NotYourTurn));
    assert_eq!(act(leader, Action::Play(vec![theirs])), Err(Refusal::NotHeld));
    assert_eq!(act(leader, Action::Play(vec![mine, mine])), Err(Refusal::NotHeld));
    assert_eq!(act(leader, Action::Play(vec![mine])), Ok(()));
    assert_eq!(act(follower, Action::Play(vec![lowest])), Err(Refusal::TooLow));
    assert_eq!(act(follower, Action::Pass), Ok(()));
    assert_eq!(act(leader, Action::Play(vec![mine])), Err(Refusal::NotHeld));

    // The follower has passed but never played.
    assert_eq!(act(follower, Action::Surrender), Ok(()));
    assert_eq!(act(leader, Action::Surrender), Err(Refusal::Over));
    assert_eq!(game.ending(), Some(Ending { winner: leader, points: 54, shut_out: true, surrendered: true }));
}

#[test]
fn a_game_replays_exactly() {
    let mut game = Match::<GuanPai>::new("classic", Setup::default(), 5).unwrap();
    Bots::new(&game, |_| Some(Level::Random.bot())).play_out(&mut game, 1_000);
    assert!(game.is_over());
    parlor_harness::assert_deterministic(&game);
}

#[test]
fn an_answer_to_the_rocket_is_told_that_nothing_beats_it() {
    let cards = |names: &str| Vec::from_iter(names.split(' ').map(|name| name.parse::<Card>().unwrap()));
    let bomb = cards("2S 2H 2C 2D");
    let game = GuanPai::endgame([bomb.clone(), cards("3S")], cards("B R"), Runs::ToTwo);
    assert_eq!(game.seen(Some(Seat(0))).check_play(&bomb), Err(Refusal::WrongKind(Kind::Rocket)));
}
