//! Sets of choices for a book that one press makes.

use mazewing_core::Shape;
use mazewing_files::print::{Marks, Paper, Twist};

use super::choices::{PrintChoices, all_silhouettes, all_stories};

pub trait Preset: Copy + PartialEq + 'static {
    const ALL: &[Self];

    /// The name of its label in the catalogue.
    fn label_id(self) -> &'static str;

    fn apply(self, choices: &mut PrintChoices);

    /// Whether its name is still true of these choices.
    fn describes(self, choices: &PrintChoices) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Age {
    From3,
    From6,
    From9,
    From13,
}

impl Age {
    fn grades(self) -> [u8; 2] {
        [[1, 2], [2, 4], [4, 7], [7, 9]][self as usize]
    }
}

impl Preset for Age {
    const ALL: &[Self] = &[Self::From3, Self::From6, Self::From9, Self::From13];

    fn label_id(self) -> &'static str {
        ["print-age-3", "print-age-6", "print-age-9", "print-age-13"][self as usize]
    }

    fn apply(self, choices: &mut PrintChoices) {
        let is_young = matches!(self, Self::From3 | Self::From6);
        let book = &mut choices.book;
        book.grades = self.grades();
        book.per_page = if matches!(self, Self::From6 | Self::From9) && !book.kdp { 2 } else { 1 };
        book.shapes = match self {
            Self::From3 => vec![Shape::Square, Shape::Circle],
            Self::From6 => vec![Shape::Square, Shape::Hex, Shape::Circle],
            Self::From9 | Self::From13 => Shape::ALL.to_vec(),
        };
        // Stories that were picked one by one stay.
        if book.stories.is_empty() || book.stories == all_stories() {
            book.stories = if is_young { all_stories() } else { Vec::new() };
        }
        book.twists = if self == Self::From9 { Twist::ALL.to_vec() } else { vec![Twist::Plain] };
        choices.look.marks = if is_young { Marks::Butterfly } else { Marks::Arrows };
        choices.recipe.size = None;
    }

    fn describes(self, choices: &PrintChoices) -> bool {
        choices.recipe.size.is_none() && choices.book.grades == self.grades()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    None,
    Stories,
    Silhouettes,
    Both,
}

impl Pictures {
    fn has_stories(self) -> bool {
        matches!(self, Self::Stories | Self::Both)
    }

    fn has_silhouettes(self) -> bool {
        matches!(self, Self::Silhouettes | Self::Both)
    }
}

impl Preset for Pictures {
    const ALL: &[Self] = &[Self::None, Self::Stories, Self::Silhouettes, Self::Both];

    fn label_id(self) -> &'static str {
        ["print-no-pictures", "print-stories", "print-silhouettes", "print-both"][self as usize]
    }

    fn apply(self, choices: &mut PrintChoices) {
        let book = &mut choices.book;
        if !self.has_stories() {
            book.stories.clear();
        } else if book.stories.is_empty() {
            book.stories = all_stories();
        }
        if !self.has_silhouettes() {
            book.outlines.clear();
        } else if book.outlines.is_empty() {
            book.outlines = all_silhouettes();
        }
    }

    fn describes(self, choices: &PrintChoices) -> bool {
        self.has_stories() != choices.book.stories.is_empty()
            && self.has_silhouettes() != choices.book.outlines.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Home,
    /// Loose sheets for a photocopier.
    Classroom,
    Kdp,
}

impl Preset for Purpose {
    const ALL: &[Self] = &[Self::Home, Self::Classroom, Self::Kdp];

    fn label_id(self) -> &'static str {
        ["print-for-home", "print-for-class", "print-for-kdp"][self as usize]
    }

    fn apply(self, choices: &mut PrintChoices) {
        /// KDP needs 24 pages, and a buyer expects more.
        const FEWEST_TO_SELL: u32 = 40;
        const FIRST_ADULT_GRADE: u8 = 5;
        let is_for_sale = self == Self::Kdp;
        let book = &mut choices.book;
        book.kdp = is_for_sale;
        book.copyright = is_for_sale.then(|| book.copyright.take().unwrap_or_default());
        book.certificate = is_for_sale && book.grades[0] < FIRST_ADULT_GRADE;
        book.greyscale = self != Self::Home;
        book.shows_codes = self == Self::Home;
        book.title_page = self != Self::Classroom;
        choices.cover.is_wanted = is_for_sale;
        choices.page.name_line = self == Self::Classroom;
        if is_for_sale {
            book.count = book.count.max(FEWEST_TO_SELL);
            book.per_page = 1;
            choices.page.landscape = false;
            choices.page.paper = Some(Paper::LETTER);
        }
    }

    fn describes(self, choices: &PrintChoices) -> bool {
        match self {
            Self::Home => !choices.book.kdp && !choices.page.name_line,
            Self::Classroom => !choices.book.kdp && choices.page.name_line,
            Self::Kdp => choices.book.kdp,
        }
    }
}
