//! The strategy lab: plays strategies at the real table, and sums up how they did.

mod chart;
pub(crate) mod cuts;
mod estimate;
pub(crate) mod long_run;
pub(crate) mod plan;
mod player;
pub(crate) mod report;
pub(crate) mod strategy;
mod strategy_file;
pub(crate) mod summary;
mod tally;
pub(crate) mod visits;
