//! The formats that a maze can be written in, and what each can hold.

use std::fmt;
use std::str::FromStr;

use mazewing_core::Maze;
use mazewing_core::internal::Value;

use crate::Error;
use crate::error::failure;

/// Declares [`Format`] from a table of names and endings. The doc line doubles as `about`.
macro_rules! formats {
    ($(#[doc = $about:literal] $(#[$default:ident])? $variant:ident = $name:literal, $extension:expr;)+) => {
        /// A way to write a maze.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $(#[doc = $about] $(#[$default])? $variant,)+
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// One line about it.
            pub fn about(self) -> &'static str {
                match self { $(Self::$variant => $about.trim(),)+ }
            }

            /// The ending of a file name that stands for it, without the dot.
            pub fn extension(self) -> Option<&'static str> {
                match self { $(Self::$variant => $extension,)+ }
            }
        }
    };
}

formats! {
    /// A line with the size, then rows of # and space
    #[default]
    Blocks = "blocks", Some("txt");
    /// Compact and checksummed; holds any maze whole
    Native = "native", Some("mzw");
    /// Thin walls drawn with plus, minus and bar
    Lines = "lines", None;
    /// Thin walls drawn with box-drawing characters
    Unicode = "unicode", None;
    /// Blocks for a spreadsheet: 1 wall, 0 road, 2 start, 3 goal
    Csv = "csv", Some("csv");
    /// Blocks as a list of rows: 1 wall, 0 road, 2 start, 3 goal
    Json = "json", Some("json");
    /// The text format of micromouse contests
    Micromouse = "micromouse", None;
    /// A map for the MovingAI pathfinding benchmarks
    MovingAi = "movingai", Some("map");
    /// A map for the Tiled level editor
    Tiled = "tiled", Some("tmj");
    /// A graph with a node for each cell and an edge for each passage
    GraphMl = "graphml", Some("graphml");
    /// A drawing that is sharp at any scale
    Svg = "svg", Some("svg");
    /// A picture
    Png = "png", Some("png");
    /// A page to print
    Pdf = "pdf", Some("pdf");
    /// An animation of the algorithm at work
    Gif = "gif", Some("gif");
    /// A solid for a 3D printer, in millimetres
    Stl = "stl", Some("stl");
    /// Closed outlines for a laser cutter or CAD, in millimetres
    Dxf = "dxf", Some("dxf");
    /// The same outlines as SVG
    Laser = "laser", None;
    /// The binary format of micromouse contests, for 16 or 32 cells a side
    Maz = "maz", Some("maz");
    /// A line for each cell, as the mms micromouse simulator reads it
    Num = "num", Some("num");
}

impl Format {
    /// The format that the ending of a file name stands for, in either case, with or without its
    /// dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let extension = extension.strip_prefix('.').unwrap_or(extension);
        Self::ALL.iter().copied().find(|format| {
            format.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        })
    }

    /// The ending to give a file, even where that stands for another format.
    #[doc(hidden)]
    pub fn file_ending(self) -> &'static str {
        self.extension().unwrap_or(if self == Self::Laser { "svg" } else { "txt" })
    }

    /// Whether it is UTF-8 text, and so safe to show in a terminal.
    pub fn is_text(self) -> bool {
        !matches!(self, Self::Native | Self::Png | Self::Pdf | Self::Gif | Self::Stl | Self::Maz)
    }

    /// Whether it shows or shapes the maze, and so takes a style, rather than being data.
    pub fn is_styled(self) -> bool {
        matches!(
            self,
            Self::Svg | Self::Png | Self::Pdf | Self::Gif | Self::Stl | Self::Dxf | Self::Laser
        )
    }

    /// Whether it can hold the walls of this maze. It may still drop ends or items, with a warning.
    pub fn holds(self, maze: &Maze) -> bool {
        match self {
            Self::Blocks | Self::Csv | Self::Json | Self::MovingAi | Self::Tiled => {
                maze.is_plain_square()
            }
            Self::Lines | Self::Unicode => maze.is_plain_square() && !maze.is_blocks(),
            Self::Micromouse | Self::Num => {
                maze.is_plain_square() && !maze.is_blocks() && !maze.is_masked()
            }
            Self::Maz => {
                let size = (maze.grid().rows(), maze.grid().cols());
                Self::Num.holds(maze) && matches!(size, (16, 16) | (32, 32))
            }
            Self::Native | Self::GraphMl | Self::Svg | Self::Png | Self::Pdf | Self::Gif => true,
            Self::Stl | Self::Dxf | Self::Laser => maze.grid().floors() == 1 && !maze.is_woven(),
        }
    }

    /// Whether [`write_streamed`](crate::write_streamed) can write it.
    pub fn can_stream(self) -> bool {
        matches!(
            self,
            Self::Blocks
                | Self::Lines
                | Self::Unicode
                | Self::Csv
                | Self::Json
                | Self::MovingAi
                | Self::Png
        )
    }

    /// This format, as a value in a message.
    pub(crate) fn as_value(self) -> Value {
        Value::Formats(vec![self.name()])
    }

    /// The formats that pass a test, as a value in a message.
    pub(crate) fn list_where(test: impl Fn(Self) -> bool) -> Value {
        let passing = Self::ALL.iter().copied().filter(|&format| test(format));
        Value::Formats(passing.map(Self::name).collect())
    }

    /// The refusal to read a format that is only written.
    pub(crate) fn export_only(self) -> Error {
        failure!(Unsupported, "export-only", format = self)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| {
                failure!(
                    Invalid,
                    "unknown-format",
                    name = text.escape_debug(),
                    formats = Self::list_where(|_| true)
                )
            })
    }
}
