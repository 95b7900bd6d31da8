//! Recent matches and best scores.

use super::files::open_chosen_file;
use super::layout::{Layout, ROW_PADDING};
use super::{ReplayScreen, message_or, mode_name};
use crate::storage::{self, Record, Records, paths};
use crate::theme::GAP;
use crate::view::GameInfo;
use crate::{Next, Scene, Session, Texts, Ui, Verdict, View, page};
use parlor_core::figures::{clock, grouped};
use parlor_core::{FILL, Log, Rect, Replay, Rules};
use parlor_runtime::{Pending, Request, Tick};

const ROW_HEIGHT: f32 = 50.0;
const PHONE_ROW_HEIGHT: f32 = 56.0;
const TWO_LINE_ROW_HEIGHT: f32 = 76.0;

pub(super) struct RecordsScreen<V: View> {
    list: RecordList,
    loading: Option<Pending<LoadedRecords>>,
    replay: Option<Pending<Option<Log<V::Rules>>>>,
}

impl<V: View> RecordsScreen<V> {
    pub(super) fn new() -> Self {
        let list = RecordList { game: GameInfo::of::<V>(), loaded: None, shows_best: false };
        Self { list, loading: None, replay: None }
    }
}

impl<V: View> Scene<Session<V>> for RecordsScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let loading = self.loading.get_or_insert_with(|| {
            session.stored.read(|store| LoadedRecords {
                records: Records::read(store, V::Rules::GAME),
                now: store.files.now(),
            })
        });
        if let Some(loaded) = loading.take() {
            self.list.loaded = Some(loaded);
        }
        let layout = Layout::on(ui.page());
        ui.panel(layout.sheet.panel);
        let is_closed = layout.sheet.show_heading(ui, &session.texts.get("records"));
        let [_, open] = layout.sheet.title.columns_of([FILL, 190.0], GAP);
        if ui.button(open, &session.texts.get("open-replay")) {
            tick.request(Request::OpenFile);
        }
        if let Some(file) = tick.input.dropped_file() {
            return open_chosen_file(session, file);
        }
        if let Some(id) = self.list.show(ui, layout, &session.texts) {
            let file = paths::replay(V::Rules::GAME, id);
            self.replay = Some(session.stored.read(move |store| storage::read_log(store, &file)));
        }

        if let Some(log) = self.replay.as_ref().and_then(Pending::take) {
            match log.map(Replay::new) {
                Some(Ok(replay)) => {
                    session.show_replay(replay);
                    return Next::push(ReplayScreen::over_records());
                }
                Some(Err(error)) => session.notify(super::replay::describe_error(&error, &session.texts)),
                None => session.notify(session.texts.get("notice-no-replay").into_owned()),
            }
        }
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

struct LoadedRecords {
    records: Records,
    /// When they were read, in seconds since 1970.
    now: u64,
}

struct RecordList {
    game: GameInfo,
    loaded: Option<LoadedRecords>,
    shows_best: bool,
}

