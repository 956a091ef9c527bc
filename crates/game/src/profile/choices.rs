//! What was last chosen on a screen, such as Learn's maze or Print's title.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{NotStored, Profile};

const PREFIX: &str = "choices-";

/// Each screen decides the fields of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Choices(serde_json::Value);

impl Document for Choices {
    const KIND: &str = "choices";
}

/// `None` for a name that no screen has. A backup could otherwise name any path.
pub(super) fn file_of(screen: &str) -> Option<String> {
    let is_word =
        (1..=20).contains(&screen.len()) && screen.bytes().all(|it| it.is_ascii_lowercase());
    is_word.then(|| format!("{PREFIX}{screen}"))
}

pub(super) fn screen_of(file: &str) -> Option<&str> {
    file.strip_prefix(PREFIX).filter(|screen| file_of(screen).is_some())
}

impl Profile {
    /// What a screen stored. A file that the screen cannot make sense of is set aside.
    pub fn choices<T: DeserializeOwned>(&mut self, screen: &str) -> Option<T> {
        let file = file_of(screen)?;
        let Choices(value) = self.store.load(&file)?;
        let choices = serde_json::from_value(value).ok();
        if choices.is_none() {
            self.store.begin().ok()?.set_aside(&file).ok()?;
        }
        choices
    }

    /// Stores a screen's choices.
    ///
    /// # Errors
    /// If storage fails, or holds choices from a later version.
    pub fn save_choices<T: Serialize>(
        &mut self,
        screen: &str,
        choices: &T,
    ) -> Result<(), NotStored> {
        let file = file_of(screen).ok_or(NotStored)?;
        let value = serde_json::to_value(choices).map_err(|_| NotStored)?;
        let mut transaction = self.store.begin()?;
        transaction.fetch::<Choices>(&file)?;
        transaction.write(&file, &Choices(value))
    }
}
