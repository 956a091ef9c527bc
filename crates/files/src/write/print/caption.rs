//! The caption over a maze: its number, its grade, its share code and a QR code.

use mazewing_core::phrase;
use mazewing_draw::page::Page;
use mazewing_draw::{Canvas, Colour, Path, Point, Rect, Transformed, point};
use qrcode::{EcLevel, QrCode};

use super::length::POINTS_IN_A_MM;
use super::setup::Setup;
use crate::Warning;

/// Phones need about this much for each dot of a QR code.
const QR_DOT: f64 = 0.42 * POINTS_IN_A_MM;
const MOST_CODE_LINES: usize = 6;
/// The width of a wide character of a share code, in ems.
const CODE_PITCH: f64 = 0.66;
const PIP_PITCH: f64 = 0.42;

/// What is known about one maze.
#[derive(Clone, Copy)]
pub(super) struct CaptionText<'a> {
    pub number: Option<usize>,
    pub grade: Option<u8>,
    pub code: Option<&'a str>,
    /// If not, the code is only for the QR code, and is not missed.
    pub shows_code: bool,
}

/// A caption, measured for its frame.
pub(super) struct Caption<'a> {
    setup: &'a Setup,
    text: CaptionText<'a>,
    frame: Rect,
    em: f64,
    code_lines: Vec<&'a str>,
    address: Option<String>,
    qr: Option<(QrCode, f64)>,
}

impl<'a> Caption<'a> {
    pub fn new(setup: &'a Setup, text: CaptionText<'a>, frame: Rect) -> Self {
        let Point { x: width, y: height } = frame.size();
        let em = (1.35 * setup.em).min(width / 17.0).min(height / 14.0);
        let address = setup.base_url.as_deref().zip(text.code).map(|(base, code)| {
            match base.contains("{}") {
                true => base.replacen("{}", code, 1),
                false => format!("{}#{code}", base.split('#').next().unwrap_or(base)),
            }
        });
        let qr = address
            .as_ref()
            .and_then(|address| QrCode::with_error_correction_level(address, EcLevel::L).ok());
        let qr = qr
            .map(|qr| ((qr.width() as f64 * QR_DOT).max(3.3 * em), qr))
            .map(|(side, qr)| (qr, side));
        let qr = qr.filter(|&(_, side)| side <= (width - 10.0 * em).min(0.35 * height));
        let mut caption = Self { setup, text, frame, em, code_lines: Vec::new(), address, qr };
        let in_a_line =
            ((caption.text_width() / (CODE_PITCH * caption.code_size())) as usize).max(32);
        if let Some(code) =
            text.code.filter(|code| text.shows_code && code.len() <= in_a_line * MOST_CODE_LINES)
        {
            let each = code.len().div_ceil(code.len().div_ceil(in_a_line));
            caption.code_lines =
                code.as_bytes().chunks(each).filter_map(|line| str::from_utf8(line).ok()).collect();
        }
        caption
    }

    fn code_size(&self) -> f64 {
        (0.5 * self.em).max(6.0).min(self.em).max(self.setup.least_text)
    }

    fn text_width(&self) -> f64 {
        self.frame.size().x - self.qr.as_ref().map_or(0.0, |(_, side)| side + self.em)
    }

    /// Beside a QR code there is height to spare, so the grade has a line of its own.
    fn is_stacked(&self) -> bool {
        self.qr.is_some() && self.text.number.is_some()
    }

    /// The height of the number and the grade.
    fn heading_height(&self) -> f64 {
        self.em * if self.is_stacked() { 2.15 } else { 1.05 }
    }

    fn code_height(&self) -> f64 {
        1.3 * self.code_size() * self.code_lines.len() as f64
    }

    /// The height of all that is not the maze.
    fn height(&self) -> f64 {
        let qr_side = self.qr.as_ref().map_or(0.0, |(_, side)| *side);
        (self.heading_height() + self.code_height()).max(qr_side) + 0.8 * self.em
    }

    /// What is left for the maze. The code goes under it, out of the way, or beside its QR code.
    pub fn room(&self) -> Rect {
        let height = self.height();
        let at_the_foot = if self.qr.is_some() { 0.0 } else { self.code_height() };
        let gap = if at_the_foot > 0.0 { 0.15 * self.em } else { 0.0 };
        Rect {
            min: self.frame.min + point(0.0, height - at_the_foot - gap),
            max: self.frame.max - point(0.0, at_the_foot + gap),
        }
    }

