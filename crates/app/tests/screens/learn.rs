//! Watching, scrubbing, racing and changing the maze.

use eframe::egui::{
    Event, Key, Modifiers, Pos2, Rect, Role, TouchDeviceId, TouchId, TouchPhase, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use mazewing_core::{Generator, Maze, Recipe, Solver};
use mazewing_game::{Language, Text};

use crate::mazes::{corridor, drawn};
use crate::window::{PHONE, Setup, Window};

/// Four moves along the top, or eight round the bottom.
fn ring() -> Maze {
    drawn(&["#######", "#S   E#", "# ### #", "#     #", "#######"])
}

const RING_SIZE: [f32; 2] = [5.0, 7.0];

fn learning_in(setup: Setup, maze: Maze) -> Window {
    let text = Text(setup.language);
    let mut window = Setup { maze: Some(maze), ..setup }.open();
    window.menu(&[&text.get("menu-game"), &text.get("menu-to-learn")]);
    if window.screen() == "play" {
        window.click(&text.get("spoiler-agree"));
    }
    assert_eq!(window.screen(), "learn");
    window
}

fn learning(maze: Maze) -> Window {
    learning_in(Setup::default(), maze)
}

fn sees(window: &mut Window, text: &str) {
    for _ in 0..500 {
        if window.shows(text) {
            return;
        }
        window.frames(1);
    }
    panic!("no \"{text}\" in {:#?}", labels(window));
}

fn labels(window: &Window) -> Vec<String> {
    let nodes = window.query_all_by_label_contains("").map(|node| node.accesskit_node());
    nodes
        .filter(|node| node.role() != Role::Status)
        .filter_map(|node| node.label().or(node.value()))
        .collect()
}

fn choose(window: &mut Window, lane: &str, name: &str) {
    window.get_by_label_contains(lane).click_accesskit();
    window.settle();
    window.click(name);
}

fn picture(window: &Window) -> Rect {
    window.get_all_by_label_contains(" at step ").next().unwrap().rect()
}

/// Where a place in a fitted square maze is. A whole row and column are the middle of a cell.
fn spot(window: &Window, [rows, cols]: [f32; 2], row: f32, col: f32) -> Pos2 {
    let rect = picture(window);
    let scale = (rect.size() / vec2(cols + 0.5, rows + 0.5)).min_elem();
    rect.center() + vec2(col + 0.5 - cols / 2.0, row + 0.5 - rows / 2.0) * scale
}

fn finger(window: &mut Window, phase: TouchPhase, pos: Pos2) {
    window.send(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    });
    if phase == TouchPhase::Move {
        window.send(Event::PointerMoved(pos));
        window.frames(2);
    } else {
        window.button(pos, phase == TouchPhase::Start);
    }
}

fn swipe(window: &mut Window, from: Pos2, to: Pos2) {
    finger(window, TouchPhase::Start, from);
    (1..=6).for_each(|sixth| finger(window, TouchPhase::Move, from.lerp(to, sixth as f32 / 6.0)));
    finger(window, TouchPhase::End, to);
    window.settle();
}

#[test]
fn steps_go_both_ways_and_each_has_its_sentence_line_and_queue() {
    let mut window = learning(ring());
    sees(&mut window, "Step 0 of ");
    window.click("One step on");
    sees(
        &mut window,
        "Took (1,1), at distance 0 and the oldest in the queue. 2 new cells now wait.",
    );
    for shown in ["Running: take the oldest cell", "(1,2) 1", "(2,1) 1", "1 visited", "2 waiting"] {
        sees(&mut window, shown);
    }
    window.press(Key::ArrowRight);
    sees(&mut window, "Step 2 of ");
    window.press(Key::ArrowLeft);
    assert!(window.shows("Step 1 of ") && window.state().announcement().starts_with("Took (1,1)"));
    window.press(Key::End);
    sees(&mut window, "route of length 4.");
    window.press(Key::Home);
    sees(&mut window, "Nothing has happened yet");
}

#[test]
fn play_keeps_time_and_the_window_sleeps_when_it_stops() {
    let mut window = learning(Recipe::new(12, 12).generate().unwrap());
    (0..4).for_each(|_| window.press(Key::ArrowDown));
    sees(&mut window, "1 step a second");
    window.press(Key::Space);
    window.frames(120);
    assert!(window.shows("Step 2 of "), "{:?}", labels(&window));
    (0..12).for_each(|_| window.press(Key::ArrowUp));
    sees(&mut window, "Found it");
    window.frames(30);
    assert!(window.shows("All in a second") && !window.shows("Pause") && window.is_asleep());
}

