use parlor_engine::{Rules, Vec2, vec2};

use super::duel::{FATAL_ROW, HURRY_TICKS, WARNING_TICKS};
use super::*;
use crate::levels::{Bonus, Brick, COLUMNS};
use crate::rules::{Ball, Contest, FallingBonus, Motion, Report};

const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

fn team() -> Team {
    Team::new(Pair::default(), Rng::new(1), Contest::REVISION).unwrap()
}

fn duel() -> Duel {
    Duel::new(Pair::default(), Rng::new(1), Contest::REVISION).unwrap()
}

fn run(ticks: u32, mut tick: impl FnMut(&mut Vec<Report>)) -> Vec<Report> {
    let mut reports = Vec::new();
    for _ in 0..ticks {
        tick(&mut reports);
    }
    reports
}

fn play_only(court: &mut Court, seat: Seat, from: Vec2, heading: Vec2) {
    court.balls.destroy_all::<Ball>();
    court.balls.spawn(Ball { seat, ..Ball::new(from, heading, Motion::Flying) });
}

/// Drops a ball that `from` has played on the bat of `to`.
fn drop_on(team: &mut Team, from: Seat, to: Seat) -> Vec<Report> {
    let above = vec2(team.court.bat_of(to).x + 5.0, 440.0);
    play_only(&mut team.court, from, above, Vec2::Y);
    run(3, |reports| team.tick(DT, reports))
}

#[test]
fn each_partner_serves_their_own_ball_and_one_that_is_kept_serves_itself() {
    let mut team = team();
    team.act(Seat(1), &Action::Fire, &mut Vec::new()).unwrap();
    team.act(Seat(0), &Action::Move(100), &mut Vec::new()).unwrap();
    run(10, |reports| team.tick(DT, reports));
    assert_eq!(SEATS.map(|seat| team.court.is_held_by(seat)), [true, false]);
    assert_eq!(SEATS.map(|seat| team.court.bat_of(seat).x), [100.0, 460.0]);
    let reports = run(AUTO_SERVE_TICKS, |reports| team.tick(DT, reports));
    assert!(reports.contains(&Report::Field(0, Event::Launched(vec2(110.0, 444.0)))));
    assert_eq!(team.act(Seat(0), &Action::Skip, &mut Vec::new()), Err(Refusal::CannotSkip));
}

#[test]
fn only_the_partners_ball_is_a_pass_and_six_bring_back_a_second_ball() {
    let mut team = team();
    drop_on(&mut team, Seat(0), Seat(0));
    assert_eq!((team.passes, team.court.bat.returns), ([0, 0], 1));
    for pass in 1..=PASSES_PER_GIFT {
        assert!(drop_on(&mut team, Seat(0), Seat(1)).contains(&Report::Passed(Seat(1))));
        assert_eq!(team.court.balls().count(), if pass == PASSES_PER_GIFT { 2 } else { 1 });
    }
    assert_eq!((team.passes, team.court.score), ([0, 6], 1500));
}

#[test]
fn where_the_bats_overlap_the_ball_goes_to_whoever_is_due() {
    for from in SEATS {
        let mut team = team();
        team.act(Seat(1), &Action::Move(200), &mut Vec::new()).unwrap();
        run(1, |reports| team.tick(DT, reports));
        assert!(drop_on(&mut team, from, from).contains(&Report::Passed(other(from))));
    }
}

#[test]
fn the_last_bricks_of_a_wall_bring_guns() {
    let mut team = team();
    run(1, |reports| team.tick(DT, reports));
    assert!(!team.court.can_shoot(Seat(1)));
    team.court.bricks_left = 8;
    run(1, |reports| team.tick(DT, reports));
    team.act(Seat(0), &Action::Fire, &mut Vec::new()).unwrap();
    assert_eq!(SEATS.map(|seat| team.court.can_shoot(seat)), [false, true], "each reloads for itself");
}

