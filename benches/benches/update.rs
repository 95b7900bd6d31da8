//! One tick of many objects, kept in each way.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use parlor_benches::objects::interaction::{Chase, chases};
use parlor_benches::objects::object_stores;
use parlor_benches::particles::particle_systems;

/// Enough for churn to have shuffled every free list.
const SETTLING_TICKS: u32 = 30;

fn update<const CHURN: bool>(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group(if CHURN { "update_churn" } else { "update_steady" });
    group.sample_size(30);
    for count in [1_000, 100_000, 1_000_000] {
        group.throughput(Throughput::Elements(count.into()));
        for (name, mut store) in object_stores::<CHURN>(count) {
            let mut settling = 0..SETTLING_TICKS;
            group.bench_function(BenchmarkId::new(name, count), |bencher| {
                for _ in &mut settling {
                    store.tick();
                }
                bencher.iter(|| store.tick());
            });
        }
    }
}

fn chase(criterion: &mut Criterion, group: &str, run: fn(&mut dyn Chase)) {
    let mut group = criterion.benchmark_group(group);
    group.sample_size(30);
    for count in [1_000, 100_000] {
        group.throughput(Throughput::Elements(count.into()));
        for (name, mut chase) in chases(count) {
            group.bench_function(BenchmarkId::new(name, count), |bencher| bencher.iter(|| run(&mut *chase)));
        }
    }
}

fn lookup_and_snapshot(criterion: &mut Criterion) {
    chase(criterion, "update_lookup", |chase| chase.tick());
    chase(criterion, "snapshot", |chase| drop(std::hint::black_box(chase.snapshot())));
}

fn particles<const CHURN: bool>(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group(if CHURN { "particles_churn" } else { "particles" });
    group.sample_size(30);
    for (name, mut system) in particle_systems(100_000, CHURN) {
        group.bench_function(name, |bencher| bencher.iter(|| system.tick()));
    }
}

criterion_group!(
    benches,
    update::<false>,
    update::<true>,
    lookup_and_snapshot,
    particles::<false>,
    particles::<true>
);
criterion_main!(benches);
