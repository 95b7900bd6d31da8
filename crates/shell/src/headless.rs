//! Runs a game with no window, as fast as it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Color, Event, Game, MemoryFiles, Rect, Request, STAGE};

use crate::Drawing;
use crate::animation::Animation;
use crate::failure::say;
use crate::interrupt::on_interrupt;
use crate::options::RunOptions;
use crate::system_fonts::SystemFonts;

/// Gives the last frame.
pub(crate) fn run(
    runner: &mut Runner<impl Game>,
    options: &RunOptions,
    drawing: Drawing,
    mut animation: Option<&mut Animation>,
) -> Canvas {
    let (width, height) = options.size.unwrap_or((STAGE.width as u32, STAGE.height as u32));
    let mut canvas = Canvas::new(width, height);
    canvas.clear(Color::BLACK);
    runner.set_viewport(Rect::new(0.0, 0.0, width as f32, height as f32));
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_interrupted);
    on_interrupt(move || flag.store(true, Ordering::Relaxed));

    let (mut files, mut fonts) = (MemoryFiles::default(), SystemFonts::default());
    let mut draw = |runner: &Runner<_>, canvas: &mut Canvas| {
        runner.draw_latest(canvas);
        let found = fonts.find(canvas.take_missing_characters());
        found.iter().for_each(|font| canvas.add_fallback_font(font));
        !found.is_empty()
    };
    while !serve(runner, &mut files) && !is_interrupted.load(Ordering::Relaxed) {
        runner.step();
        if drawing == Drawing::EveryTick {
            draw(runner, &mut canvas);
        }
        if let Some(animation) = &mut animation {
            animation.capture(runner);
        }
    }
    if drawing == Drawing::LastTick && draw(runner, &mut canvas) {
        draw(runner, &mut canvas);
    }
    runner.exit();
    serve(runner, &mut files);
    canvas
}

/// Runs jobs on the spot, so that their answers come in the same tick on every run. True to quit.
fn serve(runner: &mut Runner<impl Game>, files: &mut MemoryFiles) -> bool {
    let (mut quits, mut has_answered) = (false, false);
    for request in runner.take_requests() {
        has_answered |= matches!(request, Request::Storage(_) | Request::Background(_));
        match request {
            Request::Quit => quits = true,
            Request::Warn(message) => say(message),
            Request::Storage(job) => job.run(files),
            Request::Background(job) => job.run(),
            _ => {}
        }
    }
    if has_answered {
        runner.handle(Event::Answered);
    }
    quits
}
