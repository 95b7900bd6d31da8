//! The ball is never inside anything or outside the field, and never stalls.

use parlor_engine::Rng;
use proptest::prelude::*;

use super::*;
use crate::levels::CELLS;
use crate::rules::ball::{TICKS_BEFORE_NUDGE, TICKS_BEFORE_RECALL};

/// Rounding may leave a ball this far into a surface, in field units.
pub(super) const TOLERANCE: f32 = 0.01;

/// From a tenth of the usual speed to a hundred times it.
pub(super) fn any_speed() -> impl Strategy<Value = f32> {
    prop_oneof![4 => (-1.0..2.0_f32).prop_map(|power| 10_f32.powf(power)), 1 => Just(100.0)]
}

pub(super) fn check_clear(court: &Court) -> Result<(), TestCaseError> {
    let radius = court.ball_radius - TOLERANCE;
    for Ball { position: at, heading, .. } in court.balls() {
        let (room, is_clear_of) =
            (court.field.inset(radius), |area: Rect| at.distance(area.clamp(*at)) >= radius);
        prop_assert!(at.x >= room.x && at.x <= room.right() && at.y >= room.y, "outside at {at:?}");
        prop_assert!(at.y <= court.field.bottom() + court.ball_radius);
        prop_assert!(court.floor().is_none_or(|floor| at.y + radius <= floor), "in the floor at {at:?}");
        prop_assert!(
            !court.is_solid(&court.bat) || is_clear_of(court.bat.area()),
            "{at:?} is in {:?}",
            court.bat
        );
        prop_assert!(
            court.grid.bricks().all(|(cell, _)| is_clear_of(court.grid.area(cell))),
            "in a brick at {at:?}"
        );
        prop_assert!((heading.length() - 1.0).abs() < 0.001);
    }
    prop_assert!(
        court.field.inset(-TOLERANCE).intersect(court.bat.area()).width >= court.bat.width - TOLERANCE
    );
    Ok(())
}

pub(super) fn check_sloped(court: &Court) -> Result<(), TestCaseError> {
    for Ball { heading, .. } in court.balls() {
        prop_assert!(heading.x.abs() > 0.06 && heading.y.abs() > 0.25, "flat or upright: {heading:?}");
    }
    Ok(())
}

