//! The pictures in `maps/pictures` are Tiled's: `tmxrasterizer --no-smoothing --advance-animations 150 MAP PICTURE`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use parlor_engine::{Canvas, Color, Filter, Image, Rect, TileMap, Vec2, vec2};
use proptest::prelude::*;

use crate::{MAPS, load, load_text, seeded, source};

const SECONDS: f32 = 0.15;

fn maps_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let maps: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "tmx")).collect();
    assert!(!maps.is_empty());
    maps
}

fn draw(map: &TileMap, view: Rect, seconds: f32) -> Image {
    let mut canvas = Canvas::new(view.width as u32, view.height as u32);
    canvas.translate(-view.min());
    map.draw(&mut canvas, view, seconds);
    canvas.to_image()
}

/// Says how the map at `path` differs from `picture`, by more than the rounding of a blend.
fn difference(path: &Path, picture: &Path) -> Option<String> {
    let map = TileMap::load(path.to_str().unwrap(), |path| fs::read(path).ok()).unwrap();
    let expected = Image::from_png(&fs::read(picture).unwrap()).unwrap();
    let size = expected.size();
    let actual = draw(&map, Rect { width: size.x, height: size.y, ..map.bounds() }, SECONDS);
    let channels =
        |Color { r, g, b, a }| [r, g, b, 255].map(|channel| i32::from(channel) * i32::from(a) / 255);
    let differs =
        |(a, b): &(Color, Color)| channels(*a).iter().zip(channels(*b)).any(|(a, b)| (a - b).abs() > 2);
    let wrong = actual.colors().zip(expected.colors()).filter(differs).count();
    (wrong > 0).then(|| {
        let saved =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(path.with_extension("png").file_name().unwrap());
        fs::write(&saved, actual.to_png().unwrap()).unwrap();
        format!("{wrong} pixels differ in {}", saved.display())
    })
}

