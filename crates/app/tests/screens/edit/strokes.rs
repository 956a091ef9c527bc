//! What clicks and drags draw.

use super::*;

#[test]
fn a_click_toggles_a_wall_or_a_block() {
    let mut window = editor();
    assert_eq!(walls(&draw(&mut window, &[(3.05, 2.4)])), "2,2E");
    assert_eq!(walls(&draw(&mut window, &[(5.5, 4.7)])), "2,2E 4,5S");
    assert_eq!(walls(&draw(&mut window, &[(2.9, 2.6)])), "4,5S");
    assert_eq!(walls(&draw(&mut window, &[(0.02, 5.5)])), "4,5S", "the outer wall stays");
    let mut window = blocks();
    assert_eq!(walls(&draw(&mut window, &[(3.5, 2.5)])), "2,3#");
    assert_eq!(walls(&draw(&mut window, &[(3.2, 2.8)])), "");
}

#[test]
fn a_drag_goes_on_as_it_began() {
    let mut window = editor();
    draw(&mut window, &[(4.5, 2.0)]);
    let wobbling = [(2.0, 2.0), (2.7, 2.1), (3.6, 2.3), (5.0, 1.8), (6.0, 2.0), (6.1, 3.0)];
    assert_eq!(walls(&draw(&mut window, &wobbling)), "1,2S 1,3S 1,4S 1,5S 2,5E");
    assert_eq!(walls(&draw(&mut window, &[(3.5, 2.0), (9.0, 2.0), (3.5, 2.0)])), "1,2S 2,5E");

    let mut window = blocks();
    draw(&mut window, &[(3.5, 2.5)]);
    assert_eq!(
        walls(&draw(&mut window, &[(2.5, 2.5), (5.5, 2.5), (2.5, 2.5)])),
        "2,2# 2,3# 2,4# 2,5#"
    );
    assert_eq!(walls(&draw(&mut window, &[(4.5, 2.5), (8.5, 2.5)])), "2,2# 2,3#");
    let through_the_start = draw(&mut window, &[(0.5, 1.5), (0.5, 0.5), (1.5, 0.5)]);
    assert_eq!(walls(&through_the_start), "0,1# 1,0# 2,2# 2,3#");
}

#[test]
fn a_drag_beside_the_lines_draws_a_line_and_no_ladder() {
    for places in [[(3.3, 2.2), (3.4, 5.0)], [(3.4, 2.0), (3.52, 5.0)]] {
        assert_eq!(walls(&draw(&mut editor(), &places)), "2,2E 3,2E 4,2E");
    }
}

#[test]
fn a_drag_may_begin_beside_the_grid() {
    assert_eq!(walls(&draw(&mut blocks(), &[(-1.4, 3.5), (-1.2, 3.5), (1.5, 3.5)])), "3,0# 3,1#");
    for tool in ["Wall", "Line"] {
        let mut window = editor();
        window.click(tool);
        assert_eq!(walls(&draw(&mut window, &[(-1.6, 3.0), (2.0, 3.0)])), "2,0S 2,1S");
    }
}

#[test]
fn escape_closes_a_form_and_not_the_editor() {
    let mut window = editor();
    window.click("Size");
    window.press(Key::Escape);
    assert!(window.screen() == "edit" && !window.shows("Columns"));
}

#[test]
fn a_drag_across_walls_cuts_a_passage() {
    let mut window = editor();
    window.click("New");
    window.click("All walls");
    let maze = draw(&mut window, &[(1.5, 0.5), (0.5, 0.5), (0.5, 11.5), (15.5, 11.5)]);
    assert_eq!(maze.shortest_route().unwrap().unwrap().moves(), 26);
    assert_eq!(maze.measure().unwrap().regions, 12 * 16 - 27);
}

#[test]
fn a_drag_ends_with_the_button_even_outside_the_window() {
    let ends = [
        Event::PointerButton {
            pos: pos2(-80.0, 2000.0),
            button: PointerButton::Primary,
            pressed: false,
            modifiers: Modifiers::NONE,
        },
        Event::WindowFocused(false),
    ];
    for end in ends {
        let mut window = editor();
        let points = on_screen(&mut window, &[(4.0, 10.0), (4.0, 30.0), (9.0, 9.0), (9.0, 3.0)]);
        window.button(points[0], true);
        let later = [Event::PointerMoved(points[2]), Event::PointerMoved(points[3])];
        for event in
            [Event::PointerMoved(points[1]), Event::PointerGone, end].into_iter().chain(later)
        {
            window.send(event);
            window.frames(2);
        }
        assert!(window.storage.files().contains_key("draft-1"));
        assert_eq!(walls(&maze(&mut window)), "10,3E 11,3E");
    }
}

#[test]
fn escape_and_a_second_finger_take_a_drag_back() {
    let touch = |id, phase, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    };
    for with_fingers in [false, true] {
        let mut window = editor();
        let points = on_screen(&mut window, &[(4.0, 4.0), (7.0, 4.0), (9.0, 9.0)]);
        window.button(points[0], true);
        window.send(Event::PointerMoved(points[1]));
        wait_for(&mut window, "loops: 162");
        if with_fingers {
            window.send(touch(1, TouchPhase::Start, points[1]));
            window.send(touch(2, TouchPhase::Start, points[2]));
            window.frames(2);
        } else {
            window.press(Key::Escape);
        }
        window.button(points[2], false);
        assert_eq!((window.screen(), walls(&maze(&mut window)).as_str()), ("edit", ""));
    }
}

#[test]
fn the_click_that_closes_a_form_draws_nothing() {
    let mut window = editor();
    let points = on_screen(&mut window, &[(15.0, 11.5)]);
    window.click("Size");
    window.drag(&points);
    assert!(!window.shows("Columns"));
    assert_eq!(walls(&maze(&mut window)), "");
}
