//! What the Print screen's controls hold. Lengths are in millimetres, and `None` leaves a choice to
//! the library. All of it is stored, so a field keeps its name, and a new one needs a default.

use mazewing_core::{Ends, Generator, Mask, Rule, Shape};
use mazewing_files::Format;
use mazewing_files::print::{Edition, Language, Marks, Paper, Story, Theme, Twist};
use serde::{Deserialize, Serialize};

use crate::pictures::SilhouetteName;
use crate::shell::OwnFiles;
use crate::stored;

/// What is to be printed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    /// The one that the screen was opened with.
    ThisMaze,
    NewMaze,
    Book,
    /// A maze in the letters of each name.
    ClassList,
}

/// Where the route of a single maze is shown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerPlace {
    Nowhere,
    OnTheMaze,
    OwnPage,
}

/// What a maze fills in place of its frame.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outline {
    Silhouette(#[serde(with = "stored::name")] SilhouetteName),
    Word,
    File,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PrintChoices {
    pub subject: Subject,
    pub seed: u64,
    pub book: BookChoices,
    pub cover: CoverChoices,
    pub class: ClassChoices,
    pub single: SingleChoices,
    pub solid: SolidChoices,
    pub recipe: RecipeChoices,
    pub page: PageChoices,
    pub look: LookChoices,

    pub word: String,
    /// For a single word or a class list, which are otherwise easy.
    pub word_grade: Option<u8>,
    #[serde(with = "stored::optional_mask")]
    pub mask_file: Option<Mask>,
    pub story_line: String,

    #[serde(skip)]
    pub own_files: OwnFiles,
    /// For a copyright notice.
    #[serde(skip)]
    pub year: i16,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BookChoices {
    pub count: u32,
    pub grades: [u8; 2],
    #[serde(with = "stored::names")]
    pub shapes: Vec<Shape>,
    #[serde(with = "stored::names")]
    pub twists: Vec<Twist>,
    pub outlines: Vec<Outline>,
    pub stories: Vec<String>,
    #[serde(with = "stored::name")]
    pub edition: Edition,
    pub per_page: u32,
    pub answers: bool,
    pub answers_per_page: Option<u32>,
    pub subtitle: String,
    pub author: String,
    pub title_page: bool,
    pub page_numbers: bool,
    pub shows_codes: bool,
    pub shows_grades: bool,
    /// An empty one stands for the usual notice.
    pub copyright: Option<String>,
    pub blank_backs: bool,
    pub certificate: bool,
    pub greyscale: bool,
    pub kdp: bool,
    pub gutter: f64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoverChoices {
    pub is_wanted: bool,
    pub blurb: String,
    pub colour: Option<[u8; 3]>,
    pub cream_paper: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassChoices {
    /// One on a line.
    pub names: String,
    pub stories: Vec<String>,
    pub per_page: u32,
    pub answers: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SingleChoices {
    #[serde(with = "stored::name")]
    pub format: Format,
    pub answer: AnswerPlace,
    pub caption: bool,
    pub tiles: [u32; 2],
    pub cell_size: Option<f64>,
    pub dpi: u32,
    /// One at most.
    pub stories: Vec<String>,

    // These three are for a new maze.
    pub grade: u8,
    #[serde(with = "stored::name")]
    pub shape: Shape,
    /// One at most.
    pub outlines: Vec<Outline>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SolidChoices {
    pub marble: Option<f64>,
    pub cell_size: Option<f64>,
    pub wall_width: Option<f64>,
    pub wall_height: Option<f64>,
    pub base: Option<f64>,
    pub closed: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecipeChoices {
    /// One size for all, in place of the grades.
    pub size: Option<u32>,
    #[serde(with = "stored::name")]
    pub generator: Generator,
    #[serde(with = "stored::name")]
    pub rule: Rule,
    #[serde(with = "stored::optional_name")]
    pub ends: Option<Ends>,
    pub loops: u8,
    pub weave: u8,
    pub floors: u32,
    pub keys: u8,
    pub nectar: u8,
    pub blocks: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageChoices {
    pub title: String,
    pub name_line: bool,
    pub link: String,
    #[serde(with = "stored::name")]
    pub language: Language,
    /// The language that the window spoke when `language` last followed it.
    pub window_language: mazewing_game::Language,
    /// `None` is `own_paper`.
    #[serde(with = "stored::optional_name")]
    pub paper: Option<Paper>,
    pub own_paper: [f64; 2],
    pub landscape: bool,
    pub margin: Option<f64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LookChoices {
    #[serde(with = "stored::name")]
    pub theme: Theme,
    #[serde(with = "stored::name")]
    pub marks: Marks,
    pub wall_percent: Option<f64>,
    pub wall_colour: Option<[u8; 3]>,
    pub route_colour: Option<[u8; 3]>,
    pub background: Option<[u8; 3]>,
}

/// What was typed, unless that is nothing.
pub fn given(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub fn all_stories() -> Vec<String> {
    Story::NAMES.iter().map(|&name| name.into()).collect()
}

pub fn all_silhouettes() -> Vec<Outline> {
    SilhouetteName::all().map(Outline::Silhouette).collect()
}

impl PrintChoices {
    pub fn is_single(&self) -> bool {
        matches!(self.subject, Subject::ThisMaze | Subject::NewMaze)
    }

    pub fn file_format(&self) -> Format {
        if self.is_single() { self.single.format } else { Format::Pdf }
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.file_format(), Format::Stl | Format::Dxf | Format::Laser)
    }

    pub fn has_title_page(&self) -> bool {
        self.subject == Subject::Book && self.book.title_page && given(&self.page.title).is_some()
    }

    pub fn has_cover(&self) -> bool {
        self.subject == Subject::Book && self.cover.is_wanted
    }

    pub fn is_single_word(&self) -> bool {
        self.subject == Subject::NewMaze && self.single.outlines == [Outline::Word]
    }

    /// A name is far wider than it is tall, so one that is alone on its page turns it.
    pub fn needs_landscape(&self) -> bool {
        self.subject == Subject::ClassList && self.class.per_page == 1
            || self.is_single_word() && self.word.trim().chars().count() > 2
    }

    pub fn outlines(&self) -> &[Outline] {
        match self.subject {
            Subject::Book => &self.book.outlines,
            Subject::NewMaze => &self.single.outlines,
            Subject::ThisMaze | Subject::ClassList => &[],
        }
    }

    pub fn outlines_mut(&mut self) -> &mut Vec<Outline> {
        if self.is_single() { &mut self.single.outlines } else { &mut self.book.outlines }
    }

    pub fn stories(&self) -> &[String] {
        match self.subject {
            Subject::Book => &self.book.stories,
            Subject::ClassList => &self.class.stories,
            Subject::ThisMaze | Subject::NewMaze => &self.single.stories,
        }
    }

    pub fn stories_mut(&mut self) -> &mut Vec<String> {
        match self.subject {
            Subject::Book => &mut self.book.stories,
            Subject::ClassList => &mut self.class.stories,
            Subject::ThisMaze | Subject::NewMaze => &mut self.single.stories,
        }
    }
}

impl Default for PrintChoices {
    fn default() -> Self {
        Self {
            subject: Subject::Book,
            seed: 0,
            book: BookChoices::default(),
            cover: CoverChoices::default(),
            class: ClassChoices::default(),
            single: SingleChoices::default(),
            solid: SolidChoices::default(),
            recipe: RecipeChoices::default(),
            page: PageChoices::default(),
            look: LookChoices::default(),
            word: "Maze".into(),
            word_grade: None,
            mask_file: None,
            story_line: String::new(),
            own_files: OwnFiles::default(),
            year: 0,
        }
    }
}

impl Default for BookChoices {
    fn default() -> Self {
        Self {
            count: 24,
            grades: [2, 8],
            shapes: vec![Shape::Square],
            twists: vec![Twist::Plain],
            outlines: Vec::new(),
            stories: Vec::new(),
            edition: Edition::Second,
            per_page: 1,
            answers: true,
            answers_per_page: None,
            subtitle: String::new(),
            author: String::new(),
            title_page: true,
            page_numbers: true,
            shows_codes: true,
            shows_grades: true,
            copyright: None,
            blank_backs: false,
            certificate: false,
            greyscale: false,
            kdp: false,
            gutter: 0.0,
        }
    }
}

impl Default for ClassChoices {
    fn default() -> Self {
        Self { names: String::new(), stories: Vec::new(), per_page: 1, answers: false }
    }
}

impl Default for SingleChoices {
    fn default() -> Self {
        Self {
            format: Format::Pdf,
            answer: AnswerPlace::Nowhere,
            caption: true,
            tiles: [1, 1],
            cell_size: None,
            dpi: 300,
            stories: Vec::new(),
            grade: 3,
            shape: Shape::Square,
            outlines: Vec::new(),
        }
    }
}

impl Default for RecipeChoices {
    fn default() -> Self {
        Self {
            size: None,
            generator: Generator::default(),
            rule: Rule::default(),
            ends: None,
            loops: 0,
            weave: 0,
            floors: 1,
            keys: 0,
            nectar: 0,
            blocks: false,
        }
    }
}

impl Default for PageChoices {
    fn default() -> Self {
        Self {
            title: String::new(),
            name_line: false,
            link: String::new(),
            language: Language::English,
            window_language: mazewing_game::Language::English,
            paper: Some(Paper::A4),
            own_paper: [200.0, 200.0],
            landscape: false,
            margin: None,
        }
    }
}

impl Default for LookChoices {
    fn default() -> Self {
        Self {
            theme: Theme::Ink,
            marks: Marks::Arrows,
            wall_percent: None,
            wall_colour: None,
            route_colour: None,
            background: None,
        }
    }
}
