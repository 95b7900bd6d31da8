//! Where a moving circle first touches something, and which way it goes from there.

use parlor_engine::{Rect, Vec2, vec2};

use super::ball::{MAX_SLOPE, MIN_SLOPE};
use super::{Body, Grid, Part};

/// A ball this close to a surface is on it. Like all lengths here, in field units.
const TOUCH_DISTANCE: f32 = 0.001;
/// Surfaces that a ball would meet within this distance of each other are hit at once.
const SIMULTANEOUS_DISTANCE: f32 = 0.05;
/// A ball with less room than this on two opposite sides is being squeezed.
const MIN_ROOM: f32 = 2.0;
/// The longest stretch to sweep in one go. It keeps the cells to test few, and the arithmetic exact enough.
pub(crate) const MAX_SWEEP_LENGTH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    Wall,
    Bat,
    Brick(usize),
    Body(Part),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) distance: f32,
    /// Points from the surface to the ball.
    pub(crate) normal: Vec2,
    pub(crate) surface: Surface,
}

/// A circle that moves in a straight line for a distance of `reach`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub(crate) from: Vec2,
    /// A unit vector.
    pub(crate) heading: Vec2,
    pub(crate) reach: f32,
    pub(crate) radius: f32,
}

/// All that a ball can hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacles<'a> {
    /// It has walls on every side but the bottom.
    pub(crate) field: Rect,
    pub(crate) grid: &'a Grid,
    pub(crate) bodies: &'a [Body],
    pub(crate) bats: [Option<Rect>; 2],
    /// The height of a floor.
    pub(crate) floor: Option<f32>,
}

impl Obstacles<'_> {
    /// What the circle meets first, nearest first. More than one surface only if it meets them at once.
    pub(crate) fn first_contacts(&self, sweep: Sweep) -> Vec<Contact> {
        let mut contacts = Vec::new();
        let mut add = |found: Option<(f32, Vec2)>, surface| {
            if let Some((distance, normal)) =
                found.filter(|found| found.0 <= sweep.reach + SIMULTANEOUS_DISTANCE)
            {
                contacts.push(Contact { distance, normal, surface });
            }
        };
        add(sweep.against_plane(self.field.min(), Vec2::X), Surface::Wall);
        add(sweep.against_plane(self.field.min(), Vec2::Y), Surface::Wall);
        add(sweep.against_plane(self.field.max(), -Vec2::X), Surface::Wall);
        add(self.floor.and_then(|floor| sweep.against_plane(Vec2::Y * floor, -Vec2::Y)), Surface::Wall);
        for bat in self.bats.into_iter().flatten() {
            add(sweep.against_rect(bat), Surface::Bat);
        }
        let path =
            Rect::spanning(sweep.from, sweep.at(sweep.reach)).inset(-sweep.radius - SIMULTANEOUS_DISTANCE);
        for cell in self.grid.cells_in(path).filter(|cell| self.grid.cells[*cell].brick.is_some()) {
            add(sweep.against_rect(self.grid.area(cell)), Surface::Brick(cell));
        }
        for body in self.bodies {
            add(sweep.against_body(body), Surface::Body(body.part));
        }
        contacts.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        let nearest = contacts.first().map_or(0.0, |contact| contact.distance);
        contacts
            .retain(|contact| nearest <= sweep.reach && contact.distance <= nearest + SIMULTANEOUS_DISTANCE);
        contacts
    }

    /// Where a circle goes when bricks or bodies have moved a little way into it. `None` if it has no room.
    pub(crate) fn ease_out(&self, at: Vec2, radius: f32) -> Option<Vec2> {
        let deepest = self.gaps(at, radius)?.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let overlap = deepest.filter(|(gap, _)| *gap < -TOUCH_DISTANCE);
        let eased = overlap.map_or(at, |(gap, normal)| at - normal * gap);
        let gaps = self.gaps(eased, radius)?;
        let is_opposed = |normal: Vec2| gaps.iter().any(|(_, other)| other.dot(normal) < -0.5);
        gaps.iter().all(|&(gap, normal)| gap >= -2.0 * TOUCH_DISTANCE && !is_opposed(normal)).then_some(eased)
    }

    /// The distance and normal of each wall, brick and body that is close to a circle. `None` if one holds its centre.
    fn gaps(&self, at: Vec2, radius: f32) -> Option<Vec<(f32, Vec2)>> {
        let field = self.field;
        let mut gaps = vec![
            (at.x - field.x - radius, Vec2::X),
            (field.right() - at.x - radius, -Vec2::X),
            (at.y - field.y - radius, Vec2::Y),
        ];
        let cells = self.grid.cells_in(Rect::spanning(at, at).inset(-radius - MIN_ROOM));
        let bricks = cells.filter(|cell| self.grid.cells[*cell].brick.is_some());
        let bricks = bricks.map(|cell| (self.grid.area(cell).clamp(at), 0.0));
        for (nearest, thickness) in
            bricks.chain(self.bodies.iter().map(|body| (body.nearest(at), body.radius)))
        {
            let depth = at.distance(nearest) - thickness;
            gaps.push((depth - radius, (at - nearest).direction().filter(|_| depth > 0.0)?));
        }
        gaps.retain(|(gap, _)| *gap < MIN_ROOM);
        Some(gaps)
    }
}

