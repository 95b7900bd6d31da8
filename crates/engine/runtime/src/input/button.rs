//! Everything that can be pressed.

macro_rules! keys {
    ($($key:ident $label:literal)*) => {
        /// A key by its place on the keyboard, named for what it shows on a US layout.
        ///
        /// [`Key::W`] is above [`Key::S`] on AZERTY and Russian keyboards too. For the characters that
        /// a person types, see [`Input::text`](crate::Input::text).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The key `` ", $label, " ``.")] $key,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key),*];

            /// The name of the variant, as settings files have it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$key => stringify!($key),)* }
            }

            /// What a US keyboard shows on it.
            pub fn label(self) -> &'static str {
                match self { $(Self::$key => $label,)* }
            }
        }
    };
}

keys! {
    A "A" B "B" C "C" D "D" E "E" F "F" G "G" H "H" I "I" J "J" K "K" L "L" M "M"
    N "N" O "O" P "P" Q "Q" R "R" S "S" T "T" U "U" V "V" W "W" X "X" Y "Y" Z "Z"
    Digit0 "0" Digit1 "1" Digit2 "2" Digit3 "3" Digit4 "4"
    Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8" Digit9 "9"
    Up "↑" Down "↓" Left "←" Right "→"
    Space "Space" Enter "Enter" Escape "Esc" Tab "Tab" Backspace "Backspace"
    Delete "Delete" Insert "Insert" Home "Home" End "End" PageUp "Page Up" PageDown "Page Down"
    ShiftLeft "Left Shift" ShiftRight "Right Shift" ControlLeft "Left Ctrl" ControlRight "Right Ctrl"
    AltLeft "Left Alt" AltRight "Right Alt" SuperLeft "Left Super" SuperRight "Right Super"
    Backquote "`" Minus "-" Equal "=" BracketLeft "[" BracketRight "]" Backslash "\\"
    Semicolon ";" Quote "'" Comma "," Period "." Slash "/"
    Numpad0 "Num 0" Numpad1 "Num 1" Numpad2 "Num 2" Numpad3 "Num 3" Numpad4 "Num 4"
    Numpad5 "Num 5" Numpad6 "Num 6" Numpad7 "Num 7" Numpad8 "Num 8" Numpad9 "Num 9"
    F1 "F1" F2 "F2" F3 "F3" F4 "F4" F5 "F5" F6 "F6" F7 "F7" F8 "F8" F9 "F9" F10 "F10" F11 "F11" F12 "F12"
}

impl Key {
    /// The key with this [name](Self::name) or [label](Self::label), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let matches = |key: &Self| {
            [key.name(), key.label()].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
        };
        Self::ALL.iter().copied().find(matches)
    }
}

/// A mouse button. A touch counts as the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mouse {
    /// The main button.
    Left,
    /// The secondary button.
    Right,
    /// The wheel, pressed.
    Middle,
}

/// A gamepad button, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pad {
    /// The lowest face button, which confirms.
    South,
    /// The right face button, which goes back.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// Up on the D-pad.
    Up,
    /// Down on the D-pad.
    Down,
    /// Left on the D-pad.
    Left,
    /// Right on the D-pad.
    Right,
    /// The left shoulder button.
    LeftBumper,
    /// The right shoulder button.
    RightBumper,
    /// The left trigger.
    LeftTrigger,
    /// The right trigger.
    RightTrigger,
    /// Start or Menu, which pauses.
    Start,
    /// Select or View.
    Select,
}

impl Pad {
    /// What an Xbox controller calls the button in this place.
    pub const fn label(self) -> &'static str {
        match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Start => "Menu",
            Self::Select => "View",
        }
    }

    /// Every button.
    pub const ALL: &[Self] = &[
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::LeftBumper,
        Self::RightBumper,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Start,
        Self::Select,
    ];
}

/// One of a gamepad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stick {
    /// The one that moves.
    Left,
    /// The one that aims.
    Right,
}

/// A key, mouse button or gamepad button. Each of those converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// On the keyboard.
    Key(Key),
    /// On the mouse.
    Mouse(Mouse),
    /// On any gamepad.
    Pad(Pad),
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Mouse> for Button {
    fn from(button: Mouse) -> Self {
        Self::Mouse(button)
    }
}

impl From<Pad> for Button {
    fn from(button: Pad) -> Self {
        Self::Pad(button)
    }
}
