//! Where everything goes in a book.

use std::ops::Range;

use mazewing_core::{Shape, phrase};
use mazewing_draw::page::{EndMarks, Figure, FigureStyle, Page, Subject, WallWeight};
use mazewing_draw::{Canvas, Path, Point, Rect, point};

use super::limits::{KDP_LEAST_LINE, KDP_LEAST_TEXT, KDP_OUTSIDE_MARGIN};
use super::options::{BookOptions, in_turn};
use super::title_page::TitlePage;
use super::{extra_pages, limits};
use crate::error::failure;
use crate::write::canvas::pdf::{DocumentInfo, PressRules};
use crate::write::print::Story;
use crate::write::print::caption::{Caption, CaptionText};
use crate::write::print::length::millimetres;
use crate::write::print::puzzle::Puzzle;
use crate::write::print::rules::Rules;
use crate::write::print::setup::{PENCIL, Setup, check_frame, thinned};
use crate::{Error, Warning, WriteOptions};

const ANSWERS_ON_A_PAGE: [u32; 6] = [1, 2, 4, 6, 9, 12];

/// What a page has on it. Ranges are of the book's mazes.
#[derive(Clone, PartialEq)]
enum PageKind {
    Title,
    Copyright,
    Blank,
    Puzzles(Range<usize>),
    Answers(Range<usize>),
    Certificate,
}

#[derive(Clone)]
pub(super) struct Layout {
    pub setup: Setup,
    pub info: DocumentInfo,

    /// About how much room a maze has under its caption and its story.
    maze_room: Point,
    /// The same as the first edition reckoned it.
    pub first_edition_room: Point,
    /// With the story of the write options, if it has none of its own.
    pub contents: BookOptions,
    title_page: Option<TitlePage>,
    pages: Vec<PageKind>,
    answers_per_page: usize,
    gutter: f64,
    has_wall_width: bool,
}

/// One maze in its frame.
struct Framed<'a> {
    figure: Figure<'a>,
    warning: Option<Warning>,
}

fn answers_per_page(contents: &BookOptions) -> Result<usize, Error> {
    let usual = match contents.per_page {
        1 => 4,
        2 => 6,
        4 => 9,
        6 => 12,
        _ => return Err(failure!(Invalid, "book-per-page")),
    };
    // Answers are as large as they can be without taking another page.
    let pages = |per_page: u32| contents.count.div_ceil(per_page);
    let fewest = ANSWERS_ON_A_PAGE.into_iter().find(|&per_page| pages(per_page) == pages(usual));
    let per_page = contents.answers_per_page.or(fewest).unwrap_or(usual);
    if !ANSWERS_ON_A_PAGE.contains(&per_page) {
        return Err(failure!(Invalid, "book-answers-per-page"));
    }
    Ok(per_page as usize)
}

/// The pages in order. The first is a right-hand page.
fn plan(contents: &BookOptions, has_title_page: bool, answers_per_page: usize) -> Vec<PageKind> {
    let count = contents.count as usize;
    let shares =
        |each: usize| (0..count).step_by(each).map(move |first| first..count.min(first + each));
    let begin_on_the_right = |pages: &mut Vec<PageKind>| {
        if contents.is_bound() && pages.len() % 2 == 1 {
            pages.push(PageKind::Blank);
        }
    };
    let mut pages = Vec::new();
    pages.extend(has_title_page.then_some(PageKind::Title));
    pages.extend(contents.copyright.as_ref().map(|_| PageKind::Copyright));
    begin_on_the_right(&mut pages);
    for share in shares(contents.per_page as usize) {
        pages.push(PageKind::Puzzles(share));
        pages.extend(contents.blank_backs.then_some(PageKind::Blank));
    }
    if contents.answers {
        pages.extend(shares(answers_per_page).map(PageKind::Answers));
    }
    if contents.certificate {
        // On a leaf of its own, it can be cut out.
        begin_on_the_right(&mut pages);
        pages.push(PageKind::Certificate);
    }
    pages
}

