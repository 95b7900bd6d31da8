//! Building a system: its come-out bets and its bets with a point on, each on the felt, and then its rules.

use parlor_engine::documents::{DocumentError, Stamp};
use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, NextFrame, Pending, Rect, Scene, Session, Texts, Tick, Ui};

use super::library::{self, SYSTEMS};
use crate::Strategy;
use crate::lab::design::{COME_ODDS, Design, MAX_COME_BETS, Moment, Progression};
use crate::rules::{Action, Bet, Chips, Event, Refusal, Table};
use crate::view::casino::Note;
use crate::view::learning::practice::Practice;
use crate::view::learning::{NextScene, page};
use crate::view::{Craps, art, messages};

const MAX_NAME_CHARACTERS: usize = 30;
const STOPS: [Chips; 7] = [50, 100, 200, 300, 500, 1000, 2000];

pub(super) struct Builder {
    design: Design,
    /// The file as it was when building began.
    original: String,
    stamp: Option<Stamp>,
    /// The side of the comparison that it is for.
    side: usize,
    /// `None` once the bets are placed.
    felt: Option<Felt>,
    is_asking_to_leave: bool,
    saving: Option<Pending<Result<Stamp, DocumentError>>>,
}

struct Felt {
    moment: Moment,
    table: Table,
    practice: Practice,
}

impl Felt {
    fn new(design: &Design, moment: Moment) -> Self {
        let table = design.table(moment);
        let mut practice = Practice::new(&table, 0);
        practice.guide().main_button = Some("lesson-go-on");
        practice.guide().side_button = Some("back");
        Self { moment, table, practice }
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let event = match action {
            Action::Bet(bet, chips) => self.table.bet(bet, chips).map(|_| Event::Placed(bet, chips))?,
            // The line bets belong to the come-out.
            Action::TakeDown(Bet::DontPass) if self.moment == Moment::PointOn => {
                return self.act(Action::TakeDown(Bet::DontPassOdds)).or(Err(Refusal::MustStay));
            }
            Action::TakeDown(bet) => Event::TakenDown(bet, self.table.take_down(bet)?),
            _ => return Err(Refusal::NotNow),
        };
        self.practice.show(&self.table, &[event]);
        Ok(())
    }
}

/// The form, and the buttons under it.
fn form(stage: Rect) -> [Rect; 2] {
    let body = page::body(stage);
    body.centered(body.width.min(760.0), body.height).rows_of([FILL, 56.0], GAP)
}

impl Builder {
    pub(super) fn new(design: Design, stamp: Option<Stamp>, side: usize) -> Self {
        let felt = Some(Felt::new(&design, Moment::ComeOut));
        Self {
            original: design.to_toml(),
            design,
            stamp,
            side,
            felt,
            is_asking_to_leave: false,
            saving: None,
        }
    }

