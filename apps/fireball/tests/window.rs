//! The real binary in a real window, under Xvfb.
#![cfg(target_os = "linux")]

#[path = "../../../tests/desktop/mod.rs"]
mod desktop;

use std::thread::sleep;
use std::time::Duration;

use desktop::{Desktop, Window, wait_for};
use parlor_engine::{Image, Match, Rect, STAGE, Seat, Transform, Vec2, vec2};
use parlor_fireball::Arena;
use serde_json::{Value, json};

const PRESENTERS: [&str; 2] = ["software", "pixels"];
const NO_ADAPTER: [(&str, &str); 2] =
    [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];
/// Nobody hits the player of this seed in its first seconds.
const QUIET_MATCH: &str = "--seed 7";

fn actions(game: &Match<Arena>) -> Vec<Value> {
    game.entries().iter().filter(|entry| entry.seat == Seat(0)).map(|entry| json!(entry.action)).collect()
}

/// A point of the field, in the window's pixels.
fn pixel(window: &Window, point: Vec2) -> Vec2 {
    let (width, height) = window.size();
    Transform::fitting(STAGE, Rect::new(0.0, 0.0, width as f32, height as f32)).apply(point * STAGE.height)
}

fn is_near(action: Option<&Value>, point: Vec2) -> bool {
    let aim = action.and_then(|action| action.get("walk").or(action.get("cast")));
    aim.is_some_and(|aim| serde_json::from_value::<Vec2>(aim.clone()).unwrap().distance(point) < 0.005)
}

/// The only large patch of the accent colour in play is a menu's first button.
fn shows_menu(picture: &Image) -> bool {
    let accent =
        picture.colors().filter(|color| color.r > 220 && (150..190).contains(&color.g) && color.b < 100);
    accent.count() > (picture.width() * picture.width()) as usize / 160
}

