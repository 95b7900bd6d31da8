//! What moves in the campaign: the ball is never inside it, through it or stuck in it.

use parlor_engine::{Rng, vec2};
use proptest::prelude::*;

use super::sweep::{TOLERANCE, any_speed, check_clear, check_sloped};
use super::*;
use crate::worlds::{Mission, World};

fn route(missions: Vec<Mission>) -> Result<Court, Refusal> {
    Court::on_route(&Route { missions, difficulty: Difficulty::Medium }, Rng::new(1), Contest::REVISION)
}

fn playing(world: World, level: Option<usize>) -> Court {
    route(vec![Mission { world, level }]).unwrap()
}

impl Court {
    fn hit_part(&mut self, part: Part) -> Vec<Event> {
        let mut events = Vec::new();
        self.hit_body(part, Vec2::ZERO, &mut events);
        events.extend(self.rest().run(RECOVERY_TICKS));
        events
    }

    fn health(&self) -> u8 {
        self.boss().unwrap().health
    }

    fn parts(&self) -> Vec<Part> {
        self.movers().unwrap().bodies.iter().map(|body| body.part).collect()
    }

    /// Puts the ball close to something that moves, in a place that is free.
    fn throw_near_a_mover(&mut self, rng: &mut Rng) {
        let bodies = self.movers().unwrap().bodies.iter().map(|body| (body.center(), body.radius));
        let mut targets: Vec<_> = bodies.collect();
        if targets.is_empty() {
            targets.extend(self.grid.bricks().map(|(cell, _)| (self.grid.area(cell).center(), 20.0)));
        }
        loop {
            let (center, radius) = *rng.pick(&targets).unwrap();
            let at = center + rng.direction() * (radius + 200.0 * rng.float(0.0..1.0).powi(3));
            let slope = Vec2::from_angle(rng.float(0.3..1.4));
            let signs = rng.direction();
            self.throw(at, vec2(slope.x.copysign(signs.x), slope.y.copysign(signs.y)));
            if at.y < 400.0 && check_clear(self).is_ok() && check_outside_bodies(self).is_ok() {
                return;
            }
        }
    }
}

fn check_outside_bodies(court: &Court) -> Result<(), TestCaseError> {
    for Ball { position: at, .. } in court.balls() {
        for body in &court.movers().unwrap().bodies {
            let gap = at.distance(body.nearest(*at)) - body.radius - court.ball_radius;
            prop_assert!(gap >= -TOLERANCE, "{at:?} is {gap} from {body:?}");
        }
    }
    Ok(())
}

fn any_mission() -> impl Strategy<Value = Mission> {
    let any_level = prop_oneof![2 => (0..24_usize).prop_map(Some), 1 => Just(None)];
    (0..4_usize, any_level).prop_map(|(world, level)| Mission { world: World::ALL[world], level })
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn the_ball_is_never_in_a_mover_or_stuck_on_one(seed: u64, mission in any_mission(), speed in prop_oneof![Just(1.0), any_speed()]) {
        let mut rng = Rng::new(seed);
        let mut court = route(vec![mission]).unwrap();
        court.lives = 1000;
        court.run(rng.int(0..=600) as u32);
        let mut anchor = (Vec2::ZERO, 0);
        let mut waited = 0;
        // Long enough for this ball to fly 200 units.
        let patience = (45.0 / speed.min(1.0)) as u32;
        for tick in 0..900 {
            if court.phase != Phase::Playing {
                break;
            } else if court.ball().motion != Motion::Flying || court.ball().position.y > 400.0 {
                court.throw_near_a_mover(&mut rng);
                anchor.1 = tick;
            }
            court.tick(DT * speed, &mut Vec::new());
            check_clear(&court)?;
            check_outside_bodies(&court)?;
            check_sloped(&court)?;
            let movers = court.movers().unwrap();
            waited = if movers.clock == movers.previous_clock { waited + 1 } else { 0 };
            prop_assert!(waited <= patience, "the movers wait for {:?}", court.ball());
            let at = court.balls().next().map_or(Vec2::ZERO, |ball| ball.position);
            if at.distance(anchor.0) > court.ball_radius {
                anchor = (at, tick);
            }
            prop_assert!(tick - anchor.1 <= patience, "stuck: {:?}", court.ball());
        }
    }

    #[test]
    fn no_ball_tunnels_through_a_spinner(speed in any_speed(), ticks in 0..300_u32, angle in 0.3..2.84_f32, along in 0.42..0.58_f32) {
        let mut court = playing(World::Forge, Some(6));
        court.run(ticks);
        let body = court.movers().unwrap().bodies[0];
        let heading = -Vec2::from_angle(angle);
        court.throw(body.ends[0].lerp(body.ends[1], along) - heading * 45.0, heading);
        let mut events = Vec::new();
        while events.is_empty() {
            court.tick(DT * speed, &mut events);
        }
        prop_assert!(matches!(events[0], Event::Bumped(_)), "{events:?}");
    }
}

