//! Each scene, drawn by each renderer.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use parlor_benches::renderers;
use parlor_benches::scenes::{self, HEIGHT, WIDTH};

fn raster(criterion: &mut Criterion) {
    for scene in scenes::all() {
        let mut group = criterion.benchmark_group(scene.name);
        group.sample_size(30);
        for (name, mut renderer) in renderers::all(&scene) {
            group.bench_function(name, |bencher| bencher.iter(|| renderer.render()));
            black_box(renderer.rgba());
        }
        if scene.name == "fade" {
            let mut frame = vec![0_u32; usize::from(WIDTH) * usize::from(HEIGHT)];
            group.bench_function("fill", |bencher| {
                bencher.iter(|| black_box(&mut frame).fill(black_box(0xff80_6040)))
            });
        }
    }
}

criterion_group!(benches, raster);
criterion_main!(benches);
