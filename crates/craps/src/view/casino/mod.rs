//! The full table.

mod felt;
mod hands;
mod layout;
mod lesson;

use hands::Hands;
use layout::{FELT, INSIDE_DONT, spot};
use lesson::Lessons;
use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Drawing, Ease, Play, Rect, STAGE, Texts, Tween, Vec2, theme, vec2};

use super::motion::{PAYDAY_SECONDS, Stack};
use super::purse::{LoggedRoll, RollReport};
use super::throw::Alley;
use super::{Craps, Show, art, sounds};
use crate::rules::{Bet, Chips, Event, Fate, Number, Settlement, Table};
use crate::text::signed;

const STAKED_FIGURE: Rect = Rect::new(216.0, 12.0, 130.0, 48.0);
const CALL: Rect = Rect::new(370.0, 12.0, 540.0, 48.0);
const RECENT: Rect = Rect::new(930.0, 22.0, 272.0, 32.0);
const RECENT_ROLLS: usize = 8;
const PUCK_SECONDS: f32 = 0.45;
/// A come bet sets off once the bets on its number have been paid.
const TRAVEL_DELAY_SECONDS: f32 = PAYDAY_SECONDS;

pub(super) const ALLEY: Alley = Alley {
    hand: FELT.at(0.8, 0.85),
    wall: vec2(FELT.x + 24.0, INSIDE_DONT.y + 190.0),
    rest: vec2(INSIDE_DONT.x + 130.0, INSIDE_DONT.y + 215.0),
    die_size: 54.0,
};

#[derive(Debug, Default)]
pub(super) struct Casino {
    /// The table as the screen has it.
    table: Table,
    /// What the roll in the air has settled.
    settled: Vec<Settlement>,
    latest: Option<LoggedRoll>,
    /// Eases in the call of the latest roll.
    reveal: Tween<f32>,
    puck: Option<Tween<Vec2>>,
    hands: Hands,
    lessons: Lessons,
}

fn stack_on(bet: Bet, chips: Chips) -> Stack {
    Stack { at: spot(bet).chips, radius: spot(bet).chip_radius, chips }
}

