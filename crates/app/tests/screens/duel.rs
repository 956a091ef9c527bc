//! Two players at one keyboard, or at the two ends of a touch screen.

use eframe::egui::{Event, Key, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};

use crate::window::{PHONE, Setup, Window};

/// Right, down, left and up.
const KEYS: [[Key; 4]; 2] = [
    [Key::D, Key::S, Key::A, Key::W],
    [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp],
];

fn racing(setup: Setup) -> Window {
    let mut window = setup.open();
    window.click("Two players");
    window.click("Small");
    window.click("Start the race");
    window.until(|window| window.says("Go!"));
    window
}

/// Keeps one hand on the wall, by what the screen reader is told.
fn win_round(window: &mut Window, player: usize) {
    let mut heading = 0;
    for _ in 0..1_000 {
        window.press(KEYS[player][heading]);
        if window.says("takes the round") || window.says("wins!") {
            return;
        }
        heading = (heading + if window.says("Wall.") { 3 } else { 1 }) % 4;
    }
    panic!("{}", window.state().announcement());
}

#[test]
fn each_has_their_own_keys_and_two_rounds_win() {
    let mut window = racing(Setup::default());
    for player in [1, 0] {
        win_round(&mut window, player);
        window.until(|window| window.shows("Next round"));
        assert!(window.shows(&format!("Player {} takes the round", player + 1)));
        window.press(Key::Enter);
        window.until(|window| window.says("Go!"));
    }
    win_round(&mut window, 1);
    window.until(|window| window.shows("Rematch"));
    assert!(window.shows("Player 2 wins!") && window.shows("1 : 2"));
}

#[test]
fn a_swipe_steers_the_player_at_whose_end_it_began() {
    let mut window = racing(Setup { size: PHONE, ..Setup::default() });
    for (name, from) in [("Player 1:", pos2(200.0, 760.0)), ("Player 2:", pos2(200.0, 120.0))] {
        let to = from + vec2(60.0, 0.0);
        for (phase, pos) in
            [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)]
        {
            window.send(Event::Touch {
                device_id: TouchDeviceId(0),
                id: TouchId(1),
                phase,
                pos,
                force: None,
            });
            window.frames(1);
        }
        window.frames(30);
        assert!(
            window.state().announcement().starts_with(name),
            "{}",
            window.state().announcement()
        );
    }
}
