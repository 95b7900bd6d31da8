//! Where revision 2 follows LBreakout, and revision 1 did not.

use super::*;
use crate::rules::ball::TICKS_BEFORE_RECALL;
use crate::rules::damage::BLAST_DELAY_TICKS;

const SECOND: u32 = TICKS_PER_SECOND;

/// What comes of `play` under revisions 1 and 2.
fn under_each<T>(rows: &[&str], play: impl Fn(&mut Court) -> T) -> [T; 2] {
    [1, 2].map(|revision| play(&mut Court { revision, ..arcade(rows) }))
}

#[test]
fn each_freeze_sets_one_second() {
    let ticks_left = under_each(&[], |court| {
        court.given(Bonus::Frozen).run(SECOND / 2);
        court.given(Bonus::Frozen).given(Bonus::Frozen).effects.ticks_left(Bonus::Frozen)
    });
    assert_eq!(ticks_left, [5 * SECOND / 2, SECOND]);
}

#[test]
fn energy_explosive_and_weak_balls_end_each_other_and_extend_themselves() {
    let kinds = [Bonus::Energy, Bonus::Explosive, Bonus::Weak];
    for last in kinds {
        for first in kinds {
            let [old, new] = under_each(&[], |court| court.given(first).given(last).effects);
            assert!(old.has(first) && old.has(last));
            assert!(new.running().eq([last]), "{first:?}, then {last:?}");
            assert_eq!(new.ticks_left(last), old.ticks_left(last));
        }
    }
}

#[test]
fn an_explosive_ball_blows_up_a_seed_and_nothing_grows() {
    let after = under_each(&["", "..c", "..!"], |court| {
        court.given(Bonus::Explosive).strike(cell(2, 2));
        court.rest().run(BLAST_DELAY_TICKS);
        (court.brick(cell(2, 1)), court.bricks_left)
    });
    // One brick in the corner keeps the level going.
    assert_eq!(after, [(None, 7), (None, 1)]);
}

#[test]
fn a_seed_that_a_blast_reaches_still_grows() {
    let has_grown = under_each(&["", "..!", "..d"], |court| {
        court.given(Bonus::Explosive).strike(cell(2, 2));
        court.rest().run(BLAST_DELAY_TICKS);
        matches!(court.brick(cell(2, 0)), Some(Brick::Grown(_)))
    });
    assert_eq!(has_grown, [true, true]);
}

#[test]
fn a_reset_ends_timers_and_leaves_the_bat_its_width() {
    let after = under_each(&[], |court| {
        court.given(Bonus::Longer).given(Bonus::Gun).given(Bonus::Reset);
        let reset = (court.bat.width, court.effects.running().count());
        court.throw(vec2(80.0, 440.0), Vec2::Y).run(30);
        assert_eq!(court.bat.width, 80.0, "a lost life restores it");
        reset
    });
    assert_eq!(after, [(80.0, 0), (96.0, 0)]);
}

#[test]
fn the_joker_removes_surprises_and_resets_and_doubles_more_time() {
    let after = under_each(&[], |court| {
        let gambles = [Bonus::Random, Bonus::Reset, Bonus::MoreTime];
        court.drop_all(gambles.map(|bonus| FallingBonus::new(bonus, Vec2::ZERO)));
        court.given(Bonus::Floor).given(Bonus::Joker);
        (court.falling().len(), court.effects.ticks_left(Bonus::Floor) / SECOND, court.stats.bonuses)
    });
    assert_eq!(after, [(3, 10, 2), (0, 24, 4)]);
}

#[test]
fn any_damage_keeps_a_ball_from_being_recalled() {
    for (brick, expected) in
        [("d", [false, false]), ("c", [true, false]), ("v", [true, false]), ("#", [true, true])]
    {
        let is_recalled = under_each(&[brick], |court| {
            court.throw(court.grid.area(0).at(0.5, 1.0) + Vec2::Y * (court.ball_radius + 1.0), -Vec2::Y);
            court.ball_mut().idle_ticks = TICKS_BEFORE_RECALL - 3;
            court.run(5).iter().any(|event| matches!(event, Event::Recalled(_)))
        });
        assert_eq!(is_recalled, expected, "{brick}");
    }
}
