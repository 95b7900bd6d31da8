mod state;

use std::borrow::Borrow;

use parlor_engine::{
    ActionError, Bot, Bots, Decision, Entry, FormatError, Log, Match, Replay, ReplayError, Rng, Rules, Seat,
    StateHasher,
};
use proptest::prelude::*;

/// Two seats add to a total, and so does chance every 50 ticks. `KIND` makes variants that disagree:
/// 1 is another game, 2 a later revision that doubles each addition, and 3 has a bug from tick 130 on.
#[derive(Clone, Debug)]
struct Tally<const KIND: u8 = 0> {
    totals: [u32; 2],
    goal: u32,
    ticks: u32,
    factor: u32,
    rng: Rng,
}

impl<const KIND: u8> Rules for Tally<KIND> {
    const GAME: &'static str = if KIND == 1 { "other" } else { "tally" };
    const REVISION: u32 = if KIND == 2 { 2 } else { 1 };
    type Setup = u32;
    type Action = u32;
    type Event = String;
    type Refusal = &'static str;
    /// A seat sees only its own total.
    type Seen = Option<u32>;

    fn new(goal: &u32, rng: Rng, revision: u32) -> Result<Self, &'static str> {
        (*goal > 0)
            .then_some(Self { totals: [0; 2], goal: *goal, ticks: 0, factor: revision, rng })
            .ok_or("no goal")
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, seat: Seat, amount: &u32, events: &mut Vec<String>) -> Result<(), &'static str> {
        events.push(format!("{} adds {amount}", seat.0));
        self.totals[seat.index()] +=
            (1..10).contains(amount).then(|| amount * self.factor).ok_or("too much")?;
        Ok(())
    }

    fn tick(&mut self, _: f32, events: &mut Vec<String>) {
        self.ticks += 1 + u32::from(KIND == 3 && self.ticks == 130);
        if self.ticks.is_multiple_of(50) {
            self.totals[0] += self.rng.int(0..=3) as u32;
            events.push(format!("gift at {}", self.ticks));
        }
    }

    fn is_over(&self) -> bool {
        self.totals.iter().any(|total| *total >= self.goal)
    }

    fn seen_by(&self, seat: Option<Seat>) -> impl Borrow<Option<u32>> {
        seat.map(|seat| self.totals[seat.index()])
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.totals[0]).int(self.totals[1]).int(self.ticks).rng(&self.rng);
    }
}

fn idle(_: &Option<u32>, _: Seat, rng: &mut Rng) -> Decision<u32> {
    rng.chance(0.02).then(|| rng.int(1..=9) as u32).into()
}

fn played(seed: u64, ticks: u32) -> Match<Tally> {
    let mut game = Match::new("classic", 200, seed).unwrap();
    Bots::new(&game, |_| Some(Box::new(idle))).play_out(&mut game, ticks);
    game
}

fn bytes(game: &Match<Tally>) -> Vec<u8> {
    game.log().to_bytes().unwrap()
}

fn resume<const KIND: u8>(bytes: &[u8]) -> Result<Match<Tally<KIND>>, ReplayError> {
    Replay::new(Log::from_bytes(bytes).unwrap())?.finish()
}

#[test]
fn a_refused_action_leaves_no_trace() {
    let mut game = played(1, 100);
    let before = bytes(&game);
    assert_eq!(game.act(Seat(0), 10), Err(ActionError::Refused("too much")));
    assert_eq!(game.act(Seat(2), 1), Err(ActionError::NoSuchSeat(Seat(2))));
    assert_eq!((bytes(&game), game.take_events().count()), (before, 0));
    assert_eq!(played(1, u32::MAX).act(Seat(0), 1), Err(ActionError::Over));
}

#[test]
fn the_hash_is_xxh64_of_the_listed_fields() {
    let fields = [0, 0, 0, Rng::stream(5, "rules").bits()].map(u64::to_le_bytes).concat();
    assert_eq!(played(5, 0).state_hash(), xxhash_rust::xxh64::xxh64(&fields, 0));
}

