//! The effects that are objects. Positions are in field heights, and sizes in stage units unless said otherwise.

use parlor_engine::{Blend, Canvas, Color, Context, Draw, Ease, Object, Vec2, lerp, theme};

use super::particles::Particles;
use crate::rules::classic::FRICTION;
use crate::rules::physics::slide;
use crate::view::SCALE;

const SPARK_SPEED: f32 = 1.5;
/// A spark goes out when its speed or its remaining range falls below this.
const SPARK_CUTOFF: f32 = 0.003;
/// As multiples of the victim's radius.
const MAX_SPARK_RADIUS: f32 = 0.1;
const MAX_SPARK_RANGE: f32 = 5.0;
const STREAK_JOINTS: usize = 13;

/// How much of an effect's time has passed.
#[derive(Clone, Debug)]
struct Lifetime {
    seconds: f32,
    age: f32,
    previous_age: f32,
}

impl Lifetime {
    fn new(seconds: f32) -> Self {
        Self { seconds, age: 0.0, previous_age: 0.0 }
    }

    /// Ages the object whose hook this is, and destroys it when its time is up.
    fn update<T: Object<Particles>>(&mut self, cx: &mut Context<T, Particles>, dt: f32) {
        self.previous_age = self.age;
        self.age += dt;
        if self.age >= self.seconds {
            cx.destroy_self();
        }
    }

    /// From 0 to 1.
    fn progress(&self, blend: f32) -> f32 {
        lerp(self.previous_age, self.age, blend) / self.seconds
    }
}

/// A chip off a fighter who was hit. All its lengths are in field heights.
#[derive(Clone, Debug, Default)]
pub(super) struct Spark {
    pub(super) position: Vec2,
    previous: Vec2,
    direction: Vec2,
    pub(super) speed: f32,
    range_left: f32,
    pub(super) radius: f32,
    victim_radius: f32,
    color: Color,
}

impl Spark {
    pub(super) fn new(position: Vec2, victim_radius: f32, color: Color) -> Self {
        Self { position, previous: position, speed: SPARK_SPEED, victim_radius, color, ..Self::default() }
    }
}

impl Object<Particles> for Spark {
    fn start(&mut self, cx: &mut Context<Self, Particles>) {
        let rng = &mut cx.shared.rng;
        self.radius = self.victim_radius * MAX_SPARK_RADIUS * rng.float(0.3..1.0);
        self.range_left = self.victim_radius * MAX_SPARK_RANGE * rng.float(0.3..1.0);
        self.direction = rng.direction();
    }

    fn update(&mut self, cx: &mut Context<Self, Particles>, dt: f32) {
        let slide = slide(FRICTION, dt);
        let step = (self.speed * slide.distance).min(self.range_left);
        self.previous = self.position;
        self.position += self.direction * step;
        self.speed *= slide.speed_kept;
        self.range_left -= step;
        cx.shared.trails.add(self.previous, self.position, self.radius, self.color);
        if self.speed < SPARK_CUTOFF || self.range_left < SPARK_CUTOFF {
            cx.destroy_self();
        }
    }
}

impl Draw<Particles> for Spark {
    fn draw(&self, canvas: &mut Canvas, _: &Particles, blend: f32) {
        canvas.circle(self.previous.lerp(self.position, blend) * SCALE, self.radius * SCALE, self.color);
    }
}

/// A flash and a ring that spread from a point.
#[derive(Clone, Debug)]
pub(in crate::view) struct Burst {
    center: Vec2,
    radius: f32,
    color: Color,
    life: Lifetime,
    embers: Option<(usize, f32)>,
}

impl Burst {
    pub(in crate::view) fn new(center: Vec2, radius: f32, color: Color, seconds: f32) -> Self {
        Self { center, radius, color, life: Lifetime::new(seconds), embers: None }
    }

    /// It throws this many embers of its colour as it starts.
    pub(in crate::view) fn with_embers(self, count: usize, speed: f32) -> Self {
        Self { embers: Some((count, speed)), ..self }
    }
}

