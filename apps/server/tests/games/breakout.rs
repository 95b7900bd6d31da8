//! Breakout.

use std::thread;
use std::time::Duration;

use parlor_breakout::Breakout;
use parlor_engine::{App, Key, Language, Seat};
use parlor_harness::Harness;
use parlor_host::Server;
use parlor_online::OnlineView;

use crate::loopback::{Loopback, online_start, serve};
use crate::{click, launch, text};

type Game = Harness<App<Breakout>>;

const TICK: Duration = Duration::from_millis(16);
/// How many times to look for something before giving up.
const MAX_LOOKS: u32 = 600;

fn arrive(server: &Server, machine: &Loopback, name: &str, language: Language) -> Game {
    let network = machine.starting_online(online_start(server.local_url(), name));
    launch(Breakout::default().with_network(network), language)
}

/// Runs the games in real time until the one at `index` shows `wanted`. Meanwhile each presses its key, if it has one.
#[track_caller]
fn wait_for(games: &mut [Game; 2], keys: [Option<Key>; 2], index: usize, wanted: &str) {
    for _ in 0..MAX_LOOKS {
        for tick in 0..16 {
            for (game, key) in games.iter_mut().zip(keys) {
                match key.filter(|_| tick % 8 < 2) {
                    Some(key) if tick % 8 == 0 => game.hold(key),
                    Some(key) => game.release(key),
                    None => game.run(1),
                };
            }
            thread::sleep(TICK);
        }
        if games[index].shows(wanted) {
            return;
        }
    }
    panic!("no {wanted:?} in {:?}", games[index].text());
}

/// Two players meet by a quick match on Hard, where a match is soonest lost.
fn meet(server: &Server, second: &Loopback, mode: &str) -> [Game; 2] {
    let mut games = [
        arrive(server, &Loopback::default(), "North", Language::ENGLISH),
        arrive(server, second, "South", Language::CHINESE),
    ];
    for game in &mut games {
        click(game, mode);
        let medium = format!("★★☆ {}", text(game, "difficulty-medium"));
        game.click_on(&medium).run(5).assert_shows("★★★");
    }
    click(&mut games[0], "lobby-quick");
    let waiting = text(&games[0], "waiting-anyone");
    wait_for(&mut games, [None; 2], 0, &waiting);
    click(&mut games[1], "lobby-quick");
    games
}

fn assert_same_end(games: &mut [Game; 2]) {
    for index in 0..2 {
        let rematch = text(&games[index], "rematch");
        wait_for(games, [None; 2], index, &rematch);
    }
    let [first, second] = games.each_ref().map(Harness::current_match);
    assert!(first.is_over());
    assert_eq!((first.ticks(), first.state_hash()), (second.ticks(), second.state_hash()));
    for seat in [Seat(0), Seat(1)] {
        assert!(first.entries().iter().any(|entry| entry.seat == seat));
    }
}

#[test]
fn two_players_finish_together_though_one_restarts_the_game() {
    let server = serve(|_| {});
    let machine = Loopback::default();
    let mut games = meet(&server, &machine, "mode-together");
    wait_for(&mut games, [None; 2], 0, "Lives");
    wait_for(&mut games, [None; 2], 1, "生命");
    games[0].assert_shows("South");
    games[1] = arrive(&server, &Loopback::default(), "Nobody", Language::CHINESE);
    games[1] = arrive(&server, &machine, "South", Language::CHINESE);
    wait_for(&mut games, [None; 2], 1, "生命");
    for game in &mut games {
        game.hold(Key::Left);
    }
    wait_for(&mut games, [Some(Key::Up); 2], 0, "The wall stands");
    assert_same_end(&mut games);
}

#[test]
#[ignore = "a duel takes about a minute of real time"]
fn two_players_finish_a_duel() {
    let server = serve(|_| {});
    let mut games = meet(&server, &Loopback::default(), "mode-against");
    wait_for(&mut games, [None; 2], 0, "Round 1");
    wait_for(&mut games, [None; 2], 1, "第 1 局");
    games[0].hold(Key::Left);
    games[1].hold(Key::Right);
    wait_for(&mut games, [Some(Key::Up), None], 0, "Rounds");
    assert_same_end(&mut games);
}

#[test]
fn the_title_the_lobby_and_the_waiting_room_fit_a_phone() {
    let server = serve(|_| {});
    let mut games = [Language::ENGLISH, Language::CHINESE].map(|language| {
        launch(Breakout::default().with_network(Loopback::default()), language).assert_fits_phone();
        arrive(&server, &Loopback::default(), "North", language)
    });
    for index in 0..2 {
        click(games[index].assert_fits_phone(), "lobby-private");
        let waiting = text(&games[index], "waiting-friends");
        wait_for(&mut games, [None; 2], index, &waiting);
        games[index].assert_fits_phone();
    }
}
