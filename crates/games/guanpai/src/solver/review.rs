//! Judges every turn of a game, while it is played and after it.

use super::resistance::{TooDeep, shed_down_to};
use super::{Answer, Move, NODES_PER_STEP, Position, Solver};
use crate::rules::{Card, Hand, Play, Seen};

/// A position's first share of the search. Each later share is as large as all before it.
const FIRST_SHARE_NODES: u64 = 20_000;

/// The game before one turn.
#[derive(Clone, Debug)]
pub(crate) struct ReviewedTurn {
    /// Whether the reviewed player is to move.
    pub(crate) is_mine: bool,
    /// The reviewed player's cards, then the other's, low to high.
    pub(crate) hands: [Vec<Card>; 2],
    /// Empty for a lead.
    pub(crate) to_beat: Vec<Card>,
    /// Empty for a pass, and `None` if the turn was not taken.
    pub(crate) played: Option<Vec<Card>>,
    pub(crate) position: Position,
    /// The result for whoever is to move, once it is proved.
    answer: Option<Answer>,
    /// The nodes spent on that so far.
    nodes: u64,
}

impl ReviewedTurn {
    /// Whether the reviewed player has a forced win, if that is known.
    pub(crate) fn is_won(&self) -> Option<bool> {
        self.answer.map(|answer| (answer != Answer::Loss) == self.is_mine)
    }

    /// A move that wins for whoever is to move, if one is known.
    pub(crate) fn winning_move(&self) -> Option<Move> {
        let Answer::Win(play) = self.answer? else { return None };
        Some(play)
    }
}

/// What a [`Review`] has found about one player's finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// This is the last turn known to have thrown a win away. A winner may have one too.
    ThrewAway(usize),
    /// The player surrendered out of turn, with a forced win.
    GaveUp,
    /// The player won, and never let a won position go.
    Flawless,
    /// The player lost, and never had a won position.
    NeverWinning,
    /// There is no mistake from this turn on, and the one before it is not solved.
    SoundFrom(usize),
}

/// A move in a lost position that would have left the player with fewer cards than they ended with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallerLoss {
    pub(crate) turn: usize,
    pub(crate) play: Move,
    /// The most that any defence then leaves them.
    pub(crate) cards_left: usize,
}

/// Solves a game's positions a little at a time, and the latest first. In Hidden it judges with both hands open.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// One for each turn of [`Seen::history`], and one after them unless a player has gone out.
    turns: Vec<ReviewedTurn>,
    /// How many cards the player holds at the end, if they have lost.
    lost_with: Option<usize>,
    smaller_loss: Option<SmallerLoss>,
    /// How many turns, from the first, have yet to be searched for a smaller loss.
    unsearched_turns: usize,
}

impl Review {
    /// A review for the player who sees `seen`, if they can know both hands: in Classic, or after the game.
    pub(crate) fn new(seen: &Seen) -> Option<Self> {
        let seat = seen.seat?;
        let runs = seen.setup.runs;
        let other = match seen.ending {
            Some(_) => seen.revealed.clone(),
            None if seen.setup.hidden => return None,
            None => seen.unseen(),
        };
        let mut hands = [seen.hand.clone(), other];
        let count = seen.history.len() + usize::from(hands.iter().all(|hand| !hand.is_empty()));
        let mut turns = Vec::new();
        for index in (0..count).rev() {
            let turn = seen.history.get(index);
            let is_mine = turn.map_or(seen.turn, |turn| turn.seat) == seat;
            let mover = usize::from(!is_mine);
            let played = turn.map(|turn| turn.cards.clone());
            hands[mover].extend(played.iter().flatten());
            hands[mover].sort();
            let to_beat = seen.history[..index].last().map_or_else(Vec::new, |turn| turn.cards.clone());
            let on = Play::of(Hand::of(&to_beat), runs).ok();
            let position =
                Position::new(Hand::of(&hands[mover]), Hand::of(&hands[1 - mover]), on, runs).ok()?;
            let hands = hands.clone();
            turns.push(ReviewedTurn { is_mine, hands, to_beat, played, position, answer: None, nodes: 0 });
        }
        turns.reverse();
        let lost_with = seen.ending.filter(|ending| ending.winner != seat).map(|_| seen.hand.len());
        let went_out = seen.ending.is_some_and(|ending| !ending.surrendered);
        let unsearched_turns = if went_out && lost_with.is_some() { count } else { 0 };
        (count > 0).then_some(Self { turns, lost_with, smaller_loss: None, unsearched_turns })
    }

