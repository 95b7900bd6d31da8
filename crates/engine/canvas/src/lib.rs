//! The drawing layer of `parlor-engine`: a CPU rasteriser with images, text, particles and one Latin font.
//!
//! It knows nothing of themes, the stage or input. Games name `parlor-engine`.

mod canvas;
mod particles;
mod text;

pub use canvas::{
    Animation, Blend, Canvas, Color, Draw, DrawList, Filter, Gradient, Image, ImageError, Paint, Path, Sprite,
};
pub use particles::{Emitter, Particle};
pub use text::*;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
