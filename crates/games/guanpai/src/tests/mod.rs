//! The whole game: its rules, solver, bots and screens.

mod bots;
mod plain;
mod review;
mod rivals;
mod rules;
mod solver;
mod study;
mod view;
