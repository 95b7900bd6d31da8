//! Each scene, drawn by each renderer, and Parlor's variants beside each other.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use parlor_benches::renderers::{self, Renderers};
use parlor_benches::{scenes, variants};

fn compare(criterion: &mut Criterion, name: &str, renderers: Renderers) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_millis(1500));
    for (name, mut renderer) in renderers {
        group.bench_function(name, |bencher| bencher.iter(|| renderer.render()));
        black_box(renderer.rgba());
    }
}

fn raster(criterion: &mut Criterion) {
    for scene in scenes::all() {
        compare(criterion, scene.name, renderers::all(&scene));
    }
    for (name, renderers) in variants::all() {
        compare(criterion, name, renderers);
    }
}

criterion_group!(benches, raster);
criterion_main!(benches);