#[test]
fn a_thinking_bot_holds_the_match_and_changes_nothing_else() {
    let mut calls = 0;
    let slow = move |seen: &Option<u32>, seat: Seat, rng: &mut Rng| {
        calls += 1;
        if calls % 4 == 0 { idle(seen, seat, rng) } else { Decision::Thinking }
    };
    let mut game = Match::<Tally>::new("classic", 200, 9).unwrap();
    let mut bots = Bots::new(&game, |seat| {
        Some(if seat == Seat(1) { Box::new(slow) as Box<dyn Bot<Tally>> } else { Box::new(idle) })
    });
    assert_eq!(
        [(); 4].map(|()| (bots.step(&mut game), game.ticks())),
        [(false, 0), (false, 0), (false, 0), (true, 1)]
    );
    bots.play_out(&mut game, 500);
    assert_eq!(bytes(&game), bytes(&played(9, 500)));
}

#[test]
fn a_rollback_delivers_only_what_is_new() {
    let start = || Match::<Tally>::new("classic", 200, 1).unwrap();
    let play = |game: &mut Match<Tally>, script: &[(u32, u16)]| {
        for tick in 0..60 {
            for entry in script.iter().filter(|entry| entry.0 == tick) {
                game.act(Seat(entry.1), 5).unwrap();
            }
            game.step();
        }
    };
    let mut predicted = start();
    let mut truth = start();
    let snapshot = predicted.snapshot();
    play(&mut predicted, &[(40, 0)]);
    play(&mut truth, &[(30, 1), (40, 0)]);
    assert_eq!(predicted.take_events().collect::<Vec<_>>(), ["0 adds 5", "gift at 50"]);
    predicted.roll_back(&snapshot, [Entry { tick: 30, seat: Seat(1), action: 5 }]);
    assert_eq!(predicted.take_events().collect::<Vec<_>>(), ["1 adds 5"]);
    predicted.roll_back(&snapshot, []);
    assert_eq!((predicted.take_events().count(), bytes(&predicted)), (0, bytes(&truth)));
}

#[test]
fn a_corrected_prediction_repeats_no_event_that_only_moved_or_changed_a_little() {
    let add = |tick, action| Entry { tick, seat: Seat(0), action };
    let is_same = |a: &String, b: &String| a[..6] == b[..6];
    for (corrected, delivered) in [
        (vec![add(5, 6)], vec![]),
        (vec![add(35, 5)], vec![]),
        (vec![add(36, 5)], vec!["0 adds 5"]),
        (vec![add(5, 5), add(6, 7)], vec!["0 adds 7"]),
    ] {
        let mut game = Match::<Tally>::new("classic", 200, 1).unwrap();
        let snapshot = game.snapshot();
        game.advance([add(5, 5)], 10);
        // The first correction lacks the action, and comes before its event is taken.
        game.begin_rollback(&snapshot, is_same);
        game.advance([], 10);
        assert_eq!(game.take_events().collect::<Vec<_>>(), ["0 adds 5"]);
        game.begin_rollback(&snapshot, is_same);
        game.advance(corrected.clone(), 40);
        assert_eq!(game.take_events().collect::<Vec<_>>(), delivered);
        assert_eq!((game.entries(), game.ticks()), (&corrected[..], 40));
    }
}

#[test]
fn a_rewound_match_is_the_earlier_one_but_assisted() {
    let snapshot = played(2, 100).snapshot();
    let mut game = played(2, 400);
    game.rewind(&snapshot, 250);
    assert_eq!(
        (game.state_hash(), game.entries(), game.is_assisted()),
        (played(2, 250).state_hash(), played(2, 250).entries(), true)
    );
    assert!(resume::<0>(&bytes(&game)).unwrap().is_assisted());
}

