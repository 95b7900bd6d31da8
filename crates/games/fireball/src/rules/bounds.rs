//! Limits on the numbers of a state that was read. No real match comes near them, and within them nothing overflows.

use parlor_engine::Vec2;

/// A fighter may walk toward a point far outside the field.
const MAX_MAGNITUDE: f32 = 1e5;
const MAX_COUNT: u32 = 1 << 22;

/// False for NaN too.
pub(super) fn are_amounts<const N: usize>(amounts: [f32; N]) -> bool {
    amounts.into_iter().all(|amount| amount.abs() <= MAX_MAGNITUDE)
}

pub(super) fn are_points<const N: usize>(points: [Vec2; N]) -> bool {
    points.into_iter().all(|point| are_amounts([point.x, point.y]))
}

pub(super) fn are_counts<const N: usize>(counts: [u32; N]) -> bool {
    counts.into_iter().all(|count| count <= MAX_COUNT)
}

/// The radius of a circle that holds every point within these limits.
pub(super) const EVERYWHERE: f32 = 100.0 * MAX_MAGNITUDE;
