//! Opening files: straight into play when the reading is sure, and through the preview when it is
//! not.

use eframe::egui::{Key, Modifiers, Pos2, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use mazewing_core::{Ground, Maze, Position, Recipe, Solver};
use mazewing_files::internal::{finish, thumbnail};
use mazewing_game::{Language, Text};
use tempfile::TempDir;

use crate::window::{PHONE, Setup, Window};

/// With no ends shown. Its roads and its walls are both joined from corner to corner.
const UNMARKED: &str = "0 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n0 0 1 0 1\n1 1 1 0 0\n";
const PICTURE_SIDE: u32 = 240;

fn open_in(mut window: Window, name: &str, content: impl AsRef<[u8]>) -> (Window, TempDir) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(name), content).unwrap();
    window.open_file(&folder.path().join(name));
    (window, folder)
}

fn open(name: &str, content: impl AsRef<[u8]>) -> (Window, TempDir) {
    open_in(Window::new(), name, content)
}

fn wait_for_reading(window: &mut Window) {
    window.until(|window| !window.shows("Reading…"));
    window.settle();
}

/// Where a place of a square picture or maze is on the screen, given as shares of its side.
fn spot(window: &Window, across: f32, down: f32) -> Pos2 {
    let stage = window.get_by_label_contains("The arrow keys choose").rect();
    stage.center() + vec2(across - 0.5, down - 0.5) * stage.size().min_elem() / 1.06
}

fn block(window: &Window, row: u8, col: u8) -> Pos2 {
    spot(window, (f32::from(col) + 0.5) / 5.0, (f32::from(row) + 0.5) / 5.0)
}

fn toast_with(window: &Window, text: &str) -> Rect {
    let mut nodes = window.get_all_by_label_contains(text);
    nodes.find(|node| node.accesskit_node().role() == Role::Label).unwrap().rect()
}

fn tap(window: &mut Window, at: Pos2) {
    window.drag(&[at]);
    wait_for_reading(window);
}

fn played(window: &mut Window) -> Maze {
    window.click("Play");
    Maze::clone(window.game().maze())
}

fn ends(maze: &Maze) -> (Position, Position) {
    (maze.grid().position(maze.start()), maze.grid().position(maze.goals()[0]))
}

/// A square picture in black and white.
fn bmp(is_wall: impl Fn(u32, u32) -> bool) -> Vec<u8> {
    let header = [
        54 + 3 * PICTURE_SIDE * PICTURE_SIDE,
        0,
        54,
        40,
        PICTURE_SIDE,
        PICTURE_SIDE,
        24 << 16 | 1,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    let pixels = (0..PICTURE_SIDE * PICTURE_SIDE).flat_map(|at| {
        // The rows of a BMP run upward.
        [if is_wall(at % PICTURE_SIDE, PICTURE_SIDE - 1 - at / PICTURE_SIDE) { 0 } else { 255 }; 3]
    });
    b"BM"
        .iter()
        .copied()
        .chain(header.into_iter().flat_map(u32::to_le_bytes))
        .chain(pixels)
        .collect()
}

/// Four round walls with a door in each, at the top and the bottom in turn.
fn rings() -> Vec<u8> {
    bmp(|x, y| {
        let from_middle = vec2(x as f32, y as f32) - Vec2::splat(120.0);
        let ring = (from_middle.length() / 25.0).round();
        let is_door = from_middle.x.abs() < 9.0 && (from_middle.y < 0.0) == (ring % 2.0 == 0.0);
        (1.0..=4.0).contains(&ring) && (from_middle.length() - 25.0 * ring).abs() < 2.0 && !is_door
    })
}

/// Mazes with a gap at each end, and cells of 15 pixels. The first begins at pixel 15,15, and the
/// second at 135,135.
fn mazes(mazes: &[Maze]) -> Vec<u8> {
    let blocks: Vec<Maze> = mazes.iter().map(|maze| maze.to_blocks().unwrap()).collect();
    bmp(|x, y| {
        blocks.iter().zip([15, 135]).any(|(maze, from)| {
            let slot =
                |at: u32| at.checked_sub(from).map(|at| at / 15 * 2 + u32::from(at % 15 >= 2));
            let (Some(row), Some(col)) = (slot(y), slot(x)) else { return false };
            row < maze.grid().rows() && col < maze.grid().cols() && maze.locate((row, col)).is_err()
        })
    })
}

fn small_maze(seed: u64) -> Maze {
    Recipe::new(6, 6).seed(seed).generate().unwrap()
}

fn moves_of(maze: &Maze) -> usize {
    Solver::Bfs.solve(maze).unwrap().route().unwrap().moves()
}

/// Where a pixel of a picture is on the screen, while the corners are being moved.
fn pixel(window: &Window, x: f32, y: f32) -> Pos2 {
    let stage = window.get_by_label_contains("Its four corners follow").rect();
    stage.center()
        + (vec2(x, y) / PICTURE_SIDE as f32 - Vec2::splat(0.5)) * stage.size().min_elem() / 1.06
}

const CORNERS: [&str; 4] =
    ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];

