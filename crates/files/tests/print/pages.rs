use mazewing_core::{Grid, Maze, Recipe, Shape};
use mazewing_files::print::{
    Font, Installed, Language, Length, Paper, Tiles, choose_fonts, preview,
};
use mazewing_files::{Format, WriteOptions};

use crate::{attempt, bytes, every_kind, options, page_sizes};

fn square(size: u32) -> Maze {
    Recipe::new(size, size).seed(1).generate().unwrap()
}

fn refusal(format: Format, options: &WriteOptions) -> String {
    attempt(&square(30), format, options).unwrap_err().to_string()
}

#[test]
fn paper_has_its_true_size() {
    let sizes = [
        ("a4", 210.0, 297.0),
        ("A5", 148.0, 210.0),
        ("letter", 215.9, 279.4),
        ("6x9", 152.4, 228.6),
        ("30x10cm", 300.0, 100.0),
    ];
    for (name, width, height) in sizes {
        let paper = options(|it| it.page.paper = Some(name.parse().unwrap()));
        let [across, down] = page_sizes(&bytes(&square(5), Format::Pdf, &paper))[0]
            .map(|points| points / 72.0 * 25.4);
        assert!(
            (across - width).abs() < 0.001 && (down - height).abs() < 0.001,
            "{name}: {across} × {down}"
        );
        let svg = String::from_utf8(bytes(&square(5), Format::Svg, &paper)).unwrap();
        assert!(svg.contains(&format!("width=\"{width}mm\" height=\"{height}mm\"")), "{name}");
    }
    let [across, down] =
        page_sizes(&bytes(&square(5), Format::Pdf, &options(|it| it.page.landscape = true)))[0];
    assert_eq!((across.round(), down.round()), (842.0, 595.0));
}

#[test]
fn every_kind_fills_the_page_and_keeps_off_the_margins() {
    let paper = options(|it| {
        (it.page.paper, it.style.margin) =
            (Some("200x200mm".parse().unwrap()), Some(Length::mm(20.0)));
    });
    for maze in every_kind() {
        let page = preview(&maze, &paper, 0, 400).unwrap();
        let inked = page
            .pixels
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[1] < 200)
            .map(|(at, _)| [at % 400, at / 400]);
        let span = |axis: usize| {
            let places = inked.clone().map(|place| place[axis]);
            (places.clone().min().unwrap(), places.max().unwrap())
        };
        assert!(
            [span(0), span(1)].iter().all(|&(least, most)| least >= 39 && most <= 360),
            "{maze:?}"
        );
        assert!([span(0), span(1)].iter().any(|(least, most)| most - least > 305), "{maze:?}");
    }
}

#[test]
fn a_title_stays_text() {
    let titled = options(|it| it.page.title = Some("<b> & \"(x)\"".into()));
    let svg = String::from_utf8(bytes(&square(5), Format::Svg, &titled)).unwrap();
    assert!(svg.contains("<title>&lt;b&gt; &amp; &quot;(x)&quot;</title>") && !svg.contains("<b>"));
}

#[test]
fn a_character_that_no_font_has_is_named() {
    for (title, named) in [("My 迷宫", "\"迷\" (U+8FF7)"), ("bell\u{7}", "U+0007")] {
        for format in [Format::Svg, Format::Png, Format::Pdf] {
            let message = refusal(format, &options(|it| it.page.title = Some(title.into())));
            assert!(message.contains(named) && !message.contains('\u{7}'), "{message}");
        }
    }
    assert!(
        options(|it| it.page.language = Language::Chinese)
            .page
            .missing_characters()
            .contains(&'难')
    );
    assert!(
        options(|it| it.page.title = Some("Λαβύρινθος, лабиринт\u{200d}".into()))
            .page
            .missing_characters()
            .is_empty()
    );
}

#[test]
fn only_fonts_that_help_are_chosen() {
    let files: [&[u8]; 3] =
        [b"no font", mazewing_draw::lettering::REGULAR, mazewing_draw::lettering::BOLD];
    let choose = |missing: &[char]| {
        let installed = [
            (0, "Broken Sans", 400),
            (1, "Noto Sans", 400),
            (2, "Noto Sans", 700),
            (1, "Other", 400),
        ];
        let installed =
            installed.map(|(id, family, weight)| Installed { id, family: family.into(), weight });
        choose_fonts(missing, installed.into(), |&id: &usize, inspect| inspect(files[id], 0)).len()
    };
    assert_eq!((choose(&['ж']), choose(&['迷'])), (2, 0));
    assert!(Font::new(files[0].to_vec(), 0).is_err());
}

