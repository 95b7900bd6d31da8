use parlor_engine::Rng;

/// Logs depend on these for good. They come from a separate implementation of PCG32 and XXH64.
#[test]
fn the_sequences_are_pinned() {
    let mut rng = Rng::stream(7, "rules");
    assert_eq!(rng.bits(), 0xd2d4_95fd_5474_ae7c);
    assert_eq!([(); 8].map(|()| rng.int(1..=6)), [4, 1, 2, 6, 6, 4, 5, 1]);
    assert_eq!(rng.int(i32::MIN..=i32::MAX), -2_128_391_541);
    assert_eq!(rng.float(0.0..16_777_216.0), 2_819_216.0);
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut cards);
    assert_eq!(cards, [0, 6, 1, 4, 3, 2, 5, 7]);
}

#[test]
fn streams_and_seeds_are_independent() {
    let first =
        [Rng::new(0), Rng::new(1), Rng::stream(0, "a"), Rng::stream(0, "b")].map(|mut rng| rng.bits());
    assert_eq!(first.iter().collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn a_die_is_fair_and_empty_choices_are_harmless() {
    let (mut rng, mut counts) = (Rng::new(1), [0; 6]);
    (0..60_000).for_each(|_| counts[rng.int(0..=5) as usize] += 1);
    assert!(counts.iter().all(|count| (9_650..10_350).contains(count)), "{counts:?}");
    assert_eq!(rng.int(std::ops::RangeInclusive::new(3, 2)), 3);
    assert_eq!(rng.pick::<u8>(&[]), None);
}
