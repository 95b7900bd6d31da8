//! A race at one machine: names, figures, bumping and head starts.

use parlor_engine::{Controller, Key, Pad, Rng, Rules, Seat};
use parlor_harness::{Harness, assert_deterministic};

use super::odds::play;
use super::rules::{board, roll, start};
use super::sketch::Sketch;
use super::{Game, reopen};
use crate::bot::{best_bot, best_die, chance_with, random_bot};
use crate::playable::Board;
use crate::review::Review;
use crate::rules::{Refusal, Walk};
use crate::setup::{Figure, Player, Racer, Setup};
use crate::view::Homeward;

/// Two people with bumping, of whom the one in the first seat is to roll.
fn pair(board: Board, head_starts: [u8; 2]) -> Walk {
    let racers = head_starts.map(|head_start| Racer { head_start, ..Racer::default() }).into();
    let mut walk = start(Setup { racers, has_bumping: true, ..Setup::race(board, vec![Player::Person; 2]) });
    walk.standings.turn = 0;
    walk
}

fn cells_after(mut walk: Walk, faces: &[usize]) -> [usize; 2] {
    roll(&mut walk, faces);
    [0, 1].map(|seat| walk.cell(Seat(seat)).unwrap())
}

/// The last seat's button is the one that is found first, so that one joins. It then leaves, once the third is in.
pub(super) fn add_third_walker(game: &mut Game) -> &mut Game {
    let fourth = game.find("Join in").unwrap().center();
    game.click(fourth).settle().click_on("Join in").settle();
    game.click(fourth).settle().click(fourth).settle().click(fourth).settle()
}

#[test]
fn a_bump_sends_a_walker_back_to_a_plain_cell() {
    let race = |cells: &[(usize, &str)]| pair(board("stay", cells, None), [0, 0]);
    assert_eq!(cells_after(race(&[]), &[7, 7]), [4, 7]);
    assert_eq!(cells_after(race(&[]), &[2, 2]), [0, 2]);
    assert_eq!(cells_after(race(&[(4, "pit"), (3, "+5")]), &[7, 7]), [2, 7]);
    assert_eq!(cells_after(race(&[(2, "+5")]), &[7, 2]), [4, 7], "a jump bumps where it ends");
    assert_eq!(cells_after(race(&[]), &[7, 8]), [7, 8], "passing is no bump");
    let mut without = race(&[]);
    without.setup.has_bumping = false;
    assert_eq!(cells_after(without, &[7, 7]), [7, 7]);

    let mut muddy = race(&[(5, "mud")]);
    roll(&mut muddy, &[5, 5]);
    assert_eq!(muddy.turn(), Seat(0), "a bump frees a walker from the mud");
}

#[test]
fn a_head_start_is_plain_safe_at_first_and_at_most_half_the_way() {
    assert_eq!(cells_after(pair(board("stay", &[(3, "pit")], None), [3, 200]), &[]), [2, 5]);
    assert_eq!(cells_after(pair(board("stay", &[], None), [0, 4]), &[4]), [4, 4]);
    assert_eq!(cells_after(pair(board("stay", &[], None), [0, 4]), &[1, 2, 5]), [6, 3]);
}

#[test]
fn nobody_is_put_in_a_trap_that_no_walk_reaches() {
    let over = (1..=6).map(|cell| (cell, "goto 20".to_owned()));
    let back = (8..=13).map(|cell| (cell, "goto 7".to_owned()));
    let sketch = Sketch {
        home: 22,
        finish: "reach",
        cells: over.chain(back).collect(),
        rolls: None,
        spares: Vec::new(),
    };
    assert_eq!(cells_after(pair(Board::parse(sketch.file().as_bytes()).unwrap(), [7, 0]), &[]), [0, 0]);
}

#[test]
fn racers_that_the_sheet_could_not_have_made_are_refused() {
    let named = |name: &str| Racer { name: name.to_owned(), ..Racer::default() };
    for racers in [vec![named("One")], vec![named("a\nb"); 2], vec![named(&"x".repeat(13)); 2]] {
        let setup = Setup { racers, ..Setup::race(Board::classic(), vec![Player::Person; 2]) };
        assert_eq!(Walk::new(&setup, Rng::new(1), 1).err(), Some(Refusal::Racers));
    }
}

#[test]
fn the_hint_takes_a_bump_that_wins_the_race() {
    let spares = vec![(vec![11], 1)];
    let sketch = Sketch { home: 14, finish: "reach", cells: Default::default(), rolls: None, spares };
    let mut walk = pair(Board::parse(sketch.file().as_bytes()).unwrap(), [0, 0]);
    roll(&mut walk, &[1]);
    // The rival then gets home with a 6 if it is bumped, and otherwise with 3 or more.
    let chance = |walk: &Walk| chance_with(&walk.setup, &walk.standings, 1);
    assert_eq!(best_die(&walk.setup, &walk.standings), 1);
    assert!((0.5..5.0 / 6.0).contains(&chance(&walk)), "{}", chance(&walk));
    walk.setup.has_bumping = false;
    assert!((0.2..2.0 / 6.0).contains(&chance(&walk)), "{}", chance(&walk));
}

