//! Running a match backwards.

use std::collections::VecDeque;

use crate::{Texts, Theme};
use parlor_canvas::Canvas;
use parlor_core::{Match, Rect, Rules, Snapshot};

const MAX_SECONDS: u32 = 10;
/// Ticks undone per tick.
const SPEED: u32 = 2;
const TICKS_BETWEEN_SNAPSHOTS: u32 = 20;

pub(super) struct Rewind<R> {
    /// Oldest first.
    snapshots: VecDeque<Snapshot<R>>,
    is_active: bool,
}

impl<R: Rules> Rewind<R> {
    pub(super) fn new() -> Self {
        Self { snapshots: VecDeque::new(), is_active: false }
    }

    pub(super) fn is_active(&self) -> bool {
        self.is_active
    }

    /// Rewinds while the key is held, and otherwise takes snapshots. Returns whether the match went back.
    pub(super) fn update(&mut self, game: &mut Match<R>, is_held: bool) -> bool {
        let earliest = self.snapshots.front().map(Snapshot::ticks).filter(|_| is_held);
        self.is_active = earliest.is_some();
        let Some(earliest) = earliest else {
            self.record(game);
            return false;
        };
        let target = game.ticks().saturating_sub(SPEED).max(earliest);
        while self.snapshots.pop_back_if(|snapshot| snapshot.ticks() > target).is_some() {}
        let Some(snapshot) = self.snapshots.back().filter(|_| target < game.ticks()) else { return false };
        game.rewind(snapshot, target);
        true
    }

    fn record(&mut self, game: &Match<R>) {
        let is_due =
            self.snapshots.back().is_none_or(|last| last.ticks() + TICKS_BETWEEN_SNAPSHOTS <= game.ticks());
        if is_due && !game.is_over() {
            self.snapshots.push_back(game.snapshot());
            self.snapshots
                .pop_front_if(|oldest| oldest.ticks() + MAX_SECONDS * R::TICKS_PER_SECOND < game.ticks());
        }
    }
}

pub(super) fn draw_overlay(canvas: &mut Canvas, page: Rect, theme: &Theme, texts: &Texts) {
    canvas.rect(page, theme.accent.alpha(0.06));
    let badge = page.centered(220.0, 52.0);
    canvas.rounded_rect(badge, theme.radius(26.0), theme.background.alpha(0.8));
    canvas.label(&texts.get("rewinding"), badge, theme.strong().color(theme.accent).centered());
}
