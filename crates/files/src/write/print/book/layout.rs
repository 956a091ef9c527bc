//! Where everything goes in a book.

use std::ops::Range;

use mazewing_core::{Recipe, phrase};
use mazewing_draw::page::{Figure, FigureStyle, Page, WallWeight};
use mazewing_draw::{Canvas, Path, Point, Rect, point};

use super::title_page::TitlePage;
use super::{BookOptions, Puzzle};
use crate::error::failure;
use crate::write::canvas::pdf::DocumentInfo;
use crate::write::print::caption::{Caption, CaptionText};
use crate::write::print::length::millimetres;
use crate::write::print::rules::Rules;
use crate::write::print::setup::{PENCIL, Setup, check_frame, thinned};
use crate::{Error, Warning, WriteOptions};

const ANSWERS_ON_A_PAGE: [u32; 6] = [1, 2, 4, 6, 9, 12];

#[derive(Clone)]
pub(super) struct Layout {
    pub setup: Setup,
    pub about: DocumentInfo,
    /// About how much room a maze has under its caption.
    pub maze_room: Point,
    cover: Option<TitlePage>,
    rules: Rules,
    count: usize,
    per_page: usize,
    answers_per_page: Option<usize>,
    gutter: f64,
    page_numbers: bool,
    has_wall_width: bool,
}

impl Layout {
    pub fn new(contents: &BookOptions, options: &WriteOptions) -> Result<Self, Error> {
        let mut setup = Setup::new(options, &contents.texts())?;
        // Leaves are most of the bytes of a garden, so a long book has them on its larger hedges
        // only.
        setup.look.sharpness *= (8.0 / f64::from(contents.count)).sqrt().clamp(0.4, 1.0);
        let usual_answers = match contents.per_page {
            1 => 4,
            2 => 6,
            4 => 9,
            6 => 12,
            _ => return Err(failure!(Invalid, "book-per-page")),
        };
        // Answers are as large as they can be without taking another page.
        let pages = |per_page: u32| contents.count.div_ceil(per_page);
        let fewest =
            ANSWERS_ON_A_PAGE.into_iter().find(|&per_page| pages(per_page) == pages(usual_answers));
        let answers_per_page = contents.answers_per_page.or(fewest).unwrap_or(usual_answers);
        if !ANSWERS_ON_A_PAGE.contains(&answers_per_page) {
            return Err(failure!(Invalid, "book-answers-per-page"));
        }
        if options.page.tiles.is_some() || options.style.cell_size.is_some() {
            return Err(failure!(Unsupported, "book-fills"));
        }
        let cover = TitlePage::new(contents, options, &setup)?;
        let Recipe { keys, nectar, floors, weave, ice, portals, spider, terrain, .. } =
            contents.recipe;
        let mut layout = Self {
            about: DocumentInfo { author: contents.author.clone(), ..setup.document_info() },
            maze_room: Point::default(),
            cover,
            rules: Rules {
                keys: keys > 0,
                nectar: nectar > 0,
                stairs: floors > 1,
                bridges: weave > 0,
                ice: ice > 0,
                portals: portals > 0,
                spider,
                terrain: terrain > 0,
            },
            count: contents.count as usize,
            per_page: contents.per_page as usize,
            answers_per_page: contents.answers.then_some(answers_per_page as usize),
            gutter: contents.gutter.map_or(0.0, |gutter| gutter.in_points(setup.dpi).max(0.0)),
            page_numbers: contents.page_numbers,
            has_wall_width: options.style.wall_width.is_some(),
            setup,
        };
        let frame = layout.puzzle_frames(&mut layout.setup.blank(), 0)[0];
        check_frame(frame)?;
        if let Some(per_page) = layout.answers_per_page {
            check_frame(layout.answer_frames(&mut layout.setup.blank(), 0, per_page)[0])?;
        }
        // A seed changes the length of a code, and must not change the proportions.
        let code = contents.recipe.clone().seed(u32::MAX.into()).code().ok();
        let facts = CaptionText { number: Some(1), grade: None, code: code.as_deref() };
        layout.maze_room = Caption::new(&layout.setup, facts, frame).room().size();
        Ok(layout)
    }

    fn front_pages(&self) -> usize {
        if self.cover.is_some() { 1 + usize::from(self.gutter > 0.0) } else { 0 }
    }

    fn first_answers(&self) -> usize {
        self.front_pages() + self.count.div_ceil(self.per_page)
    }

    pub fn page_count(&self) -> usize {
        self.first_answers()
            + self.answers_per_page.map_or(0, |per_page| self.count.div_ceil(per_page))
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
        if self.page_numbers || self.cover.is_some() {
            area.max.y -= 2.6 * self.setup.em;
        }
        area
    }

    /// Heads a page of puzzles, and divides the rest.
    fn puzzle_frames(&self, page: &mut Page<'_>, index: usize) -> Vec<Rect> {
        let heading = self.setup.title.as_deref().filter(|_| self.cover.is_none());
        let body = self.setup.add_header(page, self.body(index), heading, self.setup.name_line);
        divided(self.rules.add(page, &self.setup, body), self.per_page, 2.0 * self.setup.em)
    }

    fn answer_frames(&self, page: &mut Page<'_>, index: usize, per_page: usize) -> Vec<Rect> {
        let body = self.setup.add_header(
            page,
            self.body(index),
            Some(&self.setup.language.caption("page-answers")),
            false,
        );
        divided(body, per_page, 1.4 * self.setup.em)
    }

