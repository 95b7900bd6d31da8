//! Saves and replays of a game whose rules have changed since they were written.

use parlor_core::sealed::{Format, Writer};
use parlor_engine::{
    App, Entry, FormatError, Key, Log, Match, MemoryFiles, Replay, ReplayError, Request, Rules, Seat, View,
};
use parlor_harness::{Harness, assert_deterministic, shake_two_windows};
use serde::{Deserialize, Serialize};

use super::climb::{ByHand, Climb, Edition, cliff};

#[derive(Clone, Default, Serialize, Deserialize)]
struct WithDefault {
    #[serde(default)]
    jumps: u32,
}

impl Edition for WithDefault {}

#[derive(Clone, Default, Serialize, Deserialize)]
struct WithoutDefault {
    jumps: u32,
}

impl Edition for WithoutDefault {
    fn jump(&mut self) {
        self.jumps += 1;
    }
}

/// Plays on to `tick`, with an action every 40 ticks and one at the very end.
fn play<R: Rules<Action = i32>>(mut game: Match<R>, tick: u32) -> Match<R> {
    let ticks = (game.ticks()..tick).step_by(40).chain([tick]);
    game.advance(ticks.map(|tick| Entry { tick, seat: Seat(0), action: tick as i32 % 3 }), tick);
    game
}

fn begun<R: Rules<Setup = (), Action = i32, Refusal = &'static str>>(tick: u32) -> Match<R> {
    play(Match::new("classic", (), 1).unwrap(), tick)
}

fn resume<Old: Rules, New: Rules>(game: &Match<Old>) -> Result<Match<New>, ReplayError> {
    Match::resume(Log::from_bytes(&game.save().to_bytes().unwrap()).unwrap())
}

/// Where the match's replay starts, once it is known to end as the match did, also after a seek back.
fn first_tick<R: Rules>(game: &Match<R>) -> u32 {
    let file = game.log().to_bytes().unwrap();
    let mut replay = Replay::<R>::new(Log::from_bytes(&file).unwrap()).unwrap();
    let first = replay.current_match().ticks();
    replay.seek(u32::MAX).unwrap();
    replay.seek(0).unwrap();
    assert_eq!([replay.first_tick(), replay.current_match().ticks()], [first; 2]);
    assert_eq!(replay.finish().unwrap().log().to_bytes().unwrap(), file);
    first
}

#[test]
fn a_replay_starts_at_the_earliest_resume_after_which_the_rules_stayed_the_same() {
    for tick in [7, 120, 130] {
        let same: Match<Climb> = resume(&begun::<Climb>(tick)).unwrap();
        assert_eq!(first_tick(&play(same, 900)), 0);

        let tuned: Match<Climb<2>> = resume(&begun::<Climb>(tick)).unwrap();
        assert_eq!((tuned.state().height, first_tick(&tuned)), (tick, tick));
        let tuned: Match<Climb<2>> = resume(&play(tuned, 200)).unwrap();
        assert_eq!(first_tick(&play(tuned.clone(), 900)), tick);

        let again: Match<Climb<3>> = resume(&play(tuned, 205)).unwrap();
        assert_eq!(first_tick(&play(again, 400)), 205);
    }
}

#[test]
fn a_replay_under_rules_that_changed_after_it_ended_says_so() {
    let game = play(resume::<Climb, Climb>(&begun(100)).unwrap(), 300);
    let log = Log::<Climb<2>>::from_bytes(&game.log().to_bytes().unwrap()).unwrap();
    assert!(matches!(Replay::new(log).and_then(Replay::finish), Err(ReplayError::Diverged { .. })));
}

#[test]
fn a_log_keeps_eight_resume_points_and_none_that_was_undone() {
    let points = |game: &Match<Climb>| {
        String::from_utf8(game.log().to_bytes().unwrap()).unwrap().matches("resume").count()
    };
    let mut game = begun::<Climb>(5);
    let early = game.snapshot();
    for session in 1..=12 {
        game = play(resume(&game).unwrap(), 10 * session);
    }
    assert_eq!(points(&game), 8);
    game.restore(&early);
    assert_eq!(points(&game), 0);
}

#[test]
fn a_state_that_has_gained_a_field_resumes() {
    let grown: Match<Climb<2, WithDefault>> = resume(&begun::<Climb>(130)).unwrap();
    assert_eq!((grown.state().height, grown.state().extra.jumps), (130, 0));
    assert_eq!(first_tick(&play(grown, 300)), 130);

    let rebuilt: Match<Climb<1, WithoutDefault>> = resume(&begun::<Climb>(130)).unwrap();
    assert_eq!((rebuilt.state().height, rebuilt.state().extra.jumps), (130, 5));
    assert_eq!(first_tick(&play(rebuilt, 300)), 0);

    let retuned = resume::<_, Climb<2, WithoutDefault>>(&begun::<Climb>(130));
    assert_eq!(retuned.err(), Some(ReplayError::State("missing field `jumps`".into())));
}

#[test]
fn a_sound_log_with_actions_of_another_form_is_not_called_damaged() {
    let read = |file: &str| Log::<Climb>::from_bytes(file.as_bytes()).err().unwrap();
    let mut file = Writer::new(Format { name: "parlor-log", version: 1 }).unwrap();
    for line in [
        r#"{"game":"climb","revision":1}"#,
        r#"{"start":{"mode":"classic","seed":1,"assisted":false,"setup":null}}"#,
        r#"{"act":[0,0,"left"]}"#,
        r#"{"end":[0,"00"]}"#,
    ] {
        file.line(&serde_json::from_str::<serde_json::Value>(line).unwrap()).unwrap();
    }
    let file = String::from_utf8(file.finish().unwrap()).unwrap();
    assert!(matches!(read(&file), FormatError::Outdated { line: 4, .. }));
    assert!(matches!(read(&file.replace("left", "lift")), FormatError::Damaged { line: 4, .. }));
}

