//! The tools to choose from, and the settings of the one in hand.

use eframe::egui::{Align, Layout, Rect, RichText, Sense, Ui, vec2};
use mazewing_core::{Item, Key, Mask};
use mazewing_game::Draft;
use mazewing_game::silhouette::Silhouette;

use super::Edit;
use super::buttons::{self, ButtonFace, ButtonState};
use super::commands::Command;
use crate::menu;
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, Emphasis};
use mazewing_editor::grid::{self, is_inside};
use mazewing_editor::marks::Mark;
use mazewing_editor::tool::{RectangleMode, Tool};

pub const TOOL_HEIGHT: f32 = 54.0;
/// A card this high holds the most tools, their longest settings, and the keys.
pub const ROOM_FOR_KEYS: f32 = 565.0;

/// From the bottom up.
pub fn show_key_legend(ui: &mut Ui, style: &Style) {
    ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
    let arrows = style.say("edit-legend-arrows");
    let space = style.say("edit-legend-space");
    for row in [[("Shift", "drag"), ("X", "turn")], [(&*arrows, "move"), (&*space, "use")]] {
        let (all, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
        for ((key, id), left) in row.into_iter().zip([all.left(), all.center().x]) {
            widgets::within(ui, all.with_min_x(left), Layout::left_to_right(Align::Center), |ui| {
                widgets::keycap(ui, &style.palette, key);
                ui.label(
                    RichText::new(style.say(&format!("edit-legend-{id}")))
                        .size(13.0)
                        .color(style.palette.muted),
                );
            });
        }
    }
}

impl Edit {
    pub(super) fn tool_count(&self) -> usize {
        Tool::all_for(&self.history.now.maze).count()
    }

    pub(super) fn show_tools(&mut self, ui: &mut Ui, shell: &Shell, across: usize) {
        let tools: Vec<_> = Tool::all_for(&self.history.now.maze).collect();
        let size = vec2(ui.available_width() / across as f32, TOOL_HEIGHT);
        let (all, _) = ui.allocate_exact_size(
            size * vec2(across as f32, tools.len().div_ceil(across) as f32),
            Sense::hover(),
        );
        for (place, (tool, name, key)) in tools.into_iter().enumerate() {
            let rect = Rect::from_min_size(
                all.min + size * vec2((place % across) as f32, (place / across) as f32),
                size,
            );
            let lines = match tool {
                Tool::Line => buttons::LINE,
                Tool::Rectangle => buttons::RECTANGLE,
                Tool::Mask => buttons::MASK,
                Tool::Route => buttons::ROUTE,
                Tool::Bridge => buttons::BRIDGE,
                Tool::Stairs => buttons::STAIRS,
                Tool::Pan => buttons::PAN,
                Tool::Ice => buttons::ICE,
                Tool::Terrain => buttons::TERRAIN,
                _ => buttons::WALL,
            };
            let face = self
                .tools
                .mark_of(tool)
                .map_or(ButtonFace::Lines(lines), |mark| ButtonFace::Sprite(mark.sprite()));
            let id = format!("edit-tool-{name}");
            let is_chosen = tool == self.tools.tool;
            let state = if is_chosen { ButtonState::Chosen } else { ButtonState::Plain };
            let response = buttons::button(ui, &shell.style, rect.shrink(1.0), face, &id, state);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
            if response.on_hover_text(format!("{} ({key})", shell.say(&id))).clicked() {
                self.choose_tool(tool);
            }
        }
    }

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.end_stroke();
        self.tools.tool = tool;
    }

    pub(super) fn show_hint(&self, ui: &mut Ui, style: &Style) {
        let id = match self.tools.tool {
            Tool::Wall if self.history.now.maze.is_blocks() => "edit-hint-block".into(),
            tool => format!("edit-hint-{}", tool.name()),
        };
        ui.label(RichText::new(style.say(&id)).size(13.5).color(style.palette.muted));
    }

    pub(super) fn show_settings(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let tools = &mut self.tools;
        let text = shell.style.text;
        match tools.tool {
            Tool::Line => {
                let choices = [(true, "edit-build"), (false, "edit-erase")];
                widgets::chips(
                    ui,
                    &shell.style,
                    &mut tools.line_builds,
                    choices.map(|(it, id)| (it, text.get(id))),
                );
            }
            Tool::Rectangle => {
                let choices = [
                    (RectangleMode::Outline, "edit-outline"),
                    (RectangleMode::Fill, "edit-fill"),
                    (RectangleMode::Clear, "edit-clear"),
                ];
                widgets::chips(
                    ui,
                    &shell.style,
                    &mut tools.inside,
                    choices.map(|(it, id)| (it, text.get(id))),
                );
            }
            Tool::Goal => {
                let choices = [(false, "edit-move-goal"), (true, "edit-add-goal")];
                widgets::chips(
                    ui,
                    &shell.style,
                    &mut tools.adds_goals,
                    choices.map(|(it, id)| (it, text.get(id))),
                );
            }
            Tool::Key | Tool::Gate => self.show_keys(ui, shell),
            Tool::Terrain => {
                widgets::chips(ui, &shell.style, &mut tools.ground, widgets::grounds(&shell.style));
                let brushes =
                    [(1, "edit-brush-fine"), (3, "edit-brush-medium"), (7, "edit-brush-broad")];
                widgets::chips(
                    ui,
                    &shell.style,
                    &mut tools.brush,
                    brushes.map(|(it, id)| (it, text.get(id))),
                );
            }
            Tool::Mask => {
                let choices =
                    [(1, "edit-brush-fine"), (3, "edit-brush-medium"), (7, "edit-brush-broad")];
                widgets::chips(
                    ui,
                    &shell.style,
                    &mut tools.brush,
                    choices.map(|(it, id)| (it, text.get(id))),
                );
                ui.horizontal_wrapped(|ui| {
                    let shapes = widgets::button(
                        ui,
                        &shell.style,
                        &text.get("edit-mask-shapes"),
                        Emphasis::Plain,
                    );
                    widgets::drop_down(&shapes, 210.0, |ui| self.show_masks(ui, shell));
                    if widgets::button(
                        ui,
                        &shell.style,
                        &text.get("edit-generate-inside"),
                        Emphasis::Primary,
                    )
                    .clicked()
                    {
                        self.run(shell, Command::Generate);
                    }
                });
            }
            Tool::Route => _ = ui.horizontal_wrapped(|ui| self.show_route_buttons(ui, shell)),
            _ => {}
        }
    }

    fn show_route_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut offer = |id, emphasis, is_enabled| {
            ui.add_enabled_ui(is_enabled, |ui| {
                widgets::button(ui, &shell.style, &shell.say(id), emphasis)
            })
            .inner
            .clicked()
        };
        let clears = offer("edit-clear-route", Emphasis::Plain, !self.history.now.route.is_empty());
        if offer("edit-generate-around", Emphasis::Primary, self.can_run(Command::GenerateAround)) {
            self.run(shell, Command::GenerateAround);
        } else if clears {
            self.history.change(Draft { route: Default::default(), ..self.history.now.clone() });
        }
    }

    fn show_keys(&mut self, ui: &mut Ui, shell: &Shell) {
        let size = vec2((ui.available_width() / Key::ALL.len() as f32).min(66.0), TOOL_HEIGHT);
        let (all, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
        for &key in Key::ALL {
            let rect = Rect::from_min_size(all.min + vec2(size.x * key.index() as f32, 0.0), size)
                .shrink(1.0);
            let item = if self.tools.tool == Tool::Key { Item::Key(key) } else { Item::Gate(key) };
            let face = ButtonFace::Sprite(Mark::Item(item).sprite());
            let is_chosen = key == self.tools.key;
            let state = if is_chosen { ButtonState::Chosen } else { ButtonState::Plain };
            let response = buttons::button(
                ui,
                &shell.style,
                rect,
                face,
                &format!("edit-key-{}", key.name()),
                state,
            );
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
            if response.clicked() {
                self.tools.key = key;
            }
        }
    }

    fn show_masks(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let mut is_chosen = |shell: &Shell, id| {
                let is_chosen = menu::item(ui, &shell.style, id, "");
                if is_chosen {
                    ui.close();
                }
                is_chosen
            };
            for silhouette in Silhouette::ALL {
                if is_chosen(shell, silhouette.label_id()) {
                    self.apply_mask(shell, silhouette.mask());
                }
            }
            if is_chosen(shell, "edit-mask-picture") {
                self.pick_mask(shell);
            }
            for (id, keeps) in [("edit-mask-all", true), ("edit-mask-none", false)] {
                if is_chosen(shell, id) {
                    self.change_in_background(shell, move |draft| grid::masked(draft, |_| keeps));
                }
            }
            if is_chosen(shell, "edit-mask-invert") {
                self.change_in_background(shell, |draft| {
                    grid::masked(draft, |at| {
                        draft.maze.grid().cell(at).is_some_and(|cell| !is_inside(draft, cell))
                    })
                });
            }
        });
    }

    pub(super) fn apply_mask(&mut self, shell: &mut Shell, mask: Mask) {
        self.change_in_background(shell, move |draft| {
            grid::masked(draft, mask.sampler(draft.maze.grid()))
        });
    }
}
