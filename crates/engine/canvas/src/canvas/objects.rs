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

/// An object to draw. Items sort by these fields, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrawItem {
    layer: i32,
    /// Its type's place in the tuple.
    kind: u32,
    spawn_order: u64,
    position: usize,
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
        let item = |(position, spawn_order, object): (_, _, &T)| DrawItem {
            layer: object.layer(),
            kind,
            spawn_order,
            position,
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
            pool.at(item.position).draw(canvas, &world.shared, blend);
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
                by_kind[items[0].kind as usize](self, items, canvas, blend);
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
        let mut items = std::mem::take(&mut self.draw_order);
        items.clear();
        world.list(&mut items);
        items.sort_unstable();
        for run in items.chunk_by(|a, b| a.kind == b.kind) {
            world.draw(run, self, blend);
        }
        self.draw_order = items;
    }
}
