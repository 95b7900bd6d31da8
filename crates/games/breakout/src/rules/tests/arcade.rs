use super::*;
use crate::rules::damage::{BLAST_DELAY_TICKS, HEALING_TICKS};

const SECOND: u32 = TICKS_PER_SECOND;

#[test]
fn each_brick_takes_its_hits() {
    for (symbol, expected) in
        [("d", 1), ("K", 1), ("a", 1), ("b", 2), ("c", 3), ("v", 4), ("x", 1), ("y", 2), ("z", 3)]
    {
        let mut court = arcade(&[symbol]);
        let hits = (1..9).find(|_| !court.strike(0).is_empty() && court.brick(0).is_none());
        assert_eq!(hits, Some(expected), "{symbol}");
    }
    let mut court = arcade(&["v"]);
    court.strike(0);
    assert_eq!(court.brick(0), Brick::from_symbol('c'));
}

#[test]
fn only_energy_breaks_walls_and_nothing_breaks_steel() {
    for (symbol, yields) in [("#", true), ("@", true), ("E", false)] {
        let mut court = arcade(&[symbol]);
        court.given(Bonus::Explosive).strike(0);
        assert!(court.brick(0).is_some());
        court.given(Bonus::Energy).strike(0);
        assert_eq!(
            (court.brick(0).is_none(), court.ball().heading == -Vec2::Y),
            (yields, yields),
            "{symbol}"
        );
    }
}

#[test]
fn bumpers_and_wild_balls_bounce_at_random() {
    for (symbol, bonus, is_random) in
        [("@", Bonus::Life, true), ("E", Bonus::Chaos, true), ("E", Bonus::Life, false)]
    {
        let mut court = arcade(&[symbol]);
        court.given(bonus);
        let [first, second] = [(); 2].map(|()| (court.strike(0), court.ball().heading).1);
        assert_eq!(first != second, is_random);
        assert!(first.y > 0.0 && second.y > 0.0);
    }
}

#[test]
fn a_healing_brick_gains_a_step_every_four_seconds_up_to_three() {
    let mut court = arcade(&["x"]);
    assert_eq!(HEALING_TICKS, 4 * SECOND);
    for (ticks, symbol) in [(HEALING_TICKS - 1, 'x'), (1, 'y'), (HEALING_TICKS, 'z'), (HEALING_TICKS, 'z')] {
        court.run(ticks);
        assert_eq!(court.brick(0), Brick::from_symbol(symbol));
    }
}

#[test]
fn blasts_chain_through_neighbours_and_spare_walls() {
    let mut court = arcade(&["c#c*cd", "cc*..."]);
    court.strike(cell(2, 1));
    court.rest().run(3 * BLAST_DELAY_TICKS);
    let left: Vec<_> = court.grid.bricks().map(|brick| brick.0).collect();
    assert_eq!(left, [cell(0, 0), cell(1, 0), cell(5, 0), cell(13, 0), cell(0, 1)]);

    let mut court = arcade(&["cccc", ".c"]);
    court.given(Bonus::Explosive).strike(cell(1, 1));
    court.rest().run(BLAST_DELAY_TICKS);
    assert_eq!(court.bricks_left, 2);
}

#[test]
fn a_seed_grows_around_itself_but_not_on_the_ball_and_a_waiting_bonus_falls_later() {
    let mut court = arcade(&["", "..E", "..!"]);
    court.grid.cells[cell(3, 3)].bonus = Some(Bonus::Life);
    court.strike(cell(2, 2));
    let grown: Vec<_> =
        court.grid.bricks().filter(|brick| matches!(brick.1, Brick::Grown(_))).map(|brick| brick.0).collect();
    assert_eq!(grown, [cell(1, 1), cell(3, 1), cell(1, 2), cell(3, 2), cell(1, 3), cell(3, 3)]);
    assert!(court.falling().is_empty());
    court.strike(cell(3, 3));
    assert_eq!(court.falling()[0].bonus, Bonus::Life);
}

