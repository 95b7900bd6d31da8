//! Choosing the house rules, beside what they do to the edges.

use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Frame, Icon, Next, Rect, Scene, Session, Stage, Texts, Tick, Ui, Vec2};

use super::{Craps, keys, messages};
use crate::odds::{Fraction, Odds, edge_with_full_odds};
use crate::rules::{Bet, Chips, Commission, House, Number, OddsLimit};

const ODDS: [OddsLimit; 7] = {
    use OddsLimit::*;
    [Times(1), Times(2), ThreeFourFive, Times(5), Times(10), Times(20), Times(100)]
};
/// Every maximum is above every minimum.
const MINIMUMS: [Chips; 6] = [1, 5, 10, 15, 25, 50];
const MAXIMUMS: [Option<Chips>; 6] = [None, Some(100), Some(200), Some(500), Some(1000), Some(5000)];
const EDGES: usize = 5;
/// The edge that fills a bar.
const FULL_BAR: f64 = 0.06;

struct Layout {
    sheet: Rect,
    title: Rect,
    reset: Rect,
    close: Rect,
    rules: [Rect; 6],
    edges: Rect,
    note: Rect,
}

impl Layout {
    fn on(stage: Rect) -> Self {
        let (sheet, margin, gap) = match Stage::is_phone(stage) {
            true => (stage.inset(GAP), 16.0, 8.0),
            false => (stage.centered(1140.0, 560.0), MARGIN, GAP),
        };
        let [heading, content] = sheet.inset(margin).rows_of([CONTROL_HEIGHT, FILL], 2.0 * gap);
        let [title, reset, close] = heading.columns_of([FILL, 150.0, CONTROL_HEIGHT], gap);
        let [rules, side] = if stage.width > stage.height {
            content.columns_of([content.width * 0.52, FILL], 2.0 * GAP)
        } else {
            content.rows_of([(content.height * 0.48).max(6.0 * CONTROL_HEIGHT + 5.0 * gap), FILL], 2.0 * gap)
        };
        let [edges, note] = side.rows_of([FILL, 76.0], gap);
        Self { sheet, title, reset, close, rules: rules.rows(gap), edges, note }
    }
}

#[derive(Default)]
pub(super) struct HouseRules {
    /// The message for the rule that was last pointed at or changed.
    about: Option<&'static str>,
    /// Each bet's name and edge in the house that they were worked out for.
    edges: Option<(House, [(String, Fraction); EDGES])>,
}

impl HouseRules {
    /// Declares a choice among `options` for the rule that `key` names.
    fn choose<T: Copy + PartialEq>(
        &mut self,
        (ui, texts): (&mut Ui, &Texts),
        area: Rect,
        key: &'static str,
        value: &mut T,
        options: &[T],
        name: impl Fn(T) -> String,
    ) {
        let chosen = ui.choice_of(area, &texts.get(key), options.iter().copied(), name, *value);
        if chosen.is_some() || ui.last_is_highlighted() {
            self.about = Some(key);
        }
        *value = chosen.unwrap_or(*value);
    }
}

impl Scene<Session<Craps>> for HouseRules {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<Craps>> {
        let Layout { title, reset, close, rules: [game, odds, field, commission, minimum, maximum], .. } =
            Layout::on(tick.stage);
        let texts = &session.texts;
        let text = |key| texts.get(key).into_owned();
        let mut house = session.profile.house();
        ui.label(title, &text("house-rules"), theme::HEADING);
        self.choose((ui, texts), game, "house-game", &mut house.crapless, &[false, true], |is_crapless| {
            text(if is_crapless { "house-crapless" } else { "house-standard" })
        });
        self.choose((ui, texts), odds, "house-odds", &mut house.odds, &ODDS, |odds| odds.to_string());
        self.choose((ui, texts), field, "house-field", &mut house.field_12, &[2, 3], |won| {
            format!("{won}:1")
        });
        let commissions = [Commission::UpFront, Commission::OnWin];
        self.choose(
            (ui, texts),
            commission,
            "house-commission",
            &mut house.commission,
            &commissions,
            |when| text(if when == Commission::OnWin { "house-on-win" } else { "house-up-front" }),
        );
        self.choose((ui, texts), minimum, "house-minimum", &mut house.minimum, &MINIMUMS, grouped);
        self.choose((ui, texts), maximum, "house-maximum", &mut house.maximum, &MAXIMUMS, |maximum| {
            maximum.map_or_else(|| text("house-no-limit"), grouped)
        });
        if ui.enabled(!house.is_usual()).button(reset, &text("house-reset")) {
            house = House::USUAL;
        }
        house.minimum = house.minimum.min(house.maximum.unwrap_or(Chips::MAX));
        if self.edges.as_ref().is_none_or(|edges| edges.0 != house) {
            self.edges = Some((house, edges(house, texts)));
        }
        if house != session.profile.house() {
            session.profile.update(move |profile| profile.set_house(house));
        }
        let is_key_pressed = session.settings().is_pressed(keys::HOUSE, tick.input);
        if ui.icon_button(close, Icon::Close) || ui.back() || is_key_pressed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let texts = &session.texts;
        let Layout { sheet, edges, note, .. } = Layout::on(frame.stage);
        theme::DEFAULT.draw_panel(canvas, sheet);
        canvas.rounded_rect(edges, theme::CORNER, theme::ROOM);
        let [heading, rows] = edges.inset_by(18.0, 10.0).rows_of([32.0, FILL], 0.0);
        canvas.label(&texts.get("house-edge"), heading, theme::CAPTION.bold());
        let bars = self.edges.iter().flat_map(|edges| &edges.1);
        for (row, (name, edge)) in rows.rows::<EDGES>(0.0).into_iter().zip(bars) {
            let [words, track] = row.centered(row.width, 36.0).rows_of([FILL, 6.0], 2.0);
            let [label, figure] = words.columns_of([FILL, 84.0], 0.0);
            canvas.label(name, label, theme::BODY.size(18.0));
            canvas.label(
                &edge.percent(),
                figure,
                theme::STRONG.size(18.0).color(theme::ACCENT).tabular().right(),
            );
            let width = (track.width * (edge.to_f64() / FULL_BAR) as f32).clamp(track.height, track.width);
            canvas.rounded_rect(track, 3.0, theme::RAISED);
            canvas.rounded_rect(Rect { width, ..track }, 3.0, theme::ACCENT);
        }
        let about = texts.get(&format!("{}-about", self.about.unwrap_or("house-rules"))).into_owned();
        canvas.paragraph(&about, note.inset_by(4.0, 0.0).offset(Vec2::Y * 4.0), theme::CAPTION.size(17.0));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// The bets whose edges differ most between houses.
fn edges(house: House, texts: &Texts) -> [(String, Fraction); EDGES] {
    let plain = |bet| (messages::name(bet, texts), Odds::of(bet, house).edge);
    let with_odds = texts.with("house-pass-with-odds", &[("odds", house.odds.to_string().into())]);
    [
        plain(Bet::Pass),
        (with_odds, edge_with_full_odds(Bet::PassOdds, house, None)),
        plain(Bet::Field),
        plain(Bet::Buy(Number::Four)),
        plain(Bet::Lay(Number::Four)),
    ]
}
