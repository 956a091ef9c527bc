use std::io;

use mazewing_core::{Ends, Generator, Grid, Item, Key, Maze, Recipe, Shape, Way};
use mazewing_files::print::{Colour, Length, Marks, Paper, Theme, WallWidth};
use mazewing_files::{ErrorKind, Format, ReadOptions, WriteOptions, read, write, write_streamed};

use crate::{attempt, bytes, every_kind, options, pixels};

/// The same pixels, as another program would save them.
fn saved_again(png: &[u8]) -> Vec<u8> {
    let mut copy = io::Cursor::new(Vec::new());
    pixels(png).write_to(&mut copy, image::ImageFormat::Png).unwrap();
    copy.into_inner()
}

#[test]
fn a_square_png_reads_back_from_its_pixels() {
    for (seed, (rows, cols)) in
        [(2, 2), (5, 9), (20, 20), (33, 64), (130, 127)].into_iter().enumerate()
    {
        for ends in [Ends::Corners, Ends::Farthest, Ends::Centre] {
            let thin = Recipe::new(rows, cols).ends(ends).seed(seed as u64);
            let blocks =
                Recipe::new(2 * rows + 1, 2 * cols + 1).ends(ends).seed(seed as u64).blocks(true);
            for recipe in [thin.clone(), thin.loops(if rows > 5 { 40 } else { 0 }), blocks] {
                let maze = recipe.generate().unwrap();
                let png = saved_again(&bytes(&maze, Format::Png, &WriteOptions::default()));
                assert_eq!(
                    read(&png, &ReadOptions::default()).unwrap().maze(),
                    &maze,
                    "{recipe:?}"
                );
            }
        }
    }
}

#[test]
fn rooms_and_hedges_are_not_misread_in_silence() {
    let cases = [
        (Generator::Dungeon, 22, 2, Theme::Ink),
        (Generator::Dungeon, 22, 3, Theme::Dark),
        (Generator::Garden, 20, 4, Theme::Dark),
    ];
    for (generator, side, seed, theme) in cases {
        let maze = Recipe::new(side, side).generator(generator).seed(seed).generate().unwrap();
        let png = saved_again(&bytes(&maze, Format::Png, &options(|it| it.style.theme = theme)));
        let reading = read(&png, &ReadOptions::default()).unwrap();
        assert!(
            *reading.maze() == maze || (theme != Theme::Ink && !reading.warnings().is_empty()),
            "{generator:?}"
        );
    }
}

#[test]
fn a_printed_page_reads_back() {
    let maze = Recipe::new(18, 14).seed(3).generate().unwrap();
    let page = options(|it| {
        (it.page.title, it.page.caption, it.page.name_line) = (Some("Monday".into()), true, true);
        it.style.dpi = Some(100);
    });
    assert_eq!(
        read(&saved_again(&bytes(&maze, Format::Png, &page)), &ReadOptions::default())
            .unwrap()
            .maze(),
        &maze
    );
}

#[test]
fn walls_and_route_fall_on_their_pixels() {
    // 64 columns put the right-hand wall in a word of its own.
    let maze = Recipe::new(7, 64).loops(30).seed(9).generate().unwrap();
    let (grid, route) = (maze.grid(), maze.shortest_route().unwrap().unwrap());
    let style = options(|it| {
        (it.style.cell_size, it.style.margin) =
            (Some(Length::pixels(12.0)), Some(Length::pixels(3.0)));
        (it.style.wall_width, it.style.marks) =
            (Some(WallWidth::Fixed(Length::pixels(2.0))), Some(Marks::None));
        (it.style.wall_colour, it.style.route_colour) =
            (Some(Colour::rgb(0, 0, 99)), Some(Colour::rgb(99, 0, 0)));
        it.route = Some(route.clone());
    });
    let picture = pixels(&bytes(&maze, Format::Png, &style));
    assert_eq!(picture.dimensions(), (64 * 12 + 2 + 6, 7 * 12 + 2 + 6));
    let (wall, trail, floor, cells) =
        ([0, 0, 99, 255], [99, 0, 0, 255], [255; 4], route.cells().collect::<Vec<_>>());
    for cell in grid.cells() {
        let (x, y) = (3 + 12 * grid.position(cell).col + 7, 3 + 12 * grid.position(cell).row + 7);
        assert_eq!(picture[(x, y)].0, if cells.contains(&cell) { trail } else { floor });
        for (way, side) in [(Way::EAST, (x + 5, y)), (Way::SOUTH, (x, y + 5))] {
            let expected = match maze.step(cell, way) {
                Some(next)
                    if cells
                        .windows(2)
                        .any(|pair| pair == [cell, next] || pair == [next, cell]) =>
                {
                    trail
                }
                None if (cell, way) != (maze.goals()[0], Way::EAST) => wall,
                _ => floor,
            };
            assert_eq!(picture[side].0, expected, "{} {way:?}", grid.position(cell));
        }
    }
}

