//! The line under the maze: the keys that suit its shape or, on a narrow screen, buttons.

use eframe::egui::{Align, Layout, Pos2, Rect, Sense, Ui, UiBuilder, vec2};
use mazewing_core::{Maze, Shape, Way};
use mazewing_game::{Control, Game, Settings};

use crate::inside::Inside;
use crate::key_names::keys_of;
use crate::shell::Shell;
use crate::style::{bold, regular};
use crate::widgets::{self, Emphasis};

#[derive(Clone, Copy)]
pub enum LegendChoice {
    Control(Control),
    Pause,
}

fn arrows(shell: &Shell) -> String {
    let controls = [Control::Up, Control::Left, Control::Down, Control::Right];
    let usual = Settings::default();
    let is_usual =
        |&control: &Control| shell.settings().keys(control).first() == usual.keys(control).first();
    if controls.iter().all(is_usual) {
        shell.say("keycap-arrows")
    } else {
        keys_of(shell, &controls)
    }
}

/// Shows as many of the keys as fit, the most needed first. Those that stand for one act can be
/// clicked too.
pub fn show_keys(
    ui: &mut Ui,
    shell: &Shell,
    rect: Rect,
    maze: &Maze,
    inside: &Inside,
) -> Option<LegendChoice> {
    use Control::{DownLeft, DownRight, Downstairs, UpLeft, UpRight, Upstairs};
    let single =
        |control, id| (keys_of(shell, &[control]), id, Some(LegendChoice::Control(control)));
    let mut entries = vec![(arrows(shell), "legend-fly", None)];
    if inside.is_chosen() {
        entries = vec![
            (keys_of(shell, &[Control::Up]), "legend-fly", None),
            (keys_of(shell, &[Control::Left, Control::Right]), "legend-turn", None),
        ];
    } else if maze.grid().shape() != Shape::Square {
        entries.push((
            keys_of(shell, &[UpLeft, UpRight, DownLeft, DownRight]),
            "legend-diagonals",
            None,
        ));
    }
    if maze.grid().floors() > 1 {
        entries.push((keys_of(shell, &[Upstairs, Downstairs]), "legend-stairs", None));
    }
    if maze.spider().is_some() {
        entries.push(single(Control::Wait, "control-wait"));
    }
    entries
        .extend([single(Control::NextTurn, "next-turn"), single(Control::Route, "shortest-path")]);
    entries.extend(inside.switch_id().map(|id| single(Control::Inside, id)));
    entries.extend([
        single(Control::Undo, "undo"),
        single(Control::NewMaze, "new-maze"),
        ("Esc".into(), "pause", Some(LegendChoice::Pause)),
        single(Control::Flag, "legend-flag"),
    ]);

    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 8.0;
    let mut chosen = None;
    for (keys, id, asked) in entries.into_iter().filter(|(keys, ..)| !keys.is_empty()) {
        let words =
            ui.painter().layout_no_wrap(shell.say(id), regular(14.0), shell.style.palette.muted);
        let cap_width = ui
            .painter()
            .layout_no_wrap(keys.clone(), bold(12.5), shell.style.palette.text)
            .size()
            .x
            + 30.0;
        if cap_width + words.size().x > ui.available_width() {
            break;
        }
        let cap = widgets::keycap(&mut ui, &shell.style.palette, &keys).rect;
        let (_, beside) = ui.allocate_space(words.size());
        ui.painter().galley(beside.min, words, shell.style.palette.muted);
        ui.add_space(14.0);
        if asked.is_some() {
            let response = ui.interact(
                cap.union(beside).expand2(vec2(4.0, 2.0)),
                ui.scope_id().with(id),
                Sense::CLICK,
            );
            chosen = chosen.or(asked.filter(|_| {
                widgets::as_button(&ui, &shell.style, response, &shell.say(id), 9.0).clicked()
            }));
        }
    }
    chosen
}

/// In a row or, if `rect` is upright, in a column.
pub fn show_buttons(
    ui: &mut Ui,
    shell: &Shell,
    rect: Rect,
    maze: &Maze,
    inside: &Inside,
) -> Option<LegendChoice> {
    let controls = [
        (Control::Undo, "undo"),
        (Control::NextTurn, "menu-hint"),
        (Control::Route, "legend-path"),
        if maze.spider().is_some() {
            (Control::Wait, "control-wait")
        } else {
            (Control::Flag, "legend-flag")
        },
    ];
    let view = inside.switch_id().map(|_| {
        (Control::Inside, if inside.is_chosen() { "legend-above" } else { "legend-inside" })
    });
    let buttons: Vec<_> = controls
        .into_iter()
        .chain(view)
        .map(|(control, id)| (LegendChoice::Control(control), id))
        .chain([(LegendChoice::Pause, "pause")])
        .collect();
    let count = buttons.len() as f32;
    let is_column = rect.height() > rect.width();
    let along = if is_column { vec2(0.0, 1.0) } else { vec2(1.0, 0.0) };
    let rect = if is_column {
        rect
    } else {
        rect.with_min_y(rect.top() + 6.0).with_max_y(rect.bottom() - 10.0)
    };
    let pitch = (rect.size().dot(along) + 6.0) / count;
    let size = rect.size() - along * ((count - 1.0) * pitch);
    let mut chosen = None;
    for (index, (asked, id)) in buttons.into_iter().enumerate() {
        let place = Rect::from_min_size(rect.min + along * pitch * index as f32, size);
        let response = ui.interact(place, ui.scope_id().with(id), Sense::CLICK);
        chosen = chosen.or(widgets::button_at(
            ui,
            &shell.style,
            response,
            &shell.say(id),
            Emphasis::Plain,
        )
        .clicked()
        .then_some(asked));
    }
    chosen
}

/// The butterfly hides the stairs that it stands on, so their key is shown beside it.
pub fn show_stairs_key(
    ui: &mut Ui,
    shell: &Shell,
    game: &Game,
    butterfly: Pos2,
    reach: f32,
    is_for_fingers: bool,
) {
    let exits = game.maze().exits(game.here());
    let stairs = [(Way::UP, Control::Upstairs), (Way::DOWN, Control::Downstairs)];
    let name = |control: Control| {
        if is_for_fingers {
            shell.say("tap-for-stairs")
        } else {
            format!("{} · {}", keys_of(shell, &[control]), shell.say(control.label_id()))
        }
    };
    let place = Rect::from_min_size(butterfly + vec2(reach, -reach - 26.0), vec2(0.0, 0.0));
    let place = place.translate(vec2((ui.max_rect().right() - 130.0 - place.left()).min(0.0), 0.0));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
    for (_, control) in stairs
        .into_iter()
        .filter(|&(way, _)| exits.contains(way))
        .take(if is_for_fingers { 1 } else { 2 })
    {
        widgets::keycap(&mut ui, &shell.style.palette, &name(control));
    }
}
