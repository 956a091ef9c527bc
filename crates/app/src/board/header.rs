//! The line over the maze, or the column beside it: its title, what is in hand, and the par, moves
//! and time.

use eframe::egui::{Align2, Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use mazewing_core::{Item, Key};
use mazewing_draw::Sprite;
use mazewing_game::{Game, Origin, clock};

use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::{Style, bold, regular};
use crate::widgets;

/// Narrower than this, the figures get a line of their own.
const ONE_LINE: f32 = 640.0;
const ITEM_PITCH: f32 = 26.0;

pub fn height(width: f32) -> f32 {
    if width < ONE_LINE { 72.0 } else { 56.0 }
}

struct Header {
    title: String,
    remark: String,
    /// Each with its unit: the time, the moves and the par.
    figures: [(String, String); 3],
}

/// A replay gives its own time, which runs on between the moves. `state` names a word to add to the
/// title, such as "replay".
pub fn show(ui: &Ui, shell: &Shell, rect: Rect, game: &Game, time_ms: u32, state: Option<&str>) {
    let grid = game.maze().grid();
    let (mut title, remark) = game.origin().titles((grid.rows(), grid.cols()), &shell.style.text);
    if *game.origin() == Origin::Made {
        title = shell.style.size_of(grid);
    }
    let states = state.into_iter().chain(game.is_hinted().then_some("hinted"));
    let remarks = [remark].into_iter().chain(states.map(|id| shell.say(id)));
    let remark = remarks.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let par = match game.par() {
        Some(par) => (par.to_string(), shell.say("par")),
        None => (String::new(), shell.say("no-route-short")),
    };
    let moves = (game.cost().to_string(), game.cost_unit(&shell.style.text));
    let header = Header { title, remark, figures: [(clock(time_ms), String::new()), moves, par] };
    if rect.height() > rect.width() {
        header.paint_column(ui, &shell.style, rect, game);
    } else {
        header.paint_line(ui, &shell.style, rect, game);
    }
    let counts = header.figures.iter().skip(1).map(|(figure, unit)| format!(", {figure} {unit}"));
    let label = format!("{} {}{}", header.title, header.remark, counts.collect::<String>());
    ui.interact(rect, ui.scope_id().with("header"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
}

impl Header {
    fn paint_line(&self, ui: &Ui, style: &Style, rect: Rect, game: &Game) {
        let painter = ui.painter();
        let palette = style.palette;
        let has_two_lines = rect.height() > height(ONE_LINE);
        let size = if has_two_lines { 19.0 } else { 22.0 };
        let mut baseline = rect.bottom() - 10.0;
        let mut right = rect.right();
        for (figure, unit) in &self.figures {
            if !unit.is_empty() {
                let ink = if figure.is_empty() { palette.danger } else { palette.muted };
                right = painter
                    .text(
                        pos2(right, baseline - 2.0),
                        Align2::RIGHT_BOTTOM,
                        unit,
                        regular(15.0),
                        ink,
                    )
                    .left()
                    - 6.0;
            }
            right = painter
                .text(pos2(right, baseline), Align2::RIGHT_BOTTOM, figure, bold(size), palette.text)
                .left()
                - size;
        }
        if has_two_lines {
            baseline -= 30.0;
            right = rect.right();
        }
        right -= ITEM_PITCH * inventory(game).count() as f32;
        paint_inventory(ui, style, game, pos2(right, baseline - 14.0), usize::MAX);
        let room = right - rect.left() - 12.0;
        let title = widgets::line(painter, &self.title, bold(size), palette.text, room);
        let used = title.size();
        painter.galley(pos2(rect.left(), baseline - used.y), title, palette.text);
        if room - used.x > 50.0 {
            let line = widgets::line(
                painter,
                &self.remark,
                regular(15.0),
                palette.muted,
                room - used.x - 10.0,
            );
            painter.galley(
                pos2(rect.left() + used.x + 10.0, baseline - 2.0 - line.size().y),
                line,
                palette.muted,
            );
        }
    }

    fn paint_column(&self, ui: &Ui, style: &Style, rect: Rect, game: &Game) {
        let painter = ui.painter_at(rect);
        let palette = style.palette;
        let mut at = rect.min;
        for (text, font, ink) in
            [(&self.title, bold(17.0), palette.text), (&self.remark, regular(13.5), palette.muted)]
        {
            let lines = painter.layout(text.clone(), font, ink, rect.width());
            let height = lines.size().y.min(64.0);
            painter.with_clip_rect(rect.with_max_y(at.y + height)).galley(at, lines, ink);
            at.y += height + 2.0;
        }
        for (figure, unit) in &self.figures {
            at.y += 30.0;
            let right =
                painter.text(at, Align2::LEFT_BOTTOM, figure, bold(20.0), palette.text).right();
            let ink = if figure.is_empty() { palette.danger } else { palette.muted };
            painter.text(
                pos2(right + 5.0, at.y - 2.0),
                Align2::LEFT_BOTTOM,
                unit,
                regular(14.0),
                ink,
            );
        }
        paint_inventory(ui, style, game, at + vec2(0.0, 24.0), 4);
    }
}

/// Each thing that there is to gather, and whether it has been. Many drops of nectar show as one.
fn inventory(game: &Game) -> impl Iterator<Item = (Option<Item>, bool)> {
    let count = |item| game.maze().items().iter().filter(|&&(_, other)| other == item).count();
    let nectar = (count(Item::Nectar) > 0).then_some([
        (Some(Item::Nectar), true),
        (None, true),
        (None, true),
    ]);
    let keys = Key::ALL.iter().filter(move |&&key| count(Item::Key(key)) > 0);
    nectar.into_iter().flatten().chain(keys.map(|&key| (Some(Item::Key(key)), game.holds(key))))
}

fn paint_inventory(ui: &Ui, style: &Style, game: &Game, left: Pos2, across: usize) {
    for (index, (item, is_held)) in inventory(game).enumerate() {
        let Some(item) = item else { continue };
        let centre = left
            + vec2(ITEM_PITCH * (index % across) as f32 + 12.0, 30.0 * (index / across) as f32);
        let pose = Pose {
            opacity: if is_held { 1.0 } else { 0.3 },
            ..Pose::at(centre, if is_held { 28.0 } else { 20.0 })
        };
        style.sprites.pose(ui.painter(), Sprite::Item(item), pose);
        if item == Item::Nectar {
            let all = game.maze().items().iter().filter(|&&(_, other)| other == item).count();
            let tally = format!("{}/{all}", all - game.nectar_left());
            ui.painter().text(
                centre + vec2(15.0, 0.0),
                Align2::LEFT_CENTER,
                tally,
                bold(16.0),
                style.palette.text,
            );
        }
    }
}
