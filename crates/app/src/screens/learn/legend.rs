//! What the signs in the pictures mean.

use eframe::egui::{
    Color32, Id, Label, Mesh, Rect, RichText, Sense, TextureHandle, Ui, Vec2, vec2,
};
use mazewing_core::playback::Algorithm;
use mazewing_core::{Generator as G, Ground, Solver as S};
use mazewing_draw::algorithm_view::LegendSymbol;
use mazewing_draw::{Raster, Surface, point};

use super::method::Method;
use super::{Learn, bot_view, guess, label_area, palette_of};
use crate::shell::Shell;
use crate::sprites::{WHOLE_TEXTURE, texture_of};
use crate::style::{Style, colour, regular};
use crate::widgets;

/// Something in a picture that has a line in the legend.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Sign {
    Working(LegendSymbol),
    Terrain(Ground),
    GuessTooHigh,
    FoundWall,
    UnseenWall,
    Trail,
}

const SAMPLE: f32 = 18.0;
const ROW: f32 = 22.0;

fn meaning(sign: LegendSymbol, algorithm: Algorithm) -> &'static str {
    match (sign, algorithm) {
        (LegendSymbol::CurrentPath, Algorithm::Generator(G::Backtracker | G::Garden)) => "stack",
        (LegendSymbol::CurrentPath, Algorithm::Generator(G::Sidewinder)) => "run",
        (LegendSymbol::CurrentPath, Algorithm::Generator(_)) => "walk",
        (LegendSymbol::CurrentPath, _) => "route",
        (LegendSymbol::Erased, Algorithm::Generator(G::Dungeon)) | (LegendSymbol::Filled, _) => {
            "filled"
        }
        (LegendSymbol::Erased, _) => "erased",
        (LegendSymbol::Current, _) => "current",
        (LegendSymbol::Frontier, _) => "waiting",
        (LegendSymbol::FrontierFromGoal, _) => "waiting-from-goal",
        (LegendSymbol::Visited, _) => "visited",
        (LegendSymbol::VisitedFromGoal, _) => "visited-from-goal",
        (LegendSymbol::Uncarved, _) => "uncarved",
        (LegendSymbol::Sets, _) => "sets",
        (LegendSymbol::Parent, _) => "parent",
        (LegendSymbol::Opened, _) => "opened",
        (LegendSymbol::Wall, _) => "wall",
        (LegendSymbol::PassageMarks, _) => "chalk",
    }
}

fn meaning_of_numbers(algorithm: Algorithm) -> Option<&'static str> {
    Some(match algorithm {
        Algorithm::Solver(S::AStar | S::JumpPoint) => "learn-numbers-f",
        Algorithm::Solver(S::Greedy) => "learn-numbers-h",
        Algorithm::Solver(S::DepthMap | S::FloodFill) => "learn-numbers-distance",
        Algorithm::Solver(_) if algorithm.frontier_kind().is_some() => "learn-numbers-g",
        Algorithm::Generator(G::TruePrim) => "learn-numbers-weight",
        _ if algorithm.keeps_sets() => "learn-numbers-set",
        _ => return None,
    })
}

fn always_points(algorithm: Algorithm) -> bool {
    algorithm == Algorithm::Generator(G::OriginShift)
}

fn paint_sample(ui: &Ui, style: &Style, rect: Rect, sign: Sign) {
    let palette = palette_of(style);
    let rasterised = |draw: &dyn Fn(&mut Raster)| {
        let pixels = (SAMPLE * ui.pixels_per_point()).round() as u32;
        let id = Id::unique((sign, pixels, palette.theme.ground));
        let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let mut raster = Raster::new(pixels, pixels, point(-0.5, -0.5), pixels.into());
            draw(&mut raster);
            let texture = texture_of(ui.ctx(), &raster);
            ui.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
        ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    };
    let line = |width: f32, colour: Color32| {
        ui.painter().hline(rect.x_range(), rect.center().y, (width, colour));
    };
    match sign {
        Sign::Working(symbol) => rasterised(&|raster| symbol.draw_sample(&palette, raster)),
        Sign::Terrain(ground) => {
            rasterised(&|raster| Surface::Terrain(ground).draw_sample(&palette.theme, raster));
        }
        Sign::GuessTooHigh => {
            let mut mesh = Mesh::default();
            guess::add_mark(&mut mesh, rect.center(), 0.6 * SAMPLE, style.palette.danger);
            ui.painter().add(mesh);
        }
        Sign::FoundWall => line(4.0, style.palette.text),
        Sign::UnseenWall => line(4.0, colour(bot_view::unseen_wall(&palette.theme))),
        Sign::Trail => line(2.0, style.palette.accent),
    }
}

