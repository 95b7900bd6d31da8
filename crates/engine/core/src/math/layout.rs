//! Rows and columns.

use super::Rect;

/// The size of a row or column that takes the room that the others leave. Several share it equally.
pub const FILL: f32 = f32::INFINITY;

impl Rect {
    /// Rows of these heights from the top down, with `gap` between them.
    ///
    /// ```
    /// use parlor_engine::{FILL, Rect};
    ///
    /// let [heading, body, footer] = Rect::new(0.0, 0.0, 600.0, 400.0).rows_of([40.0, FILL, 50.0], 10.0);
    /// let [back, _, next] = footer.columns_of([200.0, FILL, 200.0], 10.0);
    /// assert_eq!((heading.bottom(), body.y, body.height), (40.0, 50.0, 290.0));
    /// assert_eq!((back.x, next.x, next.y), (0.0, 400.0, 350.0));
    /// ```
    pub const fn rows_of<const N: usize>(self, heights: [f32; N], gap: f32) -> [Self; N] {
        self.down(gap).split(heights, self.height)
    }

    /// Columns of these widths from the left, with `gap` between them.
    pub const fn columns_of<const N: usize>(self, widths: [f32; N], gap: f32) -> [Self; N] {
        self.across(gap).split(widths, self.width)
    }

    /// Cell `index` of `count`, which fill rows of `per_row` with `gap` between them. Those of the last row share its
    /// whole width.
    ///
    /// ```
    /// use parlor_engine::Rect;
    ///
    /// let buttons = Rect::new(0.0, 0.0, 210.0, 110.0);
    /// assert_eq!(buttons.cell(1, 3, 2, 10.0), Rect::new(110.0, 0.0, 100.0, 50.0));
    /// assert_eq!(buttons.cell(2, 3, 2, 10.0), Rect::new(0.0, 60.0, 210.0, 50.0));
    /// ```
    pub fn cell(self, index: usize, count: usize, per_row: usize, gap: f32) -> Self {
        let per_row = per_row.max(1);
        let row = index / per_row;
        let in_row = count.saturating_sub(row * per_row).clamp(1, per_row);
        self.row(row, count.div_ceil(per_row), gap).column(index % per_row, in_row, gap)
    }

    /// Hands out rows one at a time, for when their number is not fixed.
    ///
    /// ```
    /// let mut menu = parlor_engine::Rect::new(0.0, 0.0, 300.0, 400.0).down(10.0);
    /// let tops: Vec<f32> = ["Play", "Quit"].iter().map(|_| menu.take(50.0).y).collect();
    /// assert_eq!((tops, menu.rest().y), (vec![0.0, 60.0], 120.0));
    /// ```
    pub const fn down(self, gap: f32) -> Flow {
        Flow { rest: self, gap, goes_down: true }
    }

    /// Hands out columns one at a time.
    pub const fn across(self, gap: f32) -> Flow {
        Flow { rest: self, gap, goes_down: false }
    }
}

/// What is left of an area as its rows or columns are handed out. See [`Rect::down`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flow {
    rest: Rect,
    gap: f32,
    goes_down: bool,
}

impl Flow {
    /// The next row from the top, or column from the left.
    pub const fn take(&mut self, size: f32) -> Rect {
        let cell = self.cut_first(size);
        self.cut_first(self.gap);
        cell
    }

    /// The next row from the bottom, or column from the right.
    pub const fn take_last(&mut self, size: f32) -> Rect {
        let cell = self.cut_last(size);
        self.cut_last(self.gap);
        cell
    }

    /// The room that is left.
    pub const fn rest(&self) -> Rect {
        self.rest
    }

    const fn cut_first(&mut self, size: f32) -> Rect {
        if self.goes_down { self.rest.cut_top(size) } else { self.rest.cut_left(size) }
    }

    const fn cut_last(&mut self, size: f32) -> Rect {
        if self.goes_down { self.rest.cut_bottom(size) } else { self.rest.cut_right(size) }
    }

    // Iterators cannot be used in a `const fn`, and screens lay themselves out in constants.
    const fn split<const N: usize>(mut self, sizes: [f32; N], extent: f32) -> [Rect; N] {
        let mut spare = extent + self.gap;
        let mut fills = 0.0;
        let mut index = 0;
        while index < N {
            if sizes[index] == FILL {
                fills += 1.0;
            } else {
                spare -= sizes[index];
            }
            spare -= self.gap;
            index += 1;
        }
        let mut cells = [self.rest; N];
        index = 0;
        while index < N {
            cells[index] =
                self.take(if sizes[index] == FILL { spare.max(0.0) / fills } else { sizes[index] });
            index += 1;
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn rows_keep_their_sizes_and_gaps_and_fill_the_area(
            sizes in prop::array::uniform4(prop_oneof![Just(FILL), (0..100_u8).prop_map(f32::from)]),
            gap in (0..20_u8).prop_map(f32::from),
        ) {
            let area = Rect::new(3.0, 7.0, 50.0, 500.0);
            let rows = area.rows_of(sizes, gap);
            prop_assert_eq!(rows[0].min(), area.min());
            prop_assert!(rows.windows(2).all(|pair| (pair[1].y - pair[0].bottom() - gap).abs() < 0.01));
            prop_assert!(rows.iter().zip(sizes).all(|(row, size)| size == FILL || row.height == size));
            prop_assert!(!sizes.contains(&FILL) || (rows[3].bottom() - area.bottom()).abs() < 0.01);
        }
    }
}
