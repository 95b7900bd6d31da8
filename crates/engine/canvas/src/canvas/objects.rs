//! Draws the objects of a world.

use parlor_core::{Object, Shared, World};

use super::Canvas;

/// An [`Object`] that can be seen. See [`Canvas::objects`].
pub trait Draw<S = ()> {
    /// Draws the object, with the world's `shared` state for art. `blend`, from 0 to 1, is how far the frame is from
    /// the tick before the latest to the latest: draw at `previous.lerp(position, blend)` to be smooth at any frame rate.
    fn draw(&self, canvas: &mut Canvas, shared: &S, blend: f32);

    /// Higher layers are drawn over lower ones.
    fn layer(&self) -> i32 {
        0
    }
}

/// An object to draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrawItem {
    layer: i32,
    position: u32,
    /// Its type's place in the tuple in the top bits, and its spawn order in the others.
    rank: u64,
}

const SPAWN_ORDER_BITS: u32 = 60;

impl DrawItem {
    fn kind(&self) -> usize {
        (self.rank >> SPAWN_ORDER_BITS) as usize
    }
}

/// The objects to draw, and the space that ordering them takes.
#[derive(Default)]
pub(super) struct DrawOrder {
    items: Vec<DrawItem>,
    spare: Vec<DrawItem>,
}

impl DrawOrder {
    /// The items come type by type. Most often they are in order already, and are only looked at.
    fn arrange(&mut self) {
        for of_one_kind in self.items.chunk_by_mut(|a, b| a.kind() == b.kind()) {
            order_by(of_one_kind, &mut self.spare, |item| item.rank);
        }
        order_by(&mut self.items, &mut self.spare, |item| item.layer.abs_diff(i32::MIN).into());
    }
}

/// A stable radix sort over only the bits in which the keys differ, so the cost for each item does not grow with their number.
fn order_by(items: &mut [DrawItem], spare: &mut Vec<DrawItem>, key: impl Fn(&DrawItem) -> u64) {
    const MAX_DIGIT_BITS: u32 = 11;
    if items.is_sorted_by_key(&key) {
        return;
    }
    let (min, max) =
        items.iter().map(&key).fold((u64::MAX, 0), |(min, max), key| (key.min(min), key.max(max)));
    let bits = (max - min).ilog2() + 1;
    // With few items, counting many digits would cost more than another pass.
    let passes = bits.div_ceil((items.len().ilog2() + 1).clamp(4, MAX_DIGIT_BITS));
    let digit_bits = bits.div_ceil(passes);
    if spare.len() < items.len() {
        spare.resize(items.len(), DrawItem::default());
    }
    let mut places = [0_u32; 1 << MAX_DIGIT_BITS];
    let places = &mut places[..1 << digit_bits];
    let mut to = &mut spare[..items.len()];
    let mut from = items;
    for pass in 0..passes {
        let digit =
            |item: &DrawItem| ((key(item) - min) >> (pass * digit_bits)) as usize & ((1 << digit_bits) - 1);
        places.fill(0);
        for item in from.iter() {
            places[digit(item)] += 1;
        }
        let mut total = 0;
        for place in places.iter_mut() {
            total += std::mem::replace(place, total);
        }
        for item in from.iter() {
            let place = &mut places[digit(item)];
            to[*place as usize] = *item;
            *place += 1;
        }
        std::mem::swap(&mut from, &mut to);
    }
    if passes % 2 == 1 {
        to.copy_from_slice(from);
    }
}

/// A [`World`] in which every type of the tuple `Kinds` can be [drawn](Canvas::objects). There may be up to twelve.
pub trait DrawList<Kinds> {
    #[doc(hidden)]
    fn list(&self, items: &mut Vec<DrawItem>);

    /// The items are all of one type.
    #[doc(hidden)]
    fn draw(&self, items: &[DrawItem], canvas: &mut Canvas, blend: f32);
}

fn list<S: Shared, T: Object<S> + Draw<S>>(world: &World<S>, kind: u32, items: &mut Vec<DrawItem>) {
    if let Some(pool) = world.pool::<T>() {
        let item = |(position, spawn_order, object): (usize, u64, &T)| DrawItem {
            layer: object.layer(),
            position: position as u32,
            rank: u64::from(kind) << SPAWN_ORDER_BITS | spawn_order,
        };
        items.extend(pool.iter_with_spawn_order().map(item));
    }
}

fn draw<S: Shared, T: Object<S> + Draw<S>>(
    world: &World<S>,
    items: &[DrawItem],
    canvas: &mut Canvas,
    blend: f32,
) {
    if let Some(pool) = world.pool::<T>() {
        for item in items {
            pool.at(item.position as usize).draw(canvas, &world.shared, blend);
        }
    }
}

/// Implements `DrawList` for the tuple of all the types, and for each shorter one.
macro_rules! draw_lists {
    () => {};
    ($first:ident $($rest:ident)*) => {
        draw_lists!(@ $first $($rest)*);
        draw_lists!($($rest)*);
    };
    (@ $($kind:ident)+) => {
        impl<S: Shared, $($kind: Object<S> + Draw<S>),+> DrawList<($($kind,)+)> for World<S> {
            fn list(&self, items: &mut Vec<DrawItem>) {
                for (kind, list) in (0..).zip([$(list::<S, $kind> as fn(&Self, u32, &mut Vec<DrawItem>)),+]) {
                    list(self, kind, items);
                }
            }

            fn draw(&self, items: &[DrawItem], canvas: &mut Canvas, blend: f32) {
                let by_kind = [$(draw::<S, $kind> as fn(&Self, &[DrawItem], &mut Canvas, f32)),+];
                by_kind[items[0].kind()](self, items, canvas, blend);
            }
        }
    };
}
draw_lists!(A B C D E F G H I J K L);

impl Canvas {
    /// Draws the objects of the types in the tuple `Kinds`: by [layer](Draw::layer), then in the tuple's order, then
    /// from oldest to newest. Two objects therefore never swap depth because a third has left.
    ///
    /// ```
    /// use parlor_engine::{Canvas, Color, Draw, Object, Vec2, World, vec2};
    ///
    /// #[derive(Clone)]
    /// struct Star(Vec2);
    ///
    /// impl Object for Star {}
    ///
    /// impl Draw for Star {
    ///     fn draw(&self, canvas: &mut Canvas, _: &(), _: f32) {
    ///         canvas.circle(self.0, 3.0, Color::WHITE);
    ///     }
    /// }
    ///
    /// let mut sky = World::new(());
    /// sky.spawn(Star(vec2(8.0, 8.0)));
    /// let mut canvas = Canvas::new(16, 16);
    /// canvas.objects::<(Star,)>(&sky, 1.0);
    /// assert_eq!(canvas.pixel(8, 8), Some(Color::WHITE));
    /// ```
    pub fn objects<Kinds>(&mut self, world: &impl DrawList<Kinds>, blend: f32) {
        let mut order = std::mem::take(&mut self.draw_order);
        order.items.clear();
        world.list(&mut order.items);
        order.arrange();
        for run in order.items.chunk_by(|a, b| a.kind() == b.kind()) {
            world.draw(run, self, blend);
        }
        self.draw_order = order;
    }
}
