//! The title page.

use mazewing_core::{Ends, Maze, Recipe, Shape};
use mazewing_draw::page::{EndMarks, Figure, FigureStyle, Page, TextStyle, WallWeight};
use mazewing_draw::{Canvas, Path, Rect, Sprite, Transformed, point};

use super::options::BookOptions;
use crate::error::failure;
use crate::write::print::setup::Setup;
use crate::write::print::{Style, Theme};
use crate::{Error, WriteOptions};

#[derive(Clone)]
pub(super) struct TitlePage {
    title: String,
    subtitle: Option<String>,
    author: Option<String>,
    emblem: Maze,
    look: FigureStyle,
}

impl TitlePage {
    pub fn new(
        contents: &BookOptions,
        options: &WriteOptions,
        setup: &Setup,
    ) -> Result<Option<Self>, Error> {
        let Some(title) = setup.title.clone().filter(|_| contents.title_page) else {
            if contents.subtitle.is_none() && contents.author.is_none() {
                return Ok(None);
            }
            return Err(failure!(Unsupported, "no-title-page"));
        };
        // For children, line art would be too plain here, so it gets the garden.
        let is_for_adults = contents.is_for_adults();
        let has_garden = options.style.theme == Theme::Ink && !is_for_adults;
        let theme = if has_garden { Theme::Garden } else { options.style.theme };
        let rings = if is_for_adults { 13 } else { 7 };
        let (look, _) = Style { theme, wall_width: None, ..options.style.clone() }.look(true);
        Ok(Some(Self {
            title,
            subtitle: contents.subtitle.clone(),
            author: contents.author.clone(),
            emblem: Recipe::new(rings, rings)
                .shape(Shape::Circle)
                .ends(Ends::Centre)
                .seed(contents.recipe.seed)
                .generate()?,
            look: FigureStyle {
                marks: if is_for_adults { EndMarks::None } else { EndMarks::Pictures },
                weight: WallWeight::Theme,
                sharpness: 4.0,
                ..look
            },
        }))
    }

    pub fn draw<'a>(&'a self, page: &mut Page<'a>, setup: &Setup, area: Rect, summary: &str) {
        let unit = area.size().x.min(area.size().y / 1.3) / 46.0;
        let accent = self.look.theme.wall;
        page.stroke(
            Path::new().rounded_rect(area.grown(-0.1 * unit), 1.6 * unit),
            0.2 * unit,
            accent,
        );
        page.stroke(
            Path::new().rounded_rect(area.grown(-0.6 * unit), 1.1 * unit),
            0.05 * unit,
            accent,
        );
        let inner = area.grown(-4.0 * unit);
        let middle = area.centre().x;

        let mut top = inner.min.y + 1.5 * unit;
        let mut add = |page: &mut Page<'a>, text: &str, style: TextStyle, height: f64| {
            for line in setup.fonts.paragraph(text, style, point(inner.size().x, height), 1.2) {
                top += 1.2 * line.size;
                let baseline = point(middle, top - 0.3 * line.size);
                page.add_text(line, baseline, 0.5);
            }
            top += 0.8 * unit;
        };
        add(page, &self.title, setup.bold(4.6 * unit), 13.0 * unit);
        if let Some(subtitle) = &self.subtitle {
            add(page, subtitle, setup.quiet(1.8 * unit), 5.0 * unit);
        }

        let mut bottom = inner.max.y;
        if let Some(author) = &self.author {
            let line = setup.fonts.line_within(author, setup.bold(1.7 * unit), inner.size().x);
            page.add_text(line, point(middle, bottom), 0.5);
            bottom -= 3.2 * unit;
        }

        page.add_text(
            setup.fonts.line_within(summary, setup.quiet(1.25 * unit), inner.size().x),
            point(middle, bottom),
            0.5,
        );
        bottom -= 3.2 * unit;
        for side in [-1.0, 1.0] {
            let ends = [1.6, 9.0].map(|along| point(middle + side * along * unit, bottom));
            page.stroke(Path::new().line(ends), 0.07 * unit, accent);
        }
        Sprite::Flower(accent).draw(&mut Transformed::new(page, point(middle, bottom), 1.4 * unit));

        let frame = Rect {
            min: point(inner.min.x, top + unit),
            max: point(inner.max.x, bottom - 2.5 * unit),
        };
        page.add_figure(Figure::fitted(&self.emblem, &self.look, frame));
    }
}
