//! Choices in writing a maze.

use mazewing_core::{Maze, Route};

use mazewing_draw::page::{EndMarks, Subject};

use super::{Artwork, PageOptions, SolidOptions, Story, Style};

/// What to add to a maze as it is written, and how to draw it. The default adds nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WriteOptions {
    /// A route through the same maze, to be drawn in it. A format that cannot show one warns.
    pub route: Option<Route>,
    /// How SVG, PNG and PDF draw the maze. Other formats ignore it.
    pub style: Style,
    /// The page that SVG, PNG and PDF put it on. Other formats ignore it.
    pub page: PageOptions,
    /// Pictures for the ends in SVG, PNG and PDF, and on a page a line of story.
    pub story: Option<Story>,
    /// The outline and the picture that a shaped maze is drawn with, in those formats and as a solid.
    /// It is ignored if it was made for another grid.
    pub artwork: Option<Artwork>,
    /// The measures of a solid, and of outlines to cut. Other formats ignore them.
    pub solid: SolidOptions,
}

impl WriteOptions {
    /// Whether a PNG can be drawn a row at a time: with flat colours, discs or no marks, no page
    /// and no route. If not, [`write_streamed`](crate::write_streamed) has to hold the whole maze.
    pub fn can_stream(&self) -> bool {
        self.route.is_none() && self.is_plain()
    }

    /// The characters of the page and of its story that no font here has, each once.
    pub fn missing_characters(&self) -> Vec<char> {
        self.page.missing_among(self.story.as_ref().and_then(|story| story.line.as_deref()))
    }

    pub(crate) fn subject<'a>(&'a self, maze: &'a Maze) -> Subject<'a> {
        Subject {
            maze,
            artwork: self.artwork.as_ref().map(|artwork| &*artwork.0),
            pictures: self.story.as_ref().map_or([None; 2], Story::pictures),
        }
    }

    /// Whether these options ask for nothing that needs shapes.
    pub(crate) fn is_plain(&self) -> bool {
        let (look, _) = self.style.look(false);
        !self.page.is_wanted()
            && self.story.is_none()
            && self.artwork.is_none()
            && look.theme.foliage.is_none()
            && matches!(look.marks, EndMarks::Discs | EndMarks::None)
    }
}
