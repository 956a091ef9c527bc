use std::collections::BTreeMap;

use image::RgbaImage;
use mazewing_core::{Cell, Distances, Generator, Mask, Maze, Recipe, Shape, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_files::print::{
    Artwork, Language, Length, Marks, PageOptions, Picture, Silhouette, Story, preview, read_words,
};
use mazewing_files::{Format, WriteOptions, read_mask};

use crate::{attempt, bytes, options, pixels};

const CELL: f64 = 20.0;

fn word(text: &str) -> Silhouette {
    Silhouette::word(text, &PageOptions::default()).unwrap()
}

/// Numbers the areas of a picture that black lines keep apart. Black itself gets 0.
fn areas(picture: &RgbaImage) -> Vec<u32> {
    let width = picture.width() as usize;
    let is_wall: Vec<bool> =
        picture.pixels().map(|pixel| pixel.0[..3].iter().all(|&it| it < 40)).collect();
    let mut areas = vec![0; is_wall.len()];
    for first in 0..areas.len() {
        let mut stack = vec![first];
        while let Some(at) = stack.pop() {
            if at < areas.len() && areas[at] == 0 && !is_wall[at] {
                areas[at] = first as u32 + 1;
                stack.extend([at + 1, at.wrapping_sub(1), at + width, at.wrapping_sub(width)]);
            }
        }
    }
    areas
}

/// The pixel at the middle of each open cell, from where an SVG of the same options puts the grid.
fn middles(maze: &Maze, options: &WriteOptions, width: u32) -> Vec<(Cell, usize)> {
    let svg = String::from_utf8(bytes(maze, Format::Svg, options)).unwrap();
    let origin = svg.split("translate(").nth(1).unwrap().split(')').next().unwrap();
    let origin: Vec<f64> = origin.split(' ').map(|number| number.parse().unwrap()).collect();
    let pixel = |cell| {
        let at = maze.grid().centre(cell) * CELL;
        (origin[1] + at.y) as usize * width as usize + (origin[0] + at.x) as usize
    };
    maze.grid().cells().filter(|&cell| maze.is_open(cell)).map(|cell| (cell, pixel(cell))).collect()
}

/// Walls the maze into many parts. Then two cells must share an area of the picture if and only if
/// a passage joins them, and only the parts with the ends may be open to the outside.
fn assert_same_puzzle(maze: &Maze, artwork: Option<Artwork>, name: &str) {
    let mut maze = maze.clone();
    for (index, cell) in maze.grid().cells().enumerate() {
        if let Some(way) = maze.exits(cell).iter().next().filter(|_| index % 4 == 0) {
            maze.set_wall(cell, way, true);
        }
    }
    let options = options(|it| {
        it.artwork = Some(artwork.unwrap());
        it.style.cell_size = Some(Length::pixels(CELL));
        it.style.marks = Some(Marks::None);
    });
    let picture = pixels(&bytes(&maze, Format::Png, &options));
    let areas = areas(&picture);
    let outside = Distances::new(&maze, &[maze.start(), maze.goals()[0]]).unwrap();
    let mut first_in_area: BTreeMap<u32, Distances> = BTreeMap::from([(areas[0], outside)]);
    let middles: BTreeMap<Cell, usize> =
        middles(&maze, &options, picture.width()).into_iter().collect();
    for end in [maze.start(), maze.goals()[0]] {
        assert_eq!(areas[middles[&end]], areas[0], "{name}: an end has no entrance");
    }
    for (&cell, &pixel) in &middles {
        let at = maze.grid().position(cell);
        assert_ne!(areas[pixel], 0, "{name}: a wall covers {at}");
        let part = first_in_area
            .entry(areas[pixel])
            .or_insert_with(|| Distances::new(&maze, &[cell]).unwrap());
        assert!(part.get(cell).is_some(), "{name}: a gap that the maze has not, at {at}");
        for next in maze.exits(cell).iter().filter_map(|way| maze.step(cell, way)) {
            assert_eq!(areas[middles[&next]], areas[pixel], "{name}: a passage is shut at {at}");
        }
    }
}

#[test]
fn every_silhouette_prints_as_the_puzzle_that_it_is() {
    assert!(Silhouette::NAMES.len() >= 24);
    for (index, name) in Silhouette::NAMES.iter().enumerate() {
        let silhouette = Silhouette::named(name).unwrap();
        let rows = [11, 18][index % 2];
        let shape = Shape::ALL[index % Shape::ALL.len()];
        let rows = if shape == Shape::Circle { rows * 2 / 3 } else { rows };
        let recipe = Recipe::new(2, 2).shape(shape).seed(index as u64);
        let (maze, artwork) = silhouette.generate(&recipe, Some(rows), None).unwrap();
        assert_same_puzzle(&maze, artwork, &format!("{name} of {rows} rows of {shape}"));
    }
}

#[test]
fn every_letter_prints_as_the_puzzle_that_it_is() {
    let words = [
        "ABCDEFG",
        "HIJKLMN",
        "OPQRSTU",
        "VWXYZ",
        "abcdefgh",
        "ijklmnopq",
        "rstuvwxyz",
        "Zoë O'Neil-Søß",
        "Жанна",
    ];
    for (index, text) in words.into_iter().enumerate() {
        let shape = [Shape::Square, Shape::Square, Shape::Hex][index % 3];
        let (maze, artwork) =
            word(text).generate(&Recipe::new(2, 2).shape(shape), None, None).unwrap();
        assert_same_puzzle(&maze, artwork, text);
    }
}

fn mug() -> Mask {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <path d="M10 20H70V90H10ZM70 30Q99 30 97 52Q94 72 70 70V62Q88 62 88 50Q88 38 70 38Z"/>
        <circle cx="25" cy="8" r="7"/></svg>"#;
    read_mask(svg.as_bytes()).unwrap().trimmed()
}

#[test]
fn a_mask_with_a_thin_handle_and_an_island_prints_as_the_puzzle_that_it_is() {
    let mask = mug();
    let silhouette = Silhouette::of_mask(&mask);
    for &shape in Shape::ALL {
        for rows in [9, 14, 25] {
            let recipe = Recipe::new(rows, rows).shape(shape).seed(rows.into());
            let (maze, artwork) = silhouette.generate(&recipe, Some(rows), None).unwrap();
            assert_same_puzzle(&maze, artwork, &format!("a mug of {rows} rows of {shape}"));
            let maze = recipe.mask(mask.clone()).generate().unwrap();
            assert_same_puzzle(
                &maze,
                Artwork::of_mask(&maze),
                &format!("a mask of {rows} rows of {shape}"),
            );
        }
    }
}

#[test]
fn a_low_grade_keeps_enough_cells_and_a_code_that_restores_them() {
    for (name, grade) in [("star", 1), ("butterfly", 1), ("castle", 2), ("owl", 7)] {
        let (maze, _) = Silhouette::named(name)
            .unwrap()
            .generate(&Recipe::new(2, 2), None, Some(grade))
            .unwrap();
        assert_eq!(maze.measure().unwrap().difficulty, Some(grade), "{name}");
        assert!(maze.open_count() >= 40, "{name}: {}", maze.open_count());
        assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
    }
}

#[test]
fn a_route_runs_through_a_word_from_end_to_end_and_is_easy() {
    for (seed, name) in (0..).zip(["Noah", "Lily", "Jo", "I", "Anna Lee", "Jose\u{301}"]) {
        let (maze, _) = word(name).generate(&Recipe::new(2, 2).seed(seed), None, None).unwrap();
        let grid = maze.grid();
        let columns =
            || grid.cells().filter(|&cell| maze.is_open(cell)).map(|cell| grid.position(cell).col);
        let ends = [maze.start(), maze.goals()[0]].map(|end| Some(grid.position(end).col));
        assert_eq!(ends, [columns().min(), columns().max()], "{name}");
        // Between two letters there is a column with one cell, which every route must enter.
        let is_a_join = |col: u32| columns().filter(|&other| other == col).count() == 1;
        let joins =
            (1..grid.cols() - 1).filter(|&col| is_a_join(col) && !is_a_join(col - 1)).count();
        assert!(
            joins >= name.chars().filter(char::is_ascii_alphabetic).count() - 1,
            "{name}: {joins}"
        );
        assert!(maze.measure().unwrap().difficulty <= Some(4), "{name}");
    }
}

#[test]
fn words_that_cannot_be_name_their_cause() {
    let long = "a".repeat(61);
    for (text, cause) in
        [("  ", "no letter"), ("'.", "no letter"), (&long, "60 characters"), ("迷", "U+8FF7")]
    {
        let message = Silhouette::word(text, &PageOptions::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let in_rings = word("Jo").generate(&Recipe::new(2, 2).shape(Shape::Circle), None, None);
    assert!(in_rings.unwrap_err().to_string().contains("rings"));
    let huge = word("Jo").generate(&Recipe::new(2, 2), Some(100_000), None);
    assert!(huge.unwrap_err().to_string().contains("limit"));
}

#[test]
fn a_class_list_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> =
        "\u{feff}Zoë\r\nAnna Lee\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [&[u8]; 4] = [
        "\u{feff}Zoë\r\n\r\n Anna  Lee \r\n".as_bytes(),
        "Zoë,\r\"Anna\",\"Lee\"".as_bytes(),
        "sep=;\nFirst name;Surname\nZoë\nAnna\tLee".as_bytes(),
        &utf16,
    ];
    for file in files {
        assert_eq!(read_words(file).unwrap(), ["Zoë", "Anna Lee"]);
    }
}

#[test]
fn a_class_list_in_an_old_encoding_is_refused_at_its_first_doubtful_line() {
    let files: [&[u8]; 3] = [b"Lena\r\nJ\xfcrgen", b"Lena\rJos\x8e", b"Lena\n\xa3ukasz"];
    for file in files {
        let error = read_words(file).unwrap_err().to_string();
        assert!(error.starts_with("line 2: ") && error.contains("UTF-8"), "{error}");
    }
}

#[test]
fn every_story_has_a_line_in_each_language_and_two_pictures_clear_of_the_maze() {
    assert!(Story::NAMES.len() >= 12);
    let maze = Recipe::new(8, 8).generate().unwrap();
    for name in Story::NAMES {
        let story = Story::named(name).unwrap();
        for &language in Language::ALL {
            assert!(!story.line_in(language).unwrap().contains("page-story"), "{name}");
        }
        let page = preview(&maze, &options(|it| it.story = Some(story)), 0, 297).unwrap();
        let is_coloured = |pixel: &[u8]| pixel[0].abs_diff(pixel[2]) > 10;
        let rows = page.pixels.chunks(4 * 210).map(|row| row.chunks(4).any(is_coloured));
        let rows: Vec<usize> =
            rows.enumerate().filter(|&(_, has)| has).map(|(row, _)| row).collect();
        let widest_gap = rows.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        assert!(widest_gap > 165, "{name}: {widest_gap} mm between its pictures");
    }
}

#[test]
fn the_users_picture_is_drawn_in_every_format() {
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0H2V1H0Z" fill="magenta"/></svg>"#;
    let mut story = Story::default();
    story.goal = Some(Picture::new(svg).unwrap());
    let with_picture = options(|it| it.story = Some(story));
    let maze = Recipe::new(8, 8).generate().unwrap();
    let picture = pixels(&bytes(&maze, Format::Png, &with_picture));
    let places: Vec<_> =
        picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == [255, 0, 255, 255]).collect();
    assert!(places.len() > 2000 && places.iter().all(|&(x, ..)| x > picture.width() / 2));
    for (format, sign) in [(Format::Svg, "data:image/png"), (Format::Pdf, "/Image")] {
        let (file, _) = attempt(&maze, format, &with_picture).unwrap();
        assert!(String::from_utf8_lossy(&file).contains(sign), "{format}");
    }
    assert!(Picture::new(b"no picture").is_err());
}

