//! The engine's refusals as Python's exceptions, and its warnings in Python's words.

use std::fmt::Display;
use std::io;
use std::str::FromStr;

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;

use crate::memory;

pub type Result<T> = std::result::Result<T, Error>;

/// An exception, which `?` can make from the libraries' errors on any thread.
pub struct Error(PyErr);

impl Error {
    pub fn value(message: impl Display) -> Self {
        Self(PyValueError::new_err(message.to_string()))
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(error.into())
    }
}

impl From<mazewing_core::Error> for Error {
    fn from(error: mazewing_core::Error) -> Self {
        mazewing_files::Error::from(error).into()
    }
}

impl From<mazewing_files::Error> for Error {
    fn from(error: mazewing_files::Error) -> Self {
        let message = with_keywords(&error);
        match error.kind() {
            mazewing_files::ErrorKind::Memory => Self(PyMemoryError::new_err(message)),
            mazewing_files::ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
            _ => Self::value(message),
        }
    }
}

/// The flags that the libraries' messages name, and how Python spells them. Longer ones go first.
const KEYWORDS: [(&str, &str); 15] = [
    ("--costs digits", "costs=\"digits\""),
    ("--start ROW,COL", "start=(row, col)"),
    ("--goal ROW,COL", "goal=(row, col)"),
    ("--corners", "corners="),
    ("--costs", "costs="),
    ("--font", "fonts="),
    ("--goal", "goal="),
    ("--invert", "invert=True"),
    ("--landscape", "landscape=True"),
    ("--paper", "paper="),
    ("--pixels", "pixels=True"),
    ("--size", "size="),
    ("--start", "start="),
    ("--tiles", "tiles="),
    ("--wall", "wall="),
];

/// A message of the libraries, with keywords in place of flags.
pub fn with_keywords(message: impl Display) -> String {
    KEYWORDS.iter().fold(message.to_string(), |text, (flag, keyword)| text.replace(flag, keyword))
}

/// The value of a keyword that is given as text.
pub fn parse<T: FromStr<Err: Display>>(keyword: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error| Error::value(format!("{keyword}: {}", with_keywords(error))))
}

/// Refuses an array that the system would grant memory for and then kill.
#[pyfunction]
pub fn check_memory(size: u64) -> Result<()> {
    Ok(memory::check(size)?)
}