#[test]
fn bonuses_last_as_long_as_the_rules_say() {
    for (symbols, seconds) in [("f", 1), ("pm", 5), ("*Wcw", 10), ("gs~><d}{", 20)] {
        for bonus in symbols.chars().filter_map(Bonus::from_symbol) {
            let mut court = arcade(&[]);
            court.given(bonus).run(seconds * SECOND - 1);
            assert!(court.effects.has(bonus), "{bonus:?}");
            court.run(1);
            assert!(!court.effects.has(bonus), "{bonus:?}");
        }
    }
}

#[test]
fn a_bonus_counts_only_if_the_bat_catches_it() {
    for (symbol, points) in "012345".chars().zip([200, 500, 1_000, 2_000, 5_000, 10_000]) {
        let mut court = arcade(&[]);
        let bonus = Bonus::from_symbol(symbol).unwrap();
        court.drop_all([court.bat.x, 80.0].map(|x| FallingBonus::new(bonus, vec2(x, 400.0))));
        court.run(2 * SECOND);
        assert_eq!((court.score, court.falling().len()), (points, 0));
    }
}

#[test]
fn the_bat_grows_shrinks_freezes_sticks_and_vanishes() {
    let mut court = arcade(&[]);
    assert_eq!(
        [Bonus::Longer, Bonus::Shorter, Bonus::Shorter].map(|bonus| court.given(bonus).bat.width),
        [96.0, 80.0, 64.0]
    );
    court.given(Bonus::Frozen).does(Action::Move(200)).run(SECOND);
    assert_eq!(court.bat.x, 320.0);
    court.run(1);
    assert_eq!(court.bat.x, 200.0);

    let above = vec2(210.0, 430.0);
    court.given(Bonus::Sticky).throw(above, Vec2::Y).run(SECOND);
    court.does(Action::Move(300)).run(1);
    assert_eq!((court.ball().motion, court.ball().position.x), (Motion::OnBat(10.0), 310.0));
    court.given(Bonus::Reset).does(Action::Move(200));
    assert_eq!(
        (court.ball().motion, court.bat.width, court.effects.running().count()),
        (Motion::Flying, 64.0, 0)
    );

    court.given(Bonus::Ghost).run(SECOND);
    assert!(
        court
            .throw(above, Vec2::Y)
            .does(Action::Move(201))
            .run(8)
            .iter()
            .any(|event| matches!(event, Event::Batted(_)))
    );
    court.run(GHOST_TICKS);
    assert!(court.throw(above, Vec2::Y).run(SECOND).contains(&Event::LifeLost));
}

#[test]
fn the_gun_hits_bricks_and_a_gold_rush_pays_for_them() {
    let mut court = arcade(&["......b"]);
    court.does(Action::Move(300)).given(Bonus::Gun).given(Bonus::GoldRush).given(Bonus::Floor).run(1);
    for _ in 0..2 {
        court.does(Action::Fire).does(Action::Fire).rest();
        assert_eq!(court.bullets.count::<Bullet>(), 1);
        court.run(SECOND);
    }
    assert_eq!((court.brick(6), court.falling()[0].bonus), (None, Bonus::Points1000));
}

#[test]
fn four_in_ten_weak_hits_fail() {
    let failed = (0..1000).filter(|seed| {
        let mut court = Court { rng: Rng::new(*seed), ..arcade(&["d"]) };
        court.given(Bonus::Weak).strike(0);
        court.brick(0).is_some()
    });
    assert!((360..440).contains(&failed.count()));
}

#[test]
fn the_ball_speeds_up_and_the_bat_aims_it() {
    let mut court = arcade(&[]);
    let first = court.ball_speed();
    let headings = [-35.0, -10.0, 10.0, 35.0].map(|offset| {
        court.throw(vec2(320.0 + offset, 430.0), Vec2::Y).run(10);
        court.ball().heading.x
    });
    assert!(headings.is_sorted() && headings[0] < -0.8 && headings[3] > 0.8, "{headings:?}");
    let usual = court.ball_speed();
    assert!(
        usual > first
            && court.given(Bonus::Fast).ball_speed() > usual
            && court.given(Bonus::Slow).ball_speed() < first
    );
}

