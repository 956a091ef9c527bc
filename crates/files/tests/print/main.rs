//! SVG, PNG, PDF and books.

#![allow(clippy::unwrap_used)]

mod books;
mod golden;
mod options;
mod pages;
mod pictures;
mod publishing;
mod silhouettes;
mod solids;
mod stamps;

use image::RgbaImage;
use mazewing_core::{Generator, Maze, Recipe, Shape};
use mazewing_files::{Error, Format, WriteOptions, write};

fn options(change: impl FnOnce(&mut WriteOptions)) -> WriteOptions {
    let mut options = WriteOptions::default();
    change(&mut options);
    options
}

/// The file, and its warnings in English.
fn attempt(
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
) -> Result<(Vec<u8>, Vec<String>), Error> {
    let mut bytes = Vec::new();
    let warnings = write(maze, format, options, &mut bytes)?;
    Ok((bytes, warnings.iter().map(ToString::to_string).collect()))
}

fn bytes(maze: &Maze, format: Format, options: &WriteOptions) -> Vec<u8> {
    attempt(maze, format, options).unwrap().0
}

fn pixels(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().to_rgba8()
}

/// The width and height of each page of a PDF, in points.
fn page_sizes(pdf: &[u8]) -> Vec<[f64; 2]> {
    let size = |rest: &str| {
        let numbers = rest.split(['[', ']']).nth(1).unwrap().split_whitespace();
        let numbers: Vec<f64> = numbers.map(|number| number.parse().unwrap()).collect();
        [numbers[2], numbers[3]]
    };
    String::from_utf8_lossy(pdf).split("/MediaBox").skip(1).map(size).collect()
}

fn every_kind() -> Vec<Maze> {
    let ring =
        mazewing_core::Mask::from_fn(9, 9, |row, col| row.abs_diff(4).max(col.abs_diff(4)) > 1)
            .unwrap();
    let mut recipes: Vec<Recipe> =
        Shape::ALL.iter().map(|&shape| Recipe::new(7, 9).shape(shape)).collect();
    recipes.extend([
        Recipe::new(9, 9).mask(ring),
        Recipe::new(9, 9).weave(60),
        Recipe::new(6, 6).floors(2),
        Recipe::new(9, 9).keys(1).nectar(2),
        Recipe::new(15, 16).blocks(true),
        Recipe::new(21, 21).generator(Generator::Garden),
    ]);
    recipes.into_iter().map(|recipe| recipe.seed(5).generate().unwrap()).collect()
}
