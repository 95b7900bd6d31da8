//! Each perk, against the same spell without it.

use super::*;

/// Plays a scene at the level before a perk and at its level, which is seat 0's, and tells whether it came off each time.
#[track_caller]
fn assert_needs(perk: Perk, places: &[(f32, f32)], scene: impl Fn(&mut Warlock) -> bool) {
    let came_off = [perk.level() - 1, perk.level()].map(|level| {
        let mut arena = fight(perk.spell(), places);
        arena.fighters[0].slot_mut(perk.spell()).unwrap().level = level;
        scene(&mut arena)
    });
    assert_eq!(came_off, [false, true], "{perk:?}");
}

/// Whether seat 0's spell hurts `victim` within three seconds.
fn hurts(arena: &mut Warlock, spell: Spell, aim: (f32, f32), victim: usize) -> bool {
    cast(arena, 0, spell, aim);
    run(arena, 3.0);
    harm(arena)[victim] > 0.0
}

#[test]
fn each_spell_has_its_own_two() {
    for spell in Spell::ALL {
        assert_eq!(Perk::of(spell).map(|perk| (perk.spell(), perk.level())), [(spell, 2), (spell, 3)]);
    }
}

#[test]
fn a_fireball_explodes_and_then_forks() {
    assert_needs(Perk::Blast, &[(-0.2, 0.0), (0.0, 0.0), (-0.03, 0.08)], |arena| {
        hurts(arena, Spell::Fireball, (0.0, 0.0), 2)
    });
    assert_needs(Perk::Fork, &[(-0.2, 0.0), (0.05, 0.08)], |arena| {
        hurts(arena, Spell::Fireball, (0.0, 0.0), 1)
    });
}

#[test]
fn a_blink_throws_foes_and_then_jumps_twice_but_never_three_times() {
    assert_needs(Perk::Shockwave, &[(-0.2, 0.0), (0.08, 0.0)], |arena| {
        cast(arena, 0, Spell::Blink, (0.0, 0.0));
        run(arena, 1.0);
        arena.fighters[1].position.x > 0.15
    });
    let blinks_after = |arena: &mut Warlock, seconds| {
        run(arena, seconds);
        act(arena, 0, Action::Spell(Spell::Blink, Vec2::ZERO)).is_ok()
    };
    assert_needs(Perk::Echo, &[(-0.2, 0.0), (0.3, 0.0)], |arena| {
        assert!(blinks_after(arena, 0.0) && !blinks_after(&mut arena.clone(), 2.0));
        let has_echoed = blinks_after(arena, 0.5);
        assert!(!blinks_after(arena, 0.5));
        has_echoed
    });
}

#[test]
fn a_shield_avenges_and_then_keeps_off_the_lava_while_any_ground_is_left() {
    assert_needs(Perk::Vengeance, &[(0.2, 0.0), (-0.2, 0.0)], |arena| {
        cast(arena, 1, Spell::Fireball, (0.2, 0.0));
        act(arena, 1, Action::Walk(vec2(-0.2, 0.1))).unwrap();
        hurts(arena, Spell::Shield, (0.0, 0.0), 1)
    });
    let is_spared = |arena: &mut Warlock| {
        cast(arena, 0, Spell::Shield, (0.0, 0.0));
        run(arena, 1.0);
        harm(arena)[0] == 0.0
    };
    assert_needs(Perk::Sanctuary, &[(0.6, 0.0), (0.0, 0.0)], |arena| {
        let mut sunk = arena.clone();
        sunk.seconds = 100.0;
        assert!(!is_spared(&mut sunk));
        is_spared(arena)
    });
}

#[test]
fn lightning_leaps_and_then_stuns() {
    assert_needs(Perk::Chain, &[(-0.2, 0.0), (0.0, 0.0), (0.0, 0.2)], |arena| {
        hurts(arena, Spell::Lightning, (0.0, 0.0), 2)
    });
    assert_needs(Perk::Stun, &[(-0.2, 0.0), (0.0, 0.0)], |arena| {
        act(arena, 1, Action::Steer(Vec2::Y)).unwrap();
        cast(arena, 0, Spell::Lightning, (0.0, 0.0));
        run(arena, 0.2);
        let is_held = arena.fighters[1].position.y == 0.0;
        run(arena, 1.0);
        assert!(arena.fighters[1].position.y > 0.1);
        is_held
    });
}