    /// True if the player wants to leave.
    fn place_bets(&mut self, session: &Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> bool {
        let Some(felt) = &mut self.felt else { return false };
        let texts = &session.texts;
        let moment = felt.moment;
        let key = if moment == Moment::ComeOut { "build-come-out" } else { "build-point-on" };
        felt.practice.animate(session, tick);
        let guide = felt.practice.guide();
        guide.call = Some(texts.get(key).into_owned());
        let heading = format!("{}/3  ·  {}", moment as usize + 1, texts.get("lab-build"));
        guide.note = Some(Note { heading, body: texts.get(&format!("{key}-about")).into_owned() });
        let input = felt.practice.control(session, ui, tick);
        if self.is_asking_to_leave {
            return false;
        }
        let goes_on = input.actions.contains(&Action::Roll);
        for action in input.actions.into_iter().filter(|_| !goes_on) {
            if let Err(refusal) = felt.act(action) {
                felt.practice.refuse(refusal, texts);
            }
        }
        self.design.set(moment, &felt.table);
        match moment {
            Moment::ComeOut if goes_on => *felt = Felt::new(&self.design, Moment::PointOn),
            Moment::ComeOut => return input.is_closed || input.is_side_button_pressed,
            Moment::PointOn if goes_on && self.design.flat_bets().is_empty() => {
                felt.practice.remark_on_felt(texts.get("build-no-bets").into_owned());
            }
            Moment::PointOn if goes_on => self.felt = None,
            Moment::PointOn if input.is_side_button_pressed => {
                *felt = Felt::new(&self.design, Moment::ComeOut)
            }
            Moment::PointOn => {}
        }
        input.is_closed
    }

    /// True if the player wants to leave.
    fn set_rules(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> bool {
        let texts = &session.texts;
        let [sheet, buttons] = form(tick.stage);
        let [name, rules] = sheet.inset(GAP).rows_of([CONTROL_HEIGHT, FILL], 8.0);
        let was_typing = ui.is_typing();
        ui.text_field(name, &texts.get("build-name"), &mut self.design.name, MAX_NAME_CHARACTERS);
        let rows = self.design.flat_bets().len() + if self.design.has_come_bets() { 4 } else { 2 };
        ui.scroll_area(rules, rows as f32 * CONTROL_HEIGHT, |ui, area| {
            show_rules(&mut self.design, ui, area, texts)
        });
        let [back, save] = buttons.columns(GAP);
        if ui.button(back, &texts.get("back")) {
            self.felt = Some(Felt::new(&self.design, Moment::PointOn));
        }
        let wants_to_save = ui.primary_button(save, &texts.get("build-save"));
        let is_closed = page::heading(ui, tick.stage, &format!("3/3  ·  {}", texts.get("build-rules")));
        if wants_to_save && self.saving.is_none() {
            self.save(session, tick);
        }
        is_closed && !was_typing
    }

    fn save(&mut self, session: &mut Session<Craps>, tick: &mut Tick) {
        if self.design.name.trim().is_empty() {
            self.design.name = session.texts.get("build-unnamed").into_owned();
        }
        let file = self.design.to_toml();
        if let Err(error) = Strategy::from_toml(file.as_bytes()) {
            return session.notify(error.cause);
        }
        let name = self.design.name.trim().to_owned();
        let opened = self.stamp.clone();
        self.saving = Some(tick.storage(move |files| {
            match opened.map(|opened| SYSTEMS.save(files, opened.name(), file.as_bytes(), Some(&opened))) {
                // A file that was changed elsewhere meanwhile is kept too.
                None | Some(Err(DocumentError::Conflict(_))) => SYSTEMS.add(files, &name, file.as_bytes()),
                Some(saved) => saved,
            }
        }));
    }
}

fn show_rules(design: &mut Design, ui: &mut Ui, area: Rect, texts: &Texts) {
    let mut rows = area.down(0.0);
    let progressions =
        ["build-flat", "build-press", "build-martingale", "build-dalembert"].map(|key| texts.get(key));
    for bet in design.flat_bets() {
        let mut index = design.progression(bet) as usize;
        if ui.choice(rows.take(CONTROL_HEIGHT), &messages::name(bet, texts), &progressions, &mut index) {
            design.set_progression(bet, Progression::ALL[index]);
        }
    }
    if design.has_come_bets() {
        let counts: Vec<String> = (1..=MAX_COME_BETS).map(|count| count.to_string()).collect();
        ui.choice(
            rows.take(CONTROL_HEIGHT),
            &texts.get("build-come-bets"),
            &counts,
            &mut design.more_come_bets,
        );
        let odds = COME_ODDS.map(|times| match times {
            0 => texts.get("build-none").into_owned(),
            Chips::MAX => texts.get("build-most").into_owned(),
            _ => format!("{times}×"),
        });
        ui.choice(rows.take(CONTROL_HEIGHT), &texts.get("build-come-odds"), &odds, &mut design.come_odds);
    }
    for (label, stop) in [("build-stop-loss", &mut design.stop_loss), ("build-goal", &mut design.goal)] {
        let mut stops: Vec<Option<Chips>> = STOPS.map(Some).into_iter().chain([None, *stop]).collect();
        stops.sort_unstable();
        stops.dedup();
        let names: Vec<String> = stops
            .iter()
            .map(|stop| stop.map_or_else(|| texts.get("build-never").into_owned(), grouped))
            .collect();
        let mut index = stops.partition_point(|other| other < stop);
        ui.choice(rows.take(CONTROL_HEIGHT), &texts.get(label), &names, &mut index);
        *stop = stops[index];
    }
}

impl Scene<Session<Craps>> for Builder {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        match self.saving.as_ref().and_then(Pending::take) {
            Some(Ok(stamp)) => {
                library::choose(session, self.side, stamp.name());
                return Next::Pop;
            }
            Some(Err(error)) => {
                self.saving = None;
                session.notify(error.describe(&session.texts));
            }
            None => {}
        }
        let wants_to_leave = if self.felt.is_some() {
            self.place_bets(session, ui, tick)
        } else {
            self.set_rules(session, ui, tick)
        };
        if self.is_asking_to_leave {
            let texts = &session.texts;
            let answers = [texts.get("build-discard"), texts.get("cancel")];
            match ui.warning(&texts.get("build-leave-title"), &texts.get("build-leave-body"), &answers) {
                Some(0) => return Next::Pop,
                Some(_) => self.is_asking_to_leave = false,
                None => {}
            }
        } else if wants_to_leave && self.saving.is_none() {
            if self.design.to_toml() == self.original {
                return Next::Pop;
            }
            self.is_asking_to_leave = true;
        }
        Next::Stay
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        match &self.felt {
            Some(felt) => felt.practice.draw(session, canvas, frame),
            None => {
                theme::room(canvas);
                art::card(canvas, form(frame.stage)[0]);
            }
        }
    }

    fn next_frame(&self, _: &Session<Craps>) -> NextFrame {
        self.felt.as_ref().map_or(NextFrame::OnEvent, |felt| felt.practice.next_frame())
    }
}
