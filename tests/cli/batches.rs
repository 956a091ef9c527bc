//! Work that is spread over the cores.

use crate::shell::{Folder, Ran};

fn on_cores(folder: &Folder, words: &str, cores: u32) -> Ran {
    let mut command = folder.command(words);
    command.env("RAYON_NUM_THREADS", cores.to_string());
    let ran = Ran::of(command, b"");
    assert_eq!(ran.status, Some(0), "{words}: {}", ran.err);
    ran
}

#[test]
fn a_batch_is_its_single_mazes_with_an_empty_line_between() {
    let folder = Folder::new();
    for flags in ["--size 5", "--size 6 --algorithm eller --format unicode", "--difficulty 2"] {
        let singles =
            [u64::MAX, 0, 1].map(|seed| folder.ok(&format!("generate {flags} --seed {seed}")).out);
        assert_eq!(
            folder.ok(&format!("generate {flags} --seed -1 --count 3")).out,
            singles.join("\n"),
            "{flags}"
        );
    }
}

#[test]
fn a_batch_does_not_depend_on_the_cores() {
    let folder = Folder::new();
    for words in [
        "generate --size 4 --count 2500 --seed 9",
        "generate --size 9 --keys 1 --night --count 70 --seed 9",
    ] {
        let one = on_cores(&folder, words, 1);
        for cores in [2, 7] {
            let many = on_cores(&folder, words, cores);
            assert!(many.out == one.out && many.err == one.err, "{words} on {cores}");
        }
    }
}

#[test]
fn files_are_numbered_from_one_and_each_warning_is_given_once() {
    let folder = Folder::new();
    let ran = on_cores(&folder, "generate --size 6 --night --count 3 --seed 10 -o m{}.csv", 3);
    assert_eq!(
        (folder.names(), ran.err.lines().count()),
        (["m1.csv", "m2.csv", "m3.csv"].map(String::from).into(), 1)
    );
    assert_eq!(folder.read("m3.csv"), folder.ok("generate --size 6 --seed 12 --format csv").bytes);
}

#[test]
fn a_batch_of_circles_in_a_text_mask_has_no_columns_to_divide_by() {
    let folder = Folder::new();
    folder.write("mask.txt", "#####\n#####\n#####\n");
    folder.ok("generate --shape circle --mask mask.txt --count 2 -o c{}.mzw");
    assert_eq!(folder.ok("info c2.mzw --json").json()["shape"], "circle");
}

#[test]
fn the_seed_that_is_reported_makes_the_batch_again() {
    let folder = Folder::new();
    let first = folder.ok("generate --size 5 --count 4");
    let seed = first.err.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(folder.ok(&format!("generate --size 5 --count 4 --seed {seed}")).out, first.out);
}

#[test]
fn scenarios_are_answered_in_order_on_any_number_of_cores() {
    let folder = Folder::new();
    // An open field, and a wall that shuts off its last column.
    folder.write(
        "field.map",
        format!(
            "type octile\nheight 20\nwidth 22\nmap\n{}",
            format!("{}@.\n", ".".repeat(20)).repeat(20)
        ),
    );
    let goals: Vec<(u32, u32)> =
        (0..400).map(|index| (index % 20, index / 20)).chain([(21, 0)]).collect();
    let lines: Vec<String> =
        goals.iter().map(|(x, y)| format!("0\tfield.map\t22\t20\t0\t0\t{x}\t{y}\t0\n")).collect();
    folder.write("field.scen", format!("version 1\n{}", lines.concat()));
    for (flags, cores) in [("", 1), ("", 5), ("--algorithm jump-point", 3)] {
        let answer = on_cores(
            &folder,
            &format!("solve field.map --scenarios field.scen --json {flags}"),
            cores,
        )
        .json();
        let lengths = answer["lengths"].as_array().unwrap();
        assert!(lengths.len() == 401 && lengths[400].is_null());
        for (&(x, y), length) in goals.iter().zip(&lengths[..400]) {
            let octile = f64::from(x.abs_diff(y)) + f64::from(x.min(y)) * 2f64.sqrt();
            assert!((length.as_f64().unwrap() - octile).abs() < 1e-6, "{x},{y} {flags}");
        }
    }
}

#[test]
fn the_names_of_a_batch_sort_in_order() {
    let folder = Folder::new();
    folder.ok("generate --size 4 --count 10 --seed 1 -o m{}.txt");
    assert_eq!(
        folder.names(),
        (1..=10).map(|number| format!("m{number:02}.txt")).collect::<Vec<_>>()
    );
}

#[test]
fn scenarios_for_another_map_are_pointed_out() {
    let folder = Folder::new();
    folder.write("a.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n");
    let warnings = |lines: &[&str]| {
        folder.write("a.scen", format!("version 1\n{}\n", lines.join("\n")));
        folder.ok("solve a.map --scenarios a.scen").err
    };
    let right = "0 a.map 4 3 0 0 3 1 3.41421";
    assert_eq!(warnings(&[right, "0 a.map 4 3 0 0 3 0 0"]), "");
    assert_eq!(
        warnings(&[right, "0 b.map 8 6 0 0 3 0 3"]),
        "warning: a.scen: line 3: this scenario is for a map of 6 × 8, but the map is 3 × 4\n"
    );
    let same_size = warnings(&[right, "0 b.map 4 3 0 0 3 0 5", "0 b.map 4 3 0 0 1 1 1.41421"]);
    assert!(same_size.starts_with("warning: a.scen: line 3: "), "{same_size}");
    assert!(same_size.contains("(2 of 3 differ)"), "{same_size}");
}