#[test]
fn a_stored_save_with_states_resumes_and_replays() {
    let file = std::fs::read("stored/state/climb.save").unwrap();
    let log = Log::<Climb<2>>::from_bytes(&file).unwrap();
    assert_eq!(log.to_bytes().unwrap(), file);
    let game = Match::resume(log.clone()).unwrap();
    assert_eq!((game.state().height, (game.ticks(), game.state_hash())), (330, log.end()));
    assert_eq!(first_tick(&game), 130);
}

#[test]
fn a_skipped_field_that_affects_play_is_found() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Skipped<const MATTERS: bool> {
        #[serde(skip)]
        has_jumped: bool,
    }
    impl<const MATTERS: bool> Edition for Skipped<MATTERS> {
        fn jump(&mut self) {
            self.has_jumped = true;
        }

        fn boost(&mut self) -> u32 {
            (std::mem::take(&mut self.has_jumped) && MATTERS).into()
        }
    }
    assert_deterministic(&begun::<Climb<1, Skipped<false>>>(600));
    let panic = std::panic::catch_unwind(|| assert_deterministic(&begun::<Climb<1, Skipped<true>>>(600)));
    let complaint = *panic.unwrap_err().downcast::<String>().unwrap();
    assert!(complaint.contains("`state.height`") && complaint.contains("#[serde(skip)]"), "{complaint}");
}

fn left_unfinished<V: View>(view: V) -> MemoryFiles {
    let mut game = Harness::playing(view, V::MODES[0], 1);
    game.run(200).press(Key::J).run(100);
    game.exit()
}

fn open<V: View>(view: V, files: &MemoryFiles) -> Harness<App<V>> {
    let mut files = files.clone();
    files.time += 1;
    Harness::launch(view, files, |_| {})
}

fn warnings<V: View>(game: &Harness<App<V>>) -> Vec<&str> {
    let requests = game.requests.iter();
    requests
        .filter_map(|request| if let Request::Warn(text) = request { Some(text.as_str()) } else { None })
        .collect()
}

fn saves(files: &MemoryFiles) -> Vec<(&String, &Vec<u8>)> {
    files.contents.iter().filter(|(name, _)| name.contains("/saves/")).collect()
}

#[test]
fn a_player_continues_after_a_change_of_tuning_rewinds_and_watches_the_replay() {
    let mut game = open(cliff::<Climb<2>>(), &left_unfinished(cliff::<Climb>()));
    let resumed_at = game.click_on("Continue").current_match().ticks();
    assert_eq!(game.state().height, resumed_at);
    game.run(20).click_on("Resume").run_until(1000, |game| game.current_match().ticks() > resumed_at + 30);
    game.hold(Key::R).run(100);
    assert_eq!(game.current_match().ticks(), resumed_at, "a rewind stops where the match was resumed");
    game.release(Key::R).run_until(5000, |game| game.state().is_over()).settle();
    let end = game.current_match().state_hash();
    game.click_on("Watch replay").run(20).assert_shows("so its replay starts at");
    game.run_until(5000, |game| game.state().is_over());
    assert_eq!((game.current_match().state_hash(), warnings(&game)), (end, vec![]));
}

#[test]
fn a_match_whose_state_has_gained_a_field_can_be_given_up() {
    let mut game = open(cliff::<Climb<1, WithDefault>>(), &left_unfinished(cliff::<Climb>()));
    game.click_on("New game").run(30).click_on("Give up and start new").run(5);
    assert!(game.current_match().entries().is_empty() && saves(&game.files).is_empty());
}

#[test]
fn a_save_that_no_longer_plays_is_kept_and_the_cause_is_told() {
    fn check<Old: View, New: View>(old: impl Fn() -> Old, new: impl Fn() -> New, detail: &str) {
        let files = left_unfinished(old());
        let mut game = open(new(), &files);
        game.click_on("Continue").run(5);
        let [warning] = warnings(&game)[..] else { panic!("{:?}", warnings(&game)) };
        assert!(warning.contains("rules have changed") && warning.contains(detail), "{warning}");
        assert!(!warning.contains("damaged") && !warning.contains("tick"), "{warning}");
        let kept = game.exit();
        assert_eq!(saves(&kept), saves(&files));
        assert_eq!(open(old(), &kept).click_on("Continue").current_match().entries().len(), 1);

        let mut game = open(new(), &files);
        game.click_on("New game").run(5);
        let (name, contents) = saves(&files)[0];
        assert_eq!(saves(&game.files), [(&format!("{name}.outdated-1"), contents)]);
    }
    check(cliff::<ByHand<1>>, cliff::<ByHand<2>>, ".save");
    check(cliff::<Climb>, cliff::<Climb<2, WithoutDefault>>, "missing field `jumps`");
}

#[test]
fn two_windows_lose_no_save_that_holds_a_state() {
    let play = |game: &mut Harness<_>, _: &mut _| _ = game.press(Key::J).run(200);
    let shaken = [0, 1, 2].map(|seed| shake_two_windows(seed, 250, cliff::<Climb<2>>, play, |_| {}));
    assert!(shaken.iter().any(|stored| stored.takeovers > 0));
    let finished = Vec::from_iter(shaken.into_iter().flat_map(|stored| stored.finished));
    assert!(!finished.is_empty());
    for log in finished {
        let replay = Replay::new(log).unwrap();
        assert_eq!(replay.first_tick(), 0);
        replay.finish().unwrap();
    }
}
