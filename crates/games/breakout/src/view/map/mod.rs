//! The campaign's map, on which a world, a level and a difficulty are chosen.

mod layout;

use std::f32::consts::PI;

use layout::Layout;
use parlor_engine::figures::grouped;
use parlor_engine::{
    Canvas, Color, FILL, Frame, Next, NextFrame, Path, Rect, Scene, Session, Texts, Tick, Ui, Vec2, theme,
    vec2,
};

use super::browser::Browser;
use super::labels::{clock, difficulty_name};
use super::library::{self, Step};
use super::progress::Progress;
use super::worlds::{self, look, scenery};
use super::{Breakout, CAMPAIGN, medals};
use crate::rules::{Difficulty, Route, wave};
use crate::worlds::{MISSIONS_PER_WORLD, Mission, World};

const FADE_SECONDS: f32 = 0.35;

pub(super) struct Map {
    chosen: Mission,
    difficulty: Difficulty,
    /// How far each stop is highlighted, from 0 to 1.
    highlights: [f32; MISSIONS_PER_WORLD],
    /// The world that is fading out, and how much of it still shows.
    fading: Option<(World, f32)>,
    time: f32,
}

impl Map {
    /// It opens at the level that would be played next.
    pub(super) fn new(session: &Session<Breakout>) -> Self {
        let progress = &session.profile;
        let next = session.view.route.as_ref().and_then(|route| route.missions.first().copied());
        Self {
            chosen: next.unwrap_or_else(|| progress.next_mission(Mission::all())),
            difficulty: progress.difficulty,
            highlights: [0.0; MISSIONS_PER_WORLD],
            fading: None,
            time: 0.0,
        }
    }

    fn route(&self) -> Route {
        Route { missions: vec![self.chosen], difficulty: self.difficulty }
    }

    fn list_worlds(&mut self, ui: &mut Ui, layout: &Layout, progress: &Progress, texts: &Texts) {
        for (area, world) in layout.tabs.into_iter().zip(World::ALL) {
            let done = world.missions().filter(|mission| progress.has_finished(*mission)).count();
            let label = format!("{}  {done}/{MISSIONS_PER_WORLD}", worlds::text(world, "", texts));
            if ui.tab(area, &label, world == self.chosen.world) && world != self.chosen.world {
                self.fading = Some((self.chosen.world, 1.0));
                self.chosen = progress.next_mission(world.missions());
            }
        }
    }

    /// Returns whether the chosen level was clicked again, which plays it.
    fn list_stops(&mut self, ui: &mut Ui, layout: &Layout) -> bool {
        let mut is_confirmed = false;
        for mission in self.chosen.world.missions() {
            let response = ui.region(layout.stop(mission.step()));
            self.highlights[mission.step()] = response.highlight;
            if response.clicked {
                is_confirmed = self.chosen == mission;
                self.chosen = mission;
            }
        }
        is_confirmed
    }

    fn draw_trail(&self, canvas: &mut Canvas, layout: &Layout, progress: &Progress) {
        let accent = look(self.chosen.world).accent;
        for (pair, mission) in layout.stops.windows(2).zip(self.chosen.world.missions().skip(1)) {
            let count = (pair[0].distance(pair[1]) / 17.0) as u32;
            let bend = (pair[1] - pair[0]).perpendicular() * if mission.step() < 4 { -0.12 } else { 0.12 };
            let color = if progress.is_open(mission) { accent } else { theme::MUTED.alpha(0.3) };
            for share in (1..count).map(|step| step as f32 / count as f32) {
                canvas.circle(pair[0].lerp(pair[1], share) + bend * wave(PI * share), 3.5, color);
            }
        }
    }