impl Object<Particles> for Burst {
    fn start(&mut self, cx: &mut Context<Self, Particles>) {
        if let Some((count, speed)) = self.embers {
            cx.shared.throw_embers(self.center, count, speed, self.color);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Particles>, dt: f32) {
        self.life.update(cx, dt);
    }
}

impl Draw<Particles> for Burst {
    fn draw(&self, canvas: &mut Canvas, _: &Particles, blend: f32) {
        let center = self.center * SCALE;
        let progress = self.life.progress(blend);
        let left = 1.0 - progress;
        let ring_width = 0.5 + self.radius * 0.05 * left;
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            canvas.glow(center, self.radius * 1.3, self.color.lighten(0.3).alpha(0.8 * left * left * left));
            canvas.ring(
                center,
                self.radius * Ease::Out.at(progress),
                ring_width,
                self.color.alpha(0.7 * left),
            );
        });
    }
}

/// A bolt of lightning, or the straight wake of a jump.
#[derive(Clone, Debug)]
pub(in crate::view) struct Streak {
    /// In stage units.
    joints: [Vec2; STREAK_JOINTS],
    /// How far a joint may stray from the straight line.
    jaggedness: f32,
    color: Color,
    life: Lifetime,
}

impl Streak {
    pub(in crate::view) fn new(from: Vec2, to: Vec2, jaggedness: f32, color: Color) -> Self {
        let joint = |index| from.lerp(to, index as f32 / (STREAK_JOINTS - 1) as f32) * SCALE;
        Self { joints: std::array::from_fn(joint), jaggedness, color, life: Lifetime::new(0.32) }
    }
}

impl Object<Particles> for Streak {
    fn start(&mut self, cx: &mut Context<Self, Particles>) {
        let [from, inner @ .., to] = &mut self.joints;
        let aside = (*to - *from).direction().unwrap_or_default().perpendicular();
        for joint in inner {
            *joint += aside * cx.shared.rng.float(-self.jaggedness..self.jaggedness);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Particles>, dt: f32) {
        self.life.update(cx, dt);
    }
}

impl Draw<Particles> for Streak {
    fn draw(&self, canvas: &mut Canvas, _: &Particles, blend: f32) {
        let left = 1.0 - self.life.progress(blend);
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            for pair in self.joints.windows(2) {
                canvas.glow(pair[1], 34.0, self.color.alpha(0.3 * left));
                canvas.line(pair[0], pair[1], 6.0 * left, self.color.alpha(0.6 * left));
                canvas.line(pair[0], pair[1], 2.2 * left, Color::WHITE.alpha(left));
            }
        });
    }
}

/// The damage of a hit, floating up.
#[derive(Clone, Debug)]
pub(in crate::view) struct DamageNumber {
    at: Vec2,
    value: u32,
    color: Color,
    life: Lifetime,
}

impl DamageNumber {
    pub(in crate::view) fn new(at: Vec2, damage: f32, color: Color) -> Self {
        Self { at, value: damage.round() as u32, color, life: Lifetime::new(0.9) }
    }
}

impl Object<Particles> for DamageNumber {
    fn update(&mut self, cx: &mut Context<Self, Particles>, dt: f32) {
        self.life.update(cx, dt);
    }
}

impl Draw<Particles> for DamageNumber {
    fn draw(&self, canvas: &mut Canvas, shared: &Particles, blend: f32) {
        let progress = self.life.progress(blend);
        let style = theme::STRONG
            .size(shared.number_size)
            .color(self.color.alpha(1.0 - Ease::In.at(progress)))
            .centered();
        let rise = 24.0 + 34.0 * Ease::Out.at(progress);
        canvas.text(&self.value.to_string(), self.at * SCALE - Vec2::Y * rise, style);
    }
}

/// A dark mark on the floor, which fades slowly.
#[derive(Clone, Debug)]
pub(in crate::view) struct Scorch {
    center: Vec2,
    radius: f32,
    life: Lifetime,
}

impl Scorch {
    pub(in crate::view) fn new(center: Vec2, radius: f32) -> Self {
        Self { center, radius, life: Lifetime::new(12.0) }
    }
}

impl Object<Particles> for Scorch {
    fn update(&mut self, cx: &mut Context<Self, Particles>, dt: f32) {
        self.life.update(cx, dt);
    }
}

impl Draw<Particles> for Scorch {
    fn draw(&self, canvas: &mut Canvas, _: &Particles, blend: f32) {
        let left = 1.0 - self.life.progress(blend);
        canvas.glow(self.center * SCALE, self.radius, Color::BLACK.alpha(0.6 * left));
    }
}