#[test]
fn a_life_goes_with_the_last_ball_unless_there_is_a_floor() {
    let mut court = arcade(&[]);
    let gap = vec2(80.0, 440.0);
    court.given(Bonus::Floor).throw(gap, Vec2::Y).run(30);
    assert!(court.ball().heading.y < 0.0);
    court.given(Bonus::Reset).throw(gap, Vec2::Y).given(Bonus::ExtraBall).given(Bonus::Life).run(30);
    assert_eq!((court.lives, court.balls.count::<Ball>()), (6, 1));
    for lives in (0..6).rev() {
        court.throw(gap, Vec2::Y).run(30);
        assert_eq!((court.lives, court.is_over()), (lives, lives == 0));
    }
}

#[test]
fn the_joker_more_time_and_the_surprise() {
    let mut court = arcade(&[]);
    court.drop_all(
        [Bonus::Points500, Bonus::Shorter, Bonus::Floor].map(|bonus| FallingBonus::new(bonus, Vec2::ZERO)),
    );
    court.given(Bonus::Joker).given(Bonus::MoreTime);
    assert_eq!((court.score, court.bat.width, court.falling().len()), (1_000, 80.0, 0));
    assert_eq!((court.effects.ticks_left(Bonus::Floor), court.effects.running().count()), (27 * SECOND, 1));

    let mut events = Vec::new();
    for _ in 0..400 {
        court.collect(Bonus::Random, Vec2::ZERO, &mut events);
    }
    let came = |bonus| events.contains(&Event::Collected { bonus, at: Vec2::ZERO });
    assert!(Bonus::ALL.into_iter().all(|bonus| came(bonus) == (bonus != Bonus::Random)));
}

#[test]
fn bonuses_caught_together_act_oldest_first_even_after_another_has_left() {
    let mut court = arcade(&[]);
    let above_bat = vec2(court.bat.x, 420.0);
    court.drop_all([
        FallingBonus::new(Bonus::Life, vec2(80.0, 495.0)),
        FallingBonus::new(Bonus::Fast, above_bat),
        FallingBonus::new(Bonus::Slow, above_bat),
    ]);
    court.run(SECOND);
    assert!(court.effects.running().eq([Bonus::Slow]));
}

#[test]
fn each_magnet_attracts_its_own_kind() {
    for (magnet, expected) in [(Bonus::GoodMagnet, [true, false]), (Bonus::BadMagnet, [false, true])] {
        let mut court = arcade(&[]);
        court.drop_all([Bonus::Life, Bonus::Fast].map(|bonus| FallingBonus::new(bonus, vec2(80.0, 40.0))));
        court.given(magnet).run(10);
        assert_eq!([0, 1].map(|index| court.falling()[index].position.x > 80.0), expected);
    }
}

#[test]
fn levels_with_nothing_to_break_count_as_cleared() {
    let mut court = campaign([level(&["E#@"]), level(&[])], Difficulty::Easy);
    assert_eq!(court.run(10 * SECOND), [Event::Cleared(0), Event::Began(1), Event::Cleared(1)]);
    assert_eq!((court.is_won(), court.score), (true, 0));
}

#[test]
fn a_level_can_be_skipped_once_most_is_gone_or_nothing_gives() {
    let mut court = campaign([level(&["dddd"]), level(&["dE", "EE"])], Difficulty::Medium);
    for cell in 0..3 {
        assert_eq!(court.act(Seat(0), &Action::Skip, &mut Vec::new()), Err(Refusal::CannotSkip));
        court.strike(cell);
    }
    assert_eq!(court.does(Action::Skip).level_index, 1);
    for _ in 0..60 {
        assert!(!court.can_skip());
        court.throw(vec2(300.0, 100.0), Vec2::Y).run(SECOND);
    }
    assert!(court.does(Action::Skip).is_won());
}

#[test]
fn harder_means_fewer_lives_a_narrower_bat_and_a_faster_ball() {
    let courts = Difficulty::ALL.map(|difficulty| campaign([level(&["d"])], difficulty));
    assert!(courts.is_sorted_by(|a, b| a.lives > b.lives
        && a.bat.width > b.bat.width
        && a.ball_speed() < b.ball_speed()));
}
