use std::io::Read;

use mazewing_core::{Distances, Item, Maze, Recipe, Shape};
use mazewing_draw::geometry::Geometry;
use mazewing_files::WriteOptions;
use mazewing_files::print::{
    Book, BookOptions, BookWriter, CoverOptions, Edition, Length, PageOptions, Paper, Preview,
    Silhouette, Story, Theme, Tiles, Twist, preview,
};

use crate::books::{contents, grades, printed};
use crate::{options, page_sizes};

fn titled() -> WriteOptions {
    options(|it| (it.page.title, it.page.paper) = (Some("Rainy Days".into()), Some(Paper::LETTER)))
}

/// The first and the last column and row that have ink.
fn inked(page: &Preview) -> [[usize; 2]; 2] {
    let width = page.size[0] as usize;
    let places = page.pixels.chunks(4).enumerate().filter(|(_, pixel)| pixel[..3] != [255; 3]);
    let span = |of: &dyn Fn(usize) -> usize| {
        let all = places.clone().map(|(at, _)| of(at));
        [all.clone().min().unwrap_or(0), all.max().unwrap_or(0)]
    };
    [span(&|at| at % width), span(&|at| at / width)]
}

#[test]
fn routes_lengthen_cross_the_middle_and_have_wrong_turns_near_both_ends() {
    let contents = contents(|it| {
        (it.count, it.difficulty) = (24, Some(1..=6));
        it.shapes = vec![Shape::Square, Shape::Circle, Shape::Hex];
    });
    let (book, _, warnings) = printed(&contents, &WriteOptions::default()).unwrap();
    let mut lengths = Vec::new();
    for maze in book.mazes() {
        let route: Vec<_> = maze.shortest_route().unwrap().unwrap().cells().collect();
        let bounds = maze.grid().bounds();
        let middle = mazewing_draw::Rect::around(bounds.centre(), bounds.size() * 0.5);
        assert!(route.iter().any(|&cell| middle.contains(maze.grid().centre(cell))), "{maze:?}");
        // A cell whose way to the route leads to this stretch of it, and is two moves long.
        let to_route = Distances::new(maze, &route).unwrap();
        let quarter = (route.len() / 4).max(5);
        for stretch in [&route[..quarter], &route[route.len() - quarter..]] {
            let to_stretch = Distances::new(maze, stretch).unwrap();
            let is_astray = |cell| to_route.get(cell) == Some(2) && to_stretch.get(cell) == Some(2);
            assert!(maze.grid().cells().any(is_astray), "{maze:?}");
        }
        lengths.push(route.len() - 1);
    }
    assert!(lengths[0] >= 10 && warnings.is_empty(), "{lengths:?} {warnings:?}");
    assert!(lengths.windows(2).all(|pair| 100 * pair[1] >= 88 * pair[0]), "{lengths:?}");
    assert!(lengths.windows(5).all(|run| run[4] > run[0]), "{lengths:?}");
}

#[test]
fn the_first_edition_has_the_mazes_of_the_first_release() {
    let mut contents = BookOptions::new(Recipe::new(20, 20).seed(1));
    (contents.count, contents.edition) = (3, Edition::First);
    for codes in [true, false] {
        contents.codes = codes;
        let (book, ..) = printed(&contents, &WriteOptions::default()).unwrap();
        let codes: Vec<String> = book.mazes().map(|maze| maze.code().unwrap()).collect();
        assert_eq!(
            codes,
            ["MZ1000C94BBDS1MGY7RE", "MZ1000GMW4J8560R41X8", "MZ1000QAMXHXV1BDG1KNJ"]
        );
    }
}

#[test]
fn a_shape_too_fine_for_a_pencil_gives_way_to_another() {
    let contents = contents(|it| {
        (it.count, it.per_page, it.difficulty, it.shapes) =
            (4, 4, Some(8..=8), vec![Shape::Circle]);
    });
    let (book, _, warnings) =
        printed(&contents, &options(|it| it.page.paper = Some(Paper::A4))).unwrap();
    assert!(warnings.is_empty() && grades(&book) == [8; 4], "{warnings:?}");
    let small = options(|it| it.page.paper = Some("150x260mm".parse().unwrap()));
    let (book, _, warnings) = printed(&contents, &small).unwrap();
    assert!(
        book.mazes().any(|maze| maze.grid().shape() != Shape::Circle) && warnings.is_empty(),
        "{warnings:?}"
    );
}

