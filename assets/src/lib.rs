//! The fonts and translations that Parlor embeds. The engine and the games read them from here.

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
    ($name:literal) => {
        Messages {
            en: include_str!(concat!("../messages/en/", $name, ".ftl")),
            zh: include_str!(concat!("../messages/zh/", $name, ".ftl")),
        }
    };
}

/// The messages of the screens that every game has.
pub const COMMON: Messages = messages!("common");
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

/// Inter Medium for Latin, then Noto Sans CJK SC for the Chinese of all messages.
pub static REGULAR_FONTS: [&[u8]; 2] =
    [include_bytes!("../fonts/latin-regular.otf"), include_bytes!("../fonts/chinese-regular.otf")];
/// The same two fonts in bold.
pub static BOLD_FONTS: [&[u8]; 2] =
    [include_bytes!("../fonts/latin-bold.otf"), include_bytes!("../fonts/chinese-bold.otf")];
