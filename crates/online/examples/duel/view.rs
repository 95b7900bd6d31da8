//! What a duellist sees and presses, at one machine or online.

use parlor_engine::{
    Bot, Canvas, Catalog, Control, Drawing, Key, Outcome, Play, Seat, Texts, Verdict, View, theme, vec2,
};

use super::rules::{Action, Duel, RADIUS, bot};

const FIRE: Control = Control::new("fire", Key::Space);

#[derive(Default)]
pub(crate) struct DuelView;

impl View for DuelView {
    type Rules = Duel;
    type Profile = ();
    const CONTROLS: &[Control] = &[Control::UP, Control::DOWN, FIRE];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Duel\n\
         game-tagline = Dodge, shoot, and be first to five hits.\n\
         control-fire = Fire\nyou = You",
    );

    fn setup(&mut self, _mode: &str, (): &()) {}

    fn bot(&self, (): &(), _: Seat) -> Box<dyn Bot<Duel>> {
        Box::new(bot)
    }

    fn control(&mut self, duel: &Duel, play: &mut Play<Self>) {
        let heading = i8::from(play.held(Control::DOWN)) - i8::from(play.held(Control::UP));
        if heading != duel.0[play.seat.index()].heading {
            play.act(Action::Slide(heading));
        }
        if play.pressed(FIRE) {
            play.act(Action::Fire);
        }
    }

    fn update(&mut self, _: &Duel, hits: &[()], play: &mut Play<Self>) {
        if !hits.is_empty() {
            play.tick.play(theme::CLICK);
        }
    }

    fn draw(&self, duel: &Duel, canvas: &mut Canvas, drawing: &Drawing) {
        theme::room(canvas);
        for (duellist, color) in duel.0.iter().zip([theme::ACCENT, theme::GOOD]) {
            canvas.text(
                &duellist.hits.to_string(),
                vec2(duellist.at.x, 80.0),
                theme::DISPLAY.color(color).centered(),
            );
            canvas.circle(duellist.at, RADIUS, color);
            if let Some(shot) = duellist.shot {
                canvas.circle(shot, 8.0, color);
            }
        }
        if drawing.is_playing {
            let style = theme::STRONG.color(theme::INK).centered();
            canvas.text(&drawing.texts.get("you"), duel.0[drawing.seat.index()].at, style);
        }
    }

    fn outcome(&self, duel: &Duel, seat: Seat, _: &Texts) -> Outcome {
        let (mine, theirs) = (duel.0[seat.index()].hits, duel.0[1 - seat.index()].hits);
        Outcome::new(
            if mine == theirs { Verdict::Drawn } else { Verdict::won_if(mine > theirs) },
            mine.into(),
        )
    }
}

impl parlor_online::OnlineView for DuelView {
    type Kind = parlor_online::Live<Duel>;
}
