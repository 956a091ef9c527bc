//! The start screen.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, FontId, Galley, Key, Painter, Rect, Response, Ui, UiBuilder, Vec2, pos2, vec2,
};
use mazewing_core::{Ends, Maze, Recipe, Shape};
use mazewing_draw::{Scene, SceneMarks, Sprite, rgb};
use mazewing_game::Source;
use mazewing_game::{Language, Origin, Records, Save, clock, journey, next};

use crate::navigation::{Route, ToEdit};
use crate::screen::Screen;
use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::{Style, bold, colour, regular};
use crate::view::MazeTexture;
use crate::widgets::{self, Emphasis, Icon, NARROW};

const CLASSIC_SIZES: [u32; 3] = [25, 35, 45];
const GAP: f32 = 18.0;

/// A way into another part of the program: its label, its flower's colour, a line about it, and
/// what it opens.
struct Section(&'static str, u32, fn(&Shell) -> String, fn(&mut Shell));

const SECTIONS: &[Section] = &[
    Section("journey", 0xf7a1c0, journey_remark, |shell| shell.open(Route::Journey)),
    Section("daily", 0xf6c23c, daily_remark, |shell| {
        shell.play(Source::Origin(Origin::Daily(shell.today())));
    }),
    Section("daily-puzzle", 0xa8e6ff, puzzle_remark, |shell| {
        shell.play(Source::Origin(Origin::Puzzle(shell.today())));
    }),
    Section(
        "duel",
        0xf2607e,
        |shell| shell.say("duel-remark"),
        |shell| shell.open(Route::TwoPlayers),
    ),
    Section(
        "learn",
        0x8fdcf5,
        |shell| shell.say("learn-remark"),
        |shell| shell.open(Route::Learn(None)),
    ),
    Section(
        "edit-door",
        0xcdb0f5,
        |shell| shell.say("edit-door-remark"),
        |shell| shell.open(Route::Edit(ToEdit::Newest)),
    ),
    Section(
        "print",
        0xffb347,
        |shell| shell.say("print-remark"),
        |shell| shell.open(Route::Print(None)),
    ),
    Section("open", 0x9bd3a8, |shell| shell.say("open-remark"), |shell| shell.open(Route::Open)),
];

fn journey_remark(shell: &Shell) -> String {
    match shell.profile.records().journey_totals() {
        (0, _) => shell.say_with("journey-remark-new", &[("levels", journey::LEVELS.end())]),
        (won, stars) => shell.say_with(
            "journey-remark",
            &[("won", &won), ("levels", journey::LEVELS.end()), ("stars", &stars)],
        ),
    }
}

fn daily_remark(shell: &Shell) -> String {
    match shell.profile.records().streak(shell.today()) {
        0 => shell.say("daily-remark-new"),
        days => shell.say_with("daily-streak", &[("days", &days)]),
    }
}

fn puzzle_remark(shell: &Shell) -> String {
    match shell.profile.records().puzzle_streak(shell.today()) {
        0 => shell.say("puzzle-remark-new"),
        days => shell.say_with("daily-streak", &[("days", &days)]),
    }
}

pub struct Start {
    /// The three classic mazes, each the very one that its tile will play, and a round one for the
    /// fourth tile.
    mazes: Vec<(Arc<Maze>, MazeTexture)>,
    /// The newest game in progress.
    saved: Option<Save>,
    /// How many games and drawings there are.
    kept: usize,
}

impl Start {
    pub fn new(shell: &mut Shell) -> Self {
        let round =
            Recipe::new(5, 5).shape(Shape::Circle).ends(Ends::Centre).seed(shell.fresh_seed());
        let recipes = CLASSIC_SIZES
            .map(|side| next::classic(side, side, shell.fresh_seed()))
            .into_iter()
            .chain([round]);
        let mazes = recipes
            .filter_map(|recipe| Some((recipe.generate().ok()?.into(), MazeTexture::default())))
            .collect();
        let mut start = Self { mazes, saved: None, kept: 0 };
        start.refresh(shell);
        start
    }

    fn show_wide(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let room = ui.max_rect();
        let size = (room.size() - vec2(72.0, 72.0)).clamp(vec2(0.0, 560.0), vec2(1152.0, 700.0));
        let all = Rect::from_min_size(
            room.min + ((room.size() - size) / 2.0).max(Vec2::splat(24.0)),
            size,
        );
        let (left, right) = (
            all.with_max_x(all.left() + 0.4 * all.width()),
            all.with_min_x(all.left() + 0.455 * all.width()),
        );
        let bottom = all.bottom() - 40.0;
        let title = 0.2 * all.height();
        let resume = 0.145 * all.height();
        show_title(ui, &shell.style, left.with_max_y(left.top() + title - GAP));
        self.show_resuming(
            ui,
            shell,
            left.with_min_y(left.top() + title).with_max_y(left.top() + title + resume),
        );
        self.show_mazes(ui, shell, right.with_max_y(bottom));
        show_sections(
            ui,
            shell,
            left.with_min_y(left.top() + title + resume + GAP).with_max_y(bottom),
        );
        show_links(ui, shell, all.with_min_y(bottom + 20.0));
    }

    fn show_narrow(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let column =
            ui.max_rect().shrink2(vec2(((ui.max_rect().width() - 480.0) / 2.0).max(14.0), 0.0));
        let mut top = column.top() + 8.0;
        let mut next = |height: f32| {
            top += height + 14.0;
            Rect::from_x_y_ranges(column.x_range(), top - height - 14.0..=top - 14.0)
        };
        show_title(ui, &shell.style, next(80.0));
        self.show_resuming(ui, shell, next(80.0));
        self.show_mazes(ui, shell, next(column.width() + 50.0));
        show_sections(ui, shell, next(SECTIONS.len().div_ceil(2) as f32 * 86.0));
        show_links(ui, shell, next(40.0));
    }

    /// The way back into a game, and beside it the way to all the others.
    fn show_resuming(&self, ui: &mut Ui, shell: &mut Shell, rect: Rect) {
        let side = rect.with_min_x(rect.right() - (0.27 * rect.width()).max(96.0));
        self.show_continue(ui, shell, rect.with_max_x(side.left() - 12.0));
        let label = shell.say("my-mazes");
        let palette = shell.style.palette;
        let response = widgets::tile(ui, &shell.style, side, &label, palette.card);
        let painter = ui.painter();
        painter.text(
            side.center() + vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            self.kept,
            bold(25.0),
            palette.text,
        );
        let label = widgets::line(painter, &label, regular(14.5), palette.text, side.width() - 8.0);
        painter.galley(side.center() + vec2(-label.size().x / 2.0, 6.0), label, palette.text);
        if response.clicked() {
            shell.open(Route::MyMazes);
        }
    }

    /// With no game to go on with, it offers the next level of the journey.
    fn show_continue(&self, ui: &mut Ui, shell: &mut Shell, rect: Rect) {
        let palette = shell.style.palette;
        let level = shell.profile.records().next_level();
        let label = shell.say(if self.saved.is_some() { "continue" } else { "play" });
        let remark = match &self.saved {
            Some(save) => format!("{} · {}", clock(save.elapsed_ms), save.title(&shell.style.text)),
            None => {
                let (garden, level) = Origin::Journey(level).titles((0, 0), &shell.style.text);
                format!("{level} · {garden}")
            }
        };
        let is_small = rect.width() < 280.0;
        let inset = if is_small { 16.0 } else { 22.0 };
        let radius = if is_small { 15.0 } else { 24.0 };
        let response = widgets::tile(ui, &shell.style, rect, &label, palette.primary);
        let painter = ui.painter();
        let disc = pos2(
            rect.right() - radius - inset,
            rect.center().y - if is_small { 14.0 } else { 0.0 },
        );
        painter.text(
            rect.left_center() + vec2(inset, 3.0),
            Align2::LEFT_BOTTOM,
            &label,
            bold(25.0),
            palette.on_primary,
        );
        let remark = widgets::line(
            painter,
            &remark,
            regular(15.5),
            palette.on_primary,
            rect.width() - 2.0 * inset - if is_small { 0.0 } else { 2.0 * radius + 4.0 },
        );
        painter.galley(rect.left_center() + vec2(inset, 6.0), remark, palette.on_primary);
        painter.circle_filled(disc, radius, palette.on_primary);
        Icon::Play.paint(painter, disc, 0.9 * radius, palette.primary);
        if self.saved.is_some() {
            widgets::focus_in_place_if_none(&response);
        }
        if response.clicked() {
            // Another window may have played since this screen was shown.
            match shell.profile.saved_games().first() {
                Some(newest) => shell.resume(&newest.slot),
                None => shell.play(Source::Origin(Origin::Journey(level))),
            }
        }
    }

    fn show_mazes(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let palette = shell.style.palette;
        let theme = shell.style.theme();
        for (index, ((maze, picture), rect)) in
            self.mazes.iter_mut().zip(cells(area, 2)).enumerate()
        {
            let recipe = maze.recipe().filter(|recipe| recipe.shape == Shape::Square);
            let (label, remark) = match recipe {
                Some(recipe) => {
                    (format!("{} × {}", recipe.rows, recipe.cols), best_time(shell, recipe))
                }
                None => (shell.say("custom"), shell.say("custom-remark")),
            };
            let response = widgets::tile(ui, &shell.style, rect, &label, palette.card);
            let is_small = rect.width() < 240.0;
            let painter = ui.painter();
            let (pad, strip) = if is_small { (12.0, 50.0) } else { (20.0, 56.0) };
            let scene = Scene { marks: SceneMarks::None, ..Scene::new(maze, &theme) };
            let place = picture.paint(
                painter,
                rect.shrink(pad).with_max_y(rect.bottom() - strip),
                &scene,
                0,
            );
            if recipe.is_none() {
                painter.circle_filled(place.center(), 0.15 * place.width(), colour(theme.ground));
                painter.text(
                    place.center(),
                    Align2::CENTER_CENTER,
                    "?",
                    bold(0.22 * place.width()),
                    palette.accent,
                );
            }
            let line = rect
                .shrink2(vec2((rect.width() - place.width()).min(60.0) / 2.0, 0.0))
                .with_min_y(rect.bottom() - strip);
            let [(label_at, label_anchor), (remark_at, remark_anchor)] = match is_small {
                true => [
                    (line.center() + vec2(0.0, 2.0), Align2::CENTER_BOTTOM),
                    (line.center() + vec2(0.0, 1.0), Align2::CENTER_TOP),
                ],
                false => [
                    (line.left_center(), Align2::LEFT_CENTER),
                    (line.right_center() + vec2(0.0, 2.0), Align2::RIGHT_CENTER),
                ],
            };
            painter.text(
                label_at,
                label_anchor,
                &label,
                bold(if is_small { 16.0 } else { 21.0 }),
                palette.text,
            );
            painter.text(remark_at, remark_anchor, remark, regular(13.0), palette.muted);
            widgets::focus_in_place_if_none(&response);
            if chosen(ui, shell, &response, index) {
                if recipe.is_some() {
                    shell.play(Source::Maze(maze.clone(), Origin::Made));
                } else {
                    shell.open(Route::Custom);
                }
            }
        }
    }
}

/// Clicked, or picked by its number.
fn chosen(ui: &Ui, shell: &Shell, response: &Response, index: usize) -> bool {
    let key = [Key::Num1, Key::Num2, Key::Num3, Key::Num4][index];
    response.clicked() || (!shell.is_covered() && ui.input(|input| input.key_pressed(key)))
}

fn best_time(shell: &Shell, recipe: &Recipe) -> String {
    match shell.profile.records().get(&Records::key_for(recipe)).map(|record| record.time) {
        Some(best) => shell.say_with(
            if best.hinted { "best-hinted" } else { "best" },
            &[("figure", &clock(best.value))],
        ),
        None => shell.say("not-played"),
    }
}

/// `area` as two columns of `rows`, in reading order.
fn cells(area: Rect, rows: usize) -> impl Iterator<Item = Rect> {
    let gap = Vec2::splat(if area.width() < 420.0 { 12.0 } else { GAP });
    let pitch = (area.size() + gap) / vec2(2.0, rows as f32);
    (0..2 * rows).map(move |index| {
        Rect::from_min_size(
            area.min + pitch * vec2((index % 2) as f32, (index / 2) as f32),
            pitch - gap,
        )
    })
}

fn show_title(ui: &Ui, style: &Style, rect: Rect) {
    let size = rect.height().min(0.25 * rect.width());
    style.sprites.pose(
        ui.painter(),
        Sprite::Butterfly,
        Pose { turn: -0.3, ..Pose::at(rect.left_center() + vec2(0.45 * size, 0.0), size) },
    );
    let at = rect.left_center() + vec2(1.08 * size, 0.17 * size);
    ui.painter().text(at, Align2::LEFT_BOTTOM, "Mazewing", bold(0.5 * size), style.palette.text);
    ui.painter().text(
        at + vec2(2.0, 2.0),
        Align2::LEFT_TOP,
        style.say("tagline"),
        regular((0.15 * size).max(13.5)),
        style.palette.muted,
    );
}

fn show_sections(ui: &mut Ui, shell: &mut Shell, area: Rect) {
    for (Section(id, petals, remark, open), rect) in
        SECTIONS.iter().zip(cells(area, SECTIONS.len().div_ceil(2)))
    {
        let label = shell.say(id);
        let remark = remark(shell);
        let palette = shell.style.palette;
        let response = widgets::tile(ui, &shell.style, rect, &label, palette.card);
        let painter = ui.painter();
        let inside = rect.shrink2(vec2(18.0, (0.12 * rect.height()).min(16.0)));
        let radius = if inside.width() < 150.0 { 12.0 } else { 17.0 };
        let flower = inside.left_center()
            + vec2(radius - 4.0, if inside.width() < 150.0 { -11.0 } else { 0.0 });
        painter.circle_filled(flower, radius, colour(rgb(*petals).alpha(60)));
        shell.style.sprites.paint(painter, Sprite::Flower(rgb(*petals)), flower, 1.3 * radius);
        let words = inside.with_min_x(flower.x + radius + 8.0).with_max_x(rect.right() - 6.0);
        let under =
            if inside.width() < 150.0 { words.with_min_x(inside.left() - 4.0) } else { words };
        let title = fitted(painter, &label, bold(18.0), palette.text, words.width());
        painter.galley(words.left_center() - vec2(0.0, title.size().y), title, palette.text);
        let remark = fitted(painter, &remark, regular(13.5), palette.muted, under.width());
        painter.galley(under.left_center() + vec2(0.0, 3.0), remark, palette.muted);
        if response.clicked() {
            open(shell);
        }
    }
}

/// One line, in a font that is up to a quarter smaller if that makes it fit.
fn fitted(
    painter: &Painter,
    text: &str,
    mut font: FontId,
    ink: Color32,
    width: f32,
) -> Arc<Galley> {
    let natural = painter.layout_no_wrap(text.into(), font.clone(), ink).size().x;
    font.size *= (0.98 * width / natural).clamp(0.75, 1.0);
    widgets::line(painter, text, font, ink, width)
}

fn show_links(ui: &mut Ui, shell: &mut Shell, rect: Rect) {
    ui.scope_builder(UiBuilder::new().max_rect(rect.translate(vec2(-8.0, 0.0))), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let other = if shell.style.text.0 == Language::English {
                Language::Chinese
            } else {
                Language::English
            };
            let labels = [
                shell.say("records"),
                shell.say("settings"),
                shell.say("help"),
                shell.name_of(other),
            ];
            match labels
                .map(|label| widgets::button(ui, &shell.style, &label, Emphasis::Quiet).clicked())
            {
                [true, ..] => shell.open(Route::Records),
                [_, true, ..] => shell.open(Route::Settings),
                [_, _, true, _] => shell.open(Route::Help),
                [.., true] => {
                    shell.profile.change_settings(|settings| settings.language = Some(other));
                }
                _ => {}
            }
        });
    });
}

impl Screen for Start {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::scroll_area(ui).auto_shrink(false).show(ui, |ui| {
            if ui.max_rect().width() < NARROW {
                self.show_narrow(ui, shell);
            } else {
                self.show_wide(ui, shell);
            }
        });
    }

    fn reveal(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        shell.profile.refresh_records();
        let games = shell.profile.saved_games();
        self.kept = games.len() + shell.profile.drawing_count();
        self.saved = games.into_iter().next().map(|entry| entry.work);
    }
}
