//! The tools beyond plain walls, and undoing them.

use super::*;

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
    assert_eq!(
        walls(&draw(&mut window, &[(2.5, 1.5), (4.5, 3.5)])),
        "1,2# 1,3# 1,4# 2,2# 2,4# 3,2# 3,3# 3,4#"
    );
}

#[test]
fn the_ends_are_placed_dragged_and_added_to() {
    let mut window = editor();
    let goals = |maze: Maze| {
        Vec::from_iter(maze.goals().iter().map(|&goal| maze.grid().position(goal).to_string()))
    };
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
    assert_eq!(
        draw(&mut window, &[(1.5, 1.5), (2.5, 1.5), (4.5, 1.5)]).items(),
        [first.items()[0], key]
    );
    window.click("Gate");
    assert_eq!(
        draw(&mut window, &[(2.5, 1.5)]).items(),
        [(cell(&first, 1, 2), Item::Gate(Sign::Star)), key]
    );
    assert_eq!(draw(&mut window, &[(2.5, 1.5)]).items(), [key]);
    window.click("Nectar");
    let counts =
        (0..13u8).map(|col| draw(&mut window, &[(f32::from(col) + 0.5, 6.5)]).items().len());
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
    let mut window = editing(Recipe::new(3, 4).generate().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mask.txt");
    std::fs::write(&path, "####\n#..#\n####\n").unwrap();
    ["Mask", "Shapes", "From a picture…"].into_iter().for_each(|label| window.click(label));
    window.give_path(&path);
    window.settle();
    let ring = maze(&mut window);
    assert!(ring.open_count() == 10 && !ring.is_open(cell(&ring, 1, 1)));
    ["Shapes", "Invert"].into_iter().for_each(|label| window.click(label));
    let hole = maze(&mut window);
    assert_eq!(
        (hole.open_count(), hole.start(), hole.goals()),
        (2, cell(&hole, 1, 1), &[cell(&hole, 1, 2)][..])
    );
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
            assert!(
                walls(&maze(window)).contains("8,14E"),
                "a smaller size on the way loses nothing"
            );
        },
        |window| command(window, Key::G),
        |window| window.menu(&["Edit", "Play it by night"]),
        |window| {
            ["Size", "Turn the walls into blocks"]
                .into_iter()
                .for_each(|label| window.click(label));
        },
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
        &[
            Key::N,
            Key::Space,
            Key::ArrowDown,
            Key::L,
            Key::Space,
            Key::ArrowDown,
            Key::ArrowDown,
            Key::Space,
        ],
    );
    let maze = maze(&mut window);
    assert_eq!(
        (walls(&maze).as_str(), maze.items()),
        ("1,1S 3,1E 4,1E", &[(cell(&maze, 1, 2), Item::Nectar)][..])
    );
}

#[test]
fn a_phone_shows_every_tool_in_both_languages_and_then_sleeps() {
    for (language, door) in [(Language::English, "Edit"), (Language::Chinese, "编辑")] {
        let mut window = Setup { size: PHONE, language, ..Setup::default() }.open();
        let text = mazewing_game::Text(language);
        window.click(door);
        let tools =
            "wall line rectangle pan start goal mask route nectar key gate bridge".split(' ');
        for id in tools.map(|tool| format!("edit-tool-{tool}")).chain(["edit-more".into()]) {
            let rect = window.get_by_label(&text.get(&id)).rect();
            assert!(
                rect.min.x >= 0.0 && rect.max.x <= PHONE.x && rect.max.y <= PHONE.y,
                "{id} is at {rect}"
            );
            assert!(rect.size().min_elem() >= 44.0, "{id} is too small for a finger");
            window.drag(&[rect.center()]);
        }
        assert!(window.shows(&text.get("edit-copy-code")));
        window.send(Event::PointerGone);
        window.until(Window::is_asleep);
    }
}

#[test]
fn ice_portals_the_spider_and_terrain_are_drawn_with_a_live_par() {
    let mut window = editor();
    window.click("Ice");
    let maze = draw(&mut window, &[(1.5, 0.5), (14.5, 0.5)]);
    assert_eq!(maze.ice().count(), 14);
    // One slide along the top, and eleven steps down.
    wait_for(&mut window, "par: 12");

    window.click("Portal");
    let maze = draw(&mut window, &[(0.5, 1.5), (14.5, 11.5)]);
    assert_eq!(maze.portal_twin(cell(&maze, 1, 0)), Some(cell(&maze, 11, 14)));
    wait_for(&mut window, "par: 2");

    window.click("Terrain");
    window.click("Water 9");
    let maze = draw(&mut window, &[(5.5, 5.5), (6.5, 5.5)]);
    assert_eq!([5, 6, 7].map(|col| maze.cost(cell(&maze, 5, col))), [9, 9, 1]);

    window.click("Spider");
    let maze = draw(&mut window, &[(1.5, 1.5)]);
    assert_eq!(maze.spider(), Some(cell(&maze, 1, 1)));
}
