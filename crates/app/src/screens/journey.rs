//! The map of the journey: a winding path through each garden.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};
use mazewing_core::internal::mix;
use mazewing_draw::{Sprite, Theme};
use mazewing_game::Source;
use mazewing_game::journey::{GARDENS, LEVELS, levels_of};
use mazewing_game::{Origin, clock};

use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::{Style, bold, colour, regular};
use crate::widgets::{self, Icon, NARROW};

const STONE: f32 = 21.0;
const TITLE_WIDTH: f32 = 250.0;

pub struct JourneyMap;

fn show_garden(ui: &mut Ui, shell: &mut Shell, garden: u8, is_wide: bool) {
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), if is_wide { 97.0 } else { 236.0 }));
    let levels = levels_of(garden);
    let palette = shell.style.palette;
    let theme = shell.settings().look.theme(&Origin::Journey(*levels.start()));
    widgets::paint_card(ui.painter(), &palette, rect, palette.card);
    let (title, lawn) = match is_wide {
        true => rect.split_left_right_at_x(rect.left() + TITLE_WIDTH),
        false => rect.split_top_bottom_at_y(rect.top() + 62.0),
    };
    let painter = ui.painter().clone();
    let lawn = lawn.shrink(6.0);
    let at = title.left_center() + vec2(20.0, 3.0);
    painter.text(
        at,
        Align2::LEFT_BOTTOM,
        shell.say(&format!("garden-{garden}")),
        bold(20.0),
        palette.text,
    );
    painter.text(
        at,
        Align2::LEFT_TOP,
        shell.say(&format!("garden-idea-{garden}")),
        regular(14.0),
        palette.muted,
    );

    // Two rows join in a U, so the second runs right to left.
    let across = if is_wide { 10 } else { 5 };
    let place = |step: usize| {
        let (row, col) = (step / across, if step < across { step } else { 2 * across - 1 - step });
        let wave = if col % 2 == 0 { -6.0 } else { 6.0 };
        pos2(
            lawn.left() + (col as f32 + 0.5) * lawn.width() / across as f32,
            lawn.top() + 37.0 + 76.0 * row as f32 + wave,
        )
    };
    let places: Vec<Pos2> = (0..levels.len()).map(place).collect();
    paint_lawn(&painter, &shell.style, lawn, &theme, &places);
    for (level, centre) in levels.zip(places) {
        show_level(ui, shell, level, centre, &theme);
    }
}

fn paint_lawn(painter: &Painter, style: &Style, lawn: Rect, theme: &Theme, places: &[Pos2]) {
    let Some(foliage) = theme.foliage else {
        painter.line(places.to_vec(), Stroke::new(4.0, colour(theme.wall)));
        return;
    };
    painter.rect_filled(lawn, 13, colour(theme.wall));
    for sprig in 0..(lawn.area() / 700.0) as u64 {
        let chance = |index: u64| {
            (mix(4 * sprig + index + u64::from(theme.wall.0[0]) * 9973) % 1000) as f32 / 1000.0
        };
        let at = lawn.shrink(10.0).lerp_inside(vec2(chance(0), chance(1)));
        match sprig % 5 {
            0 => style.sprites.paint(
                painter,
                Sprite::Flower(foliage.petals[sprig as usize % 3]),
                at,
                13.0,
            ),
            _ => drop(painter.circle_filled(at, 2.5 + 3.0 * chance(2), colour(foliage.leaf))),
        }
    }
    painter.line(places.to_vec(), Stroke::new(13.0, colour(theme.ground)));
}

fn show_level(ui: &Ui, shell: &mut Shell, level: u8, centre: Pos2, theme: &Theme) {
    let records = shell.profile.records();
    let palette = shell.style.palette;
    let painter = ui.painter();
    let stars = records.stars(level);
    let is_open = records.is_unlocked(level);
    let is_next = level == records.next_level();
    let fill = if is_open { palette.card } else { colour(theme.ground) };
    let edge = if theme.foliage.is_some() { Color32::TRANSPARENT } else { colour(theme.wall) };
    painter.circle(
        centre,
        if is_open { STONE } else { 0.75 * STONE },
        fill,
        Stroke::new(2.0, edge),
    );
    if !is_open {
        return Icon::Lock.paint(painter, centre, 13.0, colour(theme.ink).gamma_multiply(0.55));
    }
    painter.text(centre, Align2::CENTER_CENTER, level, bold(17.0), palette.text);
    let title = shell.say_with("journey-level", &[("level", &level)]);
    let label = format!("{title}, {}", shell.say_with("stars", &[("count", &stars)]));
    let response = ui.interact(
        Rect::from_center_size(centre, Vec2::splat(2.0 * STONE + 2.0)),
        ui.scope_id().with(level),
        Sense::click(),
    );
    let mut response = widgets::as_button(ui, &shell.style, response, &label, STONE + 1.0);
    if let Some(record) = records.of(Origin::Journey(level)) {
        widgets::paint_stars(painter, &shell.style, centre + vec2(0.0, STONE + 4.0), 17.0, stars);
        response = response
            .on_hover_text(shell.say_with("best", &[("figure", &clock(record.time.value))]));
    }
    if is_next {
        shell.style.sprites.pose(
            painter,
            Sprite::Butterfly,
            Pose { turn: 0.5, ..Pose::at(centre + vec2(19.0, -17.0), 32.0) },
        );
        widgets::focus_if_none(&response);
    }
    if response.clicked() {
        shell.play(Source::Origin(Origin::Journey(level)));
    }
}

impl Screen for JourneyMap {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_wide = ui.max_rect().width() >= NARROW + 140.0;
        widgets::page(ui, if is_wide { 1120.0 } else { 520.0 }, |ui| {
            let (won, stars) = shell.profile.records().journey_totals();
            let progress = shell.say_with(
                "journey-remark",
                &[("won", &won), ("levels", LEVELS.end()), ("stars", &stars)],
            );
            screen::heading(ui, shell, &shell.say("journey"), &progress);
            ui.spacing_mut().item_spacing.y = 12.0;
            for garden in 0..GARDENS {
                show_garden(ui, shell, garden, is_wide);
            }
        });
    }
}
