//! The Edit screen. Places are in cells from the top left of the grid: (2.5, 1.0) is the top side of row 1, column 2.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use mazewing_core::{Cell, Item, Key as Sign, Maze, Recipe, Shape, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_game::{Language, MemoryStorage};

use crate::window::{PHONE, Setup, Window};

const QUESTION: &str = "This maze is not saved";

/// On an empty field of 12 rows and 16 columns.
fn editor() -> Window {
    let mut window = Window::new();
    window.click("Edit");
    window
}

fn editing(maze: Maze) -> Window {
    let mut window = Window::playing(maze);
    window.menu(&["Game", "Edit this maze"]);
    window
}

/// A field of blocks, from its first to its last.
fn blocks() -> Window {
    editing(Maze::from_blocks(9, 11, |_, _| false).unwrap())
}

fn maze(window: &mut Window) -> Maze {
    window.clipboard.clear();
    window.send(Event::Copy);
    window.settle();
    Maze::from_code(&window.clipboard).unwrap()
}

fn cell(maze: &Maze, row: u32, col: u32) -> Cell {
    maze.grid().cell((row, col)).unwrap()
}

/// The whole grid is in view, with half a cell to spare.
fn on_screen(window: &mut Window, places: &[(f32, f32)]) -> Vec<Pos2> {
    let size = maze(window).grid().bounds().size();
    let (size, canvas) = (vec2(size.x as f32, size.y as f32), window.get_by_label_contains("being drawn").rect());
    let scale = (canvas.size() / (size + vec2(1.0, 1.0))).min_elem();
    places.iter().map(|&(x, y)| canvas.center() + (vec2(x, y) - size / 2.0) * scale).collect()
}

fn draw(window: &mut Window, places: &[(f32, f32)]) -> Maze {
    let points = on_screen(window, places);
    window.drag(&points);
    maze(window)
}

/// Each inner wall as the row and column of a cell, and `E` or `S` for its side; each block with `#`.
fn walls(maze: &Maze) -> String {
    let (grid, mut walls) = (maze.grid(), Vec::new());
    for cell in grid.cells() {
        let stands = |way| !maze.is_blocks() && grid.neighbour(cell, way).is_some() && maze.step(cell, way).is_none();
        let found = [("#", !maze.is_open(cell)), ("E", stands(Way::EAST)), ("S", stands(Way::SOUTH))];
        walls.extend(found.iter().filter(|it| it.1).map(|it| format!("{}{}", grid.position(cell), it.0)));
    }
    walls.join(" ")
}

fn command(window: &mut Window, key: Key) {
    window.press_with(Modifiers::COMMAND, key);
}

fn wait_for(window: &mut Window, text: &str) {
    window.until(|window| window.shows(text));
}

fn set_number(window: &mut Window, label: &str, number: u32) {
    window.get_all_by_label(label).last().unwrap().focus();
    window.settle();
    command(window, Key::A);
    window.type_text(&number.to_string());
    window.press(Key::Enter);
}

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
    assert_eq!(walls(&draw(&mut window, &[(2.5, 2.5), (5.5, 2.5), (2.5, 2.5)])), "2,2# 2,3# 2,4# 2,5#");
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
        for event in [Event::PointerMoved(points[1]), Event::PointerGone, end].into_iter().chain(later) {
            window.send(event);
            window.frames(2);
        }
        assert!(window.storage.files().contains_key("draft"));
        assert_eq!(walls(&maze(&mut window)), "10,3E 11,3E");
    }
}

#[test]
fn escape_and_a_second_finger_take_a_drag_back() {
    let touch = |id, phase, pos| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None };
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

#[test]
fn lines_and_rectangles_leave_only_their_last_shape() {
    let mut window = editor();
    window.click("Line");
    assert_eq!(walls(&draw(&mut window, &[(2.1, 1.9), (9.0, 9.0), (5.2, 2.2)])), "1,2S 1,3S 1,4S");
    window.click("Erase");
    assert_eq!(walls(&draw(&mut window, &[(3.0, 2.0), (9.0, 2.0)])), "1,2S");
    window.click("Rectangle");
    let corners = [(6.0, 5.0), (12.0, 11.0), (4.0, 4.0)];
    assert_eq!(walls(&draw(&mut window, &corners)), "1,2S 3,4S 3,5S 4,3E 4,4S 4,5E 4,5S");
    window.click("Fill");
    assert_eq!(walls(&draw(&mut window, &corners)), "1,2S 3,4S 3,5S 4,3E 4,4E 4,4S 4,5E 4,5S");
    window.click("Clear");
    assert_eq!(walls(&draw(&mut window, &[(1.0, 1.0), (30.0, 30.0)])), "");

    let mut window = blocks();
    window.click("Rectangle");
    assert_eq!(walls(&draw(&mut window, &[(2.5, 1.5), (4.5, 3.5)])), "1,2# 1,3# 1,4# 2,2# 2,4# 3,2# 3,3# 3,4#");
}

