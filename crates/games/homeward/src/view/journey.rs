//! The map of Journey's levels.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Color, Ease, FILL, Frame, Next, NextFrame, Path, Rect, Scene, Session, Stage, Tick, Tween, Ui,
    Vec2, vec2,
};

use super::board_art::{self, FELT_CORNER, ROAD};
use super::figures::WalkerSprite;
use super::labels::percent;
use super::landscape::{Ambience, Landscape};
use super::phone::{self, SPACE};
use super::progress::Progress;
use super::sprites::{self, draw_at};
use super::{Homeward, JOURNEY_MODE, labels};
use crate::review::MAX_STARS;
use crate::setup::Setup;
use crate::shipped::JOURNEY;

const LEVELS: usize = JOURNEY.len();
const LEVELS_IN_ROW: usize = 5;
const STONE_RADIUS: f32 = 33.0;
const HOP_SECONDS: f32 = 0.35;
/// Where the sky ends and each landscape begins, from the last to the first, in shares of the map's height.
const BORDERS: [f32; 4] = [0.15, 0.445, 0.715, 1.0];

struct Layout {
    header: Rect,
    /// In units that are `scale` times the stage's.
    map: Rect,
    scale: f32,
    details: Rect,
    preview: Rect,
    title: Rect,
    tip: Rect,
    chances: Rect,
    star_rules: Rect,
    play: Rect,
}

impl Layout {
    fn on(stage: Rect) -> Self {
        if Stage::is_phone(stage) { Self::phone(stage) } else { Self::wide(stage) }
    }

    fn wide(stage: Rect) -> Self {
        let [header, body] =
            Rect::new(24.0, 16.0, stage.width - 48.0, stage.height - 40.0).rows_of([48.0, FILL], 16.0);
        let [map, details] = body.columns_of([840.0, FILL], 24.0);
        let [preview, description] = details.inset(20.0).rows_of([246.0, FILL], GAP);
        let [title, tip, chances, star_rules, play] =
            description.rows_of([42.0, 84.0, 28.0, FILL, CONTROL_HEIGHT], 0.0);
        Self { header, map, scale: 1.0, details, preview, title, tip, chances, star_rules, play }
    }

    fn phone(stage: Rect) -> Self {
        let [header, body] = stage.inset(GAP).rows_of([CONTROL_HEIGHT, FILL], SPACE);
        let [map, details] = if stage.is_upright() {
            body.rows_of([FILL, (stage.height * 0.38).clamp(350.0, 420.0)], GAP)
        } else {
            body.columns_of([FILL, (stage.width * 0.43).min(450.0)], GAP)
        };
        let scale = (map.width / 780.0).min(map.height / 600.0);
        let map = Rect::spanning(map.min() / scale, map.max() / scale);
        let [title, tip, chances, row, play] =
            details.inset(16.0).rows_of([36.0, 76.0, 24.0, FILL, CONTROL_HEIGHT], 4.0);
        let [star_rules, preview] = row.inset_by(0.0, 4.0).columns_of([FILL, row.width * 0.44], SPACE);
        Self { header, map, scale, details, preview, title, tip, chances, star_rules, play }
    }

    /// A point of the map, given as shares of its width and height.
    fn on_map(&self, share: Vec2) -> Vec2 {
        self.map.at(share.x, share.y)
    }

    fn sky(&self) -> Rect {
        Rect::spanning(self.map.min(), self.map.at(1.0, BORDERS[0]))
    }

    /// Each landscape and its part of the map, from the top down.
    fn regions(&self) -> impl Iterator<Item = (Landscape, Rect)> {
        let areas = BORDERS
            .windows(2)
            .map(|pair| Rect::spanning(self.map.at(0.0, pair[0]), self.map.at(1.0, pair[1])));
        Landscape::ALL.into_iter().rev().zip(areas)
    }
}

/// Where a level's stone is, in shares of the map. The road winds up from the bottom left.
fn stone(level: usize) -> Vec2 {
    let row = level / LEVELS_IN_ROW;
    let along = level % LEVELS_IN_ROW;
    let column = if row.is_multiple_of(2) { along } else { LEVELS_IN_ROW - 1 - along };
    let wave = if level.is_multiple_of(2) { 0.016 } else { -0.016 };
    vec2(0.12 + 0.165 * column as f32, 0.835 - 0.27 * row as f32 + wave)
}

pub(super) struct JourneyMap {
    chosen: usize,
    setup: Setup,
    walker: Tween<Vec2>,
    /// The highlight of each stone, from 0 to 1.
    highlights: [f32; LEVELS],
    ambience: Ambience,
}

