//! Classic, rule by rule.

use parlor_engine::{Rng, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const DT: f32 = 1.0 / 60.0;
const YOU: Seat = Seat(0);

/// Past the countdown, with the first fighters at `places` and the rest in a far corner.
fn arena_with(places: &[Vec2]) -> Classic {
    let mut arena = Classic::new(6, Rng::new(1));
    arena.world.shared.ticks = COUNTDOWN_TICKS;
    for (seat, handle) in arena.fighters.clone().into_iter().enumerate() {
        arena.world.get_mut(handle).unwrap().position = places.get(seat).copied().unwrap_or(vec2(1.72, 0.05));
    }
    arena
}

fn act(arena: &mut Classic, seat: u16, action: Action) -> Result<(), Refusal> {
    arena.act(Seat(seat), &action, &mut Vec::new())
}

fn run(arena: &mut Classic, ticks: u32, dt: f32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        arena.tick(dt, &mut events);
    }
    events
}

fn lives(arena: &Classic) -> [u8; SEATS] {
    std::array::from_fn(|seat| arena.fighter(Seat(seat as u16)).map_or(0, |fighter| fighter.lives))
}

fn at(arena: &Classic, seat: u16) -> Vec2 {
    arena.position(Seat(seat)).unwrap()
}

#[test]
fn six_start_at_the_centre_and_the_bots_colours_are_dealt() {
    let deal = |seed| {
        let arena = Classic::new(6, Rng::new(seed));
        assert!(
            arena
                .fighters()
                .all(|fighter| fighter.position == FIELD.center() && (fighter.radius() - 0.05).abs() < 1e-6)
        );
        std::array::from_fn::<_, SEATS, _>(|seat| arena.world.shared.seats[seat].hue as u8)
    };
    let mut hues = deal(1);
    assert!(hues[0] == Hue::White as u8 && hues != deal(2));
    hues.sort_unstable();
    assert_eq!(hues, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_walk_is_straight_passes_through_others_and_stops_exactly() {
    let mut arena = arena_with(&[vec2(0.2, 0.2), vec2(0.35, 0.4)]);
    let target = vec2(0.5, 0.6);
    act(&mut arena, 0, Action::Walk(target)).unwrap();
    run(&mut arena, 60, DT);
    assert!(at(&arena, 0).distance(vec2(0.29, 0.32)) < 1e-5);
    run(&mut arena, 141, DT);
    assert_eq!(
        (at(&arena, 0), arena.fighter(YOU).unwrap().motion, at(&arena, 1)),
        (target, Motion::Standing, vec2(0.35, 0.4))
    );
}

#[test]
fn nobody_casts_for_four_seconds() {
    let mut arena = Classic::new(6, Rng::new(1));
    run(&mut arena, 239, DT);
    assert_eq!(act(&mut arena, 0, Action::Cast(Vec2::ZERO)), Err(Refusal::TooEarly));
    run(&mut arena, 1, DT);
    assert_eq!([(); 3].map(|()| act(&mut arena, 0, Action::Cast(Vec2::ZERO))), [const { Ok(()) }; 3]);
}

#[test]
fn a_fireball_spares_its_owner_and_flies_its_range() {
    let mut arena = arena_with(&[vec2(0.1, 0.5)]);
    act(&mut arena, 0, Action::Cast(vec2(0.2, 0.5))).unwrap();
    assert_eq!(run(&mut arena, 61, DT), []);
    assert!(arena.shots().next().unwrap().position.distance(vec2(0.6, 0.5)) < 1e-5);
    assert!(
        matches!(run(&mut arena, 121, DT)[..], [Event::Fizzled(end)] if end.distance(vec2(1.6, 0.5)) < 1e-4)
    );
    assert_eq!((arena.shots().count(), lives(&arena)), (0, [5; SEATS]));
}

#[test]
fn it_hits_only_the_first_in_its_path_or_the_lowest_seat_and_never_tunnels() {
    let near = vec2(0.6, 0.5);
    let far = vec2(0.7, 0.5);
    let grazed = vec2(0.4, 0.559);
    let missed = vec2(0.4, 0.561);
    let cases =
        [([far, near, missed], [5, 4, 5]), ([far, near, near], [5, 4, 5]), ([near, far, grazed], [5, 5, 4])];
    for (dt, (places, expected)) in [DT, 3.0].into_iter().flat_map(|dt| cases.map(|case| (dt, case))) {
        let mut arena = arena_with(&[&[vec2(0.1, 0.5)], &places[..]].concat());
        act(&mut arena, 0, Action::Cast(near)).unwrap();
        assert_eq!(run(&mut arena, 90, dt).len(), 1);
        assert_eq!(lives(&arena)[1..4], expected);
    }
}

#[test]
fn a_tie_goes_by_seat_after_others_have_gone_out() {
    let mut arena =
        arena_with(&[vec2(0.1, 0.5), Vec2::ZERO, vec2(0.5, 0.5), Vec2::ZERO, Vec2::ZERO, vec2(0.5, 0.5)]);
    arena.world.destroy(arena.fighters[1]);
    act(&mut arena, 0, Action::Cast(vec2(0.5, 0.5))).unwrap();
    run(&mut arena, 60, DT);
    assert_eq!(lives(&arena), [5, 0, 4, 5, 5, 5]);
}

#[test]
fn a_hit_shrinks_forbids_walking_and_knocks_along_the_same_curve_at_any_timedelta() {
    for dt in [DT, 1.0 / 30.0, 1.0 / 240.0] {
        let mut arena = arena_with(&[vec2(0.5, 0.5), vec2(0.53, 0.54)]);
        act(&mut arena, 0, Action::Cast(vec2(1.0, 0.5))).unwrap();
        run(&mut arena, 2, dt);
        assert!((arena.fighter(Seat(1)).unwrap().radius() - 0.04).abs() < 1e-6);
        assert_eq!(act(&mut arena, 1, Action::Walk(Vec2::ZERO)), Err(Refusal::KnockedBack));
        run(&mut arena, (10.0 * DT / dt).round() as u32, dt);
        let slid = (0..10).map(|tick| 0.9_f32.powi(tick) / 60.0).sum::<f32>();
        assert!(at(&arena, 1).distance(vec2(0.53, 0.54) + vec2(0.6, 0.8) * slid) < 1e-4);
    }
}

#[test]
fn from_the_very_centre_the_knock_follows_the_shot_until_it_is_too_slow() {
    let mut arena = arena_with(&[vec2(0.5, 0.5); 2]);
    act(&mut arena, 0, Action::Cast(vec2(0.5, 0.9))).unwrap();
    run(&mut arena, 2 + 43, DT);
    assert!(
        matches!(arena.fighter(Seat(1)).unwrap().motion, Motion::Knocked(velocity) if velocity.x == 0.0 && velocity.y > 0.0)
    );
    run(&mut arena, 1, DT);
    assert_eq!(arena.fighter(Seat(1)).unwrap().motion, Motion::Standing);
}

#[test]
fn the_fifth_hit_kills_and_the_last_one_alive_wins() {
    let mut arena = arena_with(&[FIELD.center(); SEATS]);
    for _ in 0..6 {
        act(&mut arena, 0, Action::Cast(Vec2::ZERO)).unwrap();
    }
    run(&mut arena, 2, DT);
    assert_eq!(lives(&arena), [5, 0, 4, 5, 5, 5]);
    assert_eq!((act(&mut arena, 1, Action::Cast(Vec2::ZERO)), arena.is_over()), (Err(Refusal::Out), false));
    *arena.world.get_mut(arena.fighters[2]).unwrap() =
        Fighter { lives: 4, ..Fighter::new(Seat(2), FIELD.center(), FIELD) };
    for _ in 0..19 {
        act(&mut arena, 0, Action::Cast(Vec2::ZERO)).unwrap();
    }
    run(&mut arena, 2, DT);
    assert_eq!(
        (arena.winner(), arena.place(YOU), arena.place(Seat(1)), arena.stats(YOU).knockouts),
        (Some(YOU), 1, 6, 5)
    );
}

#[test]
fn a_crowd_starts_scattered_at_equal_density() {
    for seats in [10, 100, 1001] {
        let arena = Classic::new(seats, Rng::new(1));
        assert!((arena.field.width * arena.field.height / f32::from(seats) - FIELD.width / 8.0).abs() < 1e-4);
        let on_the_left =
            arena.fighters().filter(|fighter| fighter.position.x < arena.field.center().x).count();
        assert!(arena.fighters().all(|fighter| fighter.bounds().contains(fighter.position)));
        assert!(on_the_left.abs_diff(usize::from(seats) / 2) <= 2 * usize::from(seats.isqrt()));
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let number = || prop_oneof![8 => -1.0..3.0_f32, 1 => any::<u32>().prop_map(f32::from_bits), 1 => Just(f32::NAN), 1 => Just(0.5)];
    (0..3_usize, number(), number())
        .prop_map(|(kind, x, y)| [Action::Walk, Action::Steer, Action::Cast][kind](vec2(x, y)))
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_takes_a_fighter_off_the_field(script in prop::collection::vec((0..7_u16, any_action(), 0..25_u32), 0..120)) {
        let mut arena = arena_with(&[vec2(0.06, 0.06), vec2(0.1, 0.1), FIELD.center(), FIELD.center()]);
        for (seat, action, ticks) in script {
            let before = format!("{:?}", (arena.fighters().collect::<Vec<_>>(), arena.shots().count()));
            if act(&mut arena, seat, action).is_err() {
                prop_assert_eq!(format!("{:?}", (arena.fighters().collect::<Vec<_>>(), arena.shots().count())), before);
            }
            run(&mut arena, ticks, DT);
            prop_assert!(arena.fighters().all(|fighter| FIELD.inset(fighter.radius() - 1e-6).contains(fighter.position)));
            let taken: u32 = lives(&arena).iter().map(|lives| u32::from(LIVES - lives)).sum();
            prop_assert_eq!(arena.world.shared.seats.iter().map(|stats| stats.hits).sum::<u32>(), taken);
        }
    }
}
