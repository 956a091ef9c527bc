//! What drops down from New, Size and Generate.

use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::emath::Numeric;
use eframe::egui::{Align, DragValue, Layout, RichText, Slider, Ui, vec2};
use mazewing_core::internal::grouped;
use mazewing_core::{Generator, Maze, Shape, limits};
use mazewing_draw::geometry::squareness;

use super::Edit;
use super::commands::Command;
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, Emphasis};
use mazewing_editor::generate;
use mazewing_editor::grid::{self, GridSpec, MOST_CELLS};

const LONGEST_SIDE: u32 = 1000;
/// Sliders go this far, where their steps are still fine enough. A larger number can be typed.
const SLIDES_TO_SIDE: u32 = 80;
const SLIDES_TO_FLOORS: u32 = 6;

pub fn size_of(style: &Style, spec: GridSpec) -> String {
    let id = if spec.shape == Shape::Circle { "edit-size-rings" } else { "edit-size-sides" };
    let mut size = style.say_with(id, &[("rows", &spec.rows), ("cols", &spec.cols)]);
    if spec.floors > 1 {
        size = style.say_with("edit-size-floors", &[("size", &size), ("floors", &spec.floors)]);
    }
    size
}

/// Why the editor cannot hold so many cells, if it cannot.
pub fn excess(style: &Style, cells: u64) -> Option<String> {
    let counts: [(&str, &dyn std::fmt::Display); 2] =
        [("cells", &grouped(cells)), ("most", &grouped(MOST_CELLS))];
    (cells > MOST_CELLS).then(|| style.say_with("edit-too-large", &counts))
}

/// A label, a slider that goes up to `slides_to`, and a field for any number in `range`.
fn number<N: Numeric>(
    ui: &mut Ui,
    style: &Style,
    id: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    slides_to: N,
) {
    ui.horizontal(|ui| {
        let label = ui.allocate_ui_with_layout(
            vec2(84.0, 30.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(84.0);
                ui.label(style.say(id))
            },
        );
        ui.spacing_mut().slider_width = (ui.available_width() - 74.0).max(40.0);
        let slider = Slider::new(value, *range.start()..=slides_to)
            .clamping(eframe::egui::SliderClamping::Edits);
        ui.add(slider.show_value(false)).labelled_by(label.inner.id);
        let field = DragValue::new(value)
            .range(range)
            .clamp_existing_to_range(false)
            .update_while_editing(false);
        ui.add_sized(vec2(60.0, 30.0), field).labelled_by(label.inner.id);
    });
}

/// False, with the reason shown, if there can be no such maze in the editor.
fn show_sizes(ui: &mut Ui, shell: &mut Shell, spec: &mut GridSpec) -> bool {
    let sides = if spec.blocks { 5 } else { 2 }..=LONGEST_SIDE;
    if spec.shape == Shape::Circle {
        number(ui, &shell.style, "edit-rings", &mut spec.rows, sides, SLIDES_TO_SIDE / 2);
        spec.cols = spec.rows;
    } else {
        number(ui, &shell.style, "edit-rows", &mut spec.rows, sides.clone(), SLIDES_TO_SIDE);
        number(ui, &shell.style, "edit-cols", &mut spec.cols, sides, SLIDES_TO_SIDE);
    }
    if !spec.blocks {
        number(
            ui,
            &shell.style,
            "edit-floors",
            &mut spec.floors,
            1..=limits::MAX_FLOORS,
            SLIDES_TO_FLOORS,
        );
    }
    let fault = match spec.grid() {
        Ok(grid) => excess(&shell.style, grid.cell_count()),
        Err(error) => Some(shell.style.text.phrase(error.phrase())),
    };
    shell.announcer.say_when_changed("size", fault.as_deref().unwrap_or_default());
    let Some(fault) = fault else { return true };
    ui.label(RichText::new(fault).color(shell.style.palette.danger));
    false
}

/// The plan with cells of another kind, over about the same area.
fn reshaped(spec: GridSpec, shape: Shape, blocks: bool) -> GridSpec {
    let (mut rows, mut cols) =
        (f64::from(spec.rows), f64::from(spec.cols) / squareness(spec.shape));
    let zoom = |shape, blocks| match shape {
        _ if blocks => 2.0,
        Shape::Circle => 2.0 / 3.0,
        Shape::Triangle => 0.75,
        _ => 1.0,
    };
    let factor = zoom(shape, blocks) / zoom(spec.shape, spec.blocks);
    (rows, cols) = (rows * factor, cols * factor * squareness(shape));
    let side = |side: f64| {
        if blocks { side as u32 | 1 } else { (side + 0.4) as u32 }.clamp(5, LONGEST_SIDE)
    };
    GridSpec {
        shape,
        blocks,
        rows: side(rows),
        cols: side(cols),
        floors: if blocks { 1 } else { spec.floors },
    }
}