#[test]
fn a_garden_has_an_edge_that_opens_only_at_its_ends() {
    let mut maze = Recipe::new(15, 15).generator(Generator::Garden).seed(3).generate().unwrap();
    // With its ends walled in, nothing may lead out of it.
    for end in [maze.start(), maze.goals()[0]] {
        for next in [Way::NORTH, Way::SOUTH, Way::EAST, Way::WEST]
            .map(|way| maze.grid().neighbour(end, way))
        {
            next.into_iter().for_each(|next| maze.set_solid(next, true));
        }
    }
    let picture = pixels(&bytes(&maze, Format::Png, &WriteOptions::default()));
    let areas = areas(&picture);
    let outside = areas.iter().filter(|&&area| area == areas[0]).count();
    assert!(outside < areas.len() / 6, "{outside} of {} pixels", areas.len());
}

#[test]
fn the_pixels_of_a_round_maze_print_without_their_surroundings() {
    let is_wall = |row: u32, col: u32| {
        let radius = (f64::from(row) - 100.0).hypot(f64::from(col) - 100.0);
        radius > 95.0 || (radius % 20.0 > 18.0 && col.abs_diff(100) > 8)
    };
    let mut maze = Maze::from_blocks(201, 201, is_wall).unwrap();
    maze.set_start(maze.locate((10, 100)).unwrap());
    maze.set_goal(maze.locate((100, 100)).unwrap());
    let page = preview(&maze, &WriteOptions::default(), 0, 297).unwrap();
    let dark = page.pixels.chunks(4).filter(|pixel| pixel[0] < 128).count();
    // The corners alone would be 9,000 square millimetres.
    assert!(
        (1500..4500).contains(&dark) && page.warnings.is_empty(),
        "{dark}, {:?}",
        page.warnings
    );
}

