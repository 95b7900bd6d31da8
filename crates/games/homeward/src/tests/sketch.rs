//! Random boards, and their odds by plain value iteration, written apart from the game's own rules.

use std::collections::BTreeMap;
use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub(crate) home: usize,
    pub(crate) finish: &'static str,
    pub(crate) cells: BTreeMap<usize, String>,
    pub(crate) rolls: Option<usize>,
    /// Faces and uses.
    pub(crate) spares: Vec<(Vec<usize>, usize)>,
}

pub(crate) fn sketches() -> impl Strategy<Value = Sketch> {
    let finish = prop::sample::select(vec!["exact", "bounce", "reach", "stay"]);
    let cells = vec((0..100usize, 0..6, 0..100usize), 0..7);
    let spares = vec((vec(1..9usize, 1..4), 1..3usize), 0..3);
    (2..16usize, finish, cells, prop::option::of(2..9usize), spares).prop_map(
        |(home, finish, cells, rolls, spares)| {
            let cell = |(at, kind, number): (usize, i32, usize)| {
                let kind = match kind {
                    0 => format!("+{}", 1 + number % 8),
                    1 => format!("-{}", 1 + number % 8),
                    2 => format!("goto {}", number % (home + 1)),
                    3 => "pit".to_owned(),
                    4 => "mud".to_owned(),
                    _ => "crow".to_owned(),
                };
                (1 + at % (home - 1), kind)
            };
            Sketch { home, finish, cells: cells.into_iter().map(cell).collect(), rolls, spares }
        },
    )
}

/// Cell, uses left and rolls left.
type State = (usize, Vec<usize>, Option<usize>);
/// `win`, `rolls` and `win_random`.
type Figures = [f64; 3];

impl Sketch {
    pub(crate) fn file(&self) -> String {
        let mut file = format!("version = 1\nsize = [{}, 1]\nstart = [0, 0]\n", self.home + 1);
        writeln!(file, "path = \"{}\"\nfinish = \"{}\"", "R".repeat(self.home), self.finish).unwrap();
        if let Some(rolls) = self.rolls {
            writeln!(file, "rolls = {rolls}").unwrap();
        }
        file += "[cells]\n";
        for (cell, kind) in &self.cells {
            writeln!(file, "{cell} = \"{kind}\"").unwrap();
        }
        for (faces, uses) in &self.spares {
            writeln!(file, "[[dice]]\nfaces = {faces:?}\nuses = {uses}").unwrap();
        }
        file
    }

    /// The cell that walking from `from` toward `aim` ends on, or else whether that wins.
    fn walk(&self, from: usize, aim: usize) -> Result<usize, bool> {
        match self.finish {
            _ if aim < self.home => Ok(aim),
            "stay" if aim > self.home => Ok(from),
            "bounce" if aim > self.home => Ok((2 * self.home).saturating_sub(aim)),
            finish => Err(aim == self.home || finish == "reach"),
        }
    }

    fn step(&self, (from, uses, rolls): &State, die: usize, face: usize) -> Result<State, bool> {
        let mut cell = self.walk(*from, from + face)?;
        let mut uses = uses.clone();
        let mut cost = 1;
        if die > 0 {
            uses[die - 1] -= 1;
        }
        match self.cells.get(&cell).map(String::as_str) {
            _ if self.finish == "stay" && from + face > self.home => {}
            None => {}
            Some("pit") => return Err(false),
            Some("mud") => cost = 2,
            Some("crow") => uses.fill(0),
            Some(kind) => {
                let jumped = || cell.saturating_add_signed(kind.parse().unwrap());
                cell = self.walk(
                    cell,
                    kind.strip_prefix("goto ").map_or_else(jumped, |target| target.parse().unwrap()),
                )?;
            }
        }
        if rolls.is_some_and(|left| left <= cost) {
            Err(false)
        } else {
            Ok((cell, uses, rolls.map(|left| left - cost)))
        }
    }

    /// `None` if the figures do not settle, as when play can go on for ever.
    pub(crate) fn iterate(&self) -> Option<Figures> {
        let opening: State = (0, self.spares.iter().map(|spare| spare.1).collect(), self.rolls);
        let mut states = vec![opening.clone()];
        let mut numbers = BTreeMap::from([(opening, 0)]);
        // By state, die and face.
        let mut moves: Vec<Vec<Vec<Result<usize, bool>>>> = Vec::new();
        while let Some(state) = states.get(moves.len()).cloned() {
            let usual = vec![1, 2, 3, 4, 5, 6];
            let dice = [&usual].into_iter().chain(self.spares.iter().map(|spare| &spare.0)).enumerate();
            let mut number = |next: State| {
                *numbers.entry(next.clone()).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                })
            };
            let left = dice.filter(|(die, _)| *die == 0 || state.1[die - 1] > 0);
            let roll = |(die, faces): (usize, &Vec<usize>)| {
                faces.iter().map(|&face| self.step(&state, die, face).map(&mut number)).collect()
            };
            moves.push(left.map(roll).collect());
        }
        let mut figures = vec![[0.0; 3]; moves.len()];
        for _ in 0..3000 {
            let mut change = 0.0f64;
            for (state, dice) in moves.iter().enumerate().rev() {
                let mut best = [-1.0, 0.0];
                let mut random = 0.0;
                for faces in dice {
                    let mut mean = [0.0, 1.0, 0.0];
                    for face in faces {
                        let next = face
                            .map_or_else(|won| [f64::from(won), 0.0, f64::from(won)], |next| figures[next]);
                        for (mean, next) in mean.iter_mut().zip(next) {
                            *mean += next / faces.len() as f64;
                        }
                    }
                    random += mean[2] / dice.len() as f64;
                    if mean[0] > best[0] + 1e-12 {
                        best = [mean[0], mean[1]];
                    }
                }
                let new = [best[0], best[1], random];
                change =
                    (0..3).map(|figure| (new[figure] - figures[state][figure]).abs()).fold(change, f64::max);
                figures[state] = new;
            }
            if change < 1e-14 {
                return Some(figures[0]);
            }
        }
        None
    }
}
