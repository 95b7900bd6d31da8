//! Where the page's canvas goes, and how many pixels it has.

use parlor_engine::{Rect, Vec2};

use crate::game::AnyRunner;

/// The canvas covers only the stage, so that no frame pays for the letterbox.
#[derive(Debug, PartialEq)]
pub(crate) struct Placement {
    /// In the window, in device pixels.
    pub(crate) shown: Rect,
    /// The canvas's own size. It is that of `shown`, unless that has more pixels than can be drawn in time.
    pub(crate) pixels: Vec2,
    /// Whether a unit of the stage is a whole number of pixels in both, so that the browser must not smooth it.
    pub(crate) is_crisp: bool,
}

impl Placement {
    /// Fits the stage into a window of this many device pixels, and has the game draw on a canvas of just that.
    pub(crate) fn fit(runner: &mut dyn AnyRunner, window: Vec2, max_side: f32) -> Self {
        let window = Rect::new(0.0, 0.0, window.x.max(1.0), window.y.max(1.0));
        let shown = runner.set_viewport(window);
        let layout = runner.layout();
        // Offered half as much again as it needs, only a stage of whole pixels stays as it is.
        let is_crisp =
            shown.width >= layout.width && runner.set_viewport(scaled(layout, 1.5)).width == layout.width;
        let factor = (max_side / shown.width.max(shown.height)).min(1.0);
        let viewport = if is_crisp {
            scaled(layout, (factor * shown.width / layout.width).floor().max(1.0))
        } else {
            scaled(window, factor)
        };
        let area = runner.set_viewport(viewport);
        let canvas = Rect::new(0.0, 0.0, area.width, area.height);
        runner.set_viewport(canvas.centered(viewport.width, viewport.height));
        Self { shown, pixels: canvas.max(), is_crisp }
    }
}

fn scaled(area: Rect, factor: f32) -> Rect {
    Rect::new(0.0, 0.0, (area.width * factor).ceil(), (area.height * factor).ceil())
}

#[cfg(test)]
mod tests {
    use parlor_engine::embed::Runner;
    use parlor_engine::{Canvas, Frame, Game, Rng, Stage, Tick, vec2};

    use super::*;

    struct On(Stage);

    impl Game for On {
        fn update(&mut self, _: &mut Tick) {}

        fn draw(&self, _: &mut Canvas, _: Frame) {}

        fn stage(&self) -> Stage {
            self.0
        }
    }

    #[test]
    fn the_window_picks_the_layout_and_slowness_only_the_resolution() {
        let fit = |stage, window, max_side| Placement::fit(&mut Runner::new(On(stage)), window, max_side);
        let upright = fit(Stage::DEFAULT.or(720, 1280), vec2(1080.0, 2400.0), 1280.0);
        assert_eq!(upright.shown, Rect::new(0.0, 240.0, 1080.0, 1920.0));
        assert_eq!((upright.pixels, upright.is_crisp), (vec2(720.0, 1280.0), false));
        let retro = fit(Stage::pixels(320, 180).at_full_resolution(), vec2(2400.0, 1300.0), 1800.0);
        assert_eq!(retro.shown, Rect::new(80.0, 20.0, 2240.0, 1260.0));
        assert_eq!((retro.pixels, retro.is_crisp), (vec2(1600.0, 900.0), true));
        assert!(!fit(Stage::DEFAULT, vec2(2560.0, 1440.0), 1280.0).is_crisp);
    }

    #[test]
    fn the_stage_fills_the_canvas_in_any_window() {
        let mut rng = Rng::new(1);
        for stage in [Stage::DEFAULT, Stage::pixels(320, 180).or(180, 320), Stage::pixels(200, 200)] {
            let mut runner = Runner::new(On(stage));
            for _ in 0..2000 {
                let window = vec2(rng.int(0..=4000) as f32, rng.int(0..=4000) as f32);
                let Placement { shown, pixels, is_crisp } =
                    Placement::fit(&mut runner, window, rng.int(1280..=2560) as f32);
                assert_eq!(runner.stage_area(), Rect::new(0.0, 0.0, pixels.x, pixels.y), "{window:?}");
                let side = runner.layout().width;
                assert!(!is_crisp || (shown.width % side == 0.0 && pixels.x % side == 0.0), "{window:?}");
            }
        }
    }
}