impl Sweep {
    pub(crate) fn at(self, distance: f32) -> Vec2 {
        self.from + self.heading * distance
    }

    /// The distance to the contact and its normal, as for the other shapes.
    fn against_plane(self, point: Vec2, normal: Vec2) -> Option<(f32, Vec2)> {
        let gap = (self.from - point).dot(normal) - self.radius;
        let closing = -self.heading.dot(normal);
        (closing > 0.0).then(|| (gap.max(0.0) / closing, normal))
    }

    /// What already touches the circle stops it at once, unless it is moving `away` from there.
    fn against_touching(self, away: Vec2) -> Option<(f32, Vec2)> {
        away.direction().filter(|normal| self.heading.dot(*normal) < 0.0).map(|normal| (0.0, normal))
    }

    fn against_rect(self, rect: Rect) -> Option<(f32, Vec2)> {
        let away = self.from - rect.clamp(self.from);
        let gap = away.length() - self.radius;
        if gap > self.reach + SIMULTANEOUS_DISTANCE {
            return None;
        } else if gap <= TOUCH_DISTANCE {
            return self.against_touching(away);
        }
        let min = rect.min();
        let max = rect.max();
        let sides = [(min, -Vec2::X), (min, -Vec2::Y), (max, Vec2::X), (max, Vec2::Y)];
        let sides = sides.into_iter().filter_map(|(point, normal)| {
            let is_outside = (self.from - point).dot(normal) >= self.radius;
            let found = self.against_plane(point, normal).filter(|_| is_outside)?;
            let at = self.at(found.0);
            let is_on_side = if normal.x == 0.0 {
                (min.x..=max.x).contains(&at.x)
            } else {
                (min.y..=max.y).contains(&at.y)
            };
            is_on_side.then_some(found)
        });
        let corners = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)];
        let corners = corners.into_iter().filter_map(|corner| self.against_point(corner));
        sides.chain(corners).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn against_body(self, body: &Body) -> Option<(f32, Vec2)> {
        // A circle meets a body as a larger circle meets the body's line.
        let sweep = Self { radius: self.radius + body.radius, ..self };
        let away = self.from - body.nearest(self.from);
        let gap = away.length() - sweep.radius;
        if gap > self.reach + SIMULTANEOUS_DISTANCE {
            return None;
        } else if gap <= TOUCH_DISTANCE {
            return self.against_touching(away);
        }
        let [from, to] = body.ends;
        let side = (to - from).direction().and_then(|along| {
            let normal = along.perpendicular() * away.dot(along.perpendicular()).signum();
            let found = sweep.against_plane(from, normal)?;
            (0.0..=from.distance(to)).contains(&(self.at(found.0) - from).dot(along)).then_some(found)
        });
        let ends = body.ends.into_iter().filter_map(|end| sweep.against_point(end));
        ends.chain(side).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn against_point(self, point: Vec2) -> Option<(f32, Vec2)> {
        let toward = point - self.from;
        let ahead = toward.dot(self.heading);
        let aside = toward.dot(self.heading.perpendicular());
        if ahead <= 0.0 || aside.abs() >= self.radius {
            return None;
        }
        let distance = (ahead - (self.radius * self.radius - aside * aside).sqrt()).max(0.0);
        Some((distance, (self.at(distance) - point).direction()?))
    }
}

/// The heading after a mirror bounce off surfaces that were hit at once. Each axis turns at most once.
pub(crate) fn rebound(heading: Vec2, contacts: &[Contact]) -> Vec2 {
    if let [Contact { surface: Surface::Body(_), normal, .. }] = *contacts {
        // A curve deflects as a curve does, but leaves no ball flat or upright.
        let reflected = heading - normal * (2.0 * heading.dot(normal));
        let slope = Vec2::from_angle(reflected.abs().angle().clamp(MIN_SLOPE, MAX_SLOPE));
        let turned = vec2(slope.x.copysign(reflected.x), slope.y.copysign(reflected.y));
        if turned.dot(normal) > 0.0 {
            return turned;
        }
    }
    let normals = contacts.iter().map(|contact| contact.normal);
    let is_side = |normal: Vec2| normal.x == 0.0 || normal.y == 0.0;
    // A corner that is met together with something else is only the seam between two bricks.
    let turning = normals.enumerate().filter(|(index, normal)| *index == 0 || is_side(*normal));
    turning.fold(heading, |heading, (_, normal)| mirror(heading, normal))
}

/// A corner counts as the side that it is nearer to, or as both if one would not free the ball.
/// That keeps the slope, so no bounce can leave a ball flat or upright.
fn mirror(heading: Vec2, normal: Vec2) -> Vec2 {
    let axes = if normal.x.abs() > normal.y.abs() { [Vec2::X, Vec2::Y] } else { [Vec2::Y, Vec2::X] };
    axes.into_iter().fold(heading, |heading, axis| {
        let is_closing = heading.dot(normal) < 0.0 && heading.dot(axis) * normal.dot(axis) < 0.0;
        if is_closing { heading - axis * (2.0 * heading.dot(axis)) } else { heading }
    })
}
