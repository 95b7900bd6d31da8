//! The choice of a puzzle or a winnable deal.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, FILL, Frame, Next, Path, Rect, Scene, Session, Sheet, Stage, Texts, Tick, Ui, Vec2, vec2,
};

use super::progress::{Mark, Progress};
use super::{PracticeScreen, winnable};
use crate::study::{PACK_SIZE, PACKS, Puzzle};
use crate::view::CardRoom;

const COLUMNS: usize = 5;

/// The packs of puzzles come first, and then one of deals.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pack(usize);

#[derive(Clone, Copy)]
enum Exercise {
    Puzzle(Puzzle),
    Deal(usize),
}

impl Pack {
    fn all() -> impl Iterator<Item = Self> {
        (0..=PACKS.len()).map(Self)
    }

    fn exercises(self) -> impl Iterator<Item = Exercise> {
        let exercises = Puzzle::all().map(Exercise::Puzzle).chain((0..).map(Exercise::Deal));
        exercises.skip(self.0 * PACK_SIZE).take(PACK_SIZE)
    }

    fn won(self, progress: &Progress) -> usize {
        self.exercises().filter(|exercise| exercise.mark(progress) != Mark::Open).count()
    }

    fn name(self, texts: &Texts) -> String {
        texts.get(&format!("pack-{}", PACKS.get(self.0).unwrap_or(&"deals"))).into_owned()
    }
}

impl Exercise {
    fn mark(self, progress: &Progress) -> Mark {
        match self {
            Self::Puzzle(puzzle) => progress.of_puzzle(puzzle),
            Self::Deal(index) => progress.of_deal(index),
        }
    }

    fn number(self) -> usize {
        match self {
            Self::Puzzle(puzzle) => puzzle.number(),
            Self::Deal(index) => index + 1,
        }
    }

    fn open(self, session: &mut Session<CardRoom>, stage: Rect) -> Next<Session<CardRoom>> {
        match self {
            Self::Puzzle(puzzle) => Next::push(PracticeScreen::of_puzzle(puzzle, stage)),
            Self::Deal(index) => {
                session.view.chosen_deal = Some(index);
                session.play(winnable::MODE)
            }
        }
    }
}

struct Layout {
    sheet: Sheet,
    tabs: Rect,
    about: Rect,
    grid: Rect,
    play: Rect,
}

impl Layout {
    fn on(stage: Rect) -> Self {
        if stage.is_upright() {
            let sheet = Sheet::new(stage, stage.width, 900.0);
            let [tabs, about, grid, play] = sheet.content.rows_of([256.0, 100.0, FILL, CONTROL_HEIGHT], GAP);
            return Self { sheet, tabs, about, grid, play };
        }
        let sheet = Sheet::new(stage, 1080.0, 600.0);
        let [left, right] = sheet.content.columns_of([sheet.content.width * 0.42, FILL], 2.0 * GAP);
        let [tabs, play] = left.rows_of([FILL, CONTROL_HEIGHT], 2.0 * GAP);
        let [about, grid] = right.rows_of([96.0, FILL], 8.0);
        Self { sheet, tabs, about, grid, play }
    }

    fn tab(&self, Pack(index): Pack) -> Rect {
        let row = self.tabs.row(index / 2, PACKS.len() / 2 + 1, 8.0);
        if index < PACKS.len() { row.column(index % 2, 2, 8.0) } else { row }
    }

    fn cell(&self, index: usize) -> Rect {
        self.grid.row(index / COLUMNS, PACK_SIZE / COLUMNS, 8.0).column(index % COLUMNS, COLUMNS, 8.0)
    }
}

pub(in crate::view) struct PracticeMenu {
    pack: Pack,
}

impl PracticeMenu {
    /// Opens at the first pack that is not finished.
    pub(in crate::view) fn open(session: &mut Session<CardRoom>) -> Next<Session<CardRoom>> {
        let pack = Pack::all().find(|pack| pack.won(&session.profile.practice) < PACK_SIZE);
        Next::push(Self { pack: pack.unwrap_or(Pack(0)) })
    }
}

impl Scene<Session<CardRoom>> for PracticeMenu {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        let layout = Layout::on(tick.stage);
        let texts = &session.texts;
        let progress = &session.profile.practice;
        ui.panel(layout.sheet.panel);
        let is_closed = layout.sheet.show_heading(ui, &texts.get("practice"));
        for pack in Pack::all() {
            if ui.tab(layout.tab(pack), &pack.name(texts), pack == self.pack) {
                self.pack = pack;
            }
        }
        let is_puzzles = self.pack.0 < PACKS.len();
        let about = texts.with(
            if is_puzzles { "puzzles-about" } else { "deals-about" },
            &[("won", self.pack.won(progress).into()), ("count", PACK_SIZE.into())],
        );
        ui.paragraph(
            layout.about,
            &about,
            theme::BODY.size(if Stage::is_phone(tick.stage) { 17.0 } else { 19.0 }),
        );

        let mut chosen = None;
        for (index, exercise) in self.pack.exercises().enumerate() {
            if ui.button(layout.cell(index), &exercise.number().to_string()) {
                chosen = Some(exercise);
            }
        }
        if let Some(next) = self.pack.exercises().min_by_key(|exercise| exercise.mark(progress)) {
            let label = if is_puzzles { "play-puzzle" } else { "play-deal" };
            if ui.primary_button(layout.play, &texts.with(label, &[("number", next.number().into())])) {
                chosen = Some(next);
            }
        }
        match chosen {
            Some(exercise) => exercise.open(session, tick.stage),
            None if is_closed => Next::Pop,
            None => Next::Stay,
        }
    }

    fn draw_over(&self, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        let layout = Layout::on(frame.stage);
        let progress = &session.profile.practice;
        for pack in Pack::all() {
            let tab = layout.tab(pack);
            let bar = Rect::new(tab.x + 16.0, tab.bottom() - 11.0, tab.width - 32.0, 4.0);
            let share = pack.won(progress) as f32 / PACK_SIZE as f32;
            canvas.rounded_rect(bar, 2.0, theme::ROOM.alpha(0.5));
            canvas.rounded_rect(Rect { width: bar.width * share, ..bar }, 2.0, theme::GOOD);
        }
        for (index, exercise) in self.pack.exercises().enumerate() {
            draw_mark(canvas, layout.cell(index).at(1.0, 0.0) + vec2(-16.0, 16.0), exercise.mark(progress));
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn draw_mark(canvas: &mut Canvas, at: Vec2, mark: Mark) {
    match mark {
        Mark::Open => {}
        Mark::Helped => {
            canvas.text("✓", at, theme::STRONG.size(19.0).color(theme::GOOD).centered());
        }
        Mark::Star => canvas.fill_path(&Path::star(at, 5, 11.0, 5.0), theme::ACCENT),
    }
}
