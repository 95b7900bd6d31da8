//! Where things are on the table: on a wide stage, and on a phone either way up.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Color, FILL, Rect, STAGE, Stage, TextStyle, Vec2, vec2};

use crate::rules::{Card, Setup};
use crate::view::art::{Face, Fan, Pose, Row};
use crate::view::preferences::Aids;

pub(super) const ON_FELT: Color = theme::IVORY.alpha(0.72);
/// How far a card under the pointer rises.
pub(super) const HOVER_LIFT: f32 = 6.0;
const PHONE_EDGE: f32 = 12.0;
const PHONE_PLATE_HEIGHT: f32 = 60.0;

/// An end of the table. The player, or a spectator's first seat, is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Near,
    Far,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Near, Self::Far];
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Counter {
    pub(super) panel: Rect,
    pub(super) rows: usize,
    pub(super) has_caption: bool,
}

/// It leaves the top right corner to the pause button and, online, the speech button.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) stage: Rect,
    pub(super) aids: Aids,
    near_hand: Row,
    /// How far apart the near hand's rows are, if it may have two.
    row_pitch: Option<f32>,
    /// How far a chosen card rises.
    pub(super) raised_lift: f32,
    pub(super) far_hand: Row,
    /// The far hand once it is turned face up.
    pub(super) revealed_hand: Row,
    /// The near hand as a spectator sees it.
    pub(super) spectated_hand: Row,
    plays: [Row; 2],
    name_plates: [Rect; 2],
    pub(super) deck: Pose,
    pub(super) discards: Vec2,
    pub(super) unseen: Vec2,
    pub(super) unseen_caption: Vec2,
    pub(super) status: Rect,
    /// Lower all, Hint, Pass and Play.
    pub(super) buttons: [Rect; 4],
    pub(super) surrender: Rect,
    pub(super) history: Rect,
    pub(super) counter: Option<Counter>,
    /// The room for what an opponent from the ladder says.
    pub(super) speech: Rect,
    /// The middle of the line that says how to choose cards.
    pub(super) tip: Vec2,
    pub(super) rules: (Rect, TextStyle<'static>),
}

impl Layout {
    pub(super) fn on(stage: Rect, setup: Setup, aids: Aids) -> Self {
        match Stage::is_phone(stage) {
            false => Self::wide(stage, aids),
            true if stage.width > stage.height => Self::sideways(stage, aids),
            true => Self::upright(stage, setup.rival().is_some(), aids),
        }
    }

    pub(super) fn is_phone(&self) -> bool {
        Stage::is_phone(self.stage)
    }

    pub(super) fn face(&self) -> Face {
        Face::on(self.stage)
    }

    pub(super) fn near_hand(&self, hand: &[Card]) -> Fan {
        Fan::new(hand, self.near_hand, self.row_pitch)
    }

    pub(super) fn play_row(&self, side: Side) -> Row {
        self.plays[side as usize]
    }

    pub(super) fn name_plate(&self, side: Side) -> Rect {
        self.name_plates[side as usize]
    }

    fn wide(stage: Rect, aids: Aids) -> Self {
        let middle = |y| vec2(STAGE.width / 2.0, y);
        let near_hand = Row { center: middle(602.0), scale: 1.0, step: 46.0, width: 1130.0 };
        let far_hand = Row { center: middle(74.0), scale: 0.6, step: 17.0, width: 520.0 };
        let [hint, pass, play] = Rect::around(middle(458.0), 480.0, 50.0).columns(GAP);
        let unseen = vec2(STAGE.width - 150.0, 300.0);
        Self {
            stage,
            aids,
            near_hand,
            row_pitch: None,
            raised_lift: 26.0,
            far_hand,
            revealed_hand: Row { step: 32.0, width: 590.0, ..far_hand },
            spectated_hand: Row { scale: 0.8, step: 24.0, width: 720.0, ..near_hand },
            plays: [322.0, 198.0].map(|y| Row { center: middle(y), scale: 0.72, step: 30.0, width: 640.0 }),
            name_plates: [422.0, 24.0].map(|y| Rect::new(75.0, y, 250.0, 64.0)),
            deck: Pose::face_down(middle(280.0), 0.6),
            discards: vec2(150.0, 300.0),
            unseen,
            unseen_caption: unseen + vec2(-14.0, 52.0),
            status: Rect::around(middle(406.0), 760.0, 32.0),
            buttons: [Rect { x: play.right() + GAP, width: 130.0, ..play }, hint, pass, play],
            surrender: Rect::new(STAGE.width - 75.0 - 150.0, 437.0, 150.0, 42.0),
            history: Rect::new(75.0, 366.0, 150.0, 42.0),
            counter: aids.counter.then_some(Counter {
                panel: Rect::new(STAGE.width - 304.0, 84.0, 288.0, 140.0),
                rows: 2,
                has_caption: true,
            }),
            speech: Rect::new(40.0, 118.0, 276.0, 100.0),
            tip: middle(701.0),
            rules: (Rect::new(STAGE.width - 386.0, 16.0, 256.0, 24.0), theme::CAPTION.right()),
        }
    }

