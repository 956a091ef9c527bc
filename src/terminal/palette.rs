//! The colours and symbols that this terminal can show.

use std::env;

use anstyle::{AnsiColor, Color, RgbColor, Style};
use anstyle_lossy::palette::VGA;
use mazewing_draw::{Colour, Theme, rgb};
use mazewing_game::{Look, Origin};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// The gardens would all turn grey in sixteen colours, so there is one theme for those, made of
/// them.
const SIXTEEN: Theme = Theme {
    ground: Colour::BLACK,
    wall: rgb(0x00aa00),
    route: rgb(0xffff55),
    trail: rgb(0x00aaaa),
    ..Theme::HIGH_CONTRAST
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Sixteen,
    TwoFiftySix,
    Full,
}

#[derive(Clone, Copy, Debug)]
pub struct TerminalPalette {
    pub depth: Depth,
    pub is_ascii: bool,
}

impl TerminalPalette {
    pub fn of_this_terminal(ascii: bool) -> Self {
        let setting = |name: &str| env::var(name).unwrap_or_default().to_lowercase();
        let name = setting("TERM");
        let colours = setting("COLORTERM");
        let depth = match () {
            () if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
                || name.starts_with("vt") =>
            {
                Depth::None
            }
            () if cfg!(windows)
                || ["truecolor", "24bit"].contains(&&*colours)
                || name.ends_with("-direct") =>
            {
                Depth::Full
            }
            () if name.contains("256") || !colours.is_empty() => Depth::TwoFiftySix,
            () => Depth::Sixteen,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .map(setting)
            .into_iter()
            .find(|locale| !locale.is_empty());
        let is_unicode = locale.map_or(cfg!(windows), |locale| locale.contains("utf"));
        // The Linux console speaks UTF-8, but its font holds few symbols.
        Self { depth, is_ascii: ascii || !is_unicode || name == "linux" }
    }

    pub fn has_colour(self) -> bool {
        self.depth > Depth::None
    }

    /// Whether mixtures of colours can be told apart.
    pub fn has_shades(self) -> bool {
        self.depth > Depth::Sixteen
    }

    /// Emoji bring colour of their own, so they go with it.
    pub fn has_emoji(self) -> bool {
        self.has_shades() && !self.is_ascii
    }

    pub fn theme(self, look: Look, origin: &Origin) -> Theme {
        let theme = if self.has_shades() || look == Look::HighContrast {
            look.theme(origin)
        } else {
            SIXTEEN
        };
        match (self.depth, look) {
            // The nearest of these colours to a garden's sand is a pink, and so is the nearest to
            // its trail.
            (Depth::TwoFiftySix, Look::Garden) => {
                Theme { ground: rgb(0xffffd7), trail: rgb(0xffc89b), ..theme }
            }
            // Hedge and trail would be the same grey.
            (Depth::TwoFiftySix, Look::Dark) => {
                Theme { wall: rgb(0x00875f), trail: rgb(0xaf5f00), ..theme }
            }
            _ => theme,
        }
    }

    fn nearest(self, Colour([red, green, blue, _]): Colour) -> Option<Color> {
        let exact = RgbColor(red, green, blue);
        match self.depth {
            Depth::None => None,
            Depth::Sixteen => Some(anstyle_lossy::rgb_to_ansi(exact, VGA).into()),
            Depth::TwoFiftySix => Some(anstyle_lossy::rgb_to_xterm(exact).into()),
            Depth::Full => Some(exact.into()),
        }
    }

    pub fn paint(self, ink: Colour, paper: Colour) -> Style {
        PLAIN.fg_color(self.nearest(ink)).bg_color(self.nearest(paper))
    }

    /// For text on the terminal's own background, where only its own colours are sure to be
    /// readable.
    pub fn tinted(self, colour: AnsiColor) -> Style {
        STRONG.fg_color(self.has_colour().then_some(colour.into()))
    }

    /// For the chosen line of a menu.
    pub fn chosen(self) -> Style {
        if self.has_shades() {
            self.paint(Colour::WHITE, Theme::GARDEN.wall).bold()
        } else {
            STRONG.invert()
        }
    }
}

/// The ASCII for a symbol that the game's frames and sentences use.
pub fn in_ascii(symbol: char) -> char {
    match symbol {
        '─' | '·' | '–' => '-',
        '│' | '║' => '|',
        '═' | '■' => '=',
        '╭' | '╮' | '╰' | '╯' => '+',
        '×' => 'x',
        '★' | '✿' => '*',
        '☆' | '…' => '.',
        '●' => 'o',
        '█' | '┃' | '━' => '#',
        '▲' | '↑' => '^',
        '↓' => 'v',
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '↖' | '↘' => '\\',
        '↗' | '↙' => '/',
        '✓' => '+',
        other => other,
    }
}
