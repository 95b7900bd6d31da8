//! Today's challenge, and the week before it.

use crate::date::Date;
use crate::session::daily;
use crate::storage::DailyResults;
use crate::theme::{CONTROL_HEIGHT, GAP};
use crate::{Icon, Next, Scene, Session, Texts, Theme, Ui, Verdict, View, page};
use parlor_canvas::{Canvas, Path};
use parlor_core::{FILL, Rect, vec2};
use parlor_runtime::{Frame, Tick};

const DAYS: u32 = 7;

pub(super) struct DailyScreen;

enum Choice {
    Play,
    Copy,
    Close,
}

/// In page units.
struct Layout {
    panel: Rect,
    heading: Rect,
    date: Rect,
    about: Rect,
    week: Rect,
    streak: Rect,
    result: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(page: Rect) -> Self {
        let is_narrow = page::is_narrow(page);
        let panel = page::panel(page, 720.0, if is_narrow { 560.0 } else { 520.0 });
        let about_height = if is_narrow { 110.0 } else { 58.0 };
        let [heading, date, _, about, _, week, _, streak, result, _, buttons] = page::content(page, panel)
            .rows_of(
                [44.0, 28.0, FILL, about_height, FILL, 84.0, FILL, 38.0, 28.0, FILL, CONTROL_HEIGHT],
                0.0,
            );
        Self { panel, heading, date, about, week, streak, result, buttons }
    }

    /// The days of the week that ends `today`, each with its place.
    fn days(&self, today: Date) -> impl Iterator<Item = (Date, Rect)> {
        let week = self.week.centered(self.week.width.min(540.0), self.week.height);
        let place = move |before: u32| week.column((DAYS - 1 - before) as usize, DAYS as usize, 0.0);
        (0..DAYS).filter_map(move |before| Some((today.days_before(before)?, place(before))))
    }
}

/// `time` is in seconds since 1970.
fn show(ui: &mut Ui, texts: &Texts, results: &DailyResults, time: u64, has_save: bool) -> Option<Choice> {
    let layout = Layout::new(ui.page());
    let theme = ui.theme().clone();
    let today = Date::at(time);
    let [_, month, day] = today.year_month_day();
    let hours = Date::seconds_to_midnight(time).div_ceil(3_600);
    let date =
        texts.with("daily-date", &[("month", month.into()), ("day", day.into()), ("hours", hours.into())]);
    ui.label(layout.heading, &texts.get("daily-title"), theme.heading().centered());
    ui.label(layout.date, &date, theme.caption().size(17.0).centered());
    ui.paragraph(layout.about, &texts.get("mode-daily-about"), theme.body().centered());
    for (date, area) in layout.days(today) {
        let name = texts.with("daily-weekday", &[("day", date.weekday().into())]);
        let style = if date == today { theme.caption().bold().color(theme.text) } else { theme.caption() };
        ui.label(area.down(0.0).take(24.0), &name, style.centered());
    }
    let streak = daily::describe_streak(results, today, texts);
    let streak = streak.unwrap_or_else(|| texts.get("daily-no-streak").into_owned());
    ui.label(layout.streak, &streak, theme.heading().size(26.0).color(theme.accent).centered());
    let result = daily::describe_day(results, today, texts);
    let is_finished = result.is_some();
    let result = result.unwrap_or_else(|| texts.get("daily-to-do").into_owned());
    ui.label(layout.result, &result, theme.body().size(18.0).color(theme.muted).centered());

    let mut choice = None;
    if is_finished {
        let [copy, again] = layout.buttons.columns(GAP);
        if ui.primary_button(copy, &texts.get("daily-copy")) {
            choice = Some(Choice::Copy);
        }
        if ui.button(again, &texts.get(if has_save { "continue" } else { "daily-again" })) {
            choice = Some(Choice::Play);
        }
    } else {
        let area = layout.buttons.centered(layout.buttons.width.min(430.0), CONTROL_HEIGHT);
        if ui.primary_button(area, &texts.get(if has_save { "continue" } else { "play" })) {
            choice = Some(Choice::Play);
        }
    }
    let close = page::corner_button(ui.page(), layout.panel);
    if ui.pointer_button(close, Icon::Close) || ui.back() { Some(Choice::Close) } else { choice }
}

/// A day that was won has a star, and any other that was finished a tick.
fn draw_panel(canvas: &mut Canvas, page: Rect, theme: &Theme, results: &DailyResults, today: Date) {
    let layout = Layout::new(page);
    theme.draw_panel(canvas, layout.panel);
    for (date, area) in layout.days(today) {
        let center = vec2(area.center().x, area.bottom() - 28.0);
        match results.on(date).best.map(|finish| finish.verdict) {
            None => canvas.circle(center, 22.0, theme.control),
            Some(Verdict::Won) => {
                canvas.circle(center, 22.0, theme.accent);
                canvas.fill_path(&Path::star(center, 5, 14.0, 6.0), theme.on_accent);
            }
            Some(_) => {
                canvas.circle(center, 22.0, theme.control.mix(theme.accent, 0.35));
                let tick = [vec2(-9.0, 1.0), vec2(-3.0, 7.0), vec2(9.0, -7.0)].map(|point| center + point);
                canvas.stroke_path(&Path::through(tick), 4.0, theme.text);
            }
        }
        if date == today {
            canvas.ring(center, 27.0, 2.0, theme.accent);
        }
    }
}

impl<V: View> Scene<Session<V>> for DailyScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let has_save = session.todays_save().is_some();
        match show(ui, &session.texts, session.stored.daily(), session.stored.time(), has_save) {
            Some(Choice::Play) => session.play_daily(),
            Some(Choice::Copy) => {
                session.copy_daily_result(session.today(), tick);
                Next::Stay
            }
            Some(Choice::Close) => Next::Pop,
            None => super::open_dropped_file(session, tick).unwrap_or(Next::Stay),
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        page::draw(canvas, frame.stage, |canvas, page| {
            draw_panel(canvas, page, &session.theme, session.stored.daily(), session.today());
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
