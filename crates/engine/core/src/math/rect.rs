use serde::{Deserialize, Serialize};

use super::{Vec2, vec2};

/// An upright rectangle. [`rows_of`](Self::rows_of), [`columns_of`](Self::columns_of) and [`down`](Self::down) lay
/// screens out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The extent across.
    pub width: f32,
    /// The extent down.
    pub height: f32,
}

impl Rect {
    /// From its top left corner and size.
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// From its centre and size.
    #[inline]
    pub const fn around(center: Vec2, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The smallest rectangle that holds both points.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        let min = a.min(b);
        let max = a.max(b);
        Self::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// The right edge.
    #[inline]
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    #[inline]
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The top left corner.
    #[inline]
    pub const fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The bottom right corner.
    #[inline]
    pub const fn max(self) -> Vec2 {
        vec2(self.right(), self.bottom())
    }

    /// The middle.
    #[inline]
    pub const fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and height.
    #[inline]
    pub const fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.width * across, self.y + self.height * down)
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether the two share any area.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.intersect(other).has_area()
    }

    /// What the two share, which has no area if they are apart.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let min = self.min().max(other.min());
        Self::spanning(min, self.max().min(other.max()).max(min))
    }

    /// The nearest point to `point` that is inside or on the edge.
    #[inline]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min()).min(self.max())
    }

    /// Moved by `by`.
    #[inline]
    pub const fn offset(self, by: Vec2) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.width, self.height)
    }

    /// With each edge moved inwards by `margin`, or outwards if that is negative.
    #[inline]
    pub const fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    /// With the sides moved inwards by `across`, and the top and bottom by `down`.
    #[inline]
    pub const fn inset_by(self, across: f32, down: f32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2.0 * across, self.height - 2.0 * down)
    }

    /// A rectangle of this size with the same centre.
    #[inline]
    pub const fn centered(self, width: f32, height: f32) -> Self {
        Self::around(self.center(), width, height)
    }

    /// Takes a strip off the top and returns it.
    #[inline]
    pub const fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        strip
    }

    /// Takes a strip off the bottom and returns it.
    #[inline]
    pub const fn cut_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Takes a strip off the left and returns it.
    #[inline]
    pub const fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        strip
    }

    /// Takes a strip off the right and returns it.
    #[inline]
    pub const fn cut_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Column `index` of `count` equal ones with `gap` between them.
    #[inline]
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width + gap) / count as f32;
        Self { x: self.x + pitch * index as f32, width: pitch - gap, ..self }
    }

    /// Row `index` of `count` equal ones with `gap` between them.
    #[inline]
    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.height + gap) / count as f32;
        Self { y: self.y + pitch * index as f32, height: pitch - gap, ..self }
    }

    /// `N` equal columns with `gap` between them.
    #[inline]
    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    /// `N` equal rows with `gap` between them.
    #[inline]
    pub fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.row(index, N, gap))
    }

    /// False for an empty, negative or NaN size.
    #[inline]
    pub fn has_area(self) -> bool {
        self.width > 0.0 && self.height > 0.0
    }

    /// Whether it is taller than it is wide, as the stage of a phone that is held upright.
    #[inline]
    pub const fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// Whether it has no NaN or infinity.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.min().is_finite() && self.max().is_finite()
    }

    /// Clockwise from the top left.
    #[inline]
    pub fn corners(self) -> [Vec2; 4] {
        [self.min(), vec2(self.right(), self.y), self.max(), vec2(self.x, self.bottom())]
    }
}