impl Edit {
    pub(super) fn show_new(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::caption(ui, &shell.say("edit-cells"));
        let thin = Shape::ALL
            .iter()
            .map(|&shape| ((shape, false), shell.say(&format!("edit-shape-{shape}"))));
        let mut kind = (self.spec.shape, self.spec.blocks);
        if widgets::chips(
            ui,
            &shell.style,
            &mut kind,
            thin.chain([((Shape::Square, true), shell.say("edit-shape-blocks"))]),
        ) {
            self.spec = reshaped(self.spec, kind.0, kind.1);
        }
        let is_possible = show_sizes(ui, shell, &mut self.spec);
        widgets::caption(ui, &shell.say("edit-start-from"));
        let spec = self.spec;
        let recipe = self.style.recipe(self.spec, false, shell.fresh_seed());
        ui.add_enabled_ui(is_possible, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                let mut offer = |id, emphasis| {
                    widgets::button(ui, &shell.style, &shell.say(id), emphasis).clicked()
                };
                let offers = [
                    ("edit-empty", Emphasis::Primary),
                    ("edit-walled", Emphasis::Plain),
                    ("edit-generated", Emphasis::Plain),
                ];
                match offers.map(|(id, emphasis)| offer(id, emphasis)) {
                    [true, ..] => self.start_over(shell, move || spec.empty()),
                    [_, true, _] => self.start_over(shell, move || spec.walled()),
                    [.., true] => self.start_over(shell, move || recipe.generate()),
                    _ => return,
                }
                ui.close();
            });
        });
        ui.separator();
        if widgets::button(ui, &shell.style, &shell.say("edit-open"), Emphasis::Plain).clicked() {
            self.run(shell, Command::Open);
            ui.close();
        }
    }

    /// Each size is made from the drawing as it was, so a slider can go down and up again and lose
    /// nothing.
    pub(super) fn show_size(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let spec = self.resizing.get_or_insert_with(|| GridSpec::of(&self.history.now.maze));
        let before = *spec;
        if show_sizes(ui, shell, spec) && *spec != before {
            match grid::resized(self.history.committed(), *spec) {
                Ok(draft) => self.history.now = draft,
                Err(error) => shell.refuse(&error),
            }
        }
        let maze = self.history.now.maze.clone();
        let blocks =
            (2 * u64::from(maze.grid().rows()) + 1) * (2 * u64::from(maze.grid().cols()) + 1);
        if maze.is_plain_square() && !maze.is_blocks() && blocks <= MOST_CELLS {
            ui.separator();
            if widgets::button(ui, &shell.style, &shell.say("edit-to-blocks"), Emphasis::Plain)
                .clicked()
            {
                self.change_in_background(shell, |draft| {
                    Maze::to_blocks(&draft.maze).map(|maze| Arc::new(maze).into())
                });
                ui.close();
            }
        }
    }

    pub(super) fn show_generate(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let spec = GridSpec::of(&self.history.now.maze);
        let is_masked = generate::is_masked(&self.history.now);
        ui.label(
            RichText::new(shell.say("edit-generate-remark"))
                .size(13.5)
                .color(shell.style.palette.muted),
        );
        let able = Generator::ALL
            .iter()
            .copied()
            .filter(|&generator| generate::suits(generator, spec, is_masked));
        let mut generator = self.style.fitted(spec, is_masked).generator;
        if widgets::chips(
            ui,
            &shell.style,
            &mut generator,
            able.map(|it| (it, shell.say(&format!("learn-name-{it}")))),
        ) {
            self.style.generator = generator;
        }
        number(ui, &shell.style, "edit-loops", &mut self.style.loops, 0..=100, 100);
        if (generate::WallStyle { weave: 1, ..self.style }).fitted(spec, is_masked).weave > 0 {
            number(ui, &shell.style, "edit-bridges", &mut self.style.weave, 0..=100, 100);
        }
        ui.horizontal_wrapped(|ui| {
            for (command, emphasis) in
                [(Command::Generate, Emphasis::Primary), (Command::GenerateAround, Emphasis::Plain)]
            {
                if self.can_run(command)
                    && widgets::button(ui, &shell.style, &shell.say(command.id()), emphasis)
                        .clicked()
                {
                    self.run(shell, command);
                    ui.close();
                }
            }
        });
    }
}