#[test]
fn the_sixth_brick_sends_a_row_after_a_warning() {
    let mut duel = duel();
    let room = duel.sides[1].room();
    let side = &mut duel.sides[0];
    side.charge = BRICKS_PER_ROW - 1;
    side.court.grid.cells[10 * COLUMNS].brick = Some(Brick::Plain(0));
    side.court.bricks_left += 1;
    play_only(&mut side.court, Seat(0), vec2(60.0, 247.0), -Vec2::Y);
    assert!(run(1, |reports| duel.tick(DT, reports)).contains(&Report::SentRow(Seat(0))));
    duel.sides[0].court.serve();
    assert_eq!((duel.sides[1].incoming, duel.sides[1].room()), (1, room));
    assert_eq!(run(WARNING_TICKS, |reports| duel.tick(DT, reports)), [Report::TookRow(Seat(1))]);
    assert_eq!(duel.sides.each_ref().map(Side::room), [room, room - 1]);
}

#[test]
fn a_miss_costs_a_row_of_ones_own_and_a_bad_bonus_befalls_the_rival() {
    let mut duel = duel();
    play_only(&mut duel.sides[1].court, Seat(0), vec2(60.0, 480.0), Vec2::Y);
    for bonus in [Bonus::Shorter, Bonus::Gun] {
        duel.sides[0].court.falling.spawn(FallingBonus::new(bonus, vec2(320.0, 445.0)));
    }
    assert!(run(5, |reports| duel.tick(DT, reports)).contains(&Report::Threw(Seat(0), Bonus::Shorter)));
    assert_eq!(duel.sides.each_ref().map(|side| side.incoming), [0, 1]);
    duel.sides[0].court.falling.spawn(FallingBonus::new(Bonus::Shorter, vec2(320.0, 445.0)));
    run(1, |reports| duel.tick(DT, reports));
    let state = |side: &Side| (side.court.bat.width, side.court.effects.has(Bonus::Gun));
    assert_eq!(duel.sides.each_ref().map(state), [(80.0, true), (64.0, false)]);
}

#[test]
fn no_row_comes_down_on_a_ball() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let [mut side, _] = duel().sides;
        let at = rng.point_in(side.court.field.inset(6.0));
        play_only(&mut side.court, Seat(0), at, Vec2::Y);
        for _ in 0..8 {
            side.take_row(&mut Vec::new());
            let grid = &side.court.grid;
            assert!(grid.bricks().all(|(cell, _)| at.distance(grid.area(cell).clamp(at)) >= 6.0));
        }
    }
}

#[test]
fn a_wall_over_the_line_loses_the_round_and_the_next_starts_level() {
    let mut duel = duel();
    duel.sides[0].court.grid.cells[(FATAL_ROW - 1) * COLUMNS].brick = Some(Brick::Plain(0));
    duel.sides[0].incoming = 3;
    assert_eq!(run(WARNING_TICKS, |reports| duel.tick(DT, reports)).last(), Some(&Report::RoundOver));
    assert_eq!((duel.sides.each_ref().map(|side| side.rounds_won), duel.winner()), ([0, 1], None));
    duel.act(Seat(0), &Action::Fire, &mut Vec::new()).unwrap();
    assert_eq!(duel.round(), 1, "nobody cuts the pause short");
    run(200, |reports| duel.tick(DT, reports));
    let [first, second] = &duel.sides;
    assert!(duel.round() == 2 && first.court.grid.bricks().eq(second.court.grid.bricks()));

    duel.sides[1].court.bricks_left = 0;
    run(1, |reports| duel.tick(DT, reports));
    assert_eq!(duel.winner(), Some(Seat(1)));
}

#[test]
fn two_who_play_alike_draw_and_it_does_not_take_long() {
    let mut duel = duel();
    while !duel.is_over() {
        duel.tick(DT, &mut Vec::new());
        assert!(duel.ticks < 4 * HURRY_TICKS);
    }
    assert_eq!((duel.winner(), duel.round()), (None, 2));
}