impl Layout {
    pub fn new(contents: &BookOptions, options: &WriteOptions) -> Result<Self, Error> {
        let mut contents = contents.clone();
        if contents.stories.is_empty() {
            contents.stories.extend(options.story.clone());
        }
        let mut setup = Setup::new(options, &contents.texts())?;
        options.page.check_characters(contents.copyright.as_deref())?;
        // Leaves are most of the bytes of a garden, so a long book has them on its larger hedges
        // only.
        setup.look.sharpness *= (8.0 / f64::from(contents.count)).sqrt().clamp(0.4, 1.0);
        if contents.greyscale && options.style.route_colour.is_none() {
            setup.look.theme.route = setup.ink(0.0);
        }
        let answers_per_page = answers_per_page(&contents)?;
        if options.page.tiles.is_some() || options.style.cell_size.is_some() {
            return Err(failure!(Unsupported, "book-fills"));
        }
        let title_page = TitlePage::new(&contents, options, &setup)?;
        let pages = plan(&contents, title_page.is_some(), answers_per_page);

        let mut gutter = contents.gutter.map_or(0.0, |gutter| gutter.in_points(setup.dpi).max(0.0));
        let mut press = PressRules { is_grey: contents.greyscale, ..PressRules::default() };
        if contents.kdp {
            // A little more than the rules ask, as ink reaches past the lines that it is laid on.
            const SLACK: f64 = 4.0;
            setup.margin = setup.margin.max(KDP_OUTSIDE_MARGIN + SLACK);
            setup.least_text = KDP_LEAST_TEXT;
            gutter = gutter.max(limits::kdp_inside_margin(pages.len())? + SLACK - setup.margin);
            press = PressRules { is_flat: true, least_line: KDP_LEAST_LINE, ..press };
        }
        let mut layout = Self {
            info: DocumentInfo { author: contents.author.clone(), press, ..setup.document_info() },

            maze_room: Point::default(),
            first_edition_room: Point::default(),
            contents,
            title_page,
            pages,
            answers_per_page,
            gutter,
            has_wall_width: options.style.wall_width.is_some(),
            setup,
        };
        layout.measure_frames()?;
        Ok(layout)
    }