#[test]
fn the_ends_are_placed_dragged_and_added_to() {
    let mut window = editor();
    let goals = |maze: Maze| Vec::from_iter(maze.goals().iter().map(|&goal| maze.grid().position(goal).to_string()));
    let moved = draw(&mut window, &[(0.5, 0.5), (3.5, 2.5)]);
    assert_eq!((moved.start(), walls(&moved).as_str()), (cell(&moved, 2, 3), ""));
    window.click("Start");
    assert_eq!(draw(&mut window, &[(6.2, 7.8)]).start(), cell(&moved, 7, 6));
    window.click("Goal");
    assert_eq!(goals(draw(&mut window, &[(1.5, 1.5)])), ["1,1"]);
    assert_eq!(goals(draw(&mut window, &[(1.5, 1.5)])), ["1,1"], "the last goal stays");
    assert_eq!(goals(draw(&mut window, &[(6.5, 7.5)])), ["1,1"], "the start is there");
    window.click("Add another");
    assert_eq!(goals(draw(&mut window, &[(9.5, 1.5)])), ["1,1", "1,9"]);
    assert_eq!(goals(draw(&mut window, &[(1.5, 1.5)])), ["1,9"]);
}

#[test]
fn items_are_placed_moved_and_removed_within_their_limits() {
    let mut window = editor();
    window.click("Nectar");
    let first = draw(&mut window, &[(2.5, 1.5)]);
    assert_eq!(first.items(), [(cell(&first, 1, 2), Item::Nectar)]);
    window.click("Key");
    window.click("Star");
    let key = (cell(&first, 1, 4), Item::Key(Sign::Star));
    assert_eq!(draw(&mut window, &[(1.5, 1.5), (2.5, 1.5), (4.5, 1.5)]).items(), [first.items()[0], key]);
    window.click("Gate");
    assert_eq!(draw(&mut window, &[(2.5, 1.5)]).items(), [(cell(&first, 1, 2), Item::Gate(Sign::Star)), key]);
    assert_eq!(draw(&mut window, &[(2.5, 1.5)]).items(), [key]);
    window.click("Nectar");
    let counts = (0..13u8).map(|col| draw(&mut window, &[(f32::from(col) + 0.5, 6.5)]).items().len());
    assert_eq!(counts.last(), Some(1 + 12));
}

#[test]
fn the_report_follows_each_stroke() {
    let mut window = editor();
    wait_for(&mut window, "moves: 26");
    draw(&mut window, &[(14.0, 12.0), (14.0, 10.0), (16.0, 10.0)]);
    wait_for(&mut window, "walls cut the goal off");
    assert!(window.shows("cut off: 4") && window.shows("difficulty: –"));
    draw(&mut window, &[(14.0, 11.5)]);
    window.click("Gate");
    draw(&mut window, &[(14.5, 11.5)]);
    wait_for(&mut window, "a key is missing");
    window.click("Key");
    let grade = draw(&mut window, &[(15.5, 0.5)]).measure().unwrap().difficulty.unwrap();
    wait_for(&mut window, "moves: 30");
    assert!(window.shows("cut off: 0") && window.shows(&format!("difficulty: {grade}/10")));
}

#[test]
fn a_maze_is_generated_inside_a_painted_mask() {
    let mut window = editor();
    window.click("Mask");
    draw(&mut window, &[(0.5, 0.5), (5.5, 0.5), (5.5, 3.5)]);
    let painted = draw(&mut window, &[(5.5, 3.5), (5.5, 2.5)]);
    assert_eq!((painted.open_count(), painted.start()), (12 * 16 - 7, cell(&painted, 1, 0)));
    window.click("Generate inside");
    let made = maze(&mut window);
    assert!(made.grid().cells().all(|cell| made.is_open(cell) == painted.is_open(cell)));
    wait_for(&mut window, "A perfect maze");

    window.click("Shapes");
    window.click("No cell");
    wait_for(&mut window, "Too few cells");
    window.click("Shapes");
    window.click("Heart");
    window.click("Generate inside");
    let heart = maze(&mut window);
    assert!(heart.is_open(cell(&heart, 6, 8)) && !heart.is_open(cell(&heart, 11, 2)));
    wait_for(&mut window, "A perfect maze");
}

