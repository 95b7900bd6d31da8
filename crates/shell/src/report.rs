//! What a run leaves behind: its `--gif`, its `--screenshot` and its `--json` line.

use parlor_engine::embed::Runner;
use parlor_engine::{App, Canvas, Game, Rules, View};
use serde::Serialize;

use crate::animation::Animation;
use crate::options::RunOptions;
use crate::{Failure, print_line, write_file};

type Deliver<'a, G> = dyn FnOnce(&Runner<G>, &Canvas) -> Result<(), Failure> + 'a;

/// All that is to be written when a run ends.
pub(crate) struct Outputs<'a, G> {
    pub(crate) animation: Option<Animation>,
    pub(crate) deliver: Box<Deliver<'a, G>>,
}

impl<G: Game> Outputs<'_, G> {
    pub(crate) fn write(self, runner: &Runner<G>, last_frame: &Canvas) -> Result<(), Failure> {
        // The animation is slow to finish, and a closing console allows only a few seconds.
        let delivered = (self.deliver)(runner, last_frame);
        Failure::first_of([delivered, self.animation.map_or(Ok(()), |animation| animation.finish(runner))])
    }
}

#[derive(Default, Serialize)]
pub(crate) struct Report {
    game: String,
    mode: Option<String>,
    seed: Option<u64>,
    ticks: u64,
    actions: usize,
    finished: bool,
    state_hash: Option<String>,
    frame_hash: String,
}

impl Report {
    /// Of a run with no match.
    pub(crate) fn of_run(game: &str, ticks: u64, canvas: &Canvas) -> Self {
        Self { game: game.to_owned(), ticks, frame_hash: hex(canvas.frame_hash()), ..Self::default() }
    }

    pub(crate) fn of_app<V: View>(runner: &Runner<App<V>>, canvas: &Canvas) -> Self {
        let run = Self::of_run(V::Rules::GAME, runner.ticks(), canvas);
        let Some(game) = runner.game.session().current_match() else { return run };
        Self {
            mode: Some(game.mode().to_owned()),
            seed: Some(game.seed()),
            ticks: game.tick().into(),
            actions: game.entries().iter().filter(|entry| entry.seat == runner.game.seat()).count(),
            finished: game.state().is_over(),
            state_hash: Some(hex(game.state_hash())),
            ..run
        }
    }

    pub(crate) fn deliver(&self, canvas: &Canvas, options: &RunOptions) -> Result<(), Failure> {
        if let Some(path) = &options.screenshot {
            write_file(path, &canvas.to_image().to_png().map_err(|error| Failure::in_file(path, error))?)?;
        }
        if options.json {
            print_line(serde_json::to_string(self).map_err(Failure::new)?)?;
        }
        Ok(())
    }
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