impl Casino {
    pub(super) fn begin(&mut self, table: &Table) {
        self.table.clone_from(table);
        self.puck.get_or_insert(Tween::at(layout::puck(table.point())));
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(&mut self, show: &mut Show, is_over: bool, play: &mut Play<Craps>) -> bool {
        self.hands.control(&self.table, show, is_over, play)
    }

    pub(super) fn remark_at(&self) -> Vec2 {
        self.hands.wished_at
    }

    pub(super) fn hear(
        &mut self,
        table: &Table,
        events: &[Event],
        show: &mut Show,
        play: &mut Play<Craps>,
    ) -> Option<RollReport> {
        let source = if play.is_playing { self.hands.chip_position() } else { art::HOME };
        let (mut rolled, mut sound) = (None, None);
        for event in events {
            match *event {
                Event::Placed(bet, chips) => {
                    show.motion.send(Stack { at: source, ..stack_on(bet, chips) }, spot(bet).chips, bet, 0.0);
                    sound = Some(sounds::CHIP_DOWN);
                    if !play.is_playing {
                        // Someone watching is taught each bet as it is made.
                        self.hands.pointed = Some(bet);
                    }
                }
                Event::TakenDown(bet, chips) => {
                    show.motion.bring_home(stack_on(bet, chips), 0.0);
                    sound = Some(sounds::CHIP_UP);
                }
                Event::Rolled(dice) => {
                    rolled = Some(dice);
                    self.settled.clear();
                }
                Event::Settled(settled) => self.settled.push(settled),
            }
        }
        sound.into_iter().for_each(|sound| play.tick.play(sound));
        let Some(dice) = rolled else {
            self.table.clone_from(table);
            show.count_to(table.rack(), 0.0);
            return None;
        };
        let net = self.settled.iter().map(|settled| settled.net()).sum();
        let decided =
            self.settled.iter().filter(|settled| matches!(settled.fate, Fate::Wins(_) | Fate::Loses));
        Some(RollReport {
            roll: LoggedRoll { dice, point: self.table.point(), net, worth: table.worth() },
            results: decided.map(|settled| settled.fate != Fate::Loses).collect(),
            stake: None,
            bets: self.table.bets().filter(|(bet, _)| bet.can_be_made()).collect(),
        })
    }

    pub(super) fn land(&mut self, table: &Table, report: &RollReport, show: &mut Show) {
        self.table.clone_from(table);
        (self.latest, self.reveal) = (Some(report.roll), Tween::new(0.0, 1.0, 0.3, Ease::Out));
        if let Some(puck) = &mut self.puck {
            puck.go_to(layout::puck(table.point()), PUCK_SECONDS, Ease::InOut);
        }
        for Settlement { bet, stake, fate } in self.settled.drain(..) {
            let stack = stack_on(bet, stake);
            match fate {
                Fate::Wins(payout) => {
                    if !bet.stays_up() {
                        show.motion.bring_home(stack, PAYDAY_SECONDS);
                    }
                    show.motion.pay(stack, payout.on(stake), &mut show.rng);
                }
                Fate::Loses => show.motion.rake(stack),
                Fate::Returned => show.motion.bring_home(stack, PAYDAY_SECONDS),
                Fate::Travels(to) => show.motion.send(stack, spot(to).chips, to, TRAVEL_DELAY_SECONDS),
                Fate::Stands => {}
            }
        }
    }

    pub(super) fn update(&mut self, dt: f32, is_calm: bool) {
        self.reveal.update(dt);
        self.puck.iter_mut().for_each(|puck| if is_calm { puck.finish() } else { puck.update(dt) });
    }

    pub(super) fn is_moving(&self) -> bool {
        self.reveal.is_moving() || self.puck.is_some_and(|puck| puck.is_moving())
    }

    pub(super) fn draw(&self, show: &Show, canvas: &mut Canvas, drawing: &Drawing) {
        let (table, texts) = (&self.table, drawing.texts);
        canvas.cached(("craps casino", texts.language), STAGE, |canvas| {
            theme::room(canvas);
            felt::draw(canvas, texts);
            art::card(canvas, lesson::CARD);
        });
        felt::draw_progress(canvas, table.phase());
        if let Some(point) = table.point() {
            canvas.rect(layout::number_box(point).middle, art::GOLD.alpha(0.16 * self.puck_progress()));
        }
        self.hands.draw_on_felt(table, canvas);
        self.draw_bets(show, canvas, texts);
        if let Some(puck) = self.puck {
            let is_on = table.point().is_some() == (puck.progress() > 0.5);
            let lift = 1.0 + puck.progress() * (1.0 - puck.progress());
            art::puck(
                canvas,
                puck.value(),
                19.0 * lift,
                is_on,
                &texts.get(if is_on { "puck-on" } else { "puck-off" }),
            );
        }
        art::figure(canvas, STAKED_FIGURE, &texts.get("on-table"), &grouped(table.staked()), theme::IVORY);
        canvas.scope(|canvas| self.draw_call(show.is_throwing(), canvas, texts));
        draw_recent(show, canvas);
        if drawing.is_playing {
            self.hands.draw_tray(table.rack(), canvas, texts);
        } else {
            hands::draw_idle_tray(canvas);
        }
        match self.hands.pointed {
            Some(bet) => self.lessons.draw(bet, self.hands.stake_in_view(bet, table), table, canvas, texts),
            None => lesson::draw_advice(table, show.purse.last_bets.is_empty(), canvas, drawing),
        }
    }

    fn puck_progress(&self) -> f32 {
        self.puck.map_or(1.0, |puck| puck.progress())
    }

    fn draw_bets(&self, show: &Show, canvas: &mut Canvas, texts: &Texts) {
        let tag = theme::CAPTION.size(10.0).bold().color(theme::IVORY).centered();
        for &bet in Bet::EVERY.iter().filter(|&&bet| hands::is_laid_out(bet, &self.table)) {
            let Stack { at, radius, chips } =
                stack_on(bet, self.table.stake(bet).saturating_sub(show.motion.bound_for(bet)));
            if chips > 0 {
                art::stack(canvas, at, radius, chips);
                if self.table.is_off(bet) {
                    let badge = Rect::around(at + Vec2::Y * (radius + 1.0), 28.0, 13.0);
                    canvas.rounded_rect(badge, 6.5, theme::INK);
                    canvas.text(&texts.get("puck-off"), badge.center(), tag.fit(24.0));
                }
            } else if matches!(bet, Bet::ComeOdds(_) | Bet::DontComeOdds(_)) {
                canvas.ring(at, radius + 1.0, 1.2, art::PRINT.alpha(0.7));
                canvas.text(&texts.get("felt-odds"), at, tag.fit(radius * 1.8));
            }
        }
    }

    /// What the stickman would say.
    fn draw_call(&self, is_throwing: bool, canvas: &mut Canvas, texts: &Texts) {
        let style = theme::STRONG.size(24.0);
        let Some(roll) = self.latest.filter(|_| !is_throwing) else {
            let key = match self.table.point() {
                _ if is_throwing => "rolling",
                None => "call-bets",
                Some(_) => "call-point-is",
            };
            let call = texts.with(key, &[("total", self.table.point().map_or(0, u8::from).into())]);
            canvas.label(&call, CALL, style.color(theme::MUTED).centered());
            return;
        };
        let key = match (roll.point.map(Number::total), roll.dice.total()) {
            (None, 7 | 11) => "call-natural",
            (None, 2 | 3 | 12) => "call-craps",
            (None, _) => "call-point-is",
            (Some(_), 7) => "call-seven-out",
            (Some(point), total) if point == total => "call-point-made",
            (Some(_), 4 | 6 | 8 | 10) if roll.dice.is_double() => "call-hard",
            (Some(_), _) => "call-other",
        };
        let call = texts.with(
            key,
            &[("total", roll.dice.total().into()), ("point", roll.point.map_or(0, u8::from).into())],
        );
        let net = texts.with("call-net", &[("chips", signed(roll.net).into())]);
        let net = if roll.net == 0 { String::new() } else { format!("   {net}") };
        let width = canvas.text_width(&call, style) + canvas.text_width(&net, style);
        let scale = (CALL.width / width).min(1.0);
        let (style, mut at) = (style.size(24.0 * scale), CALL.center() - Vec2::X * width * scale / 2.0);
        canvas.opacity(self.reveal.value());
        at.x += canvas.text(&call, at, style);
        canvas.text(&net, at, style.color(art::color_of(roll.net)));
    }

    /// Works out the odds of the bet that is pointed at, if they are not known yet.
    pub(super) fn prepare_lesson(&mut self) {
        if let Some(bet) = self.hands.pointed {
            self.lessons.prepare(bet, &self.table);
        }
    }
}

/// The latest totals, newest on the right.
fn draw_recent(show: &Show, canvas: &mut Canvas) {
    for (age, roll) in show.purse.log.iter().rev().take(RECENT_ROLLS).enumerate() {
        let (cell, total) = (RECENT.column(RECENT_ROLLS - 1 - age, RECENT_ROLLS, 4.0), roll.dice.total());
        let ink = match age {
            0 => theme::INK,
            _ if total == 7 => theme::BAD,
            _ => theme::MUTED,
        };
        canvas.rounded_rect(cell, 8.0, if age == 0 { theme::IVORY } else { theme::RAISED.alpha(0.7) });
        canvas.label(&total.to_string(), cell, theme::STRONG.size(16.0).color(ink).centered());
    }
}
