use std::cell::Cell;

use parlor_engine::embed::Runner;
use parlor_engine::{
    Canvas, Color, Event, Frame, Game, Key, NextFrame, Rect, Request, STAGE, Tick, Timestep, vec2,
};

struct Stopwatch {
    timestep: Timestep,
    wish: NextFrame,
    deltas: Vec<f32>,
    frame: Cell<Option<Frame>>,
}

impl Game for Stopwatch {
    fn update(&mut self, tick: &mut Tick) {
        self.deltas.push(tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        self.frame.set(Some(frame));
        canvas.rect(STAGE.inset(-500.0), Color::WHITE);
    }

    fn timestep(&self) -> Timestep {
        self.timestep
    }

    fn next_frame(&self) -> NextFrame {
        self.wish
    }
}

/// Past the first tick, which comes at once so that there is something to draw.
fn started(timestep: Timestep, wish: NextFrame) -> Runner<Stopwatch> {
    let mut runner = Runner::new(Stopwatch { timestep, wish, deltas: Vec::new(), frame: Cell::new(None) });
    runner.advance(0.0);
    assert_eq!(runner.game.deltas.drain(..).count(), 1);
    runner
}

fn frame(runner: &Runner<Stopwatch>) -> Frame {
    runner.draw(&mut Canvas::new(1, 1));
    runner.game.frame.get().unwrap()
}

#[test]
fn ten_seconds_are_the_same_ticks_at_any_frame_rate() {
    for rate in [7, 30, 60, 144, 240] {
        let mut runner = started(Timestep::Fixed(60), NextFrame::Now);
        (0..10 * rate).for_each(|_| runner.advance(1.0 / f64::from(rate)));
        assert_eq!(runner.game.deltas, [1.0 / 60.0; 600]);
    }
}

#[test]
fn a_frame_between_ticks_blends_and_has_the_latest_pointer() {
    let mut runner = started(Timestep::Fixed(10), NextFrame::Now);
    runner.advance(0.125);
    runner.handle(Event::PointerMoved(vec2(5.0, 6.0)));
    assert_eq!((frame(&runner).blend, frame(&runner).pointer), (0.25, Some(vec2(5.0, 6.0))));
}

#[test]
fn a_stall_is_caught_up_by_a_quarter_second_and_nonsense_by_nothing() {
    let mut runner = started(Timestep::Fixed(60), NextFrame::Now);
    [3600.0, f64::NAN, -5.0, 0.0].into_iter().for_each(|seconds| runner.advance(seconds));
    assert_eq!(runner.game.deltas.len(), 15);
}

#[test]
fn a_measured_timedelta_is_the_frame_time() {
    let mut runner = started(Timestep::Measured, NextFrame::Now);
    [0.01, 0.03, 99.0].into_iter().for_each(|seconds| runner.advance(seconds));
    assert_eq!((runner.game.deltas.as_slice(), frame(&runner).blend), (&[0.01, 0.03, 0.25][..], 1.0));
}

#[test]
fn a_still_game_sleeps_until_an_event_and_a_timed_one_loses_no_time() {
    let mut still = started(Timestep::Fixed(60), NextFrame::OnEvent);
    still.advance(100.0);
    assert_eq!((still.next_frame(), still.game.deltas.len()), (NextFrame::OnEvent, 0));
    still.handle(Event::Up(Key::A.into()));
    assert_eq!(still.next_frame(), NextFrame::Now);
    still.advance(100.0);
    assert_eq!((still.next_frame(), still.game.deltas.len()), (NextFrame::OnEvent, 1));

    let mut timed = started(Timestep::Fixed(60), NextFrame::In(1.0));
    timed.advance(1.0);
    assert_eq!(timed.game.deltas.len(), 60);
}

#[test]
fn a_tick_limit_is_exact_and_reached_even_by_a_still_game() {
    let mut runner = started(Timestep::Fixed(60), NextFrame::OnEvent);
    runner.limit_ticks(40);
    assert!(matches!(runner.next_frame(), NextFrame::In(_)));
    runner.advance(5.0);
    assert_eq!(runner.ticks(), 40);
    assert!(matches!(runner.take_requests().collect::<Vec<_>>()[..], [Request::Quit]));
}

#[test]
fn drawing_fills_the_stage_and_spares_the_letterbox() {
    for (width, height, lit) in [(160, 120, 160 * 90), (200, 90, 160 * 90), (1, 1, 1), (3, 500, 6)] {
        let (mut runner, mut canvas) =
            (started(Timestep::Measured, NextFrame::Now), Canvas::new(width, height));
        runner.set_viewport(Rect::new(0.0, 0.0, width as f32, height as f32));
        runner.draw(&mut canvas);
        assert_eq!(canvas.to_image().colors().filter(|color| color.a > 0).count(), lit);
    }
}
