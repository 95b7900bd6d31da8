use parlor_engine::{Color, Emitter, Particle, Vec2};
use proptest::prelude::*;

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn particles_last_their_time_and_keep_their_order(ticks in prop::collection::vec(prop::collection::vec(0..12_u8, 0..9), 1..40)) {
        let (mut emitter, mut model, mut born) = (Emitter::new(Vec2::ZERO, 0.0), Vec::new(), 0.0);
        for lifetimes in ticks {
            for seconds in lifetimes.into_iter().map(f32::from) {
                born += 1.0;
                emitter.emit(Particle { position: Vec2::ZERO, velocity: Vec2::X, radius: born, color: Color::WHITE, seconds });
                model.push((born, 0.0, seconds));
            }
            emitter.update(1.0);
            model.retain_mut(|(_, age, seconds)| {
                *age += 1.0;
                age < seconds
            });
            let found: Vec<_> = emitter.iter(1.0).map(|(particle, _)| (particle.radius, particle.position.x, particle.seconds)).collect();
            prop_assert_eq!((emitter.len(), &found), (model.len(), &model));
        }
    }
}