#[test]
fn nothing_moves_out_of_the_field_or_near_the_bat() {
    assert_eq!(Vec::from_iter(Mission::all().map(Mission::index)), Vec::from_iter(0..28));
    for world in World::ALL {
        for level in (0..24).map(Some).chain([None]) {
            let mut court = playing(world, level);
            let room = Rect { height: 360.0, ..court.field }.inset(-TOLERANCE);
            for _ in 0..60 {
                court.run(20);
                let bricks = court.grid.bricks().map(|(cell, _)| court.grid.area(cell));
                let bodies = court.movers().unwrap().bodies.iter();
                for area in bricks
                    .chain(bodies.map(|body| Rect::spanning(body.ends[0], body.ends[1]).inset(-body.radius)))
                {
                    assert!(
                        room.contains(area.min()) && room.contains(area.max()),
                        "{world:?} {level:?} {area:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_firefly_drops_its_gift_once() {
    let mut court = playing(World::Wood, Some(4));
    court.hit_part(Part::Firefly(1));
    assert_eq!((court.falling()[0].bonus, court.parts().len(), court.score), (Bonus::Longer, 3, 250));
}

#[test]
fn the_crab_is_hurt_only_in_the_belly_and_once_at_a_time() {
    let mut court = playing(World::Bay, None);
    court.hit_part(Part::Claw);
    court.hit_part(Part::Shell);
    assert_eq!(court.health(), 9);
    court.hit_body(Part::Core, Vec2::ZERO, &mut Vec::new());
    court.hit_part(Part::Core);
    assert_eq!(court.health(), 8);
    let events: Vec<_> = (0..8).flat_map(|_| court.hit_part(Part::Core)).collect();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Enraged(_))).count(), 2);
    assert!(events.contains(&Event::Cleared(0)) && court.bricks_left > 0);
}

#[test]
fn the_caterpillar_is_eaten_from_the_tail_and_becomes_a_moth() {
    let mut court = playing(World::Wood, None);
    court.hit_part(Part::Core);
    court.hit_part(Part::Segment(4));
    assert_eq!(court.health(), 12);
    for number in (0..8).rev() {
        court.hit_part(Part::Segment(number));
    }
    assert_eq!(court.parts(), [Part::Wing, Part::Wing, Part::Wing, Part::Wing, Part::Core]);
    court.hit_part(Part::Core);
    assert_eq!(court.health(), 3);
}

#[test]
fn each_phase_mends_the_moons_and_lights_the_braziers() {
    let mut court = playing(World::Sky, None);
    court.hit_part(Part::Moon(3));
    assert!(!court.parts().contains(&Part::Moon(3)));
    for _ in 0..5 {
        court.hit_part(Part::Core);
    }
    assert!(court.parts().contains(&Part::Moon(3)) && court.parts().contains(&Part::Bumper));

    let mut court = playing(World::Forge, None);
    let mut health_after = |parts: &[Part]| {
        for part in parts {
            court.hit_part(*part);
        }
        court.health()
    };
    assert_eq!(health_after(&[Part::Core, Part::Brazier(0), Part::Core]), 18);
    assert_eq!(health_after(&[Part::Brazier(1), Part::Core]), 17);
    assert_eq!(health_after(&[Part::Core; 7]), 12);
}

#[test]
fn a_boss_shoots_only_while_a_ball_flies_and_shortens_a_bat_that_stays() {
    let mut court = playing(World::Bay, None);
    assert!(court.run(600).is_empty() && !court.can_skip());
    let width = court.bat.width;
    let events: Vec<_> = (0..420).flat_map(|_| court.throw(vec2(100.0, 400.0), Vec2::Y).run(1)).collect();
    assert!(
        matches!(events[..], [Event::Volley(_), Event::Struck(_), Event::Collected { .. }]),
        "{events:?}"
    );
    assert!(court.bat.width < width);
}

#[test]
fn a_medal_is_for_finishing_for_care_and_for_speed() {
    let medal = |lives_lost: u32, late_ticks: u32, is_skipped: bool| {
        let mut court = playing(World::Bay, Some(0));
        for _ in 0..lives_lost {
            court.throw(vec2(100.0, 484.0), Vec2::Y).run(2);
        }
        court.stats.ticks = court.tour.as_ref().unwrap().route.par_ticks() + late_ticks;
        assert_eq!(court.medal(), None);
        for (cell, _) in Vec::from_iter(court.grid.bricks().skip(is_skipped.into())) {
            court.hit(cell, &[], &mut Vec::new());
        }
        court.run(1);
        court.does(if is_skipped { Action::Skip } else { Action::Fire }).medal().unwrap()
    };
    assert_eq!([medal(0, 0, false), medal(1, 0, false)], [Medal::Gold, Medal::Silver]);
    assert_eq!(
        [medal(0, 1, false), medal(1, 1, false), medal(0, 0, true)],
        [Medal::Silver, Medal::Bronze, Medal::Bronze]
    );
}

#[test]
fn a_route_needs_levels_that_exist() {
    for missions in [
        vec![],
        vec![Mission::FIRST; 29],
        vec![Mission::FIRST, Mission { world: World::Sky, level: Some(24) }],
    ] {
        assert_eq!(route(missions).unwrap_err(), Refusal::NoSuchRoute);
    }
}
