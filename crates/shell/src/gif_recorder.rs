//! `--gif`: draws each frame again at the size of the GIF, and encodes it on another thread.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use color_quant::NeuQuant;
use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Color, Game, Rect, Stage, Timestep, Transform};

use crate::failure::eprint_line;
use crate::{Failure, write_file};

const DEFAULT_SIZE: (f32, f32) = (640.0, 360.0);
/// GIF counts time in hundredths of a second.
const FRAME_HUNDREDTHS: u64 = 5;
const LAST_FRAME_HUNDREDTHS: u16 = 150;
/// The palette index of a pixel that has not changed.
const UNCHANGED: u8 = 255;
/// How many pixels are sampled to choose each frame's palette.
const PALETTE_SAMPLES: usize = 6000;

struct Snapshot {
    rgba: Vec<u8>,
    /// When it appears, in hundredths of a second.
    time: u64,
}

pub(crate) struct GifRecorder {
    path: PathBuf,
    canvas: Canvas,
    /// The part of the canvas that the stage fills.
    stage_area: Rect,
    /// The layout of the frame before, which a window may change.
    layout: Rect,
    ticks_per_second: u64,
    /// When the next frame is due, in hundredths of a second.
    next_due: u64,
    progress_printed_at: Instant,
    snapshots: SyncSender<Snapshot>,
    encoder: JoinHandle<Result<Vec<u8>, gif::EncodingError>>,
}

impl GifRecorder {
    pub(crate) fn start(path: &Path, size: Option<(u32, u32)>, runner: &mut Runner<impl Game>) -> Self {
        let (width, height) = size.unwrap_or_else(|| default_size(runner.game.stage()));
        runner.set_viewport(Rect::new(0.0, 0.0, width as f32, height as f32));
        let mut canvas = Canvas::new(width, height);
        canvas.clear(Color::BLACK);
        let ticks_per_second =
            if let Timestep::Fixed(rate) = runner.game.timestep() { rate.max(1).into() } else { 60 };
        let (snapshots, receiver) = mpsc::sync_channel(8);
        let encoder = thread::spawn(move || encode(&receiver, width as u16, height as u16));
        Self {
            path: path.to_owned(),
            canvas,
            stage_area: runner.stage_area(),
            layout: runner.layout(),
            ticks_per_second,
            next_due: 0,
            progress_printed_at: Instant::now(),
            snapshots,
            encoder,
        }
    }

    /// Starts again with an empty canvas, which has nothing cached.
    pub(crate) fn replace_canvas(&mut self) {
        self.canvas = Canvas::new(self.canvas.width(), self.canvas.height());
        self.canvas.clear(Color::BLACK);
    }

    /// Adds a frame if one is due.
    pub(crate) fn capture(&mut self, runner: &Runner<impl Game>) {
        let now = runner.ticks() * 100 / self.ticks_per_second;
        if now < self.next_due {
            return;
        }
        self.next_due = (now / FRAME_HUNDREDTHS + 1) * FRAME_HUNDREDTHS;
        self.send_snapshot(runner, now);
        let is_terminal = io::stderr().is_terminal();
        if self.progress_printed_at.elapsed() >= Duration::from_millis(if is_terminal { 200 } else { 2000 }) {
            self.progress_printed_at = Instant::now();
            let end = if is_terminal { '\r' } else { '\n' };
            write!(io::stderr(), "{}: {} s so far{end}", self.path.display(), now / 100).ok();
        }
    }

    pub(crate) fn finish(mut self, runner: &Runner<impl Game>) -> Result<(), Failure> {
        self.send_snapshot(runner, self.next_due);
        drop(self.snapshots);
        let encoded = self.encoder.join().map_err(|_| Failure::in_file(&self.path, "the encoder stopped"))?;
        let contents = encoded.map_err(|error| Failure::in_file(&self.path, error))?;
        write_file(&self.path, &contents)?;
        eprint_line(format_args!(
            "{}: {:.1} s of play in {} KB",
            self.path.display(),
            self.next_due as f64 / 100.0,
            contents.len().div_ceil(1024)
        ));
        Ok(())
    }

    fn send_snapshot(&mut self, runner: &Runner<impl Game>, time: u64) {
        if std::mem::replace(&mut self.layout, runner.layout()) != self.layout {
            self.replace_canvas();
        }
        self.canvas.scope(|canvas| {
            canvas.transform(Transform::fitting(self.layout, self.stage_area));
            canvas.transform(runner.stage_transform().inverse().unwrap_or(Transform::IDENTITY));
            runner.draw_latest(canvas);
        });
        // If the encoder has failed, `finish` says why.
        self.snapshots.send(Snapshot { rgba: self.canvas.rgba().to_vec(), time }).ok();
    }
}

/// About [`DEFAULT_SIZE`]. A stage that is not much larger keeps whole pixels.
fn default_size(stage: Stage) -> (u32, u32) {
    let area = stage.area();
    let fitting = (DEFAULT_SIZE.0 / area.width).min(DEFAULT_SIZE.1 / area.height);
    let scale = if fitting > 0.5 || stage.is_pixelated() { fitting.floor().max(1.0) } else { fitting };
    let side = |units: f32| ((units * scale).round() as u32).max(1);
    (side(area.width), side(area.height))
}

fn encode(snapshots: &Receiver<Snapshot>, width: u16, height: u16) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // A frame is written once the next one tells how long it shows.
    let mut pending: Option<(Snapshot, gif::Frame)> = None;
    for snapshot in snapshots {
        let before = pending.as_ref().map(|(previous, _)| previous.rgba.as_slice());
        if before == Some(&snapshot.rgba) {
            continue;
        }
        let frame = delta_frame(before, &snapshot.rgba, width, height);
        if let Some((previous, frame)) = pending {
            let delay = (snapshot.time - previous.time).clamp(2, u16::MAX.into()) as u16;
            encoder.write_frame(&gif::Frame { delay, ..frame })?;
        }
        pending = Some((snapshot, frame));
    }
    if let Some((_, frame)) = pending {
        encoder.write_frame(&gif::Frame { delay: LAST_FRAME_HUNDREDTHS, ..frame })?;
    }
    encoder.into_inner()
}

/// A frame of only the pixels that changed, in a palette of their own.
fn delta_frame(before: Option<&[u8]>, rgba: &[u8], width: u16, height: u16) -> gif::Frame<'static> {
    let pixels = rgba.as_chunks::<4>().0;
    let before = before.map(|before| before.as_chunks::<4>().0);
    let changed =
        || pixels.iter().enumerate().filter(|(at, pixel)| before.is_none_or(|before| before[*at] != **pixel));
    let count = changed().count();
    let samples: Vec<u8> = changed()
        .step_by(count / PALETTE_SAMPLES + 1)
        .cycle()
        .take(PALETTE_SAMPLES)
        .flat_map(|(_, pixel)| *pixel)
        .collect();
    let palette = NeuQuant::new(1, UNCHANGED.into(), &samples);
    let mut indices = vec![UNCHANGED; pixels.len()];
    for (at, pixel) in changed() {
        indices[at] = palette.index_of(pixel) as u8;
    }
    let colors = [palette.color_map_rgb(), vec![0; 3]].concat();
    gif::Frame::from_palette_pixels(width, height, indices, colors, Some(UNCHANGED))
}

#[test]
fn a_gif_has_the_shape_of_its_stage() {
    let stages = [Stage::DEFAULT, Stage::pixels(320, 180), Stage::pixels(256, 256), Stage::smooth(720, 1440)];
    assert_eq!(stages.map(default_size), [(640, 360), (640, 360), (256, 256), (180, 360)]);
}
