//! Warlock, rule by rule.

mod arenas;
mod perks;

use parlor_engine::{Rng, Rules, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::rules::{Arena, Setup};

const DT: f32 = 1.0 / 60.0;

fn shop(config: WarlockConfig) -> Warlock {
    Warlock::new(&config, Rng::new(1))
}

/// A fight with no pillars, between fighters at `places` who all own `spell`.
fn fight_in_teams(teams: u16, spell: Spell, places: &[(f32, f32)]) -> Warlock {
    fight_with(WarlockConfig { teams, ..WarlockConfig::default() }, spell, places)
}

fn fight_with(mut config: WarlockConfig, spell: Spell, places: &[(f32, f32)]) -> Warlock {
    config.fighters = places.len() as u16;
    config.tuning.ground.pillars = 0;
    let mut arena = shop(config);
    for (fighter, &(x, y)) in arena.fighters.iter_mut().zip(places) {
        fighter.jump_to(vec2(x, y));
        fighter.slots[1] = (spell != Spell::Fireball).then_some(Slot { spell, level: 1, cooldown: 0.0 });
    }
    arena.phase = Phase::Fight;
    arena.index_fighters();
    arena
}

fn fight(spell: Spell, places: &[(f32, f32)]) -> Warlock {
    fight_in_teams(0, spell, places)
}

fn with_pillar(mut arena: Warlock, at: Vec2) -> Warlock {
    arena.pillars.push(at);
    arena.grids.pillars.rebuild([(at, arena.tuning().ground.pillar_radius, at)]);
    arena
}

fn act(arena: &mut Warlock, seat: u16, action: Action) -> Result<(), Refusal> {
    arena.act(Seat(seat), &action, &mut Vec::new())
}

fn cast(arena: &mut Warlock, seat: u16, spell: Spell, (x, y): (f32, f32)) {
    act(arena, seat, Action::Spell(spell, vec2(x, y))).unwrap();
}

fn run(arena: &mut Warlock, seconds: f32) -> Vec<WarlockEvent> {
    let mut events = Vec::new();
    for _ in 0..(seconds / DT).round() as u32 {
        arena.tick(DT, &mut events);
    }
    events
        .into_iter()
        .filter_map(|event| if let Event::Warlock(it) = event { Some(it) } else { None })
        .collect()
}

fn harm(arena: &Warlock) -> Vec<f32> {
    arena.fighters.iter().map(|fighter| (10.0 * (100.0 - fighter.health)).round() / 10.0).collect()
}

fn damage(spell: Spell) -> f32 {
    Tuning::default().spell(spell, 1).damage
}

#[test]
fn fighters_start_apart_on_the_ground_and_clear_of_pillars() {
    for (fighters, seed) in (2..=8).flat_map(|fighters| (0..20).map(move |seed| (fighters, seed))) {
        let arena = Warlock::new(&WarlockConfig { fighters, ..WarlockConfig::default() }, Rng::new(seed));
        assert!((3..=6).contains(&arena.pillars.len()));
        for me in &arena.fighters {
            assert!(
                !arena.is_lava(me.position)
                    && arena.colliders().foes_near(me.team, me.position, 0.25).count() == 0
            );
            assert_eq!(arena.colliders().pillars_near(me.position, arena.tuning().fighter.radius).count(), 0);
        }
    }
}

#[test]
fn the_shop_sells_four_spells_and_two_upgrades_for_gold_until_one_is_ready() {
    let mut arena = shop(WarlockConfig::default());
    let gold = arena.fighters[0].gold;
    let blink = arena.tuning().spell(Spell::Blink, 1);
    act(&mut arena, 0, Action::Buy(Spell::Blink)).unwrap();
    assert_eq!(arena.fighters[0].gold, gold - u32::from(blink.price));
    assert_eq!(act(&mut arena, 0, Action::Buy(Spell::Meteor)), Err(Refusal::TooExpensive));
    arena.fighters[0].gold = 99;
    for spell in [Spell::Blink, Spell::Blink, Spell::Meteor, Spell::Well, Spell::Swap] {
        act(&mut arena, 0, Action::Buy(spell)).unwrap();
    }
    let best = arena.tuning().spell(Spell::Blink, arena.fighters[0].level(Spell::Blink));
    assert!(best.range > blink.range * 1.3 && best.cooldown < blink.cooldown * 0.85);
    assert_eq!(act(&mut arena, 0, Action::Buy(Spell::Blink)), Err(Refusal::MaxLevel));
    assert_eq!(act(&mut arena, 0, Action::Buy(Spell::Shield)), Err(Refusal::NoFreeSlot));
    assert_eq!(act(&mut arena, 0, Action::Cast(Vec2::ZERO)), Err(Refusal::TooEarly));
    act(&mut arena, 0, Action::Ready).unwrap();
    assert_eq!(act(&mut arena, 0, Action::Buy(Spell::Swap)), Err(Refusal::ShopClosed));
    run(&mut arena, 29.0);
    assert_eq!(arena.phase, Phase::Shop);
    assert_eq!(run(&mut arena, 4.2), [WarlockEvent::FightBegan], "it does not wait for the others for ever");
}

#[test]
fn undo_takes_back_the_purchases_of_this_visit_from_the_latest() {
    let mut arena = shop(WarlockConfig::default());
    arena.fighters[0].gold = 99;
    let mut purses = Vec::new();
    for spell in [Spell::Blink, Spell::Fireball, Spell::Meteor, Spell::Blink] {
        purses.push((arena.fighters[0].gold, arena.fighters[0].slots));
        act(&mut arena, 0, Action::Buy(spell)).unwrap();
    }
    assert_eq!(act(&mut arena, 1, Action::Undo), Err(Refusal::NothingToUndo));
    while let Some(before) = purses.pop() {
        act(&mut arena, 0, Action::Undo).unwrap();
        assert_eq!((arena.fighters[0].gold, arena.fighters[0].slots), before);
    }
    assert_eq!(act(&mut arena, 0, Action::Undo), Err(Refusal::NothingToUndo));

    act(&mut arena, 0, Action::Buy(Spell::Well)).unwrap();
    act(&mut arena, 0, Action::Ready).unwrap();
    assert_eq!(act(&mut arena, 0, Action::Undo), Err(Refusal::ShopClosed));
    while arena.round == 1 {
        run(&mut arena, 1.0);
    }
    assert_eq!(act(&mut arena, 0, Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn impossible_casts_are_refused() {
    let mut arena = fight(Spell::Blink, &[(0.0, 0.0), (0.3, 0.0), (0.0, 0.3)]);
    assert_eq!(act(&mut arena, 0, Action::Spell(Spell::Meteor, Vec2::X)), Err(Refusal::NotOwned));
    for odd in [f32::NAN, f32::INFINITY, 1e9] {
        assert_eq!(
            act(&mut arena, 0, Action::Spell(Spell::Blink, vec2(odd, 0.0))),
            Err(Refusal::NoSuchPoint)
        );
    }
    cast(&mut arena, 0, Spell::Fireball, (-1.0, 0.0));
    let cooldown = arena.tuning().spell(Spell::Fireball, 1).cooldown;
    run(&mut arena, cooldown - 0.1);
    assert_eq!(act(&mut arena, 0, Action::Cast(Vec2::X)), Err(Refusal::CoolingDown));
    run(&mut arena, 0.15);
    assert_eq!(act(&mut arena, 0, Action::Cast(Vec2::X)), Ok(()));
    arena.fighters[1].health = 0.0;
    assert_eq!(act(&mut arena, 1, Action::Cast(Vec2::X)), Err(Refusal::Out));
}

#[test]
fn a_knock_grows_with_damage_taken_and_the_lava_credits_the_pusher() {
    let flights = [100.0, 50.0].map(|health| {
        let mut arena = fight(Spell::Fireball, &[(-0.3, 0.0), (-0.1, 0.0)]);
        arena.fighters[1].health = health;
        cast(&mut arena, 0, Spell::Fireball, (0.0, 0.0));
        run(&mut arena, 3.0);
        assert_eq!(arena.fighters[1].health, health - damage(Spell::Fireball));
        arena.fighters[1].position.x + 0.1
    });
    assert!(flights[0] > 0.1 && flights[1] > 1.5 * flights[0], "{flights:?}");

    let mut arena = fight(Spell::Fireball, &[(0.1, 0.0), (0.38, 0.0)]);
    let gold = arena.fighters[0].gold;
    cast(&mut arena, 0, Spell::Fireball, (1.0, 0.0));
    let events = run(&mut arena, 9.0);
    assert!(
        events
            .iter()
            .any(|it| matches!(it, WarlockEvent::KnockedOut { victim: Seat(1), by: Some(Seat(0)), .. }))
    );
    let winner = &arena.fighters[0];
    let pay = arena.tuning().gold;
    assert_eq!((winner.points, winner.gold), (3, gold + u32::from(pay.round + pay.win + pay.knockout)));
    assert_eq!((arena.round, arena.phase, harm(&arena)), (2, Phase::Shop, vec![0.0; 2]));
    assert_eq!([0, 1].map(|seat| arena.place(Seat(seat))), [Some(1), Some(2)]);
}

#[test]
fn the_ground_shrinks_to_nothing_so_even_an_idle_match_ends() {
    let mut arena = shop(WarlockConfig { rounds: 2, ..WarlockConfig::default() });
    let events = run(&mut arena, 2.0 * 110.0);
    assert!(arena.is_over());
    assert_eq!(events.iter().filter(|it| matches!(it, WarlockEvent::RoundEnded)).count(), 2);
    let mut arena = with_pillar(fight(Spell::Blink, &[(0.03, 0.0), (-0.03, 0.0)]), Vec2::Y * 0.3);
    assert_eq!(run(&mut arena, 36.0), [WarlockEvent::PillarSank(Vec2::Y * 0.3)]);
    assert!((arena.ground_radius - arena.full_radius() / 2.0).abs() < 0.002);
}

#[test]
fn pillars_stop_spells_and_fighters_but_a_boomerang_goes_round_and_comes_back() {
    for spell in [Spell::Fireball, Spell::Lightning, Spell::Swap, Spell::Boomerang] {
        let mut arena = with_pillar(fight(spell, &[(-0.18, 0.0), (0.18, 0.0)]), Vec2::ZERO);
        let stats = arena.tuning().spell(spell, 1);
        Arc::make_mut(&mut arena.config).tuning.ground.pillar_radius = 0.03;
        cast(&mut arena, 0, spell, (0.18, 0.0));
        let hits = run(&mut arena, 0.6)
            .iter()
            .filter(|it| matches!(it, WarlockEvent::Hit { .. } | WarlockEvent::Swapped { .. }))
            .count();
        assert_eq!(
            (hits, harm(&arena)[1]),
            if spell == Spell::Boomerang { (1, stats.damage) } else { (0, 0.0) }
        );
    }
    let mut arena = with_pillar(fight(Spell::Boomerang, &[(-0.2, 0.0), (0.3, 0.0)]), Vec2::ZERO);
    act(&mut arena, 0, Action::Steer(Vec2::X)).unwrap();
    run(&mut arena, 2.0);
    assert!(arena.fighters[0].position.x < -0.06);
    act(&mut arena, 0, Action::Steer(Vec2::ZERO)).unwrap();
    cast(&mut arena, 0, Spell::Boomerang, (-0.4, 0.0));
    assert_eq!(run(&mut arena, 1.5), [WarlockEvent::Caught(Seat(0))]);
    assert!(
        arena.fighters[0].slots[1].unwrap().cooldown
            < arena.tuning().spell(Spell::Boomerang, 1).cooldown / 2.0
    );
}

#[test]
fn projectiles_that_meet_destroy_each_other_however_fast() {
    for gap in (0..20).map(|step| 0.25 + step as f32 * 0.003) {
        let mut arena = fight(Spell::Swap, &[(-0.1, 0.0), (gap, 0.0)]);
        cast(&mut arena, 0, Spell::Swap, (1.0, 0.02));
        cast(&mut arena, 1, Spell::Swap, (-1.0, 0.02));
        assert!(
            matches!(
                run(&mut arena, 1.0)[..],
                [WarlockEvent::Shattered { .. }, WarlockEvent::Shattered { .. }]
            ),
            "{gap}"
        );
    }
}

#[test]
fn blink_jumps_within_its_range_and_sheds_a_knock() {
    let mut arena = fight(Spell::Blink, &[(0.3, 0.0), (0.0, 0.3)]);
    arena.fighters[0].knockback = Vec2::X;
    cast(&mut arena, 0, Spell::Blink, (-9.0, 0.0));
    run(&mut arena, 1.0);
    assert!(
        arena.fighters[0].position.distance(Vec2::X * (0.3 - arena.tuning().spell(Spell::Blink, 1).range))
            < 1e-6
    );
}

#[test]
fn a_shield_turns_spells_on_their_caster_while_it_lasts() {
    for spell in [Spell::Fireball, Spell::Lightning, Spell::Homing] {
        for (delay, hurt) in [(0.0, 0), (3.0, 1)] {
            let mut arena = fight(spell, &[(-0.1, 0.0), (0.15, 0.0)]);
            arena.fighters[1].slots[2] = Some(Slot { spell: Spell::Shield, level: 1, cooldown: 0.0 });
            cast(&mut arena, 1, Spell::Shield, (0.0, 0.0));
            run(&mut arena, delay);
            cast(&mut arena, 0, spell, (0.15, 0.0));
            run(&mut arena, 1.5);
            assert_eq!((harm(&arena)[hurt], harm(&arena)[1 - hurt]), (damage(spell), 0.0), "{spell:?}");
        }
    }
}

#[test]
fn lightning_strikes_the_first_foe_at_once_and_a_homing_bolt_finds_one_off_its_line() {
    let mut arena = fight(Spell::Lightning, &[(-0.3, 0.0), (0.0, 0.0), (-0.15, 0.0)]);
    cast(&mut arena, 0, Spell::Lightning, (0.0, 0.0));
    assert_eq!(harm(&arena), [0.0, 0.0, damage(Spell::Lightning)]);
    let mut arena = fight(Spell::Homing, &[(-0.3, 0.0), (0.1, 0.15), (-0.3, -0.1)]);
    cast(&mut arena, 0, Spell::Homing, (0.1, 0.0));
    run(&mut arena, 1.5);
    assert_eq!(harm(&arena), [0.0, damage(Spell::Homing), 0.0]);
}

#[test]
fn a_meteor_lands_late_and_scatters_and_a_well_gathers() {
    let mut arena = fight(Spell::Meteor, &[(0.0, 0.06), (0.03, 0.0), (-0.1, 0.0), (0.0, -0.3)]);
    cast(&mut arena, 0, Spell::Meteor, (0.0, 0.0));
    assert_eq!(run(&mut arena, 0.5), []);
    run(&mut arena, 1.0);
    let harm = harm(&arena);
    assert!(harm[1] > harm[2] && harm[2] > 0.0 && harm[0] + harm[3] == 0.0, "{harm:?}");
    assert!(arena.fighters[1].position.x > 0.1 && arena.fighters[2].position.x < -0.15);

    let mut arena = fight(Spell::Well, &[(0.0, 0.15), (0.15, 0.0), (-0.35, 0.1)]);
    cast(&mut arena, 0, Spell::Well, (0.0, 0.0));
    cast(&mut arena, 2, Spell::Fireball, (0.0, 0.1));
    run(&mut arena, 0.35);
    assert!(arena.projectiles().next().unwrap().direction.y < -0.1);
    run(&mut arena, 2.0);
    assert!(arena.fighters[1].position.length() < 0.1 && arena.fighters[1].health < 100.0);
}

#[test]
fn spells_act_in_the_order_of_casting_after_older_ones_have_gone() {
    let places = [(-0.3, -0.2), (-0.3, -0.1), (-0.3, 0.1), (-0.3, 0.2)];
    let mut arena = with_pillar(fight(Spell::Fireball, &places), vec2(-0.2, -0.2));
    for (seat, (_, y)) in (0..).zip(places) {
        cast(&mut arena, seat, Spell::Fireball, (0.3, y));
    }
    assert!(matches!(run(&mut arena, 0.3)[..], [WarlockEvent::Shattered { seat: Seat(0), .. }]));
    assert_eq!(Vec::from_iter(arena.projectiles().map(|projectile| projectile.team)), [1, 2, 3]);
}

#[test]
fn a_meteor_lands_before_a_projectile_hits_in_the_same_tick_whichever_was_cast_first() {
    let mut arena = fight(Spell::Meteor, &[(0.0, 0.0), (0.06, 0.0)]);
    *Arc::make_mut(&mut arena.config).tuning =
        Tuning::from_bytes(b"spells.meteor.time = 0\nspells.fireball.speed = 5").unwrap();
    cast(&mut arena, 0, Spell::Fireball, (0.06, 0.0));
    cast(&mut arena, 0, Spell::Meteor, (0.06, 0.0));
    let hits = run(&mut arena, DT).into_iter().filter_map(|event| match event {
        WarlockEvent::Hit { spell, .. } => Some(spell),
        _ => None,
    });
    assert_eq!(Vec::from_iter(hits), [Spell::Meteor, Spell::Fireball]);
}

#[test]
fn a_swap_sends_the_foe_into_the_lava_instead() {
    let mut arena = fight(Spell::Swap, &[(0.5, 0.0), (0.1, 0.0)]);
    cast(&mut arena, 0, Spell::Swap, (0.0, 0.0));
    run(&mut arena, 6.0);
    assert_eq!((arena.fighters[0].position, arena.fighters[0].knockouts), (vec2(0.1, 0.0), 1));
}

#[test]
fn allies_are_spared_and_win_together() {
    let mut arena = fight_in_teams(2, Spell::Lightning, &[(-0.2, 0.0), (-0.1, 0.0), (0.1, 0.0), (0.8, 0.0)]);
    arena.fighters[2].health = 1.0;
    arena.fighters[3].health = 1.0;
    cast(&mut arena, 0, Spell::Lightning, (1.0, 0.0));
    run(&mut arena, 1.0);
    assert_eq!((arena.phase, &harm(&arena)[..2]), (Phase::Aftermath(Some(0)), &[0.0; 2][..]));
    assert_eq!([0, 1, 2, 3].map(|seat| arena.place(Seat(seat)).unwrap()), [1, 1, 2, 2]);
    assert_eq!(arena.team_scores(), [(3, 1.0), (0, 0.0)]);
}

#[test]
fn a_tuning_file_changes_what_it_names_and_a_bad_one_is_refused_by_line() {
    assert_eq!(Tuning::from_bytes(Tuning::STANDARD_FILE.as_bytes()), Ok(Tuning::default()));
    let tuning = Tuning::from_bytes(b"\xef\xbb\xbf[Spells.Meteor]\r\n\r\nDamage = 50  \r\n").unwrap();
    let standard = Tuning::default().spell(Spell::Meteor, 1);
    assert_eq!(tuning.spell(Spell::Meteor, 1), Stats { damage: 50.0, ..standard });
    for (file, error) in [
        ("[ground]\nlava = 0", "line 2: ground.lava is 0, and must be from 5 to 1000"),
        ("\n[spells.well]\ntime = nan", "line 3: spells.well.time is NaN"),
        ("[ground]\n\nlarva = 1", "line 3: unknown field `larva`"),
        ("[spells.fire]\nprice = 1", "line 1: unknown field `fire`"),
        ("\n\n\ngold.start = 'lots'", "line 4: invalid type"),
        ("[arenas.ring]\nhole = 1", "line 2: arenas.ring.hole is 1, and must be from 0.1 to 0.8"),
        ("\nspells.homing.perks = [2, 0]", "line 2: spells.homing.perks is 2, and must be from 0 to 1"),
        ("[ground", "line 1: "),
    ] {
        let found = Tuning::from_bytes(file.as_bytes()).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_setup_that_cannot_be_played_is_refused() {
    let warlock = |fighters, teams, rounds| {
        Setup::Warlock(WarlockConfig { fighters, teams, rounds, ..WarlockConfig::default() })
    };
    for setup in [
        warlock(1, 0, 3),
        warlock(1002, 0, 3),
        warlock(2, 3, 3),
        warlock(4, 1, 3),
        warlock(4, 0, 0),
        Setup::classic_for(0),
    ] {
        assert!(matches!(Arena::new(&setup, Rng::new(1), 1), Err(Refusal::Setup(_))), "{setup:?}");
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let number =
        || prop_oneof![8 => -0.5..0.5_f32, 1 => any::<u32>().prop_map(f32::from_bits), 1 => Just(0.0)];
    (0..11, prop::sample::select(&Spell::ALL[..]), number(), number()).prop_map(|(kind, spell, x, y)| {
        match kind {
            0 => Action::Walk(vec2(x, y)),
            1 => Action::Steer(vec2(x, y)),
            2 => Action::Buy(spell),
            3 => Action::Ready,
            4 => Action::Undo,
            _ => Action::Spell(spell, vec2(x, y)),
        }
    })
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_refusal_changes_nothing_and_no_play_breaks_a_number(kind in prop::sample::select(&ArenaKind::ALL[..]), script in prop::collection::vec((0..5_u16, any_action(), 0..20_u32), 0..300)) {
        let mut arena = with_pillar(fight_with(WarlockConfig { arena: kind, ..WarlockConfig::default() }, Spell::Blink, &[(0.0, 0.0), (0.0, 0.0), (0.1, 0.0), (0.4, 0.0)]), Vec2::ZERO);
        for (fighter, spells) in arena.fighters.iter_mut().zip(Spell::ALL[1..].chunks(4).cycle()) {
            for (slot, &spell) in fighter.slots[1..].iter_mut().zip(spells) {
                *slot = Some(Slot { spell, level: 3, cooldown: 0.0 });
            }
        }
        for (seat, action, ticks) in script {
            let before = format!("{:?}", (&arena.fighters, Vec::from_iter(arena.projectiles()), Vec::from_iter(arena.zones())));
            if act(&mut arena, seat, action).is_err() {
                prop_assert_eq!(format!("{:?}", (&arena.fighters, Vec::from_iter(arena.projectiles()), Vec::from_iter(arena.zones()))), before);
            }
            run(&mut arena, ticks as f32 * DT);
            for fighter in &arena.fighters {
                prop_assert!(fighter.position.length() < 2.0 && fighter.knockback.is_finite() && (0.0..=100.0).contains(&fighter.health));
            }
            prop_assert!(arena.is_sound());
            prop_assert!(arena.projectiles().all(|it| (it.direction.length() - 1.0).abs() < 1e-4 && it.age < 10.0));
        }
    }

    #[test]
    fn no_damage_to_a_tuning_file_panics(cut in 0..Tuning::STANDARD_FILE.len(), bytes in prop::collection::vec(any::<u8>(), 0..4)) {
        let mut file = Tuning::STANDARD_FILE.as_bytes().to_vec();
        file.splice(cut..=cut, bytes);
        prop_assert!(Tuning::from_bytes(&file).map_or_else(|error| error.to_string().starts_with("line "), |tuning| tuning.check().is_ok()));
    }
}
