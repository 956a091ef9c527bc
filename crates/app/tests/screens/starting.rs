//! The ways into a game: the tiles, a size of one's own, codes and files.

use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use mazewing_core::{Generator, Maze, Recipe, Shape};
use mazewing_game::Language;

use crate::mazes::corridor;
use crate::window::{PHONE, Setup, Window};

fn size(window: &Window) -> (u32, u32) {
    (window.game().maze().grid().rows(), window.game().maze().grid().cols())
}

#[test]
fn the_keyboard_alone_reaches_each_classic_tile() {
    for (keys, side) in [(&[][..], 25), (&[Key::ArrowRight], 35), (&[Key::ArrowDown], 45)] {
        let mut window = Window::new();
        keys.iter().chain(&[Key::Enter]).for_each(|&key| window.press(key));
        assert_eq!(size(&window), (side, side));
        assert_eq!(window.game().maze().recipe().unwrap().generator, Generator::Garden);
    }
}

#[test]
fn a_wrong_size_is_explained_and_a_right_one_is_played_exactly() {
    let mut window = Window::new();
    window.press(Key::Num4);
    for (typed, problem) in
        [("5", "Must be more than 5"), ("ten", "Type a whole number"), ("99999999999", "At most")]
    {
        window.press_with(Modifiers::COMMAND, Key::A);
        window.type_text(typed);
        window.press(Key::Enter);
        assert!(window.screen() == "custom" && window.shows(problem), "{typed}");
    }
    window.type_text("6");
    window.press(Key::Tab);
    window.type_text("40");
    window.press(Key::Enter);
    assert_eq!(size(&window), (6, 40));
}

#[test]
fn the_options_of_a_custom_maze_are_in_its_code() {
    let mut window = Window::new();
    for label in [
        "Custom",
        "Hexagons",
        "Silhouette",
        "Heart",
        "Loops, floors, keys and night",
        "Night: see only what is in sight",
    ] {
        window.click(label);
    }
    window.until(|window| window.shows("difficulty"));
    window.click("Copy");
    window.click("Play");
    let copied = Maze::from_code(&window.clipboard).unwrap();
    assert!(copied.is_night() && copied.is_masked() && copied.grid().shape() == Shape::Hex);
    assert_eq!(**window.game().maze(), copied);
}

#[test]
fn the_route_through_a_custom_word_crosses_it_from_end_to_end() {
    let mut window = Window::new();
    ["Custom", "Rings", "Silhouette", "Snowman", "A word"]
        .into_iter()
        .for_each(|label| window.click(label));
    window.until(|window| window.shows("difficulty"));
    window.click("Play");
    let maze = window.game().maze();
    let col = |cell| maze.grid().position(cell).col;
    let cols = || maze.grid().cells().filter(|&cell| maze.is_open(cell)).map(col);
    assert_eq!([Some(col(maze.start())), Some(col(maze.goals()[0]))], [cols().min(), cols().max()]);
}

#[test]
fn a_low_grade_leaves_a_custom_star_its_shape() {
    let mut window = Window::new();
    ["Custom", "Silhouette", "Star"].into_iter().for_each(|label| window.click(label));
    window.get_by_role_and_label(eframe::egui::Role::Slider, "Difficulty").focus();
    window.settle();
    window.press(Key::ArrowRight);
    window.until(|window| window.shows("difficulty 1 of"));
    window.click("Play");
    assert!(window.game().maze().open_count() >= 50);
}

#[test]
fn a_tiled_map_is_saved_with_its_tileset_unless_one_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let tileset = folder.path().join(mazewing_files::TILESET_FILE);
    let save = |name: &str| {
        let mut window = Window::playing(Recipe::new(6, 6).generate().unwrap());
        window.menu(&["Game", "Save maze"]);
        window.get_by_label_contains("Tiled map").click();
        window.settle();
        window.give_path(&folder.path().join(name));
        assert!(window.shows("in the same folder"));
    };
    save("one.tmj");
    assert!(std::fs::read(&tileset).unwrap().starts_with(b"\x89PNG"));
    std::fs::write(&tileset, "repainted").unwrap();
    save("two.tmj");
    assert_eq!(std::fs::read(&tileset).unwrap(), b"repainted");
}