    fn draw_stop(&self, canvas: &mut Canvas, mission: Mission, layout: &Layout, progress: &Progress) {
        let look = look(mission.world);
        let area = layout.stop(mission.step());
        let at = area.center();
        let radius = area.width / 2.0 + 3.0 * self.highlights[mission.step()];
        let is_open = progress.is_open(mission);
        let is_filled = progress.has_finished(mission) && !mission.is_boss();
        if mission == self.chosen {
            canvas.glow(at, 2.2 * radius, theme::ACCENT.alpha(0.4));
            canvas.ring(at, radius + 8.0 + 1.5 * wave(4.0 * self.time), 3.5, theme::ACCENT);
        }
        canvas.circle(at + Vec2::Y * 5.0, radius, Color::BLACK.alpha(0.45));
        canvas.circle(at, radius, if is_filled { look.accent } else { theme::PANEL.mix(look.accent, 0.1) });
        let rim = if is_open { look.accent } else { theme::RAISED.lighten(0.1) };
        canvas.ring(at, radius - 1.5, 3.0, rim.mix(theme::IVORY, self.highlights[mission.step()]));
        if mission.is_boss() {
            worlds::draw_portrait(canvas, mission.world, at, 1.5 * radius, self.time);
        } else if is_open {
            let ink = if is_filled { theme::INK } else { theme::IVORY };
            canvas.text(
                &(mission.step() + 1).to_string(),
                at,
                theme::HEADING.size(0.9 * radius).color(ink).centered(),
            );
        }
        let corner = at + Vec2::splat(0.74 * radius);
        if !is_open {
            if mission.is_boss() {
                canvas.circle(at, radius - 3.0, theme::PANEL.alpha(0.6));
            }
            draw_lock(canvas, if mission.is_boss() { corner } else { at });
        } else if let Some(best) = progress.best(mission, self.difficulty) {
            medals::draw(canvas, best.medal, corner, 0.5 * layout.radius);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, layout: &Layout, progress: &Progress, texts: &Texts) {
        let mission = self.chosen;
        canvas.rounded_rect(layout.card, 16.0, theme::PANEL.alpha(0.94));
        canvas.outline(layout.card.inset(0.5), 16.0, 1.0, look(mission.world).accent.alpha(0.3));
        worlds::draw_preview(canvas, mission, layout.preview, self.time);
        let mut rows = layout.details.down(0.0);
        let name = format!("{}  {}", worlds::mission_number(mission), worlds::mission_name(mission, texts));
        canvas.label(&name, rows.take(38.0), theme::HEADING.size(26.0));
        if layout.is_roomy {
            canvas.paragraph(&worlds::advice(mission, texts), rows.take(78.0), theme::BODY.size(17.0));
        }
        if !progress.is_open(mission) {
            canvas.paragraph(&texts.get("map-locked"), rows.rest().inset_by(0.0, 8.0), theme::CAPTION);
            return;
        }
        let par = texts.with("goal-par", &[("time", clock(self.route().par_ticks()).into())]);
        for goal in [texts.get("goal-finish").into_owned(), texts.get("goal-no-loss").into_owned(), par] {
            let [star, text] = rows.take(26.0).columns_of([24.0, FILL], 0.0);
            canvas.fill_path(&Path::star(star.at(0.35, 0.5), 5, 8.0, 3.6), theme::MUTED);
            canvas.label(&goal, text, theme::CAPTION);
        }
        let row = rows.take_last(44.0);
        let Some(best) = progress.best(mission, self.difficulty) else {
            canvas.label(&texts.get("map-no-medal"), row, theme::CAPTION);
            return;
        };
        let [medal, text] = row.columns_of([42.0, FILL], 0.0);
        medals::draw(canvas, best.medal, medal.at(0.38, 0.44), 15.0);
        let mut words = medals::name(best.medal, texts);
        if best.score > 0 {
            words += &format!(" · {}", texts.with("map-best", &[("score", grouped(best.score).into())]));
        }
        canvas.label(&words, text, theme::STRONG.size(19.0).color(medals::color(best.medal)));
    }
}

fn draw_lock(canvas: &mut Canvas, at: Vec2) {
    canvas.outline(Rect::around(at - Vec2::Y * 4.0, 13.0, 18.0), 6.5, 3.0, theme::MUTED);
    canvas.rounded_rect(Rect::around(at + Vec2::Y * 4.0, 21.0, 16.0), 3.0, theme::MUTED);
    canvas.line(at + vec2(0.0, 2.0), at + vec2(0.0, 6.0), 3.0, theme::PANEL);
}

fn draw_scenery(canvas: &mut Canvas, world: World, stage: Rect) {
    canvas.cached(("map", world), stage, |canvas| scenery::draw(canvas, world, stage));
}

impl Scene<Session<Breakout>> for Map {
    fn update(&mut self, session: &mut Session<Breakout>, ui: &mut Ui, tick: &mut Tick) -> Step {
        if !session.settings().reduced_motion() {
            self.time += tick.dt;
        }
        self.fading = self.fading.map(|(world, left)| (world, left - tick.dt / FADE_SECONDS));
        self.fading = self.fading.filter(|(_, left)| *left > 0.0);
        let texts = &session.texts;
        let layout = &Layout::on(tick.stage);
        self.list_worlds(ui, layout, &session.profile, texts);
        let is_confirmed = self.list_stops(ui, layout);
        let is_leaving = ui.button(layout.back, &texts.get("back")) || ui.back();
        let is_browsing = ui.button(layout.sets, &texts.get("level-sets"));
        for (area, difficulty) in layout.difficulties.into_iter().zip(Difficulty::ALL) {
            if ui.tab(area, &difficulty_name(difficulty, texts), difficulty == self.difficulty) {
                self.difficulty = difficulty;
            }
        }
        let is_open = session.profile.is_open(self.chosen);
        let is_playing = ui.enabled(is_open).primary_button(layout.play, &texts.get("play"));
        if is_leaving {
            Next::Pop
        } else if is_browsing {
            Next::push(Browser::new(session))
        } else if is_open && (is_playing || is_confirmed) {
            let difficulty = self.difficulty;
            session.profile.update(move |progress| progress.difficulty = difficulty);
            session.view.route = Some(self.route());
            session.play(CAMPAIGN)
        } else if let Some(file) = tick.input.dropped_file() {
            library::import(session, file, |session, _| Next::push(Browser::new(session)))
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Breakout>, canvas: &mut Canvas, frame: Frame) {
        let layout = &Layout::on(frame.stage);
        let world = self.chosen.world;
        draw_scenery(canvas, world, frame.stage);
        if let Some((world, left)) = self.fading {
            canvas.scope(|canvas| {
                canvas.opacity(left);
                draw_scenery(canvas, world, frame.stage);
            });
        }
        scenery::draw_motes(canvas, world, frame.stage, self.time);
        self.draw_trail(canvas, layout, &session.profile);
        for mission in world.missions() {
            self.draw_stop(canvas, mission, layout, &session.profile);
        }
        self.draw_card(canvas, layout, &session.profile, &session.texts);
    }

    fn next_frame(&self, session: &Session<Breakout>) -> NextFrame {
        NextFrame::while_moving(self.fading.is_some() || !session.settings().reduced_motion())
    }
}