#[test]
fn dragging_the_corners_chooses_either_of_two_mazes() {
    let pair = [small_maze(1), small_maze(4)];
    assert_ne!(moves_of(&pair[0]), moves_of(&pair[1]));
    for size in [Setup::default().size, PHONE, PHONE.yx()] {
        let (mut window, _folder) =
            open_in(Setup { size, ..Setup::default() }.open(), "two.bmp", mazes(&pair));
        assert!(window.shows("to choose another, use “Move the corners”"));
        window.click("Move the corners");
        for (maze, from) in pair.iter().zip([16.0, 136.0]) {
            for (label, [x, y]) in
                CORNERS.iter().zip([[0.0, 0.0], [90.0, 0.0], [90.0, 90.0], [0.0, 90.0]])
            {
                let path = [
                    window.get_by_label(label).rect().center(),
                    pixel(&window, 120.0, 5.0),
                    pixel(&window, from + x, from + y),
                ];
                window.drag(&path);
                wait_for_reading(&mut window);
            }
            assert!(
                window.shows(&format!("Solvable in {} moves", moves_of(maze))),
                "{size} {from}"
            );
            assert!(!window.shows("more than one maze"));
        }
        window.click("Find the corners again");
        wait_for_reading(&mut window);
        assert!(window.shows("more than one maze"));
    }
}

#[test]
fn the_keys_or_a_tap_move_a_corner() {
    let (mut window, _folder) = open("two.bmp", mazes(&[small_maze(1), small_maze(4)]));
    window.click("Move the corners");
    let before = window.get_by_label(CORNERS[2]).rect().center();
    window.get_by_label(CORNERS[2]).focus();
    window.settle();
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    assert!(window.says("Bottom right corner: row"));
    let ten_pixels = pixel(&window, 10.0, 0.0) - pixel(&window, 0.0, 0.0);
    assert!(window.get_by_label(CORNERS[2]).rect().center().distance(before + ten_pixels) < 1.0);
    window.press_with(Modifiers::SHIFT, Key::ArrowLeft);
    window.press(Key::Enter);
    wait_for_reading(&mut window);
    assert!(window.shows("Solvable in") && !window.shows("more than one maze"));

    let far_corner = pixel(&window, 238.0, 2.0);
    tap(&mut window, far_corner);
    assert!(window.get_by_label(CORNERS[1]).rect().center().distance(far_corner) < 1.0);
}

#[test]
fn with_no_route_the_place_where_the_sides_come_closest_can_be_shown() {
    let mut maze = small_maze(1);
    let route: Vec<_> = Solver::Bfs.solve(&maze).unwrap().route().unwrap().cells().collect();
    maze.set_wall(route[4], maze.way_between(route[4], route[5]).unwrap(), true);
    let (mut window, _folder) = open("shut.bmp", mazes(&[maze]));
    assert!(window.shows("No route joins") && window.shows("a red ring") && !window.shows("-o"));
    window.click("Show the place");
    assert!(window.says("Place 1 of 1, at row"));
}

#[test]
fn a_grid_of_costs_opens_as_terrain_or_as_wall_and_road() {
    let grid = "1 9 9 1 1 1\n1 9 9 1 0 1\n1 1 1 1 0 1\n5 5 0 0 0 1\n5 5 5 5 5 1\n5 5 5 5 5 1\n";
    let (mut window, _folder) = open("costs.txt", grid);
    assert!(window.shows("Solvable in 14 moves, at a cost of 14") && !window.shows("--"));
    window.click("No terrain");
    wait_for_reading(&mut window);
    assert!(window.shows("Solvable in 10 moves"));
    window.click("Numbers are costs");
    wait_for_reading(&mut window);
    let maze = played(&mut window);
    assert_eq!(maze.cost(maze.locate((1, 1)).unwrap()), 9);
}

