use mazewing_core::{Maze, Recipe, Shape, Sizing};
use mazewing_draw::geometry::Geometry;
use mazewing_files::print::{Book, BookOptions, Length, PageOptions, Silhouette, Twist};
use mazewing_files::{Error, WriteOptions};

use crate::{options, page_sizes};

pub fn contents(change: impl FnOnce(&mut BookOptions)) -> BookOptions {
    let mut contents = BookOptions::new(Recipe::new(20, 20).seed(7));
    (contents.count, contents.difficulty) = (10, Some(1..=5));
    change(&mut contents);
    contents
}

pub fn printed(
    contents: &BookOptions,
    options: &WriteOptions,
) -> Result<(Book, Vec<u8>, Vec<String>), Error> {
    let (mut book, mut pdf) = (Book::new(contents, options)?, Vec::new());
    let warnings = book.write(&mut pdf)?;
    Ok((book, pdf, warnings.iter().map(ToString::to_string).collect()))
}

pub fn grades(book: &Book) -> Vec<u8> {
    book.mazes().map(|maze| maze.measure().unwrap().difficulty.unwrap()).collect()
}

#[test]
fn grades_rise_shapes_take_turns_and_codes_restore_the_mazes() {
    let (book, ..) =
        printed(&contents(|it| it.shapes = Shape::ALL.to_vec()), &WriteOptions::default()).unwrap();
    assert_eq!(grades(&book), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    for (maze, &shape) in book.mazes().zip(Shape::ALL.iter().cycle()) {
        assert_eq!(
            (maze.grid().shape(), &Maze::from_code(&maze.code().unwrap()).unwrap()),
            (shape, maze)
        );
    }
    assert_eq!(
        grades(&printed(&contents(|it| it.count = 3), &WriteOptions::default()).unwrap().0),
        [1, 3, 5]
    );
}

#[test]
fn mazes_have_the_proportions_of_their_frames() {
    let shapes = vec![Shape::Square, Shape::Hex, Shape::Triangle, Shape::Octagon];
    for (per_page, range) in [(1, 0.6..0.85), (2, 1.3..2.0)] {
        let contents = contents(|it| {
            (it.shapes, it.count, it.per_page, it.difficulty) =
                (shapes.clone(), 4, per_page, Some(6..=6));
        });
        for maze in printed(&contents, &WriteOptions::default()).unwrap().0.mazes() {
            let size = maze.grid().bounds().size();
            assert!(range.contains(&(size.x / size.y)), "{maze:?}");
        }
    }
}

#[test]
fn no_maze_repeats_even_when_few_exist() {
    let tiny = |size, count| {
        contents(|it| {
            (it.recipe, it.count, it.difficulty, it.sizing) =
                (Recipe::new(size, size), count, None, Sizing::Keep);
        })
    };
    let (book, ..) = printed(&tiny(3, 40), &WriteOptions::default()).unwrap();
    let mazes: Vec<&Maze> = book.mazes().collect();
    assert!(
        mazes.iter().enumerate().all(|(index, maze)| !mazes[..index].contains(maze))
            && grades(&book).is_sorted()
    );
    // Four cells in a ring have four spanning trees.
    assert!(
        printed(&tiny(2, 5), &WriteOptions::default())
            .unwrap_err()
            .to_string()
            .contains("only 4 different")
    );
}

#[test]
fn pages_add_up() {
    type Change = fn(&mut BookOptions);
    let titled = options(|it| it.page.title = Some("Mazes".into()));
    let cases: [(Change, usize); 6] = [
        (|_| {}, 1 + 10 + 3),
        (|it| it.per_page = 4, 1 + 3 + 2),
        (|it| (it.per_page, it.answers) = (6, false), 1 + 2),
        (|it| (it.per_page, it.title_page) = (2, false), 5 + 2),
        (|it| it.answers_per_page = Some(12), 1 + 10 + 1),
        (|it| it.gutter = Some(Length::mm(9.0)), 2 + 10 + 3),
    ];
    for (change, pages) in cases {
        let (book, pdf, _) = printed(&contents(change), &titled).unwrap();
        assert_eq!((page_sizes(&pdf).len(), book.page_count()), (pages, pages));
    }
}

#[test]
fn the_gutter_changes_sides() {
    let margins = options(|it| it.style.margin = Some(Length::mm(10.0)));
    let mut book = Book::new(&contents(|it| it.gutter = Some(Length::mm(20.0))), &margins).unwrap();
    for (index, expected) in [(0, (30, 199)), (1, (10, 179))] {
        // One pixel to a millimetre.
        let page = book.preview(index, 297).unwrap();
        let inked = page
            .pixels
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[0] < 235)
            .map(|(at, _)| at % 210);
        let (left, right) = (inked.clone().min().unwrap(), inked.max().unwrap());
        assert!(
            left.abs_diff(expected.0) <= 1 && right.abs_diff(expected.1) <= 1,
            "{left} to {right}"
        );
    }
}

