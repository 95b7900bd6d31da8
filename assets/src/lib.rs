//! The five games' messages, icons and Chinese font. The engine uses none of them.

/// The five games and their launcher keep their data together, and so share their settings.
pub const DATA_FOLDER: &str = "parlor";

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

/// Noto Sans CJK SC, regular and bold, with the characters of one program's messages that the engine's fonts lack.
///
/// Each game has its own, so that its page downloads no other's.
pub mod fonts {
    macro_rules! fonts {
        ($name:literal) => {
            &[
                include_bytes!(concat!("../fonts/", $name, "-regular.otf")),
                include_bytes!(concat!("../fonts/", $name, "-bold.otf")),
            ]
        };
    }

    /// Breakout's.
    pub static BREAKOUT: &[&[u8]] = fonts!("breakout");
    /// Craps's.
    pub static CRAPS: &[&[u8]] = fonts!("craps");
    /// Fireball's.
    pub static FIREBALL: &[&[u8]] = fonts!("fireball");
    /// Guan Pai's.
    pub static GUANPAI: &[&[u8]] = fonts!("guanpai");
    /// Homeward's.
    pub static HOMEWARD: &[&[u8]] = fonts!("homeward");
    /// The launcher's.
    pub static LAUNCHER: &[&[u8]] = fonts!("launcher");
}
