//! How large a book may be, for us and for Amazon KDP.

use mazewing_core::internal::grouped;
use mazewing_core::phrase;
use mazewing_draw::Colour;

use crate::error::failure;
use crate::write::print::length::POINTS_IN_AN_INCH;
use crate::write::print::setup::Setup;
use crate::write::print::{MAX_BOOK_CELLS, MAX_VECTOR_CELLS};
use crate::{Error, Warning};

/// KDP's least sizes, in points.
pub(super) const KDP_LEAST_LINE: f64 = 0.75;
pub(super) const KDP_LEAST_TEXT: f64 = 7.0;
pub(super) const KDP_OUTSIDE_MARGIN: f64 = 0.25 * POINTS_IN_AN_INCH;
const KDP_FEWEST_PAGES: usize = 24;
/// The inside margin in inches, for books of up to so many pages.
const KDP_INSIDE_MARGINS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];

pub(super) fn check_cells(in_one: u64, in_all: u64) -> Result<(), Error> {
    if in_one <= MAX_VECTOR_CELLS && in_all <= MAX_BOOK_CELLS {
        return Ok(());
    }
    Err(failure!(
        Limit,
        "book-too-large",
        each = grouped(MAX_VECTOR_CELLS),
        all = grouped(MAX_BOOK_CELLS)
    ))
}

/// The least margin on the bound side of a KDP book, in points.
pub(super) fn kdp_inside_margin(pages: usize) -> Result<f64, Error> {
    if pages < KDP_FEWEST_PAGES {
        return Err(failure!(
            Unsupported,
            "kdp-too-few-pages",
            pages = pages,
            least = KDP_FEWEST_PAGES
        )
        .with_remedy("more-pages"));
    }
    let [.., (most, _)] = KDP_INSIDE_MARGINS;
    match KDP_INSIDE_MARGINS.into_iter().find(|&(most, _)| pages <= most) {
        Some((_, inches)) => Ok(inches * POINTS_IN_AN_INCH),
        None => Err(failure!(Limit, "kdp-too-many-pages", pages = pages, most = most)),
    }
}

/// What KDP would object to, and we cannot put right.
pub(super) fn kdp_warnings(setup: &Setup) -> impl Iterator<Item = Warning> {
    let [width, height] = [setup.size.x, setup.size.y].map(|side| side / POINTS_IN_AN_INCH);
    let is_offered = (3.99..=8.51).contains(&width) && (5.99..=11.7).contains(&height);
    let has_background = setup.background.flattened_on(Colour::WHITE) != Colour::WHITE;
    let size = (!is_offered).then(|| phrase!("kdp-paper"));
    size.into_iter().chain(has_background.then(|| phrase!("kdp-background"))).map(Warning)
}