#[test]
fn a_symbol_can_be_given_a_cost() {
    let (mut window, _folder) = open("pond.txt", "#######\n#S.~.E#\n#..~..#\n#.....#\n#######\n");
    window.click("A cost for each symbol");
    wait_for_reading(&mut window);
    window.click("~: Road 1");
    window.click(&format!("Water {}", Ground::Water.usual_cost()));
    wait_for_reading(&mut window);
    assert!(window.shows("Solvable in 8 moves, at a cost of 8"));
}

#[test]
fn a_sure_file_is_played_at_once_and_can_be_checked_later() {
    let (mut window, _folder) = open("sure.txt", "#####\n#S# #\n#  E#\n#####\n");
    assert_eq!(window.screen(), "play");
    assert!(window.shows("It was read as blocks, with \"#\" as wall."));
    window.menu(&["Game", "Check the last file…"]);
    assert_eq!(window.screen(), "import");
    assert!(window.shows("Solvable in 3 moves"));
}

#[test]
fn the_preview_of_a_sure_picture_is_all_in_sight_on_a_small_phone() {
    for language in [Language::English, Language::Chinese] {
        let window = Setup { size: vec2(360.0, 640.0), language, ..Setup::default() }.open();
        let (mut window, _folder) = open_in(window, "maze.bmp", mazes(&[small_maze(1)]));
        let say = |id| Text(language).get(id);
        window.menu(&[&say("menu-game"), &say("import-menu")]);
        assert!(!window.shows(&say("import-second-look")));
        let [picture, as_read] =
            ["import-picture", "import-as-read"].map(|id| window.get_by_label(&say(id)).rect());
        assert_eq!(picture.top(), as_read.top());
    }
}

#[test]
fn what_is_said_of_a_picture_hides_no_button() {
    for size in [vec2(1280.0, 800.0), vec2(360.0, 640.0), vec2(740.0, 360.0)] {
        let window = Setup { size, ..Setup::default() }.open();
        let (window, _folder) = open_in(window, "maze.bmp", mazes(&[small_maze(1)]));
        let toast = toast_with(&window, "Check the last file");
        for button in window.get_all_by_role(Role::Button) {
            assert!(!toast.intersects(button.rect()), "{button:?} at {size}");
        }
    }
}

#[test]
fn what_is_said_of_a_file_keeps_off_the_butterfly() {
    let wall = "#".repeat(25) + "\n";
    let road = |middle: char| format!("#{0}{middle}{0}#\n", " ".repeat(11));
    for (first, last) in [('S', 'E'), ('E', 'S')] {
        let rows = [wall.clone(), road(first), road(' ').repeat(21), road(last), wall.clone()];
        let (window, _folder) = open("room.txt", rows.concat());
        let is_low = toast_with(&window, "It was read as blocks").center().y > 400.0;
        assert_eq!(is_low, first == 'S');
    }
}

#[test]
fn a_doubt_is_told_without_flags_and_enter_accepts_the_guess() {
    let (mut window, _folder) = open("grid.txt", UNMARKED);
    assert!(window.shows("The file shows no start or goal") && window.shows("Solvable in 8 moves"));
    assert!(!window.shows("--start"));
    window.press(Key::Enter);
    assert_eq!(ends(window.game().maze()), ((0, 0).into(), (4, 4).into()));
}

#[test]
fn one_click_swaps_wall_and_road() {
    let (mut window, _folder) = open("grid.txt", UNMARKED);
    window.click("Swap wall and road");
    wait_for_reading(&mut window);
    let maze = played(&mut window);
    for (line, row) in UNMARKED.lines().zip(0..) {
        for (symbol, col) in line.split(' ').zip(0..) {
            assert_eq!(maze.locate((row, col)).is_ok(), symbol == "1", "{row},{col}");
        }
    }
}

#[test]
fn clicks_move_the_start_and_then_the_goal_and_a_drag_moves_either() {
    let (mut window, _folder) = open("grid.txt", UNMARKED);
    for (row, col) in [(1, 2), (3, 0)] {
        let at = block(&window, row, col);
        tap(&mut window, at);
    }
    assert!(window.shows("No route joins these ends") && !window.shows("shows no start"));
    let path = [block(&window, 3, 0), block(&window, 3, 2), block(&window, 3, 3)];
    window.drag(&path);
    wait_for_reading(&mut window);
    assert!(window.shows("Solvable in 3 moves"));
    assert_eq!(ends(&played(&mut window)), ((1, 2).into(), (3, 3).into()));
}