#[test]
fn the_estimate_is_near_what_races_give_and_the_review_adds_up() {
    const RACES: u32 = 300;
    for board in Board::races() {
        let racers = [0, 6].map(|head_start| Racer { head_start, ..Racer::default() }).into();
        let setup = Setup { racers, has_bumping: true, ..Setup::race(board, vec![Player::BestBot; 2]) };
        let mut rng = Rng::new(4);
        let mut error = 0.0;
        let mut bumps = 0;
        for _ in 0..RACES {
            let walk = play(&setup, &[best_bot, best_bot], &mut rng);
            let review = Review::new(&walk, 1);
            let won = f64::from(review.has_won);
            assert!((review.opening() + review.luck() - won).abs() < 1e-9 && review.cost() == 0.0);
            error += (review.opening() - won) / f64::from(RACES);
            bumps += walk.turns.iter().filter(|turn| turn.bumped.contains(&true)).count();
        }
        println!("{:?}: off by {error:.3}, with {bumps} bumps", setup.board);
        assert!(error.abs() < 0.09 && bumps > 30, "{setup:?}: off by {error}, with {bumps} bumps");

        let level = Setup { racers: Vec::new(), ..setup.clone() };
        let [ahead, level] = [setup, level].map(|setup| {
            let mut walk = start(setup);
            walk.standings.turn = 1;
            chance_with(&walk.setup, &walk.standings, 0)
        });
        assert!(ahead > level, "{ahead} with a head start, and {level} without");
    }
}

#[test]
fn four_bots_finish_with_bumping_on_every_shipped_board() {
    let mut rng = Rng::new(5);
    for shipped in crate::shipped::Shipped::all() {
        let racers = [0, 3, 6, 15].map(|head_start| Racer { head_start, ..Racer::default() }).into();
        let setup = Setup { racers, has_bumping: true, ..shipped.setup(vec![Player::BestBot; 4]) };
        for _ in 0..5 {
            let walk = play(&setup, &[best_bot, random_bot, random_bot, random_bot], &mut rng);
            assert!(
                walk.turns.len() < 400
                    && walk.winner().is_none_or(|seat| walk.standings.place(seat.index()) == 0)
            );
        }
    }
}

const NAMES: [&str; 2] = ["<b>{ $x }", "Nan & Co"];

/// Two named people, of whom the second has another figure and a head start, with bumping.
fn at_sheet() -> Game {
    let mut game = Harness::at_title(Homeward::default());
    game.click_on("Race").settle().click_on("Type a name").type_text(NAMES[0]);
    game.click_on("Clever bot").settle().click_on("Type a name").type_text(NAMES[1]);
    game.press(Key::Down).run(2).press(Key::Down).run(2).press(Key::Enter).settle();
    let name = game.assert_shows("Head start: 3").find(NAMES[1]).unwrap();
    game.click(parlor_engine::vec2(name.x + 180.0, name.y - 66.0)).settle().click_on("Bumping").settle();
    game
}

#[test]
fn two_people_finish_a_race_on_a_gamepad_each() {
    let mut game = at_sheet();
    game.plug_in(0).plug_in(1).click_on("Start the race").settle();
    let setup = game.state().setup.clone();
    assert_eq!((setup.figure(1), setup.first_cell(1), setup.has_bumping), (Figure::Bear, 3, true));
    while !game.state().is_over() {
        let seat = game.state().turn();
        let [own, other] = [seat.0, 1 - seat.0].map(|pad| Controller::Gamepad(pad as u8));
        let rolls = game.state().rolls(seat);
        game.assert_shows(&format!("{} to roll", NAMES[seat.index()]));
        if rolls > 0 && game.state().rolls(Seat(1 - seat.0)) > 0 {
            assert_eq!(
                game.press_on(other, Pad::South).run(2).state().spinning,
                None,
                "it is not their turn"
            );
        }
        game.press_on(own, Pad::South).run(5).press_on(own, Pad::South).settle();
        assert_eq!(game.state().rolls(seat), rolls + 1);
    }
    let winner = NAMES[game.state().winner().unwrap().index()];
    game.assert_shows(&format!("{winner} is home first")).assert_shows("to go");
    assert_deterministic(game.current_match());

    let mut game = reopen(game.exit());
    game.click_on("Race").settle().click_on("Start the race").settle();
    assert_eq!(game.state().setup, setup, "the family is remembered");
}

#[test]
fn one_gamepad_can_be_passed_round() {
    let mut game = at_sheet();
    game.plug_in(0).click_on("Start the race").settle();
    let pad = Controller::Gamepad(0);
    for _ in 0..4 {
        game.press_on(pad, Pad::South).run(5).press_on(pad, Pad::South).settle();
    }
    assert_eq!(game.state().turns.len(), 4);
}
