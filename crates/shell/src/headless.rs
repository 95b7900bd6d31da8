//! Runs a game with no window, as fast as it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Color, Event, Game, MemoryFiles, Rect, Request};

use crate::entry::{DrawPolicy, memory_files};
use crate::failure::eprint_line;
use crate::interrupt::on_interrupt;
use crate::outputs::Outputs;
use crate::system_fonts::SystemFonts;

/// Returns the last frame.
pub(crate) fn run<G: Game>(
    runner: &mut Runner<G>,
    draw_policy: DrawPolicy,
    outputs: &mut Outputs<G>,
) -> Canvas {
    let (width, height) = outputs.options.size.unwrap_or(runner.game.stage().preferred_size());
    let mut canvas = Canvas::new(width, height);
    canvas.clear(Color::BLACK);
    runner.set_viewport(Rect::new(0.0, 0.0, width as f32, height as f32));
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_interrupted);
    on_interrupt(move || flag.store(true, Ordering::Relaxed));

    let mut files = memory_files();
    let mut fonts = SystemFonts::default();
    // Returns whether it added a font, in which case the frame lacks some glyphs.
    let mut find_fonts = |canvas: &mut Canvas| {
        let found = fonts.find(canvas.take_missing_characters());
        for font in &found {
            canvas.add_fallback_font(font);
        }
        !found.is_empty()
    };
    while !handle_requests(runner, &mut files) && !is_interrupted.load(Ordering::Relaxed) {
        if let Some(timings) = &mut outputs.timings {
            timings.time_ticks(runner, Runner::step);
            let started_at = Instant::now();
            runner.draw_latest(&mut canvas);
            timings.add_frame(started_at.elapsed(), runner.ticks(), &canvas);
        } else {
            runner.step();
            if draw_policy == DrawPolicy::EveryTick {
                runner.draw_latest(&mut canvas);
            }
        }
        find_fonts(&mut canvas);
        if let Some(gif) = &mut outputs.gif {
            gif.capture(runner);
        }
    }
    if draw_policy == DrawPolicy::LastTick {
        runner.draw_latest(&mut canvas);
        if find_fonts(&mut canvas) {
            runner.draw_latest(&mut canvas);
        }
    }
    runner.exit();
    handle_requests(runner, &mut files);
    canvas
}

/// Runs jobs at once, so that their answers come in the same tick on every run. Returns whether to quit.
fn handle_requests(runner: &mut Runner<impl Game>, files: &mut MemoryFiles) -> bool {
    let mut should_quit = false;
    let mut has_answered = false;
    for request in runner.take_requests() {
        has_answered |= matches!(request, Request::Storage(_) | Request::Background(_));
        match request {
            Request::Quit => should_quit = true,
            Request::Warn(message) => eprint_line(message),
            Request::Storage(job) => job.run(files),
            Request::Background(job) => job.run(),
            _ => {}
        }
    }
    if has_answered {
        runner.handle(Event::Answered);
    }
    should_quit
}
