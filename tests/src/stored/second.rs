//! `stored/data-2`: a data folder with version 2 of records, profiles, a save and a board.

use parlor_breakout::{Breakout, Contest};
use parlor_engine::embed::Overview;
use parlor_engine::{Language, MemoryFiles, Request, Texts, View};
use parlor_fireball::Fireball;
use parlor_harness::Harness;
use parlor_homeward::{Board, Homeward};
use parlor_net::Live;
use parlor_online::{Desktop, OnlineView};

use crate::{state_hash, tick};

/// On the day after they were stored.
fn files() -> MemoryFiles {
    let mut files = super::folder("stored/data-2");
    files.time = 1_798_800_000;
    files
}

fn summary<V: View>() -> String {
    Overview::<V>::read(&mut files()).summary(&Texts::new(V::MESSAGES, Language::ENGLISH)).unwrap()
}

#[test]
fn profiles_keep_their_medals_stars_and_names() {
    assert_eq!(summary::<Breakout>(), "1 of 28 levels · 1 gold");
    assert_eq!(summary::<Fireball>(), "0 of 8 rivals beaten");
    let mut homeward = Harness::launch(Homeward::default(), files(), |_| {});
    homeward.click_on("Race").run(30).assert_shows("Grandmother");
}

#[test]
fn records_keep_their_streak() {
    let mut homeward = Harness::launch(Homeward::default(), files(), |_| {});
    homeward.assert_shows("1-day streak").click_on("Records").run(9).assert_shows("1,000");
    assert!(!homeward.requests.iter().any(|request| matches!(request, Request::Warn(_))));
}

#[test]
fn a_save_goes_on_from_its_state() {
    let player = Harness::launch(Fireball::default(), files(), |launch| launch.continues = true);
    assert_eq!((tick(&player), state_hash(&player)), (600, 0x2e1f_4407_aa31_4a2b));
}

#[test]
fn the_lobby_keeps_its_name_and_server() {
    let view = Breakout::default().with_network(Desktop::new::<Live<Contest>>(None));
    let mut breakout = Harness::launch(view, files(), |_| {});
    breakout.click_on("Play online").run(20).assert_shows("Ann").assert_shows("ws://127.0.0.1:17967");
}

#[test]
fn a_board_keeps_its_finish() {
    // From every cell, one face in six leads home.
    let board = Board::parse(&files().contents["homeward/boards/board-patience.toml"]).unwrap();
    assert!((board.analysis().rolls - 6.0).abs() < 1e-9);
}
