//! Messages in each language.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// A language that Parlor speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The language of a code or locale such as `en`, `zh-Hans` or `zh_CN.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// Its name in its own language.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }
}

/// The text of [Fluent](https://projectfluent.org) files, one for each language.
#[derive(Clone, Copy, Debug)]
pub struct Catalog {
    english: &'static str,
    chinese: &'static str,
}

impl Catalog {
    /// The messages of the screens that every game shares. [`Texts`] always has them.
    pub const COMMON: Self =
        Self::new(include_str!("../messages/en.ftl")).chinese(include_str!("../messages/zh.ftl"));

    /// Messages in English, which also stand in for any that another language lacks.
    pub const fn new(english: &'static str) -> Self {
        Self { english, chinese: "" }
    }

    /// Adds the messages in Simplified Chinese.
    pub const fn chinese(self, chinese: &'static str) -> Self {
        Self { chinese, ..self }
    }

    /// The Fluent text for one language.
    pub fn source(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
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

/// Looks up messages in the language in use.
///
/// ```
/// use parlor_engine::{Catalog, Language, Texts};
///
/// let catalog = Catalog::new("lives = { $count ->\n [one] One life\n *[other] { $count } lives\n}")
///     .chinese("lives = { $count } 条命");
/// let mut texts = Texts::new(catalog, Language::English);
/// assert_eq!(texts.with("lives", &[("count", 1.into())]), "One life");
/// texts.language = Language::Chinese;
/// assert_eq!(texts.with("lives", &[("count", 3.into())]), "3 条命");
/// ```
pub struct Texts {
    /// The language in use.
    pub language: Language,
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Texts {
    /// The messages of `catalog`, over those of the common screens.
    pub fn new(catalog: Catalog, language: Language) -> Self {
        let bundle = |language: &Language| {
            let mut bundle = FluentBundle::new(vec![language.code().parse().unwrap_or_default()]);
            // Isolation marks are for right-to-left scripts, and would need glyphs.
            bundle.set_use_isolating(false);
            bundle
        };
        let mut texts = Self { language, bundles: Language::ALL.iter().map(bundle).collect() };
        texts.add(catalog);
        texts.add(Catalog::COMMON);
        texts
    }

    /// Adds those messages of `catalog` that it does not have yet, as for a library's screens.
    pub fn add(&mut self, catalog: Catalog) {
        for (bundle, &language) in self.bundles.iter_mut().zip(Language::ALL) {
            let parsed = FluentResource::try_new(catalog.source(language).to_owned());
            // The only errors are keys that were there already.
            bundle.add_resource(parsed.unwrap_or_else(|(readable_part, _)| readable_part)).ok();
        }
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
        self.bundles_in_order().iter().any(|bundle| bundle.has_message(key))
    }

    fn bundles_in_order(&self) -> [&FluentBundle<FluentResource>; 2] {
        [self.language, Language::English].map(|language| &self.bundles[language as usize])
    }

    fn format(&self, key: &str, args: Option<&FluentArgs>) -> Cow<'_, str> {
        let found = self.bundles_in_order().into_iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
            errors.is_empty().then_some(text)
        });
        found.unwrap_or_else(|| format!("⟦{key}⟧").into())
    }
}

impl std::fmt::Debug for Texts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Texts({})", self.language.code())
    }
}
