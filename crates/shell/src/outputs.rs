//! The outputs of a run: its `--gif`, its `--screenshot`, its `--timings` and its `--json` line.

use parlor_engine::embed::{Report, Runner};
use parlor_engine::{Canvas, Game};
use serde::Serialize;

use crate::failure::eprint_line;
use crate::gif_recorder::GifRecorder;
use crate::options::RunOptions;
use crate::timings::{Timings, TimingsReport};
use crate::{Failure, print_line, write_file};

/// Gives the report of the run, and how writing any outputs of its own went.
type OnExit<'a, G> = dyn FnOnce(&Runner<G>) -> (Report, Result<(), Failure>) + 'a;

/// What to write when a run ends.
pub(crate) struct Outputs<'a, G> {
    pub(crate) options: &'a RunOptions,
    pub(crate) gif: Option<GifRecorder>,
    pub(crate) timings: Option<Timings>,
    pub(crate) on_exit: Box<OnExit<'a, G>>,
}

#[derive(Serialize)]
struct JsonLine {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    timings: Option<TimingsReport>,
}

impl<G: Game> Outputs<'_, G> {
    pub(crate) fn write(self, runner: &Runner<G>, last_frame: &Canvas) -> Result<(), Failure> {
        let (report, own) = (self.on_exit)(runner);
        let timings = self.timings.as_ref().map(Timings::report);
        let written = write_screenshot_and_report(report, timings, last_frame, self.options);
        // The GIF goes last: it is slow to finish, and a closing console allows only a few seconds.
        Failure::first_of([written, own, self.gif.map_or(Ok(()), |gif| gif.finish(runner))])
    }
}

fn write_screenshot_and_report(
    report: Report,
    timings: Option<TimingsReport>,
    canvas: &Canvas,
    options: &RunOptions,
) -> Result<(), Failure> {
    if let Some(timings) = &timings {
        eprint_line(timings);
    }
    if let Some(path) = &options.screenshot {
        write_file(path, &canvas.to_image().to_png().map_err(|error| Failure::in_file(path, error))?)?;
    }
    if options.json {
        let line = JsonLine { report: report.with_frame_hash(canvas.frame_hash()), timings };
        print_line(serde_json::to_string(&line).map_err(Failure::new)?)?;
    }
    Ok(())
}
