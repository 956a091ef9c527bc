//! Passing work on, saving it and never losing it.

use mazewing_game::Profile;

use super::*;

const QUESTION: &str = "This drawing could not be kept";

#[test]
fn one_click_passes_it_on_and_another_comes_back() {
    let mut window = editing(Recipe::new(6, 6).generate().unwrap());
    let first = maze(&mut window);
    let drawn = draw(&mut window, &[(3.0, 2.5)]);
    window.click("Copy code");
    assert_eq!(Maze::from_code(&window.clipboard).unwrap(), drawn);
    for (label, screen) in [("Learn", "learn"), ("Print", "print"), ("Play", "play")] {
        window.click(label);
        if window.shows("Show it") {
            window.click("Show it");
        }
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
    let mut window = editor();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.mzw");
    let drawn = draw(&mut window, &[(2.0, 2.0), (6.0, 2.0)]);
    window.click("Save");
    window.give_path(&path);
    let mut window = editor();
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

/// The mazes that My mazes would list, the newest first.
fn kept(window: &Window) -> Vec<Maze> {
    let drawings = Profile::open(Box::new(window.storage.clone())).drawings();
    drawings.into_iter().map(|entry| Maze::clone(&entry.work.draft.maze)).collect()
}

#[test]
fn a_drawing_is_kept_without_a_question_and_an_untouched_field_is_not() {
    let mut window = editor();
    window.press(Key::Escape);
    assert!(window.screen() == "start" && kept(&window).is_empty());
    window.click("Edit");
    let drawn = draw(&mut window, &[(3.0, 2.5)]);
    assert!(window.shows("kept in My mazes"));
    window.press(Key::Escape);
    assert_eq!((window.screen(), kept(&window)), ("start", vec![drawn]));
}

#[test]
fn a_new_maze_is_kept_beside_the_earlier_drawing_and_undo_leads_back() {
    let mut window = editor();
    let drawn = draw(&mut window, &[(3.0, 2.5)]);
    for labels in [&["New", "No walls"][..], &["New", "Hexagons", "A maze"]] {
        labels.iter().for_each(|label| window.click(label));
    }
    let hexagons = maze(&mut window);
    assert_eq!(
        (hexagons.grid().shape(), kept(&window)),
        (Shape::Hex, vec![hexagons.clone(), drawn])
    );
    let mut after = window.reopened();
    after.click("Edit");
    assert_eq!(maze(&mut after), hexagons);

    command(&mut window, Key::Z);
    command(&mut window, Key::Z);
    let redrawn = draw(&mut window, &[(5.0, 2.5)]);
    assert_eq!((walls(&redrawn), &kept(&window)[0]), ("2,2E 2,4E".into(), &redrawn));
    assert_eq!(kept(&window)[1..], [hexagons]);
}

#[test]
fn two_windows_that_change_one_drawing_keep_both() {
    let mut first = editor();
    draw(&mut first, &[(3.0, 2.5)]);
    let mut second = first.reopened();
    second.click("Edit");
    let drawn = [draw(&mut second, &[(5.0, 2.5)]), draw(&mut first, &[(7.0, 2.5)])];
    assert_eq!(kept(&first), [drawn[1].clone(), drawn[0].clone()]);
}

#[test]
fn saving_a_file_says_where_the_route_is_and_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = editor();
    window.click("Route");
    draw(&mut window, &[(1.5, 1.5), (5.5, 1.5)]);
    command(&mut window, Key::S);
    window.give_path(&folder.path().join("mine.mzw"));
    assert!(window.shows("That stays with the drawing in My mazes"));
    assert_eq!(
        Profile::open(Box::new(window.storage.clone())).drawings()[0].work.draft.route.len(),
        5
    );
}

#[test]
fn with_storage_full_leaving_asks_and_offers_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = editor();
    window.is_full.set(true);
    let points = on_screen(&mut window, &[(3.0, 2.5)]);
    window.drag(&points);
    window.click("Cancel");
    assert!(window.shows("not saved") && !window.shows("kept in"));
    window.click("Play");
    command(&mut window, Key::Q);
    assert!(window.shows(QUESTION), "from a screen over the editor too");
    window.click("Cancel");
    for (name, screen) in [("no/such/folder.mzw", "play"), ("mine.mzw", "start")] {
        window.click("Start screen");
        window.click("Save a file…");
        window.give_path(&folder.path().join(name));
        assert_eq!(window.screen(), screen);
        if screen == "play" {
            window.click("OK");
        }
    }
    assert!(folder.path().join("mine.mzw").exists());
}

#[test]
fn a_press_that_a_browser_reports_twice_acts_once() {
    let mut window = editor();
    let [pos] = on_screen(&mut window, &[(3.0, 2.5)])[..] else { unreachable!() };
    for pressed in [true, true, false, false] {
        let mut input = eframe::egui::RawInput::default();
        input.events.push(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        let ctx = window.ctx.clone();
        eframe::App::raw_input_hook(window.state_mut(), &ctx, &mut input);
        input.events.into_iter().for_each(|event| window.send(event));
        window.frames(1);
    }
    assert_eq!(walls(&maze(&mut window)), "2,2E");
}
