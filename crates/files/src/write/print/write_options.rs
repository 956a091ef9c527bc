//! Choices in writing a maze.

use mazewing_core::Route;

use mazewing_draw::page::EndMarks;

use super::{PageOptions, Style};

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
}

impl WriteOptions {
    /// Whether a PNG can be drawn a row at a time: with flat colours, discs or no marks, no page
    /// and no route. If not, [`write_streamed`](crate::write_streamed) has to hold the whole maze.
    pub fn can_stream(&self) -> bool {
        self.route.is_none() && self.is_plain()
    }

    /// Whether these options ask for nothing that needs shapes.
    pub(crate) fn is_plain(&self) -> bool {
        let (look, _) = self.style.look(false);
        !self.page.is_wanted()
            && look.theme.foliage.is_none()
            && matches!(look.marks, EndMarks::Discs | EndMarks::None)
    }
}
