//! What a game implements in order to be played as a match.

use std::borrow::Borrow;
use std::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Rng, StateFormat, StateHasher};

/// A player's place in a match, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    /// As an index into a list of players.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The state of a match, and what actions and time do to it. No drawing and no input.
///
/// Rules must be deterministic: all randomness comes from the [`Rng`] given to [`new`](Self::new), `sin`,
/// `cos` and `pow` come from `libm` or [`Vec2`](crate::Vec2), and nothing iterates over a hash map.
/// Setups and actions may come from a file or the network, so they must be checked.
#[allow(unused_variables)]
pub trait Rules: Clone + Send + 'static {
    /// Names the game in logs, folders and output: lower-case letters, digits and hyphens.
    const GAME: &'static str;
    /// Goes up whenever a change alters outcomes. Older revisions must go on playing older logs.
    const REVISION: u32 = 1;
    /// How many ticks run per second.
    const TICKS_PER_SECOND: u32 = 60;
    /// Whether bots let a tick pass after each action, so that a view can show turns one by one.
    const TAKES_TURNS: bool = false;
    /// [`StateFormat::SERDE`], for a state that derives `Serialize` and `Deserialize`. It then needs no
    /// [`hash`](Self::hash), and its saves hold the state itself, so they resume at once and survive a change of rules.
    ///
    /// A [`World`](crate::World) in the state names its types with [`WorldOf`](crate::WorldOf).
    const STATE: StateFormat<Self> = StateFormat::OPAQUE;

    /// All that is chosen before the match, with a level itself rather than its path.
    type Setup: Clone + Debug + Send + Serialize + DeserializeOwned;
    /// What a seat can do, in the game's own terms, never a raw click.
    type Action: Clone + Debug + Send + Serialize + DeserializeOwned;
    /// Something that happened, for views to show. Every seat may see it.
    type Event: Clone + Debug + Send + PartialEq;
    /// Why a setup or action is not allowed.
    type Refusal: Debug + Display;
    /// What a seat may know. In a game without secrets this is `Self`.
    type Seen;

    /// The opening state, under a `revision` from 1 to [`REVISION`](Self::REVISION).
    fn new(setup: &Self::Setup, rng: Rng, revision: u32) -> Result<Self, Self::Refusal>;

    /// How many seats there are.
    fn seats(&self) -> u16 {
        1
    }

    /// Carries out an action of a seat that exists, or refuses it and changes nothing.
    fn act(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Lets `dt` seconds pass. A game of turns needs nothing here.
    fn tick(&mut self, dt: f32, events: &mut Vec<Self::Event>) {}

    /// Whether the match has ended. No action or tick follows.
    fn is_over(&self) -> bool;

    /// What `seat` may know, or a spectator if there is none. Without secrets, return `self`.
    fn seen_by(&self, seat: Option<Seat>) -> impl Borrow<Self::Seen>;

    /// Lists every field that affects play. The list is part of the revision.
    ///
    /// With [`STATE`](Self::STATE) set, the default lists all that serde writes. Rules with neither do not build:
    ///
    /// ```compile_fail,E0080
    /// # use parlor_engine::{Match, Rng, Rules, Seat};
    /// #[derive(Clone)]
    /// struct Forgetful;
    ///
    /// impl Rules for Forgetful {
    ///     // Everything but `STATE` and `hash`.
    /// #   const GAME: &'static str = "forgetful";
    /// #   type Setup = ();
    /// #   type Action = ();
    /// #   type Event = ();
    /// #   type Refusal = String;
    /// #   type Seen = Self;
    /// #   fn new((): &(), _: Rng, _: u32) -> Result<Self, String> { Ok(Self) }
    /// #   fn act(&mut self, _: Seat, (): &(), _: &mut Vec<()>) -> Result<(), String> { Ok(()) }
    /// #   fn is_over(&self) -> bool { false }
    /// #   fn seen_by(&self, _: Option<Seat>) -> impl std::borrow::Borrow<Self> { self }
    /// }
    ///
    /// Match::<Forgetful>::new("classic", (), 1).unwrap().step();
    /// ```
    fn hash(&self, hasher: &mut StateHasher) {
        const {
            assert!(
                Self::STATE.is_serde(),
                "rules need either `const STATE: StateFormat<Self> = StateFormat::SERDE;` or their own `fn hash`"
            );
        }
        Self::STATE.hash(self, hasher);
    }
}
