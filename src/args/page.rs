//! Flags for pictures and pages.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use mazewing_files::print::{
    Colour, Font, Language, Length, Marks, Paper, Picture, SolidOptions, Story, Theme, Tiles,
    WallWidth,
};
use mazewing_files::{AnimationOptions, Format, WriteOptions};

use super::one_of;
use crate::input::read_bytes;
use crate::{fonts, report};

/// What a single maze and a book share.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Pictures and pages")]
pub struct PrintArgs {
    /// a2, a3, a4, a5, letter, legal, tabloid, 6x9, 8.5x11, or a size such as 7x10in or 200x200mm
    /// [default: a4 for a PDF]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Turn the paper so that its long side lies across
    #[arg(long)]
    landscape: bool,
    /// The empty border, in mm, cm, in, pt or px, such as 12mm
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// A heading for the page, or the title of a book
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add a line for a name and a date
    #[arg(long)]
    name_line: bool,
    /// Add a QR code for URL#CODE; the share code takes the place of {} if there is one
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// The colours [default: ink]
    #[arg(long, value_name = "NAME", value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// How the start and goal are shown [default: discs in a picture, arrows on a page]
    #[arg(long, value_name = "NAME", value_parser = one_of(Marks::ALL, Marks::name))]
    marks: Option<Marks>,
    /// Pictures at the ends and a line of story, such as bee; `mazewing list` names them all
    #[arg(long, value_name = "NAME", value_parser = Story::named)]
    story: Option<Story>,
    /// Your own picture for the start: SVG, PNG, JPEG, GIF, WebP or BMP
    #[arg(long, value_name = "FILE")]
    start_picture: Option<PathBuf>,
    /// Your own picture for the goal
    #[arg(long, value_name = "FILE")]
    goal_picture: Option<PathBuf>,
    /// Your own line of story, over the maze on a page
    #[arg(long, value_name = "TEXT")]
    story_line: Option<String>,
    /// The thickness of thin walls: a share of a cell such as 20%, or a length such as 0.5mm or 2px
    #[arg(long, value_name = "WIDTH")]
    wall_width: Option<WallWidth>,
    /// The colour of walls, as in CSS: navy, '#1d5f86'
    #[arg(long, alias = "wall-color", value_name = "COLOUR")]
    wall_colour: Option<Colour>,
    /// The colour of a route
    #[arg(long, alias = "route-color", value_name = "COLOUR")]
    route_colour: Option<Colour>,
    /// The colour behind the maze, or transparent
    #[arg(long, value_name = "COLOUR")]
    background: Option<Colour>,
    /// The language of captions: en or zh-CN [default: en]
    #[arg(long, value_name = "NAME", value_parser = parse_language)]
    language: Option<Language>,
    /// Set text in this TrueType or OpenType font; repeat it for the bold, or for more scripts
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

fn parse_language(text: &str) -> Result<Language, mazewing_files::Error> {
    if text.eq_ignore_ascii_case("zh") { Ok(Language::Chinese) } else { text.parse() }
}

impl PrintArgs {
    /// With no fonts from the system yet.
    pub fn options(&self) -> Result<WriteOptions> {
        let mut options = WriteOptions::default();
        let style = &mut options.style;
        let page = &mut options.page;
        style.theme = self.theme.unwrap_or_default();
        style.marks = self.marks;
        style.wall_width = self.wall_width;
        style.wall_colour = self.wall_colour;
        style.route_colour = self.route_colour;
        style.background = self.background;
        style.margin = self.margin;
        page.paper = self.paper;
        page.landscape = self.landscape;
        page.name_line = self.name_line;
        page.title = self.title.clone();
        page.base_url = self.base_url.clone();
        page.language = self.language.unwrap_or_default();
        for path in &self.font {
            let read = || -> Result<Font> { Ok(Font::new(read_bytes(path)?, 0)?) };
            page.fonts.push(read().with_context(|| path.display().to_string())?);
        }
        let story = self.with_own_parts(self.story.clone().unwrap_or_default())?;
        options.story = Some(story).filter(|story| *story != Story::default());
        Ok(options)
    }

