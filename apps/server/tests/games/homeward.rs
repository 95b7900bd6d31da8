//! Homeward.

use std::thread;
use std::time::Duration;

use parlor_engine::{App, Key, Language};
use parlor_harness::Harness;
use parlor_homeward::{Board, Homeward};
use parlor_host::Server;
use parlor_net::Invitation;
use parlor_online::OnlineView;

use crate::loopback::{Loopback, online_start, serve};
use crate::{click, launch};

type Game = Harness<App<Homeward>>;

const OWN_BOARD: &[u8] = b"version = 1\nname = 'Garden'\nstart = [0, 0]\npath = 'RRRRRRRR'\nfinish = 'reach'";
const MAX_LOOKS: u32 = 4000;

/// Runs the games, faster than the clock, until `is_done`.
#[track_caller]
fn wait(games: &mut [Game], mut is_done: impl FnMut(&mut [Game]) -> bool) {
    for _ in 0..MAX_LOOKS {
        thread::sleep(Duration::from_millis(8));
        games.iter_mut().for_each(|game| _ = game.run(10));
        if is_done(games) {
            return;
        }
    }
    panic!("still waiting, at {:?}", Vec::from_iter(games.iter_mut().map(Harness::text)));
}

/// Opens a private table, which a friend who has only the shipped boards then joins.
fn host_and_friend(view: Homeward, server: &Server) -> [Game; 2] {
    let start = |name| online_start(server.local_url(), name);
    let mut host =
        [launch(view.with_network(Loopback::default().starting_online(start("North"))), Language::ENGLISH)];
    click(&mut host[0], "lobby-private");
    wait(&mut host, |host| host[0].shows("Copy link"));
    let [mut host] = host;
    click(&mut host, "waiting-copy-link");
    let mut invited = start("South");
    invited.table = Some(host.clipboard.parse::<Invitation>().unwrap().code);
    [
        host,
        launch(
            Homeward::default().with_network(Loopback::default().starting_online(invited)),
            Language::ENGLISH,
        ),
    ]
}

#[test]
fn two_people_and_a_bot_race_on_a_board_of_ones_own() {
    let server = serve(|_| {});
    let mut games =
        host_and_friend(Homeward::with_board(Board::parse(OWN_BOARD).unwrap()).with_racers(3), &server);
    wait(&mut games, |games| games[0].shows("South") && games[1].shows("Home-made board · 3 walkers"));
    click(&mut games[0], "waiting-start");
    wait(&mut games, |games| games.iter_mut().all(|game| game.shows("Bot 3")));
    games[0].assert_shows("You").assert_shows("South");
    games[1].assert_shows("You").assert_shows("North");
    wait(&mut games, |games| {
        let racing = games.iter_mut().filter_map(|game| (!game.shows("Rematch")).then_some(game));
        racing
            .map(|game| _ = game.game().session().current_match().is_none().then(|| game.press(Key::Space)))
            .count()
            == 0
    });
    assert_eq!(games[0].current_match().state_hash(), games[1].current_match().state_hash());
    assert!(games.iter_mut().filter_map(|game| game.shows("home first").then_some(())).count() == 2);
    click(&mut games[1], "review");
    games[1].assert_shows("At the start").press(Key::Escape).run(5).assert_shows("Rematch");
}

#[test]
fn four_autopilots_finish_the_same_race_on_a_shipped_board() {
    let server = serve(|_| {});
    let mut games = [(); 4].map(|()| {
        let mut start = online_start(server.local_url(), "Bot");
        start.autoplay = true;
        start.is_headless = true;
        launch(
            Homeward::default().with_racers(4).with_network(Loopback::default().starting_online(start)),
            Language::ENGLISH,
        )
    });
    wait(&mut games, |games| games.iter().all(Harness::has_quit));
    let hashes = games.each_ref().map(|game| game.current_match().state_hash());
    assert!(games[0].current_match().is_over() && hashes == [hashes[0]; 4]);
}