#[test]
fn maps_match_their_pictures() {
    let picture =
        |map: &Path| Path::new(MAPS).join("pictures").join(map.with_extension("png").file_name().unwrap());
    let differences: Vec<_> = maps_in(MAPS).iter().filter_map(|map| difference(map, &picture(map))).collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
#[ignore = "needs Tiled's tmxrasterizer, and a folder of maps in PARLOR_TILED_MAPS"]
fn maps_draw_as_tmxrasterizer_draws_them() {
    let folder = env::var("PARLOR_TILED_MAPS").expect("PARLOR_TILED_MAPS names a folder of maps");
    let scratch = tempfile::tempdir().unwrap();
    let copy = scratch.path().join("map.tmx");
    let picture = scratch.path().join("map.png");
    let mut differences = Vec::new();
    for map in [maps_in(folder), maps_in(MAPS)].concat() {
        // Tiled also draws the editor's outlines of objects that have no tile, so its copy hides those.
        let beside = fs::canonicalize(map.parent().unwrap()).unwrap();
        let edit = |line: &str| {
            let line = line.replace("source=\"", &format!("source=\"{}/", beside.display()));
            let stays = line.contains("gid=") || line.contains("visible=");
            if stays { line } else { line.replace("<object ", "<object visible=\"0\" ") }
        };
        fs::write(
            &copy,
            fs::read_to_string(&map).unwrap().split_inclusive('\n').map(edit).collect::<String>(),
        )
        .unwrap();
        let mut command = Command::new("tmxrasterizer");
        command.env("QT_QPA_PLATFORM", "offscreen").args(["--no-smoothing", "--advance-animations", "150"]);
        let output = command.arg(&copy).arg(&picture).output().expect("tmxrasterizer is installed");
        assert!(output.status.success(), "{output:?}");
        differences.extend(difference(&map, &picture));
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn an_animation_loops_by_its_frames_durations() {
    let map = load("animation");
    let tile = map.tile("sheet", 4).unwrap();
    let still = |id| map.tile("sheet", id).unwrap().image(0.0).pixel(0, 0);
    let shown =
        [0.0, 0.099, 0.1, 0.299, 0.3, 0.4, -1.0, f32::NAN].map(|seconds| tile.image(seconds).pixel(0, 0));
    assert_eq!(shown, [4, 4, 2, 2, 0, 4, 4, 4].map(still));
}

#[test]
fn parallax_follows_the_view_and_groups_multiply_it() {
    let text = source("flips.tmx")
        .replace("infinite", "backgroundcolor=\"#102030\" parallaxoriginx=\"16\" infinite")
        .replace("<layer ", "<group parallaxx=\"0.5\"><layer parallaxx=\"0.5\" ")
        .replace("</layer>", "</layer></group>");
    let map = load_text(text, &[]).unwrap();
    // The camera is 32 right of the parallax origin, and the layer has scrolled a quarter of that.
    let seen = draw(&map, Rect::new(32.0, 0.0, 32.0, 40.0), 0.0);
    let expected = draw(&load("flips"), Rect::new(8.0, 0.0, 32.0, 24.0), 0.0);
    assert!(seen.region(0, 0, 32, 24).colors().eq(expected.colors()));
    assert_eq!(seen.pixel(0, 39), Some(Color::hex(0x102030)));
}

#[test]
fn a_game_can_replace_tiles_and_is_asked_only_about_those_in_view() {
    let map = load("infinite");
    let layer = map.layer("tiles").unwrap();
    let mut canvas = Canvas::new(16, 8);
    let mut asked = 0;
    layer.draw_with(&mut canvas, Rect::new(0.0, 0.0, 16.0, 8.0), 0.0, |column, row, _| {
        asked += 1;
        map.tile("sheet", 2).filter(|_| (column, row) == (1, 0))
    });
    assert_eq!(canvas.pixel(0, 0), Some(Color::TRANSPARENT));
    assert_eq!(canvas.pixel(8, 0), map.tile("sheet", 2).unwrap().image(0.0).pixel(0, 0));
    assert!(asked <= 30, "{asked}");
}

#[test]
fn a_tile_can_be_fitted_to_the_grid() {
    let fitted = source("art/things.tsx")
        .replace("name=", "tilerendersize=\"grid\" fillmode=\"preserve-aspect-fit\" name=")
        .replace("<tileoffset x=\"-2\" y=\"3\"/>", "");
    let map = load_text(source("right-down.tmx"), &[("art/things.tsx", &fitted)]).unwrap();
    let picture = draw(&map, map.bounds(), 0.0);
    let is_drawn = |(x, y)| picture.pixel(x, y).unwrap().a > 0;
    assert_eq!(
        [(12, 15), (12, 16), (8, 20), (12, 20), (15, 20)].map(is_drawn),
        [false, true, false, true, false]
    );
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn tiles_meet_without_seams(zoom in 0.7f32..6.0, x in 0.0f32..9.0, y in 0.0f32..2.0, smooth in any::<bool>()) {
        let map = load("flips").with_filter(if smooth { Filter::Smooth } else { Filter::Nearest });
        let mut canvas = Canvas::new((50.0 * zoom) as u32, (21.0 * zoom) as u32);
        canvas.scale(zoom);
        canvas.translate(vec2(-x, -y));
        map.draw(&mut canvas, Rect::new(x, y, 50.0, 21.0), 0.0);
        prop_assert!(canvas.to_image().colors().all(|color| color.a == 255));
    }

    #[test]
    fn a_small_view_shows_what_the_whole_does(
        name in prop::sample::select(vec!["large", "objects", "layers", "images"]),
        x in 0u32..60,
        y in 0u32..36,
    ) {
        let map = load(name);
        let whole = draw(&map, map.bounds(), 0.0);
        let part = draw(&map, Rect::new(0.0, 0.0, 4.0, 4.0).offset(Vec2 { x: x as f32, y: y as f32 }), 0.0);
        prop_assert!(part.colors().eq(whole.region(x, y, 4, 4).colors()));
    }
}
