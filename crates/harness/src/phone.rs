//! Checks that a screen can be read and used on a phone.

use parlor_engine::{Game, Rect, Ui};

use crate::Harness;

/// All sizes are in CSS pixels.
const SCREENS: [(u32, u32); 2] = [(390, 844), (844, 390)];
const MIN_TEXT: f32 = 12.0;
const MIN_TARGET: f32 = 40.0;
const MIN_DENSE_TARGET: f32 = 24.0;
/// For rounding errors in sizes.
const TOLERANCE: f32 = 0.05;
/// Things may share this much of an edge, since clips fall on whole pixels.
const EDGE: f32 = 1.0;
/// The same words again within this distance are a shadow or an outline.
const SHADOW_DISTANCE: f32 = 4.0;

type Line = (String, Rect);

impl<G: Game> Harness<G> {
    /// Fails if the screen has any [faults](Self::phone_faults) on a phone of 390×844 CSS pixels, upright or sideways.
    ///
    /// It runs a few ticks each way, and then puts the window back as it was.
    #[track_caller]
    pub fn assert_fits_phone(&mut self) -> &mut Self {
        let (width, height) = (self.canvas.width(), self.canvas.height());
        let was_phone = self.is_phone;
        let mut faults = Vec::new();
        for (width, height) in SCREENS {
            let found = self.on_phone(width, height).phone_faults();
            faults.extend(found.into_iter().map(|fault| format!("{width}×{height}: {fault}")));
        }
        assert!(faults.is_empty(), "the screen does not fit a phone:\n{}", faults.join("\n"));
        self.is_phone = was_phone;
        self.resize(width, height).run(1)
    }

    /// What makes the screen hard to use in the window as it is, taking its pixels for a phone's CSS pixels.
    ///
    /// That is text under 12 pixels, a control under 40 or a [dense](Ui::dense) one under 24, and text or controls that
    /// overlap or leave the stage. What lies behind a dialog or an overlay does not count, nor does the title's demo.
    pub fn phone_faults(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        let survey = Ui::survey(|| lines = self.canvas.transcribe(|canvas| self.runner.draw_latest(canvas)));
        let stage = self.runner.stage_area();
        let to_window = self.runner.stage_transform();
        lines.retain(|(text, area)| {
            let mut lists = survey.lists.iter().map(|&list| to_window.bounds_of(list));
            !text.trim().is_empty() && !lists.any(|list| is_scrolling_out(*area, list))
        });
        let targets = survey.targets.iter().map(|target| Target {
            area: to_window.bounds_of(target.area),
            shown: to_window.bounds_of(target.shown),
            is_dense: target.is_dense,
            shows_icon: target.shows_icon,
        });
        let mut faults = text_faults(&lines, stage);
        faults.extend(target_faults(&targets.collect::<Vec<_>>(), &lines, stage));
        faults
    }
}

/// A control, in pixels.
struct Target {
    area: Rect,
    shown: Rect,
    is_dense: bool,
    shows_icon: bool,
}

fn is_scrolling_out(line: Rect, list: Rect) -> bool {
    line.overlaps(list) && ((line.y - list.y).abs() <= EDGE || (line.bottom() - list.bottom()).abs() <= EDGE)
}

fn meet(a: Rect, b: Rect) -> bool {
    let shared = a.intersect(b);
    shared.width > EDGE && shared.height > EDGE
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    inner.x >= outer.x
        && inner.y >= outer.y
        && inner.right() <= outer.right()
        && inner.bottom() <= outer.bottom()
}

fn text_faults(lines: &[Line], stage: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, (text, area)) in lines.iter().enumerate() {
        // A line's area has been clipped, so one that left the stage ends on its edge.
        if !encloses(stage.inset(TOLERANCE), *area) {
            faults.push(format!("{text:?} is cut off by the edge of the stage"));
        } else if area.height < MIN_TEXT - TOLERANCE {
            faults.push(format!("{text:?} is {:.1} pixels high, under {MIN_TEXT}", area.height));
        }
        for (other, place) in &lines[index + 1..] {
            let is_shadow = other == text && place.center().distance(area.center()) <= SHADOW_DISTANCE;
            if meet(*area, *place) && !is_shadow {
                faults.push(format!("{text:?} overlaps {other:?}"));
            }
        }
    }
    faults
}

fn target_faults(targets: &[Target], lines: &[Line], stage: Rect) -> Vec<String> {
    let name = |target: &Target| match lines.iter().find(|(_, area)| target.shown.contains(area.center())) {
        Some((text, _)) => format!("the control {text:?}"),
        None => format!("the control at ({:.0}, {:.0})", target.shown.x, target.shown.y),
    };
    let mut faults = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        let mut exposed = target.area;
        for above in targets[index + 1..].iter().filter(|above| meet(target.shown, above.shown)) {
            if target.is_dense && above.is_dense {
                exposed = largest_part_outside(exposed, above.shown);
            } else if !encloses(target.shown.inset(-EDGE), above.shown) || encloses(above.shown, target.shown)
            {
                faults.push(format!("{} overlaps {}", name(above), name(target)));
            }
        }
        let least = if target.is_dense { MIN_DENSE_TARGET } else { MIN_TARGET };
        if exposed.width.min(exposed.height) < least - TOLERANCE {
            let Rect { width, height, .. } = exposed;
            faults.push(format!("{} is {width:.1}×{height:.1} pixels, under {least}", name(target)));
        }
        for (text, _) in lines.iter().filter(|(_, area)| target.shows_icon && meet(*area, target.shown)) {
            let Rect { x, y, .. } = target.shown;
            faults.push(format!("{text:?} overlaps the icon button at ({x:.0}, {y:.0})"));
        }
        if !encloses(stage.inset(-EDGE), target.shown) {
            faults.push(format!("{} is cut off by the edge of the stage", name(target)));
        }
    }
    faults
}

/// Of the parts of `area` on the four sides of `cover`, the one whose shorter side is longest.
fn largest_part_outside(area: Rect, cover: Rect) -> Rect {
    if !meet(area, cover) {
        return area;
    }
    let parts = [
        Rect { width: (cover.x - area.x).max(0.0), ..area },
        Rect { height: (cover.y - area.y).max(0.0), ..area },
        Rect { x: cover.right(), width: area.right() - cover.right(), ..area },
        Rect { y: cover.bottom(), height: area.bottom() - cover.bottom(), ..area },
    ];
    let shorter_side = |part: &Rect| part.width.min(part.height);
    parts.into_iter().max_by(|a, b| shorter_side(a).total_cmp(&shorter_side(b))).unwrap_or(area)
}