#[test]
fn narrow_corridors_warn_until_the_maze_is_tiled() {
    // 180 mm over 100 cells is less than 2 mm.
    assert!(
        attempt(&square(100), Format::Pdf, &WriteOptions::default()).unwrap().1[0]
            .contains("pencil")
    );
    assert!(attempt(&square(60), Format::Pdf, &WriteOptions::default()).unwrap().1.is_empty());
    let (pdf, warnings) =
        attempt(&square(100), Format::Pdf, &options(|it| it.page.tiles = Tiles::new(2, 2).ok()))
            .unwrap();
    assert_eq!((page_sizes(&pdf).len(), warnings.len()), (4, 0));
}

#[test]
fn a_cell_size_takes_the_pages_that_it_needs() {
    // 300 mm each way, on pages that keep about 168 × 250 mm.
    let large = options(|it| {
        (it.style.cell_size, it.page.paper) = (Some(Length::mm(10.0)), Some(Paper::A4));
    });
    assert_eq!(page_sizes(&bytes(&square(30), Format::Pdf, &large)).len(), 4);
    assert_eq!(page_sizes(&bytes(&square(15), Format::Pdf, &large)).len(), 1);
    assert!(refusal(Format::Svg, &large).contains("too large for the page"));
}

#[test]
fn an_answer_page_has_the_route_and_the_puzzle_has_none() {
    let answered =
        options(|it| (it.page.answer_page, it.route) = (true, square(8).shortest_route().unwrap()));
    let has_colour = |index| {
        preview(&square(8), &answered, index, 300)
            .unwrap()
            .pixels
            .chunks(4)
            .any(|pixel| pixel[0] != pixel[2])
    };
    assert_eq!((has_colour(0), has_colour(1)), (false, true));
    let walled = Maze::walled(Grid::new(Shape::Hex, 3, 3).unwrap()).unwrap();
    let (pdf, warnings) =
        attempt(&walled, Format::Pdf, &options(|it| it.page.answer_page = true)).unwrap();
    assert!(page_sizes(&pdf).len() == 1 && warnings[0].contains("no route"));
}

#[test]
fn a_link_leads_to_the_maze() {
    let code = square(8).code().unwrap();
    for (base, address) in [
        ("https://example.org/#old", format!("org/#{code}")),
        ("https://example.org/?m={}&a", format!("m={code}&a")),
    ] {
        let pdf =
            bytes(&square(8), Format::Pdf, &options(|it| it.page.base_url = Some(base.into())));
        assert!(String::from_utf8_lossy(&pdf).contains(&address), "{base}");
    }
}

#[test]
fn choices_that_cannot_work_name_their_cause() {
    type Change = fn(&mut WriteOptions);
    let cases: [(Change, &str); 8] = [
        (|it| it.style.margin = Some(Length::mm(120.0)), "no room"),
        (|it| it.style.margin = Some(Length::mm(f64::NAN)), "margin"),
        (|it| it.style.cell_size = Some(Length::mm(0.0)), "above 0"),
        (|it| it.style.cell_size = Some(Length::mm(900.0)), "limit of 400"),
        (|it| it.style.dpi = Some(0), "resolution"),
        (|it| it.page.paper = Some("1x1mm".parse().unwrap()), "1 inch"),
        (|it| it.page.title = Some("a".repeat(201)), "200 characters"),
        (|it| it.page.base_url = Some("example.org".into()), "web address"),
    ];
    for (change, cause) in cases {
        let message = refusal(Format::Pdf, &options(change));
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(Format::Png, &options(|it| it.page.answer_page = true)).contains("need pdf"));
}

/// The first and last rows of a page that have ink, at a pixel to a millimetre of A4.
fn inked_rows(maze: &Maze, options: &WriteOptions) -> (usize, usize) {
    let page = preview(maze, options, 0, 297).unwrap();
    let rows = page
        .pixels
        .chunks(4)
        .enumerate()
        .filter(|(_, pixel)| pixel[1] < 220)
        .map(|(at, _)| at / 210);
    (rows.clone().min().unwrap(), rows.max().unwrap())
}

#[test]
fn floors_go_down_a_tall_page() {
    for floors in [2, 3, 5, 6] {
        let (top, bottom) = inked_rows(
            &Recipe::new(8, 8).floors(floors).generate().unwrap(),
            &WriteOptions::default(),
        );
        assert!(
            bottom - top > 150 && top >= 14 && bottom <= 282,
            "{floors} floors: {top} to {bottom}"
        );
    }
}

#[test]
fn a_worksheet_explains_keys_and_stairs_at_its_foot() {
    let titled = options(|it| it.page.title = Some("Week 3".into()));
    let says = |recipe: Recipe, words: &str| {
        String::from_utf8(bytes(&recipe.generate().unwrap(), Format::Svg, &titled))
            .unwrap()
            .contains(words)
    };
    let plain = || Recipe::new(9, 9);
    assert!(says(plain().keys(1), "Fetch a key") && says(plain().floors(2), "solid arrow"));
    assert!(!says(plain(), "Fetch a key") && !says(plain().keys(1), "solid arrow"));
}
