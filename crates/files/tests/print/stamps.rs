//! The maze that a PNG carries.

use mazewing_core::{Maze, Recipe};
use mazewing_files::print::{Colour, Length, Marks, Theme};
use mazewing_files::{Format, ReadOptions, Reading, WriteOptions, draw_on_picture, read};

use crate::{bytes, every_kind, options, pixels};

fn looks() -> [WriteOptions; 5] {
    [
        options(|it| it.style.cell_size = Some(Length::pixels(16.0))),
        options(|it| {
            (it.style.cell_size, it.style.theme) = (Some(Length::pixels(16.0)), Theme::Dark);
        }),
        options(|it| {
            (it.style.cell_size, it.style.theme) = (Some(Length::pixels(16.0)), Theme::Garden);
        }),
        options(|it| {
            (it.style.cell_size, it.style.marks) =
                (Some(Length::pixels(16.0)), Some(Marks::Arrows));
        }),
        options(|it| (it.page.title, it.style.dpi) = (Some("Monday".into()), Some(50))),
    ]
}

fn plainly(png: &[u8]) -> Reading {
    read(png, &ReadOptions::default()).unwrap()
}

fn is_stamped(reading: &Reading) -> bool {
    reading.description().contains("stored in it")
}

#[test]
fn every_maze_reads_back_in_every_look() {
    for (maze, look) in every_kind().iter().flat_map(|maze| looks().map(|look| (maze, look))) {
        let reading = plainly(&bytes(maze, Format::Png, &look));
        assert_eq!(
            (reading.maze(), reading.maze().items(), reading.warnings()),
            (maze, maze.items(), &[][..])
        );
    }
}

#[test]
fn the_answer_lies_where_the_writer_draws_the_route() {
    let mazes = [Recipe::new(7, 9), Recipe::new(11, 14).blocks(true)]
        .map(|recipe| recipe.seed(2).generate().unwrap());
    for (maze, mut look) in mazes.iter().flat_map(|maze| looks().map(|look| (maze, look))) {
        let (png, route, mut answer) =
            (bytes(maze, Format::Png, &look), maze.shortest_route().unwrap().unwrap(), vec![]);
        let reading = plainly(&png);
        draw_on_picture(&png, &reading, &route, &Default::default(), &mut answer).unwrap();
        (look.route, look.style.route_colour) = (Some(route.clone()), Some(Colour::rgb(1, 2, 254)));
        let (answer, solved) = (pixels(&answer), pixels(&bytes(maze, Format::Png, &look)));
        // The answer rounds its turns, and the marks cover the ends.
        let cells: Vec<_> = route.positions().collect();
        let straights = cells
            .windows(3)
            .filter(|three| three[0].row == three[2].row || three[0].col == three[2].col);
        assert!(straights.clone().count() > 3);
        for cell in straights.map(|three| three[1]) {
            let [x, y] = reading.placement().unwrap().centre(cell).map(|at| at as u32);
            let [red, _, blue, _] = answer[(x, y)].0;
            assert!(
                solved[(x, y)].0 == [1, 2, 254, 255] && red > 150 && blue < 128,
                "{cell} {look:?}"
            );
        }
    }
}

#[test]
fn a_changed_picture_is_read_from_its_pixels() {
    let [one, other] = [1, 2].map(|seed| Recipe::new(6, 6).seed(seed).generate().unwrap());
    let [first, second] =
        [&one, &other].map(|maze| bytes(maze, Format::Png, &WriteOptions::default()));
    let stamp_at = |png: &[u8]| png.windows(4).position(|kind| kind == b"mzWG").unwrap() - 4;
    // An editor that paints other walls and keeps the chunk.
    let reading = plainly(&[&second[..stamp_at(&second)], &first[stamp_at(&first)..]].concat());
    assert!(!is_stamped(&reading) && *reading.maze() == other);
    for at in stamp_at(&first)..first.len() {
        let mut damaged = first.clone();
        damaged[at] ^= 1;
        assert!(
            read(&damaged, &ReadOptions::default())
                .iter()
                .all(|it| !is_stamped(it) && *it.maze() == one)
        );
    }
    let mut on_pixels = ReadOptions::default();
    on_pixels.pixels = true;
    assert!(!is_stamped(&read(&first, &on_pixels).unwrap()));
}

#[test]
fn the_first_version_is_still_read() {
    let reading = plainly(include_bytes!("../fixtures/version-1.png"));
    let maze: Maze = Recipe::new(4, 5).nectar(1).seed(1).generate().unwrap();
    assert_eq!((reading.maze(), reading.maze().items()), (&maze, maze.items()));
}