    /// Takes over the work of a review that was made earlier in the same game.
    pub(crate) fn learn_from(&mut self, earlier: &Self) {
        for (turn, known) in self.turns.iter_mut().zip(&earlier.turns) {
            if turn.position == known.position {
                turn.answer = turn.answer.or(known.answer);
                turn.nodes = turn.nodes.max(known.nodes);
            }
        }
        if self.turns.len() == earlier.turns.len() && self.lost_with == earlier.lost_with {
            self.smaller_loss = earlier.smaller_loss;
            self.unsearched_turns = earlier.unsearched_turns;
        }
    }

    /// There is at least one.
    pub(crate) fn turns(&self) -> &[ReviewedTurn] {
        &self.turns
    }

    /// How many of the turns are solved.
    pub(crate) fn solved(&self) -> usize {
        self.turns.iter().filter(|turn| turn.answer.is_some()).count()
    }

    /// The nodes spent so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.turns.iter().map(|turn| turn.nodes).sum()
    }

    /// Whether there is nothing left to find.
    pub(crate) fn is_complete(&self) -> bool {
        self.unsearched_turns == 0 && self.solved() == self.turns.len()
    }

    /// Whether the player who moved at `turn` is known to have thrown a win away there.
    pub(crate) fn is_mistake(&self, turn: usize) -> bool {
        let before = &self.turns[turn];
        before.winning_move().is_some()
            && match self.turns.get(turn + 1) {
                Some(after) => after.winning_move().is_some(),
                None => before.played.is_none() && before.is_mine && self.lost_with.is_some(),
            }
    }

    /// Whether the reviewed player made the move at `turn`, or else surrendered there, which may be out of turn.
    pub(crate) fn is_players_action(&self, turn: usize) -> bool {
        let turn = &self.turns[turn];
        if turn.played.is_some() { turn.is_mine } else { self.lost_with.is_some() }
    }

    /// The turns at which the reviewed player threw a win away.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.turns.len()).filter(|&turn| self.turns[turn].is_mine && self.is_mistake(turn))
    }

    /// How many cards the player was left with, if they lost.
    pub(crate) fn lost_with(&self) -> Option<usize> {
        self.lost_with
    }

    pub(crate) fn smaller_loss(&self) -> Option<SmallerLoss> {
        self.smaller_loss
    }

    /// What is known so far of a finished game.
    pub(crate) fn finding(&self) -> Finding {
        let ends_won = self.turns.last().is_some_and(|turn| turn.is_won() == Some(true));
        if let Some(turn) = self.mistakes().last() {
            Finding::ThrewAway(turn)
        } else if ends_won && self.lost_with.is_some() {
            Finding::GaveUp
        } else if let Some(open) = self.turns.iter().rposition(|turn| turn.answer.is_none()) {
            Finding::SoundFrom(open + 1)
        } else if self.lost_with.is_some() {
            Finding::NeverWinning
        } else {
            Finding::Flawless
        }
    }

    /// Works for a few milliseconds.
    pub(crate) fn step(&mut self, solver: &mut Solver) {
        if self.unsearched_turns > 0 {
            return self.look_for_smaller_loss();
        }
        let pause_at = solver.nodes() + NODES_PER_STEP;
        while solver.nodes() < pause_at
            && let Some(index) = self.most_promising()
        {
            let made = self.turns.get(index + 1).filter(|next| next.answer == Some(Answer::Loss));
            let proved_by_next = made.map(|next| Answer::Win(next.position.on));
            let turn = &mut self.turns[index];
            let before = solver.nodes();
            turn.answer = proved_by_next.or_else(|| solver.solve(&turn.position, pause_at - before));
            turn.nodes += solver.nodes() - before;
        }
    }

    /// Later positions are mostly easier, so they get more of the search. One hard one must not hold up the rest.
    fn most_promising(&self) -> Option<usize> {
        let open = self.turns.iter().enumerate().rev().filter(|(_, turn)| turn.answer.is_none());
        let shares = |turn: &ReviewedTurn| (1 + turn.nodes / FIRST_SHARE_NODES).ilog2() as usize;
        open.enumerate().min_by_key(|(later, (_, turn))| later + shares(turn)).map(|(_, (index, _))| index)
    }

    /// Looks for a move that leaves one card fewer than the best found so far, at the latest turn not yet ruled out.
    fn look_for_smaller_loss(&mut self) {
        let best = self.smaller_loss.map(|loss| loss.cards_left).or(self.lost_with).unwrap_or(0);
        let turn = self.turns[..self.unsearched_turns].iter().rposition(|turn| turn.is_mine);
        // To shed the last card would be to win, which is the solver's to find.
        let Some(turn) = turn.filter(|_| best > 1) else {
            self.unsearched_turns = 0;
            return;
        };
        match shed_down_to(&self.turns[turn].position, best - 1) {
            Ok(Some(play)) => self.smaller_loss = Some(SmallerLoss { turn, play, cards_left: best - 1 }),
            Ok(None) => self.unsearched_turns = turn,
            Err(TooDeep) => self.unsearched_turns = 0,
        }
    }
}
