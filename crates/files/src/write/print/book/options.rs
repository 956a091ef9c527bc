//! What a book holds.

use std::ops::RangeInclusive;

use mazewing_core::internal::grouped;
use mazewing_core::{Recipe, Shape, Sizing, named_choices};

use crate::Error;
use crate::error::failure;
use crate::write::print::{Length, MAX_MAZES, MAX_PARAGRAPH, PageOptions, Silhouette, Story};

named_choices! {
    /// A way of choosing a book's mazes. With the same seed and options, each makes the same book.
    pub enum Edition {
        /// As the first release chose: any maze of each grade
        First = "1",
        /// Routes that lengthen steadily, cross the middle and have wrong turns near both ends
        #[default]
        Second = "2",
    }
}

named_choices! {
    /// What a page adds to plain walls.
    pub enum Twist {
        /// Nothing
        #[default]
        Plain = "plain",
        /// Keys to fetch, and gates that they open
        Keys = "keys",
        /// Passages that cross over and under
        Bridges = "bridges",
        /// Ice to slide on
        Ice = "ice",
        /// Portals that lead to their twins
        Portals = "portals",
    }
}

impl Twist {
    /// `recipe` with as much of this as suits a grade.
    pub(super) fn added_to(self, recipe: Recipe, grade: u8) -> Recipe {
        let count = 1 + grade.saturating_sub(2) / 3;
        // Triangles, and the squares between octagons, are too small to hold a legible key.
        let roomy = match recipe.shape {
            Shape::Triangle => Shape::Hex,
            Shape::Octagon => Shape::Square,
            shape => shape,
        };
        // On paper any route will do, and one can walk round patches of ice.
        let ice = if grade <= 2 { 60 } else { 100 };
        match self {
            Self::Plain => recipe,
            Self::Keys => recipe.shape(roomy).keys(count),
            Self::Bridges => recipe.shape(Shape::Square).weave(50),
            Self::Ice => recipe.shape(Shape::Square).ice(ice).with_suited_loops(),
            Self::Portals => recipe.shape(roomy).portals(count),
        }
    }
}

/// The one whose turn it is.
pub(super) fn in_turn<T>(choices: &[T], index: usize) -> Option<&T> {
    choices.get(index % choices.len().max(1))
}

/// What a book holds. Its paper, title and look are [`WriteOptions`](crate::WriteOptions).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BookOptions {
    /// What each maze is made from. Its seed decides the whole book.
    pub recipe: Recipe,
    /// Shapes to take in turn; with none, the recipe's.
    pub shapes: Vec<Shape>,
    /// How many mazes, up to [`MAX_MAZES`].
    pub count: u32,
    /// The grades to rise through. With `None`, mazes have the recipe's size and are put in order
    /// of difficulty.
    pub difficulty: Option<RangeInclusive<u8>>,
    /// Whether a graded maze keeps the recipe's size, or gets one that suits its grade and fills
    /// its frame.
    pub sizing: Sizing,
    /// Mazes on a page: 1, 2, 4 or 6.
    pub per_page: u32,
    /// Whether answers follow the puzzles.
    pub answers: bool,
    /// Answers on a page: 1, 2, 4, 6, 9 or 12. By default, more than `per_page`.
    pub answers_per_page: Option<u32>,
    /// Whether a title gets a page of its own. If not, it heads each page of puzzles.
    pub title_page: bool,
    /// A line under the title, on the title page.
    pub subtitle: Option<String>,
    /// A name for the title page.
    pub author: Option<String>,
    /// Whether pages are numbered.
    pub page_numbers: bool,
    /// More margin on the bound side of each page. With it, the back of the title page stays blank.
    pub gutter: Option<Length>,
    /// How its mazes are chosen.
    pub edition: Edition,
    /// Pictures or words for the mazes to fill, in turn. With no `difficulty`, the book keeps their
    /// order, and each has its usual size or, with [`Sizing::Keep`], the recipe's rows.
    pub silhouettes: Vec<Silhouette>,
    /// Stories to take in turn; with none, that of the [`WriteOptions`](crate::WriteOptions).
    pub stories: Vec<Story>,
    /// What the mazes add to plain walls, in turn.
    pub twists: Vec<Twist>,
    /// Whether share codes are printed.
    pub codes: bool,
    /// Whether grades are printed.
    pub grades: bool,
    /// The text of a copyright page, which follows the title page.
    pub copyright: Option<String>,
    /// Whether the back of each page of puzzles stays blank, for pens that show through.
    pub blank_backs: bool,
    /// Whether it closes with a certificate to fill in.
    pub certificate: bool,
    /// Whether its pages have only black and greys. A cover keeps its colours.
    pub greyscale: bool,
    /// Whether it keeps to the rules of Amazon KDP for margins, lines, text and the count of pages,
    /// and has no transparency, links or bookmarks.
    pub kdp: bool,
}

