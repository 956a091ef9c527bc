//! What the Print screen's controls hold, and the options that it comes to.

use mazewing_core::{Ends, Generator, Mask, Recipe, Rule, Shape, Sizing};
use mazewing_draw::lettering;
use mazewing_files::print::{
    BookOptions, Colour, Font, Language, Length, Marks, Paper, Theme, Tiles, WallWidth,
};
use mazewing_files::{Error, Format, WriteOptions};
use mazewing_game::silhouette::Silhouette;
use serde::{Deserialize, Serialize};

use crate::stored;

/// Where the route of a single maze is shown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerPlace {
    Nowhere,
    OnTheMaze,
    OwnPage,
}

/// What the mazes of a book fill.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BookOutline {
    Frame,
    Silhouette(#[serde(with = "stored::silhouette")] Silhouette),
    Word,
    File,
}

/// What suits an age.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Preset {
    pub label: &'static str,
    grades: [u8; 2],
    per_page: u32,
    shapes: &'static [Shape],
    marks: Marks,
}

impl Preset {
    pub const ALL: [Self; 4] = [
        Self::new("print-age-3", [1, 2], 1, &[Shape::Square, Shape::Circle], Marks::Butterfly),
        Self::new(
            "print-age-6",
            [2, 4],
            2,
            &[Shape::Square, Shape::Hex, Shape::Circle],
            Marks::Butterfly,
        ),
        Self::new("print-age-9", [4, 7], 2, Shape::ALL, Marks::Arrows),
        Self::new("print-age-13", [7, 9], 1, Shape::ALL, Marks::Arrows),
    ];

    const fn new(
        label: &'static str,
        grades: [u8; 2],
        per_page: u32,
        shapes: &'static [Shape],
        marks: Marks,
    ) -> Self {
        Self { label, grades, per_page, shapes, marks }
    }

    pub fn apply(self, choices: &mut PrintChoices) {
        choices.grades = self.grades;
        choices.per_page = self.per_page;
        choices.marks = self.marks;
        choices.shapes = self.shapes.to_vec();
        choices.size = None;
        choices.make_room_for_outline();
    }

    pub fn matches(self, choices: &PrintChoices) -> bool {
        let mut applied = choices.clone();
        self.apply(&mut applied);
        applied == *choices
    }
}

/// Lengths are in millimetres, and `None` leaves a choice to the library.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PrintChoices {
    pub is_book: bool,

    pub count: u32,
    pub grades: [u8; 2],
    /// Never empty.
    #[serde(with = "stored::names")]
    pub shapes: Vec<Shape>,
    pub per_page: u32,
    pub answers: bool,
    pub answers_per_page: Option<u32>,
    pub seed: u64,
    /// One size for all, in place of the grades.
    pub size: Option<u32>,
    #[serde(with = "stored::name")]
    pub generator: Generator,
    #[serde(with = "stored::optional_name")]
    pub ends: Option<Ends>,
    pub loops: u8,
    pub weave: u8,
    pub floors: u32,
    pub keys: u8,
    pub nectar: u8,
    pub blocks: bool,
    #[serde(with = "stored::name")]
    pub rule: Rule,
    pub outline: BookOutline,
    pub mask_text: String,
    #[serde(with = "stored::optional_mask")]
    pub mask_file: Option<Mask>,

    pub answer: AnswerPlace,
    pub caption: bool,
    pub tiles: [u32; 2],
    pub cell_size: Option<f64>,
    #[serde(with = "stored::name")]
    pub format: Format,
    pub dpi: u32,

    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub title_page: bool,
    pub page_numbers: bool,
    pub name_line: bool,
    pub link: String,
    #[serde(with = "stored::name")]
    pub language: Language,
    /// The language that the window spoke when `language` last followed it.
    pub window_language: mazewing_game::Language,
    /// They can be megabytes each, which a browser has no room to store.
    #[serde(skip)]
    pub fonts: Vec<Font>,

    /// `None` is `own_paper`.
    #[serde(with = "stored::optional_name")]
    pub paper: Option<Paper>,
    pub own_paper: [f64; 2],
    pub landscape: bool,
    pub margin: Option<f64>,
    pub gutter: f64,

    #[serde(with = "stored::name")]
    pub theme: Theme,
    #[serde(with = "stored::name")]
    pub marks: Marks,
    pub wall_percent: Option<f64>,
    pub wall_colour: Option<[u8; 3]>,
    pub route_colour: Option<[u8; 3]>,
    pub background: Option<[u8; 3]>,
}

