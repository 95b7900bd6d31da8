use parlor_engine::{Rect, Solid, SolidGrid, Vec2, vec2};
use proptest::prelude::*;

use crate::{load, seeded};

fn grid(rows: &[&str]) -> SolidGrid {
    SolidGrid::from_rows(vec2(16.0, 16.0), rows)
}

#[test]
fn each_side_reports_its_hit_at_any_speed() {
    let room = grid(&["###", "#.#", "###"]);
    for speed in [9.0, 1e30] {
        let hit = |direction: Vec2| {
            let moved = room.move_box(Rect::new(20.0, 20.0, 8.0, 8.0), direction * speed);
            (moved.rect.min(), [moved.hit_left, moved.hit_right, moved.hit_top, moved.hit_bottom])
        };
        assert_eq!(hit(-Vec2::X), (vec2(16.0, 20.0), [true, false, false, false]));
        assert_eq!(hit(-Vec2::Y), (vec2(20.0, 16.0), [false, false, true, false]));
        assert_eq!(hit(vec2(1.0, 1.0)), (vec2(24.0, 24.0), [false, true, false, true]));
    }
}

#[test]
fn a_fast_box_or_point_follows_its_line() {
    let pillar = grid(&[".....", ".....", "..#..", ".....", "....."]);
    assert!(pillar.move_box(Rect::new(0.0, 0.0, 4.0, 4.0), vec2(70.0, 70.0)).hit_bottom);
    assert_eq!(pillar.move_box(Rect::new(-900.0, 32.0, 0.0, 0.0), vec2(5000.0, 0.0)).rect.x.round(), 32.0);
}

#[test]
fn a_box_as_wide_as_a_shaft_falls_down_it() {
    let moved =
        grid(&["...", "#.#", "#.#", "###"]).move_box(Rect::new(16.0, 0.0, 16.0, 16.0), vec2(0.0, 99.0));
    assert_eq!(moved.rect.y, 32.0);
}

#[test]
fn a_one_way_platform_stops_only_a_fall_from_above() {
    let level = grid(&["...", ".-.", "..."]);
    let at = |x, y| Rect::new(x, y, 8.0, 8.0);
    assert_eq!(level.move_box(at(20.0, 40.0), vec2(0.0, -40.0)).rect, at(20.0, 0.0));
    assert_eq!(level.move_box(at(0.0, 20.0), vec2(40.0, 0.0)).rect, at(40.0, 20.0));
    assert_eq!(level.move_box(at(20.0, 0.0), vec2(0.0, 40.0)).rect, at(20.0, 8.0));
    assert_eq!(level.move_box(at(20.0, 8.5), vec2(0.0, 30.0)).rect, at(20.0, 38.5));
}

#[test]
fn a_layer_gives_a_grid_in_the_map_s_own_cells() {
    let solids =
        load("infinite").layers()[0].solids(|tile| if tile.id == 1 { Solid::OneWay } else { Solid::Block });
    assert_eq!(solids.cell_at(vec2(-1.0, -8.0)), (-1, -1));
    assert_eq!(
        [solids.get(-1, -1), solids.get(0, 0), solids.get(1, 0)],
        [Solid::OneWay, Solid::Block, Solid::Empty]
    );
    assert_eq!(solids.move_box(Rect::new(-6.0, -50.0, 4.0, 4.0), vec2(0.0, 99.0)).rect.bottom(), -8.0);
    let moved = load("layers").layer("tinted").unwrap().solids(|_| Solid::Block);
    assert_eq!(moved.move_box(Rect::new(0.0, 12.0, 4.0, 4.0), vec2(99.0, 0.0)).rect.right(), 29.0);
}

#[test]
fn a_grid_is_plain_data() {
    let before = grid(&["#-", "."]);
    let mut after = before.clone();
    after.set(1, 1, Solid::Block);
    after.set(i32::MIN, 9, Solid::Block);
    assert_eq!([before.get(1, 1), after.get(1, 1)], [Solid::Empty, Solid::Block]);
    let json = r##"{"tile_size":[16.0,16.0],"offset":[0.0,0.0],"first":[0,0],"columns":2,"cells":"#-.#"}"##;
    assert_eq!(serde_json::to_string(&after).unwrap(), json);
    assert_eq!(serde_json::from_str::<SolidGrid>(json).unwrap(), after);
    assert!(serde_json::from_str::<SolidGrid>(&json.replace("#-", "é")).is_err());
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn a_box_never_catches_on_a_floor_or_a_wall(tile in 1.0f32..50.0, size in 0.1f32..2.0, speed in 0.01f32..0.9) {
        let mut rows = vec![format!("{}#", ".".repeat(99)); 99];
        rows.push("#".repeat(100));
        let level = SolidGrid::from_rows(Vec2::splat(tile), &rows.iter().map(String::as_str).collect::<Vec<_>>());
        let start = Rect::new(0.0, 0.0, size * tile, size * tile);
        let mut walker = level.move_box(start, vec2(0.0, 1e4)).rect;
        let mut slider = level.move_box(start, vec2(1e4, 0.0)).rect;
        for _ in 0..100 {
            let walked = level.move_box(walker, vec2(speed * tile, 0.3));
            let slid = level.move_box(slider, vec2(0.3, speed * tile));
            prop_assert!(walked.hit_bottom && !walked.hit_right && slid.hit_right && !slid.hit_bottom);
            walker = walked.rect;
            slider = slid.rect;
        }
    }

    #[test]
    fn a_box_never_enters_a_block_or_leaves_a_closed_room(
        cells in "[.#.-]{64}",
        tile in 1.0f32..40.0,
        size in (0.05f32..1.0, 0.05f32..1.0),
        moves in prop::collection::vec((-1.0f32..1.0, -1.0f32..1.0, -4i32..5), 60),
    ) {
        let mut rows = vec!["#".repeat(10)];
        rows.extend((0..8).map(|row| format!("#{}#", &cells[row * 8..][..8])));
        rows.push("#".repeat(10));
        let mut level = SolidGrid::from_rows(Vec2::splat(tile), &rows.iter().map(String::as_str).collect::<Vec<_>>());
        level.set(4, 4, Solid::Empty);
        let mut rect = Rect::new(4.0 * tile, 4.0 * tile, size.0 * tile, size.1 * tile);
        for (x, y, power) in moves {
            rect = level.move_box(rect, vec2(x, y) * 10f32.powi(power)).rect;
            for corner in rect.inset(tile / 500.0).corners() {
                let (column, row) = level.cell_at(corner);
                prop_assert!((1..9).contains(&column) && (1..9).contains(&row));
                prop_assert_ne!(level.get(column, row), Solid::Block);
            }
        }
    }

    #[test]
    fn any_numbers_leave_the_box_s_size_alone(numbers in [prop::num::f32::ANY; 8]) {
        let [a, b, x, y, width, height, across, down] = numbers;
        let level = SolidGrid::from_rows(vec2(a, b), &["#.#", "-#."]);
        let moved = level.move_box(Rect::new(x, y, width, height), vec2(across, down));
        prop_assert_eq!(moved.rect.width.to_bits(), width.to_bits());
    }
}
