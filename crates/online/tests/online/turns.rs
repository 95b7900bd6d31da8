//! A match of turns, from the lobby to Records.

use std::time::Duration;

use parlor_engine::{Key, Language};
use parlor_host::Server;

use crate::machine::Machine;
use crate::sticks::SticksView;
use crate::{Game, click, count, records, serve, wait_for};

pub(crate) type Sticks = Game<SticksView>;

/// Opens a private table, and gives its link.
pub(crate) fn open_table(machine: &Machine, server: &Server, name: &str) -> (Sticks, String) {
    let mut game = machine.lobby(server, name);
    click(&mut game, "Private table");
    let link = click(&mut game, "Copy link").clipboard.clone();
    (game, link)
}

pub(crate) fn join(machine: &Machine, link: &str, name: &str) -> Sticks {
    let mut game = machine.open_link(link);
    wait_for(&mut game, "The others at the table").type_text(name).press(Key::Enter);
    game
}

/// North and South at a table of five sticks, with North to move.
pub(crate) fn start(machines: &[Machine; 2], server: &Server) -> ([Sticks; 2], String) {
    let (mut north, link) = open_table(&machines[0], server, "North");
    let mut south = join(&machines[1], &link, "South");
    wait_for(&mut south, "5 theirs");
    wait_for(&mut north, "5 yours");
    ([north, south], link)
}

/// South wins.
pub(crate) fn play_out([north, south]: &mut [Sticks; 2]) {
    wait_for(north, "5 yours").press(Key::Digit3);
    wait_for(south, "2 yours").press(Key::Digit2);
    wait_for(south, "You win!");
    wait_for(north, "You lose");
}

#[test]
fn a_match_and_its_rematch_go_through_the_ordinary_view_into_records() {
    let server = serve(|_| {});
    let (mut games, _) = start(&[Machine::new(), Machine::new()], &server);
    play_out(&mut games);
    let [north, south] = &mut games;
    assert!(north.current_match().is_over());
    assert_eq!(north.current_match().state_hash(), south.current_match().state_hash());
    click(north, "Rematch");
    wait_for(north, "Waiting for South to agree");
    wait_for(south, "North wants a rematch");
    click(south, "Rematch");
    play_out(&mut games);

    let [_, south] = &mut games;
    let lines = records(click(south, "Lobby"));
    assert_eq!(count(&lines, "Short · Online"), 2, "{lines:?}");
    click(south, "Short · Online");
    wait_for(south, "0 theirs");
}

#[test]
fn a_move_that_has_no_effect_is_said_to_have_none() {
    let server = serve(|_| {});
    let ([mut north, mut south], _) = start(&[Machine::new(), Machine::new()], &server);
    south.press(Key::Digit1).assert_shows("another player's turn");
    north.press(Key::Digit3);
    wait_for(&mut south, "2 yours").press(Key::Digit3);
    wait_for(&mut south, "there are not so many sticks");
    drop(server);
    wait_for(&mut south, "Connection lost").press(Key::Digit1).press(Key::Digit2).assert_shows("Not sent");
}

#[test]
fn a_result_that_is_seen_again_after_a_restart_is_recorded_once() {
    let (server, mut machines) = (serve(|_| {}), [Machine::new(), Machine::new()]);
    let (mut games, link) = start(&machines, &server);
    play_out(&mut games);
    let [_north, south] = games;
    machines[1].close(south);
    let mut south: Sticks = machines[1].open_link(&link);
    wait_for(&mut south, "You win!");
    assert_eq!(count(&records(click(&mut south, "Lobby")), "Online"), 1);
}

#[test]
fn someone_who_comes_back_too_late_is_told_the_result_and_the_other_wins() {
    let server = serve(|config| config.rejoin_time = Duration::from_millis(200));
    let mut machines = [Machine::new(), Machine::new()];
    let ([mut north, south], _) = start(&machines, &server);
    machines[1].close(south);
    wait_for(&mut north, "South did not come back in time").assert_shows("You win!");
    click(&mut north, "Lobby");

    let mut south: Sticks = machines[1].launch(None);
    click(&mut south, "Go back");
    wait_for(&mut south, "You were away too long").assert_shows("You lose");
    assert_eq!(count(&records(click(&mut south, "Done")), "Online"), 1);
    machines[1].close(south);
    assert!(!machines[1].launch::<SticksView>(None).shows("Go back"), "the ticket is forgotten");
}

