//! A small game whose state derives serde's traits, in several editions.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::marker::PhantomData;

use parlor_engine::{
    Canvas, Catalog, Context, Control, Drawing, Handle, Key, Object, Outcome, Play, Rng, Rules, Seat,
    StateFormat, StateHasher, Texts, Verdict, View, World, WorldOf,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct Pebble {
    depth: f32,
}

impl Object for Pebble {
    fn update(&mut self, cx: &mut Context<Self>, dt: f32) {
        self.depth += dt;
        if self.depth > 1.5 {
            cx.destroy_self();
        }
    }
}

/// `SPEED` is a tuning number, and `Extra` holds the fields that an edition adds.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Climb<const SPEED: u32 = 1, Extra = Nothing> {
    pub(super) height: u32,
    rng: Rng,
    best_time: f32,
    holds: HashMap<(i32, i32), Option<Handle<Pebble>>>,
    #[serde(with = "WorldOf::<(Pebble,)>")]
    world: World,
    pub(super) extra: Extra,
}

pub(super) trait Edition: Clone + Default + Send + Serialize + DeserializeOwned + 'static {
    fn jump(&mut self) {}

    /// How much higher this tick leads.
    fn boost(&mut self) -> u32 {
        0
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Nothing {}

impl Edition for Nothing {}

impl<const SPEED: u32, Extra: Edition> Rules for Climb<SPEED, Extra> {
    const GAME: &'static str = "climb";
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = ();
    type Action = i32;
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new((): &(), rng: Rng, _: u32) -> Result<Self, &'static str> {
        let world = World::new(());
        Ok(Self {
            height: 0,
            rng,
            best_time: f32::INFINITY,
            holds: HashMap::new(),
            world,
            extra: Extra::default(),
        })
    }

    fn act(&mut self, _: Seat, side: &i32, _: &mut Vec<()>) -> Result<(), &'static str> {
        let pebble = self.world.spawn(Pebble { depth: self.rng.float(0.0..1.0) });
        self.holds.insert((*side, self.rng.int(0..=2)), Some(pebble));
        self.extra.jump();
        Ok(())
    }

    fn tick(&mut self, dt: f32, _: &mut Vec<()>) {
        self.height += SPEED + self.extra.boost();
        self.world.tick(dt);
    }

    fn is_over(&self) -> bool {
        self.height >= 2000
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }
}

/// The same game with a hash of its own, whose saves hold only actions.
#[derive(Clone)]
pub(super) struct ByHand<const SPEED: u32>(Climb<SPEED>);

impl<const SPEED: u32> Rules for ByHand<SPEED> {
    const GAME: &'static str = "climb";
    type Setup = ();
    type Action = i32;
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new((): &(), rng: Rng, revision: u32) -> Result<Self, &'static str> {
        Climb::new(&(), rng, revision).map(Self)
    }

    fn act(&mut self, seat: Seat, side: &i32, events: &mut Vec<()>) -> Result<(), &'static str> {
        self.0.act(seat, side, events)
    }

    fn tick(&mut self, dt: f32, events: &mut Vec<()>) {
        self.0.tick(dt, events);
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.0.height).int(self.0.holds.len()).rng(&self.0.rng);
    }
}

pub(super) struct Cliff<R>(PhantomData<R>);

impl<R> Default for Cliff<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

pub(super) fn cliff<R>() -> Cliff<R> {
    Cliff::default()
}

impl<R: Rules<Setup = (), Action = i32, Seen = R>> View for Cliff<R> {
    type Rules = R;
    type Profile = ();
    const CONTROLS: &[Control] = &[Control::new("jump", Key::J), Control::REWIND];
    const MESSAGES: Catalog = Catalog::new("game-name = Climb\ngame-tagline = Up.\ncontrol-jump = Jump");

    fn setup(&mut self, _: &str, (): &()) {}

    fn control(&mut self, _: &R, play: &mut Play<Self>) {
        if play.pressed(Self::CONTROLS[0]) {
            play.act(1);
        }
    }

    fn draw(&self, _: &R, _: &mut Canvas, _: &Drawing) {}

    fn outcome(&self, _: &R, _: Seat, _: &Texts) -> Outcome {
        Outcome::new(Verdict::Won, 1)
    }
}
