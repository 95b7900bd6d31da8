//! What online play stored and said in each release, under `stored/server` and `stored/online`.

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use parlor_breakout::Contest;
use parlor_engine::{Match, MemoryFiles};
use parlor_fireball::{Arena, Fireball, Tuning};
use parlor_guanpai::{CardRoom, GuanPai};
use parlor_harness::Harness;
use parlor_homeward::Walk;
use parlor_host::{Config, Host, Server};
use parlor_net::protocol::{Hello, ToClient, ToServer};
use parlor_net::{Client, EndingCause, Kind, Live, Name, Network, Online, RealTime, Reason, Socket, Table};
use parlor_online::{Desktop, OnlineView};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

const GUAN_PAI: &str = include_str!("../stored/online/guanpai.transcript");
const FIREBALL: &str = include_str!("../stored/online/fireball.transcript");
const BREAKOUT: &str = include_str!("../stored/online/breakout.transcript");
const HOMEWARD: &str = include_str!("../stored/online/homeward.transcript");

/// Opening a database or a seat writes beside it, so the tests work on a copy.
fn copy_of(folder: &str) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            match (entry.path(), to.join(entry.file_name())) {
                (from, to) if from.is_dir() => copy(&from, &to),
                (from, to) => _ = fs::copy(from, to).unwrap(),
            }
        }
    }
    let copied = tempfile::tempdir().unwrap();
    copy(Path::new(folder), copied.path());
    copied
}

fn serve(data_dir: &Path) -> Server {
    let mut config = Config::default();
    config.listen.set_port(0);
    config.data_dir = Some(data_dir.to_owned());
    Host::new(config).game::<GuanPai>().start().unwrap()
}

#[track_caller]
fn wait_for_table(client: &mut Client<GuanPai>, is_wanted: impl Fn(&Table<GuanPai>) -> bool) -> Value {
    for _ in 0..6000 {
        while client.poll().is_some() {}
        if let Some(table) = client.table().filter(|table| is_wanted(table)) {
            return json!(table);
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("waited in vain: {client:?}");
}

/// Takes a stored seat back, at the port that its server has now.
fn resume(desktop: &mut Desktop, server: &Server) -> Client<GuanPai> {
    let mut ticket = desktop.ticket().expect("a ticket");
    ticket.server = server.local_url();
    Client::resume(desktop.transport(), ticket)
}

#[test]
fn stored_tickets_lead_back_to_a_stored_match_and_a_stored_wait() {
    let database = copy_of("stored/server");
    let data = copy_of("stored/online/data");
    let server = serve(database.path());
    let mut desktops = [0; 3].map(|_| Desktop::new::<GuanPai>(Some(data.path().to_owned())));
    assert_eq!(desktops[0].ticket().unwrap().server.to_string(), "ws://127.0.0.1:36165");
    let [mut north, mut south, mut west] = desktops.each_mut().map(|desktop| resume(desktop, &server));

    let table = wait_for_table(&mut south, |_| true);
    let deal = &table["deal"];
    let seen = &deal["seen"];
    assert_eq!(
        json!([table["code"], table["players"][0]["name"], deal["step"]]),
        json!(["XFG7P", "North", 5])
    );
    let played = Vec::from_iter(seen["history"].as_array().unwrap().iter().map(|turn| &turn["cards"]));
    assert_eq!(json!(played), json!([["3S"], ["5S"], ["QD"], ["AS"], ["2C"]]));
    assert_eq!((&seen["counts"], &seen["turn"]), (&json!([24, 25]), &json!(1)));
    south.act(serde_json::from_value(json!("pass")).unwrap());
    wait_for_table(&mut north, |table| table.deal.as_ref().is_some_and(|deal| deal.step == 6));

    let table = wait_for_table(&mut west, |_| true);
    assert_eq!(json!([table["code"], table["setup"]["hidden"], table["deal"]]), json!(["2CBXC", true, null]));
    let mut east =
        Client::<GuanPai>::connect(Box::new(Socket::default()), server.local_url(), Name::tidy("East"));
    east.quick_match(west.table().unwrap().setup);
    assert_eq!(wait_for_table(&mut east, |table| table.deal.is_some())["code"], "2CBXC");
}

#[test]
fn a_hosts_stored_table_keeps_its_result_and_its_score() {
    let data = copy_of("stored/online/hosted");
    let mut desktop = Desktop::new::<GuanPai>(Some(data.path().to_owned()));
    assert!(desktop.ticket_is_hosted() && desktop.take_start().is_some());
    let server = serve(&data.path().join("guanpai/seats/1/host"));
    let mut host = resume(&mut desktop, &server);
    let table = wait_for_table(&mut host, |_| true);
    let guest = &table["players"][1];
    assert_eq!(json!([guest["name"], guest["score"], guest["wants_rematch"]]), json!(["玩家", 11, true]));
    assert!(host.table().unwrap().finished_match().unwrap().is_over());
}

#[test]
fn stored_profiles_fill_the_lobby_and_the_options() {
    let files = || {
        let mut files = MemoryFiles::default();
        for name in ["fireball/profile.jsonl", "guanpai/profile.jsonl"] {
            files.contents.insert(name.to_owned(), fs::read(format!("stored/online/data/{name}")).unwrap());
        }
        files
    };
    let view = Fireball::default().with_network(Desktop::new::<Live<Arena>>(None));
    let mut fireball = Harness::launch(view, files(), |_| {});
    fireball.click_on("Play online").run(20).assert_shows("North").assert_shows("ws://127.0.0.1:17654");
    assert!(fireball.text().contains(&"1".to_owned()), "one round was chosen");

    let view = CardRoom::default().with_network(Desktop::new::<GuanPai>(None));
    let mut guanpai = Harness::launch(view, files(), |_| {});
    guanpai.click_on("Custom game").run(20).assert_shows("Searches for a forced win");
    guanpai
        .click_on("Normal bot")
        .run(5)
        .assert_shows("you 9, Normal bot 0")
        .press(parlor_engine::Key::Escape)
        .run(20);
    guanpai.click_on("Play online").run(20).assert_shows("North").assert_shows("18 cards each");
    guanpai.press(parlor_engine::Key::Escape).run(20).click_on("Classic").run(20).assert_shows("runs to A");
}

#[test]
fn every_value_of_a_stored_tuning_is_read() {
    let file = include_str!("../stored/online/warlock.toml");
    let read = json!(Tuning::from_bytes(file.as_bytes()).unwrap());
    let mut section = String::new();
    let mut count = 0;
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if let Some((key, value)) = line.split_once(" = ") {
            let found = read.pointer(&format!("/{section}/{key}")).and_then(Value::as_f64);
            assert_eq!(found.map(|found| found as f32), Some(value.parse().unwrap()), "{section}: {line}");
            count += 1;
        } else if let Some(name) = line.strip_prefix('[') {
            section = name.trim_end_matches(']').replace('.', "/");
        }
    }
    assert_eq!(count, 83);
}

/// Reads a message, and checks that it is written as it was.
#[track_caller]
fn reread<T: Serialize + DeserializeOwned>(text: &str) -> T {
    let message = serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}: {text}"));
    let as_json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(as_json(&serde_json::to_string(&message).unwrap()), as_json(text));
    message
}

