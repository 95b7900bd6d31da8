//! The `craps` binary, run as a person runs it.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Gives the exit status, standard output and standard error.
fn craps(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_craps"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(arguments: &str) -> Value {
    let (status, output, errors) = craps(tempfile::tempdir().unwrap().path(), arguments);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn settle_prints_the_racks_or_the_faulty_line() {
    let folder = tempfile::tempdir().unwrap();
    let settle = |script: &str, arguments| {
        std::fs::write(folder.path().join("turn.txt"), script).unwrap();
        craps(folder.path(), arguments)
    };
    let script = "bankroll 1000      # first line\nbet pass 10\nroll 2 4\nbet odds pass 50\nroll 3 3\n";
    assert_eq!(
        settle(script, "settle turn.txt --json"),
        (0, "{\"rack\":[990,1070]}\n".into(), String::new())
    );
    assert!(settle(script, "settle turn.txt").1.contains("pass wins 10, odds pass wins 60"));
    let (status, output, errors) = settle(&script.replace("50", "51"), "settle turn.txt --json");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(errors.contains("turn.txt: line 4: odds pass is refused") && errors.contains("50"), "{errors}");
}

#[test]
fn odds_lists_every_bet_with_its_fraction() {
    let listed = json("odds --json");
    let edge = |name: &str| {
        listed["bets"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["bet"] == name)
            .map(|row| row["edge"].clone())
    };
    assert_eq!(edge("classic").unwrap(), "35/1296");
    assert_eq!(edge("pass").unwrap(), "7/495");
    assert_eq!(listed, json("--lang zh --json odds"));
}

#[test]
fn odds_and_simulate_take_house_rules() {
    let percent = |row: &Value| format!("{} {:.3}", row["bet"], row["edge_percent"].as_f64().unwrap());
    assert_eq!(percent(&json("odds --house odds=10 --json")["with_full_odds"][0]), r#""pass" 0.184"#);
    assert_eq!(percent(&json("odds --house crapless=true --json")["bets"][1]), r#""pass" 5.382"#);
    let wagered =
        |more| json(&format!("simulate --strategy pass-odds --rolls 999 {more}--json"))["wagered"].as_u64();
    assert!(wagered("--house odds=10 ") > wagered(""));
    for (arguments, cause) in [
        ("odds --house odds=many", "3-4-5"),
        ("simulate --strategy dont-pass --house crapless=true", "no place for"),
    ] {
        let (status, _, errors) = craps(tempfile::tempdir().unwrap().path(), arguments);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn settle_lets_a_strategy_bet() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("dice.txt"), "bankroll 100\nroll 3 3\nroll 3 3\n").unwrap();
    assert_eq!(
        craps(folder.path(), "settle dice.txt --strategy pass-odds --json").1,
        "{\"rack\":[90,170]}\n"
    );
}

#[test]
fn odds_names_the_stake_that_each_edge_is_for() {
    let place_six = |arguments| {
        let listed = json(arguments);
        let row = listed["bets"].as_array().unwrap().iter().find(|row| row["bet"] == "place 6").unwrap();
        format!("{} {} {}", row["stake"], row["edge"], row["pays_in_full"])
    };
    assert_eq!(place_six("odds --json"), r#"6 "1/66" 6"#);
    assert_eq!(place_six("odds --stake 10 --json"), r#"10 "1/22" 12"#);
}

#[test]
fn a_long_run_depends_on_its_seed_alone() {
    let run = |seed| json(&format!("simulate --strategy pass --rolls 20000 --seed {seed} --json"));
    let first = run(1);
    assert_eq!(first["rolls"], 20_000);
    let [net, wagered, edge] = ["net", "wagered", "edge"].map(|key| first[key].as_f64().unwrap());
    assert_eq!(edge, -net / wagered);
    assert_eq!(first, run(1));
    assert_ne!(first["net"], run(2)["net"]);
}

#[test]
fn visits_come_out_the_same_on_any_number_of_threads() {
    let run = |threads| {
        json(&format!("simulate --strategy martingale --visits 4001 --rolls 60 --threads {threads} --json"))
    };
    let alone = run(1);
    assert_eq!(alone, run(2));
    assert_eq!(alone, run(7));
    let [low, value, high] = ["low", "value", "high"].map(|key| alone["risk_of_ruin"][key].as_f64().unwrap());
    assert!(0.0 < low && low < value && value < high);
    assert_eq!(alone["percentiles"].as_array().unwrap().len(), 7);
}

#[test]
fn a_strategy_file_is_played_and_charted() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.toml"), "name = 'Mine'\n[[bets]]\nbet = 'field'\nstake = 5\n")
        .unwrap();
    let (status, output, _) =
        craps(folder.path(), "simulate --strategy mine.toml --bankroll 50 --visits 200 --chart out.png");
    assert!(status == 0 && output.starts_with("Mine") && output.contains("risk of ruin"), "{output}");
    parlor_engine::Image::from_png(&std::fs::read(folder.path().join("out.png")).unwrap()).unwrap();
}

#[test]
fn a_chart_is_checked_before_the_run_and_spares_the_strategy() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.toml"), "[[bets]]\nbet = 'field'\nstake = 5\n").unwrap();
    for (chart, message) in
        [("./mine.toml", "would overwrite the input"), ("no/folder.png", "cannot write it")]
    {
        let (_, output, errors) =
            craps(folder.path(), &format!("simulate --strategy mine.toml --chart {chart}"));
        assert!(output.is_empty() && errors.contains(message), "{chart}: {output}, {errors}");
    }
}

#[test]
fn mistakes_get_a_message_and_a_status() {
    for (arguments, status, message) in [
        ("simulate --strategy lucky", 2, "three-point-molly"),
        ("simulate --strategy gone.toml", 1, "gone.toml"),
        ("simulate --strategy pass --rolls 0", 2, "--rolls"),
        ("simulate --strategy pass --bankroll 9", 2, "costs 10 chips"),
        ("simulate --strategy pass --rolls 5 --chart no/such/folder.png", 1, "folder.png"),
        ("odds --stake 0", 2, "--stake"),
        ("settle gone.txt", 1, "gone.txt"),
        ("--mode roulette --headless --autoplay", 2, "classic, casino"),
    ] {
        let (found, _, errors) = craps(tempfile::tempdir().unwrap().path(), arguments);
        assert!(found == status && errors.contains(message), "{arguments}: {found}, {errors}");
    }
}

#[test]
fn a_bots_match_is_recorded_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    for mode in ["classic", "casino"] {
        let report =
            |arguments: &str| serde_json::from_str::<Value>(&craps(folder.path(), arguments).1).unwrap();
        let played =
            report(&format!("--mode {mode} --seed 9 --autoplay --headless --json --record match.log"));
        assert_eq!(played["finished"], true);
        assert_eq!(played["state_hash"], report("--replay match.log --headless --json")["state_hash"]);
    }
}

#[test]
fn a_flag_of_the_game_is_refused_before_a_command() {
    let output = Command::new(env!("CARGO_BIN_EXE_craps"))
        .args(["--seed", "3", "simulate", "--strategy=pass"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("'--seed <N>' cannot stand before 'simulate': put it after")
    );
}
