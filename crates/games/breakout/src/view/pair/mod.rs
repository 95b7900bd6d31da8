//! The view of the two modes for two players.

mod chooser;
mod ending;
mod hud;
mod layout;
mod marks;
mod missile;
mod online;
mod pictures;

pub(super) use chooser::Chooser;
pub(super) use ending::{draw_ending, draw_figure, progress};
use layout::PairLayout;
use missile::Missile;
use parlor_engine::{
    Canvas, Controller, Device, Drawing, Ease, Opening, Play, Rng, Seat, Sound, Texts, Tone, Tween, World,
};
pub(super) use pictures::{against as against_picture, together as together_picture};

use super::controls::Controls;
use super::field_view::FieldView;
use super::{Breakout, bricks, sounds, touch};
use crate::rules::pair::{PASSES_PER_GIFT, Pair, SEATS, other};
use crate::rules::{Action, Contest, Report, Setup};

const PASS: Sound = Sound::synth(&[Tone::sine(587.3, 0.2).after(0.04).gain(0.16)]);
const SEND: Sound = Sound::synth(&[Tone::triangle(260.0, 0.3).slide_to(900.0).gain(0.16)]);
const THUD: Sound =
    Sound::synth(&[Tone::sine(110.0, 0.25).slide_to(55.0).gain(0.4), Tone::noise(600.0, 0.15).gain(0.15)]);
const BELL: Sound = Sound::synth(&[
    Tone::sine(880.0, 0.5).gain(0.2),
    Tone::sine(880.0, 0.9).after(0.18).gain(0.2),
    Tone::sine(2112.0, 0.5).after(0.18).gain(0.06),
]);
/// Each pass toward a gift sounds a step higher.
const PASS_SEMITONES: [f32; PASSES_PER_GIFT as usize] = [12.0, 0.0, 2.0, 4.0, 7.0, 9.0];

#[derive(Debug, Default)]
pub(super) struct PairView {
    /// What the next match is set up with.
    next: Pair,
    has_bot: bool,
    /// Only online.
    table: Option<online::Seats>,
    /// Whether the first seat plays on the right, where its keys or its fingers are.
    is_swapped: bool,
    controls: [Controls; 2],
    /// Together uses only the first.
    fields: [FieldView; 2],
    /// The opacity of each field's card.
    cards: [Tween<f32>; 2],
    missiles: World,
    score: Tween<f64>,
    seconds: f32,
}

/// The first seat of each field.
fn field_seats(contest: &Contest) -> &'static [Seat] {
    if matches!(contest, Contest::Against(_)) { &SEATS } else { &SEATS[..1] }
}

impl PairView {
    /// `None` if `mode` is for one player.
    pub(super) fn setup(&self, mode: &str) -> Option<Setup> {
        setup_of(mode, self.next)
    }

    pub(super) fn begin(&mut self, contest: &Contest, mut opening: Opening<Breakout>) {
        let pair = opening.setup.pair().unwrap_or_default();
        let field = |seat: Seat| {
            let mut field =
                FieldView::new(contest.court_of(seat), Rng::new(opening.rng.bits()), opening.cause);
            field.bat_colors = [seat, other(seat)].map(marks::color);
            field
        };
        *self = Self {
            next: pair,
            has_bot: pair.has_bot,
            fields: SEATS.map(field),
            cards: SEATS.map(|seat| Tween::at(hud::has_card(contest, seat).into())),
            score: Tween::at(contest.court().score as f64),
            ..Self::default()
        };
    }

    /// Whether two people play at this machine.
    fn is_shared(&self) -> bool {
        !self.has_bot && self.table.is_none()
    }

    fn name(&self, seat: Seat, texts: &Texts) -> String {
        let key = match &self.table {
            Some(table) => match table.name(seat) {
                Some(name) => return name.to_owned(),
                None => "pair-bot",
            },
            None if self.is_shared() => {
                return texts.with("join-player", &[("number", (seat.index() + 1).into())]);
            }
            None if seat == Seat(0) => "pair-you",
            None => "pair-bot",
        };
        texts.get(key).into_owned()
    }

    pub(super) fn control(&mut self, contest: &Contest, play: &mut Play<Breakout>) {
        play.ui.ignore_keyboard();
        let was_swapped = self.is_swapped;
        for player in play.players() {
            let seat = player.seat;
            match player.controller {
                Some(Controller::KeyboardLeft | Controller::ScreenLeft) => self.is_swapped = seat == Seat(1),
                Some(Controller::KeyboardRight | Controller::ScreenRight) => {
                    self.is_swapped = seat == Seat(0)
                }
                _ => {}
            }
            let layout = self.layout(contest, play.stage, play.seat).fields[seat.index()];
            self.controls[seat.index()].control_in_pair(contest.court_of(seat), &layout, player, play);
        }
        // The bats of one field start on their players' sides too.
        if let Contest::Together(team) = contest
            && self.is_swapped != was_swapped
            && team.court.stats.ticks == 0
        {
            for seat in SEATS {
                play.act_as(seat, Action::Glide(team.court.bat_of(other(seat)).x as i16));
            }
        }
    }