/// Pauses, which saves, and gives that save.
fn pause(window: &Window) -> Match<Arena> {
    let before = window.saved_match::<Arena>().map(|game| game.ticks());
    window.xdotool("key Escape");
    window.wait_to_see("the pause screen", shows_menu);
    wait_for("the save", || window.saved_match::<Arena>().filter(|game| Some(game.ticks()) != before))
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, ImageMagick and a Vulkan driver"]
fn the_fighter_walks_to_a_right_click_and_shoots_at_a_left_one() {
    for presenter in PRESENTERS {
        let desktop = Desktop::start();
        // Not 16:9, so that the clicks must allow for the letterbox.
        let window = desktop.launch(
            &format!("{QUIET_MATCH} --size 640x520 --presenter {presenter} --record match.replay"),
            &[],
        );
        let (spot, target) = (vec2(0.7, 0.6), vec2(1.5, 0.3));
        window.click(3, pixel(&window, spot));
        wait_for("the countdown to end", || window.saved_match::<Arena>());
        window.xdotool("key q");
        window.click(1, pixel(&window, target));
        let picture = window.wait_to_see("the white fighter on the spot", |picture| {
            let belly = pixel(&window, spot + Vec2::Y * 0.025);
            let color = picture.colors().nth(belly.y as usize * picture.width() as usize + belly.x as usize);
            color.is_some_and(|color| color.r.min(color.g).min(color.b) > 160)
        });
        assert!(
            picture.colors().take(640 * 79).all(|color| color == parlor_engine::Color::BLACK),
            "the letterbox is black"
        );
        wait_for("the shot", || window.saved_match::<Arena>().filter(|game| actions(game).len() == 2));
        assert_eq!(window.xdotool("getwindowname ID"), "Fireball");
        let ending = window.close();

        assert_eq!((&ending.json["actions"], ending.stderr.as_str()), (&2.into(), ""), "{presenter}");
        let log = parlor_engine::Log::<Arena>::from_bytes(
            &std::fs::read(desktop.folder.path().join("match.replay")).unwrap(),
        );
        let made = actions(&parlor_engine::Replay::new(log.unwrap()).unwrap().finish().unwrap());
        assert!(
            is_near(made.first(), spot) && made[1].get("cast").is_some() && is_near(made.get(1), target),
            "{presenter}: {made:?}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn both_presenters_show_exactly_the_framebuffer() {
    for presenter in PRESENTERS {
        let desktop = Desktop::start();
        let window = desktop.launch(&format!("{QUIET_MATCH} --size 641x363 --presenter {presenter}"), &[]);
        window.xdotool("mousemove 0 0");
        pause(&window);
        let mut last = None;
        let shown = window.wait_to_see("a still screen", |picture| {
            last.replace(picture.to_png().unwrap()) == picture.to_png().ok()
        });
        window.xdotool("key F12");
        let saved = wait_for("the screenshot", || {
            let files = std::fs::read_dir(desktop.data().join("screenshots"))
                .ok()?
                .flatten()
                .map(|entry| entry.path());
            std::fs::read(
                files
                    .into_iter()
                    .find(|path| path.extension().is_some_and(|extension| extension == "png"))?,
            )
            .ok()
        });
        assert!(Image::from_png(&saved).unwrap().colors().eq(shown.colors()), "{presenter}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_an_adapter_auto_falls_back_and_pixels_says_why() {
    let desktop = Desktop::start();
    assert_eq!(desktop.launch("--autoplay --size 320x180", &NO_ADAPTER).close().stderr, "");
    let mut command = desktop.command(env!("CARGO_BIN_EXE_fireball"));
    let output = command.args(["--presenter", "pixels", "--ticks", "5"]).envs(NO_ADAPTER).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("try --presenter software"));
}

#[test]
#[ignore = "needs Xvfb"]
fn tiny_windows_and_a_storm_of_resizes_are_survived() {
    for presenter in PRESENTERS {
        let desktop = Desktop::start();
        let window = desktop.launch(&format!("--size 320x180 --presenter {presenter}"), &[]);
        for size in ["1 1", "1 300", "400 1", "50 20"] {
            window.xdotool(&format!("windowsize ID {size} sleep 0.2"));
        }
        let storm: Vec<_> = (0..400)
            .map(|step| {
                format!(
                    "windowsize ID {} {} sleep 0.00{}",
                    1 + step * 37 % 700,
                    1 + step * 53 % 500,
                    step % 9
                )
            })
            .collect();
        window.xdotool(&storm.join(" "));
        window.xdotool("windowsize ID 480 270");
        window.wait_to_see("the title screen at its new size", |picture| {
            picture.width() == 480 && shows_menu(picture)
        });
        assert_eq!(window.close().stderr, "", "{presenter}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn at_any_scale_factor_the_window_fits_and_the_mouse_is_on_target() {
    for (factor, expected) in
        [("1", (1280, 720)), ("1.25", (1440, 810)), ("1.5", (1440, 810)), ("4.5", (1440, 810))]
    {
        let desktop = Desktop::start();
        let window = desktop.launch(QUIET_MATCH, &[("WINIT_X11_SCALE_FACTOR", factor)]);
        assert_eq!(window.size(), expected, "at {factor}");
        window.click(3, pixel(&window, vec2(1.4, 0.8)));
        sleep(Duration::from_millis(300));
        assert!(is_near(actions(&pause(&window)).first(), vec2(1.4, 0.8)), "at {factor}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_toggles_full_screen_which_is_remembered() {
    let desktop = Desktop::start();
    let window = desktop.launch("--size 320x180", &[]);
    window.xdotool("key F11");
    window.wait_to_see("the title on the whole screen", |picture| {
        picture.width() == 1600 && shows_menu(picture)
    });
    window.close();
    let window = desktop.launch("--size 320x180 --lang zh", &[]);
    wait_for("full screen", || (window.size() == (1600, 1000)).then_some(()));
    assert_eq!(window.xdotool("getwindowname ID"), "火球竞技场");
    window.xdotool("key F11");
    wait_for("a window again", || (window.size() == (320, 180)).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_pauses_and_no_key_sticks_or_is_pressed_by_coming_back() {
    let desktop = Desktop::start();
    let window = desktop.launch(&format!("{QUIET_MATCH} --size 480x270"), &[]);
    window.xdotool("keydown d sleep 0.5 windowminimize --sync ID keyup d");
    let paused_at = wait_for("the save on pausing", || window.saved_match::<Arena>()).ticks();
    // Enter would resume, and A would walk.
    window.xdotool("keydown Return keydown a windowactivate --sync ID sleep 0.3 keyup Return");
    window.wait_to_see("the pause screen", shows_menu);
    assert_eq!(window.saved_match::<Arena>().unwrap().ticks(), paused_at);
    window.xdotool("key Return");
    window.wait_to_see("play", |picture| !shows_menu(picture));
    let resumed = wait_for("play after the count-in", || {
        window.saved_match::<Arena>().filter(|game| game.ticks() > paused_at)
    });
    assert_eq!(actions(&resumed), [json!({ "steer": Vec2::X }), json!({ "steer": Vec2::ZERO })]);
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn keys_keep_their_places_on_azerty_and_russian_layouts() {
    for layout in ["fr", "ru"] {
        let desktop = Desktop::start();
        desktop.run("xdotool key shift");
        desktop.run(&format!("setxkbmap {layout}"));
        let window = desktop.launch(&format!("{QUIET_MATCH} --size 480x270"), &[]);
        // Key code 25 is where a US keyboard has W: Z on AZERTY, and Ц on a Russian one.
        window.xdotool("keydown 25 sleep 0.5 keyup 25 sleep 0.5");
        assert_eq!(
            actions(&pause(&window)),
            [json!({ "steer": -Vec2::Y }), json!({ "steer": Vec2::ZERO })],
            "{layout}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_screen_sleeps_and_a_hidden_game_only_ticks() {
    let desktop = Desktop::start();
    let wakings_in_a_second = |window: &Window| {
        let before = window.wakings();
        sleep(Duration::from_secs(1));
        window.wakings() - before
    };
    let window = desktop.launch(&format!("{QUIET_MATCH} --size 480x270"), &[]);
    pause(&window);
    wait_for("a second without waking", || (wakings_in_a_second(&window) == 0).then_some(()));
    window.close();

    let window = desktop.launch("--autoplay --seed 7 --size 480x270", &[]);
    window.xdotool("windowminimize --sync ID");
    wait_for("a second of few wakings", || (1..45).contains(&wakings_in_a_second(&window)).then_some(()));
    window.xdotool("windowactivate --sync ID");
    let first = window.wait_to_see("a frame", |_| true);
    window.wait_to_see("movement", |picture| !picture.colors().eq(first.colors()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_suspended_game_does_not_jump_and_a_terminated_one_saves() {
    let desktop = Desktop::start();
    let began = std::time::Instant::now();
    let window = desktop.launch(&format!("{QUIET_MATCH} --size 480x270"), &[]);
    window.signal("STOP");
    sleep(Duration::from_secs(4));
    window.signal("CONT");
    sleep(Duration::from_millis(300));
    window.signal("TERM");
    let ticks = window.wait_for_exit().json["ticks"].as_f64().unwrap();
    assert!(ticks / 60.0 < began.elapsed().as_secs_f64() - 3.5, "{ticks} ticks");

    let window = desktop.launch("--size 480x270", &[]);
    window.xdotool("key Return sleep 0.5");
    let resumed = window.close().json;
    assert_eq!(
        (resumed["seed"].as_u64(), resumed["ticks"].as_f64()),
        (Some(7), Some(ticks)),
        "Continue takes it up, paused"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_windowed_run_ends_in_the_same_state_as_a_headless_one() {
    let desktop = Desktop::start();
    let run = |flags: &str| {
        let output = desktop
            .command(env!("CARGO_BIN_EXE_fireball"))
            .args(format!("--autoplay --seed 7 --ticks 330 --json {flags}").split(' '))
            .output();
        serde_json::from_slice::<serde_json::Value>(&output.unwrap().stdout).unwrap()
    };
    let (windowed, headless) = (run("--size 320x180"), run("--headless"));
    assert_eq!((&windowed["ticks"], &windowed["state_hash"]), (&330.into(), &headless["state_hash"]));
}
