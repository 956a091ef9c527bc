//! Passing work on, saving it and never losing it.

use super::*;

const QUESTION: &str = "This maze is not saved";

#[test]
fn one_click_passes_it_on_and_another_comes_back() {
    let mut window = editing(Recipe::new(6, 6).generate().unwrap());
    let (first, drawn) = (maze(&mut window), draw(&mut window, &[(3.0, 2.5)]));
    window.click("Copy code");
    assert_eq!(Maze::from_code(&window.clipboard).unwrap(), drawn);
    for (label, screen) in [("Learn", "learn"), ("Print", "print"), ("Play", "play")] {
        window.click(label);
        assert_eq!(window.screen(), screen);
        window.click("Back to the editor");
        assert_eq!(window.screen(), "edit");
    }
    window.click("Play");
    assert_eq!(**window.game().maze(), drawn);
    window.menu(&["Game", "Edit this maze"]);
    window.click("Undo");
    assert_eq!(maze(&mut window), first);
}

#[test]
fn a_saved_maze_opens_again_and_a_bad_file_changes_nothing() {
    let (mut window, folder) = (editor(), tempfile::tempdir().unwrap());
    let (path, drawn) =
        (folder.path().join("mine.mzw"), draw(&mut window, &[(2.0, 2.0), (6.0, 2.0)]));
    window.click("Save");
    window.give_path(&path);
    assert!(!window.storage.files().contains_key("draft"));
    window.press(Key::Escape);
    assert_eq!(window.screen(), "start");

    window.click("Edit");
    for path in [path, folder.path().join("missing.txt")] {
        ["New", "Open a file…"].into_iter().for_each(|label| window.click(label));
        window.give_path(&path);
    }
    assert!(window.shows("missing.txt"));
    window.press(Key::Escape);
    assert_eq!(maze(&mut window), drawn);
}

#[test]
fn work_survives_a_crash_with_its_mask_and_route() {
    let mut window = blocks();
    window.click("Mask");
    draw(&mut window, &[(0.5, 7.5), (10.5, 7.5)]);
    window.click("Route");
    let drawn = draw(&mut window, &[(1.5, 1.5), (5.5, 1.5)]);
    let mut after = window.reopened();
    after.click("Edit");
    assert_eq!(maze(&mut after), drawn);
    after.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    let made = maze(&mut after);
    assert_eq!(made.shortest_route().unwrap().unwrap().moves(), 4);
    assert!((0..11).all(|col| !made.is_open(cell(&made, 7, col))));
}

fn with_draft(bytes: &[u8]) -> Window {
    let storage = MemoryStorage::default();
    storage.files().insert("draft".into(), bytes.into());
    let mut window = Setup { storage, ..Setup::default() }.open();
    window.click("Edit");
    window
}

#[test]
fn a_draft_of_version_1_opens_and_a_damaged_one_is_set_aside() {
    let draft = include_str!("../fixtures/draft-1");
    let mut window = with_draft(draft.as_bytes());
    assert_eq!(walls(&maze(&mut window)), "2,2# 4,0#");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    assert_eq!(maze(&mut window).shortest_route().unwrap().unwrap().moves(), 2);

    for damaged in [draft.replace("1,3", "1,9"), draft.replace("\"00", "\"0x"), draft[..60].into()]
    {
        let window = with_draft(damaged.as_bytes());
        assert_eq!(window.storage.files().get("draft.damaged-1"), Some(&damaged.into_bytes()));
    }
}

#[test]
fn leaving_asks_only_when_there_is_work_to_lose() {
    let mut window = editor();
    draw(&mut window, &[(3.0, 2.5)]);
    command(&mut window, Key::Z);
    window.press(Key::Escape);
    assert!(window.screen() == "start" && !window.storage.files().contains_key("draft"));

    window.click("Edit");
    draw(&mut window, &[(3.0, 2.5)]);
    for (answer, screen) in [("Cancel", "edit"), ("Keep it", "start")] {
        window.press(Key::Escape);
        assert!(window.shows(QUESTION));
        window.click(answer);
        assert_eq!(window.screen(), screen);
    }
    window.click("Edit");
    assert_eq!(walls(&maze(&mut window)), "2,2E");
    window.click("Play");
    command(&mut window, Key::Q);
    assert!(window.shows(QUESTION), "from a screen over the editor too");
    window.click("Cancel");
    window.click("Start screen");
    window.click("Discard");
    assert!(window.screen() == "start" && !window.storage.files().contains_key("draft"));
}

#[test]
fn leaving_by_saving_waits_for_the_file() {
    let (mut window, folder) = (editor(), tempfile::tempdir().unwrap());
    draw(&mut window, &[(3.0, 2.5)]);
    for (name, screen) in [("no/such/folder.mzw", "edit"), ("mine.mzw", "start")] {
        window.click("Start screen");
        window.click("Save…");
        window.give_path(&folder.path().join(name));
        assert_eq!(
            (window.screen(), window.storage.files().contains_key("draft")),
            (screen, screen == "edit")
        );
        window.press(Key::Escape);
    }
    assert!(folder.path().join("mine.mzw").exists());
}

#[test]
fn another_maze_does_not_replace_a_draft_unasked() {
    let (mut first, other) = (editor(), Recipe::new(5, 5).generate().unwrap());
    let drawn = draw(&mut first, &[(3.0, 2.5)]);
    for (answer, wanted) in [("Go on with it", &drawn), ("Replace it", &other)] {
        let mut window =
            Setup { storage: first.storage.clone(), maze: Some(other.clone()), ..Setup::default() }
                .open();
        window.menu(&["Game", "Edit this maze"]);
        window.click(answer);
        assert_eq!(&maze(&mut window), wanted);
    }
}
