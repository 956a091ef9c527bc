//! The native format.

use mazewing_core::{Ends, Mask, Maze, Recipe, Shape};
use mazewing_files::{ErrorKind, Format, WriteOptions, read, write};

use crate::model::*;

fn packed(maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    assert_eq!(write(maze, Format::Native, &WriteOptions::default(), &mut bytes), Ok(Vec::new()));
    bytes
}

#[test]
fn any_maze_is_held_whole_with_its_recipe() {
    let ring = Mask::from_fn(9, 9, |row, col| row.abs_diff(4).max(col.abs_diff(4)) > 1).unwrap();
    let special = [
        Recipe::new(9, 9).mask(ring),
        Recipe::new(9, 9).weave(70),
        Recipe::new(4, 5).floors(3),
        Recipe::new(10, 11).blocks(true),
        Recipe::new(9, 9).nectar(3).keys(2).night(true),
    ];
    let shapes =
        Shape::ALL.iter().map(|&shape| Recipe::new(6, 7).shape(shape).loops(30).ends(Ends::Random));
    for recipe in shapes.chain(special) {
        let maze = recipe.seed(9).generate().unwrap();
        let back = sure(packed(&maze));
        assert_eq!((&back, back.code()), (&maze, maze.code()));
        assert_eq!(sure(maze.code().unwrap() + "\n"), maze);
    }
}

#[test]
fn about_two_bits_a_cell() {
    assert!(packed(&thin_maze(200, 200, 1)).len() < 200 * 200 / 4 * 11 / 10);
}

#[test]
fn every_changed_bit_and_every_cut_is_noticed() {
    let bytes = packed(&thin_maze(5, 5, 1));
    for at in 0..bytes.len() {
        refusal(&bytes[..at]);
        for bit in 0..8 {
            let mut changed = bytes.clone();
            changed[at] ^= 1 << bit;
            refusal(changed);
        }
    }
    assert_eq!(refusal(b"\x89MZW\x03 and so on").kind(), ErrorKind::TooNew);
}

#[test]
fn options_move_its_ends() {
    let bytes = packed(&thin_maze(5, 5, 1));
    let goal = |place: Place| read(&bytes, &options(|options| options.goals = vec![place.into()]));
    assert_eq!(ends_of(goal((2, 3)).unwrap().maze()), ((0, 0), vec![(2, 3)]));
    assert!(goal((5, 0)).unwrap_err().to_string().contains("outside"));
}

/// The fixture stands for the files that users have, so it must never be written again.
#[test]
fn version_1_is_read_for_ever() {
    let maze = sure(include_bytes!("../fixtures/version-1.mzw"));
    let grid = maze.grid();
    assert_eq!((grid.rows(), grid.cols(), ends_of(&maze)), (9, 11, ((0, 0), vec![(8, 10)])));
    assert!(
        maze.is_night() && maze.is_woven() && maze.recipe().is_some_and(|recipe| recipe.seed == 7)
    );
    let items: Vec<_> = maze
        .items()
        .iter()
        .map(|&(cell, item)| format!("{} {item:?}", grid.position(cell)))
        .collect();
    let exits: String = grid.cells().map(|cell| maze.exits(cell).len().to_string()).collect();
    assert_eq!(items, ["0,4 Key(Circle)", "5,3 Nectar", "7,2 Nectar", "8,9 Gate(Circle)"]);
    assert_eq!(
        exits,
        "222212323222222221222221222232122322222222322222222222232212222222312222312222112222222123222232222"
    );
}
