//! The title screen: a menu beside a demo.

mod layout;
mod menu;

use layout::BEZEL;
use menu::{Choice, Menu, SaveButton};

use super::daily::DailyScreen;
use super::records::RecordsScreen;
use super::saves::SavesScreen;
use super::{SettingsScreen, UnsavedScreen, open_dropped_file};
use crate::session::daily;
use crate::ui::survey;
use crate::{Demo, Extra, Next, Scene, Session, Setting, Theme, Ui, View, page, theme};
use parlor_canvas::{Canvas, Color};
use parlor_core::{Rect, Transform, Vec2};
use parlor_runtime::{Event, Frame, NextFrame, Request, Tick};

/// Without input the demo stops after this long, so that an idle screen uses no CPU.
const DEMO_SECONDS: f32 = 30.0;

pub(crate) struct TitleScreen<V: View> {
    menu: Menu,
    demo: Demo<V>,
    demo_seconds_left: f32,
    /// On the page, where the latest tick put it. There may be no room for it.
    demo_area: Option<Rect>,
    /// Where to go after the first tick.
    redirect: Next<Session<V>>,
}

impl<V: View> TitleScreen<V> {
    pub(crate) fn new(seed: u64, is_one_of_many: bool, has_lobby: bool, redirect: Next<Session<V>>) -> Self {
        let extras =
            has_lobby.then_some("online").into_iter().chain(Extra::labels(V::TITLE_EXTRAS)).collect();
        let menu = Menu { modes: V::TITLE_MODES, has_daily: V::DAILY.is_some(), extras, is_one_of_many };
        Self { menu, demo: Demo::new(seed), demo_seconds_left: DEMO_SECONDS, demo_area: None, redirect }
    }

    fn show_menu(&mut self, session: &Session<V>, ui: &mut Ui) -> Option<Choice> {
        let saves = session.stored.saves();
        let mut buttons = Vec::new();
        for save in saves.newest_first().take(menu::saves_shown(saves.len())) {
            let progress = session.stored.describe_save(save, &session.view, &session.texts);
            buttons.push(SaveButton { id: &save.id, mode: save.log.mode(), progress });
        }
        let more_saves = saves.len() - buttons.len();
        let layout = self.menu.layout(ui.page(), buttons.len(), more_saves);
        self.demo_area = layout.demo;
        let streak = daily::describe_streak(session.stored.daily(), session.today(), &session.texts);
        self.menu.show(ui, &layout, &session.texts, &buttons, more_saves, streak)
    }
}

/// Carries out a choice, and returns where it leads, if anywhere.
fn apply<V: View>(choice: Choice, session: &mut Session<V>, tick: &mut Tick) -> Option<Next<Session<V>>> {
    match choice {
        Choice::Continue(id) => Some(session.resume_save(&id)),
        Choice::MoreSaves => Some(Next::push(SavesScreen)),
        Choice::Mode(mode) => Some(V::open(session, mode)),
        Choice::Daily => {
            // The date may have changed since the files were read.
            session.stored.mark_stale();
            Some(Next::push(DailyScreen))
        }
        Choice::Extra(index) => Some(match (session.lobby.clone(), index) {
            (Some(lobby), 0) => lobby.open(session),
            (lobby, _) => V::TITLE_EXTRAS[index - usize::from(lobby.is_some())].open(session),
        }),
        Choice::Help => Some(Next::Push(session.help_screen())),
        Choice::Records => Some(Next::push(RecordsScreen::new())),
        Choice::Settings => {
            Some(Next::push(SettingsScreen::new::<V>(session.soundtrack.has_music).with_data()))
        }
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

fn draw_page(
    canvas: &mut Canvas,
    stage: Rect,
    demo: Option<Rect>,
    theme: &Theme,
    draw_demo: &dyn Fn(&mut Canvas),
) {
    let Some(demo) = demo else { return theme::room(canvas) };
    let bezel = demo.inset(-BEZEL / 2.0);
    let Color { r, g, b, .. } = theme.background;
    canvas.cached(("title", r, g, b, demo.x as u32, demo.y as u32, demo.height as u32), stage, |canvas| {
        theme::room(canvas);
        page::draw(canvas, stage, |canvas, _| {
            theme.draw_shadow(canvas, bezel.offset(Vec2::Y * 18.0), theme.radius(24.0), 70.0, 0.6);
        });
    });
    page::draw(canvas, stage, |canvas, _| {
        canvas.scope(|canvas| {
            canvas.clip(demo);
            canvas.transform(Transform::fitting(stage, demo));
            draw_demo(canvas);
        });
        survey::set_aside(canvas, demo);
        // The bezel is what rounds the demo's corners.
        canvas.outline(bezel, theme.radius(18.0).min(18.0), BEZEL + 2.0, theme.control);
        let rim = bezel.inset(-BEZEL / 2.0 - 0.5);
        canvas.outline(rim, theme.radius(23.5).min(23.5), 1.0, theme.text.alpha(0.12));
    });
}

impl<V: View> Scene<Session<V>> for TitleScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        self.demo_seconds_left =
            demo_seconds_left(self.demo_seconds_left, tick, session.settings().reduced_motion());
        if self.demo_seconds_left > 0.0 {
            self.demo.update(tick.dt, tick.stage, &session.texts, session.settings());
        }
        session.soundtrack.has_music |= self.demo.has_music();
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
        let draw_demo =
            |canvas: &mut Canvas| self.demo.draw(canvas, frame, &session.texts, session.settings());
        draw_page(canvas, frame.stage, self.demo_area, &session.theme, &draw_demo);
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.demo_seconds_left > 0.0)
    }
}