#[test]
fn the_keys_alone_move_an_end_but_not_into_a_wall() {
    let (mut window, _folder) = open("grid.txt", UNMARKED);
    window.get_by_label_contains("The arrow keys choose").focus();
    window.settle();
    [Key::ArrowDown, Key::Enter].into_iter().for_each(|key| window.press(key));
    assert!(window.shows("An end must be on the road"));
    window.press(Key::ArrowRight);
    assert_eq!(window.state().announcement(), "Row 1, column 1: road");
    window.press(Key::Enter);
    wait_for_reading(&mut window);
    assert_eq!(ends(&played(&mut window)), ((1, 1).into(), (4, 4).into()));
}

#[test]
fn a_symbol_can_be_made_a_wall() {
    let (mut window, _folder) = open("pond.txt", "#######\n#S.~.E#\n#..~..#\n#.....#\n#######\n");
    assert!(window.shows("Solvable in 4 moves"));
    window.click("~ is wall");
    wait_for_reading(&mut window);
    assert!(window.shows("Solvable in 8 moves") && !window.shows("taken as road"));
}

#[test]
fn a_round_picture_is_solved_between_two_clicks_and_its_answer_saved() {
    let (mut window, folder) = open("rings.bmp", rings());
    assert_eq!(window.screen(), "import");
    for (across, down) in [(0.5, 0.03), (0.5, 0.5)] {
        let at = spot(&window, across, down);
        tap(&mut window, at);
    }
    assert!(window.shows("Solved on the picture"));
    window.click("Save the answer as a picture…");
    window.give_path(&folder.path().join("answer.png"));

    let saved = std::fs::read(folder.path().join("answer.png")).unwrap();
    let answer = finish(thumbnail(&saved, PICTURE_SIDE)).unwrap();
    assert_eq!(answer.picture_size, [PICTURE_SIDE; 2]);
    // The route goes half way round each corridor, on one side or the other.
    let is_route =
        |x: usize| answer.rgba[4 * (120 * PICTURE_SIDE as usize + x)..][..3] == [255, 120, 0];
    for radius in [25, 50, 75] {
        assert!(
            (radius + 3..radius + 23).any(|out| is_route(120 + out) || is_route(120 - out)),
            "{radius}"
        );
    }
    assert!(!(0..18).chain(223..240).any(is_route));
}

#[test]
fn the_preview_leads_to_the_editor_to_learn_and_to_other_formats() {
    let (mut window, folder) = open("grid.txt", UNMARKED);
    for (label, screen) in [("Edit", "edit"), ("Learn", "learn")] {
        window.click(label);
        assert_eq!(window.screen(), screen);
        window.press(Key::Escape);
        assert_eq!(window.screen(), "import");
    }
    window.click("Save as…");
    window.get_by_label("Spreadsheet").click();
    window.settle();
    window.give_path(&folder.path().join("grid.csv"));
    let csv = std::fs::read_to_string(folder.path().join("grid.csv")).unwrap();
    assert_eq!(csv, "2,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n0,0,1,0,1\n1,1,1,0,3\n");
}

#[test]
fn what_is_no_maze_is_refused_by_name() {
    let (window, _folder) = open("letter.txt", "Dear all,\nthe meeting has moved to Friday.\n");
    assert_eq!(window.screen(), "start");
    assert!(window.shows("letter.txt: No maze was found") && !window.shows("--wall"));
}

#[test]
fn on_a_phone_every_action_is_in_sight_in_both_languages() {
    for (language, labels) in [
        (
            Language::English,
            ["Play", "Save as…", "Save the answer as a picture…", "Show all", "As read"],
        ),
        (Language::Chinese, ["开始玩", "另存为…", "把答案保存为图片…", "显示全部", "识别结果"]),
    ] {
        let (window, _folder) =
            open_in(Setup { language, size: PHONE, ..Setup::default() }.open(), "a.bmp", rings());
        let rects = labels.map(|label| window.get_by_label(label).rect());
        for (index, rect) in rects.iter().enumerate() {
            assert!(
                Rect::from_min_size(Pos2::ZERO, PHONE).contains_rect(*rect),
                "{}",
                labels[index]
            );
            assert!(
                rects[..index].iter().all(|other| !other.intersects(*rect)),
                "{}",
                labels[index]
            );
        }
    }
}