impl BookOptions {
    /// 24 mazes of difficulty 2 to 8, one on a page, with answers.
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            shapes: Vec::new(),
            count: 24,
            difficulty: Some(2..=8),
            sizing: Sizing::Choose,
            per_page: 1,
            answers: true,
            answers_per_page: None,
            title_page: true,
            subtitle: None,
            author: None,
            page_numbers: true,
            gutter: None,
            edition: Edition::Second,
            silhouettes: Vec::new(),
            stories: Vec::new(),
            twists: Vec::new(),
            codes: true,
            grades: true,
            copyright: None,
            blank_backs: false,
            certificate: false,
            greyscale: false,
            kdp: false,
        }
    }

    /// The characters of the book that no font of `page` has, each once.
    pub fn missing_characters(&self, page: &PageOptions) -> Vec<char> {
        page.missing_among(self.texts().into_iter().chain(self.copyright.as_deref()))
    }

    /// The user's own lines.
    pub(super) fn texts(&self) -> Vec<&str> {
        let lines = self.stories.iter().map(|story| &story.line);
        [&self.subtitle, &self.author]
            .into_iter()
            .chain(lines)
            .flatten()
            .map(String::as_str)
            .collect()
    }

    pub(super) fn shape_of(&self, index: usize) -> Shape {
        // Each kind of page takes the shapes in a turn of its own, or it might always meet the same.
        let kinds = self.twists.len().max(1);
        in_turn(&self.shapes, index / kinds + index % kinds).copied().unwrap_or(self.recipe.shape)
    }

    /// Each grade gets an equal share of the book. A short book skips some, but has the first and the
    /// last.
    pub(super) fn grade_of(&self, index: usize) -> Option<u8> {
        let range = self.difficulty.as_ref()?;
        let count = self.count as usize;
        let rise = usize::from(range.end() - range.start());
        let step = if count > rise {
            index * (rise + 1) / count
        } else {
            (index * rise + (count - 1) / 2) / (count - 1).max(1)
        };
        Some(range.start() + step as u8)
    }

    /// Whether its order is known only once all its mazes are made and graded.
    pub(super) fn is_sorted_at_the_end(&self) -> bool {
        self.difficulty.is_none() && self.silhouettes.is_empty() && self.twists.is_empty()
    }

    pub(super) fn keeps_size(&self) -> bool {
        self.difficulty.is_none() || self.sizing == Sizing::Keep
    }

    /// Whether it should look like a book for adults: it begins hard, and has no pictures.
    pub(super) fn is_for_adults(&self) -> bool {
        const FIRST_ADULT_GRADE: u8 = 5;
        let begins_hard =
            self.difficulty.as_ref().is_some_and(|grades| *grades.start() >= FIRST_ADULT_GRADE);
        begins_hard && self.stories.is_empty() && self.silhouettes.is_empty()
    }

    /// Whether it is printed on both sides of its leaves.
    pub(super) fn is_bound(&self) -> bool {
        self.kdp
            || self.blank_backs
            || self.gutter.is_some_and(|gutter| gutter.in_points(96.0) > 0.0)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if self.edition == Edition::First
            && !(self.silhouettes.is_empty() && self.twists.is_empty())
        {
            return Err(failure!(Unsupported, "book-first-edition"));
        }
        if self.copyright.as_ref().is_some_and(|text| text.chars().count() > MAX_PARAGRAPH) {
            return Err(failure!(Limit, "paragraph-too-long", most = MAX_PARAGRAPH));
        }
        for twist in &self.twists {
            twist.added_to(self.recipe.clone(), 1).check()?;
        }
        if !(1..=MAX_MAZES).contains(&self.count) {
            let most = grouped(MAX_MAZES.into());
            return Err(failure!(Limit, "book-count", most = most));
        }
        if self
            .difficulty
            .as_ref()
            .is_some_and(|range| range.is_empty() || *range.start() < 1 || *range.end() > 10)
        {
            return Err(failure!(Invalid, "book-difficulty"));
        }
        let shapes = if self.shapes.is_empty() { &[self.recipe.shape][..] } else { &self.shapes };
        shapes.iter().try_for_each(|&shape| self.recipe.clone().shape(shape).check())?;
        Ok(())
    }
}
