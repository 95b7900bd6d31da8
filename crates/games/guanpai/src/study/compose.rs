//! Makes the tables of puzzles and of winnable deals. Budgets are in nodes, so each run makes the same.

use std::ops::RangeInclusive;

use parlor_engine::{Bots, Match, Rng, Seat};

use super::coach::{Coach, natural_win};
use super::{PACK_SIZE, PACKS};
use crate::bot::natural_moves;
use crate::rules::{Card, Deal, GuanPai, Hand, Level, Play, Rank, Runs, Setup};
use crate::solver::{Answer, Move, Position, Review, Solver};

/// What a pack's puzzles are like.
struct Grade {
    cards: RangeInclusive<i32>,
    /// The fewest first moves to choose from in a lead. A puzzle with a play to beat needs half as many.
    choices: usize,
    /// At how many turns the natural move loses, against the coach's defence.
    traps: RangeInclusive<usize>,
}

const GRADES: [Grade; PACKS.len()] = [
    Grade { cards: 4..=5, choices: 4, traps: 1..=1 },
    Grade { cards: 6..=7, choices: 6, traps: 1..=2 },
    Grade { cards: 7..=9, choices: 8, traps: 2..=2 },
    Grade { cards: 9..=11, choices: 10, traps: 3..=3 },
    Grade { cards: 11..=13, choices: 12, traps: 4..=4 },
    Grade { cards: 13..=15, choices: 14, traps: 4..=15 },
];
/// At most this many of a pack's solutions start with the same kind of play, so that none can be guessed.
const MAX_ALIKE: usize = 7;
/// And at most this many have a play to beat.
const MAX_REPLIES: usize = 5;
const PUZZLE_NODES: u64 = 20_000;
/// How often a card is changed, in search of more traps, before a position is given up.
const MAX_CHANGES: usize = 200;

/// The budget for proving that a deal is won.
const WIN_NODES: u64 = 5_000;
/// How many of its most natural first moves must be solved too, and the budget for them all.
const FIRST_MOVES: usize = 6;
const FIRST_MOVES_NODES: u64 = 40_000;
/// The budget for the whole review of each sample game.
const REVIEW_NODES: u64 = 100_000;
const SAMPLE_GAMES: [[Level; 2]; 2] = [[Level::Easy, Level::Normal], [Level::Normal, Level::Normal]];

#[derive(Clone, Copy)]
struct Candidate {
    position: Position,
    /// The only move that wins.
    solution: Move,
    traps: usize,
}

/// The lines of `puzzles.tsv`, pack by pack.
pub fn compose_puzzles() -> impl Iterator<Item = String> {
    GRADES.iter().zip(1..).flat_map(|(grade, seed)| compose_pack(grade, Rng::new(seed)))
}

/// The lines of `deals.txt`, without end.
pub fn compose_deals() -> impl Iterator<Item = String> {
    let mut rng = Rng::new(1);
    let deals = std::iter::repeat_with(move || {
        // The player gets the lowest card, and so the lead.
        let mut deck: Vec<_> = Card::deck().collect();
        rng.shuffle(&mut deck[1..]);
        deck.truncate(deck.len() / 2);
        Deal::try_from(deck).expect("half the deck")
    });
    deals.filter(|&deal| is_worth_playing(deal)).map(|deal| {
        let cards: Vec<_> = Vec::from(deal).iter().map(Card::to_string).collect();
        cards.join(" ")
    })
}

fn compose_pack(grade: &Grade, mut rng: Rng) -> Vec<String> {
    let mut pack: Vec<Candidate> = Vec::new();
    let mut solver = Solver::default();
    while pack.len() < PACK_SIZE {
        let mut judge = |position: Option<Position>| judge(position?, grade, &pack, &mut solver);
        let Some(mut best) = judge(random_position(grade, &mut rng)) else { continue };
        // Deep puzzles are too rare to be dealt, so they are bred from shallow ones.
        for _ in 0..MAX_CHANGES {
            if best.traps >= *grade.traps.start() {
                pack.push(best);
                break;
            }
            let changed = judge(with_a_card_changed(best.position, &mut rng));
            best = changed.filter(|changed| changed.traps >= best.traps).unwrap_or(best);
        }
    }
    pack.sort_by_key(|Candidate { position, traps, .. }| {
        8 * traps + 2 * position.mover.len() + position.moves().len()
    });
    let name = |play: Move, none: &str| play.map_or(none.to_owned(), |play| play.to_string());
    let line = |Candidate { position: Position { mover, other, on, .. }, solution, .. }| {
        format!("{mover}\t{other}\t{}\t{}", name(on, "-"), name(solution, "pass"))
    };
    pack.into_iter().map(line).collect()
}

