//! `judge`, `solve` and `duel`, through the real binary.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_guanpai")).args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

fn answer(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat())).unwrap()
}

#[test]
fn judge_names_the_kind_and_compares() {
    assert_eq!(printed(&["judge", "5566", "--on", "3344", "--json"]), r#"{"kind":"pair-run","beats":true}"#);
    assert_eq!(answer(&["judge", "a k 10 q J"]), json!({ "kind": "straight", "beats": null }));
    assert_eq!(answer(&["judge", "2222", "--on", "rb"]), json!({ "kind": "bomb", "beats": false }));
    assert_eq!(printed(&["judge", "R", "--on", "B"]), "single, beats B");
}

#[test]
fn cards_are_read_as_people_type_them() {
    for (kind, hands) in [
        (
            "straight",
            &[
                "3,4,5,6,7",
                "3-4-5-6-7",
                "3、4、5、6、7",
                "３４５６７",
                "[10♠, J♥, q♣, K♦\u{fe0f}, Ａ♠]",
                "h8 s9 d10 cj hq",
            ][..],
        ),
        ("pair", &["♠3 ♥3", "3S 3H", "3s3h", "黑桃3红桃3", "１０，１０"]),
        ("rocket", &["小王大王", "王炸", "b, r"]),
    ] {
        for hand in hands {
            assert_eq!(printed(&["judge", hand]), kind, "{hand}");
        }
    }
}

#[test]
fn an_illegal_play_is_an_answer_and_no_error() {
    let illegal = json!({ "kind": null, "beats": false });
    for cards in ["", "3456", "44455", "A2345"] {
        assert_eq!(answer(&["judge", cards, "--on", "3"]), illegal);
        assert_eq!(answer(&["judge", cards]), illegal);
    }
    assert_eq!(answer(&["judge", "AA22", "--runs-to-ace"]), illegal);
}

#[test]
fn solve_gives_the_result_and_a_winning_move() {
    assert_eq!(printed(&["solve", "K4343", "55A", "--json"]), r#"{"result":"win","move":"3344"}"#);
    assert_eq!(answer(&["solve", "5K2", "992"]), json!({ "result": "loss", "move": null }));
    assert_eq!(answer(&["solve", "2", "345", "--on", "R"])["move"], "pass");
    assert_eq!(printed(&["solve", "AA22", "3333", "--runs-to-ace", "--time-limit", "1e30"]), "loss");
}

#[test]
fn solve_says_unknown_when_time_runs_out() {
    let deal = ["solve", "334455566688899TJJJQQKAA22B", "3344567777899TTTJQQKKKAA22R", "--time-limit", "0"];
    assert_eq!(answer(&deal), json!({ "result": "unknown", "move": null }));
}

#[test]
fn duel_plays_both_seats_and_repeats_from_its_seed() {
    let duel = |seed| answer(&["duel", "random", "random", "--deals", "50", "--seed", seed]);
    assert_eq!(duel("1"), json!({ "games": 100, "wins": [50, 50] }), "a bot ties with itself");
    let duel = |seed| answer(&["duel", "easy", "normal", "--deals", "50", "--seed", seed]);
    assert_eq!(duel("1"), duel("1"));
    assert_ne!(duel("1"), duel("2"));
    assert!(duel("1")["wins"][0].as_u64() < duel("1")["wins"][1].as_u64());
}

#[test]
fn bad_arguments_are_explained() {
    for (arguments, cause) in [
        (&["judge", "33333"][..], "only 4 of rank 3"),
        (&["judge", "RR"], "only 1 of rank R"),
        (&["judge", "3X"], "'X' is not a rank"),
        (&["solve", "RJ 4", "2"], "write R or 大王 for the big joker and B or 小王"),
        (&["judge", "3王"], "write R or 大王"),
        (&["judge", "3-7"], "could mean a range"),
        (&["judge", "3S ♠3"], "only one 3S"),
        (&["judge", "3 ♠"], "beside its rank"),
        (&["judge", "3", "--on", "34"], "not a legal play"),
        (&["solve", "333", "33"], "only 4 of rank 3"),
        (&["solve", "", "3"], "at least one card"),
        (&["solve", "3", "4", "--time-limit", "NaN"], "number of seconds"),
        (&["duel", "easy", "wizard"], "random, easy, normal and master"),
    ] {
        let output = run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments:?}");
        assert!(message.contains(cause), "{arguments:?}: {message}");
    }
}
