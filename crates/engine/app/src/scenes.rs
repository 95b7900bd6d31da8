//! A stack of screens.

use crate::ui::survey;
use crate::{Theme, Ui, page, theme};
use parlor_canvas::Canvas;
use parlor_core::{Ease, Tween, Vec2};
use parlor_runtime::{Frame, Game, NextFrame, Request, Stage, Tick};

const ENTRANCE_SECONDS: f32 = 0.22;
/// How far an overlay rises as it comes in, in page units.
const ENTRANCE_RISE: f32 = 18.0;

/// One screen of a [`Scenes`] stack. `S` is the state that all its scenes share.
#[allow(unused_variables)]
pub trait Scene<S> {
    /// Runs in each tick while this scene is on top: declare controls, and say where to go.
    fn update(&mut self, shared: &mut S, ui: &mut Ui, tick: &mut Tick) -> Next<S>;

    /// Draws what lies under the scene's controls. The default is the theme's background, or nothing for an overlay.
    fn draw(&self, shared: &S, canvas: &mut Canvas, frame: Frame) {
        if !self.is_overlay() {
            theme::room(canvas);
        }
    }

    /// Draws what lies over the scene's controls, such as a tooltip.
    fn draw_over(&self, shared: &S, canvas: &mut Canvas, frame: Frame) {}

    /// Whether the scene below shows through, dimmed and standing still.
    fn is_overlay(&self) -> bool {
        false
    }

    /// When the scene will next change by itself. The `Ui` answers for its controls.
    fn next_frame(&self, shared: &S) -> NextFrame {
        NextFrame::OnEvent
    }
}

/// Where to go after a tick.
#[non_exhaustive]
pub enum Next<S> {
    /// Nowhere.
    Stay,
    /// Back to the scene below. With none there, the game quits.
    Pop,
    /// To a scene on top of this one.
    Push(Box<dyn Scene<S>>),
    /// To a scene in place of this one.
    Replace(Box<dyn Scene<S>>),
    /// To a scene in place of the whole stack.
    Reset(Box<dyn Scene<S>>),
}

impl<S> Next<S> {
    /// [`Next::Push`], boxed for you.
    pub fn push(scene: impl Scene<S> + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    /// [`Next::Replace`], boxed for you.
    pub fn replace(scene: impl Scene<S> + 'static) -> Self {
        Self::Replace(Box::new(scene))
    }

    /// [`Next::Reset`], boxed for you.
    pub fn reset(scene: impl Scene<S> + 'static) -> Self {
        Self::Reset(Box::new(scene))
    }

    /// For a scene that closes in any case: a push becomes a replacement, and staying becomes a pop.
    pub fn instead(self) -> Self {
        match self {
            Self::Stay => Self::Pop,
            Self::Push(scene) => Self::Replace(scene),
            next => next,
        }
    }
}

struct Layer<S> {
    scene: Box<dyn Scene<S>>,
    ui: Ui,
    entrance: Tween<f32>,
}

/// A [`Game`] made of screens, of which the top one runs. Each has its own [`Ui`], and fades in.
pub struct Scenes<S> {
    /// What every scene can reach.
    pub shared: S,
    stage: Stage,
    theme: Theme,
    layers: Vec<Layer<S>>,
    /// The top scene is new, or uncovered, and has yet to declare its controls.
    has_changed: bool,
}

impl<S> Scenes<S> {
    /// A stack of one scene.
    pub fn new(shared: S, first: impl Scene<S> + 'static) -> Self {
        Self::starting_with(shared, Next::push(first))
    }

    /// On a stage other than the default.
    pub fn with_stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// In a theme other than the default.
    pub fn with_theme(mut self, theme: Theme) -> Self {
        for layer in &mut self.layers {
            layer.ui.set_theme(theme.clone());
        }
        Self { theme, ..self }
    }

    pub(crate) fn starting_with(shared: S, first: Next<S>) -> Self {
        let mut scenes = Self {
            shared,
            stage: Stage::DEFAULT,
            theme: Theme::default(),
            layers: Vec::new(),
            has_changed: true,
        };
        scenes.go(first);
        scenes.skip_entrance();
        scenes
    }

    pub(crate) fn skip_entrance(&mut self) {
        for layer in &mut self.layers {
            layer.entrance.finish();
        }
    }

