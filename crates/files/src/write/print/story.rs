//! Pictures for the start and the goal, and a line that says what to do.

use std::sync::Arc;

use mazewing_core::internal::unknown_name;
use mazewing_draw::{Bitmap, Drawing, point};

use super::Language;
use super::art::{self, art_file};
use crate::Error;
use crate::read::picture::decode::{self, Backdrop, svg};

/// At the size that it prints, more pixels on a side would only make the file larger.
const LONGEST_SIDE: u32 = 720;
/// The side of the square that our own pictures are drawn in.
const ART_SIDE: f64 = 100.0;

macro_rules! stories {
    ($($start:literal to $goal:literal,)+) => {
        const NAMES: &[&str] = &[$($start),+];
        const FILES: &[[&str; 2]] = &[$([art_file!("stories", $start), art_file!("stories", $goal)]),+];
    };
}

stories! {
    "bee" to "flower",
    "rabbit" to "carrot",
    "mouse" to "cheese",
    "rocket" to "moon",
    "dog" to "bone",
    "frog" to "lily",
    "monkey" to "banana",
    "ship" to "treasure",
    "cat" to "wool",
    "squirrel" to "acorn",
    "penguin" to "fish",
    "bird" to "nest",
    "bear" to "honey",
}

/// A picture for one end of a maze. Clones share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub(crate) mazewing_draw::Picture);

impl Picture {
    /// The picture in a file's bytes: SVG, PNG, JPEG, GIF, WebP or BMP.
    ///
    /// # Errors
    /// If they hold none, or a damaged one.
    pub fn new(bytes: &[u8]) -> Result<Self, Error> {
        let bitmap = if svg::is_svg(bytes) {
            let pixmap = svg::render(bytes, Some(LONGEST_SIDE))?;
            Bitmap { size: [pixmap.width(), pixmap.height()], pixels: pixmap.take_demultiplied() }
        } else {
            let raster = decode::decode(bytes, Backdrop::White)?.reduced(LONGEST_SIDE as usize);
            let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, 255];
            let pixels = raster.data.as_chunks().0.iter().flat_map(opaque).collect();
            Bitmap { size: [raster.width as u32, raster.height as u32], pixels }
        };
        Ok(Self(mazewing_draw::Picture::Bitmap(Arc::new(bitmap))))
    }

    fn of_art(svg: &str) -> Self {
        let mut drawing = Drawing::default();
        art::shapes(svg).iter().for_each(|shape| shape.draw(&mut drawing));
        let drawing = drawing.placed(point(-0.5, -0.5), 1.0 / ART_SIDE);
        Self(mazewing_draw::Picture::Drawing(Arc::new(drawing)))
    }
}

/// Who stands at the start of a maze, and what waits at the goal. The default has nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Story {
    /// The picture beside the start.
    pub start: Option<Picture>,
    /// The picture beside the goal.
    pub goal: Option<Picture>,
    /// A line over the maze on a page. With `None`, a [named](Self::named) story has its own, in
    /// the language of the page.
    pub line: Option<String>,
    name: Option<&'static str>,
}

impl Story {
    /// The stories that come with Mazewing, each named for who starts.
    pub const NAMES: &[&str] = NAMES;

    /// One of [`NAMES`](Self::NAMES), such as `bee`: "Help the bee reach the flower."
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn named(name: &str) -> Result<Self, Error> {
        let Some(index) = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) else {
            return Err(unknown_name(name, NAMES));
        };
        let [start, goal] = FILES[index].map(|svg| Some(Picture::of_art(svg)));
        Ok(Self { start, goal, line: None, name: Some(NAMES[index]) })
    }

    /// Who starts in the story of this name, in the unit square round the origin.
    #[doc(hidden)]
    pub fn icon(name: &str) -> Option<Drawing> {
        NAMES.iter().position(|&known| known == name).map(|index| art::icon(FILES[index][0]))
    }

    /// With the user's own parts in place of its own. Its line goes if a picture is replaced, since
    /// it would name what is no longer there.
    #[doc(hidden)]
    pub fn with_parts_of(self, own: &Self) -> Self {
        let no_line = (own.start.is_some() || own.goal.is_some()).then(String::new);
        Self {
            start: own.start.clone().or(self.start),
            goal: own.goal.clone().or(self.goal),
            line: own.line.clone().or(no_line),
            name: self.name,
        }
    }

    /// The line that is printed, if any.
    pub fn line_in(&self, language: Language) -> Option<String> {
        let own = || self.name.map(|name| language.caption(&format!("page-story-{name}")));
        self.line.clone().or_else(own).filter(|line| !line.trim().is_empty())
    }

    pub(crate) fn pictures(&self) -> [Option<&mazewing_draw::Picture>; 2] {
        [&self.start, &self.goal].map(|picture| picture.as_ref().map(|picture| &picture.0))
    }
}