    pub(super) fn update(&mut self, contest: &Contest, reports: &[Report], play: &mut Play<Breakout>) {
        let layout = self.layout(contest, play.stage, play.seat);
        for &seat in field_seats(contest) {
            let index = seat.index();
            let court = contest.court_of(seat);
            let events = Report::events_in(index, reports);
            self.fields[index].update(court, &events, layout.fields[index].magnification(), play);
            // Someone who plays alone hears only their own field.
            if self.is_shared() || seat == play.seat || field_seats(contest).len() == 1 {
                sounds::play(&events, court, &mut play.tick);
            }
            self.cards[index].go_to(hud::has_card(contest, seat).into(), 0.3, Ease::Out);
            self.cards[index].update(play.dt);
        }
        for report in reports {
            self.show(*report, contest, &layout, play);
        }
        self.missiles.tick(play.dt);
        self.score.go_to(contest.court().score as f64, 0.4, Ease::Out);
        self.score.update(play.dt);
        self.seconds += play.dt;
    }

    fn show(&mut self, report: Report, contest: &Contest, layout: &PairLayout, play: &mut Play<Breakout>) {
        let is_moving = !play.settings.reduced_motion();
        let field = |seat: Seat| layout.fields[seat.index()].field;
        let bat = |seat: Seat| layout.on_stage(seat, contest.court_of(seat).bat.area().center());
        let mut throw = |missile: Missile| {
            if is_moving {
                self.missiles.spawn(missile);
            }
        };
        let sound = match (report, contest) {
            (Report::Passed(_), Contest::Together(team)) => {
                PASS.semitones(PASS_SEMITONES[(team.pass_count() % PASSES_PER_GIFT) as usize])
            }
            (Report::SentRow(seat), _) => {
                throw(Missile::new(seat, None, field(seat).at(0.5, 0.98), field(other(seat)).at(0.5, 0.0)));
                SEND
            }
            (Report::Threw(seat, bonus), _) => {
                throw(Missile::new(seat, Some(bonus), bat(seat), bat(other(seat))));
                SEND.semitones(5.0)
            }
            (Report::TookRow(seat), _) => {
                if is_moving {
                    self.fields[seat.index()].brick_lift = Tween::new(bricks::SIZE.y, 0.0, 0.25, Ease::Back);
                }
                THUD
            }
            (Report::RoundOver, _) => BELL,
            _ => return,
        };
        play.tick.play(sound);
    }

    pub(super) fn draw(&self, contest: &Contest, canvas: &mut Canvas, drawing: &Drawing) {
        let layout = &self.layout(contest, drawing.stage, drawing.seat);
        marks::draw_backdrop(contest, canvas, layout);
        for &seat in field_seats(contest) {
            let court = contest.court_of(seat);
            let place = &layout.fields[seat.index()];
            let is_own = std::ptr::eq(court, contest.court_of(drawing.seat));
            let pointed = self.controls[drawing.seat.index()].bat_under_pointer(court, place, drawing);
            let pointed = pointed.filter(|_| is_own).map(|x| (court.bat_of(drawing.seat).seat, x));
            canvas.scope(|canvas| {
                // It leaves the canvas placed and clipped for the marks.
                self.fields[seat.index()].draw(court, pointed, canvas, place, drawing);
                self.draw_marks(contest, seat, pointed, canvas, drawing);
            });
        }
        self.draw_hud(contest, canvas, layout, drawing);
        for (seat, pad) in SEATS.into_iter().zip(layout.pads) {
            if let Some(pad) = pad.filter(|_| drawing.is_playing && drawing.texts.device() == Device::Touch) {
                let court = contest.court_of(seat);
                touch::draw_pad(canvas, court, seat, pad, self.controls[seat.index()].has_thumb());
            }
        }
        canvas.objects::<(Missile,)>(&self.missiles, drawing.blend);
    }
}

fn setup_of(mode: &str, pair: Pair) -> Option<Setup> {
    match mode {
        Setup::TOGETHER => Some(Setup::Together(pair)),
        Setup::AGAINST => Some(Setup::Against(pair)),
        _ => None,
    }
}
