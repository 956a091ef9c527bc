//! News about stored files.

use crate::Text;

/// Something about stored files that the player should hear once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file was damaged, and is now kept at this place.
    SetAside(String),
    /// The file at this place is from a later version, and is left alone.
    TooNew(String),
    /// There is no room to store more.
    Full,
    /// Nothing can be stored, for this reason.
    CannotStore(String),
}

impl Notice {
    /// In words.
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::SetAside(file) => text.with("notice-set-aside", &[("file", file)]),
            Self::TooNew(file) => text.with("notice-too-new", &[("file", file)]),
            Self::Full => text.get("notice-full"),
            Self::CannotStore(cause) => text.with("notice-cannot-store", &[("cause", cause)]),
        }
    }
}
