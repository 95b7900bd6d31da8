//! Language tags.

/// A language, a script and a region, as in `yue-Hant-419`.
const MAX_BYTES: usize = 12;

/// A language, by its tag: `de`, `pt-BR`, `zh-Hant`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language([u8; MAX_BYTES]);

impl Language {
    /// English, which stands in for any message that another language lacks.
    pub const ENGLISH: Self = Self::new("en");
    /// Simplified Chinese.
    pub const CHINESE: Self = Self::new("zh");
    /// The languages that the common screens come in.
    pub const BUILT_IN: &[Self] = &[Self::ENGLISH, Self::CHINESE];

    /// The language with this tag.
    ///
    /// # Panics
    ///
    /// If it is not a tag. In a `const`, that is a compile error. For a player's text, use [`from_locale`](Self::from_locale).
    pub const fn new(tag: &str) -> Self {
        Self::from_locale(tag).expect("a language tag looks like de, pt-BR or zh-Hant")
    }

    /// The language of a tag or locale such as `en`, `zh-Hans` or `pt_BR.UTF-8`, in any letter case.
    pub const fn from_locale(locale: &str) -> Option<Self> {
        let text = locale.trim_ascii().as_bytes();
        let mut tag = [0; MAX_BYTES];
        let mut start = 0;
        // Iterators cannot be used in a `const fn`, and catalogs are constants.
        while start < text.len() {
            let mut end = start;
            while end < text.len()
                && (text[end].is_ascii_alphabetic() || start > 0 && text[end].is_ascii_digit())
            {
                end += 1;
            }
            let is_last = end == text.len() || matches!(text[end], b'.' | b'@');
            let is_whole = is_last || matches!(text[end], b'-' | b'_');
            let is_script = start > 0 && end - start == 4;
            // Variants and extensions, such as `-valencia`, choose no messages.
            if !is_whole || !(is_script || matches!(end - start, 2 | 3)) || end > MAX_BYTES {
                break;
            }
            if start > 0 {
                tag[start - 1] = b'-';
            }
            let mut at = start;
            while at < end {
                let is_capital = start > 0 && (at == start || !is_script);
                tag[at] =
                    if is_capital { text[at].to_ascii_uppercase() } else { text[at].to_ascii_lowercase() };
                at += 1;
            }
            start = if is_last { text.len() } else { end + 1 };
        }
        if tag[0] == 0 { None } else { Some(Self(tag)) }
    }

    /// Its tag.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// How well messages in this language serve a reader of `wanted`: 0 for not at all, and more for better.
    pub(crate) fn closeness_to(self, wanted: Self) -> u8 {
        if self.primary() != wanted.primary() {
            0
        } else if self == wanted {
            4
        } else if self.is_traditional_chinese() != wanted.is_traditional_chinese() {
            1
        } else {
            // A Swiss reader gets `de` before `de-AT`.
            2 + u8::from(wanted.code().starts_with(self.code()))
        }
    }

    fn primary(&self) -> &str {
        self.code().split('-').next().unwrap_or_default()
    }

    /// Systems name it by region, and translators by script.
    fn is_traditional_chinese(self) -> bool {
        ["zh-Hant", "zh-TW", "zh-HK", "zh-MO"].iter().any(|tag| self.code().starts_with(tag))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn locales_are_read_as_systems_write_them() {
        let cases = [
            ("DE", "de"),
            (" pt_br.UTF-8 ", "pt-BR"),
            ("zh-hant-tw", "zh-Hant-TW"),
            ("es-419", "es-419"),
            ("ca_ES@valencia", "ca-ES"),
            ("ca-ES-valencia", "ca-ES"),
            ("en-US-u-hc-h23", "en-US"),
        ];
        for (locale, tag) in cases {
            assert_eq!(Language::new(locale).code(), tag);
        }
        for nonsense in ["", "C", "C.UTF-8", "POSIX", "german", "de de", "中文", "12"] {
            assert_eq!(Language::from_locale(nonsense), None, "{nonsense}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn a_tag_reads_back_as_itself(locale in "[a-cA-C1é.@_-]{0,20}") {
            if let Some(language) = Language::from_locale(&locale) {
                prop_assert_eq!(Language::from_locale(language.code()), Some(language));
            }
        }
    }
}
