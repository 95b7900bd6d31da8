//! Finds how many moving sprites each engine updates and draws in a sixtieth of a second.

use std::time::Instant;

use parlor_benches::sprites::{DT, engines};

const FRAMES: usize = 61;
const ROUNDS: usize = 6;

/// The median, in seconds.
fn frame_time(engine: usize, count: usize) -> f32 {
    let (_, mut renderer) = engines(count).swap_remove(engine);
    let mut times = [(); FRAMES].map(|()| {
        let start = Instant::now();
        renderer.render();
        std::hint::black_box(renderer.rgba());
        start.elapsed()
    });
    times.sort();
    times[FRAMES / 2].as_secs_f32()
}

fn main() {
    for (engine, (name, _)) in engines(0).into_iter().enumerate() {
        // Each round aims a little below the count that would just fit. Only one that was seen to fit is reported.
        let mut count = 1000;
        let mut most = 0;
        for _ in 0..ROUNDS {
            let time = frame_time(engine, count);
            if time <= DT {
                most = most.max(count);
            }
            count = (count as f32 * 0.99 * DT / time) as usize;
        }
        println!("{name}: {most} sprites in 1/60 s");
    }
}
