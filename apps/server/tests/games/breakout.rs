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

/// Runs the games in real time until the one at `index` shows `message`. Meanwhile each presses its key, if it has one.
#[track_caller]
fn wait_for(games: &mut [Game; 2], keys: [Option<Key>; 2], index: usize, message: &str) {
    let wanted = text(&games[index], message);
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
        if games[index].shows(&wanted) {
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
        click(game, "difficulty-medium");
        game.assert_shows("★★★").assert_fits_phone();
    }
    click(&mut games[0], "lobby-quick");
    wait_for(&mut games, [None; 2], 0, "waiting-anyone");
    games[0].assert_fits_phone();
    click(&mut games[1], "lobby-quick");
    wait_for(&mut games, [None; 2], 0, "pair-you");
    wait_for(&mut games, [None; 2], 1, "pair-you");
    games[0].assert_shows("South");
    games
}

fn assert_same_end(games: &mut [Game; 2]) {
    for index in 0..2 {
        wait_for(games, [None; 2], index, "rematch");
    }
    let [first, second] = games.each_ref().map(Harness::current_match);
    assert!(first.is_over());
    assert_eq!((first.ticks(), first.state_hash()), (second.ticks(), second.state_hash()));
    for seat in [Seat(0), Seat(1)] {
        assert!(first.entries().iter().any(|entry| entry.seat == seat));
    }
    for game in games {
        game.assert_fits_phone();
    }
}

#[test]
fn two_players_finish_together_though_one_restarts_the_game() {
    let server = serve(|_| {});
    let machine = Loopback::default();
    let mut games = meet(&server, &machine, "mode-together");
    games[1] = arrive(&server, &Loopback::default(), "Nobody", Language::CHINESE);
    games[1] = arrive(&server, &machine, "South", Language::CHINESE);
    wait_for(&mut games, [None; 2], 1, "pair-you");
    for game in &mut games {
        game.hold(Key::Left);
    }
    wait_for(&mut games, [Some(Key::Up); 2], 0, "together-lost");
    assert_same_end(&mut games);
}

#[test]
#[ignore = "a duel takes about a minute of real time"]
fn two_players_finish_a_duel() {
    let server = serve(|_| {});
    let mut games = meet(&server, &Loopback::default(), "mode-against");
    games[0].hold(Key::Left);
    games[1].hold(Key::Right);
    wait_for(&mut games, [Some(Key::Up), None], 1, "rematch");
    assert_same_end(&mut games);
}
