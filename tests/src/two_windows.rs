//! Each game in two windows on one set of files, with kills and a full disk. Craps's chips and Breakout's
//! drafts are checked the same way in their own crates.

use parlor_engine::{App, Key, Rng, STAGE, View};
use parlor_harness::{Harness, Stored, shake_two_windows};

fn shake<V: View>(
    view: impl Fn() -> V,
    play: impl Fn(&mut Harness<App<V>>, &mut Rng),
    check: impl Fn(&Stored<V::Rules>),
) {
    let mut finished = 0;
    let mut takeovers = 0;
    // Any change to a screen changes where the random clicks lead, so go on until enough has happened.
    for seed in 0..12 {
        let stored = shake_two_windows(seed, 250, &view, &play, &check);
        finished += stored.finished.len();
        takeovers += stored.takeovers;
        if seed >= 3 && finished >= 4 && takeovers >= 4 {
            return;
        }
    }
    panic!("only {finished} matches and {takeovers} takeovers");
}

#[test]
fn fireball() {
    shake(
        parlor_fireball::Fireball::default,
        |game, rng| _ = game.right_click(rng.point_in(STAGE)).run(900),
        |_| {},
    );
}

#[test]
fn breakout() {
    // Classic's ball is launched as the bat passes its mark, and then missed.
    let miss = |game: &mut Harness<_>, _: &mut Rng| {
        game.hold(Key::Right);
        for _ in 0..20 {
            // A question is answered in a later step, where the check can see that it was asked.
            if !game.shows("Cancel") {
                game.press(Key::Space).run(2);
            }
        }
        game.release(Key::Right).hold(Key::Left).run(60).release(Key::Left).run(300);
    };
    shake(parlor_breakout::Breakout::default, miss, |_| {});
}

#[test]
fn homeward() {
    let roll = |game: &mut Harness<_>, _: &mut Rng| {
        for _ in 0..12 {
            game.press(Key::Space);
        }
    };
    shake(parlor_homeward::Homeward::default, roll, |_| {});
}

#[test]
fn guanpai_scores_each_deal_once() {
    let json = |stored: &Stored<_>, name: &str| -> serde_json::Value {
        let file = stored.files.contents.get(&format!("guanpai/{name}.jsonl"));
        let line = file.and_then(|file| file.split(|&byte| byte == b'\n').nth(1));
        line.map(|line| serde_json::from_slice(line).unwrap()).unwrap_or_default()
    };
    let points = std::cell::RefCell::new(std::collections::BTreeMap::new());
    shake(
        || parlor_guanpai::CardRoom::default().against(parlor_guanpai::Level::Easy),
        |game, _| {
            for _ in 0..4 {
                game.press(Key::H).press(Key::Enter).run(40).press(Key::P).run(40);
            }
        },
        |stored| {
            let mut points = points.borrow_mut();
            if stored.finished.is_empty() {
                points.clear();
            }
            for record in json(stored, "records")["matches"].as_array().into_iter().flatten() {
                // Other modes are apart from the running score.
                if record["board"] == "bot-easy" {
                    points.insert(record["id"].to_string(), record["score"].as_i64().unwrap().abs());
                }
            }
            let profile = json(stored, "profile");
            let totals = profile["scores"]["easy"].as_array().into_iter().flatten();
            assert_eq!(
                totals.map(|total| total.as_i64().unwrap()).sum::<i64>(),
                points.values().sum::<i64>()
            );
        },
    );
}
