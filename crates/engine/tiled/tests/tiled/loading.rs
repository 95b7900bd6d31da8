use parlor_engine::{Asset, Canvas, Color, ObjectShape, Property, Rect, Solid, TileMap, asset, vec2};
use proptest::prelude::*;

use crate::{load, load_text, seeded, source};

fn map_of(body: &str) -> String {
    let size = r#"width="2" height="1" tilewidth="8" tileheight="8""#;
    format!(
        r#"<map orientation="orthogonal" {size}><tileset firstgid="1" source="art/sheet.tsx"/>{body}</map>"#
    )
}

fn layer_of(data: &str) -> String {
    map_of(&format!(r#"<layer name="a" width="2" height="1">{data}</layer>"#))
}

#[test]
fn a_map_is_an_asset_with_its_tilesets_templates_and_images() {
    static LEVEL: Asset<TileMap> = asset!("tests/maps/objects.tmx");
    assert_eq!(LEVEL.object("coin").unwrap().tile().unwrap().image(0.0).width(), 14);
}

#[test]
fn tile_objects_inherit_from_templates_and_tiles() {
    let map = load("objects");
    let coin = map.object("coin").unwrap();
    assert_eq!((coin.class.as_str(), coin.properties.int("value")), ("pickup", Some(5)));
    assert_eq!(coin.bounds(), Rect::around(vec2(80.0, 40.0), 14.0, 6.0));
    let ledge = map.object("ledge").unwrap();
    assert!(ledge.class == "ledge" && ledge.properties.flag("slippery"));
    assert_eq!(ledge.tile().unwrap().shapes[0].bounds(), Rect::new(0.0, 0.0, 8.0, 2.0));
    assert_eq!(map.object("moved").unwrap().bounds(), Rect::new(8.0, 53.0, 8.0, 8.0));
    assert!(map.object("turned").unwrap().bounds().center().distance(vec2(82.0, 12.0)) < 0.001);
    assert_eq!(map.layer("listed").unwrap().objects().count(), 3);
}

#[test]
fn shapes_and_properties_are_read() {
    let text = map_of(
        r##"<group offsetx="10"><objectgroup>
        <object id="4" name="a &amp; b" class="door" x="1" y="2"><point/><properties>
          <property name="speed" type="float" value="1.5"/><property name="to" type="object" value="5"/>
          <property name="glow" type="color" value="#80ff0000"/><property name="unset" type="color" value=""/>
          <property name="sign">two
lines</property>
          <property name="loot" type="class"><properties><property name="gold" type="int" value="3"/></properties></property>
        </properties></object>
        <object x="1" y="2" width="3" height="4"><ellipse/></object>
        <object x="1" y="2"><polyline points="0,0 5,-1"/></object>
        </objectgroup></group>"##,
    );
    let map = load_text(text.replace('\n', "\r\n"), &[]).unwrap();
    let shapes: Vec<_> = map.objects().map(|object| object.shape.clone()).collect();
    let line = ObjectShape::Polyline(vec![vec2(11.0, 2.0), vec2(16.0, 1.0)]);
    assert_eq!(shapes, [ObjectShape::Point, ObjectShape::Ellipse(Rect::new(11.0, 2.0, 3.0, 4.0)), line]);
    let door = map.object("a & b").unwrap();
    assert_eq!((door.id, door.class.as_str(), door.position), (4, "door", vec2(11.0, 2.0)));
    let properties = &door.properties;
    assert_eq!(
        properties.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        ["glow", "loot", "sign", "speed", "to"]
    );
    assert_eq!((properties.float("speed"), properties.int("speed")), (Some(1.5), None));
    assert_eq!(properties.text("sign"), Some("two\nlines"));
    assert_eq!(properties.get("to"), Some(&Property::Object(5)));
    assert_eq!(properties.get("glow"), Some(&Property::Color(Color::rgba(255, 0, 0, 128))));
    assert!(matches!(properties.get("loot"), Some(Property::Class(loot)) if loot.int("gold") == Some(3)));
}

#[test]
fn files_are_read_as_people_save_them() {
    let text = source("flips.tmx").replace("art/", ".\\levels\\..\\art\\").replace('\n', "\r\n");
    let tileset = format!("\u{feff}{}", source("art/sheet.tsx").replace("sheet.png", "..\\art\\sheet.png"));
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [format!("\u{feff}{text}").into_bytes(), wide] {
        let map = load_text(file, &[("art/sheet.tsx", &tileset)]).unwrap();
        assert_eq!(map.layer("tiles").unwrap().tile(7, 1).unwrap().class, "ledge");
    }
}

#[test]
fn what_cannot_be_loaded_is_refused_by_name() {
    let infinite = |chunks: &[(i32, &str)]| {
        let chunk = |(at, width): &(i32, &str)| {
            format!(r#"<chunk x="{at}" y="{at}" width="{width}" height="1">1</chunk>"#)
        };
        let data = format!(r#"<data encoding="csv">{}</data>"#, chunks.iter().map(chunk).collect::<String>());
        layer_of(&data).replace("<map", r#"<map infinite="1""#)
    };
    let csv = layer_of(r#"<data encoding="csv">1,2</data>"#);
    let cases = [
        (csv.replace("orthogonal", "isometric"), "test.tmx: isometric maps are not supported"),
        (csv.replace("orthogonal", "hexagonal"), "hexagonal maps are not supported"),
        (csv.replace("<layer", r#"<layer mode="multiply""#), "blend modes (multiply) are not supported"),
        (
            map_of("<objectgroup><object><text>Hi</text></object></objectgroup>"),
            "text objects are not supported",
        ),
        (layer_of(r#"<data encoding="base64" compression="zstd">AAAA</data>"#), "compressed with zstd"),
        (layer_of(r#"<data><tile gid="1"/></data>"#), "layers encoded as XML are not supported"),
        (map_of("<imagelayer><image><data/></image></imagelayer>"), "images embedded in the XML"),
        (r#" {"type": "map"}"#.to_owned(), "JSON maps"),
        (source("art/sheet.tsx"), "this is not a map: it starts with <tileset>"),
        (String::new(), "this is not a Tiled file"),
        (csv.replace("</layer>", "\n</wrong>"), "test.tmx: line 2: "),
        (csv.replace("sheet.tsx", "gone.tsx"), "art/gone.tsx: the file cannot be read"),
        (map_of(r#"<imagelayer><image source="flips.tmx"/></imagelayer>"#), "flips.tmx: not a readable PNG"),
        (csv.replace("1,2", "1"), "layer \"a\": it has fewer than the 2 cells"),
        (
            layer_of(r#"<data encoding="base64" compression="zlib">eJxjYKAuAAAAUAAB</data>"#),
            "more than the 2 cells",
        ),
        (csv.replace("1,2", "1,99"), "the tileset \"sheet\" has no tile 98"),
        (csv.replace(r#""2" height="1""#, r#""99999" height="99999""#), "the map is too large"),
        (map_of("").replace(r#""2" height="1""#, r#""99999" height="99999""#), "the map is too large"),
        (infinite(&[(-9_000_000, "1"), (9_000_000, "1")]), "the map is too large"),
        (infinite(&[(i32::MAX, "1")]), "<chunk> cannot have x=\"2147483647\""),
        (infinite(&[(0, "0")]), "<chunk> cannot have width=\"0\""),
        (csv.replace("<layer", r#"<layer offsetx="NaN""#), "<layer> cannot have offsetx=\"NaN\""),
        (map_of(&"<group>".repeat(100_000)), "nested more than 32 deep"),
    ];
    for (text, expected) in cases {
        let error = load_text(text, &[]).unwrap_err();
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}

#[test]
fn templates_cannot_go_in_circles_or_multiply_a_file() {
    let uses = |count| {
        map_of(&format!("<objectgroup>{}</objectgroup>", r#"<object template="a.tx"/>"#.repeat(count)))
    };
    let error =
        load_text(uses(1), &[("a.tx", r#"<template><object template="a.tx"/></template>"#)]).unwrap_err();
    assert_eq!(error, "a.tx: templates made from templates are not supported");
    let template = r#"<template><tileset firstgid="1" source="b.tsx"/><object/></template>"#;
    let shape = r#"<tile id="0"><objectgroup><object template="x/../a.tx"/></objectgroup></tile>"#;
    let tileset = format!(r#"<tileset tilewidth="1" tileheight="1">{shape}</tileset>"#);
    let error = load_text(uses(1), &[("a.tx", template), ("b.tsx", &tileset)]).unwrap_err();
    assert!(error.ends_with("in a circle, or too deeply: test.tmx → a.tx → b.tsx → a.tx"), "{error}");
    let large = format!(r#"<template><object name="{}"/></template>"#, "a".repeat(100_000));
    assert!(load_text(uses(1000), &[("a.tx", &large)]).unwrap_err().contains("too large"));
}

#[test]
fn a_tileset_s_image_decides_its_count() {
    let lying = source("art/sheet.tsx").replace("tilecount=\"6\"", "tilecount=\"4000000000\"");
    let map = load_text(map_of(""), &[("art/sheet.tsx", &lying)]).unwrap();
    assert!(map.tile("sheet", 5).is_some() && map.tile("sheet", 6).is_none());
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn any_attribute_gives_a_map_that_works_or_an_error_with_a_path(
        (map, file) in prop::sample::select(vec![
            ("objects.tmx", "objects.tmx"), ("layers.tmx", "layers.tmx"), ("images.tmx", "images.tmx"),
            ("infinite.tmx", "infinite.tmx"), ("objects.tmx", "art/sheet.tsx"), ("large.tmx", "art/things.tsx"),
            ("objects.tmx", "art/coin.tx"),
        ]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec![
            "", "0", "1", "-1", "0.5", "1e-30", "16384", "16777216", "-16777216", "2147483647", "-2147483648",
            "4294967295", "inf", "é", "coin.tx", "sheet.tsx",
        ])), 1..3),
    ) {
        let original = source(file);
        let mut parts: Vec<_> = original.split('"').collect();
        for (index, value) in edits {
            let index = index.index(parts.len() / 2) * 2 + 1;
            parts[index] = value;
        }
        let edited = parts.join("\"");
        let text = if map == file { edited.clone() } else { source(map) };
        match load_text(text, &[(file, &edited)]) {
            Ok(map) => {
                let view = Rect::new(0.0, 0.0, 64.0, 64.0);
                map.draw(&mut Canvas::new(64, 64), view, 1.0);
                let moved = map.layers()[0].solids(|_| Solid::Block).move_box(view, vec2(99.0, -99.0));
                prop_assert!(moved.rect.is_finite() && map.objects().all(|object| object.bounds().is_finite()));
            }
            Err(error) => prop_assert!(error.contains(": "), "{}", error),
        }
    }
}