#[test]
fn the_seed_decides_the_book_and_a_new_look_keeps_its_mazes() {
    let (book, pdf, _) = printed(&contents(|_| {}), &WriteOptions::default()).unwrap();
    assert!(pdf == printed(&contents(|_| {}), &WriteOptions::default()).unwrap().1);
    let mut other =
        Book::new(&contents(|it| it.recipe.seed = 8), &WriteOptions::default()).unwrap();
    other.reuse(&book);
    assert_eq!(other.mazes().len(), 0);
    let mut again =
        Book::new(&contents(|it| it.answers = false), &WriteOptions::default()).unwrap();
    again.reuse(&book);
    assert!(again.mazes().eq(book.mazes()));
}

#[test]
fn a_hundred_mazes_are_under_three_megabytes() {
    let contents = contents(|it| {
        (it.count, it.difficulty, it.shapes) = (100, Some(2..=8), Shape::ALL.to_vec());
    });
    let (_, pdf, warnings) = printed(&contents, &WriteOptions::default()).unwrap();
    assert!(pdf.len() < 3_000_000 && warnings.is_empty(), "{} bytes, {warnings:?}", pdf.len());
}

#[test]
fn crowded_pages_warn_once() {
    let crowded = contents(|it| (it.count, it.per_page, it.difficulty) = (3, 6, Some(10..=10)));
    let (.., warnings) = printed(&crowded, &WriteOptions::default()).unwrap();
    assert!(
        warnings.len() == 1 && warnings[0].contains("3 of the mazes, from maze 1 on"),
        "{warnings:?}"
    );
}

#[test]
fn a_book_that_cannot_be_is_refused() {
    type Change = fn(&mut BookOptions);
    let cases: [(Change, &str); 7] = [
        (|it| it.count = 0, "from 1 maze"),
        (|it| it.per_page = 3, "1, 2, 4 or 6"),
        (|it| it.difficulty = Some(0..=4), "1 to 10"),
        (|it| it.gutter = Some(Length::mm(190.0)), "no room"),
        (|it| it.author = Some("Me".into()), "needs a title"),
        (|it| it.subtitle = Some("迷".into()), "U+8FF7"),
        (|it| (it.recipe.rows, it.recipe.cols, it.difficulty) = (9000, 9000, None), "limit"),
    ];
    for (change, cause) in cases {
        let message = printed(&contents(change), &WriteOptions::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_mask_has_about_as_many_cells_in_each_shape() {
    let recipe = Recipe::new(18, 18)
        .mask(mazewing_core::Mask::from_fn(30, 30, |row, col| row >= col).unwrap());
    let masked = contents(|it| {
        (it.recipe, it.difficulty, it.count, it.shapes) = (recipe, None, 5, Shape::ALL.to_vec());
    });
    let cells: Vec<u64> = printed(&masked, &WriteOptions::default())
        .unwrap()
        .0
        .mazes()
        .map(Maze::open_count)
        .collect();
    assert!(cells.iter().all(|count| (130..=330).contains(count)), "{cells:?}");
}

#[test]
fn a_short_books_answers_fill_their_page() {
    let mut book =
        Book::new(&contents(|it| (it.count, it.per_page) = (6, 6)), &WriteOptions::default())
            .unwrap();
    let page = book.preview(1, 297).unwrap();
    let lowest_route =
        page.pixels.chunks(4).rposition(|pixel| pixel[0] > pixel[2].saturating_add(40)).unwrap()
            / 210;
    assert!(lowest_route > 200, "{lowest_route} mm down");
}

#[test]
fn each_kind_of_page_meets_every_shape() {
    let contents = contents(|it| {
        it.shapes = vec![Shape::Square, Shape::Circle];
        it.twists = vec![Twist::Plain, Twist::Bridges];
        (it.count, it.difficulty) = (4, Some(2..=2));
    });
    let (book, ..) = printed(&contents, &WriteOptions::default()).unwrap();
    let shapes: Vec<_> = book.mazes().map(|maze| maze.grid().shape()).collect();
    assert_eq!(shapes, [Shape::Square, Shape::Square, Shape::Circle, Shape::Square]);
}

#[test]
fn a_name_too_long_for_a_pencil_is_named() {
    let word = |text| Silhouette::word(text, &PageOptions::default()).unwrap();
    let contents = contents(|it| {
        it.silhouettes = vec![word("Al"), word("Christopher Robinson")];
        (it.count, it.difficulty) = (2, None);
    });
    let (.., warnings) = printed(&contents, &WriteOptions::default()).unwrap();
    assert!(warnings[0].starts_with("for “Christopher Robinson”, corridors"), "{warnings:?}");
}
