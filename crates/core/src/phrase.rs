//! Sentences that the libraries say in English and the app can translate.

use std::fmt;

/// An English sentence, with the name and values from which a catalogue can say it in another
/// language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// The sentence's name in the catalogues.
    pub id: &'static str,
    /// The sentence in English.
    pub english: String,
    /// The values in it, by name.
    pub values: Vec<(&'static str, String)>,
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.english)
    }
}

/// Builds a [`Phrase`]: `phrase!("rows-missing", "only {found} rows follow", found = lines.len())`.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($id:literal, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let values: Vec<(&'static str, String)> = vec![$((stringify!($name), $value.to_string())),*];
        #[allow(unused_mut, unused_variables)]
        let mut texts = values.iter().map(|(_, text)| text.as_str());
        let english = format!($english $(, $name = texts.next().unwrap_or_default())*);
        $crate::internal::Phrase { id: $id, english, values }
    }};
}

/// A count with commas between its thousands.
pub fn grouped(count: u64) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Names as a list with commas.
pub fn listed(names: impl IntoIterator<Item = impl fmt::Display>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}
