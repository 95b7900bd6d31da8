//! The whole game: its rules, solver, bots and screens.

mod bots;
mod plain;
mod rules;
mod solver;
mod view;