/// Checks every line, and gives what the server said.
fn replies<K: Kind>(transcript: &str) -> Vec<ToClient<K>> {
    let mut replies = Vec::new();
    for (arrow, text) in transcript.lines().map(|line| line.split_once(' ').unwrap()) {
        match arrow {
            "←" => replies.push(reread(text)),
            _ if text.contains(r#""type":"hello""#) => _ = reread::<Hello>(text),
            _ => _ = reread::<ToServer<K>>(text),
        }
    }
    replies
}

#[test]
fn the_transcripts_have_every_message_of_the_first_release() {
    let types = |arrow: &str| {
        let texts = GUAN_PAI.lines().chain(FIREBALL.lines()).filter_map(|line| line.strip_prefix(arrow));
        let types = texts
            .map(|text| serde_json::from_str::<Value>(text).unwrap()["type"].as_str().unwrap().to_owned());
        Vec::from_iter(BTreeSet::from_iter(types)).join(" ")
    };
    assert_eq!(
        types("→"),
        "act create hello input join leave ping quick_match rejoin rematch resync start watch"
    );
    assert_eq!(types("←"), "begin bye closed lobby pong refused seated table ticks welcome");
}

/// Replays each match that ends in a transcript, and counts them.
fn replay_endings<R: Online>(transcript: &str) -> usize {
    let mut endings = 0;
    for reply in replies::<R>(transcript) {
        if let ToClient::Table { table, .. } = reply
            && let Some(deal) = table.deal.as_ref().filter(|deal| deal.ending.is_some())
        {
            let game = table.finished_match().unwrap();
            assert_eq!(json!(game.state().seen_by(table.seat).borrow()), json!(deal.seen));
            endings += 1;
        }
    }
    endings
}

#[test]
fn transcripts_of_turns_are_read_and_written_the_same_and_their_matches_replay() {
    assert_eq!(replay_endings::<GuanPai>(GUAN_PAI), 4);
    assert_eq!(replay_endings::<Walk>(HOMEWARD), 1);
}

/// Follows a match by its ticks, and counts the hashes that held.
fn follow_ticks<R: RealTime>(transcript: &str) -> usize {
    let mut setup = None;
    let mut game = None;
    let mut hashes = 0;
    for reply in replies::<Live<R>>(transcript) {
        match (reply, &mut game) {
            (ToClient::Table { table, .. }, _) => setup = Some(table.setup),
            (ToClient::Begin { seed, .. }, _) => {
                game = Match::<R>::new("online", setup.clone().unwrap(), seed).ok()
            }
            (ToClient::Ticks(ticks), Some(game)) => {
                for (tick, seat, action) in ticks.entries {
                    game.advance([], tick);
                    assert!(game.act(seat, action).is_ok());
                }
                game.advance([], ticks.until);
                assert_eq!(Some(game.state_hash()), ticks.hash);
                hashes += 1;
            }
            _ => {}
        }
    }
    hashes
}

#[test]
fn transcripts_in_real_time_are_read_and_written_the_same_and_their_hashes_hold() {
    assert_eq!(follow_ticks::<Arena>(FIREBALL), 3);
    assert_eq!(follow_ticks::<Contest>(BREAKOUT), 126);
}

#[test]
fn every_reason_and_cause_keeps_its_name() {
    let reasons = "crowded no_such_table seat_gone bad_setup illegal stale out_of_place unsupported version \
        no_such_game malformed too_large too_fast too_slow out_of_step replaced shutting_down";
    for name in reasons.split(' ') {
        reread::<Reason>(&format!("{name:?}"));
    }
    for name in ["played", "left", "dropped", "out_of_time"] {
        reread::<EndingCause>(&format!("{name:?}"));
    }
}
