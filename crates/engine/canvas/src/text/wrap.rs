use smallvec::SmallVec;
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

/// Breaks `text` into lines no wider than `limit`, where Unicode's line breaking rules allow:
/// between words in English, and between characters but not before punctuation in Chinese.
pub(crate) fn wrap(text: &str, limit: f32, mut width: impl FnMut(&str) -> f32) -> SmallVec<[&str; 16]> {
    let mut lines = SmallVec::new();
    let mut line_start = 0;
    let mut word_start = 0;
    let mut used = 0.0;
    for (word_end, opportunity) in linebreaks(text) {
        let word = &text[word_start..word_end];
        let visible = width(word.trim_end());
        if used + visible > limit && word_start > line_start {
            lines.push(text[line_start..word_start].trim_end());
            line_start = word_start;
            used = 0.0;
        }
        if visible > limit {
            // A word too long for any line, such as a path, breaks where it has to.
            for (offset, grapheme) in word.grapheme_indices(true) {
                let advance = width(grapheme);
                if used + advance > limit && used > 0.0 && !grapheme.trim().is_empty() {
                    lines.push(text[line_start..word_start + offset].trim_end());
                    line_start = word_start + offset;
                    used = 0.0;
                }
                used += advance;
            }
        } else {
            used += width(word);
        }
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(text[line_start..word_end].trim_end());
            line_start = word_end;
            used = 0.0;
        }
        word_start = word_end;
    }
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    fn wrap(text: &str, limit: usize) -> Vec<&str> {
        super::wrap(text, limit as f32, |piece| piece.chars().count() as f32).to_vec()
    }

    #[test]
    fn english_breaks_between_words_and_at_newlines() {
        assert_eq!(wrap("one two three\n\nfour", 7), ["one two", "three", "", "four"]);
    }

    #[test]
    fn chinese_punctuation_stays_with_its_character() {
        assert_eq!(wrap("按下空格，发射火球。", 4), ["按下空", "格，发射", "火球。"]);
        assert_eq!(wrap("选择（经典）", 3), ["选择", "（经", "典）"]);
    }

    #[test]
    fn an_overlong_word_is_cut() {
        assert_eq!(wrap("a abcdefgh b", 3), ["a", "abc", "def", "gh", "b"]);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]
        #[test]
        fn every_character_is_kept_and_every_line_fits(text in "[a-c火球，。 \n-]{0,60}", limit in 1usize..12) {
            let lines = wrap(&text, limit);
            let visible = |text: &str| text.split_whitespace().collect::<String>();
            prop_assert_eq!(visible(&lines.concat()), visible(&text));
            prop_assert!(lines.iter().all(|line| line.chars().count() <= limit), "{:?}", lines);
        }
    }
}