    /// `story` with the user's pictures and line in place of its own.
    pub fn with_own_parts(&self, story: Story) -> Result<Story> {
        let read = |path: &PathBuf| {
            let picture = || -> Result<Picture> { Ok(Picture::new(&read_bytes(path)?)?) };
            picture().with_context(|| path.display().to_string())
        };
        let mut own = Story::default();
        own.start = self.start_picture.as_ref().map(read).transpose()?;
        own.goal = self.goal_picture.as_ref().map(read).transpose()?;
        own.line.clone_from(&self.story_line);
        Ok(story.with_parts_of(&own))
    }
}

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Pictures and pages")]
pub struct PageArgs {
    #[command(flatten)]
    print: PrintArgs,
    /// The side of a cell, such as 8px or 6mm; a PDF takes as many pages as that needs [default:
    /// what suits]
    #[arg(long, value_name = "LENGTH")]
    cell_size: Option<Length>,
    /// The resolution of a PNG, in pixels to the inch [default: 96; 300 on paper]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
    /// Add the maze's difficulty and share code
    #[arg(long)]
    caption: bool,
    /// Spread the maze over pages of a PDF, so many across and down, such as 2x3
    #[arg(long, value_name = "AxD")]
    tiles: Option<Tiles>,
    /// Add a page with the answer to a PDF
    #[arg(long)]
    answer_page: bool,
    /// The longest that a GIF takes to show the work [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=600))]
    gif_seconds: Option<u32>,
    /// The longer side of a GIF, from 64 to 2048 pixels [default: what suits]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(64..=2048))]
    gif_size: Option<u32>,
    #[command(flatten)]
    solid: SolidArgs,
}

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Solids (stl, dxf and laser), with --cell-size and --wall-width")]
struct SolidArgs {
    /// Make every passage wide enough for a marble of this diameter, such as 16mm
    #[arg(long, value_name = "LENGTH")]
    marble: Option<Length>,
    /// The height of the walls above the floor [default: 0.7 of a passage's width]
    #[arg(long, value_name = "LENGTH")]
    wall_height: Option<Length>,
    /// The thickness of the base [default: 2mm]
    #[arg(long, value_name = "LENGTH")]
    base: Option<Length>,
    /// Leave no gaps in the outer wall, so that a marble stays in
    #[arg(long)]
    closed: bool,
}

impl SolidArgs {
    fn options(&self) -> SolidOptions {
        let mut options = SolidOptions::default();
        options.marble = self.marble;
        options.wall_height = self.wall_height;
        options.base = self.base;
        options.closed = self.closed;
        options
    }
}

impl PageArgs {
    /// A flag that does nothing in this format is most likely a forgotten `-o`.
    pub fn warn_if_unused(&self, format: Option<Format>) {
        let gif_seconds = self.gif_seconds;
        let gif_size = self.gif_size;
        let print = PrintArgs { theme: self.print.theme, ..Default::default() };
        let for_a_solid = Self {
            print: PrintArgs { wall_width: self.print.wall_width, ..Default::default() },
            cell_size: self.cell_size,
            solid: self.solid.clone(),
            ..Default::default()
        };
        let has_heights = self.solid.wall_height.or(self.solid.base).is_some();
        report::warn(match format {
            Some(Format::Dxf | Format::Laser) if has_heights => {
                "outlines are flat, so --wall-height and --base do nothing; they are for an STL"
            }
            Some(Format::Stl | Format::Dxf | Format::Laser) if *self == for_a_solid => return,
            Some(Format::Stl | Format::Dxf | Format::Laser) => {
                "of the flags for pictures, a solid takes only --cell-size and --wall-width"
            }
            _ if self.solid != SolidArgs::default() => {
                "the flags for solids do nothing unless the output is one, as with -o maze.stl"
            }
            Some(Format::Gif)
                if *self != Self { print, gif_seconds, gif_size, ..Default::default() } =>
            {
                "of the flags for pictures, a GIF takes only --theme, --gif-seconds and --gif-size"
            }
            Some(Format::Svg | Format::Png | Format::Pdf) if gif_seconds.or(gif_size).is_some() => {
                "--gif-seconds and --gif-size do nothing unless the output is a GIF"
            }
            Some(format) if format.is_styled() => return,
            _ if *self == Self::default() => return,
            _ => {
                "the flags for pictures and pages do nothing unless the output is one, as with -o maze.svg"
            }
        });
    }

    /// A route on the picture that was read leaves the rest of that picture as it is.
    pub fn warn_if_unused_on_picture(&self) {
        let print = PrintArgs { route_colour: self.print.route_colour, ..Default::default() };
        if *self
            != (Self {
                print,
                gif_seconds: self.gif_seconds,
                gif_size: self.gif_size,
                ..Default::default()
            })
        {
            report::warn(
                "the route is drawn on the picture itself, so of the flags for pictures only --route-colour applies; \
                 with -o answer.svg or -o answer.pdf the maze is drawn anew, and all do",
            );
        }
    }

    /// For when the fonts have a use besides the page.
    pub fn without_fonts(&self) -> Self {
        let mut rest = self.clone();
        rest.print.font.clear();
        rest
    }

    pub fn animation(&self, options: &WriteOptions) -> AnimationOptions {
        let mut animation = AnimationOptions::from(options);
        animation.seconds = self.gif_seconds.unwrap_or(animation.seconds);
        animation.size = self.gif_size;
        animation
    }

    pub fn options(&self) -> Result<WriteOptions> {
        let mut options = self.print.options()?;
        let style = &mut options.style;
        let page = &mut options.page;
        style.cell_size = self.cell_size;
        style.dpi = self.dpi;
        page.caption = self.caption;
        page.tiles = self.tiles;
        page.answer_page = self.answer_page;
        options.solid = self.solid.options();
        options.page.fallback_fonts = fonts::having(&options.missing_characters());
        Ok(options)
    }
}