    fn share(&self, page: usize, per_page: usize) -> Range<usize> {
        page * per_page..self.count.min((page + 1) * per_page)
    }

    pub fn page<'a>(&'a self, index: usize, puzzles: &'a [Puzzle]) -> Page<'a> {
        let setup = &self.setup;
        let mut page = self.setup.blank();
        match (&self.cover, self.answers_per_page) {
            (Some(cover), _) if index == 0 => {
                cover.draw(
                    &mut page,
                    setup,
                    self.area(0),
                    puzzles,
                    self.answers_per_page.is_some(),
                );
                return page;
            }
            _ if index < self.front_pages() => return page,
            (_, Some(per_page)) if index >= self.first_answers() => {
                let frames = self.answer_frames(&mut page, index, per_page);
                for (number, frame) in
                    self.share(index - self.first_answers(), per_page).zip(frames)
                {
                    self.add_answer(&mut page, number, &puzzles[number], frame);
                }
                page.bookmark =
                    (index == self.first_answers()).then(|| setup.language.caption("page-answers"));
            }
            _ => {
                let share = self.share(index - self.front_pages(), self.per_page);
                page.bookmark =
                    Some(setup.language.caption_with("page-maze", &[("number", share.start + 1)]));
                for (number, frame) in share.zip(self.puzzle_frames(&mut page, index)) {
                    let (caption, figure) = self.card(number, &puzzles[number], frame);
                    caption.draw(&mut page);
                    page.add_figure(figure);
                }
            }
        }
        self.add_footer(&mut page, index);
        page
    }

    fn card<'a>(
        &'a self,
        number: usize,
        puzzle: &'a Puzzle,
        frame: Rect,
    ) -> (Caption<'a>, Figure<'a>) {
        let facts = CaptionText {
            number: Some(number + 1),
            grade: Some(puzzle.grade),
            code: puzzle.code.as_deref(),
        };
        let caption = Caption::new(&self.setup, facts, frame);
        let figure = Figure::fitted(&puzzle.maze, &self.setup.look, caption.room());
        (caption, figure)
    }

    fn add_answer<'a>(&self, page: &mut Page<'a>, number: usize, puzzle: &'a Puzzle, frame: Rect) {
        let setup = &self.setup;
        let em = 0.85 * self.setup.em;
        // Walls of a fixed width shrink with the maze.
        let weight = match setup.look.weight {
            WallWeight::Fixed(width) => {
                WallWeight::Fixed(width * (frame.size().x / self.maze_room.x).min(1.0))
            }
            weight => weight,
        };
        let room = Rect { min: frame.min + point(0.0, 1.5 * em), ..frame };
        let look = FigureStyle { weight, sharpness: setup.look.sharpness / 3.0, ..setup.look };
        let mut figure = Figure::fitted(&puzzle.maze, &look, room);
        figure.move_to(point(figure.bounds().min.x, room.min.y));
        let name = setup.language.caption_with("page-maze", &[("number", number + 1)]);
        let name = setup.fonts.line(&name, setup.bold(em));
        page.add_text(name, point(frame.centre().x, frame.min.y + 0.8 * em), 0.5);
        page.add_figure(figure.with_route(Some(&puzzle.route)));
    }

    /// The number is in the middle of a loose sheet, and at the outer edge of a book with a title
    /// or a binding.
    fn add_footer(&self, page: &mut Page<'_>, index: usize) {
        let setup = &self.setup;
        let area = self.area(index);
        let em = self.setup.em;
        let along = |share: f64| point(area.min.x + share * area.size().x, area.max.y);
        let outer = if self.gutter > 0.0 && !index.is_multiple_of(2) { 0.0 } else { 1.0 };
        if let Some(title) = setup.title.as_deref().filter(|_| self.cover.is_some()) {
            let line =
                setup.fonts.line_within(title, setup.quiet(0.75 * em), area.size().x - 4.0 * em);
            page.add_text(line, along(1.0 - outer), 1.0 - outer);
            let rule = [0.0, 1.0].map(|share| along(share) - point(0.0, 1.3 * em));
            page.stroke(Path::new().line(rule), 0.4, setup.ink(0.6));
        }
        if self.page_numbers {
            let share = if self.cover.is_some() || self.gutter > 0.0 { outer } else { 0.5 };
            page.add_text(
                setup.fonts.line(&(index + 1).to_string(), setup.bold(0.8 * em)),
                along(share),
                share,
            );
        }
    }

    pub fn warnings(&self, puzzles: &[Puzzle]) -> Vec<Warning> {
        let frame = self.puzzle_frames(&mut self.setup.blank(), 0)[0];
        let mut warnings = Vec::new();
        let mut narrow = Vec::new();
        for (number, puzzle) in puzzles.iter().enumerate() {
            let (caption, figure) = self.card(number, puzzle, frame);
            let walls = figure.thinned_to().filter(|_| self.has_wall_width).map(thinned);
            for warning in caption.warning().into_iter().chain(walls) {
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
            narrow.extend((figure.corridor() < PENCIL).then_some((number + 1, figure.corridor())));
        }
        if let Some(&(first, _)) = narrow.first() {
            let narrowest = narrow.iter().map(|&(_, width)| width).fold(PENCIL, f64::min);
            warnings.push(Warning(
                phrase!(
                    "book-too-narrow",
                    count = narrow.len(),
                    first = first,
                    width = (millimetres(10.0 * narrowest) * 10.0).floor() / 100.0,
                    least = millimetres(PENCIL)
                )
                .with_remedy("fewer-on-a-page"),
            ));
        }
        warnings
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