#[test]
fn a_mask_is_read_from_a_file_and_inverted() {
    let (mut window, folder) = (editing(Recipe::new(3, 4).generate().unwrap()), tempfile::tempdir().unwrap());
    let path = folder.path().join("mask.txt");
    std::fs::write(&path, "####\n#..#\n####\n").unwrap();
    ["Mask", "Shapes", "From a picture…"].into_iter().for_each(|label| window.click(label));
    window.give_path(&path);
    window.settle();
    let ring = maze(&mut window);
    assert!(ring.open_count() == 10 && !ring.is_open(cell(&ring, 1, 1)));
    ["Shapes", "Invert"].into_iter().for_each(|label| window.click(label));
    let hole = maze(&mut window);
    assert_eq!((hole.open_count(), hole.start(), hole.goals()), (2, cell(&hole, 1, 1), &[cell(&hole, 1, 2)][..]));
}

#[test]
fn a_size_past_the_limit_is_explained_and_changes_nothing() {
    let mut window = editor();
    window.click("New");
    [("Rows", 1000), ("Columns", 1000), ("Floors", 2)]
        .into_iter()
        .for_each(|(label, n)| set_number(&mut window, label, n));
    assert!(window.shows("2,000,000 cells, and the editor holds up to 1,100,000"));
    window.click("No walls");
    window.press(Key::Escape);
    assert_eq!(maze(&mut window).grid().rows(), 12);
}

#[test]
fn a_maze_is_generated_around_a_drawn_route() {
    for mut window in [editor(), blocks()] {
        window.click("Route");
        draw(&mut window, &[(1.5, 1.5), (5.5, 1.5), (3.5, 1.5), (3.5, 3.5)]);
        draw(&mut window, &[(1.5, 3.5)]);
        window.click("Generate around");
        let made = maze(&mut window);
        let route = made.shortest_route().unwrap().unwrap();
        let route = Vec::from_iter(route.positions().map(|position| position.to_string()));
        assert_eq!(route, ["1,1", "1,2", "1,3", "2,3", "3,3", "3,2", "3,1"]);
        wait_for(&mut window, "A perfect maze");
    }
}

#[test]
fn bridges_turn_and_stairs_toggle() {
    let mut window = editing(Recipe::new(6, 6).generate().unwrap());
    window.click("Bridge");
    for tunnel in [Some(Way::EAST), Some(Way::SOUTH), None] {
        let maze = draw(&mut window, &[(2.5, 3.5)]);
        assert_eq!(maze.tunnel_under(cell(&maze, 3, 2)), tunnel);
    }
    window.click("Size");
    set_number(&mut window, "Floors", 2);
    window.press(Key::Escape);
    window.click("Stairs");
    for has_stairs in [true, false] {
        let maze = draw(&mut window, &[(4.5, 3.0)]);
        assert_eq!(maze.exits(cell(&maze, 1, 4)).contains(Way::UP), has_stairs);
    }
}

#[test]
fn new_makes_every_shape_and_panning_draws_nothing() {
    let mut window = editor();
    let names = ["Squares", "Hexagons", "Triangles", "Circle", "Octagons", "Blocks"];
    for (name, &shape) in names.into_iter().zip(Shape::ALL.iter().chain([&Shape::Square])) {
        for label in ["New", name, "A maze"] {
            window.click(label);
        }
        let made = maze(&mut window);
        assert_eq!((made.grid().shape(), made.is_blocks()), (shape, name == "Blocks"));
        wait_for(&mut window, "A perfect maze");
    }
    window.click("Pan");
    window.click("Zoom in");
    assert_eq!(maze(&mut window), draw(&mut window, &[(4.5, 4.5), (8.5, 8.5)]));
}