#[test]
fn leaving_a_match_loses_it_and_is_in_records() {
    let server = serve(|_| {});
    let ([mut north, mut south], _) = start(&[Machine::new(), Machine::new()], &server);
    south.press(Key::Escape).assert_shows("you give the match up");
    click(&mut south, "Leave");
    wait_for(&mut north, "South has left the table").assert_shows("You win!");
    assert_eq!(count(&records(&mut south), "Online"), 1);
}

#[test]
fn a_rematch_waits_for_a_player_who_asked_and_was_cut_off() {
    let (server, mut machines) = (serve(|_| {}), [Machine::new(), Machine::new()]);
    let (mut games, link) = start(&machines, &server);
    play_out(&mut games);
    let [mut north, mut south] = games;
    wait_for(click(&mut south, "Rematch"), "Waiting for North");
    machines[1].close(south);
    wait_for(&mut north, "South is cut off");
    wait_for(click(&mut north, "Rematch"), "✓").run(60).assert_shows("South is cut off");

    let mut south: Sticks = machines[1].open_link(&link);
    south.run_until(crate::PATIENCE, |south| {
        std::thread::sleep(Duration::from_millis(2));
        if south.shows("Rematch") {
            south.click_on("Rematch");
        }
        south.shows("5 theirs")
    });
    wait_for(&mut north, "5 yours");
}

#[test]
fn phrases_are_read_in_each_players_language_and_held_to_their_rate() {
    let server = serve(|_| {});
    let (mut north, link) = open_table(&Machine::new(), &server, "North");
    let mut machine = Machine::new();
    machine.language = Language::CHINESE;
    let mut south: Sticks = machine.open_link(&link);
    wait_for(&mut south, "你的名字").press(Key::Enter);
    wait_for(&mut south, "5 theirs");
    wait_for(&mut north, "5 yours");
    for (phrase, heard) in [("Hello!", "你好！"), ("Good luck!", "祝你好运！"), ("Thanks!", "谢谢！")]
    {
        north.press(Key::Escape).click_on("Say something").run(2).click_on(phrase).run(2);
        wait_for(&mut south, heard).assert_shows("North");
    }
    north.press(Key::Escape).click_on("Say something").run(2).assert_shows("Wait a moment");
}

#[test]
fn a_name_is_changed_at_the_table_and_kept_for_next_time() {
    let (server, mut machines) = (serve(|_| {}), [Machine::new(), Machine::new()]);
    let (mut games, _) = start(&machines, &server);
    games[1]
        .press(Key::Escape)
        .click_on("Change name")
        .run(3)
        .press(Key::End)
        .type_text("west")
        .press(Key::Enter);
    play_out(&mut games);
    let [mut north, mut south] = games;
    north.assert_shows("Southwest");
    click(&mut south, "Lobby");
    machines[1].close(south);
    click(&mut machines[1].launch::<SticksView>(None), "Play online").run(5).assert_shows("Southwest");
}

#[test]
fn closing_the_game_at_the_result_leaves_nothing_to_be_asked_or_told() {
    let server = serve(|config| config.rejoin_time = Duration::from_millis(50));
    let mut machines = [Machine::new(), Machine::new()];
    let (mut games, link) = start(&machines, &server);
    play_out(&mut games);
    let [mut north, south] = games;
    machines[1].close(south);
    wait_for(&mut north, "South has left the table");
    machines[1].launch::<SticksView>(None).assert_shows("Take the last");
    let mut south: Sticks = machines[1].open_link(&link);
    wait_for(&mut south, "That table is full");
}

#[test]
fn a_view_that_shows_no_names_has_them_put_over_it() {
    let server = serve(|_| {});
    let ([mut north, _south], _) = start(&[Machine::new(), Machine::new()], &server);
    north.assert_shows("North").assert_shows("South");
}