impl RecordList {
    /// Declares the tabs and the list, and returns the id of the match that was clicked.
    fn show(&mut self, ui: &mut Ui, layout: Layout, texts: &Texts) -> Option<&str> {
        let theme = ui.theme().clone();
        let LoadedRecords { records, now } = self.loaded.as_ref()?;
        let [header, body] = layout.sheet.content.rows_of([layout.sheet.title.height, FILL], GAP);
        let tab_width = (header.width / 4.0).min(150.0);
        let [recent, best, totals] = header.columns_of([tab_width, tab_width, FILL], GAP);
        for (tab, label, shows_best) in [(recent, "records-recent", false), (best, "records-best", true)] {
            if ui.tab(tab, &texts.get(label), self.shows_best == shows_best) {
                self.shows_best = shows_best;
            }
        }
        let counts = [("played", records.played.into()), ("won", records.won.into())];
        ui.label(totals, &texts.with("records-totals", &counts), theme.body().color(theme.muted).right());

        let rows: Vec<_> = match self.shows_best {
            true => records.best().into_iter().map(|(rank, record)| (Some(rank), record)).collect(),
            false => records.recent().map(|record| (None, record)).collect(),
        };
        if rows.is_empty() {
            let style = theme.body().color(theme.muted).centered();
            if page::is_narrow(body) {
                ui.paragraph(body.centered(body.width, 90.0), &texts.get("records-none"), style);
            } else {
                ui.label(body, &texts.get("records-none"), style);
            }
        }
        let row_height = match page::is_narrow(body) {
            true => TWO_LINE_ROW_HEIGHT,
            false if layout.is_phone => PHONE_ROW_HEIGHT,
            false => ROW_HEIGHT,
        };
        let clicked =
            ui.list(body.inset_by(-ROW_PADDING, 0.0), rows.len(), row_height, |ui, index, area| {
                let (rank, record) = rows[index];
                self.show_row(ui, texts, area, rank, record, *now);
            })?;
        let (_, record) = rows[clicked];
        Some(&record.id)
    }

    fn show_row(
        &self,
        ui: &mut Ui,
        texts: &Texts,
        area: Rect,
        rank: Option<usize>,
        record: &Record,
        now: u64,
    ) {
        // In a game of turns, time stands still between moves, so a match's duration says nothing.
        let shows_duration = !self.game.takes_turns;
        let rank_width = if rank.is_some() { 44.0 } else { 0.0 };
        let duration_width = if shows_duration { 90.0 } else { 0.0 };
        let area = area.inset_by(ROW_PADDING, 0.0);
        let [place, verdict, mode, score, duration, age, watch] = if area.height > PHONE_ROW_HEIGHT + 1.0 {
            let [first, second] = area.inset_by(0.0, 8.0).rows(0.0);
            let [place, mode, score] = first.columns_of([rank_width, FILL, 110.0], 0.0);
            let [_, verdict, duration, age, watch] =
                second.columns_of([rank_width, 90.0, duration_width * 0.7, FILL, 100.0], 0.0);
            [place, verdict, mode, score, duration, age, watch]
        } else {
            area.columns_of([rank_width, 90.0, FILL, 130.0, duration_width, 170.0, 110.0], 0.0)
        };
        let theme = ui.theme().clone();
        let plain = theme.body().size(18.0).color(theme.muted);

        if let Some(rank) = rank {
            let color = if rank == 1 { theme.accent } else { theme.muted };
            ui.label(place, &rank.to_string(), theme.strong().color(color));
        }
        let color = if record.verdict == Verdict::Won { theme.good } else { theme.muted };
        ui.label(
            Rect { width: verdict.width - 8.0, ..verdict },
            &texts.get(&format!("verdict-{}", record.verdict.key())),
            theme.body().bold().color(color),
        );
        ui.label(watch, &texts.get("watch"), plain.bold().color(theme.accent).right());
        ui.label(age, &describe_age(texts, now.saturating_sub(record.time)), plain.right());
        if shows_duration {
            ui.label(duration, &clock(record.ticks / self.game.ticks_per_second), plain.tabular().right());
        }
        ui.label(score, &record.score.map(grouped).unwrap_or_default(), theme.strong().tabular().right());
        ui.label(mode, &describe_mode(texts, record), theme.body());
    }
}

fn describe_age(texts: &Texts, seconds: u64) -> String {
    let units = [(86_400, "days-ago"), (3_600, "hours-ago"), (60, "minutes-ago")];
    let (unit, message) = units.into_iter().find(|&(unit, _)| seconds >= unit).unwrap_or((1, "just-now"));
    texts.with(message, &[("count", (seconds / unit).into())])
}

fn describe_mode(texts: &Texts, record: &Record) -> String {
    let assisted = if record.assisted { texts.get("assisted") } else { "".into() };
    let mut parts =
        vec![mode_name(texts, &record.mode), message_or(texts, &record.board, &record.board), assisted];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}
