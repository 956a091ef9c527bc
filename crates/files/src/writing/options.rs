//! Choices in writing a maze.

use mazewing_core::Route;

/// What to add to a maze as it is written. The default adds nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WriteOptions {
    /// A route through the same maze, to be drawn in it. A format that cannot show one warns.
    pub route: Option<Route>,
}
