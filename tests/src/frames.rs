//! Frames never change a match, and games never touch each other.

use parlor_engine::embed::{Launch, Runner, Saved};
use parlor_engine::{
    App, Canvas, Color, Event, Frame, Game, Key, MemoryFiles, Mouse, Rect, STAGE, Seat, Tick, vec2,
};
use parlor_fireball::Fireball;
use parlor_harness::Harness;

fn fireball(seed: u64, autoplay: bool) -> Runner<App<Fireball>> {
    let mut launch = Launch::default();
    (launch.seed, launch.autoplay) = (Some(seed), autoplay);
    Runner::new(App::new(Fireball::default(), Saved::load(&mut MemoryFiles::default()), launch).unwrap())
}

#[test]
fn a_match_drawn_at_30_60_and_240_frames_a_second_ends_the_same() {
    let endings = [30.0, 60.0, 240.0].map(|rate| {
        let (mut runner, mut canvas) = (fireball(7, true), Canvas::new(64, 36));
        runner.set_viewport(Rect::new(0.0, 0.0, 64.0, 36.0));
        while !runner.game.session().current_match().unwrap().is_over() {
            runner.advance(1.0 / rate);
            runner.draw(&mut canvas);
        }
        runner.game.session().current_match().unwrap().log().to_bytes().unwrap()
    });
    assert!(endings[0] == endings[1] && endings[1] == endings[2]);
}

/// One game that shows two others, as a launcher would.
struct SideBySide([Runner<App<Fireball>>; 2]);

impl Game for SideBySide {
    fn update(&mut self, tick: &mut Tick) {
        for (runner, half) in self.0.iter_mut().zip(STAGE.columns::<2>(0.0)) {
            runner.set_viewport(half.centered(640.0, 360.0));
            if tick.input.pointer().is_some_and(|at| half.contains(at)) {
                tick.input.events().iter().for_each(|event| runner.handle(event.clone()));
            }
            runner.step();
            runner.take_requests().for_each(|request| tick.request(request));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.clear(Color::BLACK);
        self.0.iter().for_each(|runner| runner.draw_latest(canvas));
    }
}

#[test]
fn two_games_run_side_by_side_as_each_would_alone() {
    let mut both = Harness::new(SideBySide([fireball(1, true), fireball(2, false)]));
    both.right_click(vec2(800.0, 270.0)).run(396);
    let mut alone = fireball(1, true);
    alone.set_viewport(Rect::new(0.0, 0.0, 640.0, 360.0));
    (0..400).for_each(|_| alone.step());

    let [left, right] = both.game().0.each_ref().map(|runner| runner.game.session().current_match().unwrap());
    assert_eq!(left.state_hash(), alone.game.session().current_match().unwrap().state_hash());
    let walk = right.entries().iter().find(|entry| entry.seat == Seat(0)).unwrap();
    assert_eq!(serde_json::json!(walk.action), serde_json::json!({ "walk": vec2(320.0, 180.0) / 720.0 }));
    let picture = Canvas::new(0, 0).offscreen(640, 360, |canvas| alone.draw_latest(canvas));
    // Far from the origin, positions round a little differently.
    let differs = |(a, b): (Color, Color)| a.g.abs_diff(b.g) > 8;
    assert!(
        both.screenshot()
            .region(0, 180, 640, 360)
            .colors()
            .zip(picture.colors())
            .filter(|pair| differs(*pair))
            .count()
            < 50
    );
}

#[test]
fn steady_ticks_allocate_nothing() {
    let mut runner = fireball(7, false);
    let mut tick = |number: u32| {
        // A hand on the keys and the mouse, and a shot a second.
        runner.handle(Event::PointerMoved(vec2(number as f32 % 1280.0, 100.0)));
        let keys = [Key::W, Key::D, Key::S, Key::A];
        match number % 60 {
            0 => runner.handle(Event::Down(keys[number as usize / 60 % 4].into())),
            10 => [Event::Down(Key::Q.into()), Event::Up(Key::Q.into())]
                .into_iter()
                .for_each(|event| runner.handle(event)),
            20 => [Event::Down(Mouse::Left.into()), Event::Up(Mouse::Left.into())]
                .into_iter()
                .for_each(|event| runner.handle(event)),
            59 => runner.handle(Event::Up(keys[number as usize / 60 % 4].into())),
            _ => {}
        }
        allocation_counter::measure(|| (runner.step(), runner.take_requests().count()).0).count_total
    };
    // The first fifteen seconds make each pool and let it grow. After that only an autosave allocates.
    (1..=900).for_each(|number| _ = tick(number));
    let allocating: Vec<_> = (901..=1190).filter(|&number| tick(number) > 0).collect();
    assert_eq!(allocating, [0_u32; 0]);
}