fn given(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

impl Default for PrintChoices {
    fn default() -> Self {
        Self::new(0, Paper::A4)
    }
}

impl PrintChoices {
    pub fn new(seed: u64, paper: Paper) -> Self {
        let mut choices = Self {
            is_book: true,
            count: 24,
            grades: [2, 8],
            shapes: Vec::new(),
            per_page: 1,
            answers: true,
            answers_per_page: None,
            seed,
            size: None,
            generator: Generator::default(),
            ends: None,
            loops: 0,
            weave: 0,
            floors: 1,
            keys: 0,
            nectar: 0,
            blocks: false,
            rule: Rule::default(),
            outline: BookOutline::Frame,
            mask_text: String::new(),
            mask_file: None,
            answer: AnswerPlace::Nowhere,
            caption: true,
            tiles: [1, 1],
            cell_size: None,
            format: Format::Pdf,
            dpi: 300,
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            title_page: true,
            page_numbers: true,
            name_line: false,
            link: String::new(),
            language: Language::English,
            window_language: mazewing_game::Language::English,
            fonts: Vec::new(),
            paper: Some(paper),
            own_paper: [200.0, 200.0],
            landscape: false,
            margin: None,
            gutter: 0.0,
            theme: Theme::Ink,
            marks: Marks::Arrows,
            wall_percent: None,
            wall_colour: None,
            route_colour: None,
            background: None,
        };
        Preset::ALL[1].apply(&mut choices);
        choices
    }

    /// Easy grades are too small for an outline to be recognised, so a size that suits the hardest
    /// takes their place.
    pub fn make_room_for_outline(&mut self) {
        if self.outline != BookOutline::Frame {
            self.size.get_or_insert(10 + 3 * u32::from(self.grades[1]));
        }
    }

    fn mask(&self) -> Result<Option<Mask>, Error> {
        Ok(match self.outline {
            BookOutline::Frame => None,
            BookOutline::Silhouette(silhouette) => Some(silhouette.mask()),
            BookOutline::Word => {
                given(&self.mask_text).map(|text| lettering::mask_of(&text)).transpose()?
            }
            BookOutline::File => self.mask_file.clone(),
        })
    }

    pub fn file_format(&self) -> Format {
        if self.is_book { Format::Pdf } else { self.format }
    }

    pub fn has_title_page(&self) -> bool {
        self.is_book && self.title_page && given(&self.title).is_some()
    }

    /// With no route, and no fonts from the system.
    pub fn options(&self) -> Result<WriteOptions, Error> {
        let mut options = WriteOptions::default();
        let style = &mut options.style;
        let page = &mut options.page;
        let colour = |chosen: Option<[u8; 3]>| {
            chosen.map(|[red, green, blue]| Colour::rgb(red, green, blue))
        };
        style.theme = self.theme;
        style.marks = Some(self.marks);
        style.wall_width = self.wall_percent.map(WallWidth::Percent);
        style.margin = self.margin.map(Length::mm);
        [style.wall_colour, style.route_colour, style.background] =
            [self.wall_colour, self.route_colour, self.background].map(colour);
        let [width, height] = self.own_paper.map(Length::mm);
        page.paper = self.paper.or(Some(Paper::new(width, height)));
        page.landscape = self.landscape;
        page.title = given(&self.title);
        page.name_line = self.name_line;
        page.language = self.language;
        page.base_url = given(&self.link).filter(|_| self.is_book || self.caption);
        page.fonts.clone_from(&self.fonts);
        if !self.is_book {
            page.caption = self.caption;
            style.dpi = Some(self.dpi);
        }
        if !self.is_book && self.format == Format::Pdf {
            page.answer_page = self.answer == AnswerPlace::OwnPage;
            style.cell_size = self.cell_size.map(Length::mm);
            page.tiles = self
                .cell_size
                .is_none()
                .then(|| Tiles::new(self.tiles[0], self.tiles[1]))
                .transpose()?;
        }
        Ok(options)
    }

    pub fn contents(&self) -> Result<BookOptions, Error> {
        let rows = self.size.unwrap_or(20);
        let mut recipe =
            Recipe::new(rows, rows).seed(self.seed).generator(self.generator).blocks(self.blocks);
        recipe = recipe
            .loops(self.loops)
            .weave(self.weave)
            .floors(self.floors)
            .keys(self.keys)
            .nectar(self.nectar);
        recipe.ends = self.ends;
        recipe.mask = self.mask()?;
        if self.generator == Generator::GrowingTree {
            recipe = recipe.rule(self.rule);
        }
        if let Some(mask) = &recipe.mask {
            let cols =
                f64::from(rows) * mazewing_draw::geometry::cols_for_each_row(mask, self.shapes[0]);
            recipe.cols = (cols.ceil() as u32).max(5);
        }
        let mut contents = BookOptions::new(recipe);
        contents.count = self.count;
        contents.per_page = self.per_page;
        contents.shapes = self.shapes.clone();
        (contents.difficulty, contents.sizing) = match self.size {
            Some(_) => (None, Sizing::Keep),
            None => (Some(self.grades[0]..=self.grades[1]), Sizing::Choose),
        };
        contents.answers = self.answers;
        contents.answers_per_page = self.answers_per_page;
        contents.title_page = self.title_page;
        contents.page_numbers = self.page_numbers;
        if self.has_title_page() {
            contents.subtitle = given(&self.subtitle);
            contents.author = given(&self.author);
        }
        contents.gutter = Some(Length::mm(self.gutter));
        Ok(contents)
    }
}
