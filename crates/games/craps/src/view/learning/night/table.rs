//! The table on a night out.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Frame, Next, NextFrame, Scene, Session, Texts, Tick, Ui};

use super::account::AccountScreen;
use super::{clock, dealer};
use crate::night::NightInPlay;
use crate::odds::Odds;
use crate::rules::{Action, Bet};
use crate::text::signed;
use crate::view::casino::Note;
use crate::view::learning::NextScene;
use crate::view::learning::practice::Practice;
use crate::view::purse::LoggedRoll;
use crate::view::{Craps, messages};

/// The last roll stays in view this long before the account covers it.
const CLOSING_SECONDS: f32 = 1.0;

pub(super) struct NightTable {
    play: NightInPlay,
    practice: Practice,
    /// The latest roll to have landed, and how many have.
    latest: Option<LoggedRoll>,
    landed: u32,
    /// What the dealer says of a stake that would not be paid in full.
    advice: Option<[String; 2]>,
    is_asking_to_leave: bool,
    seconds_since_end: f32,
}

impl NightTable {
    /// Takes up the night that the profile has.
    pub(super) fn open(session: &mut Session<Craps>) -> Option<Self> {
        let night = session.profile.learning.night.as_ref()?;
        let Ok(play) = night.resume() else {
            let seed = night.seed;
            session
                .profile
                .update(move |profile| _ = profile.learning.night.take_if(|night| night.seed == seed));
            session.notify(session.texts.get("night-damaged").into_owned());
            return None;
        };
        let mut practice = Practice::new(play.table(), session.seed());
        practice.guide().side_button = Some("night-leave");
        let landed = play.rolls();
        Some(Self {
            play,
            practice,
            latest: None,
            landed,
            advice: None,
            is_asking_to_leave: false,
            seconds_since_end: 0.0,
        })
    }

    fn act(&mut self, action: Action, session: &mut Session<Craps>) {
        let before = self.play.night().clone();
        let events = match self.play.act(action) {
            Ok(events) => events,
            Err(refusal) => return self.practice.refuse(refusal, &session.texts),
        };
        self.practice.show(self.play.table(), &events);
        self.advice = if let Action::Bet(bet, _) = action { self.advise(bet, &session.texts) } else { None };
        // If another window has played on from here, its actions stand.
        session.profile.update(move |profile| {
            if let Some(night) = profile.learning.night.as_mut().filter(|night| **night == before) {
                night.actions.push(action);
            }
        });
    }

    fn advise(&self, bet: Bet, texts: &Texts) -> Option<[String; 2]> {
        // These pay so many to one, and their odds are slow to work out.
        if matches!(bet, Bet::Fire | Bet::Small | Bet::Tall | Bet::All) {
            return None;
        }
        let table = self.play.table();
        let stake = table.stake(bet);
        let proper = Odds::on_point(bet, table.house(), table.point()).full_stake(stake);
        table.quote(bet, proper - stake).ok()?;
        let values = [
            ("bet", messages::name(bet, texts).into()),
            ("stake", grouped(stake).into()),
            ("proper", grouped(proper).into()),
        ];
        Some(["dealer-proper", "dealer-proper-means"].map(|key| texts.with(key, &values)))
    }

    fn guide(&mut self, texts: &Texts) {
        let table = self.play.table();
        let said =
            |name: &str| [texts.get(name), texts.get(&format!("{name}-means"))].map(|text| text.into_owned());
        let [call, meaning] = match (&self.advice, self.latest) {
            (Some(advice), _) => advice.clone(),
            (None, Some(roll)) => dealer::call(roll, table.house(), self.landed, texts),
            (None, None) if self.landed == 0 => said("dealer-welcome"),
            (None, None) => said("dealer-back"),
        };
        let mut heading = clock(self.landed as usize);
        if let Some(roll) = self.latest.filter(|roll| roll.net != 0) {
            heading =
                format!("{heading}  ·  {}", texts.with("call-net", &[("chips", signed(roll.net).into())]));
        }
        let guide = self.practice.guide();
        guide.call = Some(call);
        guide.note = Some(Note { heading, body: meaning });
    }

    fn close(&self, session: &mut Session<Craps>) -> NextScene {
        let night = self.play.night();
        let Ok(account) = night.close() else { return Next::Pop };
        let seed = night.seed;
        let [cost, luck] = account.total().hundredths();
        session.profile.update(move |profile| {
            let progress = &mut profile.learning;
            if progress.night.take_if(|night| night.seed == seed).is_some() {
                progress.nights.count = progress.nights.count.saturating_add(1);
                progress.nights.cost = progress.nights.cost.saturating_add(cost);
                progress.nights.luck = progress.nights.luck.saturating_add(luck);
            }
        });
        Next::replace(AccountScreen::new(account))
    }
}

impl Scene<Session<Craps>> for NightTable {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        if session.profile.learning.night.as_ref() != Some(self.play.night()) {
            session.notify(session.texts.get("night-elsewhere").into_owned());
            return Next::Pop;
        }
        if let Some(roll) = self.practice.animate(session, tick) {
            self.latest = Some(roll);
            self.landed = self.play.rolls();
        }
        self.guide(&session.texts);
        let input = self.practice.control(session, ui, tick);
        if self.is_asking_to_leave {
            let texts = &session.texts;
            let body = texts.get(if self.play.table().staked() > 0 {
                "night-leave-bets"
            } else {
                "night-leave-bare"
            });
            match ui.dialog(
                &texts.get("night-leave-title"),
                &body,
                &[texts.get("night-leave"), texts.get("night-stay")],
            ) {
                Some(0) => return self.close(session),
                Some(_) => self.is_asking_to_leave = false,
                None => {}
            }
            return Next::Stay;
        }
        for action in input.actions {
            if !self.play.is_over() {
                self.act(action, session);
            }
        }
        self.is_asking_to_leave = input.is_side_button_pressed;
        if self.play.is_over() && !self.practice.is_moving() {
            self.seconds_since_end += tick.dt;
        }
        if self.seconds_since_end >= CLOSING_SECONDS {
            self.close(session)
        } else if input.is_closed {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        self.practice.draw(session, canvas, frame);
    }

    fn next_frame(&self, _: &Session<Craps>) -> NextFrame {
        NextFrame::while_moving(self.play.is_over() && !self.is_asking_to_leave)
            .or(self.practice.next_frame())
    }
}