#[test]
fn a_homing_bolt_heals_and_then_comes_as_twins() {
    assert_needs(Perk::Leech, &[(-0.3, 0.0), (0.0, 0.0)], |arena| {
        arena.fighters[0].health = 50.0;
        hurts(arena, Spell::Homing, (0.0, 0.0), 1) && arena.fighters[0].health > 50.0
    });
    assert_needs(Perk::Twins, &[(-0.3, 0.0), (0.0, 0.0)], |arena| {
        cast(arena, 0, Spell::Homing, (0.0, 0.0));
        run(arena, 2.0).iter().filter(|event| matches!(event, WarlockEvent::Hit { .. })).count() == 2
    });
}

#[test]
fn a_boomerang_cuts_projectiles_and_then_circles_its_owner() {
    assert_needs(Perk::Cleave, &[(-0.2, 0.0), (-0.05, -0.1)], |arena| {
        cast(arena, 0, Spell::Boomerang, (0.3, 0.0));
        cast(arena, 1, Spell::Fireball, (-0.2, 0.0));
        run(arena, 0.12);
        Vec::from_iter(arena.projectiles().map(|projectile| projectile.spell)) == [Spell::Boomerang]
    });
    assert_needs(Perk::Cleave, &[(-0.2, 0.0), (0.1, 0.0)], |arena| {
        *arena = with_pillar(arena.clone(), vec2(-0.05, -0.045));
        hurts(arena, Spell::Boomerang, (0.1, 0.0), 1)
    });
    assert_needs(Perk::Orbit, &[(0.0, 0.0), (-0.35, 0.0)], |arena| {
        cast(arena, 0, Spell::Boomerang, (0.25, 0.0));
        assert_eq!(run(arena, 1.6), [WarlockEvent::Caught(Seat(0))]);
        let circles =
            arena.projectiles().any(|boomerang| (0.05..0.12).contains(&boomerang.position.length()));
        run(arena, 3.0);
        circles && arena.projectiles().count() == 0
    });
}

#[test]
fn a_meteor_leaves_a_crater_and_then_throws_shards() {
    assert_needs(Perk::Crater, &[(-0.3, 0.0), (0.0, 0.3)], |arena| {
        act(arena, 1, Action::Walk(Vec2::ZERO)).unwrap();
        arena.fighters[1].stun = 0.4;
        hurts(arena, Spell::Meteor, (0.0, 0.0), 1)
    });
    assert_needs(Perk::Shards, &[(0.0, 0.3), (0.25, 0.0)], |arena| {
        hurts(arena, Spell::Meteor, (0.0, 0.0), 1)
    });
}

#[test]
fn a_well_creeps_and_then_collapses() {
    assert_needs(Perk::Hunger, &[(-0.3, 0.0), (0.26, 0.0)], |arena| hurts(arena, Spell::Well, (0.0, 0.0), 1));
    assert_needs(Perk::Collapse, &[(-0.3, 0.0), (0.02, 0.0)], |arena| {
        cast(arena, 0, Spell::Well, (0.0, 0.0));
        run(arena, 3.0).iter().any(|event| matches!(event, WarlockEvent::Hit { victim: Seat(1), .. }))
    });
}

#[test]
fn a_swap_shields_and_then_flings() {
    let swap = |arena: &mut Warlock| {
        cast(arena, 0, Spell::Swap, (0.0, 0.0));
        run(arena, 0.6);
    };
    assert_needs(Perk::Ward, &[(0.2, 0.0), (0.0, 0.0)], |arena| {
        swap(arena);
        arena.fighters[0].shield > 0.0
    });
    assert_needs(Perk::Fling, &[(0.2, 0.0), (0.0, 0.0)], |arena| {
        swap(arena);
        arena.fighters[1].position.x > 0.25
    });
}