    fn measure_frames(&mut self) -> Result<(), Error> {
        let setup = &self.setup;
        let frame = self.first_frame();
        check_frame(frame)?;
        if self.contents.answers {
            check_frame(self.answer_frames(&mut setup.blank(), 0)[0])?;
        }
        // A seed changes the length of a code, and must not change the proportions.
        let code = self.contents.recipe.clone().seed(u32::MAX.into()).code().ok();
        let shows_code = self.contents.codes;
        let text = CaptionText { number: Some(1), grade: None, code: code.as_deref(), shows_code };
        let caption = Caption::new(setup, text, frame);
        let room =
            setup.add_story(&mut setup.blank(), caption.room(), self.story_line(0).as_deref());
        self.first_edition_room = caption.first_edition_room();
        self.maze_room = room.size();
        Ok(())
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The mazes of the page at `index`, if it is one of puzzles.
    pub fn mazes_on(&self, index: usize) -> Option<Range<usize>> {
        match self.pages.get(index)? {
            PageKind::Puzzles(mazes) => Some(mazes.clone()),
            _ => None,
        }
    }

    /// The indices of the pages that have puzzles.
    pub fn puzzle_pages(&self) -> Vec<usize> {
        let has_puzzles = |&index: &usize| self.mazes_on(index).is_some();
        (0..self.pages.len()).filter(has_puzzles).collect()
    }

    /// Whether any maze has the same room in both, and so the same corridors.
    pub fn has_the_frames_of(&self, other: &Self) -> bool {
        let room = |layout: &Self| {
            let FigureStyle { marks, weight, theme, .. } = layout.setup.look;
            let walls = (weight, theme.wall_width, theme.foliage.is_some());
            (
                layout.maze_room,
                layout.first_edition_room,
                marks,
                walls,
                layout.contents.stories.clone(),
            )
        };
        room(self) == room(other)
    }

    /// About what the marks leave of a frame for a maze that is not a silhouette.
    pub fn room_within_marks(&self, shape: Shape) -> Point {
        let room = self.maze_room;
        let look = &self.setup.look;
        let (marks, is_upright) = match self.contents.stories.is_empty() {
            true => (2.3 * look.mark_size(room), shape != Shape::Square),
            false => {
                let arrow = FigureStyle { marks: EndMarks::Arrows, ..*look }.mark_size(room);
                (7.6 * arrow, shape != Shape::Square || room.y > room.x)
            }
        };
        room - if is_upright { point(0.0, marks) } else { point(marks, 0.0) }
    }

    /// How wide the corridors of a maze would be, as the one at `number`.
    pub fn corridor(&self, number: usize, subject: Subject<'_>) -> f64 {
        let code = subject.maze.code().ok();
        let text = self.caption_text(number, 1, code.as_deref());
        self.framed(&mut self.setup.blank(), number, subject, text, self.first_frame())
            .figure
            .corridor()
    }

    /// A page within its margins. The first is a right-hand page, bound on its left.
    fn area(&self, index: usize) -> Rect {
        let mut area = self.setup.area();
        if index.is_multiple_of(2) {
            area.min.x += self.gutter;
        } else {
            area.max.x -= self.gutter;
        }
        area
    }

    fn body(&self, index: usize) -> Rect {
        let mut area = self.area(index);
        if self.contents.page_numbers || self.title_page.is_some() {
            area.max.y -= 2.6 * self.setup.em;
        }
        area
    }

    fn first_frame(&self) -> Rect {
        self.puzzle_frames(&mut self.setup.blank(), 0)[0]
    }

    /// Heads a page of puzzles, and divides the rest.
    fn puzzle_frames(&self, page: &mut Page<'_>, index: usize) -> Vec<Rect> {
        let setup = &self.setup;
        let heading = setup.title.as_deref().filter(|_| self.title_page.is_none());
        let mut body = setup.add_header(page, self.body(index), heading, setup.name_line);
        if self.contents.twists.is_empty() {
            body = Rules::of_recipe(&self.contents.recipe).add(page, setup, body);
        }
        divided(body, self.contents.per_page as usize, 2.0 * setup.em)
    }

    fn answer_frames(&self, page: &mut Page<'_>, index: usize) -> Vec<Rect> {
        let heading = self.setup.language.caption("page-answers");
        let body = self.setup.add_header(page, self.body(index), Some(&heading), false);
        divided(body, self.answers_per_page, 1.4 * self.setup.em)
    }

    pub fn page<'a>(&'a self, index: usize, puzzles: &'a [Puzzle]) -> Page<'a> {
        let setup = &self.setup;
        let area = self.area(index);
        let mut page = setup.blank();
        match self.pages[index].clone() {
            PageKind::Blank => {}
            PageKind::Title => {
                if let Some(title_page) = &self.title_page {
                    title_page.draw(&mut page, setup, area, &self.summary(puzzles).join("  ·  "));
                }
            }
            PageKind::Copyright => extra_pages::copyright(&mut page, setup, area, &self.contents),
            PageKind::Certificate => {
                extra_pages::certificate(&mut page, setup, area, &self.contents);
                page.bookmark = Some(setup.language.caption("page-certificate"));
            }
            PageKind::Puzzles(share) => {
                page.bookmark = Some(self.name_of(share.start));
                for (number, frame) in share.zip(self.puzzle_frames(&mut page, index)) {
                    let framed = self.framed_puzzle(&mut page, number, &puzzles[number], frame);
                    page.add_figure(framed.figure);
                }
                self.add_footer(&mut page, index);
            }
            PageKind::Answers(share) => {
                page.bookmark = (share.start == 0).then(|| setup.language.caption("page-answers"));
                for (number, frame) in share.zip(self.answer_frames(&mut page, index)) {
                    self.add_answer(&mut page, number, &puzzles[number], frame);
                }
                self.add_footer(&mut page, index);
            }
        }
        page
    }

    /// What the book has, in a few short phrases.
    pub fn summary(&self, puzzles: &[Puzzle]) -> Vec<String> {
        let language = self.setup.language;
        let grades = puzzles.iter().map(|puzzle| usize::from(puzzle.grade));
        let least = grades.clone().min().unwrap_or(1);
        let most = grades.max().unwrap_or(1);
        let mut parts = vec![language.caption_with("page-maze-count", &[("count", puzzles.len())])];
        if self.contents.grades && least == most {
            parts.push(language.caption_with("page-difficulty", &[("grade", least)]));
        } else if self.contents.grades {
            parts.push(
                language.caption_with("page-difficulty-range", &[("least", least), ("most", most)]),
            );
        } else if least < most && self.contents.difficulty.is_some() {
            parts.push(language.caption("page-rising"));
        }
        parts.extend(self.contents.answers.then(|| language.caption("page-with-answers")));
        parts
    }

    fn name_of(&self, number: usize) -> String {
        self.setup.language.caption_with("page-maze", &[("number", number + 1)])
    }

    fn story_line(&self, number: usize) -> Option<String> {
        in_turn(&self.contents.stories, number)?.line_in(self.setup.language)
    }

    fn caption_text<'a>(&self, number: usize, grade: u8, code: Option<&'a str>) -> CaptionText<'a> {
        let grade = self.contents.grades.then_some(grade);
        let is_a_word =
            in_turn(&self.contents.silhouettes, number).is_some_and(|it| it.text().is_some());
        // A sheet with a child's name needs a number only to find its answer by.
        let number = (self.contents.answers || !is_a_word).then_some(number + 1);
        CaptionText { number, grade, code, shows_code: self.contents.codes }
    }

    fn framed_puzzle<'a>(
        &'a self,
        page: &mut Page<'_>,
        number: usize,
        puzzle: &'a Puzzle,
        frame: Rect,
    ) -> Framed<'a> {
        let text = self.caption_text(number, puzzle.grade, puzzle.code.as_deref());
        self.framed(page, number, puzzle.subject(), text, frame)
    }

    /// Puts a maze's words on the page, and fits it into what they leave.
    fn framed<'a>(
        &'a self,
        page: &mut Page<'_>,
        number: usize,
        subject: Subject<'a>,
        text: CaptionText<'_>,
        frame: Rect,
    ) -> Framed<'a> {
        let setup = &self.setup;

        let caption = Caption::new(setup, text, frame);
        caption.draw(page);
        let mut room = setup.add_story(page, caption.room(), self.story_line(number).as_deref());
        if !self.contents.twists.is_empty() {
            room = Rules::of(subject.maze).add(page, setup, room);
        }
        let pictures = in_turn(&self.contents.stories, number).map_or([None; 2], Story::pictures);
        let figure = Figure::fitted(Subject { pictures, ..subject }, &setup.look, room);
        Framed { figure, warning: caption.warning() }
    }

    fn add_answer<'a>(
        &'a self,
        page: &mut Page<'a>,
        number: usize,
        puzzle: &'a Puzzle,
        frame: Rect,
    ) {
        let setup = &self.setup;
        let em = 0.85 * setup.em;
        // Walls of a fixed width shrink with the maze.
        let weight = match setup.look.weight {
            WallWeight::Fixed(width) => {
                WallWeight::Fixed(width * (frame.size().x / self.maze_room.x).min(1.0))
            }
            weight => weight,
        };
        let room = Rect { min: frame.min + point(0.0, 1.5 * em), ..frame };
        let look = FigureStyle {
            weight,
            sharpness: setup.look.sharpness / 3.0,
            ..setup.answer_look(&puzzle.maze)
        };
        let pictures = in_turn(&self.contents.stories, number).map_or([None; 2], Story::pictures);
        let mut figure = Figure::fitted(Subject { pictures, ..puzzle.subject() }, &look, room);
        figure.move_to(point(figure.bounds().min.x, room.min.y));
        let name = setup.fonts.line(&self.name_of(number), setup.bold(em));
        page.add_text(name, point(frame.centre().x, frame.min.y + 0.8 * em), 0.5);
        page.add_figure(figure.with_route(Some(&puzzle.route)));
    }

    /// The number is in the middle of a loose sheet, and at the outer edge of a book with a title
    /// or a binding.
    fn add_footer(&self, page: &mut Page<'_>, index: usize) {
        let setup = &self.setup;
        let area = self.area(index);
        let em = setup.em;
        // The tails of letters stay within the margin.
        let along = |share: f64| point(area.min.x + share * area.size().x, area.max.y - 0.2 * em);
        let is_bound = self.contents.is_bound();
        let outer = if is_bound && !index.is_multiple_of(2) { 0.0 } else { 1.0 };
        if let Some(title) = setup.title.as_deref().filter(|_| self.title_page.is_some()) {
            let line =
                setup.fonts.line_within(title, setup.quiet(0.75 * em), area.size().x - 4.0 * em);
            if line.size >= setup.least_text {
                page.add_text(line, along(1.0 - outer), 1.0 - outer);
            }
            let rule = [0.0, 1.0].map(|share| along(share) - point(0.0, 1.3 * em));
            page.stroke(Path::new().line(rule), 0.4, setup.ink(0.6));
        }
        if self.contents.page_numbers {
            let share = if self.title_page.is_some() || is_bound { outer } else { 0.5 };
            let number = setup.fonts.line(&(index + 1).to_string(), setup.bold(0.8 * em));
            page.add_text(number, along(share), share);
        }
    }

    pub fn warnings(&self, puzzles: &[Puzzle]) -> Vec<Warning> {
        let frame = self.first_frame();
        let mut warnings: Vec<_> =
            limits::kdp_warnings(&self.setup).filter(|_| self.contents.kdp).collect();
        let mut narrow = Vec::new();
        for (number, puzzle) in puzzles.iter().enumerate() {
            let Framed { figure, warning } =
                self.framed_puzzle(&mut self.setup.blank(), number, puzzle, frame);
            let walls = figure.thinned_to().filter(|_| self.has_wall_width).map(thinned);
            for warning in warning.into_iter().chain(walls) {
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
            narrow.extend((figure.corridor() < PENCIL).then_some((number + 1, figure.corridor())));
        }
        warnings.extend(self.too_narrow(&narrow));
        warnings
    }

    /// The warning for the mazes of these numbers, whose corridors have these widths.
    fn too_narrow(&self, narrow: &[(usize, f64)]) -> Option<Warning> {
        const MOST_NAMED: usize = 8;
        let &(first, _) = narrow.first()?;
        let narrowest = narrow.iter().map(|&(_, width)| width).fold(PENCIL, f64::min);
        let width = (millimetres(10.0 * narrowest) * 10.0).floor() / 100.0;
        let least = millimetres(PENCIL);
        let word = |&(number, _): &(usize, f64)| {
            Some(format!("“{}”", in_turn(&self.contents.silhouettes, number - 1)?.text()?))
        };
        Some(Warning(match narrow.iter().map(word).collect::<Option<Vec<_>>>() {
            Some(mut words) => {
                if words.len() > MOST_NAMED {
                    words.splice(MOST_NAMED.., ["…".to_owned()]);
                }
                phrase!(
                    "book-words-too-long",
                    words = words.join(", "),
                    width = width,
                    least = least
                )
                .with_remedy("shorter-words")
            }
            None => phrase!(
                "book-too-narrow",
                count = narrow.len(),
                first = first,
                width = width,
                least = least
            )
            .with_remedy("fewer-on-a-page"),
        }))
    }
}

/// `count` equal frames in reading order, `gap` apart.
fn divided(area: Rect, count: usize, gap: f64) -> Vec<Rect> {
    let fewer = count.isqrt();
    let (across, down) =
        if area.size().x > area.size().y { (count / fewer, fewer) } else { (fewer, count / fewer) };
    let step = point((area.size().x + gap) / across as f64, (area.size().y + gap) / down as f64);
    let corner = |index: usize| {
        area.min + point(step.x * (index % across) as f64, step.y * (index / across) as f64)
    };
    (0..count).map(|index| Rect::at(corner(index), step - point(gap, gap))).collect()
}
