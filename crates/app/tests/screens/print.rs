//! Worksheets and books.

use eframe::egui::{Key, Modifiers, Role, accesskit::Toggled, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use mazewing_core::{Maze, Recipe, Shape};
use mazewing_files::print::{Book, BookOptions, Length, Marks, Paper, Silhouette};
use mazewing_files::{Format, ReadOptions, WriteOptions};
use mazewing_game::{Language, MemoryStorage, Storage, Text};

use crate::window::{Setup, Window};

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
    window.click("A book");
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

fn click_all(window: &mut Window, labels: &[&str]) {
    labels.iter().for_each(|label| window.click(label));
}

fn is_chosen(window: &Window, label: &str) -> bool {
    window.get_by_label(label).accesskit_node().toggled() == Some(Toggled::True)
}

fn open(window: &mut Window, button: &str, bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), bytes).unwrap();
    window.click(button);
    window.give_path(&folder.path().join("file"));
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
    ["Pages and answers", "6 × 9 in"].into_iter().for_each(|label| window.click(label));
    window.get_all_by_label("4").next().unwrap().click_accesskit();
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
fn a_silhouette_keeps_the_grades_of_the_age() {
    let mut window = book();
    click_all(
        &mut window,
        &["None", "Silhouettes and words", "Heart", "Owl", "Kind of maze", "A5"],
    );
    fill(&mut window, Role::SpinButton, "Mazes", "3");
    fill(&mut window, Role::TextInput, "Seed", "5");
    assert!(is_chosen(&window, "6–8") && is_chosen(&window, "Silhouettes"));

    let mut contents = BookOptions::new(Recipe::new(20, 20).seed(5));
    contents.count = 3;
    contents.per_page = 2;
    contents.difficulty = Some(2..=4);
    contents.shapes = vec![Shape::Square, Shape::Hex, Shape::Circle];
    contents.silhouettes = ["heart", "owl"].map(|name| Silhouette::named(name).unwrap()).into();
    let mut options = WriteOptions::default();
    options.page.paper = Some(Paper::A5);
    options.style.marks = Some(Marks::Butterfly);
    let mut book = Book::new(&contents, &options).unwrap();
    let mut expected = Vec::new();
    book.write(&mut expected).unwrap();
    assert!(saved(&mut window, "Save PDF") == expected);
    let grades: Vec<_> = book.mazes().map(|maze| maze.measure().unwrap().difficulty).collect();
    assert_eq!(grades, [2, 3, 4].map(Some));
}

#[test]
fn a_book_for_kdp_is_saved_and_then_its_cover() {
    let mut window = book();
    click_all(&mut window, &["3–5", "Amazon KDP"]);
    sees(&mut window, "Give the book a title");
    fill(&mut window, Role::TextInput, "Title", "First mazes");
    assert_eq!(window.get_all_by_label("Cover").count(), 2);
    // A title, a copyright page, 40 puzzles, 10 pages of answers and a certificate.
    assert_eq!(page_boxes(&saved(&mut window, "Save PDF")), ["0 0 612 792"; 53]);
    window.until(|window| window.shows("Save its cover too?"));
    window.click("Save cover");
    let folder = tempfile::tempdir().unwrap();
    window.give_path(&folder.path().join("cover.pdf"));
    let boxes = page_boxes(&std::fs::read(folder.path().join("cover.pdf")).unwrap());
    let width: f64 = boxes[0].split(' ').nth(2).unwrap().parse().unwrap();
    assert!(
        boxes.len() == 1 && (width / 72.0 - (17.25 + 54.0 * 0.002252)).abs() < 0.002,
        "{boxes:?}"
    );
}

#[test]
fn a_class_list_is_one_pdf_and_a_bad_name_is_named() {
    let mut window = book();
    window.click("A class list");
    assert!(window.shows("Type some names") && !window.shows("Save PDF"));
    open(&mut window, "Open a list…", "Name\r\nNoah\r\n\r\nZoë\r\nLily,Wu\r\n".as_bytes());
    window.click("Tabloid");
    sees(&mut window, "Page 1 of 3");
    assert_eq!(page_boxes(&saved(&mut window, "Save PDF")), ["0 0 1224 792"; 3]);
    open(&mut window, "Open a list…", b"Noah\n...\n");
    sees(&mut window, "\"...\" has no letter");
}