#[test]
fn silhouettes_and_twists_take_turns_and_keep_the_grades() {
    let contents = contents(|it| {
        (it.count, it.difficulty) = (5, Some(2..=3));
        it.twists = Twist::ALL.to_vec();
        it.silhouettes = ["apple", "house"].map(|name| Silhouette::named(name).unwrap()).into();
    });
    let (book, _, warnings) = printed(&contents, &WriteOptions::default()).unwrap();
    assert_eq!((grades(&book), warnings), (vec![2, 2, 2, 3, 3], Vec::new()));
    let twist = |maze: &Maze| {
        let has_gate = maze.items().iter().any(|(_, item)| matches!(item, Item::Gate(_)));
        [has_gate, maze.is_woven(), maze.has_ice(), !maze.portals().is_empty()]
            .iter()
            .position(|&it| it)
    };
    assert!(book.mazes().map(twist).eq([None, Some(0), Some(1), Some(2), Some(3)]));
    assert!(book.mazes().all(Maze::is_masked));
}

#[test]
fn a_class_list_keeps_its_order_and_gives_namesakes_a_maze_each() {
    let word = |text| Silhouette::word(text, &PageOptions::default()).unwrap();
    let contents = contents(|it| {
        (it.count, it.difficulty) = (3, None);
        it.silhouettes = ["Maximilian", "Al", "Al"].map(word).into();
    });
    let (book, ..) = printed(&contents, &WriteOptions::default()).unwrap();
    let mazes: Vec<&Maze> = book.mazes().collect();
    assert!(mazes[0].grid().cols() > 2 * mazes[1].grid().cols());
    assert!(mazes[1].grid() == mazes[2].grid() && mazes[1] != mazes[2]);
}

#[test]
fn extra_pages_fall_on_the_right_sides() {
    let contents = contents(|it| {
        (it.count, it.blank_backs, it.certificate) = (2, true, true);
        it.copyright = Some("© 2026 A. Author\nAll rights reserved.".into());
    });
    let mut book = Book::new(&contents, &titled()).unwrap();
    let is_blank: Vec<bool> = (0..book.page_count())
        .map(|index| inked(&book.preview(index, 200).unwrap()) == [[0; 2]; 2])
        .collect();
    // Title, copyright, two puzzles with their backs, answers, and a leaf for the certificate.
    assert_eq!(is_blank, [false, false, false, true, false, true, false, true, false]);
}

/// The content of every stream of a PDF.
fn streams(pdf: &[u8]) -> String {
    let mut text = Vec::new();
    for start in (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"stream\nx")) {
        flate2::read::ZlibDecoder::new(&pdf[start + 7..]).read_to_end(&mut text).unwrap();
    }
    String::from_utf8_lossy(&text).into_owned()
}

#[test]
fn a_kdp_interior_keeps_to_the_rules() {
    let contents = contents(|it| {
        (it.count, it.kdp, it.greyscale, it.blank_backs) = (76, true, true, true);
        (it.difficulty, it.stories) = (Some(1..=2), vec![Story::named("bee").unwrap()]);
    });
    let mut options = titled();
    options.page.paper = Some("6x9".parse().unwrap());
    options.page.base_url = Some("https://example.org".into());
    (options.style.margin, options.style.theme) = (Some(Length::mm(1.0)), Theme::Garden);
    let (mut book, pdf, warnings) = printed(&contents, &options).unwrap();
    assert!(book.page_count() > 150 && warnings.is_empty(), "{warnings:?}");
    let text = String::from_utf8_lossy(&pdf);
    for banned in ["/Outlines", "/Annots", "/ca ", "/CA ", "/SMask"] {
        assert!(!text.contains(banned), "{banned}");
    }
    let content = streams(&pdf);
    let words: Vec<&str> = content.split_whitespace().collect();
    assert!(!words.contains(&"rg") && !words.contains(&"RG"));
    let sizes: Vec<f64> = words
        .windows(2)
        .filter(|pair| pair[1] == "Tf")
        .map(|pair| pair[0].parse().unwrap())
        .collect();
    assert!(!sizes.is_empty() && sizes.iter().all(|&size| size >= 7.0));
    // A pixel to a point: half an inch inside, and a quarter elsewhere.
    let last = book.page_count() - 1;
    for index in [0, 2, last - 1, last] {
        let [[left, right], [top, bottom]] = inked(&book.preview(index, 648).unwrap());
        let [inside, outside] =
            if index % 2 == 0 { [left, 431 - right] } else { [431 - right, left] };
        assert!(inside >= 36 && outside.min(top).min(647 - bottom) >= 18, "page {index}");
    }

    let mut thin = BookOptions::new(Recipe::new(9, 9));
    (thin.count, thin.kdp) = (4, true);
    assert!(
        Book::new(&thin, &titled()).unwrap_err().to_string().contains("7 pages, and KDP needs 24")
    );
}

