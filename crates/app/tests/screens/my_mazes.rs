//! The list of games and drawings, and the backup.

use eframe::egui::{Key, Modifiers};
use mazewing_game::Origin;

use crate::mazes::corridor;
use crate::window::Window;

/// At the list, with a game in the corridor, a later one in level 1, and a drawing.
fn with_work() -> Window {
    let mut window = Window::playing(corridor());
    window.press(Key::D);
    for (label, keys) in
        [("Journey", &[Key::Enter, Key::G][..]), ("Edit", &[Key::ArrowRight, Key::Space])]
    {
        window.click("Start screen");
        window.click(label);
        keys.iter().for_each(|&key| window.press(key));
    }
    window.menu(&["Game", "My mazes"]);
    window
}

#[test]
fn each_game_and_drawing_can_be_resumed_renamed_and_deleted() {
    let mut window = with_work();
    window.click("Rename: 5 × 14");
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text("The long way");
    window.press(Key::Enter);
    window.click("Resume: The long way");
    assert_eq!(window.place(), (1, 2));

    window.menu(&["Game", "My mazes"]);
    for answer in ["Cancel", "Delete"] {
        window.click("Delete: Drawing, 12 × 16");
        window.click(answer);
    }
    let mut again = window.reopened();
    again.click("My mazes");
    assert!(again.shows("The long way") && !again.shows("Drawing, "));
    again.click("Resume: Level 1 · Hedge Garden");
    assert_eq!((again.game().origin(), again.game().flags().len()), (&Origin::Journey(1), 1));
}

#[test]
fn a_backup_carries_the_work_to_another_device() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.mzbackup");
    let mut window = with_work();
    window.click("Save a backup…");
    window.give_path(&path);

    let mut other = Window::new();
    other.click("My mazes");
    for said in ["2 games, 1 drawing and 0 records", "is here already"] {
        other.click("Add from a backup…");
        other.give_path(&path);
        assert!(other.shows(said));
        other.click("OK");
    }
    assert!(other.shows("Edit: Drawing, 12 × 16") && other.shows("Resume: 5 × 14"));
}
