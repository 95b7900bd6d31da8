//! An invitation always leads to its table, or says why not.

use std::time::Duration;

use parlor_engine::{Event, Key};
use parlor_net::OnlineStart;

use crate::machine::Machine;
use crate::turns::{Sticks, join, open_table, play_out, start};
use crate::{click, count, records, serve, wait_for};

#[test]
fn the_waiting_room_shows_the_link_and_the_hosts_own_link_leads_back_to_it() {
    let (server, mut machine) = (serve(|_| {}), Machine::new());
    let (mut host, link) = open_table(&machine, &server, "North");
    assert!(host.run(600).text().concat().contains(&link));
    machine.close(host);
    let mut host: Sticks = machine.open_link(&link);
    let lines = wait_for(&mut host, "Waiting for your friends").text();
    assert_eq!((count(&lines, "North"), count(&lines, "Free seat")), (1, 1));
}

#[test]
fn a_waiting_table_outlasts_the_rejoin_time_and_starts_when_its_host_is_back() {
    let server = serve(|config| config.rejoin_time = Duration::from_millis(50));
    let mut machine = Machine::new();
    let (host, link) = open_table(&machine, &server, "North");
    machine.close(host);
    std::thread::sleep(Duration::from_millis(400));
    let mut friend = join(&Machine::new(), &link, "South");
    wait_for(&mut friend, "North is away for a moment");
    wait_for(click(&mut machine.launch::<crate::sticks::SticksView>(None), "Go back"), "5 yours");
    wait_for(&mut friend, "5 theirs");
}

#[test]
fn a_name_is_asked_for_once() {
    let (server, mut machine) = (serve(|_| {}), Machine::new());
    let (_first, link) = open_table(&Machine::new(), &server, "North");
    let mut guest = join(&machine, &link, "South");
    wait_for(&mut guest, "5 theirs").press(Key::Escape);
    click(&mut guest, "Leave");
    machine.close(guest);
    let (mut second, link) = open_table(&Machine::new(), &server, "East");
    let mut guest: Sticks = machine.open_link(&link);
    wait_for(&mut guest, "5 theirs");
    wait_for(&mut second, "5 yours").press(Key::Digit3);
    wait_for(&mut guest, "2 yours").press(Key::Digit2);
    wait_for(&mut second, "You lose").assert_shows("South");
}

#[test]
fn a_second_invitation_asks_in_mid_match() {
    let (server, mut machines) = (serve(|_| {}), [Machine::new(), Machine::new()]);
    let ([mut north, south], _) = start(&machines, &server);
    machines[1].close(south);
    let (mut east, other_link) = open_table(&Machine::new(), &server, "East");

    let mut south: Sticks = machines[1].open_link(&other_link);
    click(&mut south, "Stay here");
    north.press(Key::Digit1);
    wait_for(&mut south, "4 yours");
    east.assert_shows("Free seat");
    machines[1].close(south);

    let mut south: Sticks = machines[1].open_link(&other_link);
    click(&mut south, "Go to the invitation");
    wait_for(&mut south, "5 theirs");
    wait_for(&mut east, "5 yours");
    wait_for(&mut north, "South has left the table");
}

#[test]
fn a_second_invitation_is_followed_at_once_when_the_match_is_over_or_its_server_has_gone() {
    let (server, other_server, mut machines) =
        (serve(|_| {}), serve(|_| {}), [Machine::new(), Machine::new()]);
    let (mut games, _) = start(&machines, &server);
    play_out(&mut games);
    let [_north, south] = games;
    machines[1].close(south);
    let (_east, link) = open_table(&Machine::new(), &server, "East");
    let mut south: Sticks = machines[1].open_link(&link);
    wait_for(&mut south, "5 theirs");
    machines[1].close(south);

    drop(server);
    let (_west, link) = open_table(&Machine::new(), &other_server, "West");
    let mut south: Sticks = machines[1].open_link(&link);
    wait_for(&mut south, "5 theirs").press(Key::Escape);
    assert_eq!(count(&records(click(&mut south, "Leave")), "Online"), 2, "the first match, and this one");
}

#[test]
fn a_full_table_is_watched_with_one_click() {
    let server = serve(|_| {});
    let (mut games, link) = start(&[Machine::new(), Machine::new()], &server);
    let mut third = join(&Machine::new(), &link, "West");
    wait_for(&mut third, "That table is full");
    wait_for(click(&mut third, "Watch"), "5 theirs");
    wait_for(&mut games[0], "1 watching");
    play_out(&mut games);
    wait_for(&mut third, "South wins");
    assert_eq!(count(&records(click(&mut third, "Lobby")), "Online"), 0);
}

#[test]
fn a_link_that_is_cut_off_or_dead_says_so() {
    let server = serve(|_| {});
    let mut start = OnlineStart::default();
    start.has_damaged_link = true;
    let mut game: Sticks = Machine::new().launch(Some(start));
    game.assert_shows("That link is cut off");

    let (host, link) = open_table(&Machine::new(), &server, "North");
    for field in ["Code", &server.local_url().to_string()] {
        let mut game: Sticks = Machine::new().lobby(&server, "South");
        game.clipboard = link[..link.len() - 2].to_owned();
        game.click_on(field).hold(Key::ControlLeft).press(Key::A).press(Key::V).release(Key::ControlLeft);
        game.press(Key::Enter).run(2).assert_shows("That link is cut off");
    }
    let mut host = host;
    click(&mut host, "Leave").run(60);
    let machine = Machine::new();
    wait_for(&mut join(&machine, &link, "South"), "No table has that code");
}

#[test]
fn enter_in_the_name_field_starts_no_match_with_a_stranger_but_goes_on_with_a_code() {
    let server = serve(|_| {});
    let (_host, link) = open_table(&Machine::new(), &server, "North");
    let machine = Machine::new();
    let mut game: Sticks = machine.lobby(&server, "South");
    game.click_on("South").press(Key::Enter).run(30).assert_shows("Quick match");
    game.click_on("Code").type_text(&link[link.len() - 5..]).click_on("South").press(Key::Enter);
    wait_for(&mut game, "5 theirs");
}

#[test]
fn a_seat_that_is_given_up_is_freed_at_once() {
    let (server, mut machines) = (serve(|_| {}), [Machine::new(), Machine::new()]);
    let ([mut north, south], _) = start(&machines, &server);
    machines[1].close(south);
    let mut south: Sticks = machines[1].launch(None);
    click(&mut south, "Give it up");
    assert_eq!(count(&records(&mut south), "Online"), 1);
    wait_for(&mut north, "South has left the table");
}

#[test]
fn escape_asks_before_it_closes_a_private_table() {
    let server = serve(|_| {});
    let machine = Machine::new();
    let (mut host, _) = open_table(&machine, &server, "North");
    host.press(Key::Escape).run(3).assert_shows("its link then leads nowhere");
    host.press(Key::Escape).run(3).assert_shows("Waiting for your friends");
}

#[test]
fn a_full_server_is_not_called_a_full_table() {
    let server = serve(|config| config.max_clients = 1);
    let (_host, link) = open_table(&Machine::new(), &server, "North");
    wait_for(&mut join(&Machine::new(), &link, "South"), "It is crowded");
}

#[test]
fn a_link_that_was_not_copied_gets_no_tick() {
    let (server, machine) = (serve(|_| {}), Machine::new());
    let (mut host, _) = open_table(&machine, &server, "North");
    assert!(host.run(30).shows("✓"));
    host.send(Event::CopyFailed("no clipboard".into())).run(30).assert_shows("Could not copy");
    assert!(!host.shows("✓") && !host.run(300).shows("✓"));
}