    /// Goes somewhere that the top scene did not ask for.
    pub(crate) fn interrupt(&mut self, next: Next<S>, tick: &mut Tick) {
        if let Some(top) = self.layers.last_mut().filter(|_| !matches!(next, Next::Stay)) {
            top.ui.suspend(tick);
        }
        self.go(next);
    }

    fn go(&mut self, next: Next<S>) {
        let (shows_focus, firing_seconds, enter_fires) = self
            .layers
            .last()
            .map(|top| (top.ui.shows_focus, top.ui.firing_seconds, top.ui.enter_fires))
            .unwrap_or_default();
        let (kept, scene) = match next {
            Next::Stay => return,
            Next::Pop => (self.layers.len().saturating_sub(1), None),
            Next::Push(scene) => (self.layers.len(), Some(scene)),
            Next::Replace(scene) => (self.layers.len().saturating_sub(1), Some(scene)),
            Next::Reset(scene) => (0, Some(scene)),
        };
        self.skip_entrance();
        self.layers.truncate(kept);
        let entrance = Tween::new(0.0, 1.0, ENTRANCE_SECONDS, Ease::Out);
        self.layers.extend(scene.map(|scene| Layer { scene, ui: Ui::default(), entrance }));
        if let Some(top) = self.layers.last_mut() {
            top.ui.set_theme(self.theme.clone());
            top.ui.shows_focus = shows_focus;
            top.ui.firing_seconds = firing_seconds;
            top.ui.enter_fires = enter_fires;
        }
        self.has_changed = true;
    }

    fn draw_layers(&self, canvas: &mut Canvas, frame: Frame) {
        let Frame { stage, .. } = frame;
        // Of several overlays only the top one shows, so that panels never pile up.
        let base = self.layers.iter().rfind(|layer| !layer.scene.is_overlay());
        let overlay = self.layers.last().filter(|top| top.scene.is_overlay());
        if let Some(base) = base {
            self.draw_layer(base, canvas, if overlay.is_some() { Frame::still(stage) } else { frame });
            canvas.rect(stage, self.theme.background.alpha(1.0 - base.entrance.value()));
        } else {
            theme::room(canvas);
        }
        let Some(overlay) = overlay else { return };
        survey::set_screen_aside(canvas, stage);
        let entered = overlay.entrance.value();
        let was_dim = self.layers.iter().rev().nth(1).is_some_and(|below| below.scene.is_overlay());
        canvas.rect(
            stage,
            self.theme.background.darken(0.4).alpha(if was_dim { 0.72 } else { 0.72 * entered }),
        );
        canvas.scope(|canvas| {
            canvas.opacity(entered);
            canvas.translate(Vec2::Y * ENTRANCE_RISE * (1.0 - entered) / page::scale(stage));
            self.draw_layer(overlay, canvas, frame);
        });
    }

    fn draw_layer(&self, layer: &Layer<S>, canvas: &mut Canvas, frame: Frame) {
        canvas.scope(|canvas| layer.scene.draw(&self.shared, canvas, frame));
        // A covered layer is not updated, so after a phone is turned its controls are where they no longer belong.
        if layer.ui.stage == frame.stage || self.layers.last().is_some_and(|top| std::ptr::eq(top, layer)) {
            layer.ui.draw(canvas);
        }
        canvas.scope(|canvas| layer.scene.draw_over(&self.shared, canvas, frame));
    }
}

impl<S> Game for Scenes<S> {
    fn update(&mut self, tick: &mut Tick) {
        let Some(Layer { scene, ui, entrance }) = self.layers.last_mut() else { return };
        entrance.update(tick.dt);
        ui.begin(tick);
        let next = scene.update(&mut self.shared, ui, tick);
        ui.end(tick);
        if !matches!(next, Next::Stay) {
            ui.suspend(tick);
        }
        self.has_changed = false;
        self.go(next);
        if self.layers.is_empty() {
            tick.request(Request::Quit);
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        theme::with_room(&self.theme, frame.stage, || {
            self.theme.with_font(canvas, &|canvas| self.draw_layers(canvas, frame));
        });
    }

    fn stage(&self) -> Stage {
        self.stage
    }

    fn next_frame(&self) -> NextFrame {
        self.layers.last().map_or(NextFrame::OnEvent, |top| {
            let is_entering = self.has_changed || top.entrance.is_moving();
            NextFrame::while_moving(is_entering)
                .or(top.ui.next_frame())
                .or(top.scene.next_frame(&self.shared))
        })
    }
}

impl<S> std::fmt::Debug for Scenes<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Scenes({} deep)", self.layers.len())
    }
}
