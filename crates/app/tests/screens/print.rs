//! Worksheets and books.

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use mazewing_core::{Maze, Recipe};
use mazewing_files::ReadOptions;
use mazewing_game::{Language, Text};

use crate::window::{PHONE, Setup, Window};

fn printing_in(setup: Setup) -> Window {
    let text = Text(setup.language);
    let mut window = setup.open();
    window.menu(&[&text.get("menu-game"), &text.get("menu-to-print")]);
    window.until(|window| window.shows(&text.get("print-next")));
    window
}

fn printing(maze: Maze) -> Window {
    printing_in(Setup { maze: Some(maze), ..Setup::default() })
}

fn small() -> Maze {
    Recipe::new(9, 12).seed(4).generate().unwrap()
}

fn book() -> Window {
    let mut window = printing(small());
    window.click("A book of new mazes");
    window
}

fn sees(window: &mut Window, text: &str) {
    window.until(|window| window.shows("Preview of the page"));
    window.frames(2);
    window.until(|window| window.shows("Preview of the page"));
    assert!(window.shows(text), "no \"{text}\"");
}

fn fill(window: &mut Window, role: Role, label: &str, text: &str) {
    window.get_by_role_and_label(role, label).focus();
    window.settle();
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text(text);
    window.press(Key::Enter);
}

fn saved(window: &mut Window, button: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    sees(window, button);
    window.click(button);
    window.give_path(&folder.path().join("file.out"));
    std::fs::read(folder.path().join("file.out")).unwrap()
}

fn page_boxes(pdf: &[u8]) -> Vec<String> {
    let size = |rest: &str| rest.split(['[', ']']).nth(1).unwrap().to_owned();
    String::from_utf8_lossy(pdf).split("/MediaBox").skip(1).map(size).collect()
}

#[test]
fn a_printed_maze_reads_back_with_its_route() {
    let mut window = printing(small());
    ["PNG", "96"].into_iter().for_each(|label| window.click(label));
    let read = mazewing_files::read(&saved(&mut window, "Save PNG"), &ReadOptions::default())
        .unwrap()
        .into_maze();
    let route = |maze: &Maze| {
        maze.shortest_route()
            .unwrap()
            .unwrap()
            .cells()
            .map(|cell| maze.grid().position(cell))
            .collect::<Vec<_>>()
    };
    assert_eq!(route(&read), route(&small()));
}

#[test]
fn the_preview_counts_the_pages_that_the_file_has() {
    let mut window = book();
    fill(&mut window, Role::SpinButton, "Mazes", "8");
    fill(&mut window, Role::TextInput, "Title", "<b> & (x)");
    ["4", "6 × 9 in"].into_iter().for_each(|label| window.click(label));
    // A title page, two of puzzles and one of answers.
    sees(&mut window, "Page 1 of 4");
    window.press(Key::PageDown);
    window.click("Next page");
    sees(&mut window, "Page 3 of 4");
    assert_eq!(page_boxes(&saved(&mut window, "Save PDF")), ["0 0 432 648"; 4]);
}

#[test]
fn a_seed_gives_the_same_book_again() {
    let with_seed = |seed| {
        let mut window = book();
        fill(&mut window, Role::SpinButton, "Mazes", "2");
        window.click("Kind of maze");
        fill(&mut window, Role::TextInput, "Seed", seed);
        saved(&mut window, "Save PDF")
    };
    let first = with_seed("18446744073709551615");
    assert!(first == with_seed("18446744073709551615") && first != with_seed("7"));
}

#[test]
fn an_age_sets_the_grades_and_a_silhouette_a_size() {
    let mut window = book();
    let number = |window: &Window, label| {
        window
            .get_by_role_and_label(Role::SpinButton, label)
            .accesskit_node()
            .numeric_value()
            .unwrap()
    };
    window.click("3–5");
    assert_eq!((number(&window, "Easiest"), number(&window, "Hardest")), (1.0, 2.0));
    sees(&mut window, "Page 1 of 30");
    ["Silhouette", "Heart"].into_iter().for_each(|label| window.click(label));
    assert!(number(&window, "Size") >= 15.0 && !window.shows("Easiest"));
    window.click("None");
    assert!(window.shows("Easiest"));
}

#[test]
fn narrow_corridors_warn_until_the_maze_is_tiled() {
    let mut window = printing(Recipe::new(100, 100).generate().unwrap());
    sees(&mut window, "a pencil needs 2 mm");
    ["Pages across", "Pages down"]
        .into_iter()
        .for_each(|label| fill(&mut window, Role::SpinButton, label, "2"));
    sees(&mut window, "Page 1 of 4");
    assert!(!window.shows("pencil"));
}

#[test]
fn a_character_that_no_font_has_is_named_and_stops_the_save() {
    let mut window = printing(small());
    fill(&mut window, Role::TextInput, "Title", "迷宫");
    sees(&mut window, "U+8FF7");
    assert!(window.get_by_label("Save PDF").accesskit_node().is_disabled());
    fill(&mut window, Role::TextInput, "Title", "Maze");
    assert!(saved(&mut window, "Save PDF").starts_with(b"%PDF"));
}

#[test]
fn with_no_chinese_font_captions_begin_in_english_and_all_fits_a_phone() {
    let language = Language::Chinese;
    let maze = Some(small());
    let mut window = printing_in(Setup { language, size: PHONE, maze, ..Setup::default() });
    let text = Text(language);
    window.click(&text.get("print-a-book"));
    for id in [
        "print-more-paper",
        "print-more-look",
        "print-more-words",
        "custom-outline",
        "print-more-mazes",
    ] {
        window.click(&text.get(id));
    }
    for role in [Role::Button, Role::CheckBox, Role::SpinButton, Role::TextInput, Role::ComboBox] {
        for node in window.get_all_by_role(role) {
            assert!(node.rect().left() >= 0.0 && node.rect().right() <= PHONE.x, "{node:?}");
        }
    }
}

#[test]
fn a_number_that_is_still_being_typed_counts_and_the_choices_last() {
    let mut window = book();
    fill(&mut window, Role::TextInput, "Title", "Rainy day");
    window.get_all_by_label("Mazes").last().unwrap().focus();
    window.settle();
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text("6");
    window.press_with(Modifiers::COMMAND, Key::S);
    let folder = tempfile::tempdir().unwrap();
    window.give_path(&folder.path().join("six.pdf"));
    // The title page, three pages of two mazes, and one of answers.
    assert_eq!(page_boxes(&std::fs::read(folder.path().join("six.pdf")).unwrap()).len(), 5);

    let mut again = window.reopened();
    again.click("Print");
    sees(&mut again, "Page 1 of 5");
}