/// Jumps the bat about, mostly close to the ball, so that it meets it from every side.
fn harass(court: &mut Court, rng: &mut Rng) {
    let near =
        court.balls().next().map_or(0.0, |ball| ball.position.x) + rng.float(-0.8..0.8) * court.bat.width;
    match rng.int(0..=9) {
        0 => court.does(Action::Move(rng.int(-50..=700) as i16)),
        1..=4 => court.does(Action::Move(near as i16)),
        5 => court.does(Action::Glide(near as i16)),
        _ => court,
    };
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn arcade_keeps_the_ball_clear_of_everything(seed: u64, speed in any_speed(), density in 0.05..0.8_f32) {
        let mut rng = Rng::new(seed);
        let mut level = Level::empty("", "");
        let kinds: Vec<_> = "dcvz*!!#@EE".chars().map(Brick::from_symbol).collect();
        for cell in 0..CELLS {
            level.bricks[cell] = rng.pick(&kinds).copied().flatten().filter(|_| rng.chance(density));
        }
        let mut court = campaign([level], Difficulty::Medium);
        court.lives = 1000;
        for _ in 0..500 {
            harass(&mut court, &mut rng);
            if rng.chance(0.06) {
                court.given(*rng.pick(&Bonus::ALL).unwrap());
                check_clear(&court)?;
            }
            if court.phase != Phase::Playing {
                break;
            } else if rng.chance(0.3) {
                court.does(Action::Fire);
            }
            court.tick(DT * speed, &mut Vec::new());
            check_clear(&court)?;
            check_sloped(&court)?;
            prop_assert_eq!(court.bricks_left, court.grid.count_breakable());
        }
    }

    #[test]
    fn classic_keeps_the_ball_clear_of_everything(seed: u64, speed in any_speed()) {
        let mut rng = Rng::new(seed);
        let mut court = classic(seed);
        let fresh = court.does(Action::Fire).clone();
        for _ in 0..1500 {
            harass(&mut court, &mut rng);
            court.tick(DT * speed, &mut Vec::new());
            check_clear(&court)?;
            check_sloped(&court)?;
            if court.is_over() {
                court = fresh.clone();
            }
        }
    }

    #[test]
    fn a_corner_turns_the_ball_at_any_speed(speed in any_speed(), corner in 0..4_u8, angle in 0.05..1.52_f32, miss in -5.9..5.9_f32) {
        let mut court = arcade(&["", "", "", "", "", "", "", "", "......E"]);
        let x = f32::from(corner % 2);
        let y = f32::from(corner / 2);
        let slope = Vec2::from_angle(angle);
        let heading = vec2(slope.x * (1.0 - 2.0 * x), slope.y * (1.0 - 2.0 * y));
        let target = court.grid.area(cell(6, 8)).at(x, y) + heading.perpendicular() * miss;
        court.throw(target - heading * 30.0, heading);
        let mut events = Vec::new();
        while events.is_empty() {
            court.tick(DT * speed, &mut events);
            check_clear(&court)?;
        }
        prop_assert!(matches!(events[0], Event::Withstood { .. }), "{events:?}");
    }

    #[test]
    fn one_row_of_steel_stops_any_ball(speed in any_speed(), angle in 0.3..2.84_f32, x in 50.0..590.0_f32) {
        let mut court = arcade(&["", "", "", "", "", "EEEEEEEEEEEEEE"]);
        court.given(Bonus::Floor).throw(vec2(x, 300.0), -Vec2::from_angle(angle));
        for _ in 0..200 {
            court.tick(DT * speed, &mut Vec::new());
            prop_assert!(court.ball().position.y >= 146.0 - TOLERANCE);
        }
    }

    #[test]
    fn a_ball_that_the_bat_pins_to_a_wall_falls_out(speed in any_speed(), x in 10.0..200.0_f32, y in 580.0..589.0_f32, is_left: bool) {
        let mut court = classic(1);
        let mirrored = |x: f32| if is_left { x } else { 600.0 - x };
        court.does(Action::Move(300)).run(1);
        court.throw(vec2(mirrored(x), y), vec2(3.0, 2.0)).does(Action::Move(mirrored(0.0) as i16));
        for _ in 0..100 {
            if !court.is_over() {
                court.tick(DT * speed, &mut Vec::new());
                check_clear(&court)?;
            }
        }
        prop_assert_eq!(court.phase, Phase::Lost);
    }

    #[test]
    fn a_flat_upright_or_caged_ball_is_back_in_play_soon(seed: u64, speed in 0.5..100_f32, stall in 0..3_usize) {
        let mut court = arcade(&["", "", "....EEEE", "....E..E", "....E..E", "....EEEE"]);
        let (from, heading) = [(vec2(300.0, 300.0), Vec2::X), (vec2(260.0, 40.0), Vec2::Y), (vec2(280.0, 100.0), vec2(2.0, 1.0))][stall];
        court.rng = Rng::new(seed);
        court.throw(from, heading);
        let first = court.ball().heading;
        let mut events = Vec::new();
        let mut ticks = 0;
        let mut turned_at = None;
        while !events.iter().any(|event| matches!(event, Event::Batted(_) | Event::BallLost(_) | Event::Recalled(_))) {
            events.clear();
            court.tick(DT * speed, &mut events);
            ticks += 1;
            turned_at = turned_at.or((court.ball().heading.y.abs() != first.y.abs()).then_some(ticks));
            prop_assert!(ticks <= 2 * TICKS_BEFORE_RECALL);
        }
        // The nudge comes with the first bounce after five seconds.
        prop_assert!(turned_at.is_some_and(|tick| (TICKS_BEFORE_NUDGE..2 * TICKS_BEFORE_NUDGE).contains(&tick)), "{turned_at:?}");
        if stall == 2 {
            prop_assert_eq!((ticks, court.lives, court.has_ball_to_launch()), (TICKS_BEFORE_RECALL, 5, true));
        }
    }
}
