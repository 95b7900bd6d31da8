//! Fireball.

use std::thread;
use std::time::Duration;

use parlor_engine::{App, Key, Language, Seat};
use parlor_fireball::{Choices, Fireball};
use parlor_harness::Harness;
use parlor_net::{Name, OnlineStart, ServerUrl};
use parlor_online::OnlineView;
use serde_json::json;

use crate::loopback::{Loopback, serve};
use crate::{click, launch, text};

type Game = Harness<App<Fireball>>;

const TICK: Duration = Duration::from_millis(16);
/// How many times to look for something before giving up.
const MAX_LOOKS: u32 = 600;

fn lobby(
    machine: &Loopback,
    server: Option<ServerUrl>,
    name: &str,
    fighters: u16,
    language: Language,
) -> Game {
    let (mut online_start, mut choices) = (OnlineStart::default(), Choices::default());
    online_start.server = server;
    online_start.name = Some(Name::tidy(name));
    choices.fighters = Some(fighters);
    launch(
        Fireball::default().choosing(choices).with_network(machine.starting_online(online_start)),
        language,
    )
}

fn pass_time(games: &mut [Game]) {
    for _ in 0..8 {
        games.iter_mut().for_each(|game| _ = game.run(1));
        thread::sleep(TICK);
    }
}

/// Runs the games in real time until the one at `index` shows `wanted`.
#[track_caller]
fn wait_for(games: &mut [Game], index: usize, wanted: &str) {
    for _ in 0..MAX_LOOKS {
        pass_time(games);
        if games[index].shows(wanted) {
            return;
        }
    }
    panic!("no {wanted:?} in {:?}", games[index].text());
}

#[track_caller]
fn wait_for_message(games: &mut [Game], index: usize, message: &str) {
    wait_for(games, index, &text(&games[index], message));
}

#[test]
fn friends_host_join_and_watch_a_match_of_classic_and_play_again() {
    let languages = [Language::ENGLISH, Language::CHINESE, Language::ENGLISH];
    let mut games =
        [0, 1, 2].map(|n| lobby(&Loopback::default(), None, ["North", "South", "West"][n], 2, languages[n]));
    click(&mut games[0], "mode-classic");
    click(&mut games[0], "lobby-host");
    wait_for_message(&mut games, 0, "waiting-friends");
    click(&mut games[0], "waiting-copy-link");
    let link = games[0].clipboard.clone();
    click(&mut games[1], "lobby-code");
    games[1].type_text(&link);
    wait_for(&mut games, 0, "South");

    let invitation: parlor_net::Invitation = link.parse().unwrap();
    games[2] = lobby(&Loopback::default(), Some(invitation.server), "West", 2, languages[2]);
    click(&mut games[2], "lobby-code");
    games[2].type_text(invitation.code.as_str());
    click(&mut games[2], "lobby-join");
    wait_for_message(&mut games, 2, "full-title");
    click(games[2].run(30), "lobby-watch");
    wait_for(&mut games, 0, "1 watching");

    games[1].hold(Key::D).run(2).press(Key::Escape).run(2);
    // South stands still, and North shoots until that has told.
    for _ in 0..MAX_LOOKS {
        if games[0].press(Key::Space).game().session().current_match().is_some() {
            break;
        }
        pass_time(&mut games);
    }
    wait_for(&mut games, 2, "North wins");
    wait_for_message(&mut games, 1, "rematch");
    wait_for_message(&mut games, 0, "result-last-standing");
    let hashes = games.each_ref().map(|game| game.current_match().state_hash());
    assert_eq!(hashes, [hashes[0]; 3]);
    let entries = games[1].current_match().entries().iter().filter(|entry| entry.seat == Seat(1));
    let steps = json!(Vec::from_iter(entries.map(|entry| entry.action)));
    assert_eq!(steps, json!([{"steer": [1.0, 0.0]}, {"steer": [0.0, 0.0]}]), "the menu stops a walk");
    games.iter_mut().for_each(|game| _ = game.assert_fits_phone());
    click(&mut games[1], "rematch");
    wait_for(&mut games, 0, "✓");
    games[1].screenshot();
    click(&mut games[0], "rematch");
    wait_for_message(&mut games, 2, "countdown");
}

#[test]
fn a_quick_match_of_warlock_goes_from_the_lobby_through_the_shop_and_survives_a_restart() {
    let (server, machine) = (serve(|_| {}), Loopback::default());
    let arrive =
        |machine: &Loopback, name, language| lobby(machine, Some(server.local_url()), name, 4, language);
    let mut games = [
        arrive(&Loopback::default(), "North", Language::ENGLISH),
        arrive(&machine, "South", Language::CHINESE),
    ];
    for index in 0..2 {
        games[index].screenshot();
        click(&mut games[index], "lobby-quick");
        wait_for_message(&mut games, index, "waiting-anyone");
    }
    wait_for(&mut games, 0, "The match starts in");
    games[1].screenshot();
    click(&mut games[0], "waiting-start");
    wait_for_message(&mut games, 0, "shop-ready");
    let upgrades = |game: &mut Game| game.text().iter().filter(|line| line.contains('→')).count();
    assert_eq!([upgrades(&mut games[0]), upgrades(games[0].click_on("Blink"))], [1, 2]);
    games.iter_mut().for_each(|game| _ = game.run(20).assert_fits_phone());
    click(&mut games[0], "shop-ready");
    wait_for(&mut games, 0, "The others are shopping");
    let knockback = games[0].assert_fits_phone().on_phone(390, 844).find("×1.0").unwrap();
    assert!(knockback.right() < 372.0, "it is under the speech button");
    games[0].on_phone(1280, 720);

    // South's game is closed in the shop for long enough that a bot would have spent the gold.
    let gone = std::mem::replace(&mut games[1], arrive(&Loopback::default(), "Nobody", Language::ENGLISH));
    drop(gone);
    (0..16).for_each(|_| pass_time(&mut games));
    games[1] = arrive(&machine, "South", Language::CHINESE);
    wait_for_message(&mut games, 1, "shop-ready");
    assert_eq!(upgrades(games[1].run(30)), 1, "only Fireball is owned");
    click(&mut games[1], "shop-ready");
    wait_for_message(&mut games, 0, "bar-health");
    wait_for(&mut games, 1, "North");
    games[0].press(Key::Escape).run(2).assert_shows("does not pause").screenshot();
    click(&mut games[0], "leave");
    games[0].assert_shows("Quick match");
}