#[test]
fn a_stream_gives_the_bytes_of_the_held_maze() {
    let styles = [
        WriteOptions::default(),
        options(|it| {
            (it.style.cell_size, it.style.theme) = (Some(Length::pixels(2.0)), Theme::Classic);
        }),
        options(|it| {
            (it.style.cell_size, it.style.marks) = (Some(Length::pixels(5.0)), Some(Marks::Arrows));
        }),
    ];
    for generator in [Generator::Eller, Generator::Sidewinder, Generator::BinaryTree] {
        for (style, (rows, cols, blocks)) in styles.iter().flat_map(|style| {
            [(9, 64, false), (6, 70, false), (12, 131, true)].map(|size| (style, size))
        }) {
            let (recipe, mut streamed) =
                (Recipe::new(rows, cols).generator(generator).blocks(blocks).seed(4), Vec::new());
            write_streamed(recipe.stream().unwrap().unwrap(), Format::Png, style, &mut streamed)
                .unwrap();
            assert!(
                streamed == bytes(&recipe.generate().unwrap(), Format::Png, style),
                "{recipe:?} {style:?}"
            );
        }
    }
    // Only a maze too large to be stored in its picture is never held.
    for blocks in [false, true] {
        let (recipe, mut streamed) =
            (Recipe::new(1001, 1001).generator(Generator::Eller).blocks(blocks), Vec::new());
        write_streamed(recipe.stream().unwrap().unwrap(), Format::Png, &styles[1], &mut streamed)
            .unwrap();
        assert!(
            streamed == bytes(&recipe.generate().unwrap(), Format::Png, &styles[1]),
            "{recipe:?}"
        );
    }
}

#[test]
fn bands_meet_without_a_seam() {
    // Every other row of a walled honeycomb is alike, and every column, so a seam would break the
    // pattern.
    let maze = Maze::walled(Grid::new(Shape::Hex, 30, 50).unwrap()).unwrap();
    let picture = pixels(&bytes(
        &maze,
        Format::Png,
        &options(|it| it.style.cell_size = Some(Length::pixels(24.0))),
    ));
    assert!(picture.width() > 1024 && picture.height() > 512);
    for (x, y) in (100..1050).flat_map(|x| (100..560).step_by(3).map(move |y| (x, y))) {
        assert!(picture[(x, y)].0[0].abs_diff(picture[(x + 24, y)].0[0]) < 70, "at {x}, {y}");
    }
}

#[test]
fn every_kind_is_drawn_the_same_twice_and_shows_its_route() {
    for (index, maze) in every_kind().iter().enumerate() {
        let theme = Theme::ALL[index % Theme::ALL.len()];
        let plain = options(|it| {
            (it.style.theme, it.style.marks) = (theme, Some(Marks::ALL[index % Marks::ALL.len()]));
        });
        let mut solved = plain.clone();
        (solved.route, solved.style.route_colour) =
            (maze.shortest_route().unwrap(), Some(Colour::rgb(1, 2, 254)));
        for format in [Format::Svg, Format::Png, Format::Pdf] {
            assert!(
                bytes(maze, format, &solved) == bytes(&maze.clone(), format, &solved),
                "{maze:?} {format}"
            );
            assert!(
                bytes(maze, format, &solved).len() > bytes(maze, format, &plain).len()
                    || format == Format::Png
            );
        }
        assert!(
            pixels(&bytes(maze, Format::Png, &solved))
                .pixels()
                .any(|pixel| pixel.0 == [1, 2, 254, 255]),
            "{maze:?}"
        );
    }
}

