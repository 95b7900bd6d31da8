//! Draws the field and all that is on it.

use parlor_engine::{Blend, Canvas, Color, Drawing, Rect, Vec2, theme, vec2};

use super::{WarlockView, hue, scenery, scoreboard, spell_art};
use crate::rules::warlock::{Fighter, Perk, Phase, Spell, Warlock};
use crate::view::camera::FollowCamera;
use crate::view::layout::Layout;
use crate::view::players::Players;
use crate::view::{SCALE, art, markers, signs};

impl WarlockView {
    /// Where a fighter is drawn, in field heights.
    pub(super) fn drawn_position(&self, fighter: &Fighter, blend: f32) -> Vec2 {
        fighter.previous.lerp(fighter.position, blend) + self.appearances[fighter.seat.index()].correction
    }

    pub(super) fn draw_field(
        &self,
        arena: &Warlock,
        camera: &FollowCamera,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let blend = drawing.blend;
        let is_motion_reduced = drawing.settings.reduced_motion();
        let seconds = self.seconds + blend / 60.0;
        let is_running = !arena.is_over();
        let ambient_seconds = if is_motion_reduced { 0.0 } else { seconds };
        scenery::floor(canvas, arena, self.ground_radius, camera.visible_area(), ambient_seconds);
        self.effects.draw_on_floor(canvas, blend);
        for zone in arena.zones().filter(|zone| is_running && camera.sees(zone.center)) {
            spell_art::zone_on_floor(canvas, zone, zone.stats(arena.tuning()), blend, ambient_seconds);
        }
        self.draw_guides(arena, ambient_seconds, camera, canvas, drawing);
        for &pillar in arena.pillars.iter().filter(|pillar| camera.sees(**pillar)) {
            scenery::pillar(
                canvas,
                arena.kind(),
                pillar * SCALE,
                arena.tuning().ground.pillar_radius * SCALE,
            );
        }
        self.effects.draw_embers(canvas, blend);
    }

    /// The fighters and what flies. They are drawn over the scores and the spells' buttons, so that those hide nobody.
    pub(super) fn draw_action(
        &self,
        arena: &Warlock,
        camera: &FollowCamera,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let blend = drawing.blend;
        let seconds = self.seconds + blend / 60.0;
        let is_running = !arena.is_over();
        let ambient_seconds = if drawing.settings.reduced_motion() { 0.0 } else { seconds };
        for fighter in arena.all_living().filter(|fighter| camera.sees(fighter.position)) {
            self.draw_fighter(fighter, arena, ambient_seconds, canvas, drawing);
        }
        for projectile in
            arena.projectiles().filter(|projectile| is_running && camera.sees(projectile.position))
        {
            spell_art::projectile(canvas, projectile, arena.tuning(), blend, seconds);
        }
        for zone in arena.zones().filter(|zone| is_running && camera.sees(zone.center)) {
            spell_art::zone_in_air(canvas, zone, zone.stats(arena.tuning()), blend);
        }
        self.effects.draw_on_top(canvas, blend);
    }

    fn draw_fighter(
        &self,
        fighter: &Fighter,
        arena: &Warlock,
        seconds: f32,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let appearance = &self.appearances[fighter.seat.index()];
        let center = self.drawn_position(fighter, drawing.blend) * SCALE;
        let radius = appearance.radius * SCALE;
        let is_safe = fighter.is_in_sanctuary(arena.tuning());
        let is_burning = arena.is_lava(fighter.position) && !is_safe;
        let shield_radius = arena.tuning().spell(Spell::Shield, 1).radius * SCALE;
        if is_safe {
            spell_art::sanctuary(canvas, center, shield_radius);
        }
        canvas.glow(center + Vec2::Y * radius * 0.5, radius * 2.0, Color::BLACK.alpha(0.8));
        if arena.config.teams > 0 {
            canvas.ring(center, radius + 5.0, 3.5, scoreboard::team_color(fighter.team));
        }
        if is_burning {
            canvas.scope(|canvas| {
                canvas.blend(Blend::Add);
                canvas.glow(center, radius * 3.4, scenery::hazard_color(arena.kind()));
            });
        }
        let mut portrait = appearance.portrait(hue(arena, fighter.seat), drawing);
        portrait.is_wincing |= is_burning;
        portrait.draw(canvas, center, radius);
        if fighter.shield > 0.0 {
            spell_art::shield(canvas, center, shield_radius, fighter.shield, seconds);
        }
        if fighter.stun > 0.0 {
            spell_art::stun(canvas, center, radius, seconds);
        }
        if let Some(time) = fighter.perk(Perk::Echo, arena.tuning()).filter(|_| fighter.echo > 0.0) {
            spell_art::echo(canvas, center, radius, fighter.echo / time);
        }
    }

    /// Points to the fighters who are hidden. In a crowd, those off the stage are too many to mark.
    pub(super) fn draw_markers(
        &self,
        arena: &Warlock,
        camera: &FollowCamera,
        players: &Players,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let layout = Layout::of_frame(drawing);
        for fighter in arena.all_living() {
            let center = camera.to_stage(self.drawn_position(fighter, drawing.blend), drawing.blend);
            if !arena.config.is_crowd() || layout.stage.contains(center) {
                markers::draw_if_hidden(canvas, hue(arena, fighter.seat), center, layout, players.is_online);
            }
        }
    }

    /// Health over a fighter, and the name of a person.
    pub(super) fn draw_tag(
        &self,
        fighter: &Fighter,
        arena: &Warlock,
        camera: &FollowCamera,
        players: &Players,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let body = arena.tuning().fighter;
        let layout = Layout::of_frame(drawing);
        let center = camera.to_stage(self.drawn_position(fighter, drawing.blend), drawing.blend);
        let height = if arena.config.rival(fighter.seat.0).is_some() { 1.45 } else { 1.0 } * body.radius;
        let bar = Rect::around(center - Vec2::Y * (height * SCALE * camera.framing.zoom + 13.0), 40.0, 5.0);
        scoreboard::health_bar(canvas, bar, fighter.health / body.health);
        if arena.config.teams > 0 {
            let at = bar.at(0.0, 0.5) + if layout.is_phone { vec2(-13.0, 6.0) } else { vec2(-11.0, 0.0) };
            scoreboard::team_badge(canvas, at, fighter.team, layout.is_phone);
        }
        // While others shop, the banner that says so may lie across any fighter's name.
        if arena.phase != Phase::Shop && (fighter.seat == drawing.seat || players.is_named(fighter.seat)) {
            let name = players.name_for(drawing.seat, fighter.seat, hue(arena, fighter.seat), drawing.texts);
            let at = bar.center() - Vec2::Y * 14.0;
            let is_you = fighter.seat == drawing.seat;
            let color = if is_you { theme::IVORY } else { art::color(hue(arena, fighter.seat)).lighten(0.4) };
            signs::name(&name, at, layout.small(theme::STRONG, 14.0).color(color), layout, canvas);
        }
    }
}
