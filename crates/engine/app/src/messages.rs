//! Messages in each language.

use std::borrow::Cow;
use std::cmp::Reverse;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::Language;
use parlor_runtime::Device;

const MAX_LANGUAGES: usize = 64;

/// The text of [Fluent](https://projectfluent.org) files, one for each language that a game offers.
///
/// A file may also translate or replace messages of the common screens. Its `language-name` is what Settings shows.
#[derive(Clone, Copy)]
pub struct Catalog {
    files: [(Language, &'static str); MAX_LANGUAGES],
    count: usize,
}

impl Catalog {
    /// The messages of the screens that every game shares. [`Texts`] always has them.
    pub const COMMON: Self =
        Self::new(include_str!("../messages/en.ftl")).chinese(include_str!("../messages/zh.ftl"));

    /// Messages in English, which also stand in for any that another language lacks.
    pub const fn new(english: &'static str) -> Self {
        Self { files: [(Language::ENGLISH, english); MAX_LANGUAGES], count: 1 }
    }

    /// Adds the messages in the language with this tag, such as `de` or `pt-BR`.
    ///
    /// # Panics
    ///
    /// If that is not a tag, or there are 64 languages already. In a `const`, that is a compile error.
    pub const fn with(mut self, tag: &str, messages: &'static str) -> Self {
        assert!(self.count < MAX_LANGUAGES, "a catalog has at most 64 languages");
        self.files[self.count] = (Language::new(tag), messages);
        self.count += 1;
        self
    }

    /// Adds the messages in Simplified Chinese, in which the common screens come ready.
    pub const fn chinese(self, messages: &'static str) -> Self {
        self.with("zh", messages)
    }

    /// Each language with its Fluent text, English first.
    pub fn files(&self) -> impl Iterator<Item = (Language, &'static str)> {
        self.files[..self.count].iter().copied()
    }

    /// Its language that best serves a reader of `wanted`, such as `de` for `de-CH`.
    pub fn closest_to(&self, wanted: Language) -> Option<Language> {
        closest_to(wanted, self.files().map(|(language, _)| language))
    }

    /// Its language for the first of a system's `locales` that it can serve, or else English.
    pub fn choose(&self, locales: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let mut wanted = locales.into_iter().filter_map(|locale| Language::from_locale(locale.as_ref()));
        wanted.find_map(|wanted| self.closest_to(wanted)).unwrap_or_default()
    }
}

impl std::fmt::Debug for Catalog {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.files().map(|(language, _)| language)).finish()
    }
}

fn closest_to(wanted: Language, languages: impl Iterator<Item = Language>) -> Option<Language> {
    let candidates = languages.filter(|language| language.closeness_to(wanted) > 0);
    candidates.min_by_key(|language| Reverse(language.closeness_to(wanted)))
}

/// A value for a message's variable. Numbers and strings convert with `into()`.
#[derive(Clone, Debug)]
pub struct Arg<'a>(FluentValue<'a>);

macro_rules! args_from {
    ($($source:ty),*) => {$(
        impl<'a> From<$source> for Arg<'a> {
            fn from(value: $source) -> Self {
                Self(value.into())
            }
        }
    )*};
}
args_from!(&'a str, String, Cow<'a, str>, u8, u16, u32, u64, usize, i32, i64, f64);

/// Looks up messages in the language in use, and in the words for the [device](Self::set_device) in use.
///
/// ```
/// use parlor_engine::{Catalog, Language, Texts};
///
/// let catalog = Catalog::new("lives = { $count ->\n [one] One life\n *[other] { $count } lives\n}")
///     .with("pl", "lives = { $count ->\n [one] Jedno życie\n [few] { $count } życia\n *[many] { $count } żyć\n}");
/// let mut texts = Texts::new(catalog, Language::ENGLISH);
/// assert_eq!(texts.with("lives", &[("count", 1.into())]), "One life");
/// texts.set_language(Language::new("pl-PL"));
/// assert_eq!(texts.with("lives", &[("count", 22.into())]), "22 życia");
/// assert_eq!(texts.with("lives", &[("count", 25.into())]), "25 żyć");
/// assert_eq!(texts.get("settings"), "Settings");
/// ```
pub struct Texts {
    /// English first, then the game's other languages, then those that only the common screens have.
    bundles: Vec<(Language, FluentBundle<FluentResource>)>,
    /// How many of those are the game's.
    own_count: usize,
    /// Where messages are sought: the language in use, its close relatives, and English.
    search_order: Vec<usize>,
    device: Device,
}

impl Texts {
    /// The messages of `catalog`, over those of the common screens. See [`set_language`](Self::set_language).
    pub fn new(catalog: Catalog, language: Language) -> Self {
        let mut texts =
            Self { bundles: Vec::new(), own_count: 0, search_order: vec![0], device: Device::default() };
        texts.add(catalog);
        texts.own_count = texts.bundles.len();
        texts.add(Catalog::COMMON);
        texts.set_language(language);
        texts
    }