/// The position as a puzzle, if `pack` has room for it. It may still have too few traps.
fn judge(position: Position, grade: &Grade, pack: &[Candidate], solver: &mut Solver) -> Option<Candidate> {
    let is_reply = position.on.is_some();
    let replies = pack.iter().filter(|other| other.position.on.is_some()).count();
    if position.moves().len() < grade.choices >> usize::from(is_reply) || (is_reply && replies == MAX_REPLIES)
    {
        return None;
    }
    let Answer::Win(solution) = solver.solve(&position, PUZZLE_NODES)? else { return None };
    let alike =
        pack.iter().filter(|other| other.solution.map(Play::kind) == solution.map(Play::kind)).count();
    if alike == MAX_ALIKE || !is_unique_and_unnatural(solution, &position, solver) {
        return None;
    }
    let traps = traps(position, solver).filter(|traps| traps <= grade.traps.end())?;
    Some(Candidate { position, solution, traps })
}

fn with_a_card_changed(position: Position, rng: &mut Rng) -> Option<Position> {
    let mut hands = [position.mover, position.other];
    let hand = &mut hands[usize::from(rng.chance(0.5))];
    let old = *rng.pick(&Vec::from_iter(hand.ranks()))?;
    let new = *rng.pick(&Vec::from_iter(Rank::all()))?;
    let card = |rank: Rank| Hand(1 << (4 * rank.0));
    *hand = hand.without(card(old))?.with(card(new)).ok()?;
    Position::new(hands[0], hands[1], position.on, position.runs).ok()
}

/// Dealt from a deck that has lost a few ranks, so that small hands hold pairs and runs.
fn random_position(grade: &Grade, rng: &mut Rng) -> Option<Position> {
    let ranks: Vec<_> = Rank::all().filter(|_| rng.chance(0.75)).collect();
    let mut deck: Vec<_> = Card::deck().filter(|card| ranks.contains(&card.rank())).collect();
    rng.shuffle(&mut deck);
    let size = rng.int(grade.cards.clone());
    let (hand, rest) = deck.split_at_checked(size as usize)?;
    let (other, rest) = rest.split_at_checked((size + rng.int(-2..=1)) as usize)?;
    let on = if rng.chance(0.3) { Some(*rng.pick(&Hand::of(rest).plays(None, Runs::ToTwo))?) } else { None };
    Position::new(Hand::of(hand), Hand::of(other), on, Runs::ToTwo).ok()
}

/// Whether every move but `solution` loses, and the normal bot would make one of those.
fn is_unique_and_unnatural(solution: Move, position: &Position, solver: &mut Solver) -> bool {
    let moves = natural_moves(position);
    let loses = |play| matches!(solver.solve(&position.after(play), PUZZLE_NODES), Some(Answer::Win(_)));
    moves[0] != solution && moves.into_iter().filter(|&play| play != solution).all(loses)
}

/// At how many turns of a won position the natural move loses, against the coach's defence.
fn traps(mut position: Position, solver: &mut Solver) -> Option<usize> {
    let mut traps = 0;
    loop {
        let (tried, play) = natural_win(&position, solver, solver.nodes() + PUZZLE_NODES)?;
        traps += usize::from(tried > 0);
        position = position.after(play);
        if position.is_over() {
            return Some(traps);
        }
        position = position.after(Coach::advise(position, solver).play);
    }
}

/// Whether the deal is won, but not by natural moves alone, and is shallow enough to review quickly.
fn is_worth_playing(deal: Deal) -> bool {
    let [mover, other] = deal.hands().map(|hand| Hand::of(&hand));
    let position = Position { mover, other, on: None, runs: Runs::ToTwo };
    let solver = &mut Solver::default();
    let is_solved = |solver: &mut Solver, play| {
        solver.solve(&position.after(play), FIRST_MOVES_NODES.saturating_sub(solver.nodes())).is_some()
    };
    matches!(solver.solve(&position, WIN_NODES), Some(Answer::Win(_)))
        && natural_moves(&position).into_iter().take(FIRST_MOVES).all(|play| is_solved(solver, play))
        && traps(position, solver).is_some_and(|traps| traps > 0)
        && SAMPLE_GAMES.into_iter().all(|levels| is_quick_to_review(deal, levels))
}

fn is_quick_to_review(deal: Deal, levels: [Level; 2]) -> bool {
    let setup = Setup { deal: Some(deal), ..Setup::default() };
    let mut game = Match::<GuanPai>::new("winnable", setup, 1).expect("a Classic deal");
    Bots::new(&game, |seat| Some(levels[seat.index()].bot())).play_out(&mut game, 1_000);
    let mut review = Review::new(&game.state().seen(Some(Seat(0)))).expect("a player's game");
    let mut solver = Solver::default();
    while !review.is_complete() && solver.nodes() < REVIEW_NODES {
        review.step(&mut solver);
    }
    review.is_complete()
}