impl JourneyMap {
    pub(super) fn new(session: &Session<Homeward>) -> Self {
        let progress = &session.profile;
        let just_lost = session.view.next_level.filter(|&level| progress.setup(level).second_go.is_some());
        let chosen = unfinished_level(session).or(just_lost).unwrap_or_else(|| progress.next_level());
        let setup = progress.setup(chosen);
        Self {
            chosen,
            setup,
            walker: Tween::at(stone(chosen)),
            highlights: [0.0; LEVELS],
            ambience: Ambience::default(),
        }
    }

    fn choose(&mut self, level: usize, progress: &Progress, reduced_motion: bool) {
        self.chosen = level;
        self.ambience.wake();
        self.setup = progress.setup(level);
        self.walker.go_to(stone(level), if reduced_motion { 0.0 } else { HOP_SECONDS }, Ease::InOut);
    }

    /// Draws the stones, and the walker on the chosen one.
    fn draw_progress(&self, layout: &Layout, progress: &Progress, canvas: &mut Canvas) {
        canvas.scale(layout.scale);
        for (landscape, area) in layout.regions() {
            self.ambience.draw(canvas, landscape, area);
        }
        for level in 0..LEVELS {
            let highlight = self.highlights[level];
            let at = layout.on_map(stone(level));
            canvas.ring(at + Vec2::Y * 2.0, STONE_RADIUS + 8.0, 3.0, theme::IVORY.alpha(highlight));
            draw_at(canvas, at, 1.0, |canvas| self.draw_stone(level, progress, canvas));
        }
        let share = self.walker.progress();
        let sprite = WalkerSprite { lift: 90.0 * share * (1.0 - share), ..WalkerSprite::default() };
        sprite.draw_scaled(canvas, layout.on_map(self.walker.value()) - Vec2::Y * 46.0, 1.0);
    }

    fn draw_stone(&self, level: usize, progress: &Progress, canvas: &mut Canvas) {
        let is_open = level <= progress.next_level();
        let color = match is_open {
            true if level == self.chosen => theme::ACCENT,
            true => theme::IVORY,
            false => Landscape::of_level(level).ground().darken(0.5),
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
        for star in 0..MAX_STARS {
            sprites::star(
                canvas,
                vec2(f32::from(star) * 23.0 - 23.0, 55.0),
                8.5,
                star < progress.stars(level),
            );
        }
    }
}

/// The level of the saved match, if any.
fn unfinished_level(session: &Session<Homeward>) -> Option<usize> {
    session.saved_setup(JOURNEY_MODE)?.level()
}

/// The ground of all three landscapes, under the sky of one.
fn draw_country(canvas: &mut Canvas, layout: &Layout, sky: Landscape) {
    const WAVES: u32 = 6;
    for (landscape, area) in layout.regions() {
        canvas.scope(|canvas| {
            canvas.clip(Rect::spanning(area.min(), layout.map.max()));
            canvas.rounded_rect(layout.map, FELT_CORNER, landscape.ground());
        });
        let mut edge = Path::new().move_to(area.min() + Vec2::Y * 2.0).line_to(area.min());
        for wave in 0..WAVES {
            let [middle, end] = [0.5, 1.0].map(|part| area.at((wave as f32 + part) / WAVES as f32, 0.0));
            edge = edge.quad_to(middle - Vec2::Y * (12.0 + 9.0 * (wave * 2 % 3) as f32), end);
        }
        canvas.fill_path(&edge.line_to(area.at(1.0, 0.0) + Vec2::Y * 2.0).close(), landscape.ground());
    }
    sky.draw_sky(canvas, layout.sky(), FELT_CORNER);
    Landscape::Peaks.draw_skyline(canvas, layout.sky());
}

fn draw_map(canvas: &mut Canvas, layout: &Layout, sky: Landscape) {
    const PROP_SPACING: f32 = 54.0;
    canvas.scale(layout.scale);
    board_art::framed(canvas, layout.map, |canvas| draw_country(canvas, layout, sky));
    let stone = |level| layout.on_map(stone(level));
    let house = stone(LEVELS - 1) + vec2(116.0, -14.0);
    let stops: Vec<Vec2> = (0..LEVELS).map(stone).chain([house + Vec2::Y * 24.0]).collect();
    let mut road = Path::new().move_to(stops[0]);
    let mut occupied = stops.clone();
    for (index, pair) in stops.windows(2).enumerate() {
        let from = pair[0];
        let to = pair[1];
        let is_turn = (index + 1) % LEVELS_IN_ROW == 0 && index + 1 < LEVELS;
        let heading = Vec2::X * if (index / LEVELS_IN_ROW).is_multiple_of(2) { 1.0 } else { -1.0 };
        let bends = if is_turn {
            (from + heading * 105.0, to + heading * 105.0)
        } else {
            (from + heading * 60.0, to - heading * 60.0)
        };
        road = road.cubic_to(bends.0, bends.1, to);
        occupied.extend([bends.0.lerp(bends.1, 0.3), bends.0.lerp(bends.1, 0.7), from + Vec2::Y * 40.0]);
    }
    for (landscape, area) in layout.regions() {
        let area = area.inset_by(14.0, 0.0).offset(Vec2::Y * -14.0);
        let [columns, rows] = [area.width, area.height].map(|length| (length / PROP_SPACING) as usize);
        for index in 0..columns * rows {
            let at = area.row(index / columns, rows, 0.0).column(index % columns, columns, 0.0).center();
            if occupied.iter().all(|other| other.distance(at) > 50.0) {
                // Only the first dozen kinds, since the others are bare ground.
                let seed = (index * 7 % 12 + 23 * (index * 2741 % 65_521)) as u32;
                draw_at(canvas, at, 1.0, |canvas| landscape.draw_prop(canvas, seed));
            }
        }
    }
    canvas.stroke_path(&road, 24.0, ROAD.darken(0.3));
    canvas.stroke_path(&road, 19.0, ROAD);
    draw_at(canvas, house, 1.4, sprites::house);
}

impl Scene<Session<Homeward>> for JourneyMap {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        self.walker.update(tick.dt);
        self.ambience.update(tick.dt, session.settings().reduced_motion());
        let texts = &session.texts;
        let progress = &session.profile;
        let layout = Layout::on(tick.stage);
        let [back, heading, total] = layout.header.columns_of([120.0, FILL, 150.0], 24.0);
        let is_leaving = ui.button(back, &texts.get("back")) || ui.back();
        let stars = progress.total_stars();
        let tally = format!("★ {stars} / {}", LEVELS * usize::from(MAX_STARS));
        ui.label(total, &tally, theme::HEADING.size(26.0).color(theme::ACCENT).right());
        ui.label(heading, &texts.get("mode-journey"), theme::HEADING);

