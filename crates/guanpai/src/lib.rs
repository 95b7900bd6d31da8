//! Guan Pai, a shedding card game for two: its rules, an exact solver, bots and the table.

mod rules;

pub use rules::{
    Action, Card, CardsError, Ending, Event, GuanPai, Hand, Kind, Play, Rank, Refusal, Runs, Seen, Setup,
    Suit, Turn, opponent,
};
