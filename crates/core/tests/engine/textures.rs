//! Generators against published statistics, and the looks that they promise.

use std::collections::HashMap;

use mazewing_core::internal::fingerprint;
use mazewing_core::{Ends, Generator, Recipe, Shape};

use crate::oracle::Graph;

/// The ranges surround the figures in Walter Pullen's table; a uniform spanning tree tends to 8(π −
/// 2)/π³.
#[test]
fn dead_ends_are_as_common_as_published() {
    use Generator::*;
    let table = [
        (Backtracker, 9.0..11.0),
        (HuntAndKill, 8.0..12.0),
        (BinaryTree, 24.0..26.0),
        (Sidewinder, 26.5..29.0),
        (Eller, 27.0..31.0),
        (Wilson, 28.4..30.4),
        (AldousBroder, 28.4..30.4),
        (OriginShift, 28.4..30.4),
        (Kruskal, 29.6..31.6),
        (TruePrim, 29.6..31.6),
        (Prim, 34.6..36.6),
    ];
    for (generator, range) in table {
        let graph = Graph::of(&Recipe::new(120, 120).generator(generator).generate().unwrap());
        let percent = graph.count_cells(|exits| exits == 1) as f64 / 144.0;
        assert!(range.contains(&percent), "{generator}: {percent}%");
    }
}

/// A 3 × 3 grid has 192 spanning trees. Chi-squared with 191 degrees of freedom passes 300 once in
/// a million.
#[test]
fn the_uniform_generators_are_uniform() {
    for generator in [Generator::Wilson, Generator::AldousBroder] {
        let mut counts = HashMap::new();
        for seed in 0..9600 {
            let maze = Recipe::new(3, 3).generator(generator).seed(seed).generate().unwrap();
            *counts.entry(fingerprint(&maze)).or_insert(0.0) += 1.0;
        }
        let chi: f64 = counts.values().map(|count| (count - 50.0) * (count - 50.0) / 50.0).sum();
        assert!(
            counts.len() == 192 && chi < 300.0,
            "{generator}: {} mazes, chi-squared {chi}",
            counts.len()
        );
    }
}

#[test]
fn a_garden_has_loops() {
    for side in [5, 6, 7, 12, 15, 18, 25] {
        let garden = |seed| {
            Recipe::new(side, side).generator(Generator::Garden).seed(seed).generate().unwrap()
        };
        let with_loops = (0..100).filter(|&seed| Graph::of(&garden(seed)).loops() > 0).count();
        assert!(with_loops == 100, "{with_loops} of 100 at {side}");
    }
}

#[test]
fn a_dungeon_has_rooms_and_no_blind_corridors() {
    for seed in 0..20 {
        let maze = Recipe::new(41, 60)
            .generator(Generator::Dungeon)
            .ends(Ends::Random)
            .seed(seed)
            .generate()
            .unwrap();
        let graph = Graph::of(&maze);
        assert_eq!(graph.count_cells(|exits| exits == 1), 0);
        assert!(graph.count_cells(|exits| exits == 4) > graph.links.len() as u64 / 8);
    }
}

#[test]
fn a_cave_is_neither_a_hall_nor_a_tunnel() {
    for seed in 0..20 {
        let maze = Recipe::new(50, 140).generator(Generator::Cave).seed(seed).generate().unwrap();
        let graph = Graph::of(&maze);
        assert!(
            (35..70).contains(&(100 * maze.open_count() / maze.grid().cell_count())),
            "{}",
            maze.open_count()
        );
        assert!(graph.count_cells(|exits| exits == 4) > maze.open_count() / 2);
    }
}

#[test]
fn loops_open_their_share_of_dead_ends() {
    let plain = Shape::ALL.iter().map(|&shape| Recipe::new(24, 24).shape(shape));
    for recipe in plain.chain([Recipe::new(49, 49).blocks(true), Recipe::new(24, 24).weave(50)]) {
        let dead_ends = |percent| {
            let maze =
                recipe.clone().generator(Generator::Kruskal).loops(percent).generate().unwrap();
            Graph::of(&maze).count_cells(|exits| exits == 1)
        };
        let (all, half, none) = (dead_ends(0), dead_ends(50), dead_ends(100));
        // The gaps of a block maze, and two corners of a triangle grid, have nowhere to open.
        assert!(
            none <= 2 && (all * 3 / 10..all * 6 / 10).contains(&half),
            "{all}, {half}, {none}: {recipe:?}"
        );
    }
}

#[test]
fn every_generator_weaves_and_climbs() {
    for &generator in Generator::ALL.iter().filter(|generator| generator.supports_any_grid()) {
        let maze = Recipe::new(20, 20).generator(generator).weave(80).floors(2).generate().unwrap();
        let cells = || maze.grid().cells();
        assert!(
            cells().filter(|&cell| maze.tunnel_under(cell).is_some()).count() >= 10,
            "{generator}"
        );
        assert!(
            cells().filter(|&cell| maze.exits(cell).iter().any(|way| way.is_stairs())).count() >= 4,
            "{generator}"
        );
    }
}
