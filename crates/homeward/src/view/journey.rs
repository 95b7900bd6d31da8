//! The map of Journey's levels.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Color, Ease, Frame, Next, NextFrame, Path, Rect, STAGE, Scene, Session, Tick, Tween, Ui, Vec2,
    vec2,
};

use super::figures::{self, Figure, placed};
use super::meadow::{self, ROAD, percent};
use super::progress::Progress;
use super::{Homeward, JOURNEY_MODE, words};
use crate::review::MOST_STARS;
use crate::rules::{Player, Setup};
use crate::shipped::JOURNEY;

const LEVELS: usize = JOURNEY.len();
const LEVELS_IN_ROW: usize = 5;
const HEADER: Rect = Rect::new(24.0, 16.0, STAGE.width - 48.0, 48.0);
const MAP: Rect = Rect::new(24.0, 80.0, 840.0, 616.0);
const DETAILS: Rect = Rect::new(MAP.right() + 24.0, MAP.y, STAGE.width - MAP.right() - 48.0, MAP.height);
const PADDING: f32 = 20.0;
const PICTURE_HEIGHT: f32 = 246.0;
const STONE_RADIUS: f32 = 33.0;
const STROLL_SECONDS: f32 = 0.35;

/// Where a level's stone is. The road winds up from the bottom left.
fn stone(level: usize) -> Vec2 {
    let (row, along) = (level / LEVELS_IN_ROW, level % LEVELS_IN_ROW);
    let column = if row % 2 == 0 { along } else { LEVELS_IN_ROW - 1 - along };
    let wave = if level.is_multiple_of(2) { 0.02 } else { -0.02 };
    MAP.at(0.12 + 0.165 * column as f32, 0.8 - 0.3 * row as f32 + wave)
}

pub(super) struct JourneyMap {
    chosen: usize,
    setup: Setup,
    walker: Tween<Vec2>,
    /// How lit each stone is.
    highlights: [f32; LEVELS],
}

impl JourneyMap {
    pub(super) fn new(session: &Session<Homeward>) -> Self {
        let chosen = unfinished_level(session).unwrap_or_else(|| session.profile.next_level());
        let setup = JOURNEY[chosen].setup(vec![Player::Person]);
        Self { chosen, setup, walker: Tween::at(stone(chosen)), highlights: [0.0; LEVELS] }
    }

    fn choose(&mut self, level: usize, is_calm: bool) {
        (self.chosen, self.setup) = (level, JOURNEY[level].setup(vec![Player::Person]));
        self.walker.go_to(stone(level), if is_calm { 0.0 } else { STROLL_SECONDS }, Ease::InOut);
    }

    fn draw_stone(&self, level: usize, progress: &Progress, canvas: &mut Canvas) {
        let is_open = level <= progress.next_level();
        let color = match is_open {
            true if level == self.chosen => theme::ACCENT,
            true => theme::IVORY,
            false => theme::FELT.darken(0.45),
        };
        canvas.circle(Vec2::Y * 5.0, STONE_RADIUS, color.darken(0.42));
        canvas.circle(Vec2::ZERO, STONE_RADIUS, color);
        if !is_open {
            let metal = theme::IVORY.mix(color, 0.55);
            canvas.ring(vec2(0.0, -5.0), 7.0, 3.0, metal);
            return canvas.rounded_rect(Rect::around(vec2(0.0, 5.0), 24.0, 18.0), 4.0, metal);
        }
        canvas.text(
            &(level + 1).to_string(),
            Vec2::ZERO,
            theme::HEADING.size(28.0).color(theme::INK).centered(),
        );
        canvas.rounded_rect(Rect::around(vec2(0.0, 54.0), 78.0, 26.0), 13.0, Color::BLACK.alpha(0.3));
        for star in 0..MOST_STARS {
            figures::star(
                canvas,
                vec2(f32::from(star) * 23.0 - 23.0, 55.0),
                8.5,
                star < progress.stars(level),
            );
        }
    }
}

/// The level that was left in the middle, if any.
fn unfinished_level(session: &Session<Homeward>) -> Option<usize> {
    session.saved_setup(JOURNEY_MODE)?.level()
}