#[test]
fn the_scrub_bar_shows_what_single_steps_show() {
    let mut window = learning(Recipe::new(7, 7).loops(50).generate().unwrap());
    choose(&mut window, "Algorithm 1", "A*");
    let bar = window.get_by_role_and_label(Role::Slider, "Step").rect();
    window.drag(&[bar.right_center() - vec2(12.0, 0.0), bar.center()]);
    let step = window
        .get_by_role_and_label(Role::Slider, "Step")
        .accesskit_node()
        .numeric_value()
        .unwrap();
    let scrubbed = labels(&window);
    window.press(Key::Home);
    window.rush(&[Key::Period].repeat(step as usize));
    assert!(step > 5.0);
    assert_eq!(labels(&window), scrubbed);
}

#[test]
fn every_algorithm_runs_to_its_end_in_both_languages() {
    for language in Language::ALL {
        let text = Text(language);
        let maze = Recipe::new(9, 9).blocks(true).generate().unwrap();
        let mut window = learning_in(Setup { language, ..Setup::default() }, maze);
        let lane = text.with("learn-algorithm", &[("number", &1), ("name", &"")]);
        let run = |window: &mut Window, name: &str, status: &str| {
            choose(window, lane.trim(), &text.get(&format!("learn-name-{name}")));
            window.press(Key::End);
            sees(window, &text.get(status));
            assert!(window.shows(&text.get(&format!("learn-about-{name}"))), "{name}");
        };
        Solver::ALL.iter().rev().for_each(|it| run(&mut window, it.name(), "learn-status-found"));
        window.click(&text.get("learn-generate"));
        Generator::ALL.iter().rev().for_each(|it| run(&mut window, it.name(), "learn-step-made"));
    }
}

#[test]
fn a_race_ends_in_a_table_and_has_two_to_four_lanes() {
    let mut window = learning(ring());
    window.click("Examples");
    window.click("Depth-first is not shortest");
    window.press(Key::End);
    sees(&mut window, "Breadth-first, Steps 20, Cells visited 20, Route length 10, Shortest? Yes");
    sees(&mut window, "Route length 44, Shortest? No (+34)");
    assert!(!window.shows("Remove "));
    (0..2).for_each(|_| window.click("Add a racer"));
    assert!(window.shows("Algorithm 4") && !window.shows("Add a racer"));
    choose(&mut window, "Algorithm 1", "Depth-first");
    assert!(window.shows("Algorithm 1: Depth-first") && window.shows("Algorithm 2: Breadth-first"));
}

#[test]
fn generators_race_to_perfect_mazes_that_can_be_played() {
    let mut window = learning(Recipe::new(6, 6).generate().unwrap());
    ["Generate", "Race"].into_iter().for_each(|label| window.click(label));
    window.press(Key::End);
    window.until(|window| labels(window).iter().filter(|it| it.contains("Loops 0")).count() == 3);
    window.menu(&["Game", "Play this maze"]);
    assert_eq!((window.screen(), window.game().maze().grid().cell_count()), ("play", 36));
}

#[test]
fn the_players_last_run_takes_part() {
    let mut window = Window::playing(ring());
    let [down, right, up] = [Key::ArrowDown, Key::ArrowRight, Key::ArrowUp];
    window.rush(&[down, down, right, right, right, right, up, up]);
    window.until(|window| window.shows("Play again"));
    window.menu(&["Game", &Text::default().get("menu-to-learn")]);
    window.click("Race");
    window.press(Key::End);
    sees(&mut window, "You, Steps 8, Cells visited 9, Route length 8, Shortest? No (+4)");
}

#[test]
fn the_result_follows_a_toggled_block_and_dragged_ends() {
    let mut window = learning(ring());
    window.drag(&[spot(&window, RING_SIZE, 1.0, 3.0)]);
    sees(&mut window, "route of length 8.");
    window.drag(
        &[(1.0, 5.0), (2.0, 5.0), (3.0, 5.0), (3.0, 4.0)]
            .map(|(row, col)| spot(&window, RING_SIZE, row, col)),
    );
    sees(&mut window, "route of length 5.");
    // An end stays out of walls.
    window.drag(
        &[(1.0, 1.0), (2.0, 1.0), (2.0, 2.0)].map(|(row, col)| spot(&window, RING_SIZE, row, col)),
    );
    sees(&mut window, "route of length 4.");
    window.drag(&[spot(&window, RING_SIZE, 3.0, 2.0)]);
    sees(&mut window, "No route");
}