        let mut is_starting = false;
        for level in 0..=progress.next_level() {
            let side = (2.4 * STONE_RADIUS * layout.scale).max(CONTROL_HEIGHT + 6.0);
            let response = ui.region(Rect::around(layout.on_map(stone(level)) * layout.scale, side, side));
            self.highlights[level] = response.highlight;
            is_starting |= response.clicked && level == self.chosen;
            if (response.clicked || response.focused) && level != self.chosen {
                self.choose(level, progress, session.settings().reduced_motion());
            }
        }

        let Layout { title, tip, chances, star_rules, play, .. } = layout;
        ui.label(title, &labels::title(&self.setup, texts), theme::HEADING.size(26.0));
        let is_unfinished = unfinished_level(session) == Some(self.chosen);
        let label = texts.get(match self.setup.second_go {
            _ if is_unfinished => "continue",
            Some(_) => "another-go",
            None => "play",
        });
        is_starting |= ui.primary_button(play, &label);
        ui.paragraph(tip, &labels::tip(&self.setup, texts), theme::BODY.size(18.0));
        let analysis = self.setup.board.analysis();
        let odds = [("best", percent(analysis.win).into()), ("random", percent(analysis.win_random).into())];
        ui.label(chances, &texts.with("level-odds", &odds), theme::CAPTION.color(theme::ACCENT));
        ui.paragraph(
            star_rules.inset_by(0.0, 8.0),
            &texts.get("level-stars"),
            phone::caption(tick.stage, 15.0),
        );

        if is_starting && is_unfinished {
            session.resume(JOURNEY_MODE)
        } else if is_starting {
            session.view.next_level = Some(self.chosen);
            session.play(JOURNEY_MODE)
        } else if is_leaving {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        let stage = frame.stage;
        let layout = Layout::on(stage);
        let landscape = Landscape::of_level(self.chosen);
        let key = ("homeward map", landscape, phone::cache_key(stage));
        canvas.cached(key, stage, |canvas| {
            theme::room(canvas);
            canvas.scope(|canvas| draw_map(canvas, &layout, landscape));
            theme::DEFAULT.draw_panel(canvas, layout.details);
        });
        board_art::preview(canvas, self.setup.board.draft(), landscape, layout.preview, stage);
        let name = session.texts.get(&landscape.message());
        let style = theme::STRONG.size(18.0).centered();
        let corner = layout.map.min() * layout.scale + Vec2::splat(12.0);
        let sign = Rect::new(corner.x, corner.y, canvas.text_width(&name, style) + 28.0, 32.0);
        canvas.rounded_rect(sign, 16.0, theme::ROOM.alpha(0.7));
        canvas.label(&name, sign, style);
        canvas.scope(|canvas| self.draw_progress(&layout, &session.profile, canvas));
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        NextFrame::while_moving(self.walker.is_moving() || self.ambience.is_moving())
    }
}
