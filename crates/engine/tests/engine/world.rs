mod stored;

use std::sync::{Arc, Mutex};

use parlor_engine::{Canvas, Context, Draw, Handle, Object, Shared, World};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hook {
    Start,
    Update,
    Destroy,
}

/// What a hook does. Objects are numbered as they are spawned, and a target is such a number.
#[derive(Clone, Copy, Debug)]
enum Action {
    Nothing,
    Spawn { second_type: bool, layer: i32 },
    Destroy(usize),
    DestroySelf,
    Poke(usize),
    PokeAll { second_type: bool },
}

#[derive(Clone, Debug, PartialEq)]
enum Note {
    Ran(Hook, usize, u32),
    Found(bool),
    Listed(Vec<usize>),
}

/// Each hook that runs takes the next action.
#[derive(Clone, Default)]
struct Script {
    actions: std::vec::IntoIter<Action>,
    notes: Vec<Note>,
    handles: Vec<Result<Handle<Probe<false>>, Handle<Probe<true>>>>,
    drawn: Arc<Mutex<Vec<usize>>>,
}

#[derive(Clone)]
struct Probe<const SECOND: bool> {
    number: usize,
    layer: i32,
    pokes: u32,
}

impl Script {
    fn probe<const SECOND: bool>(&self, layer: i32) -> Probe<SECOND> {
        Probe { number: self.handles.len(), layer, pokes: 0 }
    }
}

/// A world and a context offer the same, so one body serves both.
macro_rules! perform {
    ($place:ident, $action:expr) => {{
        let target =
            |number: usize| $place.shared.handles.get(number % $place.shared.handles.len().max(1)).copied();
        let note = match $action {
            Action::Spawn { second_type, layer } => {
                let handle = if second_type {
                    Err($place.spawn($place.shared.probe(layer)))
                } else {
                    Ok($place.spawn($place.shared.probe(layer)))
                };
                $place.shared.handles.push(handle);
                None
            }
            Action::Destroy(number) => target(number).map(|handle| match handle {
                Ok(handle) => Note::Found($place.destroy(handle)),
                Err(handle) => Note::Found($place.destroy(handle)),
            }),
            Action::Poke(number) => target(number).map(|handle| match handle {
                Ok(handle) => Note::Found(
                    $place.get(handle).is_some()
                        & $place.get_mut(handle).map(|probe| probe.pokes += 1).is_some(),
                ),
                Err(handle) => Note::Found(
                    $place.get(handle).is_some()
                        | $place.get_mut(handle).map(|probe| probe.pokes += 1).is_some(),
                ),
            }),
            Action::PokeAll { second_type: false } => {
                $place.iter_mut::<Probe<false>>().for_each(|(_, probe)| probe.pokes += 1);
                assert!(
                    $place
                        .iter::<Probe<false>>()
                        .all(|(handle, probe)| $place.shared.handles[probe.number] == Ok(handle))
                );
                Some(Note::Listed($place.iter::<Probe<false>>().map(|(_, probe)| probe.number).collect()))
            }
            Action::PokeAll { second_type: true } => {
                $place.iter_mut::<Probe<true>>().for_each(|(_, probe)| probe.pokes += 1);
                Some(Note::Listed($place.iter::<Probe<true>>().map(|(_, probe)| probe.number).collect()))
            }
            Action::Nothing | Action::DestroySelf => None,
        };
        $place.shared.notes.extend(note);
    }};
}

impl<const SECOND: bool> Probe<SECOND> {
    fn run(&self, hook: Hook, cx: &mut Context<Self, Script>) {
        let (Ok(own) | Err(own)) =
            cx.shared.handles[self.number].map(|own| format!("{own:?}")).map_err(|own| format!("{own:?}"));
        assert_eq!(format!("{:?}", cx.handle()), own);
        cx.shared.notes.push(Note::Ran(hook, self.number, self.pokes));
        match cx.shared.actions.next().unwrap_or(Action::Nothing) {
            Action::DestroySelf => cx.destroy_self(),
            action => perform!(cx, action),
        }
    }
}

impl<const SECOND: bool> Object<Script> for Probe<SECOND> {
    fn start(&mut self, cx: &mut Context<Self, Script>) {
        self.run(Hook::Start, cx);
    }

