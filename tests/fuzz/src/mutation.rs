//! Changes text so that it mostly still parses. A run that plays and draws is too slow to spend on noise.

use std::ops::Range;

use parlor_engine::Rng;
use serde_json::Value;

/// Each line lists words, between tabs, that can stand for one another.
const DICTIONARY: &str = include_str!("../dictionary.tsv");
const NUMBERS: &str = "0 1 2 3 4 5 7 8 9 12 16 54 99 100 127 128 255 256 600 1000 1001 4999 5000 10000 \
    32767 -32768 65535 65536 524288 16777216 1000000000 2147483647 4294967294 4294967295 4294967296 \
    999999999999999 1000000000000000 9223372036854775807 -9223372036854775808 18446744073709551615 \
    -1 -0.0 0.005 0.5 0.99 1e-45 1e-30 -1e-20 1e20 3.4e38 -3.4e38 1e39 1e308 nan inf -inf";
const STRINGS: [&str; 9] =
    ["", " ", "\0", "a\nb", "{ $x }", "../x", "中文\u{202e}e\u{301}😀", "\u{a0}\u{feff}", "\"'''\\"];

/// For libFuzzer's custom mutator: changes `buffer[..size]`, and gives the new size.
pub fn mutate(buffer: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = Rng::new(seed.into());
    let text = str::from_utf8(&buffer[..size]).ok().filter(|_| rng.chance(0.75));
    match text.and_then(|text| change(text, &mut rng)).filter(|text| text.len() <= most) {
        Some(text) => {
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(buffer, size, most),
    }
}

fn change(text: &str, rng: &mut Rng) -> Option<String> {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    // A longer line has more to change, as a log's setup has.
    let offset = below(text.len(), rng)?;
    let at = text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count();
    let (other, line) = (below(lines.len(), rng)?, lines.get(at)?.clone());
    match rng.int(0..=11) {
        0..3 => lines[at] = change_number(&line, rng)?,
        3..6 => lines[at] = change_word(&line, rng)?,
        6..9 => lines[at] = change_json(&line, rng).or_else(|| change_number(&line, rng))?,
        9 => lines.insert(other, line),
        10 => lines.swap(at, other),
        _ => _ = lines.remove(at),
    }
    Some(lines.join("\n") + "\n")
}

fn below(count: usize, rng: &mut Rng) -> Option<usize> {
    rng.bits().checked_rem(count as u64).map(|index| index as usize)
}

fn replaced(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}

fn change_number(line: &str, rng: &mut Rng) -> Option<String> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let digits: Vec<_> = line.match_indices(|c: char| c.is_ascii_digit()).map(|found| found.0).collect();
    let (before, after) = line.split_at(*rng.pick(&digits)?);
    let range =
        before.trim_end_matches(is_numeric).len()..line.len() - after.trim_start_matches(is_numeric).len();
    let numbers: Vec<_> = NUMBERS.split_whitespace().collect();
    let number = match line[range.clone()].parse::<f64>() {
        Ok(old) if rng.chance(0.3) => rng.pick(&[old + 1.0, old - 1.0, old * 2.0, old * 10.0])?.to_string(),
        _ => rng.pick(&numbers)?.to_string(),
    };
    Some(replaced(line, range, &number))
}

fn change_word(line: &str, rng: &mut Rng) -> Option<String> {
    let mut places = Vec::new();
    for kin in DICTIONARY.lines() {
        let found = kin.split('\t').flat_map(|word| line.match_indices(word));
        places.extend(found.map(|(start, word)| (start..start + word.len(), kin)));
    }
    let (range, kin) = rng.pick(&places)?.clone();
    Some(replaced(line, range, rng.pick(&kin.split('\t').collect::<Vec<_>>())?))
}

fn change_json(line: &str, rng: &mut Rng) -> Option<String> {
    let (before, json) = line.split_at(line.find('{')?);
    let mut value = serde_json::from_str(json).ok()?;
    change_value(&mut value, rng)?;
    Some(format!("{before}{value}"))
}

fn change_value(value: &mut Value, rng: &mut Rng) -> Option<()> {
    let goes_deeper = rng.chance(0.8);
    match value {
        Value::Object(fields) => {
            let key = fields.keys().nth(below(fields.len(), rng)?)?.clone();
            if rng.chance(0.95) { change_value(&mut fields[&key], rng)? } else { _ = fields.remove(&key) }
        }
        Value::Array(items) => {
            let at = below(items.len(), rng)?;
            match rng.int(0..=3) {
                _ if goes_deeper && rng.chance(0.6) => change_value(&mut items[at], rng)?,
                0 => items.clear(),
                1 => _ = items.remove(at),
                _ => items.extend(vec![items[at].clone(); 1 << rng.int(0..=8)]),
            }
        }
        // A log holds a board or a level set as the text of its file.
        Value::String(text) if text.contains('\n') && goes_deeper => *text = change(text, rng)?,
        Value::String(text) if rng.chance(0.2) => *text = text.repeat(1 << rng.int(1..=8)),
        Value::String(text) => *text = rng.pick(&STRINGS)?.to_string(),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) if goes_deeper => *value = change_number(&value.to_string(), rng)?.parse().ok()?,
        Value::Number(_) => *value = Value::Null,
        Value::Null => *value = rng.int(0..=9).into(),
    }
    Some(())
}
