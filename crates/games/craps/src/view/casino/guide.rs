//! What a lesson, a night out, the lab or the daily challenge changes about the table.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, FILL, Path, Rect, Texts, Vec2, theme};

use super::controls::is_laid_out;
use super::layout::{CARD, CENTER, INSIDE_DONT, INSIDE_PASS, Layout};
use crate::rules::{Bet, Chips, Table};
use crate::view::{art, phone};

const COVER: Color = Color::hex(0x07160f).alpha(0.74);

#[derive(Debug, Default)]
pub(crate) struct Guide {
    /// Bets that are covered, and cannot be made.
    pub(crate) closed: Vec<Bet>,
    /// The bet that is being talked about. It is ringed, and a phone turns to it.
    pub(crate) subject: Option<Bet>,
    pub(crate) allowed: Allowed,
    /// Messages for the buttons, in place of Roll and Statistics.
    pub(crate) main_button: Option<&'static str>,
    pub(crate) side_button: Option<&'static str>,
    /// In place of the call of the latest roll, while no dice are in the air.
    pub(crate) call: Option<String>,
    /// In place of the advice.
    pub(crate) note: Option<Note>,
    /// Whether the note also takes the place of the pointed bet's card.
    pub(crate) is_note_new: bool,
    /// In place of Statistics. The main button then counts the rolls down.
    pub(crate) goal: Option<Goal>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub(crate) chips: Chips,
    pub(crate) rolls_left: u32,
}

/// What the player may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Allowed {
    #[default]
    Everything,
    /// Only put chips on the subject, or take them off.
    Subject,
    /// Only press the main button.
    MainButton,
    /// Only look. The screen has controls of its own where the tray would be.
    Nothing,
}

#[derive(Debug)]
pub(crate) struct Note {
    pub(crate) heading: String,
    pub(crate) body: String,
}

impl Guide {
    pub(super) fn is_free(&self) -> bool {
        self.allowed == Allowed::Everything
    }

    pub(super) fn allows(&self, bet: Bet) -> bool {
        match self.allowed {
            Allowed::Everything => !self.closed.contains(&bet),
            Allowed::Subject => self.subject == Some(bet),
            Allowed::MainButton | Allowed::Nothing => false,
        }
    }

    /// Covers the closed bets, and rings the subject.
    pub(super) fn draw_on_felt(&self, table: &Table, canvas: &mut Canvas, layout: &Layout) {
        for &bet in self.closed.iter().filter(|&&bet| layout.shows(bet)) {
            let area = layout.spot(bet).area;
            match bet {
                _ if layout.phone.is_some() => canvas.rect(area, COVER),
                Bet::DontPass => canvas.fill_path(&dont_pass_bar(), COVER),
                Bet::PassOdds => canvas.rounded_rect(area.centered(70.0, 36.0), 18.0, COVER),
                Bet::DontPassOdds => {}
                Bet::PutOdds(_) => canvas.rect(area, COVER),
                _ if is_laid_out(bet, table) => canvas.rect(area, COVER),
                _ => {}
            }
        }
        if layout.phone.is_none() && self.closed.iter().any(|bet| matches!(bet, Bet::Hop(_))) {
            canvas.rect(CENTER.hop_heading, COVER);
        }
        if let Some(bet) = self.subject.filter(|&bet| layout.shows(bet)) {
            let area = layout.spot(bet).area;
            canvas.rounded_rect(area, 8.0, art::GOLD.alpha(0.14));
            canvas.outline(area, 8.0, 7.0, art::GOLD.alpha(0.25));
            canvas.outline(area, 8.0, 3.0, art::GOLD);
        }
    }
}

/// Both arms, round the table's corner.
fn dont_pass_bar() -> Path {
    let corner = INSIDE_PASS.at(0.0, 1.0);
    let inner = [INSIDE_PASS.max(), INSIDE_DONT.max(), INSIDE_DONT.at(0.0, 1.0), INSIDE_DONT.min()];
    Path::through(inner.into_iter().chain([INSIDE_PASS.min(), corner - Vec2::Y * 44.0]))
        .quad_to(corner, corner + Vec2::X * 44.0)
        .close()
}

impl Note {
    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let heading = theme::STRONG.color(theme::ACCENT);
        if let Some(layout) = layout.phone {
            let lines = [[(&*self.heading, heading)], [(&*self.body, theme::BODY.size(18.0))]];
            return phone::draw_lines(canvas, layout.card.inset_by(16.0, 8.0), &[&lines[0], &lines[1]]);
        }
        let [top, body] = CARD.inset_by(18.0, 7.0).rows_of([28.0, FILL], 0.0);
        canvas.label(&self.heading, top, heading.size(19.0));
        canvas.paragraph(&self.body, body, theme::BODY.size(17.0));
    }
}

impl Goal {
    /// A bar that is full when `worth` has reached the goal.
    pub(super) fn draw(self, worth: Chips, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        let [words, bar] = layout.statistics.inset_by(4.0, 3.0).rows_of([FILL, 8.0], 2.0);
        let (key, color) = if worth >= self.chips {
            ("challenge-goal-met", theme::GOOD)
        } else {
            ("challenge-goal", art::GOLD)
        };
        let text = texts.with(key, &[("goal", grouped(self.chips).into())]);
        canvas.label(&text, words, theme::STRONG.size(18.0).color(color).centered());
        canvas.rounded_rect(bar, 4.0, theme::RAISED);
        let share = worth.min(self.chips) as f32 / self.chips.max(1) as f32;
        canvas.rounded_rect(Rect { width: bar.width * share, ..bar }, 4.0, color);
    }
}