    /// Adds those messages of `catalog` that it does not have yet, as for a library's screens.
    pub fn add(&mut self, catalog: Catalog) {
        for (language, source) in catalog.files() {
            // Windows editors put a byte order mark first, and it would hide the first message.
            let parsed = FluentResource::try_new(source.trim_start_matches('\u{feff}').to_owned());
            // The only errors are keys that were there already.
            self.bundle_mut(language)
                .add_resource(parsed.unwrap_or_else(|(readable_part, _)| readable_part))
                .ok();
        }
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.bundles[self.search_order[0]].0
    }

    /// Changes to the language closest to `wanted`. If there are no messages in any such, it returns false and changes nothing.
    pub fn set_language(&mut self, wanted: Language) -> bool {
        let languages = || self.bundles.iter().map(|(language, _)| *language);
        let own = closest_to(wanted, languages().take(self.own_count));
        let Some(chosen) = own.or_else(|| closest_to(wanted, languages())) else { return false };
        let closeness = |index: &usize| self.bundles[*index].0.closeness_to(chosen);
        self.search_order = (0..self.bundles.len()).filter(|index| closeness(index) > 0).collect();
        self.search_order.sort_by_key(|index| Reverse(closeness(index)));
        self.search_order.push(0);
        true
    }

    /// The device that messages are worded for.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Words messages for `device`: one that has the attribute `.keyboard`, `.mouse`, `.touch` or `.gamepad` for it
    /// gives that in place of its value. An [`App`](crate::App) keeps this up to date.
    ///
    /// ```
    /// use parlor_engine::{Catalog, Device, Language, Texts};
    ///
    /// let mut texts = Texts::new(Catalog::new("start = Press Space\n  .touch = Tap"), Language::ENGLISH);
    /// assert_eq!(texts.get("start"), "Press Space");
    /// texts.set_device(Device::Touch);
    /// assert_eq!(texts.get("start"), "Tap");
    /// ```
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    /// The languages to offer a player, each with its name for itself: the game's, and the one in use.
    pub fn languages(&self) -> impl Iterator<Item = (Language, Cow<'_, str>)> {
        let is_offered = |index: usize| index < self.own_count || index == self.search_order[0];
        (0..self.bundles.len()).filter(move |&index| is_offered(index)).map(|index| {
            let (language, bundle) = &self.bundles[index];
            (*language, format(bundle, "language-name", self.device, None).unwrap_or(language.code().into()))
        })
    }

    /// The one of those [languages](Self::languages) after the one in use, for a button that steps through them.
    pub fn next_language(&self) -> Option<(Language, Cow<'_, str>)> {
        let later = self.languages().skip_while(|(language, _)| *language != self.language());
        later.chain(self.languages()).find(|(language, _)| *language != self.language())
    }

    /// The message `key`. One that is missing shows as `⟦key⟧`, which fails a harness test.
    pub fn get(&self, key: &str) -> Cow<'_, str> {
        self.format(key, None)
    }

    /// The message `key`, with its variables filled in.
    pub fn with(&self, key: &str, args: &[(&str, Arg)]) -> String {
        let args: FluentArgs = args.iter().map(|(name, arg)| (*name, arg.0.clone())).collect();
        self.format(key, Some(&args)).into_owned()
    }

    /// Whether there is a message `key`.
    pub fn has(&self, key: &str) -> bool {
        self.bundles_in_order().any(|bundle| bundle.has_message(key))
    }

    fn bundle_mut(&mut self, language: Language) -> &mut FluentBundle<FluentResource> {
        let index = self.bundles.iter().position(|(known, _)| *known == language).unwrap_or_else(|| {
            let mut bundle = FluentBundle::new(vec![language.code().parse().unwrap_or_default()]);
            // Isolation marks are for right-to-left scripts, and would need glyphs.
            bundle.set_use_isolating(false);
            self.bundles.push((language, bundle));
            self.bundles.len() - 1
        });
        &mut self.bundles[index].1
    }

    fn bundles_in_order(&self) -> impl Iterator<Item = &FluentBundle<FluentResource>> {
        self.search_order.iter().map(|&index| &self.bundles[index].1)
    }

    fn format(&self, key: &str, args: Option<&FluentArgs>) -> Cow<'_, str> {
        let found = self.bundles_in_order().find_map(|bundle| format(bundle, key, self.device, args));
        found.unwrap_or_else(|| format!("⟦{key}⟧").into())
    }
}

fn format<'a>(
    bundle: &'a FluentBundle<FluentResource>,
    key: &str,
    device: Device,
    args: Option<&FluentArgs>,
) -> Option<Cow<'a, str>> {
    let message = bundle.get_message(key)?;
    let variant = message.get_attribute(match device {
        Device::Keyboard => "keyboard",
        Device::Mouse => "mouse",
        Device::Touch => "touch",
        Device::Gamepad => "gamepad",
    });
    let pattern = variant.map(|variant| variant.value()).or(message.value())?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, args, &mut errors);
    errors.is_empty().then_some(text)
}

impl std::fmt::Debug for Texts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Texts({})", self.language().code())
    }
}
