//! Lessons and their drills.

use super::*;

#[test]
fn the_lessons_tell_what_the_rules_pay_and_leave_the_chips_alone() {
    let mut game = on_desktop("lessons", MemoryFiles::default());
    let mut told = String::new();
    for (index, lesson) in LESSONS.iter().enumerate() {
        choose(&mut game, &format!("lesson-{}", lesson.name));
        take_lesson(&mut game, index, &mut |game| told += &game.text().join(" "));
        game.press(Key::Escape).settle();
    }
    for phrase in [
        "house keeps 1.414% of",
        "You win 70:",
        "You win 19 in all",
        "house edge is 0.000%",
        "You got 11,",
        "Paid in full: 14.",
        "you lose 12,",
        "You win 40:",
        "you win 20. The edge is 1.364%",
        "The edge is 5.556%",
        "2:1 wins 40.",
        "You win 45.",
        "which leaves 27.",
        "20.763%",
    ] {
        assert!(told.contains(phrase), "{phrase}");
    }
    let game = on_desktop("lessons", game.exit());
    assert_eq!(progress(&game).lessons.len(), LESSONS.len());
    let purse = game.game().session().profile.of(Mode::Casino);
    assert_eq!((purse.chips, purse.rolls()), (1000, 0));
}

#[test]
fn a_lesson_takes_only_its_bet_and_stake_and_needs_no_mouse() {
    let mut game = on_desktop("lessons", MemoryFiles::default());
    choose(&mut game, "lesson-pass");
    add(&mut game, Bet::Field, 10).press(Key::R).settle().assert_shows("1/9").assert_shows("500");
    game.press(Key::E)
        .click(tab_and_spot(Bet::Pass, parlor_engine::STAGE)[1])
        .run(20)
        .assert_shows("10 more will do");
    game.press(Key::Escape).settle();
    choose(&mut game, "lesson-pass");
    for _ in 0..12 {
        if game.shows("Your turn") {
            break;
        }
        game.press(Key::Enter).settle();
    }
    add(game.assert_shows("Your turn"), Bet::Field, 10).assert_shows("510");
    add(&mut game, Bet::Pass, 10).assert_shows("500");
}

#[test]
fn every_question_has_one_right_answer_which_the_table_gives() {
    let mut rng = Rng::new(1);
    let mut kinds = [0; 3];
    for lesson in LESSONS {
        for _ in 0..150 {
            let question = Question::random(lesson.drills, &mut rng);
            let Question { bet, point, right, .. } = question;
            // What `stake` wins at a real table, where odds have their flat bet.
            let winnings = |stake: Chips, dice| match table_on(point).resolve(bet, dice) {
                crate::rules::Resolution::Wins(payout) => Some(payout.on(stake)),
                _ => None,
            };
            match question.kind {
                Kind::Outcome { stake, dice } => {
                    kinds[0] += 1;
                    assert_eq!(winnings(stake, dice).is_some(), right == 0, "{question:?}");
                }
                Kind::Winnings { stake, dice, answers, .. } => {
                    kinds[1] += 1;
                    for (index, answer) in answers.into_iter().enumerate() {
                        assert_eq!(winnings(stake, dice) == Some(answer), index == right, "{question:?}");
                    }
                }
                Kind::ProperStake { answers, .. } => {
                    kinds[2] += 1;
                    // A stake is paid in full if 60 of them win 60 times as much.
                    let is_full = |stake| {
                        crate::rules::Dice::all().all(|dice| {
                            winnings(stake, dice).map(|won| won * 60) == winnings(stake * 60, dice)
                        })
                    };
                    for (index, answer) in answers.into_iter().enumerate() {
                        assert_eq!(is_full(answer), index == right, "{question:?}");
                    }
                }
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

#[test]
fn a_drill_earns_stars_and_the_best_are_kept() {
    let mut game = on_desktop("lessons", MemoryFiles::default());
    choose(choose(&mut game, "lesson-pass"), "drill");
    let mut best = 0;
    for knows_the_rules in [true, false] {
        let mut right: u8 = 0;
        for _ in 0..6 {
            let text = game.text().join(" ");
            let number =
                |after: &str| -> Option<u8> { text.split_once(after)?.1.split('.').next()?.parse().ok() };
            let label = match (number("The point is "), number("dice show ").unwrap()) {
                _ if !knows_the_rules => "It is a tie",
                (None, 7 | 11) => "It wins",
                (None, 2 | 3 | 12) | (Some(_), 7) => "It loses",
                (Some(point), total) if point == total => "It wins",
                _ => "No decision yet",
            };
            right += u8::from(game.click_on(label).settle().shows("Right!"));
            choose(&mut game, "lesson-go-on");
        }
        assert_eq!(right, if knows_the_rules { 6 } else { 0 });
        best = right.saturating_sub(3).max(best);
        assert_eq!(progress(game.assert_shows(&format!("{right} of 6 right"))).lessons["pass"], best);
        choose(&mut game, "drill-again");
    }
}