    fn upright(stage: Rect, has_speech: bool, aids: Aids) -> Self {
        // With larger cards, the visible strip of each would be too narrow for a finger.
        const HAND_SCALE: f32 = 0.74;
        const LIFT: f32 = 22.0;
        let row_pitch = (stage.height * 0.1).clamp(88.0, 104.0);
        let hand_height = row_pitch + Row::card_height(HAND_SCALE);
        let [upper, status, buttons, _, hand, bottom] = stage
            .inset(PHONE_EDGE)
            .rows_of([FILL, 54.0, 56.0, LIFT - GAP, hand_height, PHONE_PLATE_HEIGHT], 8.0);
        let mut rows = upper.down(8.0);
        let top = rows.take(PHONE_PLATE_HEIGHT);
        let speech = has_speech.then(|| rows.take(38.0));
        let far = rows.take(84.0);
        // An opponent's speech shares the captions' row: that game has no unseen cards, and the rules give way to it.
        let captions = speech.unwrap_or_else(|| rows.take(20.0));
        let counter = aids.counter.then(|| Counter { panel: rows.take(56.0), rows: 1, has_caption: false });
        let plays = rows.rest();
        let [near_plate, history, surrender] =
            bottom.columns_of([FILL, if aids.history { 110.0 } else { 30.0 }, 130.0], 8.0);
        let plays = plays.centered(plays.width, plays.height.min(300.0));
        let scale = ((plays.height / 2.0 - 6.0) / Row::card_height(1.0)).min(0.8);
        let play = |down| Row { center: plays.at(0.5, down), scale, step: 40.0 * scale, width: plays.width };
        let far_hand = Row { center: far.at(0.5, 0.58), scale: 0.45, step: 7.0, width: far.width };
        let unseen = far.at(0.92, 0.66);
        Self {
            stage,
            aids,
            near_hand: Row {
                center: hand.center(),
                scale: HAND_SCALE,
                step: 44.0,
                width: stage.width - 14.0,
            },
            row_pitch: Some(row_pitch),
            raised_lift: LIFT,
            far_hand,
            revealed_hand: Row { step: 30.0, ..far_hand },
            spectated_hand: Row { center: hand.center(), scale: 0.6, step: 11.0, width: 360.0 },
            plays: [play(0.75), play(0.25)],
            name_plates: [near_plate, Rect { width: 290.0, ..top.offset(-Vec2::Y * 4.0) }],
            deck: Pose::face_down(upper.at(0.5, 0.7), far_hand.scale),
            discards: far.at(0.08, if has_speech { 0.5 } else { 0.66 }),
            unseen,
            unseen_caption: vec2(unseen.x - 12.0, captions.center().y),
            status: status.inset_by(20.0, 0.0),
            buttons: buttons.columns(8.0),
            surrender: surrender.centered(surrender.width, CONTROL_HEIGHT),
            history: history.centered(history.width, CONTROL_HEIGHT),
            counter,
            speech: captions,
            tip: plays.at(0.5, 0.85),
            rules: (captions.centered(260.0, captions.height), theme::CAPTION.color(ON_FELT).centered()),
        }
    }

    /// The near hand reaches below the stage, as if it were held.
    fn sideways(stage: Rect, aids: Aids) -> Self {
        let middle = |y| vec2(stage.center().x, y);
        let plate_width = (stage.width * 0.24).min(280.0);
        let between_plates = stage.width - 2.0 * (PHONE_EDGE + plate_width + 8.0);
        let near_hand = Row { center: middle(458.0), scale: 0.86, step: 48.0, width: stage.width - 16.0 };
        let far_hand = Row { center: middle(40.0), scale: 0.4, step: 9.0, width: between_plates };
        let play = |y| Row { center: middle(y), scale: 0.56, step: 26.0, width: stage.width - 500.0 };
        let buttons = Rect::around(middle(335.0), between_plates.min(540.0), CONTROL_HEIGHT);
        let unseen = vec2(stage.width - 96.0, if aids.counter { 238.0 } else { 200.0 });
        Self {
            stage,
            aids,
            near_hand,
            row_pitch: None,
            raised_lift: 22.0,
            far_hand,
            revealed_hand: Row { step: 26.0, ..far_hand },
            spectated_hand: Row { center: middle(430.0), scale: 0.6, step: 18.0, ..near_hand },
            plays: [play(216.0), play(123.0)],
            name_plates: [305.0, 8.0].map(|y| Rect::new(PHONE_EDGE, y, plate_width, PHONE_PLATE_HEIGHT)),
            deck: Pose::face_down(middle(190.0), 0.45),
            discards: vec2(76.0, 196.0),
            unseen,
            unseen_caption: unseen + vec2(-14.0, 42.0),
            status: Rect::around(middle(284.0), stage.width - 340.0, 32.0),
            buttons: buttons.columns(8.0),
            surrender: Rect { x: stage.right() - PHONE_EDGE - 140.0, width: 140.0, ..buttons },
            history: Rect::new(PHONE_EDGE, 245.0, 128.0, CONTROL_HEIGHT),
            counter: aids.counter.then_some(Counter {
                panel: Rect::new(stage.right() - PHONE_EDGE - 232.0, 74.0, 232.0, 108.0),
                rows: 2,
                has_caption: false,
            }),
            speech: Rect::new(PHONE_EDGE, 80.0, 232.0, 70.0),
            tip: middle(230.0),
            rules: (Rect::new(28.0, 78.0, 200.0, 20.0), theme::CAPTION.color(ON_FELT)),
        }
    }
}