fn paint_entry(ui: &Ui, style: &Style, rect: Rect, sign: Sign, words: &str) {
    let sample =
        Rect::from_min_size(rect.min + vec2(0.0, (ROW - SAMPLE) / 2.0), Vec2::splat(SAMPLE));
    paint_sample(ui, style, sample, sign);
    let text = widgets::line(
        ui.painter(),
        words,
        regular(13.0),
        style.palette.text,
        rect.width() - SAMPLE - 5.0,
    );
    ui.painter().galley(
        sample.right_center() + vec2(6.0, -text.size().y / 2.0),
        text,
        style.palette.text,
    );
    label_area(ui, rect, words);
}

impl Learn {
    fn entries(&self, style: &Style) -> Vec<(Sign, String)> {
        let mut entries = Vec::new();
        for algorithm in self.lesson.lanes.iter().map(|lane| lane.method.algorithm) {
            let points = self.views.shows_parents || always_points(algorithm);
            for &sign in LegendSymbol::used_by(algorithm)
                .iter()
                .filter(|&&sign| sign != LegendSymbol::Parent || points)
            {
                let entry = (
                    Sign::Working(sign),
                    style.say(&format!("learn-sign-{}", meaning(sign, algorithm))),
                );
                entries.extend((!entries.contains(&entry)).then_some(entry));
            }
        }
        if self.lesson.lanes.iter().any(|lane| !lane.overestimated().is_empty()) {
            entries.push((Sign::GuessTooHigh, style.say("learn-sign-too-high")));
        }
        if self.lesson.bot().is_some() {
            let signs = [
                (Sign::FoundWall, "found-wall"),
                (Sign::UnseenWall, "unseen-wall"),
                (Sign::Trail, "trail"),
            ];
            entries.extend(signs.map(|(sign, id)| (sign, style.say(&format!("learn-sign-{id}")))));
        }
        if self.lesson.has_terrain() && !self.setup.generates {
            entries.extend(
                widgets::grounds(style).map(|(ground, name)| (Sign::Terrain(ground), name)),
            );
        }
        entries
    }

    /// In rows across the space, and returns where.
    pub(super) fn show_legend(&self, ui: &mut Ui, shell: &Shell) -> Rect {
        let width = ui.available_width();
        let mut pen = Vec2::ZERO;
        let mut placed = Vec::new();
        for (sign, words) in self.entries(&shell.style) {
            let text =
                ui.painter().layout_no_wrap(words.clone(), regular(13.0), shell.style.palette.text);
            let size = vec2(SAMPLE + 8.0 + text.size().x, ROW);
            if pen.x > 0.0 && pen.x + size.x > width {
                pen = vec2(0.0, pen.y + ROW + 2.0);
            }
            placed.push((pen, size, sign, words));
            pen.x += size.x + 16.0;
        }
        let (rect, _) = ui.allocate_exact_size(vec2(width, pen.y + ROW), Sense::hover());
        for (at, size, sign, words) in placed {
            paint_entry(ui, &shell.style, Rect::from_min_size(rect.min + at, size), sign, &words);
        }
        rect
    }

    /// One under another, with the switches for what is shown.
    pub(super) fn show_legend_column(&mut self, ui: &mut Ui, style: &Style) {
        widgets::scroll_area(ui).id_salt("legend").show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (sign, words) in self.entries(style) {
                let (rect, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
                paint_entry(ui, style, rect, sign, &words);
            }
            self.show_meaning_of_numbers(ui, style);
            ui.add_space(8.0);
            ui.style_mut().override_font_id = Some(regular(13.5));
            self.show_switches(ui, style);
        });
    }

    /// Only those that would change a picture.
    pub(super) fn show_switches(&mut self, ui: &mut Ui, style: &Style) {
        let methods = self.setup.methods();
        if methods.iter().any(|method| meaning_of_numbers(method.algorithm).is_some()) {
            let mut shows_numbers = !self.views.hides_numbers;
            ui.checkbox(&mut shows_numbers, style.say("learn-show-numbers"));
            self.views.hides_numbers = !shows_numbers;
        }
        if methods.iter().any(|&Method { algorithm, .. }| {
            LegendSymbol::used_by(algorithm).contains(&LegendSymbol::Parent)
                && !always_points(algorithm)
        }) {
            ui.checkbox(&mut self.views.shows_parents, style.say("learn-show-parents"));
        }
        if self.views.is_zoomed() && ui.button(style.say("learn-fit")).clicked() {
            self.views.fit();
        }
    }

    pub(super) fn show_meaning_of_numbers(&self, ui: &mut Ui, style: &Style) {
        if let Some(id) = meaning_of_numbers(self.lesson.lanes[0].method.algorithm)
            .filter(|_| !self.views.hides_numbers)
        {
            ui.add(
                Label::new(RichText::new(style.say(id)).small().color(style.palette.muted)).wrap(),
            );
        }
    }
}
