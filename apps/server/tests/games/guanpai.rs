//! Guan Pai.

use std::thread;
use std::time::Duration;

use parlor_engine::{App, Key, Language, Rules};
use parlor_guanpai::CardRoom;
use parlor_harness::Harness;
use parlor_host::Server;
use parlor_net::{Invitation, Network, OnlineStart, Progress};
use parlor_online::OnlineView;

use crate::click;
use crate::loopback::{Loopback, online_start, serve};

type Game = Harness<App<CardRoom>>;

const MAX_POLLS: u32 = 2000;
/// Long enough for a deal, or for a screen to come in.
const MOMENT: u32 = 180;

fn launch(machine: &Loopback, online_start: OnlineStart, language: Language) -> Game {
    crate::launch(CardRoom::default().with_network(machine.starting_online(online_start)), language)
}

fn lobby(server: &Server, name: &str) -> Game {
    launch(&Loopback::default(), online_start(server.local_url(), name), Language::ENGLISH)
}

/// Runs a game in real time until it is as wanted.
#[track_caller]
fn wait(game: &mut Game, mut is_done: impl FnMut(&mut Game) -> bool) {
    game.run_until(MAX_POLLS, |game| {
        thread::sleep(Duration::from_millis(4));
        is_done(game.run(19))
    });
}

#[track_caller]
fn wait_for(game: &mut Game, text: &str) {
    wait(game, |game| game.shows(text));
}

/// Both sit down by quick match. The one who leads comes first.
fn seat(mut games: [Game; 2]) -> [Game; 2] {
    click(&mut games[0], "lobby-quick");
    wait_for(&mut games[0], "Waiting for an opponent");
    click(&mut games[1], "lobby-quick");
    for game in games.iter_mut().rev() {
        wait(game, |game| game.shows("so you lead") || game.shows("to play"));
    }
    if games[1].shows("so you lead") {
        games.reverse();
    }
    games
}

fn type_code(game: &mut Game, code: &str) {
    game.click_on("Code").type_text(code);
}

#[test]
fn nothing_connects_until_the_player_asks_and_the_address_offered_is_loopback() {
    let machine = Loopback::default();
    let mut game = Harness::at_title(CardRoom::default().with_network(machine.clone()));
    click(&mut game, "online");
    game.run(MOMENT).assert_shows("127.0.0.1");
    click(&mut game, "lobby-join");
    game.assert_shows("Type the code first");
    let field = game.text().into_iter().find(|line| line.contains("127.0.0.1")).unwrap();
    game.click_on(&field).press(Key::End).type_text(" not an address").press(Key::Enter);
    game.assert_shows("not a server's address");
    assert!(machine.0.borrow().connections == 0 && machine.0.borrow().hosting.is_none());
}

#[test]
fn two_people_play_a_game_and_a_rematch() {
    let server = serve(|_| {});
    let mut games = seat([lobby(&server, "South"), lobby(&server, "North")]);
    let is_over = |game: &mut Game| game.shows("Rematch");
    for turn in 0.. {
        let game = &mut games[turn % 2];
        wait(game, |game| {
            let text = game.text().concat();
            ["Play anything", "or pass", "Nothing in your hand", "Rematch"]
                .iter()
                .any(|cue| text.contains(cue))
        });
        if is_over(game) {
            break;
        }
        game.press(Key::H).press(Key::Enter);
        wait(game, |game| game.shows("to play") || is_over(game));
    }
    games.iter_mut().for_each(|game| wait(game, is_over));
    assert_eq!(
        games.each_mut().map(|game| game.shows("You win")),
        games.each_mut().map(|game| !game.shows("You lose"))
    );
    assert_ne!(games[0].shows("You win"), games[1].shows("You win"));

    click(&mut games[0], "rematch");
    wait_for(&mut games[1], "wants a rematch");
    click(&mut games[1], "rematch");
    games.iter_mut().for_each(|game| wait_for(game, "Hint"));
}

#[test]
fn a_private_table_takes_a_friend_and_a_spectator_and_is_then_crowded() {
    let server = serve(|_| {});
    let [mut owner, mut friend, mut third] = ["South", "North", "West"].map(|name| lobby(&server, name));
    click(&mut owner, "lobby-private");
    wait_for(&mut owner, "Waiting for your friend");
    click(&mut owner, "waiting-copy-code");
    type_code(&mut friend, &owner.clipboard.to_lowercase());
    friend.press(Key::Enter);
    wait_for(&mut friend, "Hint");

    type_code(&mut third, &owner.clipboard);
    click(&mut third, "lobby-join");
    wait_for(&mut third, "That table is full");
    click(third.run(30), "lobby-watch");
    wait_for(&mut third, "to play");
    let text = third.text();
    assert!(!text.iter().any(|line| ["Hint", "10", "J", "Q", "K", "A"].contains(&line.as_str())), "{text:?}");
    wait_for(&mut owner, "1 watching");

    friend.press(Key::Escape).run(5).assert_shows("your opponent scores 54");
    click(&mut friend, "leave");
    friend.assert_shows("Quick match");
    wait_for(&mut owner, "North has left the table");
    owner.assert_shows("You win").assert_shows("54");
    wait_for(&mut third, "South wins");
    owner.press(Key::Enter).run(5).assert_shows("Quick match");
}

