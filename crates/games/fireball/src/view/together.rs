//! The mode for several people at one machine, and the screen that sets it up.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Sheet, Tick, Ui, Vec2, Verdict};
use serde::{Deserialize, Serialize};

use super::art::Portrait;
use super::choices::{Choices, Preferences};
use super::{Fireball, options, warlock};
use crate::rules::{Hue, MAX_ONLINE, MAX_PEOPLE, Setup, WarlockConfig};

const MIN_PEOPLE: u16 = 2;
/// Room for all of [`options::rows`].
const OPTIONS_HEIGHT: f32 = 5.0 * CONTROL_HEIGHT;

/// What was last chosen here. The rest is as for playing alone.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Party {
    people: Option<u16>,
    is_classic: bool,
}

/// A match for `people`, with bots in the seats that are left. They must all fit one screen.
pub(super) fn setup(is_classic: bool, people: u16, config: WarlockConfig) -> Setup {
    let fighters = config.fighters.max(people).min(MAX_ONLINE);
    if is_classic {
        Setup::Party { fighters, people }
    } else {
        Setup::Warlock(WarlockConfig { fighters, people, ..config })
    }
}

/// The match that is chosen here.
pub(super) fn chosen(flags: &Choices, preferences: &Preferences) -> Setup {
    let mut config = flags.config(preferences);
    let stored = preferences.party.people.map(|people| people.min(config.fighters));
    let people = flags.people.or(stored).unwrap_or(MIN_PEOPLE).clamp(MIN_PEOPLE, MAX_PEOPLE);
    // A flag that names only the bots has counted one person.
    if flags.fighters.is_some() && flags.people.is_none() {
        config.fighters = config.fighters.saturating_add(people - 1);
    }
    setup(preferences.party.is_classic, people, config)
}

/// A bot's win is a loss for all of the people, and nothing to celebrate.
pub(super) fn verdict(has_person_won: bool) -> Verdict {
    if has_person_won { Verdict::Played } else { Verdict::Lost }
}

struct Parts {
    sheet: Sheet,
    faces: Rect,
    rules: Rect,
    people: Rect,
    about: Rect,
    options: Rect,
    button: Rect,
}

impl Parts {
    fn new(stage: Rect) -> Self {
        let is_upright = stage.is_upright();
        let sheet = Sheet::new(stage, 1000.0, if is_upright { 830.0 } else { 524.0 });
        let [body, button] = sheet.content.rows_of([FILL, 60.0], GAP);
        let [own, options] =
            if is_upright { body.rows_of([FILL, OPTIONS_HEIGHT], 0.0) } else { body.columns(3.0 * GAP) };
        let [rules, people, faces, about] = own.rows_of([CONTROL_HEIGHT, CONTROL_HEIGHT, FILL, 88.0], 0.0);
        let [rules, people, options] = [rules, people, options].map(|rows| rows.inset_by(-16.0, 0.0));
        Self { sheet, faces, rules, people, about, options, button }
    }
}

pub(super) struct TogetherScreen;

impl Scene<Session<Fireball>> for TogetherScreen {
    fn update(
        &mut self,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Fireball>> {
        let parts = Parts::new(tick.stage);
        let texts = &session.texts;
        let is_closed = parts.sheet.show_heading(ui, &texts.get("mode-together"));
        let mut rules = usize::from(session.profile.party.is_classic);
        let modes = ["mode-warlock", "mode-classic"].map(|key| texts.get(key));
        if ui.choice(parts.rules, &texts.get("option-rules"), &modes, &mut rules) {
            session.profile.update(move |stored| stored.party.is_classic = rules == 1);
        }
        let setup = chosen(&session.view.choices, &session.profile);
        let mut index = usize::from(setup.people() - MIN_PEOPLE);
        let counts = Vec::from_iter((MIN_PEOPLE..=MAX_PEOPLE).map(|count| count.to_string()));
        if ui.choice(parts.people, &texts.get("option-people"), &counts, &mut index) {
            let people = MIN_PEOPLE + index as u16;
            let fighters = setup.fighters().max(people);
            session.view.choices.people = None;
            session.view.choices.fighters = None;
            session.profile.update(move |stored| {
                stored.party.people = Some(people);
                stored.choices.fighters = Some(fighters);
            });
        }
        ui.paragraph(parts.about, &texts.get("together-how"), theme::CAPTION);
        options::rows(session, ui, parts.options, rules == 0);
        if ui.primary_button(parts.button, &session.texts.get("play")) {
            session.play("together")
        } else if is_closed {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Fireball>, canvas: &mut Canvas, frame: Frame) {
        let parts = Parts::new(frame.stage);
        theme::DEFAULT.draw_panel(canvas, parts.sheet.panel);
        let setup = chosen(&session.view.choices, &session.profile);
        let count = usize::from(setup.fighters());
        let row = parts.faces.centered(parts.faces.width.min(count as f32 * 68.0), 68.0);
        for (hue, seat) in Hue::ALL.into_iter().zip(0..setup.fighters()) {
            let [head, name] = row.column(seat.into(), count, 0.0).rows_of([FILL, 22.0], 0.0);
            let is_person = seat < setup.people();
            Portrait::looking(hue, Vec2::ZERO).draw(
                canvas,
                head.center(),
                if is_person { 21.0 } else { 14.0 },
            );
            if is_person {
                canvas.label(&(seat + 1).to_string(), name, theme::STRONG.size(18.0).centered());
            } else {
                canvas.label(&session.texts.get("together-bot"), name, theme::CAPTION.centered());
            }
            if let Setup::Warlock(config @ WarlockConfig { teams: 1.., .. }) = &setup {
                warlock::team_badge(canvas, head.at(0.5, 0.0) - Vec2::Y * 10.0, config.team(seat), true);
            }
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

#[test]
fn a_flag_for_bots_seats_that_many_beside_the_people() {
    let three_bots = Choices { fighters: Some(4), ..Choices::default() };
    let setup = chosen(&three_bots, &Preferences::default());
    assert_eq!((setup.people(), setup.fighters()), (2, 5));
}
