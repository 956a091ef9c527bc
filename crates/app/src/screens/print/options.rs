//! The library's options that the choices come to.

use mazewing_core::{Generator, Recipe, Sizing};
use mazewing_files::print::{
    BookOptions, Colour, CoverOptions, Language, Length, Paper, Silhouette, Story, Tiles, Twist,
    WallWidth, read_words,
};
use mazewing_files::{Error, Format, WriteOptions};
use mazewing_game::Text;

use super::choices::{AnswerPlace, PrintChoices, Subject, given};

fn colour(chosen: Option<[u8; 3]>) -> Option<Colour> {
    chosen.map(|[red, green, blue]| Colour::rgb(red, green, blue))
}

impl PrintChoices {
    /// With no route or artwork, and no fonts from the system.
    pub fn write_options(&self) -> Result<WriteOptions, Error> {
        if self.is_solid() {
            return Ok(self.solid_options());
        }
        let mut options = self.page_options();
        if !self.is_single() {
            return Ok(options);
        }
        let single = &self.single;
        options.story = self.own_stories()?.pop();
        options.page.caption = single.caption;
        options.page.base_url.take_if(|_| !single.caption);
        options.style.dpi = Some(single.dpi);
        if single.format == Format::Pdf {
            let [across, down] = single.tiles;
            options.page.answer_page = single.answer == AnswerPlace::OwnPage;
            options.page.tiles =
                single.cell_size.is_none().then(|| Tiles::new(across, down)).transpose()?;
            options.style.cell_size = single.cell_size.map(Length::mm);
        }
        Ok(options)
    }

    /// What every page has, in a book or alone.
    pub fn page_options(&self) -> WriteOptions {
        let mut options = WriteOptions::default();
        let style = &mut options.style;
        style.theme = self.look.theme;
        style.marks = Some(self.look.marks);
        style.wall_width = self.look.wall_percent.map(WallWidth::Percent);
        style.wall_colour = colour(self.look.wall_colour);
        style.route_colour = colour(self.look.route_colour);
        style.background = colour(self.look.background);
        style.margin = self.page.margin.map(Length::mm);

        let page = &mut options.page;
        let [width, height] = self.page.own_paper.map(Length::mm);
        page.paper = self.page.paper.or(Some(Paper::new(width, height)));
        page.landscape = self.page.landscape || self.needs_landscape();
        page.title = given(&self.page.title);
        page.name_line = self.page.name_line;
        page.language = self.page.language;
        page.base_url = given(&self.page.link);
        page.fonts.clone_from(&self.own_files.fonts);
        page.fallback_fonts.clone_from(&self.own_files.fallback_fonts);
        options
    }

    fn solid_options(&self) -> WriteOptions {
        let solid = &self.solid;
        let mut options = WriteOptions::default();
        options.style.cell_size = solid.cell_size.map(Length::mm);
        options.style.wall_width = solid.wall_width.map(Length::mm).map(WallWidth::Fixed);
        options.solid.marble = solid.marble.map(Length::mm);
        options.solid.wall_height = solid.wall_height.map(Length::mm);
        options.solid.base = solid.base.map(Length::mm);
        options.solid.closed = solid.closed;
        options
    }

    /// The chosen stories, with the user's own pictures and line.
    fn own_stories(&self) -> Result<Vec<Story>, Error> {
        let mut own = Story::default();
        [own.start, own.goal] = self.own_files.pictures.clone();
        own.line = given(&self.story_line);
        if self.stories().is_empty() && own != Story::default() {
            return Ok(vec![own]);
        }
        self.stories().iter().map(|name| Ok(Story::named(name)?.with_parts_of(&own))).collect()
    }

    pub fn names(&self) -> Result<Vec<String>, Error> {
        read_words(self.class.names.as_bytes())
    }