#[test]
fn the_game_goes_on_under_the_help_and_the_settings() {
    let server = serve(|_| {});
    let [mut leader, mut follower] = seat([lobby(&server, "South"), lobby(&server, "North")]);
    follower.press(Key::Escape).run(5).click_on("How to play").run(5).assert_shows("Empty your hand");
    follower.press(Key::Escape).run(5).click_on("Settings").run(5).assert_shows("Volume");
    follower.run(MOMENT).sounds.clear();
    leader.press(Key::H).press(Key::Enter);
    wait_for(&mut leader, "to play");
    // The sheet hides the table, so the cards can only be heard.
    wait(&mut follower, |game| !game.sounds.is_empty());
    follower.assert_shows("Volume").press(Key::Escape).run(5).press(Key::Escape);
    wait(&mut follower, |game| !game.shows("to play"));
    follower.run(MOMENT).press(Key::P);
    wait_for(&mut leader, "Your lead");
}

#[test]
fn a_link_to_another_game_is_said_to_be_one() {
    let mut game = launch(&Loopback::default(), OnlineStart::default(), Language::ENGLISH);
    game.clipboard = "http://127.0.0.1:7654/fireball/?table=K7QMX".to_owned();
    game.click_on("Code").hold(Key::ControlLeft).press(Key::V).run(5).assert_shows("another game");
}

#[test]
fn a_pasted_link_names_the_server_and_the_table() {
    let server = serve(|_| {});
    for field in ["Code", "ws://127.0.0.1:7654"] {
        let mut owner = lobby(&server, "South");
        click(&mut owner, "lobby-private");
        wait_for(&mut owner, "Waiting for your friend");
        click(&mut owner, "waiting-copy-link");
        let mut friend = launch(&Loopback::default(), OnlineStart::default(), Language::ENGLISH);
        friend.clipboard = owner.clipboard.clone();
        friend.click_on(field).hold(Key::ControlLeft).press(Key::A).press(Key::V);
        friend.release(Key::ControlLeft).run(5).assert_shows("The others at the table").press(Key::Enter);
        wait_for(&mut friend, "South");
    }
}

#[test]
fn a_restarted_game_gets_its_seat_back_while_the_other_sees_a_countdown() {
    let (server, machines) = (serve(|_| {}), [Loopback::default(), Loopback::default()]);
    let [mut south, mut north] = [(0, "South"), (1, "North")].map(|(index, name)| {
        launch(&machines[index], online_start(server.local_url(), name), Language::ENGLISH)
    });
    click(&mut south, "lobby-quick");
    wait_for(&mut south, "Waiting for an opponent");
    click(&mut north, "lobby-quick");
    for game in [&mut north, &mut south] {
        wait_for(game, "Hint");
    }
    drop(south);
    wait_for(&mut north, "South is cut off, and has");

    // Neither key may give the seat up by accident.
    for (connections, key) in [(1, Key::Enter), (2, Key::Escape)] {
        let mut south = launch(&machines[0], OnlineStart::default(), Language::ENGLISH);
        south.assert_shows("Back to your table?");
        assert_eq!(machines[0].0.borrow().connections, connections, "it asks before it connects again");
        south.press(key);
        wait_for(&mut south, "Hint");
        wait(&mut north, |game| !game.shows("cut off"));
    }
}

#[test]
fn a_seat_that_is_not_taken_back_in_time_is_lost() {
    let (server, machine) =
        (serve(|config| config.rejoin_time = Duration::from_millis(200)), Loopback::default());
    let start = || launch(&machine, online_start(server.local_url(), "South"), Language::ENGLISH);
    let (mut south, mut north) = (start(), lobby(&server, "North"));
    click(&mut south, "lobby-quick");
    wait_for(&mut south, "Waiting for an opponent");
    click(&mut north, "lobby-quick");
    wait_for(&mut north, "Hint");
    drop(south);
    wait_for(&mut north, "South did not come back in time");
    click(&mut north, "to-lobby");
    let mut south = start();
    wait_for(&mut south, "You were away too long");
    south.assert_shows("You lose").assert_shows("54");
    assert_eq!(machine.ticket(), None);
}

#[test]
fn a_host_shows_an_address_at_which_a_friend_finds_the_table() {
    let machine = Loopback::default();
    let mut host = launch(&machine, OnlineStart::default(), Language::CHINESE);
    click(&mut host, "lobby-host");
    wait_for(&mut host, "等待朋友");
    host.screenshot();
    click(&mut host, "waiting-copy-link");
    let mut friend = launch(
        &Loopback::default(),
        online_start(host.clipboard.parse::<Invitation>().unwrap().server, "North"),
        Language::ENGLISH,
    );
    click(&mut friend, "lobby-quick");
    wait_for(&mut friend, "Hint");
    wait_for(&mut host, "North");

    host.run(MOMENT).press(Key::Escape).run(5).click_on("离开").run(5);
    wait_for(&mut friend, "has left the table");
    host.press(Key::Escape).run(5);
    assert!(machine.0.borrow().hosting.is_none());
    wait_for(&mut friend, "Lobby");
}

#[test]
fn a_server_that_has_gone_is_said_to_be_out_of_reach() {
    let server = serve(|_| {});
    let mut game = lobby(&server, "South");
    drop(server);
    click(&mut game, "lobby-quick");
    wait_for(&mut game, "Cannot reach");
}

#[test]
fn two_autopilots_finish_the_same_game_and_quit() {
    let (server, machines) = (serve(|_| {}), [Loopback::default(), Loopback::default()]);
    let mut games = machines.each_ref().map(|machine| {
        let mut online_start = online_start(server.local_url(), "Bot");
        online_start.autoplay = true;
        online_start.is_headless = true;
        launch(machine, online_start, Language::ENGLISH)
    });
    let [first, second] = &mut games;
    wait(first, |first| second.run(1).has_quit() && first.has_quit());
    assert!(first.state().is_over() && first.state() == second.state());
    for machine in machines {
        assert_eq!((machine.0.borrow().progress.last(), machine.ticket()), (Some(&Progress::Over), None));
    }
}
