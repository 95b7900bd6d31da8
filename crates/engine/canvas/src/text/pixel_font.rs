//! The built-in pixel font.

use super::bitmap::{BitmapFont, Ink};
use crate::Color;

/// Blocks of glyphs: a line of characters, seven rows above the baseline, and up to two below it.
const DRAWINGS: &str = include_str!("../../fonts/pixel.txt");
const CAP_HEIGHT: i32 = 7;
pub(super) const EM: u32 = 8;

/// An accent's rows for letters of odd and of even width, the letters that have it, and those without it.
type Accent = (&'static str, &'static str, &'static str, &'static str);

const ABOVE: [Accent; 10] = [
    ("#.. .#.", ".#.. ..#.", "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    ("..# .#.", "..#. .#..", "ÁÉÍÓÚÝĆŃŚŹáéíóúýćńśź", "AEIOUYCNSZaeıouycnsz"),
    (".#. #.#", ".##. #..#", "ÂÊÎÔÛâêîôû", "AEIOUaeıou"),
    (".##.# #..#.", ".#.# #.#.", "ÃÑÕãñõ", "ANOano"),
    ("#.#", "#..#", "ÄËÏÖÜŸäëïöüÿ", "AEIOUYaeıouy"),
    (".#. #.# .#.", ".##. #..# .##.", "ÅŮåů", "AUau"),
    ("#.# .#.", "#..# .##.", "ČĚĞŇŘŠŽčěğňřšž", "CEGNRSZcegnrsz"),
    ("#", "..#.", "İŻż", "IZz"),
    (".#..# #..#.", ".#.# .#.#", "ŐŰőű", "OUou"),
    ("###", "####", "ĀĒĪŌŪāēīōū", "AEIOUaeıou"),
];
const BELOW: [Accent; 2] =
    [(".#. ##.", "..#. .##.", "ÇŞçş", "CScs"), ("...#. ...##", "..#. ..##", "ĄĘąę", "AEae")];

pub(super) fn build() -> BitmapFont {
    let mut glyphs: Vec<(char, Vec<Ink>)> = Vec::new();
    for block in DRAWINGS.replace('\r', "").split("\n\n") {
        let mut lines = block.lines().map(str::split_whitespace);
        let characters = lines.next().into_iter().flatten().flat_map(str::chars);
        let mut rows: Vec<_> = lines.collect();
        for character in characters {
            glyphs.push((character, ink(rows.iter_mut().filter_map(Iterator::next), 0, -CAP_HEIGHT)));
        }
    }
    let mut accented = Vec::new();
    for (accents, is_above) in [(&ABOVE[..], true), (&BELOW[..], false)] {
        for &(odd, even, letters, bases) in accents {
            for (letter, base) in letters.chars().zip(bases.chars()) {
                if let Some((_, base)) = glyphs.iter().find(|(character, _)| *character == base) {
                    accented.push((letter, with_accent(base, odd, even, is_above)));
                }
            }
        }
    }
    let mut font = BitmapFont::new(3);
    for (character, ink) in glyphs.into_iter().chain(accented) {
        font.add(character, ink);
    }
    font
}

fn with_accent(base: &[Ink], odd: &str, even: &str, is_above: bool) -> Vec<Ink> {
    let width = base.iter().map(|ink| ink.x + 1).max().unwrap_or(0);
    let top = base.iter().map(|ink| ink.y).min().unwrap_or(0);
    let rows: Vec<_> = if width % 2 == 1 { odd } else { even }.split(' ').collect();
    let height = rows.len() as i32;
    // A row stays free under an accent, except the tall ring.
    let y = if is_above { top - (height + 1).min(3) } else { 0 };
    let x = (width - rows[0].len() as i32) / 2;
    [base, &ink(rows.into_iter(), x, y)].concat()
}

fn ink<'a>(rows: impl Iterator<Item = &'a str>, left: i32, top: i32) -> Vec<Ink> {
    let mut ink = Vec::new();
    for (row, y) in rows.zip(top..) {
        ink.extend(row.match_indices('#').map(|(x, _)| Ink { x: left + x as i32, y, color: Color::WHITE }));
    }
    ink
}
