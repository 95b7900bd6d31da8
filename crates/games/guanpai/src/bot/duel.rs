//! Bots against each other.

use parlor_engine::{Bot, Bots, Match, Rng};

use crate::rules::{GuanPai, Level, Runs, Setup};

/// The settings of a series between two bots. The default is 100 deals of Classic.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Duel {
    /// How many deals are played, each from both seats.
    pub deals: u32,
    /// Decides the deals and the bots' choices.
    pub seed: u64,
    /// Whether a third of the deck stays unseen.
    pub hidden: bool,
    /// How high a run may go.
    pub runs: Runs,
}

impl Default for Duel {
    fn default() -> Self {
        Self { deals: 100, seed: 0, hidden: false, runs: Runs::default() }
    }
}

impl Duel {
    /// Counts the games that each bot wins.
    pub fn play(self, levels: [Level; 2]) -> [u64; 2] {
        let mut wins = [0; 2];
        self.each_game(&|side| levels[side].bot(), &mut |game, swap| {
            wins[game.ending().expect("bots play to the end").winner.index() ^ swap] += 1;
        });
        wins
    }

    /// Calls `visit` with each finished game, and the index of the seat that side 0 had in it.
    pub(crate) fn each_game(
        self,
        bot_of_side: &dyn Fn(usize) -> Box<dyn Bot<GuanPai>>,
        visit: &mut dyn FnMut(&GuanPai, usize),
    ) {
        let Self { deals, seed, hidden, runs } = self;
        let setup = Setup { hidden, runs, ..Setup::default() };
        let mut seeds = Rng::stream(seed, "duel");
        for seed in (0..deals).map(|_| seeds.bits()) {
            for swap in [0, 1] {
                let mut game = Match::<GuanPai>::new("duel", setup, seed).expect("every setup can be dealt");
                Bots::new(&game, |seat| Some(bot_of_side(seat.index() ^ swap))).play_out(&mut game, u32::MAX);
                visit(game.state(), swap);
            }
        }
    }
}
