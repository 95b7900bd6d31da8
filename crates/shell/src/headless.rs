//! Runs a game with no window, as fast as it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Color, Event, Game, MemoryFiles, Rect, Request, STAGE};

use crate::entry::DrawPolicy;
use crate::failure::eprint_line;
use crate::gif_recorder::GifRecorder;
use crate::interrupt::on_interrupt;
use crate::options::RunOptions;
use crate::system_fonts::SystemFonts;

/// Returns the last frame.
pub(crate) fn run(
    runner: &mut Runner<impl Game>,
    options: &RunOptions,
    draw_policy: DrawPolicy,
    mut gif: Option<&mut GifRecorder>,
) -> Canvas {
    let (width, height) = options.size.unwrap_or((STAGE.width as u32, STAGE.height as u32));
    let mut canvas = Canvas::new(width, height);
    canvas.clear(Color::BLACK);
    runner.set_viewport(Rect::new(0.0, 0.0, width as f32, height as f32));
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_interrupted);
    on_interrupt(move || flag.store(true, Ordering::Relaxed));

    let mut files = MemoryFiles::default();
    let mut fonts = SystemFonts::default();
    // Returns whether it added a font, in which case the frame lacks some glyphs.
    let mut draw = |runner: &Runner<_>, canvas: &mut Canvas| {
        runner.draw_latest(canvas);
        let found = fonts.find(canvas.take_missing_characters());
        for font in &found {
            canvas.add_fallback_font(font);
        }
        !found.is_empty()
    };
    while !handle_requests(runner, &mut files) && !is_interrupted.load(Ordering::Relaxed) {
        runner.step();
        if draw_policy == DrawPolicy::EveryTick {
            draw(runner, &mut canvas);
        }
        if let Some(gif) = &mut gif {
            gif.capture(runner);
        }
    }
    if draw_policy == DrawPolicy::LastTick && draw(runner, &mut canvas) {
        draw(runner, &mut canvas);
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
