//! Tells the player of each problem with a stored file once.

use crate::Texts;
use crate::notices::Notices;
use crate::storage::FileProblem;
use parlor_runtime::{Request, Tick};

pub(super) struct Problems {
    pending: Vec<FileProblem>,
    shown: Vec<FileProblem>,
}

impl Problems {
    pub(super) fn new(pending: Vec<FileProblem>) -> Self {
        Self { pending, shown: Vec::new() }
    }

    pub(super) fn add(&mut self, problems: &mut Vec<FileProblem>) {
        self.pending.append(problems);
    }

    /// Shows the problems that are new. All failed writes count as one problem.
    pub(super) fn show_new(&mut self, texts: &Texts, notices: &mut Notices, tick: &mut Tick) {
        for problem in self.pending.drain(..) {
            let is_same = |shown: &FileProblem| {
                *shown == problem || (is_failed_write(shown) && is_failed_write(&problem))
            };
            if self.shown.iter().any(is_same) {
                continue;
            }
            let message = match &problem {
                FileProblem::SetAside { .. } => "notice-set-aside",
                FileProblem::LeftAlone { .. } => "notice-left-alone",
                FileProblem::Outdated { cause, .. } if cause.is_empty() => "notice-rules-changed",
                FileProblem::Outdated { .. } => "notice-rules-changed-cause",
                FileProblem::Ignored { .. } => "notice-ignored",
                FileProblem::NotWritten { .. } => "notice-not-written",
            };
            let text = describe(&problem, message, texts);
            tick.request(Request::Warn(text.clone()));
            notices.add(text);
            self.shown.push(problem);
        }
    }

    /// Lets the next failed write be shown.
    pub(super) fn forget_failed_writes(&mut self) {
        self.shown.retain(|problem| !is_failed_write(problem));
    }

    /// Lets every problem be shown again.
    pub(super) fn forget_all(&mut self) {
        self.shown.clear();
    }
}

fn is_failed_write(problem: &FileProblem) -> bool {
    matches!(problem, FileProblem::NotWritten { .. })
}

pub(super) fn describe(problem: &FileProblem, message: &str, texts: &Texts) -> String {
    let (file, cause) = problem.file_and_cause();
    texts.with(message, &[("file", file.into()), ("cause", cause.into())])
}
