//! Share codes and packed mazes.

use mazewing_core::internal::{pack, unpack};
use mazewing_core::{ErrorKind, Generator, Mask, Maze, Recipe, Shape, Solver, looks_like_code};

use crate::oracle::Graph;
use crate::samples::{any, mazes, recipes, rng};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn packed(maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    pack(maze, &mut bytes).unwrap();
    bytes
}

#[test]
fn a_code_restores_its_recipes_maze() {
    let mut rng = rng(60);
    let disc =
        Mask::from_fn(90, 70, |row, col| row.abs_diff(45).pow(2) + col.abs_diff(35).pow(2) < 900)
            .unwrap();
    for mut recipe in recipes(&mut rng) {
        (recipe.night, recipe.nectar, recipe.keys) =
            (rng.chance(20), rng.below(2) as u8, rng.below(2) as u8);
        recipe.mask = recipe.mask.map(|islands| any(&mut rng, &[islands, disc.clone()]));
        let (code, made) = (recipe.code().unwrap(), recipe.generate());
        assert!(
            looks_like_code(&code) && code.chars().all(|symbol| ALPHABET.contains(symbol)),
            "{code}"
        );
        assert_eq!(Maze::from_code(&code), made, "{recipe:?}");
        assert_eq!(Recipe::from_code(&code).unwrap().code().unwrap(), code);
    }
}

#[test]
fn a_plain_recipe_takes_under_30_characters() {
    for (&generator, &shape) in
        Generator::ALL.iter().flat_map(|it| Shape::ALL.iter().map(move |shape| (it, shape)))
    {
        let long_seeds =
            [(5, 5), (20, 30), (1023, 1022), (44_000, 44_000)].map(|size| (size, u64::MAX));
        let long_sides = [(40_000, 50_000), (10_000_000, 200)].map(|size| (size, u32::MAX.into()));
        for ((rows, cols), seed) in long_seeds.into_iter().chain(long_sides) {
            let code = Recipe::new(rows, cols).generator(generator).shape(shape).seed(seed).code();
            assert!(code.iter().all(|code| Recipe::from_code(code).is_ok_and(|it| (
                it.rows, it.seed
            ) == (
                rows, seed
            ))));
            assert!(
                code.as_ref().map_or(!generator.supports(shape), |code| code.len() < 30),
                "{code:?}"
            );
        }
    }
}

#[test]
fn case_spaces_and_links_are_forgiven() {
    let recipe = Recipe::new(9, 10).seed(1 << 20);
    let code = recipe.code().unwrap();
    let spaced: String = code.chars().flat_map(|symbol| [symbol, ' ']).collect();
    let misread = code.replace('0', "o").replace('1', "l");
    for text in [code.to_lowercase(), spaced, misread, format!("https://example.com/play#{code}\n")]
    {
        assert_eq!(Maze::from_code(&text), recipe.generate(), "{text}");
    }
}

#[test]
fn every_typo_and_swap_of_neighbours_is_caught() {
    let mut rng = rng(61);
    let mut codes: Vec<String> =
        recipes(&mut rng).iter().step_by(4).map(|it| it.code().unwrap()).collect();
    codes.extend(mazes(&mut rng).iter().step_by(15).map(|maze| maze.code().unwrap()));
    for code in codes {
        let refuse = |slip: Vec<u8>| {
            let slip = String::from_utf8(slip).unwrap();
            let kind =
                (slip != code).then(|| Recipe::from_code(&slip).err().map(|error| error.kind()));
            assert!(
                kind.is_none_or(|kind| kind == Some(ErrorKind::Malformed)),
                "{slip} for {code}"
            );
        };
        for at in 0..code.len() {
            let (before, after) = code.as_bytes().split_at(at);
            ALPHABET.bytes().for_each(|symbol| refuse([before, &[symbol], &after[1..]].concat()));
            refuse(before.to_vec());
            if let [first, second, rest @ ..] = after {
                refuse([before, &[*second, *first], rest].concat());
            }
        }
    }
}

#[test]
fn any_maze_packs_and_has_a_code() {
    let with_items = Recipe::new(9, 9).keys(2).nectar(3).night(true).generate().unwrap();
    for maze in mazes(&mut rng(62)).into_iter().chain([with_items]) {
        let unpacked = unpack(&packed(&maze)).unwrap();
        assert_eq!((&unpacked, unpacked.code()), (&maze, maze.code()));
        assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
    }
}

#[test]
fn damaged_bytes_are_refused_or_give_a_sound_maze() {
    let mut rng = rng(63);
    let with_items = Recipe::new(5, 5).keys(1).nectar(2).generate().unwrap();
    for maze in mazes(&mut rng).into_iter().chain(vec![with_items; 10]) {
        let whole = packed(&maze);
        assert!(unpack(&whole[..rng.index(whole.len())]).is_err());
        for _ in 0..60 {
            let mut bytes = whole.clone();
            for _ in 0..=rng.below(2) {
                let span = any(&mut rng, &[16, usize::MAX]).min(bytes.len());
                bytes[rng.index(span)] ^=
                    if rng.chance(80) { 1 << rng.below(8) } else { rng.word() as u8 };
            }
            if let Ok(maze) = unpack(&bytes) {
                let found = Solver::Bfs.solve(&maze).unwrap().route().map(|route| route.length());
                assert_eq!(found, Graph::of(&maze).shortest(maze.start(), maze.goals()));
                assert_eq!(unpack(&packed(&maze)).unwrap(), maze);
                maze.measure().unwrap();
            }
        }
    }
}