#[test]
fn a_pasted_code_or_maze_is_played_and_a_mistyped_code_is_refused() {
    let mut window = Window::new();
    let recipe = Recipe::new(7, 9).seed(3);
    let code = recipe.code().unwrap();
    window.send(Event::Paste(format!("Try this one: {}", code.to_lowercase())));
    window.settle();
    assert_eq!(**window.game().maze(), recipe.generate().unwrap());
    window.send(Event::Paste(code[..code.len() - 1].into()));
    window.settle();
    assert!(window.shows("That cannot be done"));
    window.press(Key::Enter);
    window.send(Event::Paste("#####\n#S E#\n#####\n".into()));
    window.settle();
    assert_eq!(window.game().par(), Some(2));
}

#[test]
fn a_bad_file_is_explained_and_the_game_stays() {
    let mut window = Window::playing(corridor());
    let folder = tempfile::tempdir().unwrap();
    window.press(Key::D);
    std::fs::write(folder.path().join("short.txt"), "9 5\n#####\n#   #\n").unwrap();
    for (name, message) in [("missing.txt", "missing.txt: "), ("short.txt", "short.txt, line ")] {
        window.open_file(&folder.path().join(name));
        assert!(window.shows(message), "{name}");
        window.press(Key::Enter);
        assert_eq!(window.place(), (1, 2));
    }
}

#[test]
fn a_saved_maze_opens_again() {
    let mut window = Window::playing(corridor());
    let folder = tempfile::tempdir().unwrap();
    window.menu(&["Game", "Save maze", "Mazewing"]);
    window.give_path(&folder.path().join("mine"));
    let mut other = Window::new();
    other.open_file(&folder.path().join("mine.mzw"));
    assert_eq!(**other.game().maze(), corridor());
}

#[test]
fn every_screen_opens_sleeps_and_closes_in_both_languages_and_on_a_phone() {
    let doors = [
        ("custom", "custom"),
        ("journey", "journey"),
        ("open", "open"),
        ("records", "records"),
        ("settings", "settings"),
        ("help", "help"),
    ];
    for (language, size) in [(Language::English, PHONE), (Language::Chinese, Setup::default().size)]
    {
        let mut window = Setup { language, size, ..Setup::default() }.open();
        for (id, screen) in doors {
            window.click(&mazewing_game::Text(language).get(id));
            assert_eq!(window.screen(), screen);
            window.until(Window::is_asleep);
            window.press(Key::Escape);
            assert_eq!(window.screen(), "start");
        }
        window.until(Window::is_asleep);
    }
}

#[test]
fn a_low_window_scrolls_to_the_focus_and_keeps_the_win_card_inside() {
    let mut window = Setup { size: vec2(640.0, 400.0), ..Setup::default() }.open();
    let is_inside = |window: &Window, label| {
        (0.0..400.0).contains(&window.get_by_label(label).rect().center().y)
    };
    for _ in 0..5 {
        if !window.get_by_label("Learn").is_focused() {
            window.press(Key::ArrowDown);
        }
    }
    window.frames(40);
    assert!(window.get_by_label("Learn").is_focused() && is_inside(&window, "Learn"));
    window.press(Key::Num1);
    window.win();
    (0..4).for_each(|_| window.press(Key::Tab));
    window.frames(40);
    assert!(is_inside(&window, "Save run"));
}

#[test]
fn escape_ends_typing_before_it_leaves_a_screen() {
    let mut window = Window::new();
    window.click("Open");
    window.press(Key::Tab);
    window.type_text("MZ");
    window.press(Key::Escape);
    assert_eq!(window.screen(), "open");
    window.press(Key::Escape);
    assert_eq!(window.screen(), "start");
}

#[test]
fn the_interface_grows_only_as_far_as_the_window_has_room() {
    for (size, zoom) in [(Setup::default().size, 2.0), (PHONE, 1.1)] {
        let mut window = Setup { size, ..Setup::default() }.open();
        window.click("Settings");
        window.get_by_label("200%").click_accesskit();
        for _ in 0..6 {
            window.frames(1);
            let zoom = window.ctx.zoom_factor();
            window.set_size(size / zoom);
        }
        assert_eq!(window.ctx.zoom_factor(), zoom);
    }
}
