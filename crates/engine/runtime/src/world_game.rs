//! A world of objects as a whole game.

use std::marker::PhantomData;

use parlor_canvas::{Canvas, Color, DrawList};
use parlor_core::{Shared, World};

use crate::{Frame, Game, Stage, Tick};

/// A [`Game`] that is nothing but a [`World`]. Its hooks borrow the [`Tick`], and the types in the tuple `Kinds`
/// are [drawn](Canvas::objects).
#[derive(Debug)]
pub struct WorldGame<Kinds, S: Shared> {
    /// The objects.
    pub world: World<S>,
    background: Color,
    stage: Stage,
    kinds: PhantomData<Kinds>,
}

impl<Kinds, S: Shared> WorldGame<Kinds, S> {
    /// Each frame starts as `background`.
    pub fn new(world: World<S>, background: Color) -> Self {
        Self { world, background, stage: Stage::DEFAULT, kinds: PhantomData }
    }

    /// On a stage other than the default.
    pub fn with_stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }
}

impl<Kinds, S> Game for WorldGame<Kinds, S>
where
    S: for<'a> Shared<Tick<'a> = Tick<'a>>,
    World<S>: DrawList<Kinds>,
{
    fn update(&mut self, tick: &mut Tick) {
        self.world.tick_with(tick.dt, tick.reborrow());
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(self.background);
        canvas.objects::<Kinds>(&self.world, frame.blend);
    }

    fn stage(&self) -> Stage {
        self.stage
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        self.world.census().collect()
    }
}
