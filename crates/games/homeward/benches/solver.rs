//! Reads and solves boards of 1,000 cells with three spare dice of two uses each.
//!
//! The baseline is value iteration, the usual method, for `win` alone and to twelve digits.

use std::fmt::Write;
use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use parlor_engine::Rng;
use parlor_homeward::Board;

const HOME: usize = 999;
const DICE: [&[usize]; 4] = [&[1, 2, 3, 4, 5, 6], &[1, 2, 3], &[4, 5, 6], &[1, 3, 5]];
const STOCKS: usize = 27;

/// Where each cell sends a walker, with `None` for a pit. One in ten is special.
fn jumps(longest: i32) -> Vec<Option<usize>> {
    let mut rng = Rng::new(1);
    let jump = |cell: usize| match rng.int(0..=299) {
        _ if cell == 0 => Some(0),
        0 => None,
        1..30 => Some((cell as i32 + rng.int(-longest..=longest)).clamp(0, HOME as i32 - 1) as usize),
        _ => Some(cell),
    };
    (0..HOME).map(jump).collect()
}

fn file(jumps: &[Option<usize>], limit: &str) -> String {
    let rows: Vec<String> = ["R", "L"].iter().cycle().take(25).map(|step| step.repeat(39)).collect();
    let path = rows.join("D");
    let mut file = format!(
        "version = 1\nsize = [40, 25]\nstart = [0, 0]\npath = '{path}'\nfinish = 'exact'\n{limit}\n[cells]\n"
    );
    for (cell, jump) in jumps.iter().enumerate().filter(|(cell, jump)| **jump != Some(*cell)) {
        writeln!(file, "{cell} = '{}'", jump.map_or("pit".to_owned(), |target| format!("goto {target}")))
            .unwrap();
    }
    for faces in &DICE[1..] {
        writeln!(file, "[[dice]]\nfaces = {faces:?}\nuses = 2").unwrap();
    }
    file
}

fn iterate(jumps: &[Option<usize>]) -> f64 {
    let mut chances = vec![vec![0.0; HOME]; STOCKS];
    for stock in 0..STOCKS {
        let spares = [1, 3, 9].into_iter().zip(&DICE[1..]).filter(|(stride, _)| stock / stride % 3 > 0);
        let choices: Vec<_> = [(stock, DICE[0])]
            .into_iter()
            .chain(spares.map(|(stride, faces)| (stock - stride, *faces)))
            .collect();
        let mut change = 1.0f64;
        while change > 1e-12 {
            change = 0.0;
            for cell in (0..HOME).rev() {
                let roll = |&(left, faces): &(usize, &[usize])| {
                    let landed = |face: &usize| match jumps.get(cell + face) {
                        Some(jump) => jump.map_or(0.0, |next| chances[left][next]),
                        None => f64::from(cell + face == HOME),
                    };
                    faces.iter().map(landed).sum::<f64>() / faces.len() as f64
                };
                let best = choices.iter().map(roll).fold(0.0, f64::max);
                change = change.max(best - std::mem::replace(&mut chances[stock][cell], best));
            }
        }
    }
    chances[STOCKS - 1][0]
}

fn main() {
    let brief = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    let mut criterion = brief.measurement_time(Duration::from_secs(1)).configure_from_args();
    let solve = |file: &str| Board::parse(black_box(file.as_bytes())).unwrap().analysis();
    for (name, longest) in [("short jumps", 12), ("long jumps", 500)] {
        let jumps = jumps(longest);
        let endless = file(&jumps, "");
        assert!((solve(&endless).win - iterate(&jumps)).abs() < 1e-9, "the two methods disagree");
        let mut group = criterion.benchmark_group(name);
        group.bench_function("homeward", |bencher| bencher.iter(|| solve(&endless)));
        group.bench_function("value iteration", |bencher| bencher.iter(|| iterate(black_box(&jumps))));
        group.finish();
    }
    let limited = file(&jumps(12), "rolls = 300");
    criterion.bench_function("short jumps/homeward, 300 rolls", |bencher| bencher.iter(|| solve(&limited)));
    criterion.final_summary();
}
