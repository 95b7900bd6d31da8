//! The fonts, translations and icons that Parlor embeds. The engine and the games read them from here.

/// One Fluent file in each language.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Messages {
    /// English.
    pub en: &'static str,
    /// Simplified Chinese.
    pub zh: &'static str,
}

macro_rules! messages {
    ($($name:literal),+) => {
        Messages {
            en: concat!($(include_str!(concat!("../messages/en/", $name, ".ftl"))),+),
            zh: concat!($(include_str!(concat!("../messages/zh/", $name, ".ftl"))),+),
        }
    };
}

/// The messages of the screens that every game has, and of those for online play.
pub const COMMON: Messages = messages!("common", "online");
/// Breakout's messages.
pub const BREAKOUT: Messages = messages!("breakout");
/// Craps's messages.
pub const CRAPS: Messages = messages!("craps");
/// Guan Pai's messages.
pub const GUANPAI: Messages = messages!("guanpai");
/// Homeward's messages.
pub const HOMEWARD: Messages = messages!("homeward");
/// Fireball's messages.
pub const FIREBALL: Messages = messages!("fireball");
/// The launcher's messages.
pub const LAUNCHER: Messages = messages!("launcher");

/// Icons for windows, as PNG files.
pub mod icons {
    /// Parlor's own, and that of any game that names none.
    pub const PARLOR: &[u8] = include_bytes!("../icons/parlor.png");
    /// Breakout's.
    pub const BREAKOUT: &[u8] = include_bytes!("../icons/breakout.png");
    /// Craps's.
    pub const CRAPS: &[u8] = include_bytes!("../icons/craps.png");
    /// Fireball's.
    pub const FIREBALL: &[u8] = include_bytes!("../icons/fireball.png");
    /// Guan Pai's.
    pub const GUANPAI: &[u8] = include_bytes!("../icons/guanpai.png");
    /// Homeward's.
    pub const HOMEWARD: &[u8] = include_bytes!("../icons/homeward.png");
}

/// Inter Medium for Latin, then Noto Sans CJK SC for the Chinese of all messages.
pub static REGULAR_FONTS: &[&[u8]] =
    &[include_bytes!("../fonts/latin-regular.otf"), include_bytes!("../fonts/chinese-regular.otf")];
/// The same two fonts in bold.
pub static BOLD_FONTS: &[&[u8]] =
    &[include_bytes!("../fonts/latin-bold.otf"), include_bytes!("../fonts/chinese-bold.otf")];
