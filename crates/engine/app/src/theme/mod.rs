//! The default [`Theme`] and its parts: a dark room, green felt, ivory pieces and one warm accent.

mod die;
mod room;
mod value;

use std::sync::LazyLock;

pub use die::die;
pub use room::room;
pub(crate) use room::with_room;
pub use value::Theme;

use crate::page;
use parlor_canvas::{Color, Font, TextStyle};
use parlor_core::Rect;
use parlor_runtime::{STAGE, Sound, Tone};

/// The look of a game that names no other.
pub static DEFAULT: Theme = Theme {
    background: ROOM,
    panel: PANEL,
    control: RAISED,
    text: IVORY,
    muted: MUTED,
    accent: ACCENT,
    on_accent: INK,
    good: GOOD,
    bad: BAD,
    corner: CORNER,
    is_flat: false,
    font: None,
    click: CLICK,
    step: STEP,
    refusal: REFUSAL,
    victory: VICTORY,
    defeat: DEFEAT,
};

/// The background of everything.
pub const ROOM: Color = Color::hex(0x111319);
/// Panels that lie on the room.
pub const PANEL: Color = Color::hex(0x1c1f29);
/// Controls that lie on a panel.
pub const RAISED: Color = Color::hex(0x2c313f);
/// Tables.
pub const FELT: Color = Color::hex(0x1c6648);
/// Dice, cards and text.
pub const IVORY: Color = Color::hex(0xf5eedf);
/// Secondary text.
pub const MUTED: Color = Color::hex(0xa4a8b5);
/// Text and pips on ivory or on the accent.
pub const INK: Color = Color::hex(0x1d1a17);
/// What to do next, and what is chosen.
pub const ACCENT: Color = Color::hex(0xf7a93b);
/// Wins.
pub const GOOD: Color = Color::hex(0x74d497);
/// Losses and refusals.
pub const BAD: Color = Color::hex(0xf0705f);

/// The radius of a control's corners.
pub const CORNER: f32 = 12.0;
/// The space between neighbouring controls.
pub const GAP: f32 = 12.0;
/// The space inside the edge of a panel.
pub const MARGIN: f32 = 36.0;
/// The height of a button.
pub const CONTROL_HEIGHT: f32 = 52.0;
/// Where the pause button is on the default stage. Games keep this corner free. See [`Ui::pause_button`](crate::Ui::pause_button).
pub const PAUSE_BUTTON: Rect = page::pause_button(STAGE);

/// A game's name, or its verdict.
pub const DISPLAY: TextStyle = TextStyle::new(68.0, IVORY).bold();
/// The heading of a screen.
pub const HEADING: TextStyle = TextStyle::new(34.0, IVORY).bold();
/// Buttons and figures.
pub const STRONG: TextStyle = TextStyle::new(21.0, IVORY).bold();
/// Running text.
pub const BODY: TextStyle = TextStyle::new(20.0, IVORY);
/// Hints and labels.
pub const CAPTION: TextStyle = TextStyle::new(16.0, MUTED);

/// A control was used.
pub const CLICK: Sound =
    Sound::synth(&[Tone::sine(660.0, 0.09).slide_to(880.0).gain(0.22), Tone::noise(4000.0, 0.02).gain(0.08)]);
/// The focus moved, or a value stepped.
pub const STEP: Sound = Sound::synth(&[Tone::sine(1200.0, 0.035).gain(0.08)]);
/// Something is not allowed.
pub const REFUSAL: Sound =
    Sound::synth(&[Tone::triangle(196.0, 0.12), Tone::triangle(165.0, 0.2).after(0.09)]);
/// The player has won.
pub const VICTORY: Sound = Sound::synth(&[
    Tone::triangle(523.3, 0.4),
    Tone::triangle(659.3, 0.4).after(0.11),
    Tone::triangle(784.0, 0.5).after(0.22),
    Tone::triangle(1046.5, 1.2).after(0.35),
    Tone::sine(1568.0, 1.2).after(0.35).gain(0.1),
]);
/// The player has lost.
pub const DEFEAT: Sound = Sound::synth(&[
    Tone::triangle(392.0, 0.45),
    Tone::triangle(311.1, 0.45).after(0.2),
    Tone::triangle(261.6, 1.2).after(0.4),
    Tone::sine(130.8, 1.2).after(0.4).gain(0.2),
]);

/// The Chinese of the common messages, regular and bold.
pub fn fonts() -> &'static [Font] {
    static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
        let files: [&[u8]; 2] = [
            include_bytes!("../../fonts/chinese-regular.otf"),
            include_bytes!("../../fonts/chinese-bold.otf"),
        ];
        files.map(|file| Font::from_static(file).expect("the embedded fonts are whole"))
    });
    &*FONTS
}
