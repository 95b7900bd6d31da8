//! The motion and geometry that both modes use.

use parlor_engine::Vec2;

/// What friction makes of a velocity over some time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    /// The distance covered, per unit of starting speed.
    pub(crate) distance: f32,
    /// The fraction of the speed that is left.
    pub(crate) speed_kept: f32,
}

/// The slide of something that keeps the fraction `glide` of its speed every 1/60 s. The curve is the same at any
/// timedelta.
pub(crate) fn slide(glide: f32, seconds: f32) -> Slide {
    let speed_kept = libm::powf(glide, seconds * 60.0);
    Slide { distance: (1.0 - speed_kept) / (1.0 - glide) / 60.0, speed_kept }
}

/// How far a point goes along the unit vector `direction` before it is within `reach` of `offset`, if it ever is.
pub(crate) fn distance_to_touch(direction: Vec2, offset: Vec2, reach: f32) -> Option<f32> {
    let ahead = offset.dot(direction);
    let aside = offset.dot(direction.perpendicular());
    let half_chord = (aside.abs() < reach).then(|| (reach * reach - aside * aside).sqrt())?;
    (ahead + half_chord > 0.0).then(|| (ahead - half_chord).max(0.0))
}

/// `vector` rotated clockwise.
pub(crate) fn rotated(vector: Vec2, radians: f32) -> Vec2 {
    let rotation = Vec2::from_angle(radians);
    vector * rotation.x + vector.perpendicular() * rotation.y
}
