//! The pictures on the online panels. A tick places them, and the frame draws them over the controls.

use std::f32::consts::PI;
use std::rc::Rc;

use parlor_engine::{Canvas, Color, FILL, Path, Rect, Seat, Texts, Theme, Vec2, vec2};
use parlor_net::{Kind, Phrase, Presence, Table};
use qrcodegen::QrCode;

use crate::OnlineView;

/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 3;
const FACE: Color = Color::hex(0xffcf4d);
const FEATURES: Color = Color::hex(0x4a2c08);
const TEAR: Color = Color::hex(0x4aa8f0);

#[derive(Default)]
pub(super) struct Ornaments {
    pub(super) code: Option<(Rect, Rc<QrCode>)>,
    pub(super) seats: Vec<(Rect, Seat)>,
    /// Each with whether it can be chosen.
    pub(super) faces: Vec<(Rect, Phrase, bool)>,
}

impl Ornaments {
    pub(super) fn clear(&mut self) {
        self.code = None;
        self.seats.clear();
        self.faces.clear();
    }

    pub(super) fn draw<V: OnlineView>(
        &self,
        table: &Table<V::Kind>,
        canvas: &mut Canvas,
        theme: &Theme,
        texts: &Texts,
    ) {
        if let Some((area, code)) = &self.code {
            draw_code(canvas, code, *area);
        }
        for &(card, seat) in &self.seats {
            draw_seat::<V>(table, seat, canvas, card, theme, texts);
        }
        for &(area, face, is_enabled) in &self.faces {
            canvas.scope(|canvas| {
                canvas.opacity(if is_enabled { 1.0 } else { 0.4 });
                draw_face(canvas, face, area.center(), 21.0);
            });
        }
    }
}

/// Black on white whatever the theme, and as one path so that no seams show between its modules.
fn draw_code(canvas: &mut Canvas, code: &QrCode, area: Rect) {
    canvas.rounded_rect(area, 6.0, Color::WHITE);
    let module = area.width / (code.size() + 2 * QUIET_ZONE) as f32;
    let corner =
        |x: i32, y: i32| area.min() + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
    let mut path = Path::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path = path.move_to(corner(x, y)).line_to(corner(x + 1, y));
            path = path.line_to(corner(x + 1, y + 1)).line_to(corner(x, y + 1)).close();
        }
    }
    canvas.fill_path(&path, Color::BLACK);
}

fn draw_seat<V: OnlineView>(
    table: &Table<V::Kind>,
    seat: Seat,
    canvas: &mut Canvas,
    card: Rect,
    theme: &Theme,
    texts: &Texts,
) {
    let [picture, footer] = card.rows_of([FILL, 34.0], 0.0);
    let player = table.players.get(seat.index()).filter(|player| player.presence != Presence::Left);
    canvas.rounded_rect(
        card,
        theme.corner,
        if player.is_some() { theme.control } else { theme.background.alpha(0.5) },
    );
    if table.seat == Some(seat) {
        canvas.outline(card, theme.corner, 1.5, theme.accent);
    }
    let mut has_picture = false;
    canvas.scope(|canvas| has_picture = V::draw_seat(table, seat, canvas, picture));
    let center = picture.at(0.5, 0.58);
    let radius = (0.36 * picture.height).min(24.0);
    let name = footer.inset_by(6.0, 4.0);
    let Some(player) = player else {
        canvas.ring(center, radius, 1.5, theme.muted.alpha(0.4));
        let empty = if V::Kind::has_bots(&table.setup) { "waiting-bot" } else { "waiting-free-seat" };
        canvas.label(&texts.get(empty), name, theme.caption().centered());
        return;
    };
    let is_here = player.presence == Presence::Here;
    if !has_picture {
        let initial = String::from_iter(player.name.as_str().chars().take(1).flat_map(char::to_uppercase));
        canvas.circle(center, radius, if is_here { theme.accent } else { theme.muted });
        canvas.text(&initial, center, theme.strong().color(theme.on_accent).centered());
    }
    let style = theme.strong().size(16.0).color(if is_here { theme.text } else { theme.muted }).centered();
    let label = |name: &str| {
        if is_here { name.to_owned() } else { texts.with("waiting-away", &[("name", name.into())]) }
    };
    // A name that was shrunk to fit could not be read on a phone.
    let whole = player.name.as_str();
    let shortened = whole.char_indices().rev().map(|(end, _)| format!("{}…", &whole[..end]));
    let mut labels = std::iter::once(whole.to_owned()).chain(shortened).map(|name| label(&name));
    let fitting = labels.find(|label| canvas.text_width(label, style) <= name.width);
    canvas.label(&fitting.unwrap_or_else(|| label(whole)), name, style);
}

pub(super) fn draw_face(canvas: &mut Canvas, face: Phrase, center: Vec2, radius: f32) {
    const LINE: f32 = 2.0;
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(radius / 20.0);
        canvas.circle(Vec2::ZERO, 20.0, FACE);
        for eye in [vec2(-7.0, -5.0), vec2(7.0, -5.0)] {
            match face {
                Phrase::Laugh => {
                    canvas.stroke_path(&Path::new().arc(eye + Vec2::Y * 1.5, 3.6, PI, PI), LINE, FEATURES)
                }
                Phrase::Surprise => canvas.circle(eye, 3.2, FEATURES),
                _ => canvas.circle(eye, 2.5, FEATURES),
            }
        }
        match face {
            Phrase::Laugh => {
                canvas.fill_path(&Path::new().arc(vec2(0.0, 3.0), 11.0, 0.0, PI).close(), FEATURES)
            }
            Phrase::Surprise => canvas.circle(vec2(0.0, 9.0), 5.0, FEATURES),
            Phrase::Tears => {
                canvas.stroke_path(
                    &Path::new().arc(vec2(0.0, 16.0), 9.0, 1.22 * PI, 0.56 * PI),
                    LINE,
                    FEATURES,
                );
                canvas.polygon(&[vec2(10.0, -2.0), vec2(13.0, 4.5), vec2(7.0, 4.5)], TEAR);
                canvas.circle(vec2(10.0, 5.5), 3.2, TEAR);
            }
            _ => canvas.stroke_path(
                &Path::new().arc(vec2(0.0, 1.0), 11.0, 0.17 * PI, 0.66 * PI),
                LINE,
                FEATURES,
            ),
        }
    });
}
