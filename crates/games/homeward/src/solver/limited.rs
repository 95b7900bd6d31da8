//! With a limit on rolls nothing repeats, so each number of rolls left follows from the two below it.

use super::{Landing, Model, Value};

/// The chance from every situation, and the value of the opening one.
pub(super) fn solve(model: &Model, rolls: usize) -> (Vec<f64>, Value) {
    let cells = model.cells;
    let landings = model.landings.len();
    let stocks = &model.stocks;
    let positions = stocks.count() * cells;
    let mut chances = Vec::with_capacity((rolls + 1) * positions);
    chances.resize(positions, 0.0);
    // The values with one roll fewer, and with two fewer, as after mud.
    let mut latest = vec![Value::LOST; positions];
    let mut earlier = vec![Value::LOST; positions];
    let mut landed = Vec::with_capacity(stocks.count() * landings);
    for _ in 0..rolls {
        landed.clear();
        for (stock_latest, stock_earlier) in latest.chunks(cells).zip(earlier.chunks(cells)) {
            landed.extend(model.landings.iter().map(|landing| match *landing {
                Landing::Home => Value::HOME,
                Landing::Lost => Value::LOST,
                Landing::At(cell) => stock_latest[cell],
                Landing::Mud(cell) => stock_earlier[cell],
                // The empty stock comes first.
                Landing::Crow(cell) => latest[cell],
            }));
        }
        std::mem::swap(&mut latest, &mut earlier);
        for (stock, values) in latest.chunks_mut(cells).enumerate() {
            for (die, left) in stocks.choices(stock) {
                let landed = &landed[left * landings..][..landings];
                for (cell, value) in values.iter_mut().enumerate() {
                    let rolled = model.roll(die, cell, landed);
                    *value = if die == 0 { rolled } else { value.best_of(rolled) };
                }
            }
            let share = 1.0 / stocks.choices(stock).count() as f64;
            for value in values.iter_mut() {
                value.random *= share;
            }
            chances.extend(values.iter().map(|value| value.win));
        }
    }
    (chances, latest[stocks.full() * cells])
}
