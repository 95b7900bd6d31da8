//! Several games in one process, joined by a real server on loopback.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use parlor_engine::{Key, Language, MemoryFiles};
use parlor_fireball::{Arena, Arrival, Choices, Fireball};
use parlor_harness::Harness;
use parlor_host::{Config, Host, Server};
use parlor_net::{Hosted, Network, ServerUrl, Signal, Socket, Ticket, Transport};
use serde_json::{Value, json};

use crate::{Game, click, text};

const TICK: Duration = Duration::from_millis(16);
/// How many times to look for something before giving up.
const MOST_LOOKS: u32 = 600;

/// What of a computer outlives a run of the game.
#[derive(Debug, Default)]
struct Machine {
    ticket: Option<Ticket>,
    hosting: Option<Server>,
}

#[derive(Clone, Debug, Default)]
struct Loopback(Rc<RefCell<Machine>>);

impl Network for Loopback {
    fn transport(&mut self) -> Box<dyn Transport> {
        Box::new(Socket::default())
    }

    fn ticket(&self) -> Option<Ticket> {
        self.0.borrow().ticket.clone()
    }

    fn keep(&mut self, ticket: Option<Ticket>) -> Result<(), String> {
        self.0.borrow_mut().ticket = ticket;
        Ok(())
    }

    fn can_host(&self) -> bool {
        true
    }

    fn host(&mut self) -> Result<Hosted, String> {
        let mut machine = self.0.borrow_mut();
        let server = machine.hosting.get_or_insert_with(serve);
        Ok(Hosted { local: server.local_url(), friend: server.friend_url() })
    }
}

fn serve() -> Server {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".parse().unwrap();
    Host::new(config).live_game::<Arena>().start().unwrap()
}