#[test]
fn everything_is_undone_and_redone_a_step_at_a_time() {
    let mut window = editor();
    let steps: [fn(&mut Window); 6] = [
        |window| _ = draw(window, &[(2.0, 2.0), (15.0, 2.0), (15.0, 9.0)]),
        |window| {
            window.click("Size");
            [5, 20].into_iter().for_each(|cols| set_number(window, "Columns", cols));
            window.press(Key::Escape);
            assert!(walls(&maze(window)).contains("8,14E"), "a smaller size on the way loses nothing");
        },
        |window| command(window, Key::G),
        |window| window.menu(&["Edit", "Play it by night"]),
        |window| ["Size", "Turn the walls into blocks"].into_iter().for_each(|label| window.click(label)),
        |window| ["New", "Hexagons", "No walls"].into_iter().for_each(|label| window.click(label)),
    ];
    let mut states = vec![maze(&mut window)];
    for step in steps {
        step(&mut window);
        assert_ne!(states.last(), Some(&maze(&mut window)));
        states.push(maze(&mut window));
    }
    for state in states.iter().rev().skip(1) {
        command(&mut window, Key::Z);
        assert_eq!(&maze(&mut window), state);
    }
    for state in &states[1..] {
        window.click("Redo");
        assert_eq!(&maze(&mut window), state);
    }
    window.click("Undo");
    let changed = draw(&mut window, &[(4.5, 4.5)]);
    command(&mut window, Key::Y);
    assert_eq!(maze(&mut window), changed);
}

#[test]
fn the_keyboard_alone_draws() {
    let mut window = editor();
    let keys = |window: &mut Window, keys: &[Key]| keys.iter().for_each(|&key| window.press(key));
    keys(&mut window, &[Key::ArrowDown, Key::ArrowRight, Key::Space, Key::X, Key::Enter]);
    assert!(window.state().announcement().contains("Cell 1,1 · wall at 6 o'clock"));
    assert_eq!(walls(&maze(&mut window)), "1,1E 1,1S");
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    keys(
        &mut window,
        &[Key::N, Key::Space, Key::ArrowDown, Key::L, Key::Space, Key::ArrowDown, Key::ArrowDown, Key::Space],
    );
    let maze = maze(&mut window);
    assert_eq!((walls(&maze).as_str(), maze.items()), ("1,1S 3,1E 4,1E", &[(cell(&maze, 1, 2), Item::Nectar)][..]));
}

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
    let (path, drawn) = (folder.path().join("mine.mzw"), draw(&mut window, &[(2.0, 2.0), (6.0, 2.0)]));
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
    let draft = include_str!("fixtures/draft-1");
    let mut window = with_draft(draft.as_bytes());
    assert_eq!(walls(&maze(&mut window)), "2,2# 4,0#");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    assert_eq!(maze(&mut window).shortest_route().unwrap().unwrap().moves(), 2);

    for damaged in [draft.replace("1,3", "1,9"), draft.replace("\"00", "\"0x"), draft[..60].into()] {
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
        assert_eq!((window.screen(), window.storage.files().contains_key("draft")), (screen, screen == "edit"));
        window.press(Key::Escape);
    }
    assert!(folder.path().join("mine.mzw").exists());
}

#[test]
fn another_maze_does_not_replace_a_draft_unasked() {
    let (mut first, other) = (editor(), Recipe::new(5, 5).generate().unwrap());
    let drawn = draw(&mut first, &[(3.0, 2.5)]);
    for (answer, wanted) in [("Go on with it", &drawn), ("Replace it", &other)] {
        let mut window = Setup { storage: first.storage.clone(), maze: Some(other.clone()), ..Setup::default() }.open();
        window.menu(&["Game", "Edit this maze"]);
        window.click(answer);
        assert_eq!(&maze(&mut window), wanted);
    }
}

#[test]
fn a_phone_shows_every_tool_in_both_languages_and_then_sleeps() {
    for (language, door) in [(Language::English, "Edit"), (Language::Chinese, "编辑")] {
        let (mut window, text) =
            (Setup { size: PHONE, language, ..Setup::default() }.open(), mazewing_game::Text(language));
        window.click(door);
        let tools = "wall line rectangle pan start goal mask route nectar key gate bridge".split(' ');
        for id in tools.map(|tool| format!("edit-tool-{tool}")).chain(["edit-more".into()]) {
            let rect = window.get_by_label(&text.get(&id)).rect();
            assert!(rect.min.x >= 0.0 && rect.max.x <= PHONE.x && rect.max.y <= PHONE.y, "{id} is at {rect}");
            assert!(rect.size().min_elem() >= 44.0, "{id} is too small for a finger");
            window.drag(&[rect.center()]);
        }
        assert!(window.shows(&text.get("edit-copy-code")));
        window.send(Event::PointerGone);
        window.until(Window::is_asleep);
    }
}
