//! The workloads that the benchmarks time, for Parlor and for each peer.
//!
//! They are a library so that a test can check that all draw the same picture and reach the same state.

pub mod objects;
pub mod particles;
pub mod renderers;
pub mod scenes;
pub mod sprites;
pub mod variants;
