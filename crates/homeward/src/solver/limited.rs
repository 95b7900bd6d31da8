//! With a limit on rolls nothing repeats, so each number of rolls left follows from the two below it.

use super::{Landing, Model, Worth};

/// The chance from every situation, and the worth of the opening one.
pub(super) fn solve(model: &Model, rolls: usize) -> (Vec<f64>, Worth) {
    let (cells, aims, stocks) = (model.cells, model.landings.len(), &model.stocks);
    let positions = stocks.count() * cells;
    let mut chances = Vec::with_capacity((rolls + 1) * positions);
    chances.resize(positions, 0.0);
    let (mut latest, mut earlier) = (vec![Worth::LOST; positions], vec![Worth::LOST; positions]);
    let mut landed = Vec::with_capacity(stocks.count() * aims);
    for _ in 0..rolls {
        landed.clear();
        for (own, own_earlier) in latest.chunks(cells).zip(earlier.chunks(cells)) {
            landed.extend(model.landings.iter().map(|landing| match *landing {
                Landing::Home => Worth::HOME,
                Landing::Lost => Worth::LOST,
                Landing::At(cell) => own[cell],
                Landing::Mud(cell) => own_earlier[cell],
                // The empty stock comes first.
                Landing::Crow(cell) => latest[cell],
            }));
        }
        std::mem::swap(&mut latest, &mut earlier);
        for (stock, worths) in latest.chunks_mut(cells).enumerate() {
            for (die, left) in stocks.choices(stock) {
                let landed = &landed[left * aims..][..aims];
                for (cell, worth) in worths.iter_mut().enumerate() {
                    let rolled = model.roll(die, cell, landed);
                    *worth = if die == 0 { rolled } else { worth.or(rolled) };
                }
            }
            let share = 1.0 / stocks.choices(stock).count() as f64;
            worths.iter_mut().for_each(|worth| worth.random *= share);
            chances.extend(worths.iter().map(|worth| worth.win));
        }
    }
    (chances, latest[stocks.full() * cells])
}
