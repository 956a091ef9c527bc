//! `solve`, and the ways to name a maze.

use serde_json::json;

use crate::oracle::{Blocks, Square};
use crate::shell::{Folder, Ran};

const SHUT: &str = "#####\n#S#E#\n#####\n";
/// The goal is on an island, which no wall leads to.
const ISLAND: &str = "#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######\n";

#[test]
fn every_solver_keeps_its_promise() {
    let folder = Folder::new();
    let text = folder.ok("generate --size 15 --loops 60 --seed 3").out;
    let blocks = Blocks::read(&text);
    folder.write("maze.txt", text);
    for (name, promise) in folder.listed("Solvers") {
        let ran = folder.run(&format!("solve maze.txt --json --algorithm {name}"));
        let answer = ran.json();
        if answer["outcome"] == "gave-up" && promise.starts_with("may give up") {
            continue;
        }
        let path: Vec<Square> = serde_json::from_value(answer["path"].clone()).unwrap();
        assert_eq!(
            (ran.status, path[0], path[path.len() - 1]),
            (Some(0), blocks.start, blocks.goal),
            "{name}"
        );
        assert_eq!(answer["moves"], path.len() - 1, "{name}");
        assert!(
            path.windows(2).all(|step| blocks.beside(step[0]).any(|next| next == step[1])),
            "{name}"
        );
        assert!(!promise.starts_with("shortest") || path.len() - 1 == blocks.moves(), "{name}");
    }
}

#[test]
fn the_maze_is_printed_with_its_route_unless_it_is_large() {
    let folder = Folder::new();
    folder.write("maze.txt", "#####\n#S# #\n#  E#\n#####\n");
    let out = folder.ok("solve maze.txt").out;
    assert!(
        out.contains("#S# #\n#..E#\n") && out.contains("\nsolved in 3 moves from 1,1 to 2,3"),
        "{out}"
    );
    let large = folder.ok("generate --size 200 --seed 1").out;
    let out = Ran::of(folder.command("solve -"), large.as_bytes()).out;
    assert!(
        out.starts_with(&format!("solved in {} moves", Blocks::read(&large).moves()))
            && out.lines().count() == 1
    );
}

#[test]
fn no_route_and_giving_up_have_status_one_and_still_answer() {
    let folder = Folder::new();
    for (maze, flags, outcome, words) in [
        (SHUT, "", "no-route", "no route"),
        (ISLAND, "--algorithm wall-follower", "gave-up", "gave up"),
    ] {
        folder.write("maze.txt", maze);
        let (text, data) = (
            folder.run(&format!("solve maze.txt {flags}")),
            folder.run(&format!("solve maze.txt --json {flags}")),
        );
        assert_eq!((text.status, data.status), (Some(1), Some(1)));
        assert!(text.out.contains(words), "{}", text.out);
        assert_eq!(
            (&data.json()["outcome"], &data.json()["moves"]),
            (&json!(outcome), &json!(null))
        );
    }
}

#[test]
fn flags_move_the_ends_and_the_nearest_goal_counts() {
    let folder = Folder::new();
    folder.write("maze.txt", ISLAND);
    let answer = folder.ok("solve maze.txt --json --start 5,5 --goal 1,1 --goal 5,2").json();
    assert_eq!((&answer["moves"], &answer["goal"]), (&json!(3), &json!([5, 2])));
    let length =
        folder.ok("solve maze.txt --json --diagonal --goal 3,5").json()["length"].as_f64().unwrap();
    assert!((length - (2.0 + 2.0 * 2f64.sqrt())).abs() < 1e-9);
}

#[test]
fn a_position_has_a_third_number_only_with_floors() {
    let folder = Folder::new();
    folder.ok("generate --size 4 --floors 3 --seed 1 -o maze.mzw");
    let answer = folder.ok("solve maze.mzw --json").json();
    assert_eq!((&answer["start"], &answer["goal"]), (&json!([0, 0, 0]), &json!([3, 3, 2])));
}

#[test]
fn levels_and_days_are_mazes_and_a_path_wins_over_a_word() {
    let folder = Folder::new();
    let moves = |words: &str| folder.ok(words).json()["moves"].as_u64().unwrap();
    assert_eq!(moves("solve journey:33 --json"), moves("info journey:33 --json"));
    assert!(
        folder
            .ok("solve journey:33 --algorithm bfs")
            .err
            .starts_with("warning: this route ignores")
    );
    assert_ne!(folder.ok("info daily:2027-01-31").out, folder.ok("info daily:2027-02-07").out);
    folder.write("daily", ISLAND);
    folder.write("mzlookslikeacode", ISLAND);
    assert_eq!([moves("solve ./daily --json"), moves("solve mzlookslikeacode --json")], [4, 4]);
    assert!(moves("solve daily --json") > 4);
}

#[test]
fn a_run_stands_for_its_maze() {
    let folder = Folder::new();
    folder.write("maze.txt", "####\n#SE#\n####\n");
    let code = folder.ok("info maze.txt --json").json()["code"].take();
    folder.write(
        "best.mzrun",
        format!("mazewing run 1\n{}", json!({"code": code, "origin": "made", "moves": "250a"})),
    );
    assert_eq!(folder.ok("convert best.mzrun").out, folder.ok("convert maze.txt").out);
}

#[test]
fn with_a_format_the_maze_has_standard_output_to_itself() {
    let ran = Folder::new().ok("solve journey:1 --format svg");
    assert!(
        ran.out.starts_with("<?xml")
            && ran.out.trim_end().ends_with("</svg>")
            && ran.err.starts_with("solved in")
    );
}

#[test]
fn a_route_on_a_picture_takes_its_colour_and_warns_of_other_looks() {
    let folder = Folder::new();
    folder.ok("generate --size 6 --seed 1 -o maze.png");
    assert_eq!(folder.ok("solve maze.png -o blue.png --route-colour blue").err, "");
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("blue.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(pixels.chunks(3).filter(|&pixel| pixel == [0, 0, 255]).count() > 1000);

    assert!(
        folder
            .ok("solve maze.png -o titled.png --route-colour blue --title Hi")
            .err
            .contains("only --route-colour")
    );
    assert_eq!(folder.read("titled.png"), folder.read("blue.png"));
}

#[test]
fn an_answer_does_not_replace_its_puzzle() {
    let folder = Folder::new();
    folder.ok("generate --size 6 --seed 1 -o maze.png");
    let puzzle = folder.read("maze.png");
    folder.refuses("solve maze.png -o ./maze.png", "would replace the puzzle");
    assert_eq!(folder.read("maze.png"), puzzle);
}

#[test]
fn one_move_is_singular() {
    let folder = Folder::new();
    folder.write("short.txt", "####\n#SE#\n####\n");
    assert!(folder.ok("solve short.txt").out.contains("solved in 1 move from"));
    assert!(folder.ok("info short.txt").out.contains(" 1 move\n"));
}

#[test]
fn json_carries_the_warnings() {
    let folder = Folder::new();
    folder.write("no\"ends.txt", "#####\n#   #\n# # #\n#####\n");
    for command in ["solve", "info"] {
        let ran = folder.ok(&format!("{command} no\"ends.txt --json"));
        let said: Vec<&str> =
            ran.err.lines().filter_map(|line| line.strip_prefix("warning: ")).collect();
        assert!(!said.is_empty() && ran.json()["warnings"] == serde_json::json!(said), "{ran:?}");
        assert_eq!(
            folder.ok(&format!("{command} journey:1 --json")).json()["warnings"],
            serde_json::json!([])
        );
    }
}
