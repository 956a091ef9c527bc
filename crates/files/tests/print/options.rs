use mazewing_core::Recipe;
use mazewing_files::print::{Colour, Length, Marks, Paper, Theme, Tiles, WallWidth, preview};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::options;

#[test]
fn values_parse_as_people_write_them() {
    assert_eq!(" 1.5 IN".parse(), Ok(Length::inches(1.5)));
    assert_eq!("210×297mm".parse(), Ok(Paper::A4));
    assert_eq!("800pxx600px".parse(), Ok(Paper::new(Length::pixels(800.0), Length::pixels(600.0))));
    assert_eq!("20%".parse(), Ok(WallWidth::Percent(20.0)));
    assert_eq!("navy".parse(), Ok(Colour::rgb(0, 0, 128)));
    assert_eq!("2X3".parse(), Tiles::new(2, 3));
    for (_, paper) in Paper::NAMED {
        assert_eq!(paper.to_string().parse(), Ok(*paper));
    }
}

#[test]
fn a_value_with_no_unit_or_no_sense_is_refused() {
    assert!(
        ["12", "-1mm", "nanmm", "infin", ""].iter().all(|text| text.parse::<Length>().is_err())
    );
    assert!(["7x10", "x", "a44", "-3x4in"].iter().all(|text| text.parse::<Paper>().is_err()));
    assert!(
        ["0x2", "99x99", "4294967295x2", "3"].iter().all(|text| text.parse::<Tiles>().is_err())
    );
    assert!(["#0008", "bleu", "#é"].iter().all(|text| text.parse::<Colour>().is_err()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_page_is_drawn_at_its_shape_or_refused(
        (width, height, margin) in (26.0..400.0, 26.0..400.0, 0.0..30.0),
        (theme, marks, wall) in (0..5usize, 0..4usize, 0.05..9.0),
        title in "[a-zé <&\n\u{301}\u{200f}]{0,120}",
        (caption, tiles) in (any::<bool>(), 1..4u32),
    ) {
        let page = options(|it| {
            (it.page.paper, it.style.margin) = (Some(Paper::new(Length::mm(width), Length::mm(height))), Some(Length::mm(margin)));
            (it.style.theme, it.style.marks) = (Theme::ALL[theme], Some(Marks::ALL[marks]));
            (it.style.wall_width, it.page.tiles) = (Some(WallWidth::Fixed(Length::mm(wall))), Tiles::new(tiles, 1).ok());
            (it.page.title, it.page.base_url) = (Some(title), caption.then(|| "https://example.org".into()));
        });
        match preview(&Recipe::new(4, 9).generate().unwrap(), &page, 0, 120) {
            Ok(drawn) => prop_assert!((f64::from(drawn.size[0]) - 120.0 * width / f64::max(width, height)).abs() <= 0.5),
            Err(error) => prop_assert!(error.to_string().contains("no room"), "{error}"),
        }
    }
}
