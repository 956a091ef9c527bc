//! Why a file could not be read or written, and doubts that did not stop the work.

use std::{fmt, io};

use mazewing_core::internal::Phrase;
use mazewing_core::phrase;

/// The kind of an [`Error`], for programs that react to some and report the rest.
///
/// A name that [`mazewing_core::ErrorKind`] has too means the same there, and a converted error
/// keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The content is not a maze, or is damaged.
    Malformed,
    /// There is more than one plausible reading. The message names the option that settles it.
    Ambiguous,
    /// A value makes no sense, such as a length with no unit or a start inside a wall.
    Invalid,
    /// An option does not fit the maze, or a format cannot hold it.
    Unsupported,
    /// A stated limit was passed.
    Limit,
    /// The work needs more memory than can be had. The message gives the amount.
    Memory,
    /// The file comes from a later version of Mazewing.
    TooNew,
    /// No maze of the difficulty asked for was found.
    GradeNotFound,
    /// The writer failed.
    Io(io::ErrorKind),
}

/// A failure, with its place in the file where it has one. The caller adds the file's name.
///
/// Its wording may change in any release. A flag that it names, such as `--wall`, is the field of
/// that name in [`ReadOptions`](crate::ReadOptions).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    line: Option<usize>,
    phrase: Phrase,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, phrase: Phrase) -> Self {
        Self { kind, line: None, phrase }
    }

    /// The same failure, with something that the user can do about it.
    pub(crate) fn with_remedy(self, remedy: &'static str) -> Self {
        Self { phrase: self.phrase.with_remedy(remedy), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of a text file at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    #[doc(hidden)]
    pub fn phrase(&self) -> &Phrase {
        &self.phrase
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        self.phrase.fmt(out)
    }
}

impl std::error::Error for Error {}

impl From<mazewing_core::Error> for Error {
    fn from(error: mazewing_core::Error) -> Self {
        use mazewing_core::ErrorKind as Core;
        let kind = match error.kind() {
            Core::Invalid => ErrorKind::Invalid,
            Core::Limit => ErrorKind::Limit,
            Core::Memory => ErrorKind::Memory,
            Core::Malformed => ErrorKind::Malformed,
            Core::GradeNotFound => ErrorKind::GradeNotFound,
            Core::TooNew => ErrorKind::TooNew,
            _ => ErrorKind::Unsupported,
        };
        Self::new(kind, error.phrase().clone())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), phrase!("write-failed", cause = error))
    }
}

/// Something that the user should know, such as a guess that was made or a detail that a format
/// drops.
///
/// It is worded like an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) Phrase);

impl Warning {
    #[doc(hidden)]
    pub fn phrase(&self) -> &Phrase {
        &self.0
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// An [`Error`] of the named kind; the rest is as for [`phrase!`].
macro_rules! failure {
    ($kind:ident, $($phrase:tt)*) => {
        $crate::Error::new($crate::ErrorKind::$kind, mazewing_core::phrase!($($phrase)*))
    };
}
pub(crate) use failure;