    pub fn recipe(&self) -> Recipe {
        let chosen = &self.recipe;
        let rows = chosen.size.unwrap_or(20);
        let mut recipe = Recipe::new(rows, rows)
            .seed(self.seed)
            .generator(chosen.generator)
            .blocks(chosen.blocks)
            .loops(chosen.loops)
            .weave(chosen.weave)
            .floors(chosen.floors)
            .keys(chosen.keys)
            .nectar(chosen.nectar);
        recipe.ends = chosen.ends;
        if chosen.generator == Generator::GrowingTree {
            recipe = recipe.rule(chosen.rule);
        }
        if self.is_single() { recipe.shape(self.single.shape) } else { recipe }
    }

    /// The grade of a new single maze, unless its size or its letters decide that.
    pub fn single_grade(&self) -> Option<u8> {
        let grade = if self.is_single_word() { self.word_grade } else { Some(self.single.grade) };
        grade.filter(|_| self.recipe.size.is_none())
    }

    /// A new single maze is chosen as the only one of a book.
    pub fn contents(&self, silhouettes: Vec<Silhouette>) -> Result<BookOptions, Error> {
        let mut contents = match self.subject {
            Subject::Book => self.book_contents(),
            Subject::ClassList => self.class_contents(silhouettes.len()),
            Subject::ThisMaze | Subject::NewMaze => {
                let mut contents = self.graded([self.single.grade; 2]);
                contents.count = 1;
                contents.answers = false;
                contents
            }
        };
        contents.silhouettes = silhouettes;
        if !self.is_solid() {
            contents.stories = self.own_stories()?;
        }
        Ok(contents)
    }

    fn graded(&self, [easiest, hardest]: [u8; 2]) -> BookOptions {
        let mut contents = BookOptions::new(self.recipe());
        contents.difficulty = self.recipe.size.is_none().then_some(easiest..=hardest);
        contents.sizing = if self.recipe.size.is_some() { Sizing::Keep } else { Sizing::Choose };
        contents
    }

    fn book_contents(&self) -> BookOptions {
        let book = &self.book;
        let mut contents = self.graded(book.grades);
        contents.count = book.count;
        contents.shapes.clone_from(&book.shapes);
        if book.twists != [Twist::Plain] {
            contents.twists.clone_from(&book.twists);
        }
        contents.edition = book.edition;
        contents.per_page = book.per_page;
        contents.answers = book.answers;
        contents.answers_per_page = book.answers_per_page;
        contents.title_page = book.title_page;
        if self.has_title_page() {
            contents.subtitle = given(&book.subtitle);
            contents.author = given(&book.author);
        }
        contents.page_numbers = book.page_numbers;
        contents.codes = book.shows_codes;
        contents.grades = book.shows_grades;
        let notice = |text: &String| given(text).unwrap_or_else(|| self.usual_copyright());
        contents.copyright = book.copyright.as_ref().map(notice);
        contents.blank_backs = book.blank_backs;
        contents.certificate = book.certificate;
        contents.greyscale = book.greyscale;
        contents.kdp = book.kdp;
        contents.gutter = Some(Length::mm(book.gutter));
        contents
    }

    fn class_contents(&self, count: usize) -> BookOptions {
        let mut contents = BookOptions::new(Recipe::new(20, 20).seed(self.seed));
        contents.count = count.try_into().unwrap_or(u32::MAX);
        contents.difficulty = self.word_grade.map(|grade| grade..=grade);
        contents.per_page = self.class.per_page;
        contents.answers = self.class.answers;
        contents.title_page = false;
        contents.page_numbers = self.class.answers;
        // Children compare their sheets, and no name should be marked as the easier one.
        contents.codes = false;
        contents.grades = false;
        contents
    }

    /// In the language of the page.
    pub fn usual_copyright(&self) -> String {
        let text = Text(match self.page.language {
            Language::Chinese => mazewing_game::Language::Chinese,
            _ => mazewing_game::Language::English,
        });
        let owner = format!("{} {}", self.year, self.book.author.trim());
        text.with("print-usual-copyright", &[("owner", &owner.trim_end())])
    }

    pub fn cover_options(&self) -> CoverOptions {
        let mut options = CoverOptions::default();
        options.blurb = given(&self.cover.blurb);
        options.colour = colour(self.cover.colour);
        options.cream_paper = self.cover.cream_paper;
        options
    }
}