    fn update(&mut self, cx: &mut Context<Self, Script>, dt: f32) {
        assert_eq!(dt, 0.25);
        self.run(Hook::Update, cx);
    }

    fn destroy(&mut self, cx: &mut Context<Self, Script>) {
        self.run(Hook::Destroy, cx);
    }
}

impl Shared for Script {
    type Tick<'a> = ();
}

impl<const SECOND: bool> Draw<Script> for Probe<SECOND> {
    fn draw(&self, _: &mut Canvas, script: &Script, _: f32) {
        script.drawn.lock().unwrap().push(self.number);
    }

    fn layer(&self) -> i32 {
        self.layer
    }
}

/// The documented behaviour, with no handles, slots or borrowing: objects are never forgotten.
#[derive(Default)]
struct Model {
    actions: std::vec::IntoIter<Action>,
    notes: Vec<Note>,
    objects: Vec<Modelled>,
    /// For each type in the order first spawned: which it is, its objects, and those asked to leave.
    pools: Vec<(bool, Vec<usize>, Vec<usize>)>,
}

#[derive(Default)]
struct Modelled {
    pool: usize,
    layer: i32,
    pokes: u32,
    has_started: bool,
    is_removed: bool,
    is_destroyed: bool,
}

impl Model {
    fn remove(&mut self, number: usize) -> bool {
        let was_there = !std::mem::replace(&mut self.objects[number].is_removed, true);
        self.pools[self.objects[number].pool].2.extend(was_there.then_some(number));
        was_there
    }

    fn poke(&mut self, number: usize, me: Option<usize>) -> bool {
        let is_found = !self.objects[number].is_removed && Some(number) != me;
        self.objects[number].pokes += u32::from(is_found);
        is_found
    }

    fn perform(&mut self, action: Action, me: Option<usize>) {
        let count = self.objects.len();
        let note = match action {
            Action::Spawn { second_type, layer } => {
                if self.pools.iter().all(|pool| pool.0 != second_type) {
                    self.pools.push((second_type, Vec::new(), Vec::new()));
                }
                let pool = self.pools.iter().position(|pool| pool.0 == second_type).unwrap();
                self.pools[pool].1.push(count);
                return self.objects.push(Modelled { pool, layer, ..Modelled::default() });
            }
            Action::DestroySelf => {
                if let Some(me) = me {
                    self.remove(me);
                }
                return;
            }
            Action::Destroy(number) if count > 0 => Note::Found(self.remove(number % count)),
            Action::Poke(number) if count > 0 => Note::Found(self.poke(number % count, me)),
            Action::PokeAll { second_type } => {
                let members = self.pools.iter().find(|pool| pool.0 == second_type).map(|pool| pool.1.clone());
                Note::Listed(members.into_iter().flatten().filter(|&number| self.poke(number, me)).collect())
            }
            _ => return,
        };
        self.notes.push(note);
    }

    fn run(&mut self, hook: Hook, number: usize) {
        self.notes.push(Note::Ran(hook, number, self.objects[number].pokes));
        let action = self.actions.next().unwrap_or(Action::Nothing);
        self.perform(action, Some(number));
    }

    fn each_pool(&mut self, visit: impl Fn(&mut Self, usize)) {
        for pool in 0..2 {
            if pool < self.pools.len() {
                visit(self, pool);
            }
        }
    }

    fn tick(&mut self) {
        self.each_pool(|model, pool| {
            for number in model.pools[pool].1.clone() {
                if model.objects[number].has_started && !model.objects[number].is_removed {
                    model.run(Hook::Update, number);
                }
            }
        });
        while self
            .objects
            .iter()
            .any(|object| !object.has_started || object.is_removed != object.is_destroyed)
        {
            self.each_pool(|model, pool| {
                for number in model.pools[pool].1.clone() {
                    if !std::mem::replace(&mut model.objects[number].has_started, true) {
                        model.run(Hook::Start, number);
                    }
                }
            });
            self.each_pool(|model, pool| {
                let next = |model: &Self| {
                    model.pools[pool].2.iter().copied().find(|&number| !model.objects[number].is_destroyed)
                };
                while let Some(number) = next(model).filter(|&number| model.objects[number].has_started) {
                    model.objects[number].is_destroyed = true;
                    model.run(Hook::Destroy, number);
                }
            });
        }
        for (_, members, removed) in &mut self.pools {
            for number in removed.drain(..) {
                while members.pop_if(|last| self.objects[*last].is_removed).is_some() {}
                members.iter().position(|&member| member == number).map(|gap| members.swap_remove(gap));
            }
        }
    }

