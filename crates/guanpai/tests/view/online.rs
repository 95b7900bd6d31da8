//! Several games in one process, joined by a real server on loopback.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use parlor_engine::{Key, Language, MemoryFiles, Rules};
use parlor_guanpai::{Arrival, Autopilot, CardRoom, GuanPai, Hosted, Network, Progress};
use parlor_harness::Harness;
use parlor_host::{Config, Host, Server};
use parlor_net::{ServerUrl, Socket, Ticket, Transport};

use crate::{Game, MOMENT, click, take_the_hint};

const MOST_POLLS: u32 = 2000;

/// What of a computer outlives a run of the game.
#[derive(Debug, Default)]
struct Machine {
    ticket: Option<Ticket>,
    connections: u32,
    hosting: Option<Server>,
    progress: Vec<Progress>,
}

#[derive(Clone, Debug, Default)]
struct Loopback(Rc<RefCell<Machine>>);

impl Network for Loopback {
    fn transport(&mut self) -> Box<dyn Transport> {
        self.0.borrow_mut().connections += 1;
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
        let server = machine.hosting.get_or_insert_with(|| serve(|_| {}));
        Ok(Hosted { local: server.local_url(), friend: server.friend_url() })
    }

    fn stop_hosting(&mut self) {
        self.0.borrow_mut().hosting = None;
    }

    fn report(&mut self, progress: Progress) {
        self.0.borrow_mut().progress.push(progress);
    }
}

fn serve(configure: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".parse().unwrap();
    configure(&mut config);
    Host::new(config).game::<GuanPai>().start().unwrap()
}

fn arrival(server: ServerUrl, name: &str) -> Arrival {
    let mut arrival = Arrival::default();
    (arrival.server, arrival.name) = (Some(server), Some(name.to_owned()));
    arrival
}

fn launch(machine: &Loopback, arrival: Arrival, language: Language) -> Game {
    let room = CardRoom::default().with_network(machine.clone()).arriving(arrival);
    let mut game = Harness::launch(room, MemoryFiles::default(), |launch| launch.language = Some(language));
    // A small picture is quick to read the words from.
    game.resize(320, 180).run(5);
    game
}

fn lobby(server: &Server, name: &str) -> Game {
    launch(&Loopback::default(), arrival(server.local_url(), name), Language::English)
}

/// Runs a game in real time until it is as wanted.
#[track_caller]
fn wait(game: &mut Game, mut is_done: impl FnMut(&mut Game) -> bool) {
    game.run_until(MOST_POLLS, |game| {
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
    game.assert_shows("Type the table's code first");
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
        take_the_hint(game);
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
    wait_for(&mut third, "It is crowded");
    click(&mut third, "lobby-watch");
    wait_for(&mut third, "to play");
    let text = third.text();
    assert!(!text.iter().any(|line| ["Hint", "10", "J", "Q", "K", "A"].contains(&line.as_str())), "{text:?}");
    wait_for(&mut owner, "1 watching");

    friend.press(Key::Escape).run(5).assert_shows("To leave is to lose").press(Key::Enter).run(5);
    friend.assert_shows("Quick match");
    wait_for(&mut owner, "North has left the table");
    owner.assert_shows("You win").assert_shows("South scores 54");
    wait_for(&mut third, "South wins");
    owner.press(Key::Enter).run(5).assert_shows("Quick match");
}

#[test]
fn a_pasted_link_names_the_server_and_the_table() {
    let server = serve(|_| {});
    for field in ["Code", "ws://127.0.0.1:7654"] {
        let mut owner = lobby(&server, "South");
        click(&mut owner, "lobby-private");
        wait_for(&mut owner, "Waiting for your friend");
        click(&mut owner, "waiting-copy-link");
        let mut friend = launch(&Loopback::default(), Arrival::default(), Language::English);
        friend.clipboard = owner.clipboard.clone();
        friend.click_on(field).hold(Key::ControlLeft).press(Key::A).press(Key::V);
        wait_for(&mut friend, "South");
    }
}

#[test]
fn a_restarted_game_gets_its_seat_back_while_the_other_sees_a_countdown() {
    let (server, machines) = (serve(|_| {}), [Loopback::default(), Loopback::default()]);
    let [mut south, mut north] = [(0, "South"), (1, "North")]
        .map(|(index, name)| launch(&machines[index], arrival(server.local_url(), name), Language::English));
    click(&mut south, "lobby-quick");
    wait_for(&mut south, "Waiting for an opponent");
    click(&mut north, "lobby-quick");
    for game in [&mut north, &mut south] {
        wait_for(game, "Hint");
    }
    drop(south);
    wait_for(&mut north, "South is cut off, and has");

    let mut south = launch(&machines[0], Arrival::default(), Language::English);
    south.assert_shows("Back to your table?");
    assert_eq!(machines[0].0.borrow().connections, 1, "it asks before it connects again");
    south.press(Key::Enter);
    wait_for(&mut south, "Hint");
    wait(&mut north, |game| !game.shows("cut off"));
}

#[test]
fn a_seat_that_is_not_taken_back_in_time_is_lost() {
    let (server, machine) =
        (serve(|config| config.rejoin_time = Duration::from_millis(200)), Loopback::default());
    let start = || launch(&machine, arrival(server.local_url(), "South"), Language::English);
    let (mut south, mut north) = (start(), lobby(&server, "North"));
    click(&mut south, "lobby-quick");
    wait_for(&mut south, "Waiting for an opponent");
    click(&mut north, "lobby-quick");
    wait_for(&mut north, "Hint");
    drop(south);
    wait_for(&mut north, "South did not come back in time");
    click(&mut north, "to-lobby");
    wait_for(&mut start(), "Your seat is no longer kept");
    assert_eq!(machine.ticket(), None);
}

#[test]
fn a_host_shows_an_address_at_which_a_friend_finds_the_table() {
    let machine = Loopback::default();
    let mut host = launch(&machine, Arrival::default(), Language::Chinese);
    click(&mut host, "lobby-host");
    wait_for(&mut host, "等待朋友");
    host.screenshot();
    click(&mut host, "waiting-copy-address");
    let mut friend =
        launch(&Loopback::default(), arrival(host.clipboard.parse().unwrap(), "North"), Language::English);
    click(&mut friend, "lobby-quick");
    wait_for(&mut friend, "Hint");
    wait_for(&mut host, "North");

    host.run(MOMENT).press(Key::Escape).run(5).press(Key::Enter).run(5);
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
        let (mut arrival, mut autopilot) = (arrival(server.local_url(), "Bot"), Autopilot::default());
        autopilot.is_headless = true;
        arrival.autopilot = Some(autopilot);
        launch(machine, arrival, Language::English)
    });
    let [first, second] = &mut games;
    wait(first, |first| second.run(1).has_quit() && first.has_quit());
    assert!(first.state().is_over() && first.state() == second.state());
    for machine in machines {
        assert_eq!((machine.0.borrow().progress.last(), machine.ticket()), (Some(&Progress::Over), None));
    }
}
