//! Controls, layout, a tween and a dialog: a guest list. It works by mouse, keyboard and gamepad.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Ease, FILL, Next, NextFrame, STAGE, Scene, Scenes, Tick, Tween, Ui};

#[derive(Default)]
struct GuestList {
    guests: Vec<String>,
    typed: String,
    is_sorted: bool,
    appetite: f32,
    slices: Tween<f32>,
    to_remove: Option<usize>,
}

impl Scene<()> for GuestList {
    fn update(&mut self, (): &mut (), ui: &mut Ui, tick: &mut Tick) -> Next<()> {
        let panel = STAGE.centered(620.0, 640.0);
        ui.panel(panel);
        let mut column = panel.inset(MARGIN).down(GAP);
        let mut row = || column.take(CONTROL_HEIGHT);

        self.slices.go_to(self.appetite * 8.0 * self.guests.len() as f32, 0.5, Ease::Out);
        self.slices.update(tick.dt);
        ui.label(row(), &format!("Bake {:.0} slices", self.slices.value()), theme::HEADING.tabular());
        ui.slider(row(), "Appetite", &mut self.appetite);
        ui.toggle(row(), "Sort by name", &mut self.is_sorted);

        let [entry, add] = row().columns_of([FILL, 120.0], GAP);
        let is_submitted = ui.text_field(entry, "A name, in any script", &mut self.typed, 30).submitted;
        let has_name = !self.typed.trim().is_empty();
        if (ui.enabled(has_name).primary_button(add, "Add") || is_submitted) && has_name {
            self.guests.push(std::mem::take(&mut self.typed));
        }
        if self.is_sorted {
            self.guests.sort();
        }
        let clicked = ui.list(column.rest(), self.guests.len(), 44.0, |ui, index, row| {
            ui.label(row.inset_by(16.0, 0.0), &self.guests[index], theme::BODY);
        });

        self.to_remove = self.to_remove.or(clicked);
        if let Some(index) = self.to_remove
            && let Some(answer) = ui.dialog("Take off the list?", &self.guests[index], &["Remove", "Keep"])
        {
            self.to_remove = None;
            if answer == 0 {
                self.guests.remove(index);
            }
        }
        Next::Stay
    }

    // While nothing moves, nothing runs.
    fn next_frame(&self, (): &()) -> NextFrame {
        NextFrame::while_moving(self.slices.is_moving())
    }
}

fn main() -> std::process::ExitCode {
    let guests = (1..=12).map(|table| format!("Table {table}")).collect();
    parlor_shell::run(
        "Guest list",
        Scenes::new((), GuestList { guests, appetite: 0.25, ..GuestList::default() }),
    )
}
