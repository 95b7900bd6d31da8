//! The strategy lab: plays strategies at the real table, and sums up how they did.

mod automaton;
mod chart;
pub(crate) mod cuts;
pub(crate) mod design;
mod estimate;
pub(crate) mod long_run;
pub(crate) mod plan;
pub(crate) mod player;
pub(crate) mod report;
mod rule;
pub(crate) mod strategy;
mod strategy_file;
pub(crate) mod summary;
mod tally;
pub(crate) mod trial;
mod values;
pub(crate) mod visits;
