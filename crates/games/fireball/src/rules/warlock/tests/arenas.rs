//! What sets each arena apart.

use super::*;

fn fight_in(arena: ArenaKind, spell: Spell, places: &[(f32, f32)]) -> Warlock {
    fight_with(WarlockConfig { arena, ..WarlockConfig::default() }, spell, places)
}

#[test]
fn everyone_starts_on_the_ground_and_an_idle_rotation_visits_each_arena_and_ends() {
    for (arena, fighters) in
        ArenaKind::ALL.into_iter().flat_map(|arena| [2, 3, 4, 5, 8].map(|count| (arena, count)))
    {
        for seed in 0..10 {
            let state =
                Warlock::new(&WarlockConfig { arena, fighters, ..WarlockConfig::default() }, Rng::new(seed));
            for me in &state.fighters {
                assert!(!state.is_lava(me.position), "{arena:?} for {fighters}");
                assert_eq!(state.colliders().pillars_near(me.position, 0.0).count(), 0);
            }
        }
    }
    let mut state =
        shop(WarlockConfig { arena: ArenaKind::Ring, rotates: true, rounds: 5, ..WarlockConfig::default() });
    let mut visited = Vec::new();
    for _ in 0..5 * 110 {
        visited.push(state.kind());
        run(&mut state, 1.0);
        assert!(state.is_sound());
    }
    visited.dedup();
    assert!(state.is_over());
    assert_eq!(
        Vec::from_iter(visited.into_iter().map(ArenaKind::name)),
        ["ring", "tiles", "disc", "ice", "ring"]
    );
}

#[test]
fn on_ice_a_fighter_slides_on_but_brakes_in_time_for_a_spot() {
    let slides = [ArenaKind::Disc, ArenaKind::Ice].map(|kind| {
        let mut arena = fight_in(kind, Spell::Blink, &[(-0.3, 0.0), (0.0, 0.3)]);
        act(&mut arena, 0, Action::Steer(Vec2::X)).unwrap();
        run(&mut arena, 1.0);
        let from = arena.fighters[0].position.x;
        act(&mut arena, 0, Action::Steer(Vec2::ZERO)).unwrap();
        act(&mut arena, 1, Action::Walk(vec2(0.3, 0.1))).unwrap();
        run(&mut arena, 4.5);
        assert!(arena.fighters[1].position.distance(vec2(0.3, 0.1)) < 0.01);
        arena.fighters[0].position.x - from
    });
    assert!(slides[0] == 0.0 && slides[1] > 0.08, "{slides:?}");
}

#[test]
fn on_ice_fighters_pass_their_speed_on_and_projectiles_bounce_off_crystals() {
    let mut arena = fight_in(ArenaKind::Ice, Spell::Blink, &[(-0.1, 0.0), (0.0, 0.0)]);
    arena.fighters[0].knockback = Vec2::X * 0.5;
    run(&mut arena, 2.0);
    assert!(arena.fighters[0].position.x < -0.04 && arena.fighters[1].position.x > 0.15);

    let mut arena =
        with_pillar(fight_in(ArenaKind::Ice, Spell::Blink, &[(-0.1, 0.0), (-0.3, 0.0)]), Vec2::X * 0.1);
    cast(&mut arena, 0, Spell::Fireball, (1.0, 0.0));
    assert!(matches!(
        run(&mut arena, 1.0)[..],
        [WarlockEvent::Bounced(_), WarlockEvent::Hit { victim: Seat(1), .. }]
    ));
}

#[test]
fn the_rings_hole_hurts_and_a_portal_takes_fighters_and_spells_across_it_once() {
    let mut arena = fight_in(ArenaKind::Ring, Spell::Blink, &[(0.0, 0.0), (0.3, 0.0)]);
    run(&mut arena, 1.0);
    assert_eq!(harm(&arena), [22.0, 0.0]);

    let portal = arena.portals().unwrap().centers()[0];
    let mut arena =
        fight_in(ArenaKind::Ring, Spell::Blink, &[(portal.x + 0.1, portal.y), (-portal.x - 0.1, -portal.y)]);
    cast(&mut arena, 0, Spell::Fireball, (0.0, portal.y));
    assert!(matches!(
        run(&mut arena, 0.5)[..],
        [WarlockEvent::Teleported { seat: None, .. }, WarlockEvent::Hit { victim: Seat(1), .. }]
    ));
    let mut by_lightning = fight_in(
        ArenaKind::Ring,
        Spell::Lightning,
        &[(portal.x + 0.1, portal.y), (-portal.x - 0.1, -portal.y)],
    );
    cast(&mut by_lightning, 0, Spell::Lightning, (0.0, portal.y));
    assert_eq!(harm(&by_lightning), [0.0, damage(Spell::Lightning)]);
    act(&mut arena, 0, Action::Walk(portal)).unwrap();
    assert_eq!(run(&mut arena, 1.0), [WarlockEvent::Teleported { seat: Some(Seat(0)), exit: -portal }]);
    assert_eq!(arena.fighters[0].position, -portal);
    cast(&mut arena, 1, Spell::Fireball, (-portal.x, -portal.y));
    assert!(
        matches!(run(&mut arena, 0.4)[..], [WarlockEvent::Hit { victim: Seat(0), .. }]),
        "it is no hiding place"
    );
}

#[test]
fn every_point_belongs_to_the_tile_with_the_nearest_centre() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let point = rng.direction() * rng.float(0.0..2.0);
        let distance = |tile: &Tile| tile.center(0.1).distance(point);
        let nearest = Tile::within(point, 0.1, 0.1).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        assert_eq!(Some(Tile::at(point, 0.1)), nearest);
    }
}

#[test]
fn a_tile_cracks_under_a_fighter_or_a_meteor_falls_and_rises_again() {
    let mut arena = fight_in(ArenaKind::Tiles, Spell::Meteor, &[(0.0, 0.0), (0.33, 0.0)]);
    let tiles = arena.tuning().arenas().tiles;
    assert_eq!(run(&mut arena, tiles.hold - 0.1), []);
    assert!(run(&mut arena, 0.2).contains(&WarlockEvent::TileCracked(Vec2::ZERO)));
    act(&mut arena, 0, Action::Steer(-Vec2::X)).unwrap();
    assert!(run(&mut arena, tiles.crumble).contains(&WarlockEvent::TileFell(Vec2::ZERO)));
    assert!(arena.is_lava(Vec2::ZERO) && harm(&arena)[0] == 0.0 && harm(&arena)[1] > 0.0);
    assert!(!arena.is_lava(arena.refuge(Vec2::ZERO)));
    for _ in 0..(tiles.gap * 2.0) as u32 {
        arena.fighters.iter_mut().for_each(|fighter| fighter.health = 100.0);
        run(&mut arena, 0.5);
    }
    assert!(!arena.is_lava(Vec2::ZERO));

    let mut arena = fight_in(ArenaKind::Tiles, Spell::Meteor, &[(-0.3, 0.0), (0.33, 0.0)]);
    cast(&mut arena, 0, Spell::Meteor, (0.05, 0.0));
    run(&mut arena, 1.0 + tiles.crumble);
    assert!(arena.is_lava(Vec2::ZERO) && arena.is_lava(Vec2::X * 0.1) && !arena.is_lava(Vec2::X * 0.2));
}
