//! A system at the table, playing the very visits that the lab has counted.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Frame, Next, NextFrame, Scene, Session, Texts, Tick, Ui};

use crate::Strategy;
use crate::lab::trial::SEED;
use crate::lab::visits::{Ending, Recording, Visits};
use crate::rules::{Bet, Chips, Event, Table};
use crate::text::signed;
use crate::view::casino::{Allowed, Note};
use crate::view::learning::NextScene;
use crate::view::learning::practice::Practice;
use crate::view::{Craps, keys, messages};

/// How long the bets and the roll stay in view at the usual speed, and at the fast one.
const PAUSES: [[f32; 2]; 2] = [[0.9, 1.3], [0.1, 0.25]];
const MAX_NAMED_CHANGES: usize = 4;

pub(super) struct Watch {
    name: String,
    visits: Visits,
    /// The visit that is shown, counted from 0.
    index: u64,
    recording: Recording,
    /// How many of its rolls have been thrown.
    thrown: usize,
    table: Table,
    practice: Practice,
    /// The stakes that the system has changed since the last roll, before and after.
    changes: Vec<(Bet, Chips, Chips)>,
    is_paused: bool,
    is_fast: bool,
    wait_seconds: f32,
}

impl Watch {
    pub(super) fn new(name: String, strategy: &Strategy, bankroll: Chips, rolls: u64) -> Option<Self> {
        Some(Self::of_visit(name, Visits::new(strategy, bankroll, rolls, SEED).ok()?, 0))
    }

    fn of_visit(name: String, visits: Visits, index: u64) -> Self {
        let recording = visits.record(index);
        let table = recording.start.clone();
        let mut practice = Practice::new(&table, index);
        practice.guide().allowed = Allowed::Nothing;
        Self {
            name,
            visits,
            index,
            recording,
            thrown: 0,
            table,
            practice,
            changes: Vec::new(),
            is_paused: false,
            is_fast: false,
            wait_seconds: PAUSES[0][0],
        }
    }

    /// The table as the system wants it next.
    fn wanted(&self) -> &Table {
        self.recording.rolls.get(self.thrown).map_or(&self.recording.end, |roll| &roll.0)
    }

    fn is_over(&self) -> bool {
        self.thrown == self.recording.rolls.len()
            && self.table == self.recording.end
            && !self.practice.is_throwing()
    }

    /// Shows the system's next bets or, if they are made, the next roll.
    fn step(&mut self) {
        let wanted = self.wanted().clone();
        let [after_bets, after_roll] = PAUSES[usize::from(self.is_fast)];
        let mut events = Vec::new();
        if self.table != wanted {
            let stakes = Bet::EVERY.iter().map(|&bet| (bet, self.table.stake(bet), wanted.stake(bet)));
            self.changes = stakes.filter(|(_, before, after)| before != after).collect();
            events.extend(self.changes.iter().map(|&(bet, before, after)| match after.checked_sub(before) {
                Some(added) => Event::Placed(bet, added),
                None => Event::TakenDown(bet, before - after),
            }));
            self.table = wanted;
            self.wait_seconds = after_bets;
        } else if let Some(&(_, dice)) = self.recording.rolls.get(self.thrown) {
            events.push(Event::Rolled(dice));
            if self.table.roll(dice, |settled| events.push(Event::Settled(settled))).is_err() {
                self.table = wanted;
            }
            self.thrown += 1;
            self.wait_seconds = after_roll;
        }
        self.practice.show(&self.table, &events);
    }

    fn note(&self, texts: &Texts) -> Note {
        let place = texts
            .with("watch-place", &[("visit", (self.index + 1).into()), ("roll", self.thrown.max(1).into())]);
        let heading = format!("{}  ·  {place}", self.name);
        if self.is_over() {
            let visit = self.recording.visit;
            let key = match visit.ending {
                Ending::Time => "watch-time",
                Ending::Ruin => "watch-ruin",
                Ending::StopLoss => "watch-stop-loss",
                Ending::Goal => "watch-goal",
            };
            let values =
                [("chips", grouped(self.table.worth()).into()), ("net", signed(visit.tally.net).into())];
            return Note { heading, body: texts.with(key, &values) };
        }
        let describe = |&(bet, before, after): &(Bet, Chips, Chips)| {
            let key = match (before, after) {
                (0, _) => "watch-bets",
                (_, 0) => "watch-takes-down",
                _ => "watch-changes",
            };
            texts.with(key, &[("bet", messages::name(bet, texts).into()), ("stake", grouped(after).into())])
        };
        let named: Vec<String> = self.changes.iter().take(MAX_NAMED_CHANGES).map(describe).collect();
        let more = if self.changes.len() > named.len() { "…" } else { "" };
        let body = match named.is_empty() {
            true => texts.get("watch-waits").into_owned(),
            false => named.join(&*texts.get("list-semicolon")) + more,
        };
        Note { heading, body }
    }

    fn control(&mut self, session: &Session<Craps>, ui: &mut Ui, tick: &Tick) {
        let texts = &session.texts;
        let [[play, step], [fast, another]] =
            self.practice.corner(tick.stage).rows(8.0).map(|row| row.columns(8.0));
        let is_live = !self.is_over();
        if ui
            .enabled(is_live)
            .primary_button(play, &texts.get(if self.is_paused { "watch-play" } else { "watch-pause" }))
        {
            self.is_paused = !self.is_paused;
        }
        let is_key_pressed = session.settings().is_pressed(keys::ROLL, tick.input);
        if ui.enabled(is_live).button(step, &texts.get("watch-step")) || (is_key_pressed && is_live) {
            self.is_paused = true;
            if self.practice.is_throwing() { self.practice.skip_throw() } else { self.step() }
        }
        if ui.tab(fast, &texts.get("watch-fast"), self.is_fast) {
            self.is_fast = !self.is_fast;
        }
        if ui.button(another, &texts.get("watch-another")) {
            let next = Self::of_visit(std::mem::take(&mut self.name), self.visits.clone(), self.index + 1);
            *self = Self { is_fast: self.is_fast, ..next };
        }
        self.is_paused |= tick.input.events().contains(&parlor_engine::Event::Focus(false));
    }
}

impl Scene<Session<Craps>> for Watch {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        if self.practice.animate(session, tick).is_some() {
            self.changes.clear();
        }
        if self.is_fast {
            self.practice.skip_throw();
        }
        if !self.is_paused && !self.is_over() && !self.practice.is_throwing() {
            self.wait_seconds -= tick.dt;
            if self.wait_seconds <= 0.0 {
                self.step();
            }
        }
        let is_closed = self.practice.control(session, ui, tick).is_closed;
        self.control(session, ui, tick);
        self.practice.guide().note = Some(self.note(&session.texts));
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        self.practice.draw(session, canvas, frame);
    }

    fn next_frame(&self, _: &Session<Craps>) -> NextFrame {
        NextFrame::while_moving(!self.is_paused && !self.is_over()).or(self.practice.next_frame())
    }
}
