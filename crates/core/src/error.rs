//! Why a request was refused.

use std::fmt;

use crate::phrase::Phrase;

/// The kind of an [`Error`], for programs that react to some and report the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value makes no sense, such as a size of zero or a start inside a wall.
    Invalid,
    /// Two choices cannot work together. The message names those that can.
    Unsupported,
    /// A stated limit was passed.
    Limit,
    /// The work needs more memory than can be had. The message gives the amount.
    Memory,
    /// A share code or a stored maze is mistyped or damaged.
    Malformed,
    /// A share code or a stored maze comes from a later version of Mazewing.
    TooNew,
    /// No maze of the difficulty asked for was found.
    GradeNotFound,
}

/// A refusal, with a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    phrase: Phrase,
}

impl Error {
    /// What sort of refusal this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    #[doc(hidden)]
    pub fn new(kind: ErrorKind, phrase: Phrase) -> Self {
        Self { kind, phrase }
    }

    /// The same refusal, with something that the user can do about it.
    pub(crate) fn with_remedy(self, remedy: &'static str) -> Self {
        Self { phrase: self.phrase.with_remedy(remedy), ..self }
    }

    #[doc(hidden)]
    pub fn phrase(&self) -> &Phrase {
        &self.phrase
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase.fmt(out)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] of the named kind; the rest is as for [`phrase!`](crate::phrase!).
macro_rules! refusal {
    ($kind:ident, $($phrase:tt)*) => {
        $crate::Error::new($crate::ErrorKind::$kind, $crate::phrase!($($phrase)*))
    };
}
pub(crate) use refusal;
