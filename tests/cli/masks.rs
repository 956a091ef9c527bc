//! Silhouettes and letters.

use crate::shell::Folder;

#[test]
fn every_listed_silhouette_is_a_mask_of_its_own_unless_a_file_has_its_name() {
    let folder = Folder::new();
    let list = folder.ok("list").out;
    let names = list
        .lines()
        .skip_while(|line| !line.starts_with("Silhouettes"))
        .skip(1)
        .take_while(|line| !line.is_empty());
    let maze =
        |name: &str| folder.ok(&format!("generate --mask {name} --seed 1 --format lines")).out;
    let mazes: std::collections::BTreeSet<String> = names.map(maze).collect();
    assert!(mazes.len() == 36 && mazes.iter().all(|maze| maze.contains("###")));
    folder.write("heart", "##\n##\n");
    assert_eq!(maze("heart").lines().count(), 5);
}

#[test]
fn letters_are_set_in_the_font_that_is_given() {
    let folder = Folder::new();
    folder.write("regular.ttf", mazewing_draw::lettering::REGULAR);
    let cells = |flags: &str| {
        assert_eq!(folder.ok(&format!("generate --mask-text H --seed 1 -o h.mzw {flags}")).err, "");
        folder.ok("info h.mzw --json").json()["cells"].as_u64().unwrap()
    };
    // The default is bold.
    assert!(cells("--font regular.ttf") < cells(""));
}

#[test]
fn a_word_that_is_too_wide_for_its_page_is_told_to_turn_it() {
    let folder = Folder::new();
    let warning = |flags: &str| {
        folder.ok(&format!("generate --mask-text Emma --seed 1 -o emma.pdf {flags}")).err
    };
    assert!(warning("").contains("(--landscape, --size"));
    assert_eq!(warning("--landscape"), "");
    let turned = warning("--landscape --size 60");
    assert!(turned.contains("--size") && !turned.contains("landscape"), "{turned}");
}

#[test]
fn a_grade_that_spoils_a_mask_points_to_the_flag_that_would_not() {
    let folder = Folder::new();
    let spoilt = folder.ok("generate --mask star --difficulty 1 --seed 1 -o star.mzw").err;
    assert!(spoilt.contains("9 cells") && spoilt.contains("--silhouette"), "{spoilt}");
    assert_eq!(folder.ok("generate --silhouette star --difficulty 1 --seed 1 -o star.mzw").err, "");
    let info = folder.ok("info star.mzw --json").json();
    assert!(info["difficulty"] == 1 && info["cells"].as_u64() > Some(40), "{info}");
}

#[test]
fn a_class_list_names_the_word_that_it_cannot_set() {
    let folder = Folder::new();
    folder.write("class.txt", "Mia\nTim \u{10fffd}\n");
    let message = folder.run("book --words class.txt -o class.pdf").err;
    assert!(
        message.contains("class.txt") && message.contains("Tim") && message.contains("U+10FFFD"),
        "{message}"
    );
}

#[test]
fn a_tiled_map_gets_its_tiles_beside_it_unless_they_are_there() {
    let folder = Folder::new();
    folder.ok("generate --size 5 --seed 1 -o level.tmj");
    assert!(folder.read("mazewing-tiles.png").starts_with(b"\x89PNG"));
    folder.write("mazewing-tiles.png", "repainted");
    folder.ok("generate --size 5 --seed 2 -o level.tmj");
    assert_eq!(folder.read("mazewing-tiles.png"), b"repainted");
}
