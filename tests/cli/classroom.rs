//! Terrain, rules, `compare`, `check` and `dataset`.

use serde_json::{Value, json};

use crate::shell::Folder;

fn with_pond() -> Folder {
    let folder = Folder::new();
    folder.write("pond.txt", "#######\n#S~~~E#\n#.....#\n#######\n");
    folder
}

const POND: &str = "pond.txt --costs .=1,~=5";

#[test]
fn each_solver_minds_the_terrain_or_says_that_it_does_not() {
    let folder = with_pond();
    for (flags, cost, warning) in [
        ("", 6, None),
        ("--algorithm a-star --heuristic euclidean", 6, None),
        ("--algorithm bfs", 16, Some("bfs ignores the terrain")),
        ("--heuristic-weight 10", 16, Some("may not be the cheapest")),
    ] {
        let answer = folder.ok(&format!("solve {POND} --json {flags}")).json();
        assert_eq!(answer["cost"], cost, "{flags}");
        let said = answer["warnings"][0].as_str();
        assert!(
            warning.map_or(said.is_none(), |it| said.unwrap().contains(it)),
            "{flags}: {said:?}"
        );
    }
    folder.refuses(&format!("solve {POND} --algorithm bfs --heuristic zero"), "uses no heuristic");
}

#[test]
fn the_answer_to_a_puzzle_passes_the_check_and_a_plain_one_does_not() {
    let folder = Folder::new();
    folder.ok("generate --size 6 --spider --ice 15 --portals 1 --seed 2 -o puzzle.mzw");
    folder.write("best.json", folder.ok("solve puzzle.mzw --json").out);
    assert_eq!(folder.ok("check puzzle.mzw best.json --json").json()["best"], true);
    let printed = folder.ok("solve puzzle.mzw").out;
    folder.write("words.txt", printed.lines().nth_back(1).unwrap());
    assert!(folder.ok("check puzzle.mzw words.txt").out.starts_with("valid, and the best"));

    let plain = folder.ok("solve puzzle.mzw --algorithm bfs --json");
    assert!(plain.err.contains("ignores the ice, portals and spider"), "{}", plain.err);
    folder.write("plain.json", plain.out);
    assert_eq!(folder.run("check puzzle.mzw plain.json").status, Some(1));
    folder.refuses("generate --size 40 --spider", "the limit with the spider is 1,414");
}

#[test]
fn chosen_ends_are_in_the_code() {
    let folder = Folder::new();
    folder.ok("generate --size 9 --start 8,8 --goal 4,2 --keys 1 --seed 1 -o maze.mzw");
    let code = folder.ok("info maze.mzw --json").json()["code"].as_str().unwrap().to_owned();
    let facts = folder.ok(&format!("info {code} --json")).json();
    assert_eq!((&facts["start"], &facts["goals"]), (&json!([8, 8]), &json!([[4, 2]])));
    assert!(code.len() < 40, "{code}");
    folder.refuses("generate --size 9 --goal 9,0", "outside the maze");
    folder.refuses("generate --size 9 --start 1,1 --goal 1,1", "both at 1,1");
}

#[test]
fn compare_gives_a_table_in_three_forms() {
    let folder = with_pond();
    let words = format!("compare {POND} --algorithms bfs,dijkstra,a-star:manhattan:10");
    let results = folder.ok(&format!("{words} --json")).json()["results"].take();
    let short = |row: &Value| json!([row["algorithm"], row["moves"], row["cost"], row["best"]]);
    let expected = json!([
        ["bfs", 4, 16, false],
        ["dijkstra", 6, 6, true],
        ["a-star:manhattan:10", 4, 16, false]
    ]);
    assert_eq!(results.as_array().unwrap().iter().map(short).collect::<Value>(), expected);
    assert_eq!(folder.ok(&words).out.lines().count(), 4);

    folder.write("=a,b.txt", "#####\n#S E#\n#####\n");
    folder.ok("compare =a,b.txt --algorithms dfs -o table.csv");
    let csv = String::from_utf8(folder.read("table.csv")).unwrap();
    assert!(
        csv.lines().nth(1).unwrap().starts_with("\"'=a,b.txt\",dfs,solved,2,2,3,true,"),
        "{csv}"
    );
    folder.refuses("compare pond.txt -o pond.txt", "would replace");
}

#[test]
fn a_whole_class_is_marked_though_one_answer_is_unreadable() {
    let folder = with_pond();
    for (name, route) in [("ann", "DRRRRU"), ("bo", "RRRR"), ("cy", "UR"), ("di", "I forgot")] {
        folder.write(name, route);
    }
    let ran = folder.run(&format!("check {POND} ann bo cy di --json"));
    let short = |row: &Value| json!([row["valid"], row["best"], row["cost"]]);
    let expected =
        json!([[true, true, 6], [true, false, 16], [false, false, 0], [false, false, null]]);
    assert_eq!(
        ran.json()["results"].as_array().unwrap().iter().map(short).collect::<Value>(),
        expected
    );
    assert_eq!(ran.status, Some(1));
    let wading = folder.ok(&format!("check {POND} bo")).out;
    assert_eq!(wading, "valid, but not the best: 4 moves, cost 16, where the least is 6\n");
}

#[test]
fn a_folder_gives_a_table_though_only_one_student_has_handed_in() {
    let folder = with_pond();
    std::fs::create_dir(folder.path("class")).unwrap();
    folder.write("class/ann", "DRRRRU");
    let ran = folder.ok(&format!("check {POND} class --json"));
    assert_eq!(ran.json()["results"][0]["cost"], 6);
    assert!(folder.ok(&format!("check {POND} class")).out.contains("ann"));
}

