//! The line over the maze: its title, what is in hand, and the par, moves and time.

use eframe::egui::{Align2, Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use mazewing_core::{Item, Key};
use mazewing_draw::Sprite;
use mazewing_game::{Game, Origin, clock};

use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::{bold, regular};
use crate::widgets;

/// Narrower than this, the figures get a line of their own.
const ONE_LINE: f32 = 640.0;

pub fn height(width: f32) -> f32 {
    if width < ONE_LINE { 72.0 } else { 56.0 }
}

/// A replay gives its own time, which runs on between the moves.
pub fn show(ui: &Ui, shell: &Shell, rect: Rect, game: &Game, replay_ms: Option<u32>) {
    let (painter, palette, grid) = (ui.painter(), shell.palette, game.maze().grid());
    let is_stacked = rect.height() > height(ONE_LINE);
    let (size, baseline) = (if is_stacked { 19.0 } else { 22.0 }, rect.bottom() - 10.0);
    let par = game.par().map_or((String::new(), shell.say("no-route-short")), |par| {
        (par.to_string(), shell.say("par"))
    });
    let moves = (game.moves().to_string(), shell.say_with("moves", &[("count", &game.moves())]));
    let figures = [(clock(replay_ms.unwrap_or(game.elapsed_ms())), String::new()), moves, par];

    let mut right = rect.right();
    for (figure, unit) in &figures {
        if !unit.is_empty() {
            let ink = if figure.is_empty() { palette.danger } else { palette.muted };
            right = painter
                .text(pos2(right, baseline - 2.0), Align2::RIGHT_BOTTOM, unit, regular(15.0), ink)
                .left()
                - 6.0;
        }
        right = painter
            .text(pos2(right, baseline), Align2::RIGHT_BOTTOM, figure, bold(size), palette.text)
            .left()
            - size;
    }
    let width = 26.0 * pocket(game).count() as f32;
    right -= width;
    paint_pocket(
        ui,
        shell,
        game,
        if is_stacked {
            pos2(rect.right() - width, baseline - 44.0)
        } else {
            pos2(right, baseline - 14.0)
        },
    );

    let (title, remark) = game.origin().titles((grid.rows(), grid.cols()), &shell.text);
    let title = if *game.origin() == Origin::Made { shell.size_of(grid) } else { title };
    let marks = [("replay", replay_ms.is_some()), ("hinted", game.is_hinted())]
        .into_iter()
        .filter(|(_, is_so)| *is_so);
    let parts = [remark].into_iter().chain(marks.map(|(id, _)| shell.say(id)));
    let remark = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let (baseline, room) = if is_stacked {
        (baseline - 30.0, rect.width() - width)
    } else {
        (baseline, right - rect.left() - 12.0)
    };
    let heading = widgets::line(painter, &title, bold(size), palette.text, room);
    let used = heading.size();
    painter.galley(pos2(rect.left(), baseline - used.y), heading, palette.text);
    if room - used.x > 50.0 {
        let line =
            widgets::line(painter, &remark, regular(15.0), palette.muted, room - used.x - 10.0);
        painter.galley(
            pos2(rect.left() + used.x + 10.0, baseline - 2.0 - line.size().y),
            line,
            palette.muted,
        );
    }
    let label = figures
        .iter()
        .skip(1)
        .fold(format!("{title} {remark}"), |all, (figure, unit)| format!("{all}, {figure} {unit}"));
    ui.interact(rect, ui.scope_id().with("header"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
}

/// Each thing that there is to gather, and whether it has been. Many drops of nectar show as one.
fn pocket(game: &Game) -> impl Iterator<Item = (Option<Item>, bool)> {
    let count = |item| game.maze().items().iter().filter(|&&(_, other)| other == item).count();
    let nectar = (count(Item::Nectar) > 0).then_some([
        (Some(Item::Nectar), true),
        (None, true),
        (None, true),
    ]);
    let keys = Key::ALL.iter().filter(move |&&key| count(Item::Key(key)) > 0);
    nectar.into_iter().flatten().chain(keys.map(|&key| (Some(Item::Key(key)), game.holds(key))))
}

fn paint_pocket(ui: &Ui, shell: &Shell, game: &Game, left: Pos2) {
    for (index, (item, is_held)) in pocket(game).enumerate() {
        let (Some(item), centre) = (item, left + vec2(26.0 * index as f32 + 12.0, 0.0)) else {
            continue;
        };
        let pose = Pose {
            opacity: if is_held { 1.0 } else { 0.3 },
            ..Pose::at(centre, if is_held { 28.0 } else { 20.0 })
        };
        shell.sprites.pose(ui.painter(), Sprite::Item(item), pose);
        if item == Item::Nectar {
            let all = game.maze().items().iter().filter(|&&(_, other)| other == item).count();
            let tally = format!("{}/{all}", all - game.nectar_left());
            ui.painter().text(
                centre + vec2(15.0, 0.0),
                Align2::LEFT_CENTER,
                tally,
                bold(16.0),
                shell.palette.text,
            );
        }
    }
}
