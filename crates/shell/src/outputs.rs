//! Writes the outputs of a run: its `--gif`, its `--screenshot` and its `--json` line.

use parlor_engine::embed::{Report, Runner};
use parlor_engine::{Canvas, Game};

use crate::gif_recorder::GifRecorder;
use crate::options::RunOptions;
use crate::{Failure, print_line, write_file};

type OnExit<'a, G> = dyn FnOnce(&Runner<G>, &Canvas) -> Result<(), Failure> + 'a;

/// What to write when a run ends.
pub(crate) struct Outputs<'a, G> {
    pub(crate) gif: Option<GifRecorder>,
    pub(crate) on_exit: Box<OnExit<'a, G>>,
}

impl<G: Game> Outputs<'_, G> {
    pub(crate) fn write(self, runner: &Runner<G>, last_frame: &Canvas) -> Result<(), Failure> {
        // The GIF goes last: it is slow to finish, and a closing console allows only a few seconds.
        let written = (self.on_exit)(runner, last_frame);
        Failure::first_of([written, self.gif.map_or(Ok(()), |gif| gif.finish(runner))])
    }
}

pub(crate) fn write_screenshot_and_report(
    report: Report,
    canvas: &Canvas,
    options: &RunOptions,
) -> Result<(), Failure> {
    if let Some(path) = &options.screenshot {
        write_file(path, &canvas.to_image().to_png().map_err(|error| Failure::in_file(path, error))?)?;
    }
    if options.json {
        let report = report.with_frame_hash(canvas.frame_hash());
        print_line(serde_json::to_string(&report).map_err(Failure::new)?)?;
    }
    Ok(())
}