#[test]
fn a_cover_has_the_spine_of_its_pages() {
    let mut book = Book::new(&contents(|it| it.count = 8), &titled()).unwrap();
    assert_eq!(book.page_count(), 11);
    for (cream_paper, each) in [(false, 0.002252), (true, 0.0025)] {
        let mut cover = CoverOptions::default();
        cover.cream_paper = cream_paper;
        let mut pdf = Vec::new();
        book.write_cover(&cover, &mut pdf).unwrap();
        let [[width, height]] = page_sizes(&pdf)[..] else { panic!("not one sheet") };
        assert!((width / 72.0 - (17.25 + 12.0 * each)).abs() < 1e-4 && height == 810.0, "{width}");
    }
    let untitled = Book::new(&contents(|_| {}), &WriteOptions::default()).unwrap();
    assert!(
        untitled.check_cover(&CoverOptions::default()).unwrap_err().to_string().contains("title")
    );
}

#[test]
fn a_book_made_in_steps_is_the_same_file() {
    let (_, whole, _) = printed(&contents(|_| {}), &titled()).unwrap();
    let mut job = BookWriter::new(Book::new(&contents(|_| {}), &titled()).unwrap());
    let mut shares = vec![job.progress()];
    while job.advance().unwrap() {
        shares.push(job.progress());
    }
    assert!(shares.len() == 10 + 14 && shares.is_sorted_by(|one, other| one < other));
    assert!(job.finish().unwrap().0 == whole);
}

#[test]
fn in_grey_an_answer_is_darker_than_its_walls() {
    let hard = contents(|it| (it.count, it.difficulty, it.greyscale) = (1, Some(7..=7), true));
    let mut book = Book::new(&hard, &WriteOptions::default()).unwrap();
    let black = |page: Preview| page.pixels.chunks(4).filter(|pixel| pixel[0] < 100).count();
    let grey = |page: Preview| {
        page.pixels.chunks(4).filter(|pixel| (150..200).contains(&pixel[0])).count()
    };
    let walls = black(book.preview(0, 1500).unwrap());
    assert!(grey(book.preview(1, 1500).unwrap()) > walls / 2);
    assert!(black(book.preview(1, 1500).unwrap()) > walls / 8);
}

#[test]
fn a_posters_title_is_within_the_cut() {
    let maze = Recipe::new(30, 30).generate().unwrap();
    let poster = |title: Option<&str>| {
        let options = options(|it| {
            it.page.title = title.map(Into::into);
            it.page.tiles = Tiles::new(2, 2).ok();
        });
        preview(&maze, &options, 0, 297).unwrap().pixels
    };
    // The cut is 21 mm down: the margin, and the room for the marks.
    let (with, without) = (poster(Some("A title")), poster(None));
    let first_change = with.iter().zip(&without).position(|(one, other)| one != other).unwrap();
    assert!((21..40).contains(&(first_change / (4 * 210))), "{} mm down", first_change / (4 * 210));
}

#[test]
fn a_word_that_cannot_be_so_easy_gets_the_nearest_grade_and_says_so() {
    let contents = contents(|it| {
        (it.count, it.difficulty) = (1, Some(1..=1));
        it.silhouettes = vec![Silhouette::word("William", &PageOptions::default()).unwrap()];
    });
    let (book, _, warnings) = printed(&contents, &options(|it| it.page.landscape = true)).unwrap();
    assert!(
        (2..=4).contains(&grades(&book)[0]) && warnings[0].contains("nearest grade"),
        "{warnings:?}"
    );
}

#[test]
fn the_cover_of_a_grey_book_shows_its_pages_in_grey() {
    let red_on_the_back = |greyscale| {
        let contents = contents(|it| {
            it.count = 1;
            it.greyscale = greyscale;
            it.silhouettes = vec![Silhouette::named("house").unwrap()];
        });
        let mut book = Book::new(&contents, &titled()).unwrap();
        let cover = book.preview_cover(&CoverOptions::default(), 600).unwrap();
        let back = cover.pixels.chunks(4 * 600).flat_map(|row| row[..4 * 290].chunks(4));
        back.filter(|pixel| pixel[0] > 200 && pixel[1] < 110).count()
    };
    assert!(red_on_the_back(false) > 20 && red_on_the_back(true) == 0);
}