    fn draw_order(&self) -> Vec<usize> {
        let mut shown: Vec<_> =
            (0..self.objects.len()).filter(|&number| !self.objects[number].is_removed).collect();
        shown.sort_by_key(|&number| (self.objects[number].layer, self.pools[self.objects[number].pool].0));
        shown
    }
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        3 => Just(Action::Nothing),
        5 => (any::<bool>(), -1..2).prop_map(|(second_type, layer)| Action::Spawn { second_type, layer }),
        3 => (0..200_usize).prop_map(Action::Destroy),
        1 => Just(Action::DestroySelf),
        3 => (0..200_usize).prop_map(Action::Poke),
        1 => any::<bool>().prop_map(|second_type| Action::PokeAll { second_type }),
    ]
}

fn drawn(world: &World<Script>) -> Vec<usize> {
    Canvas::new(0, 0).objects::<(Probe<false>, Probe<true>)>(world, 1.0);
    std::mem::take(&mut world.shared.drawn.lock().unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_world_does_what_the_naive_model_does(
        in_hooks in prop::collection::vec(action(), 0..250),
        between_ticks in prop::collection::vec(prop::collection::vec(action(), 0..5), 1..14),
    ) {
        let mut world = World::new(Script { actions: in_hooks.clone().into_iter(), ..Script::default() });
        let mut model = Model { actions: in_hooks.into_iter(), ..Model::default() };
        for actions in between_ticks {
            for action in actions {
                perform!(world, action);
                model.perform(action, None);
            }
            prop_assert_eq!(drawn(&world), model.draw_order());
            // Going on from a snapshot must make no difference.
            world = world.clone();
            world.tick(0.25);
            model.tick();
            prop_assert_eq!(&world.shared.notes, &model.notes);
            prop_assert_eq!(drawn(&world), model.draw_order());
            prop_assert_eq!(world.census().map(|(_, count)| count).sum::<usize>(), model.draw_order().len());
        }
        // Whatever the order, each life is one start, then updates, then at most one destroy.
        for (number, object) in model.objects.iter().enumerate() {
            let hooks = world.shared.notes.iter().filter_map(|note| if let Note::Ran(hook, n, _) = note { (*n == number).then_some(*hook) } else { None });
            let mut hooks: Vec<_> = hooks.collect();
            prop_assert_eq!(hooks.remove(0), Hook::Start);
            prop_assert_eq!(hooks.pop_if(|last| *last == Hook::Destroy).is_some(), object.is_removed);
            prop_assert!(hooks.iter().all(|hook| *hook == Hook::Update));
        }
    }
}

#[derive(Clone)]
struct Counter(u32, Arc<()>);

impl Object for Counter {
    fn update(&mut self, cx: &mut Context<Self>, _: f32) {
        self.0 += 1;
        if self.0 == 3 {
            cx.destroy_self();
            cx.spawn(Self(0, Arc::clone(&self.1)));
        }
    }
}

impl Draw for Counter {
    fn draw(&self, _: &mut Canvas, _: &(), _: f32) {}
}

#[test]
fn a_flush_starts_objects_and_updates_none() {
    let mut world = World::new(());
    let first = world.spawn(Counter(0, Arc::default()));
    world.flush();
    world.flush();
    world.tick(1.0);
    assert_eq!(world.get(first).unwrap().0, 1);
}

#[test]
fn an_object_is_not_updated_in_the_tick_in_which_it_starts() {
    let mut world = World::new(());
    let counter = world.spawn(Counter(0, Arc::default()));
    world.tick(1.0);
    assert_eq!(world.get(counter).unwrap().0, 0);
    world.tick(1.0);
    assert_eq!(world.get(counter).unwrap().0, 1);
}

#[test]
fn a_handle_stays_dead_when_its_slot_is_reused_and_the_object_is_dropped() {
    let (mut world, resource) = (World::new(()), Arc::new(()));
    let first = world.spawn(Counter(0, Arc::clone(&resource)));
    assert!(world.destroy(first) && !world.destroy(first));
    world.flush();
    let second = world.spawn(Counter(0, Arc::default()));
    assert_eq!((format!("{first:?}"), format!("{second:?}")), ("Handle(0v0)".into(), "Handle(0v1)".into()));
    world.tick(1.0);
    assert!(world.get(first).is_none() && !world.destroy(first) && world.get(second).is_some());
    assert_eq!(Arc::strong_count(&resource), 1);
}

#[test]
fn churn_and_drawing_allocate_nothing_once_warm() {
    let (mut world, mut canvas) = (World::new(()), Canvas::new(1, 1));
    (0..300).for_each(|age| _ = world.spawn(Counter(age % 3, Arc::default())));
    let mut frames =
        |count| (0..count).for_each(|_| (world.tick(1.0), canvas.objects::<(Counter,)>(&world, 1.0)).1);
    frames(5);
    assert_eq!(allocation_counter::measure(|| frames(50)).count_total, 0);
    assert_eq!(world.census().collect::<Vec<_>>(), [("Counter", 300)]);
}

#[derive(Clone)]
struct InLine(usize);

impl Object for InLine {
    const KEEPS_ORDER: bool = true;
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_type_that_keeps_its_order_is_like_a_vec(
        ticks in prop::collection::vec(prop::collection::vec(prop::option::of(any::<prop::sample::Index>()), 0..9), 1..12),
    ) {
        let mut world = World::new(());
        let mut expected = Vec::new();
        let mut numbers = 0..;
        for changes in ticks {
            for change in changes {
                match change.filter(|_| !expected.is_empty()) {
                    Some(victim) => {
                        let (handle, _) = expected.remove(victim.index(expected.len()));
                        prop_assert!(world.destroy(handle));
                    }
                    None => expected.extend(numbers.next().map(|number| (world.spawn(InLine(number)), number))),
                }
            }
            world.tick(1.0);
            prop_assert_eq!(&Vec::from_iter(world.iter::<InLine>().map(|(handle, one)| (handle, one.0))), &expected);
            prop_assert!(expected.iter().all(|&(handle, number)| world.get(handle).unwrap().0 == number));
        }
    }
}

#[test]
fn reserved_objects_come_and_all_go_without_allocating() {
    let mut world = World::new(());
    world.reserve::<InLine>(50);
    let usage = allocation_counter::measure(|| {
        for number in 0..50 {
            world.spawn(InLine(number));
        }
        world.tick(1.0);
        world.destroy_all::<InLine>();
        world.tick(1.0);
    });
    assert!(usage.count_total == 0 && world.is_empty());
}

#[test]
fn a_handle_from_after_a_snapshot_finds_nothing_in_it() {
    let mut world = World::new(());
    let [first, second] = [0, 1].map(|number| world.spawn(InLine(number)));
    world.destroy(first);
    world.tick(0.1);
    let mut snapshot = world.clone();
    let later = world.spawn(InLine(2));
    assert!(snapshot.get(later).is_none() && !snapshot.destroy(later));
    assert_eq!(snapshot.get(second).map(|object| object.0), Some(1));
}

#[test]
fn stored_namesakes_stay_apart_when_their_list_is_reordered() {
    use parlor_engine::WorldOf;

    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Bullet<const SIDE: u8>(u32);
    impl<const SIDE: u8> Object for Bullet<SIDE> {}

    let mut world = World::new(());
    let ours = world.spawn(Bullet::<0>(10));
    world.spawn(Bullet::<1>(20));
    let stored = WorldOf::<(Bullet<0>, Bullet<1>)>::serialize(&world, serde_json::value::Serializer).unwrap();
    let world: World = WorldOf::<(Bullet<1>, Bullet<0>)>::deserialize(stored).unwrap();
    assert_eq!(world.get(ours).map(|bullet| bullet.0), Some(10));
}
