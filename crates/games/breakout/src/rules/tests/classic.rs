use std::collections::BTreeSet;

use super::*;

#[test]
fn the_opening_is_as_the_rules_give_it() {
    let mut steps = BTreeSet::new();
    let mut colours = BTreeSet::new();
    for seed in 0..200 {
        let mut court = classic(seed);
        let areas: Vec<_> = court.grid.bricks().map(|(cell, _)| court.grid.area(cell)).collect();
        assert_eq!(
            (areas.len(), areas[0], areas[59]),
            (60, Rect::new(0.0, 0.0, 100.0, 10.0), Rect::new(500.0, 90.0, 100.0, 10.0))
        );
        colours.extend(court.grid.bricks().map(|(_, brick)| brick.symbol()));
        assert_eq!(court.bat.area(), Rect::new(0.0, 580.0, 100.0, 20.0));
        court.run(100);
        assert_eq!((court.ball().position, court.ball_radius), (vec2(310.0, 310.0), 10.0));
        // 24 ticks are ten times 40 ms.
        court.does(Action::Fire).run(24);
        let step = (court.ball().position - vec2(310.0, 310.0)) / 10.0;
        assert!(step.distance(vec2(step.x.round(), step.y.round())) < 0.001, "{step:?}");
        steps.insert((step.x.round() as i32, step.y.round() as i32));
    }
    assert_eq!(steps, (3..=6).flat_map(|across| (4..=6).map(move |down| (across, down))).collect());
    assert_eq!(colours.len(), 8);
}

#[test]
fn the_bat_stays_in_the_field() {
    let mut court = classic(1);
    court.does(Action::Move(i16::MAX)).run(1);
    assert_eq!(court.bat.area().right(), 600.0);
    court.does(Action::Move(i16::MIN)).run(1);
    assert_eq!(court.bat.area().x, 0.0);
}

#[test]
fn walls_bat_and_bricks_are_mirrors() {
    for (from, toward, after) in [
        (vec2(12.0, 300.0), vec2(-3.0, 4.0), vec2(3.0, 4.0)),
        (vec2(588.0, 300.0), vec2(3.0, -4.0), vec2(-3.0, -4.0)),
        (vec2(80.0, 568.0), vec2(-3.0, 4.0), vec2(-3.0, -4.0)),
        (vec2(111.0, 581.0), vec2(-4.0, 3.0), vec2(4.0, 3.0)),
        (vec2(250.0, 112.0), vec2(3.0, -4.0), vec2(3.0, 4.0)),
    ] {
        let mut court = classic(1);
        court.throw(from, toward).run(3);
        assert_eq!(court.ball().heading, after / 5.0, "from {from:?}");
    }
}

#[test]
fn the_side_of_a_brick_turns_the_ball_sideways() {
    let mut court = classic(1);
    for row in 0..10 {
        court.grid.cells[row * 6].brick = None;
    }
    court.throw(vec2(88.0, 57.0), vec2(4.0, -3.0)).run(2);
    assert_eq!((court.ball().heading, court.stats.bricks), (vec2(-0.8, -0.6), 1));
}

#[test]
fn two_bricks_at_once_turn_the_ball_once() {
    let mut court = classic(1);
    court.throw(vec2(97.0, 114.0), vec2(3.0, -4.0)).run(6);
    assert_eq!((court.ball().heading, court.bricks_left), (vec2(0.6, 0.8), 58));
}

#[test]
fn the_tenth_bat_hit_with_no_brick_nudges_the_angle() {
    let mut court = classic(1);
    court.throw(Vec2::ZERO, Vec2::Y);
    let mut is_mirrored = || {
        court.ball_mut().position = vec2(50.0, 569.0);
        court.ball_mut().heading = vec2(0.6, 0.8);
        court.run(2);
        assert!(court.ball().heading.y < 0.0);
        court.ball().heading == vec2(0.6, -0.8)
    };
    let nudged: Vec<_> = (1..=20).filter(|_| !is_mirrored()).collect();
    assert_eq!(nudged, [10, 20]);
}

#[test]
fn the_bottom_loses_and_the_last_brick_wins() {
    let mut court = classic(1);
    court.throw(vec2(400.0, 580.0), Vec2::Y).run(1);
    assert_eq!(court.phase, Phase::Playing);
    court.run(6);
    assert_eq!(court.phase, Phase::Lost);

    let mut court = classic(1);
    for cell in (0..60).rev() {
        assert!(!court.is_over());
        court.strike(cell);
    }
    assert!(court.is_won());
}
