use parlor_engine::{Context, Handle, Object, Rng, Shared, World, WorldOf};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Dish {
    rng: Rng,
    cells: Vec<Handle<Cell<false>>>,
    hooks: Vec<(char, String)>,
}

impl Shared for Dish {
    type Tick<'a> = ();
}

/// Two types of one name, which spawn and destroy at random.
#[derive(Clone, Serialize, Deserialize)]
struct Cell<const ORDERED: bool>(u64);

impl<const ORDERED: bool> Cell<ORDERED> {
    fn note(&self, hook: char, cx: &mut Context<Self, Dish>) {
        let note = format!("{ORDERED} {} {:?} {}", self.0, cx.handle(), cx.iter::<Cell<false>>().count());
        cx.shared.hooks.push((hook, note));
    }
}

impl<const ORDERED: bool> Object<Dish> for Cell<ORDERED> {
    const KEEPS_ORDER: bool = ORDERED;

    fn start(&mut self, cx: &mut Context<Self, Dish>) {
        self.note('s', cx);
    }

    fn update(&mut self, cx: &mut Context<Self, Dish>, _: f32) {
        self.note('u', cx);
        match cx.shared.rng.int(0..=5) {
            0 => cx.destroy_self(),
            1 => _ = cx.spawn(Self(self.0 / 2)),
            _ => {}
        }
    }

    fn destroy(&mut self, cx: &mut Context<Self, Dish>) {
        self.note('d', cx);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Lab(#[serde(with = "WorldOf::<(Cell<false>, Cell<true>)>")] World<Dish>);

/// Leaves starts and destroys due.
fn meddle(world: &mut World<Dish>) {
    for _ in 0..6 {
        let Dish { rng, cells, .. } = &mut world.shared;
        let number = rng.bits();
        match (rng.int(0..=2), rng.pick(cells).copied()) {
            (0, Some(handle)) => _ = world.destroy(handle),
            (1, _) => _ = world.spawn(Cell::<true>(number)),
            _ => {
                let handle = world.spawn(Cell::<false>(number));
                world.shared.cells.push(handle);
            }
        }
    }
}

fn lab(seed: u64) -> Lab {
    let mut world = World::new(Dish { rng: Rng::new(seed), ..Dish::default() });
    for _ in 0..4 {
        world.tick(1.0);
        meddle(&mut world);
    }
    world.shared.hooks.clear();
    Lab(world)
}

fn run(Lab(mut world): Lab) -> (Dish, Vec<Option<u64>>, Vec<u64>) {
    for _ in 0..4 {
        world.tick(1.0);
        meddle(&mut world);
    }
    let found = world.shared.cells.iter().map(|&handle| world.get(handle).map(|cell| cell.0)).collect();
    let ages = world.pool::<Cell<false>>().into_iter().flat_map(|pool| pool.iter_with_spawn_order());
    (world.shared.clone(), found, ages.map(|(_, age, _)| age).collect())
}

fn numbers_and_lists(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                numbers_and_lists(field, format!("{path}/{key}"), found);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                numbers_and_lists(item, format!("{path}/{index}"), found);
            }
            found.push(path);
        }
        _ => found.push(path),
    }
}

#[test]
fn a_type_that_is_not_listed_is_an_error_either_way() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Germ;
    impl Object<Dish> for Germ {}
    #[derive(Serialize, Deserialize)]
    struct Larger(#[serde(with = "WorldOf::<(Germ, Cell<false>, Cell<true>)>")] World<Dish>);

    let mut lab = lab(1);
    let Larger(grown) = serde_json::from_value(serde_json::to_value(&lab).unwrap()).unwrap();
    assert_eq!(run(Lab(grown)), run(lab.clone()));
    lab.0.spawn(Germ);
    let error = "the world holds the type `Germ`, which its `WorldOf` does not list";
    assert_eq!(serde_json::to_value(&lab).unwrap_err().to_string(), error);
    let larger = serde_json::to_value(Larger(lab.0)).unwrap();
    assert_eq!(serde_json::from_value::<Lab>(larger).err().unwrap().to_string(), error);
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn a_stored_world_goes_on_as_the_original_does(seed: u64) {
        let json = serde_json::to_string(&lab(seed)).unwrap();
        let read: Lab = serde_json::from_str(&json).unwrap();
        prop_assert_eq!(serde_json::to_string(&read).unwrap(), json);
        prop_assert_eq!(run(read), run(lab(seed)));
    }

    #[test]
    fn a_damaged_world_is_refused_or_runs(
        seed: u64,
        place: prop::sample::Index,
        number in prop_oneof![4 => 0..12_u64, 1 => prop::sample::select(&[(1 << 32) - 2, (1 << 32) - 1, u64::MAX])],
    ) {
        let mut json = serde_json::to_value(lab(seed)).unwrap();
        let mut paths = Vec::new();
        numbers_and_lists(&json["pools"], "/pools".into(), &mut paths);
        match json.pointer_mut(place.get::<String>(&paths)).unwrap() {
            Value::Array(items) if number % 2 == 0 => items.extend(items.first().cloned()),
            Value::Array(items) => _ = items.pop(),
            value => *value = number.into(),
        }
        if let Ok(mut lab) = serde_json::from_value::<Lab>(json) {
            lab.0.tick(1.0);
            meddle(&mut lab.0);
            prop_assert!(lab.0.iter::<Cell<false>>().all(|(handle, cell)| lab.0.get(handle).unwrap().0 == cell.0));
            prop_assert_eq!(lab.0.iter::<Cell<true>>().count(), lab.0.count::<Cell<true>>());
            run(lab);
        }
    }
}
