//! The broad phase of collisions.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Vec2;

/// Finds the circles that overlap another, at a cost that grows with their number and not its square.
///
/// [Rebuild](Self::rebuild) it once per tick, and ask it as often as you like. It sizes its own cells,
/// suits circles of similar size, and allocates nothing once it has grown. Its answers and their order
/// are the same on every platform, so rules may use it.
///
/// ```
/// use parlor_engine::{Grid, vec2};
///
/// let mut grid = Grid::default();
/// grid.rebuild([(vec2(0.0, 0.0), 1.0, "near"), (vec2(9.0, 0.0), 1.0, "far")]);
/// assert_eq!(Vec::from_iter(grid.near(vec2(2.0, 0.0), 1.5)), ["near"]);
/// ```
#[derive(Clone, Debug)]
pub struct Grid<T> {
    /// Centre, radius and tag, in the order given.
    circles: Vec<(Vec2, f32, T)>,
    /// Indices of circles, by the cell that their centre is in, row after row.
    order: Vec<u32>,
    /// Where each cell starts in `order`, and where the last ends.
    starts: Vec<u32>,
    origin: Vec2,
    cell_size: f32,
    columns: usize,
    rows: usize,
    largest_radius: f32,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            circles: Vec::new(),
            order: Vec::new(),
            starts: vec![0, 0],
            origin: Vec2::ZERO,
            cell_size: 1.0,
            columns: 1,
            rows: 1,
            largest_radius: 0.0,
        }
    }
}

/// As its circles, from which the rest follows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.circles.serialize(serializer)
    }
}

impl<'de, T: Copy + Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut grid = Self::default();
        grid.rebuild(Vec::deserialize(deserializer)?);
        Ok(grid)
    }
}

impl<T: Copy> Grid<T> {
    /// Holds these circles, each a centre, radius and tag, and no others. Any with a NaN or infinity is left out.
    pub fn rebuild(&mut self, circles: impl IntoIterator<Item = (Vec2, f32, T)>) {
        self.circles.clear();
        self.circles
            .extend(circles.into_iter().filter(|circle| circle.0.is_finite() && circle.1.is_finite()));
        self.fit_cells();

        // A counting sort: each cell's count becomes its end, and filling it backwards leaves its start.
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        for circle in &self.circles {
            let cell = self.cell(circle.0);
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.order.resize(self.circles.len(), 0);
        for (index, circle) in self.circles.iter().enumerate().rev() {
            let cell = self.cell(circle.0);
            self.starts[cell] -= 1;
            self.order[self.starts[cell] as usize] = index as u32;
        }
    }

    /// The tag of each circle that overlaps or touches this one.
    pub fn near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = T> {
        self.candidates(center, radius).filter_map(move |&(other, its_radius, tag)| {
            (other.distance(center) <= radius + its_radius).then_some(tag)
        })
    }

    fn candidates(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &(Vec2, f32, T)> {
        // The margin is for rounding.
        let reach = Vec2::splat((radius + self.largest_radius).max(0.0) * 1.001);
        let (left, top) = self.column_and_row(center - reach);
        let (right, bottom) = self.column_and_row(center + reach);
        (top..=bottom).flat_map(move |row| {
            let [from, to] =
                [left, right + 1].map(|column| self.starts[row * self.columns + column] as usize);
            self.order[from..to.max(from)].iter().map(|&index| &self.circles[index as usize])
        })
    }

    /// About one cell per circle, and none narrower than a circle.
    fn fit_cells(&mut self) {
        let first = self.circles.first().map_or(Vec2::ZERO, |circle| circle.0);
        let mut low = first;
        let mut high = first;
        let mut largest = 0.0_f32;
        for &(center, radius, _) in &self.circles {
            low = low.min(center);
            high = high.max(center);
            largest = largest.max(radius);
        }
        let extent = high - low;
        let count = self.circles.len().max(1) as f32;
        let min_size = (extent.x.max(extent.y) / count).max(2.0 * largest).max(f32::MIN_POSITIVE);
        self.cell_size = (extent.x * extent.y / count).sqrt().max(min_size);
        self.columns = (extent.x / self.cell_size) as usize + 1;
        self.rows = (extent.y / self.cell_size) as usize + 1;
        self.origin = low;
        self.largest_radius = largest;
    }

    /// The column and row nearest to a point.
    fn column_and_row(&self, point: Vec2) -> (usize, usize) {
        let at = (point - self.origin) / self.cell_size;
        ((at.x as usize).min(self.columns - 1), (at.y as usize).min(self.rows - 1))
    }

    fn cell(&self, point: Vec2) -> usize {
        let (column, row) = self.column_and_row(point);
        row * self.columns + column
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Rect, Rng, vec2};

    #[test]
    fn a_query_looks_at_no_more_circles_in_a_larger_crowd() {
        for count in [100, 10_000] {
            let (mut rng, side, mut grid) = (Rng::new(1), (count as f32).sqrt(), Grid::default());
            let centers = Vec::from_iter((0..count).map(|_| rng.point_in(Rect::new(0.0, 0.0, side, side))));
            grid.rebuild(centers.iter().map(|&center| (center, 0.1, ())));
            let seen: usize = centers.iter().map(|&center| grid.candidates(center, 0.1).count()).sum();
            assert!((count..4 * count).contains(&seen), "{seen} for {count}");
        }
    }

    #[test]
    fn odd_numbers_neither_panic_nor_hide_the_rest() {
        let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-40, 0.0, -1.0];
        let mut grid = Grid::default();
        assert_eq!(grid.near(Vec2::ZERO, 1.0).count(), 0);
        for (a, b) in odd.into_iter().flat_map(|a| odd.map(|b| (a, b))) {
            grid.rebuild([(vec2(a, b), 1.0, 0), (vec2(b, 0.0), a, 1), (Vec2::X, 1.0, 2)]);
            assert!(grid.near(Vec2::ZERO, 0.5).any(|tag| tag == 2), "{a} {b}");
            assert!(grid.near(vec2(a, b), b).count() <= 3);
        }
    }

    fn circle() -> impl Strategy<Value = (Vec2, f32)> {
        let number = || prop_oneof![8 => -20.0..20.0_f32, 2 => Just(3.0), 1 => -300.0..300.0_f32];
        (number(), number(), 0.0..2.0_f32).prop_map(|(x, y, radius)| (vec2(x, y), radius))
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn it_finds_what_trying_every_pair_finds(rounds in prop::collection::vec(prop::collection::vec(circle(), 0..80), 2)) {
            let mut grid = Grid::default();
            for circles in rounds {
                grid.rebuild(circles.iter().zip(0..).map(|(circle, tag)| (circle.0, circle.1, tag)));
                for &(center, radius) in &circles {
                    let mut found: Vec<usize> = grid.near(center, 3.0 * radius).collect();
                    found.sort_unstable();
                    let overlaps = |tag: &usize| circles[*tag].0.distance(center) <= 3.0 * radius + circles[*tag].1;
                    prop_assert_eq!(found, Vec::from_iter((0..circles.len()).filter(overlaps)));
                }
            }
        }
    }
}