    /// The size of the room as the first edition reckoned it, which decides that edition's mazes.
    pub fn first_edition_room(&self) -> Point {
        let code_size = (0.6 * self.em).max(6.0).min(self.em);
        let in_a_line = ((self.text_width() / (CODE_PITCH * code_size)) as usize).max(32);
        let lines = self.text.code.map_or(0, |code| code.len().div_ceil(in_a_line));
        let lines = if lines > MOST_CODE_LINES { 0 } else { lines };
        let text = self.heading_height() + 1.3 * code_size * lines as f64;
        let height = text.max(self.qr.as_ref().map_or(0.0, |(_, side)| *side));
        let min = self.frame.min + point(0.0, height + 0.8 * self.em);
        Rect { min, ..self.frame }.size()
    }

    /// What had to be left out.
    pub fn warning(&self) -> Option<Warning> {
        let phrase = if self.code_lines.is_empty() && self.text.shows_code {
            phrase!("code-left-out")
        } else if self.address.is_some() && self.qr.is_none() {
            phrase!("qr-left-out")
        } else {
            return None;
        };
        Some(Warning(phrase))
    }

    pub fn draw(&self, page: &mut Page<'_>) {
        let setup = self.setup;
        let em = self.em;
        let Rect { min, max } = self.frame;
        let mut baseline = min.y + 0.8 * em;
        if let Some(number) = self.text.number {
            let name = setup.language.caption_with("page-maze", &[("number", number)]);
            let name = setup.fonts.line(&name, setup.bold(em));
            page.add_text(name, point(min.x, baseline), 0.0);
        }
        if self.is_stacked() {
            baseline += 1.1 * em;
        }
        if let Some(grade) = self.text.grade {
            let label = setup.fonts.line(
                &setup.language.caption_with("page-difficulty", &[("grade", grade.into())]),
                setup.quiet(0.72 * em),
            );
            let width = label.width() + 0.4 * em + 10.0 * PIP_PITCH * em;
            let left = if self.text.number.is_some() && !self.is_stacked() {
                max.x - width
            } else {
                min.x
            };
            self.draw_pips(
                page,
                grade,
                point(left + label.width() + 0.4 * em, baseline - 0.26 * em),
            );
            page.add_text(label, point(left, baseline), 0.0);
        }
        let share = if self.qr.is_some() { 0.0 } else { 0.5 };
        baseline = if self.qr.is_some() {
            baseline + 0.2 * em
        } else {
            max.y - self.code_height() - 0.25 * self.code_size()
        };
        for code in &self.code_lines {
            baseline += 1.3 * self.code_size();
            let line =
                setup.fonts.line_within(code, setup.quiet(self.code_size()), self.text_width());
            page.add_text(line, point(min.x + share * (max.x - min.x), baseline), share);
        }
        if let Some((qr, side)) = &self.qr {
            draw_qr(page, qr, Rect::at(point(max.x - side, min.y), point(*side, *side)));
        }
        let reach = Rect { min, max: point(max.x, self.room().min.y) };
        page.links.extend(self.address.clone().map(|address| (reach, address)));
    }

    fn draw_pips(&self, page: &mut Page<'_>, grade: u8, left: Point) {
        let mut earned = Path::new();
        let mut rest = Path::new();
        for pip in 0..10 {
            let centre = left + point((f64::from(pip) + 0.6) * PIP_PITCH * self.em, 0.0);
            if pip < grade {
                earned.circle(centre, 0.16 * self.em)
            } else {
                rest.circle(centre, 0.135 * self.em)
            };
        }
        page.fill(&earned, self.setup.ink(0.0));
        page.stroke(&rest, 0.04 * self.em, self.setup.ink(0.5));
    }
}

fn draw_qr(page: &mut Page<'_>, qr: &QrCode, place: Rect) {
    let dot = place.size().x / qr.width() as f64;
    let mut dark = Path::new();
    for (row, dots) in qr.to_colors().chunks(qr.width()).enumerate() {
        let mut col = 0;
        for run in dots.chunk_by(|one, other| one == other) {
            if run[0] == qrcode::Color::Dark {
                dark.rect(Rect::at(point(col as f64, row as f64), point(run.len() as f64, 1.0)));
            }
            col += run.len();
        }
    }
    // Scanners want it dark on light, with a clear border, whatever the paper.
    page.fill(Path::new().rect(place.grown(4.0 * dot)), Colour::WHITE);
    Transformed::new(page, place.min, dot).fill(&dark, Colour::BLACK);
}
