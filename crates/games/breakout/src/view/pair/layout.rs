//! Where two players' fields and names lie.

use parlor_engine::{FILL, Rect, Seat, Stage, Vec2};

use super::PairView;
use crate::rules::pair::other;
use crate::rules::{ARCADE_FIELD, Contest};
use crate::view::camera::Camera;
use crate::view::layout::Layout;

const EDGE: f32 = 12.0;
const PLATE_HEIGHT: f32 = 44.0;
const EFFECTS_HEIGHT: f32 = 40.0;
/// The top right corner has the pause button, and online one for phrases.
const BUTTONS: Vec2 = parlor_engine::vec2(132.0, 68.0);

/// All by seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct PairLayout {
    /// Together has the same one twice.
    pub(super) fields: [Layout; 2],
    pub(super) plates: [Rect; 2],
    pub(super) pads: [Option<Rect>; 2],
}

impl PairLayout {
    /// From the units of a seat's field.
    pub(super) fn on_stage(&self, seat: Seat, at: Vec2) -> Vec2 {
        self.fields[seat.index()].placement.apply(Camera::arcade().point(at))
    }
}

fn height_of_field(width: f32) -> f32 {
    width * ARCADE_FIELD.height / ARCADE_FIELD.width
}

impl PairView {
    /// As it is shown from the seat `own`.
    pub(super) fn layout(&self, contest: &Contest, stage: Rect, own: Seat) -> PairLayout {
        let is_upright = stage.is_upright();
        let (mut layout, pad) = match contest {
            Contest::Against(_) if is_upright && !self.is_shared() => return own_field_first(stage, own),
            Contest::Against(_) => side_by_side(stage),
            _ => one_field(Layout::of(contest.court(), stage)),
        };
        if self.is_shared() {
            layout.pads = pad.map_or([None; 2], |pad| pad.columns(EDGE).map(Some));
        } else {
            layout.pads[own.index()] = pad;
        }
        if self.is_swapped {
            layout.fields.reverse();
            layout.plates.reverse();
            layout.pads.reverse();
        }
        layout
    }
}

/// With the room for pads, if there is any.
fn one_field(mut field: Layout) -> (PairLayout, Option<Rect>) {
    let stage = field.stage;
    let mut pad = None;
    let plates = if stage.is_upright() {
        let [stats, plates] = field.stats.rows_of([60.0, 36.0], 0.0);
        field.stats = Rect { width: stats.width - BUTTONS.x + EDGE, ..stats };
        pad = field.pad.map(|pad| Rect::spanning(pad.min(), stage.inset(EDGE).max()));
        plates.columns(EDGE)
    } else {
        // Each name is beside the bats, on its own side.
        let bottom = |column: Rect| Rect {
            y: stage.bottom() - 2.0 * EDGE - PLATE_HEIGHT,
            height: PLATE_HEIGHT,
            ..column
        };
        [field.stats, field.effects].map(bottom)
    };
    (PairLayout { fields: [field; 2], plates, pads: [None; 2] }, pad)
}

fn side_by_side(stage: Rect) -> (PairLayout, Option<Rect>) {
    let is_upright = stage.is_upright();
    let margin = if Stage::is_phone(stage) { EDGE } else { 2.0 * EDGE };
    let page = stage.inset_by(margin, EDGE);
    let room = page.height - PLATE_HEIGHT - EFFECTS_HEIGHT - 2.0 * EDGE;
    let width = (page.width / 2.0 - margin).min(room / height_of_field(1.0));
    let height = height_of_field(width);
    let mut block = page.centered(2.0 * (width + margin), page.height - room + height);
    if is_upright {
        block.y = stage.at(0.0, 0.2).y;
    } else if !Stage::is_phone(stage) {
        block.y = BUTTONS.y + EDGE;
    }
    let halves =
        block.columns::<2>(2.0 * margin).map(|half| half.rows_of([PLATE_HEIGHT, height, FILL], EDGE));
    let plates = halves.map(|[plate, ..]| match plate.y < BUTTONS.y {
        true => Rect { width: plate.width.min(stage.right() - BUTTONS.x - plate.x), ..plate },
        false => plate,
    });
    let fields = halves.map(|[_, field, effects]| Layout::placing(stage, field, effects));
    let pad = is_upright.then(|| Rect::spanning(block.at(0.0, 1.0) + Vec2::Y * EDGE, page.max()));
    (PairLayout { fields, plates, pads: [None; 2] }, pad)
}

/// On an upright phone the rival's field is small, above the player's own.
fn own_field_first(stage: Rect, own: Seat) -> PairLayout {
    let page = stage.inset(EDGE);
    let small_width = page.width * 0.52;
    let heights =
        [height_of_field(small_width), PLATE_HEIGHT, height_of_field(page.width), EFFECTS_HEIGHT, FILL];
    let [top, plate, field, effects, pad] = page.rows_of(heights, EDGE);
    let [small, beside] = top.columns_of([small_width, FILL], EDGE);
    let [_, rival_plate, rival_effects] = beside.rows_of([BUTTONS.y - EDGE, PLATE_HEIGHT, FILL], EDGE / 2.0);
    let mut layout = PairLayout {
        fields: [Layout::placing(stage, field, effects); 2],
        plates: [plate; 2],
        pads: [None; 2],
    };
    layout.fields[other(own).index()] = Layout::placing(stage, small, rival_effects);
    layout.plates[other(own).index()] = rival_plate;
    layout.pads[own.index()] = Some(pad);
    layout
}