#[test]
fn an_old_revision_plays_on_and_foreign_logs_are_refused() {
    let old = played(3, u32::MAX);
    assert_eq!(resume::<2>(&bytes(&old)).unwrap().state_hash(), old.state_hash());
    let newer = Match::<Tally<2>>::new("classic", 9, 0).unwrap().log().to_bytes().unwrap();
    assert!(matches!(
        Log::<Tally>::from_bytes(&newer),
        Err(FormatError::Newer { what: "rules revision", found: 2, known: 1 })
    ));
    assert!(
        Log::<Tally<1>>::from_bytes(&bytes(&old))
            .unwrap_err()
            .to_string()
            .contains("recorded by tally, not other")
    );
    let future = String::from_utf8(bytes(&old)).unwrap().replace("\"version\":1", "\"version\":3");
    assert!(matches!(Log::<Tally>::from_bytes(future.as_bytes()), Err(FormatError::Newer { found: 3, .. })));
}

#[test]
fn a_replay_that_diverges_says_at_which_tick() {
    let error = resume::<3>(&bytes(&played(4, 400))).unwrap_err();
    assert_eq!(
        error.to_string(),
        "it diverges at tick 180: the state is not the recorded one, as it still was at tick 120"
    );
}

#[test]
fn a_log_that_leaves_out_a_check_diverges_in_that_second() {
    let whole = String::from_utf8(bytes(&played(4, 400))).unwrap();
    for tick in [60, 180] {
        let left_out = [format!("{{\"check\":[{tick},"), "{\"checksum".to_owned()];
        let kept =
            whole.split_inclusive('\n').filter(|line| !left_out.iter().any(|out| line.starts_with(out)));
        let body: String = kept.collect();
        let checksum = xxhash_rust::xxh64::xxh64(body.as_bytes(), 0);
        let error = resume::<0>(format!("{body}{{\"checksum\":\"{checksum:x}\"}}").as_bytes()).unwrap_err();
        assert!(matches!(error, ReplayError::Diverged { tick: found, .. } if found == tick), "{error}");
    }
}

#[test]
fn a_log_survives_other_line_ends_but_no_cut() {
    let file = bytes(&played(5, 300));
    let windows = format!("\u{feff}{}\r\n", String::from_utf8_lossy(&file).replace('\n', " \r\n"));
    assert_eq!(bytes(&resume(windows.as_bytes()).unwrap()), file);
    for length in 0..file.len() - 1 {
        assert!(Log::<Tally>::from_bytes(&file[..length]).is_err(), "cut at {length}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn a_save_resumes_as_the_same_match(seed: u64, ticks in 0..3000_u32, trailing in prop::option::of(1..9_u32)) {
        let mut game = played(seed, ticks);
        if let Some(amount) = trailing {
            game.act(Seat(1), amount).ok();
        }
        let mut resumed = resume(&bytes(&game)).unwrap();
        prop_assert_eq!(resumed.take_events().count(), 0);
        prop_assert_eq!(bytes(&resumed), bytes(&game));
    }

    #[test]
    fn a_seek_lands_where_play_was_and_delivers_nothing(seed: u64, stops in prop::collection::vec(0..2500_u32, 1..6)) {
        let whole = played(seed, u32::MAX);
        let mut replay = Replay::new(whole.log()).unwrap();
        for stop in stops {
            replay.seek(stop).unwrap();
            prop_assert_eq!(replay.take_events().count(), 0);
            prop_assert_eq!(replay.current_match().state_hash(), played(seed, if stop >= whole.ticks() { u32::MAX } else { stop }).state_hash());
        }
        prop_assert_eq!(bytes(&replay.finish().unwrap()), bytes(&whole));
    }

    #[test]
    fn a_changed_log_is_refused_without_a_huge_allocation(changes in prop::collection::vec((any::<prop::sample::Index>(), 33..=126_u8), 1..4)) {
        let original = bytes(&played(6, 300));
        let mut file = original.clone();
        for (at, byte) in changes {
            *at.get_mut(&mut file) = byte;
        }
        prop_assume!(!file.eq_ignore_ascii_case(&original));
        prop_assert!(allocation_counter::measure(|| assert!(Log::<Tally>::from_bytes(&file).is_err())).bytes_max < 1 << 16);
    }
}
