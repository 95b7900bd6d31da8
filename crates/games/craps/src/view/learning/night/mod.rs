//! The first screen of a night out, where the buy-in is chosen.

mod account;
mod dealer;
mod table;

use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Stage, Texts, Tick, Ui, Vec2};
use table::NightTable;

use super::{NextScene, Progress, page};
use crate::night::{MAX_ROLLS, Night};
use crate::rules::Chips;
use crate::view::Craps;
use crate::view::art::{self, Stack};

const BUY_INS: [Chips; 4] = [100, 300, 500, 1000];
const OPENING_HOUR: usize = 20;
const ROLLS_PER_HOUR: usize = 100;

pub(super) fn status(progress: &Progress, texts: &Texts) -> String {
    match &progress.night {
        Some(night) => texts.with("night-under-way", &[("time", clock(night.rolls()).into())]),
        None => texts.with("nights", &[("count", progress.nights.count.into())]),
    }
}

/// The time of night after so many rolls.
fn clock(rolls: usize) -> String {
    format!(
        "{}:{:02}",
        (OPENING_HOUR + rolls / ROLLS_PER_HOUR) % 24,
        rolls % ROLLS_PER_HOUR * 60 / ROLLS_PER_HOUR
    )
}

/// Hundredths of a chip, as `12.34`.
fn decimal(hundredths: i64) -> String {
    let size = hundredths.unsigned_abs();
    format!("{}{}.{:02}", if hundredths < 0 { "−" } else { "" }, grouped(size / 100), size % 100)
}

fn signed_decimal(hundredths: i64) -> String {
    format!("{}{}", if hundredths > 0 { "+" } else { "" }, decimal(hundredths))
}

/// What all nights have come to, if there have been any.
fn tally(progress: &Progress, texts: &Texts) -> String {
    let nights = progress.nights;
    let values = [
        ("count", nights.count.into()),
        ("cost", decimal(nights.cost).into()),
        ("luck", signed_decimal(nights.luck).into()),
    ];
    if nights.count == 0 { String::new() } else { texts.with("nights-tally", &values) }
}

pub(super) struct BuyIn {
    buy_in: Chips,
}

impl Default for BuyIn {
    fn default() -> Self {
        Self { buy_in: BUY_INS[1] }
    }
}

/// The felt with the buy-in on it, and the rest.
fn split(stage: Rect) -> [Rect; 2] {
    let body = page::body(stage);
    match stage.is_upright() {
        true => body.rows_of([FILL, 480.0], 2.0 * GAP),
        false => body.columns_of([body.width * 0.36, FILL], 2.0 * page::gap(stage)),
    }
}

impl Scene<Session<Craps>> for BuyIn {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        let texts = &session.texts;
        let progress = &session.profile.learning;
        let [about, history, caption, choices, button] =
            split(tick.stage)[1].rows_of([FILL, 52.0, 24.0, 56.0, 60.0], GAP);
        let size = if Stage::is_phone(tick.stage) { 19.0 } else { 23.0 };
        ui.paragraph(
            about,
            &texts.with("night-intro", &[("rolls", MAX_ROLLS.into())]),
            theme::BODY.size(size),
        );
        ui.paragraph(history, &tally(progress, texts), theme::BODY.size(18.0).color(theme::ACCENT));
        let under_way = progress.night.as_ref();
        self.buy_in = under_way.map_or(self.buy_in, |night| night.buy_in);
        let label =
            if under_way.is_some() { status(progress, texts) } else { texts.get("buy-in").into_owned() };
        ui.label(caption, &label, theme::CAPTION.size(18.0));
        for (area, buy_in) in choices.columns::<4>(GAP).into_iter().zip(BUY_INS) {
            if ui.enabled(under_way.is_none()).tab(area, &grouped(buy_in), buy_in == self.buy_in) {
                self.buy_in = buy_in;
            }
        }
        let goes_in = ui.primary_button(
            button,
            &texts.get(if under_way.is_some() { "night-resume" } else { "night-start" }),
        );
        if page::heading(ui, tick.stage, &texts.get("night")) {
            return Next::Pop;
        } else if !goes_in {
            return Next::Stay;
        }
        // A night that another window has begun meanwhile stands.
        let night = Night::new(session.seed(), self.buy_in, session.profile.house());
        session
            .profile
            .update(move |profile| _ = profile.learning.night.get_or_insert_with(|| night.clone()));
        NightTable::open(session).map_or(Next::Stay, Next::push)
    }

    fn draw(&self, _: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let felt = split(frame.stage)[0].inset(art::RAIL_WIDTH);
        canvas.cached("craps buy-in", frame.stage, |canvas| {
            theme::room(canvas);
            art::table(canvas, felt);
        });
        let radius = felt.width.min(felt.height) / 9.0;
        let stacks = (self.buy_in / 100).clamp(1, 10) as usize;
        let columns = stacks.min(if stacks == 10 { 4 } else { 3 });
        let rows = stacks.div_ceil(columns);
        for index in 0..stacks {
            let in_row = columns.min(stacks - index / columns * columns);
            let across = (index % columns) as f32 - (in_row - 1) as f32 / 2.0;
            let down = (index / columns) as f32 - (rows - 1) as f32 / 2.0;
            let at = felt.center() + (Vec2::X * across * 2.1 + Vec2::Y * down * 2.5) * radius;
            Stack { at, radius, chips: 100 }.draw(canvas, frame.stage);
        }
    }
}
