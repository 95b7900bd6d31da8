//! The latest knockouts, for as long as each is announced.

use parlor_engine::{Context, Ease, Object, Seat, Shared, World};

const FADE_SECONDS: f32 = 0.3;

/// It has no `Draw`, because its words need the frame's language and players: each mode draws it.
#[derive(Clone, Debug)]
pub(super) struct Knockout {
    pub(super) victim: Seat,
    pub(super) by: Option<Seat>,
    /// 0 for the latest.
    pub(super) row: u8,
    age: f32,
    seconds_left: f32,
}

#[derive(Debug, Default)]
struct Limits {
    seconds: f32,
    rows: u8,
}

impl Shared for Limits {
    type Tick<'a> = ();
}

impl Object<Limits> for Knockout {
    /// Takes the top row, and pushes the others down.
    fn start(&mut self, cx: &mut Context<Self, Limits>) {
        self.seconds_left = cx.shared.seconds;
        let rows = cx.shared.rows;
        let mut pushed_out = None;
        for (handle, older) in cx.iter_mut::<Self>() {
            older.row += 1;
            if older.row == rows {
                pushed_out = Some(handle);
            }
        }
        if let Some(handle) = pushed_out {
            cx.destroy(handle);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Limits>, dt: f32) {
        self.age += dt;
        self.seconds_left -= dt;
        if self.seconds_left <= 0.0 {
            cx.destroy_self();
        }
    }
}

impl Knockout {
    fn new(victim: Seat, by: Option<Seat>) -> Self {
        Self { victim, by, row: 0, age: 0.0, seconds_left: 0.0 }
    }

    pub(super) fn opacity(&self) -> f32 {
        Ease::Out.at(self.age.min(self.seconds_left) / FADE_SECONDS)
    }
}

#[derive(Debug, Default)]
pub(super) struct KnockoutFeed(World<Limits>);

impl KnockoutFeed {
    /// Shows up to `rows` knockouts, each for `seconds`.
    pub(super) fn new(rows: u8, seconds: f32) -> Self {
        let mut world = World::new(Limits { seconds, rows });
        world.reserve::<Knockout>(usize::from(rows) + 1);
        Self(world)
    }

    pub(super) fn announce(&mut self, victim: Seat, by: Option<Seat>) {
        self.0.spawn(Knockout::new(victim, by));
        self.0.flush();
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.0.tick(dt);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Knockout> {
        self.0.all()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_is_on_top_and_the_oldest_leaves_when_pushed_out_or_out_of_time() {
        let rows = |feed: &KnockoutFeed| {
            let mut rows = Vec::from_iter(feed.iter().map(|knockout| (knockout.row, knockout.victim.0)));
            rows.sort_unstable();
            rows
        };
        let mut feed = KnockoutFeed::new(2, 3.0);
        for victim in 1..=3 {
            feed.update(1.0);
            feed.announce(Seat(victim), None);
        }
        assert_eq!(rows(&feed), [(0, 3), (1, 2)]);
        feed.update(2.5);
        assert_eq!(rows(&feed), [(0, 3)]);
    }
}
