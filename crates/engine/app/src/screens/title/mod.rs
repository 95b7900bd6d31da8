//! The title screen: a menu beside a demo.

mod menu;

use menu::{Choice, Menu, SaveButton};

use super::records::RecordsScreen;
use super::saves::SavesScreen;
use super::{UnsavedScreen, open_dropped_file};
use crate::{Demo, Extra, Next, Scene, Session, Setting, Ui, View, theme};
use parlor_canvas::{Canvas, Color};
use parlor_core::{Rect, Transform, Vec2};
use parlor_runtime::{Event, Frame, NextFrame, Request, STAGE, Tick};

const PAGE: Rect = STAGE.inset_by(72.0, 64.0);
const DEMO_AREA: Rect = Rect::new(PAGE.right() - 736.0 - BEZEL, 140.0, 736.0, 414.0);
const BEZEL: f32 = 10.0;
/// Without input the demo stops after this long, so that an idle screen uses no CPU.
const DEMO_SECONDS: f32 = 30.0;

pub(crate) struct TitleScreen<V: View> {
    menu: Menu,
    demo: Demo<V>,
    demo_seconds_left: f32,
    /// Where to go after the first tick.
    redirect: Next<Session<V>>,
}

impl<V: View> TitleScreen<V> {
    pub(crate) fn new(seed: u64, is_one_of_many: bool, redirect: Next<Session<V>>) -> Self {
        let menu = Menu { modes: V::MODES, extras: Extra::labels(V::TITLE_EXTRAS), is_one_of_many };
        Self { menu, demo: Demo::new(seed), demo_seconds_left: DEMO_SECONDS, redirect }
    }

    fn show_menu(&self, session: &Session<V>, ui: &mut Ui) -> Option<Choice> {
        let saves = session.stored.saves();
        let mut buttons = Vec::new();
        for save in saves.newest_first().take(menu::saves_shown(saves.len())) {
            let progress = session.stored.describe_save(save, &session.view, &session.texts);
            buttons.push(SaveButton { id: &save.id, mode: save.log.mode(), progress });
        }
        self.menu.show(ui, &session.texts, &buttons, saves.len() - buttons.len())
    }
}

/// Carries out a choice, and returns where it leads, if anywhere.
fn apply<V: View>(choice: Choice, session: &mut Session<V>, tick: &mut Tick) -> Option<Next<Session<V>>> {
    match choice {
        Choice::Continue(id) => Some(session.resume_save(&id)),
        Choice::MoreSaves => Some(Next::push(SavesScreen)),
        Choice::Mode(mode) => Some(V::open(session, mode)),
        Choice::Extra(index) => Some((V::TITLE_EXTRAS[index].open)(session)),
        Choice::Help => Some(Next::Push(session.help_screen())),
        Choice::Records => Some(Next::push(RecordsScreen::new())),
        Choice::Settings => Some(Next::Push(session.settings_screen())),
        Choice::Quit if session.stored.is_failing() => Some(Next::push(UnsavedScreen)),
        Choice::Quit => {
            tick.request(Request::Quit);
            None
        }
        Choice::Language(language) => {
            session.settings.change(Setting::Language(language), &mut session.texts);
            None
        }
    }
}

/// How much longer the demo plays after this tick. Any input restarts the timer.
fn demo_seconds_left(before: f32, tick: &Tick, reduced_motion: bool) -> f32 {
    let is_input = |event: &Event| !matches!(event, Event::Answered | Event::StorageChanged);
    if reduced_motion || !tick.input.has_focus() {
        0.0
    } else if tick.input.events().iter().any(is_input) {
        DEMO_SECONDS
    } else {
        before - tick.dt
    }
}

fn draw_page(canvas: &mut Canvas, draw_demo: &dyn Fn(&mut Canvas)) {
    let bezel = DEMO_AREA.inset(-BEZEL / 2.0);
    canvas.cached("title", STAGE, |canvas| {
        theme::room(canvas);
        canvas.shadow(bezel.offset(Vec2::Y * 18.0), 24.0, 70.0, Color::BLACK.alpha(0.6));
    });
    canvas.scope(|canvas| {
        canvas.clip(DEMO_AREA);
        canvas.transform(Transform::fitting(STAGE, DEMO_AREA));
        draw_demo(canvas);
    });
    // The bezel is what rounds the demo's corners.
    canvas.outline(bezel, 18.0, BEZEL + 2.0, theme::RAISED);
    canvas.outline(bezel.inset(-BEZEL / 2.0 - 0.5), 23.5, 1.0, theme::IVORY.alpha(0.12));
}

impl<V: View> Scene<Session<V>> for TitleScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        self.demo_seconds_left =
            demo_seconds_left(self.demo_seconds_left, tick, session.settings().reduced_motion());
        if self.demo_seconds_left > 0.0 {
            self.demo.update(tick.dt, &session.texts, session.settings());
        }
        session.stored.load_progress(tick);
        let next = self.show_menu(session, ui).and_then(|choice| apply(choice, session, tick));
        // The redirect comes after the menu, so that a dialog has the whole title screen behind it.
        match std::mem::replace(&mut self.redirect, Next::Stay) {
            Next::Stay => next.or_else(|| open_dropped_file(session, tick)).unwrap_or(Next::Stay),
            redirect => redirect,
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let frame =
            Frame::still(frame.stage).blended(if self.demo_seconds_left > 0.0 { frame.blend } else { 1.0 });
        draw_page(canvas, &|canvas| self.demo.draw(canvas, frame, &session.texts, session.settings()));
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.demo_seconds_left > 0.0)
    }
}