#[test]
fn svg_has_true_arcs_and_merged_walls() {
    let bare = options(|it| it.style.marks = Some(Marks::None));
    let svg =
        |grid| String::from_utf8(bytes(&Maze::walled(grid).unwrap(), Format::Svg, &bare)).unwrap();
    let outline =
        |svg: String| svg.split(" d=\"").nth(1).unwrap().split('"').next().unwrap().to_owned();
    assert_eq!(outline(svg(Grid::new(Shape::Square, 4, 6).unwrap())).matches('M').count(), 5 + 7);
    let rings = outline(svg(Grid::new(Shape::Circle, 4, 4).unwrap()));
    assert!(rings.contains("A3 3 0 0 1") && !rings.contains('C'), "{rings}");
}

#[test]
fn an_item_does_not_hide_stairs() {
    let mut maze = Recipe::new(4, 4).floors(2).seed(1).generate().unwrap();
    let has_stairs = |cell| maze.exits(cell).contains(Way::UP) && cell != maze.start();
    let stairs = maze.grid().cells().find(|&cell| has_stairs(cell)).unwrap();
    let black = |maze: &Maze| {
        pixels(&bytes(maze, Format::Png, &WriteOptions::default()))
            .pixels()
            .filter(|pixel| pixel.0 == [0, 0, 0, 255])
            .count()
    };
    let before = black(&maze);
    maze.place_item(stairs, Item::Gate(Key::Square)).unwrap();
    // The arrow has some 300 pixels.
    assert!(before - black(&maze) < 100);
}

#[test]
fn a_png_states_its_resolution() {
    let maze = Recipe::new(5, 5).generate().unwrap();
    let page = options(|it| (it.page.paper, it.style.dpi) = (Some(Paper::A4), Some(50)));
    for (options, in_a_metre) in [(WriteOptions::default(), 3780), (page.clone(), 1969)] {
        let reader = png::Decoder::new(io::Cursor::new(bytes(&maze, Format::Png, &options)))
            .read_info()
            .unwrap();
        assert_eq!(reader.info().pixel_dims.unwrap().xppu, in_a_metre);
    }
    assert_eq!(pixels(&bytes(&maze, Format::Png, &page)).dimensions(), (413, 585));
}

#[test]
fn a_background_can_be_transparent_or_dark() {
    for shape in [Shape::Square, Shape::Hex] {
        let maze = Recipe::new(5, 5).shape(shape).generate().unwrap();
        let on = |colour| {
            pixels(&bytes(&maze, Format::Png, &options(|it| it.style.background = Some(colour))))
        };
        let (clear, dark) = (on(Colour::TRANSPARENT), on(Colour::rgb(0, 0, 40)));
        assert!(clear[(0, 0)].0[3] == 0 && clear.pixels().any(|pixel| pixel.0 == [0, 0, 0, 255]));
        assert!(
            dark[(0, 0)].0 == [0, 0, 40, 255] && dark.pixels().any(|pixel| pixel.0 == [255; 4])
        );
    }
}

#[test]
fn a_failing_writer_keeps_its_kind_of_error() {
    let maze = Recipe::new(9, 9).generate().unwrap();
    for format in [Format::Svg, Format::Png, Format::Pdf] {
        let length = bytes(&maze, format, &WriteOptions::default()).len();
        for room in [0, length / 2, length - 1] {
            let error = write(&maze, format, &WriteOptions::default(), &mut &mut vec![0; room][..])
                .unwrap_err();
            assert_eq!(
                error.kind(),
                ErrorKind::Io(io::ErrorKind::WriteZero),
                "{format} with {room} bytes"
            );
        }
    }
}

#[test]
fn what_is_too_large_or_foreign_is_refused() {
    let huge = Maze::walled(Grid::new(Shape::Square, 3000, 3000).unwrap()).unwrap();
    let coarse = options(|it| it.style.cell_size = Some(Length::pixels(1000.0)));
    for format in [Format::Svg, Format::Png, Format::Pdf] {
        assert_eq!(attempt(&huge, format, &coarse).unwrap_err().kind(), ErrorKind::Limit);
        let foreign = options(|it| {
            it.route = Recipe::new(30, 30).generate().unwrap().shortest_route().unwrap();
        });
        let error = attempt(&Recipe::new(4, 4).generate().unwrap(), format, &foreign).unwrap_err();
        assert!(error.to_string().contains("another maze"));
    }
}
