//! The silhouettes and stories that come with Mazewing, as choices on a screen.

use std::fmt;
use std::str::FromStr;

use mazewing_files::print::{Silhouette, Story};

use crate::style::Style;
use crate::widgets::Thumbnail;

/// One of [`Silhouette::NAMES`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SilhouetteName(&'static str);

impl SilhouetteName {
    pub fn all() -> impl Iterator<Item = Self> {
        Silhouette::NAMES.iter().copied().map(Self)
    }

    pub fn silhouette(self) -> Result<Silhouette, mazewing_files::Error> {
        Silhouette::named(self.0)
    }

    pub fn thumbnail(self, style: &Style) -> Thumbnail {
        let label = style.say(&format!("silhouette-{self}"));
        Thumbnail { label, name: self.0, draw: Silhouette::icon }
    }
}

impl fmt::Display for SilhouetteName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0)
    }
}

impl FromStr for SilhouetteName {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|known| known.0 == name).ok_or(())
    }
}

/// `name` is one of [`Story::NAMES`].
pub fn story_thumbnail(name: &'static str, style: &Style) -> Thumbnail {
    Thumbnail { label: style.say(&format!("story-{name}")), name, draw: Story::icon }
}