fn draw_country(canvas: &mut Canvas) {
    const GRID: (u32, u32) = (13, 10);
    theme::room(canvas);
    meadow::felt(canvas, MAP);
    let house = stone(LEVELS - 1) + vec2(116.0, -14.0);
    let stops: Vec<Vec2> = (0..LEVELS).map(stone).chain([house + Vec2::Y * 24.0]).collect();
    let mut road = Path::new().move_to(stops[0]);
    let mut busy = stops.clone();
    for (index, pair) in stops.windows(2).enumerate() {
        let (from, to) = (pair[0], pair[1]);
        let is_turn = (index + 1) % LEVELS_IN_ROW == 0 && index + 1 < LEVELS;
        let heading = Vec2::X * if (index / LEVELS_IN_ROW).is_multiple_of(2) { 1.0 } else { -1.0 };
        let bends = if is_turn {
            (from + heading * 105.0, to + heading * 105.0)
        } else {
            (from + heading * 60.0, to - heading * 60.0)
        };
        road = road.cubic_to(bends.0, bends.1, to);
        busy.extend([bends.0.lerp(bends.1, 0.5), from + Vec2::Y * 44.0]);
    }
    for index in 0..GRID.0 * GRID.1 {
        let at = MAP
            .inset(44.0)
            .at((index % GRID.0) as f32 / (GRID.0 - 1) as f32, (index / GRID.0) as f32 / (GRID.1 - 1) as f32);
        if busy.iter().all(|other| other.distance(at) > 62.0) {
            placed(canvas, at, 1.1, |canvas| figures::scenery(canvas, index.wrapping_mul(0x9e37_79b1) >> 7));
        }
    }
    canvas.stroke_path(&road, 24.0, ROAD.darken(0.3));
    canvas.stroke_path(&road, 19.0, ROAD);
    placed(canvas, house, 1.4, figures::house);
    theme::panel(canvas, DETAILS);
}

impl Scene<Session<Homeward>> for JourneyMap {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        self.walker.update(tick.dt);
        let (texts, progress, mut header) = (&session.texts, &session.profile, HEADER);
        let is_leaving = ui.button(header.cut_left(120.0), &texts.get("back")) || ui.back();
        let stars: u8 = (0..LEVELS).map(|level| progress.stars(level)).sum();
        let tally = format!("★ {stars} / {}", LEVELS * usize::from(MOST_STARS));
        ui.label(header.cut_right(200.0), &tally, theme::HEADING.size(26.0).color(theme::ACCENT).right());
        ui.label(header.inset_by(24.0, 0.0), &texts.get("mode-journey"), theme::HEADING);

        let mut is_starting = false;
        for level in 0..=progress.next_level() {
            let response = ui.region(Rect::around(stone(level), 2.4 * STONE_RADIUS, 2.4 * STONE_RADIUS));
            self.highlights[level] = response.highlight;
            is_starting |= response.clicked && level == self.chosen;
            if (response.clicked || response.focused) && level != self.chosen {
                self.choose(level, session.settings().reduced_motion());
            }
        }

        let mut column = DETAILS.inset(PADDING);
        column.cut_top(PICTURE_HEIGHT + GAP);
        ui.label(column.cut_top(42.0), &words::title(&self.setup, texts), theme::HEADING.size(26.0));
        let is_unfinished = unfinished_level(session) == Some(self.chosen);
        let label = texts.get(if is_unfinished { "continue" } else { "play" });
        is_starting |= ui.primary_button(column.cut_bottom(CONTROL_HEIGHT), &label);
        ui.paragraph(column.cut_top(84.0), &words::tip(&self.setup, texts), theme::BODY.size(18.0));
        let analysis = self.setup.board.analysis();
        let odds = [("best", percent(analysis.win).into()), ("random", percent(analysis.win_random).into())];
        ui.label(column.cut_top(28.0), &texts.with("level-odds", &odds), theme::CAPTION.color(theme::ACCENT));
        ui.paragraph(column.inset_by(0.0, 8.0), &texts.get("level-stars"), theme::CAPTION.size(15.0));

        if is_starting && is_unfinished {
            session.resume(JOURNEY_MODE)
        } else if is_starting {
            session.view.level = Some(self.chosen);
            session.play(JOURNEY_MODE)
        } else if is_leaving {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        canvas.cached("homeward country", STAGE, draw_country);
        for level in 0..LEVELS {
            let highlight = self.highlights[level];
            canvas.ring(stone(level) + Vec2::Y * 2.0, STONE_RADIUS + 8.0, 3.0, theme::IVORY.alpha(highlight));
            placed(canvas, stone(level), 1.0, |canvas| self.draw_stone(level, &session.profile, canvas));
        }
        let share = self.walker.progress();
        let figure = Figure { lift: 90.0 * share * (1.0 - share), ..Figure::default() };
        placed(canvas, self.walker.value() - Vec2::Y * 46.0, 1.0, |canvas| figure.draw(canvas));
        meadow::picture(canvas, self.setup.board.draft(), DETAILS.inset(PADDING).cut_top(PICTURE_HEIGHT));
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        NextFrame::while_moving(self.walker.is_moving())
    }
}