#[test]
fn a_list_that_no_book_could_hold_is_refused() {
    let refusal = |text: String| read_words(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(read_words("Al\n\n".repeat(2000).as_bytes()).unwrap().len(), 2000);
    assert!(refusal("Al\n".repeat(2001)).contains("2,000"));
    assert!(refusal(format!("Al\n{}", "Bo ".repeat(9000))).starts_with("\"Bo Bo"));
}

#[test]
fn terrain_fills_a_silhouette_up_to_its_outline_and_no_further() {
    for (name, shape) in [("cat", Shape::Square), ("heart", Shape::Hex)] {
        let recipe = Recipe::new(2, 2).shape(shape).seed(1);
        let (dry, artwork) =
            Silhouette::named(name).unwrap().generate(&recipe, Some(9), None).unwrap();
        let mut wet = dry.clone();
        for cell in dry.grid().cells().filter(|&cell| dry.is_open(cell)) {
            wet.set_cost(cell, 9).unwrap();
        }
        let options = options(|it| {
            it.artwork = artwork;
            it.style.cell_size = Some(Length::pixels(CELL));
            it.style.marks = Some(Marks::None);
        });
        let [before, after] = [&dry, &wet].map(|maze| pixels(&bytes(maze, Format::Png, &options)));
        let floor =
            before.as_raw().as_chunks::<4>().0[middles(&dry, &options, before.width())[0].1];
        let count = |is_wrong: &dyn Fn([u8; 4], [u8; 4]) -> bool| {
            before.pixels().zip(after.pixels()).filter(|(old, new)| is_wrong(old.0, new.0)).count()
        };
        let spilled = count(&|old, new| old == [255; 4] && new != old);
        let left_dry = count(&|old, new| old == floor && new == old);
        // A few pixels are allowed for the edges in the entrances.
        assert!(spilled < 20 && left_dry < 20, "{name}: {spilled} and {left_dry}");
    }
}
