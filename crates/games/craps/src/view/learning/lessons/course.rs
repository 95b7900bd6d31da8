//! The lessons. Step N of lesson NAME is told by the message `lesson-NAME-N`.

use Bet::*;
use Number::{Eight, Five, Four, Nine, Six, Ten};
use Step::{Read, Roll, Stake, TakeDown};

use crate::rules::{Bet, Chips, Hardway, House, Number};

#[derive(Debug)]
pub(crate) struct Lesson {
    pub(crate) name: &'static str,
    /// The bets that it uncovers.
    opens: fn(Bet) -> bool,
    pub(crate) steps: &'static [Step],
    /// The bets that its drill asks about.
    pub(crate) drills: &'static [Bet],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// Read about a bet.
    Read(Bet),
    /// Bring a bet up to this stake.
    Stake(Bet, Chips),
    TakeDown(Bet),
    /// Roll, with dice that the lesson has chosen.
    Roll(u8, u8),
}

impl Step {
    pub(crate) fn subject(self) -> Option<Bet> {
        match self {
            Read(bet) | Stake(bet, _) | TakeDown(bet) => Some(bet),
            Roll(..) => None,
        }
    }
}

/// The bets that no lesson up to `index` has uncovered.
pub(crate) fn closed_in(index: usize) -> Vec<Bet> {
    let is_open = |bet| LESSONS[..=index].iter().any(|lesson| (lesson.opens)(bet));
    House::USUAL.bets().filter(|&bet| !is_open(bet)).collect()
}

#[rustfmt::skip]
pub(crate) const LESSONS: &[Lesson] = &[
    Lesson {
        name: "pass",
        opens: |bet| bet == Pass,
        steps: &[
            Stake(Pass, 10), Roll(3, 4), Stake(Pass, 10), Roll(1, 2), Stake(Pass, 10), Roll(2, 4), Roll(5, 4),
            Roll(3, 3), Read(Pass),
        ],
        drills: &[Pass],
    },
    Lesson {
        name: "odds",
        opens: |bet| bet == PassOdds,
        steps: &[
            Stake(Pass, 10), Roll(1, 3), Stake(PassOdds, 30), Roll(2, 2), Stake(Pass, 10), Roll(4, 5),
            Stake(PassOdds, 6), Roll(6, 3), Read(PassOdds),
        ],
        drills: &[PassOdds],
    },
    Lesson {
        name: "place",
        opens: |bet| matches!(bet, Place(_)),
        steps: &[
            Roll(4, 1), Stake(Place(Six), 10), Roll(2, 4), Stake(Place(Six), 12), Roll(5, 1),
            Stake(Place(Nine), 10), Roll(4, 5), TakeDown(Place(Nine)), Roll(3, 4), Read(Place(Six)),
        ],
        drills: &[Place(Four), Place(Five), Place(Six), Place(Eight), Place(Nine), Place(Ten)],
    },
    Lesson {
        name: "come",
        opens: |bet| matches!(bet, Come | ComeOn(_) | ComeOdds(_)),
        steps: &[
            Stake(Pass, 10), Roll(4, 4), Stake(Come, 10), Roll(2, 3), Stake(ComeOdds(Five), 20), Roll(1, 4),
            Stake(Come, 10), Roll(6, 1), Read(Come),
        ],
        drills: &[Come, Come, ComeOdds(Four), ComeOdds(Five), ComeOdds(Eight)],
    },
    Lesson {
        name: "dont",
        opens: |bet| matches!(bet, DontPass | DontPassOdds | DontCome | DontComeOn(_) | DontComeOdds(_)),
        steps: &[
            Stake(DontPass, 10), Roll(6, 6), Stake(DontPass, 10), Roll(4, 6), Stake(DontPassOdds, 20),
            Roll(5, 2), Read(DontPass), Read(DontCome),
        ],
        drills: &[DontPass, DontPassOdds, DontPassOdds, DontCome],
    },
    Lesson {
        name: "field",
        opens: |bet| matches!(bet, Field | BigSix | BigEight),
        steps: &[Stake(Field, 10), Roll(1, 1), Stake(Field, 10), Roll(3, 5), Read(Field), Read(BigSix)],
        drills: &[Field, Field, Field, BigSix],
    },
    Lesson {
        name: "buy",
        opens: |bet| matches!(bet, Buy(_) | Lay(_)),
        steps: &[Roll(3, 3), Stake(Buy(Four), 20), Roll(1, 3), Stake(Lay(Ten), 40), Roll(2, 5), Read(Lay(Ten))],
        drills: &[Buy(Four), Buy(Nine), Buy(Ten), Lay(Four), Lay(Five), Lay(Six)],
    },
    Lesson {
        name: "hard",
        opens: |bet| matches!(bet, Hard(_)),
        steps: &[
            Roll(2, 3), Stake(Hard(Hardway::Eight), 5), Roll(4, 4), Stake(Hard(Hardway::Eight), 5), Roll(6, 2),
            Read(Hard(Hardway::Eight)),
        ],
        drills: &[Hard(Hardway::Four), Hard(Hardway::Six), Hard(Hardway::Eight), Hard(Hardway::Ten)],
    },
    Lesson {
        name: "center",
        opens: |_| true,
        steps: &[Stake(Eleven, 1), Roll(5, 6), Stake(Horn, 4), Roll(6, 6), Read(AnySeven), Read(Fire)],
        drills: &[AnySeven, AnyCraps, Two, Eleven, Horn, Horn, CAndE],
    },
];