#[test]
fn a_dataset_is_the_same_on_any_number_of_cores_and_its_paths_keep_to_its_blocks() {
    let folder = Folder::new();
    let made_on = |cores| {
        let mut command =
            folder.command("dataset --count 60 --size 5 --moves 4..9 --unsolvable 20 --seed 3");
        command.env("RAYON_NUM_THREADS", cores);
        crate::shell::Ran::of(command, b"").out
    };
    let lines = made_on("1");
    assert_eq!((lines.lines().count(), &lines), (60, &made_on("3")));
    for example in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let path: Vec<[usize; 2]> = serde_json::from_value(example["path"].clone()).unwrap();
        assert_eq!(example["moves"], json!(path.len().checked_sub(1)));
        for pair in path.windows(2) {
            assert_eq!(
                example["blocks"][pair[0][0] + pair[1][0] + 1][pair[0][1] + pair[1][1] + 1],
                0
            );
        }
    }
    folder.refuses("dataset --count 9 --size 2 --seed 1 -o set.jsonl", "only 4 different mazes");
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn a_dataset_of_any_shape_can_be_marked() {
    let folder = Folder::new();
    for shape in ["square", "hex", "triangle", "circle", "octagon"] {
        let set = folder.ok(&format!("dataset --count 3 --size 4 --shape {shape} --seed 1")).out;
        folder.write("set.jsonl", &set);
        folder.write("ann.txt", &set);
        let ran = folder.ok("check set.jsonl ann.txt --json");
        assert_eq!(ran.json()["results"][0]["best"], 3, "{shape}");
    }
}

#[test]
fn a_class_is_marked_on_a_whole_dataset() {
    let folder = Folder::new();
    let set = folder.ok("dataset --count 6 --size 5 --unsolvable 40 --seed 3").out;
    folder.write("set.jsonl", &set);
    let examples: Vec<Value> = set.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let paths: Vec<String> = examples.iter().map(|example| example["path"].to_string()).collect();
    let unsolvable = paths.iter().filter(|path| *path == "[]").count();
    assert!((1..6).contains(&unsolvable));

    // As PowerShell redirects it.
    let utf16 = format!("\u{feff}{}\r\n\r\n", paths.join("\r\n"));
    folder.write("ann.txt", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    folder.write("bo.txt", "none\n".repeat(6));
    folder.write("cy.txt", format!("{}\n\n{}\n", paths[0], paths[2]));
    folder.write("di.txt", format!("Starting\n{}\n", paths.join("\n")));
    assert_eq!(folder.ok("check set.jsonl ann.txt --json").json()["results"][0]["best"], 6);

    let ran = folder.run("check set.jsonl bo.txt cy.txt di.txt ed.txt --json");
    assert_eq!(ran.status, Some(1));
    let expected =
        [(unsolvable, "route"), (2, "line 2: there is no answer"), (0, "7 lines"), (0, "no such")];
    for (index, (valid, fault)) in expected.into_iter().enumerate() {
        let row = &ran.json()["results"][index];
        assert_eq!((&row["mazes"], &row["valid"]), (&json!(6), &json!(valid)));
        assert!(row["first_fault"].as_str().unwrap().contains(fault), "{row}");
    }

    folder.refuses("check set.jsonl ann.txt --start 1,1", "no flags for reading");
    folder.write("cut.jsonl", &set[..set.len() - 9]);
    folder.refuses("check cut.jsonl ann.txt", "cut.jsonl: line 6");
}

#[test]
fn a_line_of_a_dataset_opens_with_its_terrain_and_a_whole_one_is_refused() {
    let folder = Folder::new();
    let set = folder.ok("dataset --count 2 --size 8 --terrain 60 --moves 5..20 --seed 1").out;
    let line = set.lines().next().unwrap();
    folder.write("one.json", line);
    let expected: Value = serde_json::from_str(line).unwrap();
    let answer = folder.ok("solve one.json --json").json();
    assert_eq!((&answer["cost"], &answer["path"][0]), (&expected["cost"], &expected["start"]));
    folder.write("set.jsonl", &set);
    folder.refuses("compare set.jsonl", "a dataset with a maze on each line");
}

#[test]
fn a_folder_stands_for_its_files() {
    let folder = with_pond();
    std::fs::create_dir(folder.path("answers")).unwrap();
    folder.refuses(&format!("check {POND} answers"), "this folder has no files");
    folder.write("answers/ann.txt", "DRRRRU");
    folder.write("answers/bo.txt", "RRRR");
    let table = folder.ok(&format!("check {POND} answers --json")).json();
    assert_eq!([&table["results"][0]["cost"], &table["results"][1]["cost"]], [6, 16]);
}

#[test]
fn what_would_be_lost_or_ignored_is_said() {
    let folder = with_pond();
    folder.write("class.txt", "Al\nBo\n");
    folder.ok("generate --size 6 --spider --seed 1 -o spider.mzw");
    for (command, warning) in [
        ("solve spider.mzw --start 3,3", "the new end at 3,3 takes the place of"),
        (&format!("compare {POND} --algorithms bfs --heuristic zero"), "takes a heuristic"),
        ("book --words class.txt --count 1 -o class.pdf", "leaves out the last 1"),
        ("generate --size 4 --base 5mm -o flat.dxf", "outlines are flat"),
    ] {
        let said = folder.ok(command).err;
        assert!(said.contains(warning), "{command}: {said}");
    }
    folder.refuses(&format!("compare {POND} -o table.xlsx"), "a table is");
    folder.refuses("dataset --count 1 -o set.csv", "lines of JSON");
}