fn lobby(
    machine: &Loopback,
    server: Option<ServerUrl>,
    name: &str,
    fighters: u16,
    language: Language,
) -> Game {
    let (mut arrival, mut choices) = (Arrival::default(), Choices::default());
    (arrival.server, arrival.name, choices.fighters) = (server, Some(name.to_owned()), Some(fighters));
    let view = Fireball::default().choosing(choices).with_network(machine.clone()).arriving(arrival);
    let mut game = Harness::launch(view, MemoryFiles::default(), |launch| launch.language = Some(language));
    // A small picture is quick to read the words from.
    game.resize(320, 180).run(5);
    game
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
    for _ in 0..MOST_LOOKS {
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
    let languages = [Language::English, Language::Chinese, Language::English];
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
    wait_for_message(&mut games, 2, "trouble-crowded");
    click(&mut games[2], "lobby-watch");
    wait_for(&mut games, 2, "1 watching");

    // South stands still, and North shoots until that has told.
    for _ in 0..MOST_LOOKS {
        if games[0].press(Key::Space).game().session().current_match().is_some() {
            break;
        }
        pass_time(&mut games);
    }
    wait_for(&mut games, 2, "North wins");
    wait_for_message(&mut games, 1, "play-again");
    wait_for(&mut games, 0, "You win!");
    let hashes = games.each_ref().map(|game| game.current_match().state_hash());
    assert_eq!(hashes, [hashes[0]; 3]);
    click(&mut games[1], "play-again");
    wait_for(&mut games, 0, "✓ Again");
    games[1].screenshot();
    click(&mut games[0], "play-again");
    wait_for_message(&mut games, 2, "countdown");
}

#[test]
fn a_quick_match_of_warlock_goes_from_the_lobby_through_the_shop_and_survives_a_restart() {
    let (server, machine) = (serve(), Loopback::default());
    let arrive =
        |machine: &Loopback, name, language| lobby(machine, Some(server.local_url()), name, 4, language);
    let mut games = [
        arrive(&Loopback::default(), "North", Language::English),
        arrive(&machine, "South", Language::Chinese),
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
    click(&mut games[0], "shop-ready");
    wait_for(&mut games, 0, "The others are shopping");

    games[1] = arrive(&machine, "South", Language::Chinese);
    wait_for_message(&mut games, 0, "bar-health");
    wait_for(&mut games, 1, "North");
    games[0].press(Key::Escape).run(2).assert_shows("It does not pause").screenshot();
    click(&mut games[0], "leave");
    games[0].assert_shows("Quick match");
}

/// A client that writes its own JSON.
struct Raw(Socket);

impl Raw {
    fn new(server: &Server) -> Self {
        let mut raw = Self(Socket::default());
        raw.0.open(&server.local_url());
        assert_eq!(raw.signal(), Signal::Opened);
        raw.say(json!({"type": "hello", "version": 1, "game": "fireball", "revision": 1, "name": "Raw"}));
        raw
    }

    fn signal(&mut self) -> Signal {
        (0..MOST_LOOKS * 5)
            .find_map(|_| {
                self.0.receive().or_else(|| {
                    thread::sleep(TICK);
                    None
                })
            })
            .expect("the server speaks")
    }

    fn say(&mut self, message: Value) {
        self.0.send(message.to_string());
    }

    fn next(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let mut messages = (0..MOST_LOOKS * 5).map(|_| match self.signal() {
            Signal::Text(text) => serde_json::from_str(&text).unwrap(),
            other => panic!("{other:?}"),
        });
        messages.find(is_it).expect("it comes")
    }

    fn next_of(&mut self, kind: &str) -> Value {
        self.next(|message| message["type"] == kind)
    }

    fn input(&mut self, seat: u16, tick: &Value, actions: Value) {
        self.say(
            json!({"type": "input", "round": 1, "id": 1, "seat": seat, "tick": tick, "actions": actions}),
        );
    }
}

#[test]
fn impossible_actions_are_refused_and_harm_nobody_else() {
    let server = serve();
    let (mut rogue, mut honest) = (Raw::new(&server), Raw::new(&server));
    let mut retuned = serde_json::to_value(parlor_fireball::Setup::Warlock(Default::default())).unwrap();
    retuned["tuning"]["gold"]["start"] = json!(99);
    for setup in [json!({"mode": "crowd", "fighters": 9}), json!({"mode": "warlock", "fighters": 1}), retuned]
    {
        rogue.say(json!({"type": "create", "setup": setup}));
        assert_eq!(rogue.next_of("refused")["reason"], "bad_setup");
    }
    for raw in [&mut rogue, &mut honest] {
        raw.say(json!({"type": "quick_match", "setup": {"mode": "warlock", "fighters": 2}}));
        raw.next_of("seated");
    }
    rogue.input(0, &json!(0), json!(["ready"]));
    honest.input(1, &json!(0), json!(["ready"]));
    // Both keep speaking through the countdown, or bots would take their seats.
    let mut now = json!(0);
    while now.as_u64() < Some(240) {
        now = honest.next_of("ticks")["until"].clone();
        rogue.input(0, &now, json!([]));
        honest.input(1, &now, json!([]));
    }
    let shot = json!({"cast": [9, 9]});
    for (seat, tick, actions, reason, detail) in [
        (0, &now, json!([{"cast": [1e39, 0]}]), "illegal", "no point near"),
        (0, &now, json!([{"spell": ["meteor", [0, 0]]}]), "illegal", "does not own"),
        (0, &now, json!([shot, shot]), "illegal", "cooling down"),
        (0, &now, json!([{"buy": "blink"}]), "illegal", "shop is closed"),
        (1, &now, json!([shot]), "out_of_place", "not your seat"),
        (0, &json!(1_000_000), json!([shot]), "stale", "far from"),
    ] {
        rogue.input(seat, tick, actions);
        let refused = rogue.next_of("refused");
        assert!(
            refused["reason"] == reason && refused["detail"].as_str().unwrap().contains(detail),
            "{refused}"
        );
    }
    // JSON has no NaN, and this is what a writer makes of one.
    rogue.input(0, &now, json!([{"walk": [f32::NAN, 0]}]));
    assert_eq!(rogue.next_of("bye")["reason"], "malformed");

    let mut entries = Vec::new();
    loop {
        let message = honest.next(|message| message["type"] == "ticks" || message["type"] == "table");
        entries.extend(
            message["entries"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|entry| entry.as_array().unwrap()[1..].to_vec()),
        );
        if entries.len() > 1 {
            break;
        }
    }
    assert_eq!(
        entries[0],
        [json!(0), json!({"cast": [9.0, 9.0]})],
        "the one fair shot is all that came of it"
    );
    assert!(
        entries[1][0] == 0 && entries[1][1].get("steer").is_some(),
        "and a bot plays on for the rogue: {entries:?}"
    );
}
