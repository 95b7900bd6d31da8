use super::{ReplayScreen, SHEET, SHEET_CONTENT, message_or, mode_name, sheet_heading};
use crate::app::stored;
use crate::app::stored::records::{Record, Records};
use crate::figures::{clock, grouped};
use crate::theme::{self, GAP};
use crate::{Log, Next, Pending, Rect, Replay, Rules, Scene, Session, Texts, Tick, Ui, Verdict, View};

const ROW_HEIGHT: f32 = 50.0;

pub(super) struct RecordsScreen<R: Rules> {
    /// The records, and the time at which they were read.
    loaded: Option<(Records, u64)>,
    loading: Option<Pending<(Records, u64)>>,
    replay: Option<Pending<Option<Log<R>>>>,
    shows_best: bool,
}

impl<R: Rules> Default for RecordsScreen<R> {
    fn default() -> Self {
        Self { loaded: None, loading: None, replay: None, shows_best: false }
    }
}

fn age(texts: &Texts, seconds: u64) -> String {
    let units = [(86_400, "days-ago"), (3_600, "hours-ago"), (60, "minutes-ago")];
    let (unit, message) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1, "just-now"));
    texts.with(message, &[("count", (seconds / unit).into())])
}

fn record_row<R: Rules>(
    ui: &mut Ui,
    texts: &Texts,
    area: Rect,
    rank: Option<usize>,
    record: &Record,
    now: u64,
) {
    let (mut row, plain) = (area.inset_by(16.0, 0.0), theme::BODY.size(18.0).color(theme::MUTED));
    if let Some(rank) = rank {
        ui.label(
            row.cut_left(44.0),
            &rank.to_string(),
            theme::STRONG.color(if rank == 1 { theme::ACCENT } else { theme::MUTED }),
        );
    }
    let color = if record.verdict == Verdict::Won { theme::GOOD } else { theme::MUTED };
    ui.label(
        row.cut_left(90.0),
        &texts.get(&format!("verdict-{}", record.verdict.word())),
        theme::BODY.bold().color(color),
    );
    ui.label(row.cut_right(110.0), &texts.get("watch"), plain.bold().color(theme::ACCENT).right());
    ui.label(row.cut_right(170.0), &age(texts, now.saturating_sub(record.time)), plain.right());
    // In a game of turns time stands still between moves, so its length says nothing.
    if !R::TAKES_TURNS {
        ui.label(row.cut_right(90.0), &clock(record.ticks / R::TICKS_PER_SECOND), plain.tabular().right());
    }
    let score = record.score.map(grouped).unwrap_or_default();
    ui.label(row.cut_right(130.0), &score, theme::STRONG.tabular().right());
    let assisted = if record.assisted { texts.get("assisted") } else { "".into() };
    let parts = [mode_name(texts, &record.mode), message_or(texts, &record.board, &record.board), assisted];
    ui.label(
        row,
        &parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
        theme::BODY,
    );
}

impl<V: View> Scene<Session<V>> for RecordsScreen<V::Rules> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        let loading = self.loading.get_or_insert_with(|| {
            session.queue.read(|shelf| (stored::read_records::<V::Rules>(shelf), shelf.files.now()))
        });
        self.loaded = loading.take().or(self.loaded.take());
        let texts = &session.texts;
        ui.panel(SHEET);
        let mut next = if sheet_heading(ui, &texts.get("records")) { Next::Pop } else { Next::Stay };
        let Some((records, now)) = &self.loaded else { return next };

        let mut body = SHEET_CONTENT;
        let mut top = body.cut_top(44.0 + GAP).cut_top(44.0);
        for (label, shows_best) in [("records-recent", false), ("records-best", true)] {
            if ui.tab(
                top.cut_left(150.0 + GAP).cut_left(150.0),
                &texts.get(label),
                self.shows_best == shows_best,
            ) {
                self.shows_best = shows_best;
            }
        }
        let totals =
            texts.with("records-totals", &[("played", records.played.into()), ("won", records.won.into())]);
        ui.label(top, &totals, theme::BODY.color(theme::MUTED).right());

        let rows: Vec<_> = match self.shows_best {
            true => records.best().into_iter().map(|(rank, record)| (Some(rank), record)).collect(),
            false => records.recent().map(|record| (None, record)).collect(),
        };
        if rows.is_empty() {
            ui.label(body, &texts.get("records-none"), theme::BODY.color(theme::MUTED).centered());
        }
        let clicked = ui.list(body.inset_by(-16.0, 0.0), rows.len(), ROW_HEIGHT, |ui, index, area| {
            record_row::<V::Rules>(ui, texts, area, rows[index].0, rows[index].1, *now);
        });
        if let Some(index) = clicked {
            let file = stored::replay_file::<V::Rules>(&rows[index].1.id);
            self.replay = Some(session.queue.read(move |shelf| stored::read_log(shelf, &file)));
        }

        match self.replay.as_ref().and_then(Pending::take).map(|log| log.map(Replay::new)) {
            Some(Some(Ok(replay))) => {
                session.show_replay(replay);
                next = Next::push(ReplayScreen::over_records());
            }
            Some(Some(Err(error))) => session
                .notify(session.texts.with("notice-bad-replay", &[("cause", error.to_string().into())])),
            Some(None) => session.notify(session.texts.get("notice-no-replay").into_owned()),
            None => {}
        }
        next
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