#[test]
fn a_click_on_a_thin_wall_toggles_it() {
    // A binary tree's last row is one corridor, and every route ends along it or down the last
    // column.
    let mut window =
        learning(Recipe::new(5, 5).generator(Generator::BinaryTree).generate().unwrap());
    let walls = [(4.0, 3.5), (3.5, 4.0)].map(|(row, col)| spot(&window, [5.0; 2], row, col));
    walls.into_iter().for_each(|wall| window.drag(&[wall]));
    sees(&mut window, "No route");
    walls.into_iter().for_each(|wall| window.drag(&[wall]));
    sees(&mut window, "route of length 8.");
}

#[test]
fn pointing_at_a_cell_tells_its_g_h_and_f() {
    let mut window = learning(ring());
    choose(&mut window, "Algorithm 1", "A*");
    window.press(Key::End);
    let waiting = spot(&window, RING_SIZE, 2.0, 1.0);
    window.send(Event::PointerMoved(waiting));
    sees(&mut window, "(2,1)\ng = 1 · h = 5 · f = 6\nWaiting\nParent (1,1)");
}

#[test]
fn the_keyboard_alone_changes_the_maze() {
    let mut window = learning(ring());
    let is_in_picture = |window: &Window| window.get_by_label_contains(" at step ").is_focused();
    for _ in 0..30 {
        if !is_in_picture(&window) {
            window.press(Key::Tab);
        }
    }
    [Key::ArrowRight, Key::ArrowRight].into_iter().for_each(|key| window.press(key));
    assert!(window.state().announcement().contains("(1,3)") && window.shows("Step 0 of "));
    window.press(Key::Enter);
    sees(&mut window, "route of length 8.");
    [Key::ArrowDown, Key::ArrowDown, Key::G].into_iter().for_each(|key| window.press(key));
    sees(&mut window, "route of length 4.");
    [Key::ArrowLeft, Key::S].into_iter().for_each(|key| window.press(key));
    sees(&mut window, "route of length 1.");
    window.press(Key::Escape);
    assert!(window.screen() == "learn" && !is_in_picture(&window));
}

#[test]
fn a_finger_asks_about_a_cell_drags_an_end_and_scrolls_the_page() {
    let mut window = learning_in(Setup { size: PHONE, ..Setup::default() }, ring());
    let [cell, goal, below] =
        [(1.0, 3.0), (1.0, 5.0), (3.0, 5.0)].map(|(row, col)| spot(&window, RING_SIZE, row, col));
    finger(&mut window, TouchPhase::Start, cell);
    window.frames(60);
    finger(&mut window, TouchPhase::End, cell);
    sees(&mut window, "Row, column: (1,3)");
    assert!(window.shows("Step 0 of "));
    swipe(&mut window, goal, below);
    sees(&mut window, "route of length 6.");
    let before = picture(&window);
    swipe(&mut window, cell, cell - vec2(0.0, 90.0));
    assert!(picture(&window).top() < before.top() - 50.0);
}

#[test]
fn a_solver_that_needs_blocks_gets_this_maze_in_blocks() {
    let mut window = learning(Recipe::new(2, 2).generate().unwrap());
    choose(&mut window, "Algorithm 1", "Jump point");
    window.click("Use a block maze");
    window.press(Key::End);
    // Four moves inside, and one through each gap.
    sees(&mut window, "route of length 6.");
}

