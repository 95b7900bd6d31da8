//! What becomes of any value that is the state of a match.

use std::borrow::Borrow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Debug;

use parlor_engine::{
    Ease, Grid, Log, Match, Object, Rect, Rng, Rules, Seat, StateFormat, Tween, World, WorldOf, vec2,
};
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

trait State: Clone + Debug + Send + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Debug + Send + Serialize + DeserializeOwned + 'static> State for T {}

/// Takes a value to the rules, and stays out of the log.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Carrier<T>(#[serde(skip)] Option<T>, ());

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Holds<T>(T);

impl<T: State> Rules for Holds<T> {
    const GAME: &'static str = "holds";
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = Carrier<T>;
    type Action = ();
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new(setup: &Carrier<T>, _: Rng, _: u32) -> Result<Self, &'static str> {
        setup.0.clone().map(Self).ok_or("the value is not in the log")
    }

    fn act(&mut self, _: Seat, (): &(), _: &mut Vec<()>) -> Result<(), &'static str> {
        Ok(())
    }

    fn is_over(&self) -> bool {
        false
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }
}

fn holding<T: State>(value: T) -> Match<Holds<T>> {
    Match::new("", Carrier(Some(value), ()), 0).unwrap()
}

fn hash<T: State>(value: T) -> u64 {
    holding(value).state_hash()
}

fn saved<T: State>(value: T) -> T {
    let file = holding(value).save().to_bytes().unwrap();
    Match::<Holds<T>>::resume(Log::from_bytes(&file).unwrap()).unwrap().state().0.clone()
}

#[track_caller]
fn assert_survives<T: State>(value: T) {
    assert_eq!(format!("{:?}", saved(value.clone())), format!("{value:?}"));
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Shape {
    Dot,
    Maybe(Option<()>),
    Pair(u8, char),
    Named { text: String },
    Empty {},
}

#[test]
fn what_plain_json_loses_survives_a_save() {
    assert_survives([f32::INFINITY, f32::NEG_INFINITY, f32::NAN, -0.0, 7.038531e-26, f32::MAX, 1e-45]);
    assert_survives((f64::NEG_INFINITY, u64::MAX, i64::MIN, u128::MAX, i128::MIN, 5_i128));
    assert_survives([None, Some(None), Some(Some(None)), Some(Some(Some(())))]);
    let text = "a\n\"字\u{2028}\0".into();
    let shapes =
        [Shape::Dot, Shape::Maybe(Some(())), Shape::Pair(1, 'é'), Shape::Named { text }, Shape::Empty {}];
    assert_survives(BTreeMap::from(shapes.map(|shape| (shape, BTreeMap::from([((1, -2), f32::INFINITY)])))));
    let cells = HashMap::from([((0, 1), HashSet::from([1, 2, 3])), ((2, 3), HashSet::new())]);
    assert_eq!(saved(cells.clone()), cells);
}

#[test]
fn serdes_other_forms_of_enums_and_structs_survive_a_save() {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Number(f32),
        Table(BTreeMap<(u8, u8), Shape>),
    }
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Area {
            #[serde(flatten)]
            area: Rect,
            extra: Option<Untagged>,
        },
    }
    let area = Rect::new(0.1, 0.0, f32::INFINITY, 2.0);
    for extra in [Untagged::Number(f32::INFINITY), Untagged::Table([((1, 2), Shape::Pair(3, 'x'))].into())] {
        assert_survives(Tagged::Area { area, extra: Some(extra) });
    }
}

#[test]
fn the_engines_own_types_survive_a_save() {
    let mut grid = Grid::default();
    grid.rebuild([(vec2(1.0, 2.0), 1.0, 7), (vec2(9.0, 2.0), 1.5, 8)]);
    assert_survives((grid, Tween::new(vec2(0.0, 1.0), vec2(2.0, 3.0), 0.3, Ease::Back).after(0.1)));
    let mut rng = Rng::new(3);
    rng.bits();
    assert_eq!(saved(rng.clone()), rng);
}

#[test]
fn the_derived_hash_is_xxh64_of_values_of_fixed_width() {
    let int = |value: i64| value.to_le_bytes().to_vec();
    let name = b"Pair".to_vec();
    let parts = [
        int(3),
        int(-1),
        1.5_f32.to_le_bytes().to_vec(),
        int(1),
        int(4),
        name,
        int(7),
        int(97),
        int(2),
        int(4),
    ];
    let value = (3_usize, -1_isize, 1.5_f32, Some(Shape::Pair(7, 'a')));
    assert_eq!(hash(value), xxhash_rust::xxh64::xxh64(&parts.concat(), 0));
    assert_eq!(hash((0.0_f32, 0.0, f32::NAN, f64::NAN)), hash((-0.0_f32, -0.0, -f32::NAN, -f64::NAN)));
    assert_ne!(hash([vec![1], vec![]]), hash([vec![], vec![1]]));
    assert_ne!(hash(HashMap::from([(1, 2), (3, 4)])), hash(HashMap::from([(1, 4), (3, 2)])));
}

#[test]
fn a_skipped_last_field_leaves_the_hash_as_it_was() {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    struct Grown {
        #[serde(skip_serializing_if = "Option::is_none")]
        old: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        new: Option<u8>,
    }
    assert_eq!(hash(Grown { old: Some(1), new: None }), hash((Some(1),)));
    assert_ne!(hash(Grown { old: Some(1), new: None }), hash(Grown { old: None, new: Some(1) }));
}

#[derive(Clone, Serialize, Deserialize)]
struct Coin(f32);
impl Object for Coin {}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Purse(#[serde(with = "WorldOf::<(Coin,)>")] World);

#[test]
fn hashing_allocates_nothing() {
    let mut world = World::new(());
    let coins = [1.0, 2.0, 3.0].map(|worth| world.spawn(Coin(worth)));
    world.destroy(coins[1]);
    let names = HashMap::from([(coins[0], "first".to_owned())]);
    let game = holding((Purse(world), names, HashSet::from(coins), Rng::new(1)));
    assert_eq!(allocation_counter::measure(|| _ = game.state_hash()).count_total, 0);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "the world holds the type `Button`")]
fn a_type_that_is_not_listed_stops_a_debug_build_at_the_first_hash() {
    #[derive(Clone)]
    struct Button;
    impl Object for Button {}
    let mut world = World::new(());
    world.spawn(Button);
    hash(Purse(world));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn floats_come_back_bit_for_bit(singles: Vec<f32>, doubles: Vec<f64>) {
        assert_survives((singles, doubles));
    }

    #[test]
    fn the_order_of_a_hash_map_or_set_changes_neither_hash_nor_file(keys: Vec<(i8, i8)>) {
        let [a, b] = [(); 2].map(|()| {
            let map: HashMap<_, _> = keys.iter().map(|&key| (key, key.0)).collect();
            holding((map, keys.iter().copied().collect::<HashSet<_>>()))
        });
        prop_assert_eq!(a.state_hash(), b.state_hash());
        prop_assert_eq!(a.save().to_bytes(), b.save().to_bytes());
    }
}
