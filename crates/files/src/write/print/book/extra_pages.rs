//! The copyright page and the certificate.

use mazewing_draw::page::{Page, TextStyle};
use mazewing_draw::{Canvas, Colour, Path, Point, Rect, Sprite, Transformed, point, rgb};

use super::options::BookOptions;
use crate::write::print::setup::Setup;

const GOLD: Colour = rgb(0xffd04d);
const DARK_GOLD: Colour = rgb(0xd9920a);
const BLUE: Colour = rgb(0x3d7fd0);

/// Sets centred lines from `top` down within `room`, and gives where they end.
pub(super) fn add_paragraph(
    page: &mut Page<'_>,
    setup: &Setup,
    text: &str,
    style: TextStyle,
    room: Rect,
) -> f64 {
    let mut top = room.min.y;
    for line in setup.fonts.paragraph(text, style, room.size(), 1.35) {
        top += 1.35 * line.size;
        let baseline = point(room.centre().x, top - 0.35 * line.size);
        page.add_text(line, baseline, 0.5);
    }
    top
}

/// The title, the author and the notice, low on the page.
pub(super) fn copyright(page: &mut Page<'_>, setup: &Setup, area: Rect, contents: &BookOptions) {
    let em = setup.em;
    let room = point(0.8 * area.size().x, 0.8 * area.size().y);
    let notice = contents.copyright.as_deref().unwrap_or_default();
    let paragraphs = [
        (setup.title.as_deref(), setup.bold(em)),
        (contents.author.as_deref(), setup.quiet(0.85 * em)),
        (Some(notice), setup.quiet(0.85 * em)),
    ];
    let mut baseline = area.max.y - em;
    for (text, style) in paragraphs.into_iter().rev() {
        let Some(text) = text else { continue };
        for line in setup.fonts.paragraph(text, style, room, 1.5).into_iter().rev() {
            let size = line.size;
            page.add_text(line, point(area.centre().x, baseline), 0.5);
            baseline -= 1.5 * size;
        }
        baseline -= 0.6 * em;
    }
}

pub(super) fn certificate(page: &mut Page<'_>, setup: &Setup, area: Rect, contents: &BookOptions) {
    let unit = (area.size().x / 46.0).min(area.size().y / 60.0);
    let language = setup.language;
    page.stroke(Path::new().rounded_rect(area.grown(-0.3 * unit), 1.6 * unit), 0.5 * unit, BLUE);
    page.stroke(
        Path::new().rounded_rect(area.grown(-1.2 * unit), 0.9 * unit),
        0.14 * unit,
        DARK_GOLD,
    );
    let corners = area.grown(-3.4 * unit);
    for x in [corners.min.x, corners.max.x] {
        for y in [corners.min.y, corners.max.y] {
            Sprite::Star(true).draw(&mut Transformed::new(page, point(x, y), 2.6 * unit));
        }
    }

    // Places are in units from the middle of the page.
    let at = |x: f64, y: f64| area.centre() + point(x, y) * unit;
    let band = |top: f64, bottom: f64| Rect { min: at(-18.0, top), max: at(18.0, bottom) };
    let heading = TextStyle { colour: BLUE, ..setup.bold(5.2 * unit) };
    add_paragraph(page, setup, &language.caption("page-well-done"), heading, band(-26.0, -18.5));
    medal(page, at(0.0, -11.0), 6.0 * unit);
    if let Some(story) = contents.stories.first() {
        for (picture, x) in story.pictures().into_iter().zip([-13.5, 13.5]) {
            let frame = Rect::around(at(x, -9.5), point(9.0, 9.0) * unit);
            picture.into_iter().for_each(|picture| page.add_picture(picture, frame));
        }
    }
    let plain = setup.quiet(1.6 * unit);
    add_paragraph(page, setup, &language.caption("page-awarded-to"), plain, band(0.5, 3.0));
    let rule = |page: &mut Page<'_>, from: Point, to: Point| {
        page.stroke(Path::new().line([from, to]), 0.08 * unit, setup.ink(0.2));
    };
    rule(page, at(-15.0, 8.5), at(15.0, 8.5));
    let deed = language.caption_with("page-for-solving", &[("count", contents.count as usize)]);
    add_paragraph(page, setup, &deed, plain, band(10.0, 12.5));
    if let Some(title) = &setup.title {
        add_paragraph(page, setup, title, setup.bold(2.3 * unit), band(13.0, 18.5));
    }
    for (id, x) in [("page-date", -9.5), ("page-signed", 9.5)] {
        rule(page, at(x - 7.0, 23.0), at(x + 7.0, 23.0));
        let label = setup.fonts.line(&language.caption(id), setup.quiet(1.15 * unit));
        page.add_text(label, at(x, 24.8), 0.5);
    }
}

/// A rosette with two ribbons and a star.
fn medal(page: &mut Page<'_>, centre: Point, radius: f64) {
    let mut canvas = Transformed::new(page, centre, radius);
    let origin = Point::default();
    for side in [-1.0, 1.0] {
        let corners = [(0.0, 0.5), (0.42, 1.62), (0.58, 1.28), (0.95, 1.36), (0.55, 0.3)];
        canvas.fill(Path::new().polygon(corners.map(|(x, y)| point(side * x, y))), rgb(0xef5a54));
    }
    let mut rosette = Path::new();
    rosette.star(origin, 0.96, 0.85, 20);
    canvas.stroke(&rosette, 0.08, DARK_GOLD);
    canvas.fill(&rosette, GOLD);
    canvas.fill(Path::new().circle(origin, 0.68), DARK_GOLD);
    canvas.fill(Path::new().circle(origin, 0.63), rgb(0xfff3c4));
    Sprite::Star(true).draw(&mut Transformed::new(&mut canvas, origin, 1.05));
}