#[test]
fn a_run_is_saved_as_a_gif() {
    let mut window = learning(corridor());
    let folder = tempfile::tempdir().unwrap();
    window.click("Save GIF");
    window.give_path(&folder.path().join("run.gif"));
    assert!(std::fs::read(folder.path().join("run.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn an_open_list_has_the_arrow_keys_and_escape_to_itself() {
    let mut window = Window::new();
    ["Learn", "Maze"].into_iter().for_each(|label| window.click(label));
    let floors = |window: &Window| {
        window.get_by_role_and_label(Role::Slider, "Floors").accesskit_node().numeric_value()
    };
    window.get_by_role_and_label(Role::Slider, "Floors").focus();
    window.settle();
    window.press(Key::ArrowRight);
    assert!(floors(&window) == Some(2.0) && window.shows("Step 0 of "));
    window.press(Key::Escape);
    assert!(window.screen() == "learn" && !window.shows("Floors"));
}

#[test]
fn a_jump_counts_as_the_moves_that_it_spans() {
    let mut window = learning(corridor());
    choose(&mut window, "Algorithm 1", "Jump point");
    (0..2).for_each(|_| window.click("One step on"));
    assert!(window.shows("Took (1,7)") && window.shows("6 moves"), "{:?}", labels(&window));
}

#[test]
fn a_students_own_maze_lasts_and_another_can_be_undone() {
    let mut window = learning(ring());
    window.click("Maze");
    assert!(window.shows("This is your own maze") && !window.shows("Loops"));
    window.click("Another maze");
    assert!(window.shows("Loops") && window.shows("Back to your maze"));
    window.press(Key::Escape);
    window.click("Undo");
    window.click("Race");
    let mut again = window.reopened();
    again.click("Learn");
    assert!(again.shows("Depth-first"));
    again.menu(&["Game", "Play this maze"]);
    assert_eq!(**again.game().maze(), ring());
}

#[test]
fn the_click_that_closes_a_list_changes_nothing() {
    let mut window = learning(ring());
    let at = picture(&window).center();
    window.get_by_label("Examples").click();
    window.settle();
    window.drag(&[at]);
    assert!(
        !window.shows("Depth-first is not shortest")
            && window.shows("Step 0 of")
            && !window.shows("Undo")
    );
}

#[test]
fn a_race_is_announced_and_marks_the_lane_with_diagonal_moves() {
    let mut window = learning(Maze::from_blocks(9, 9, |_, _| false).unwrap());
    choose(&mut window, "Algorithm 1", "Jump point");
    window.click("Race");
    window.press(Key::End);
    sees(&mut window, "length 11.3 *, Shortest? Yes *");
    let said = window.state().announcement();
    assert!(
        said.contains("length 16, Shortest? Yes.") && said.contains("* With diagonal moves"),
        "{said}"
    );
}

#[test]
fn every_waiting_cell_can_be_scrolled_to() {
    let mut window = learning(Maze::from_blocks(40, 40, |_, _| false).unwrap());
    while !window.shows("30 waiting") {
        window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    }
    let before = labels(&window);
    let list = window.get_all_by_label("30 waiting").last().unwrap().rect().center_bottom()
        + vec2(0.0, 80.0);
    swipe(&mut window, list, list - vec2(0.0, 200.0));
    assert!(labels(&window).iter().any(|label| label.contains(',') && !before.contains(label)));
}

#[test]
fn on_the_narrowest_phone_the_speed_covers_no_button() {
    let window = learning_in(Setup { size: vec2(360.0, 640.0), ..Setup::default() }, ring());
    let speed = window.get_by_label_contains("steps a second").rect();
    assert!(speed.left() >= window.get_by_label("To the end").rect().right());
}

#[test]
fn painted_terrain_turns_the_solvers_that_mind_it() {
    let mut window = learning(ring());
    window.click("Race");
    window.click("Terrain");
    window.click("Mud 5");
    let stroke = [2.0, 3.0, 4.0].map(|col| spot(&window, RING_SIZE, 1.0, col));
    window.drag(&stroke);
    sees(&mut window, "Route cost 16, Cheapest? No (+8)");
    sees(&mut window, "Route cost 8, Cheapest? Yes");

    window.press(Key::Home);
    sees(&mut window, "Ignores the terrain");
    window.click("Undo");
    window.press(Key::End);
    sees(&mut window, "Route length 4, Shortest? Yes");
}

#[test]
fn a_guess_that_is_too_high_is_counted_and_lasts() {
    let mut window = learning(ring());
    choose(&mut window, "Algorithm 1", "A*");
    sees(&mut window, "never too high");
    window.click("Euclidean");
    window.get_by_role_and_label(Role::Slider, "Weight").focus();
    window.frames(2);
    for _ in 0..4 {
        window.press(Key::ArrowRight);
    }
    // Twice the straight line is above the true cost in each of the 11 cells but the goal.
    sees(&mut window, "too high in 11 cells");
    let mut window = window.reopened();
    window.get_by_label_contains("Learn").click_accesskit();
    window.settle();
    sees(&mut window, "Algorithm 1: A* · Euclidean × 2");
}