#[test]
fn a_solid_has_the_measures_that_were_chosen() {
    let mut window = printing(small());
    click_all(
        &mut window,
        &["STL, to 3D print", "Make room for a marble", "Set the height of walls"],
    );
    fill(&mut window, Role::SpinButton, "Height", "9");
    sees(&mut window, " × 11 mm");
    let mut options = WriteOptions::default();
    options.solid.marble = Some(Length::mm(16.0));
    options.solid.wall_height = Some(Length::mm(9.0));
    for (chip, button, format) in [
        ("STL, to 3D print", "Save STL", Format::Stl),
        ("DXF, to cut", "Save DXF", Format::Dxf),
        ("SVG, to cut", "Save SVG", Format::Laser),
    ] {
        let mut expected = Vec::new();
        mazewing_files::write(&small(), format, &options, &mut expected).unwrap();
        window.click(chip);
        assert!(saved(&mut window, button) == expected, "{format}");
    }
}

#[test]
fn the_users_own_picture_and_line_are_printed() {
    let mut window = printing(small());
    click_all(&mut window, &["A new maze", "SVG", "Stories and your own pictures"]);
    let disc =
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>"#;
    open(&mut window, "Goal picture…", disc.as_bytes());
    fill(&mut window, Role::TextInput, "Story", "Find Rex");
    let svg = String::from_utf8(saved(&mut window, "Save SVG")).unwrap();
    assert!(svg.matches("<image").count() == 1 && svg.contains("Find Rex"));
    window.click("Remove the goal picture");
    assert!(!String::from_utf8(saved(&mut window, "Save SVG")).unwrap().contains("<image"));
}

#[test]
fn a_save_that_is_cancelled_writes_nothing() {
    let mut window = book();
    window.click("13 and up");
    fill(&mut window, Role::SpinButton, "Mazes", "2000");
    window.click("Save PDF");
    let folder = tempfile::tempdir().unwrap();
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text(folder.path().join("long.pdf").to_str().unwrap());
    window.send_key(Key::Enter, true, Modifiers::NONE);
    window.until(|window| window.shows("Saving"));
    window.click("Cancel");
    fill(&mut window, Role::SpinButton, "Mazes", "1");
    sees(&mut window, "Page 1 of 2");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn stored_choices_of_version_1_open() {
    let storage = MemoryStorage::default();
    storage.write("choices-print", include_bytes!("fixtures/choices-print"), true).unwrap();
    let mut window = Setup { storage, ..Setup::default() }.open();
    click_all(&mut window, &["Print", "Silhouettes and words"]);
    assert!(["3–5", "Both", "Amazon KDP", "Owl"].iter().all(|label| is_chosen(&window, label)));
    assert!(!is_chosen(&window, "Heart"));
    window.click("A class list");
    sees(&mut window, "Page 1 of 2");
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
    open(&mut window, "Use a font file…", b"not a font");
    assert!(window.shows("not a TrueType"));
    window.click("OK");
    fill(&mut window, Role::TextInput, "Title", "Maze");
    assert!(saved(&mut window, "Save PDF").starts_with(b"%PDF"));
}

#[test]
fn with_no_chinese_font_captions_begin_in_english_and_all_fits_a_phone() {
    for language in Language::ALL {
        let size = vec2(360.0, 640.0);
        let mut window =
            printing_in(Setup { language, size, maze: Some(small()), ..Setup::default() });
        let text = Text(language);
        let folds = "more-outlines more-stories more-puzzles more-pages cover more-paper more-look \
            more-words more-mazes";
        let subjects = "class-list new-maze format-stl marble";
        for id in format!("a-book for-kdp {folds} {subjects}").split(' ') {
            window.click(&text.get(&format!("print-{id}")));
            let roles =
                [Role::Button, Role::CheckBox, Role::SpinButton, Role::TextInput, Role::ComboBox];
            for node in roles.into_iter().flat_map(|role| window.query_all_by_role(role)) {
                assert!(
                    node.rect().left() >= 0.0 && node.rect().right() <= size.x,
                    "{id} {node:?}"
                );
            }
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

#[test]
fn tab_brings_each_control_into_view() {
    let size = vec2(360.0, 640.0);
    let mut window = printing_in(Setup { size, maze: Some(small()), ..Setup::default() });
    window.get_by_label("PDF").focus();
    for _ in 0..22 {
        window.press(Key::Tab);
        window.frames(20);
        let focused = window.get_by(|node| node.is_focused());
        assert!(focused.rect().bottom() <= size.y + 1.0, "{focused:?}");
    }
}
