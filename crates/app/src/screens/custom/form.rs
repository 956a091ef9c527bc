//! The controls of a custom maze, the rarer ones folded away.

use std::ops::RangeInclusive;

use eframe::egui::emath::Numeric;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align2, CollapsingHeader, ComboBox, Key, Label, Rect, RichText, Sense, Slider, TextEdit, Ui,
    vec2,
};
use mazewing_core::{Ends, Generator, Maze, Recipe, Rule, Shape, limits};
use mazewing_draw::{Scene, SceneMarks};
use mazewing_files::print::MAX_WORD;

use super::choices::{CustomChoices, MazeKind, Outline, is_flat_and_square};
use crate::pictures::SilhouetteName;
use crate::shell::Shell;
use crate::style::{Style, bold, regular};
use crate::view::MazeTexture;
use crate::widgets;

const LABEL_WIDTH: f32 = 92.0;

/// What the form asks of its screen.
#[derive(Default)]
pub struct FormActions {
    pub play: bool,
    pub mask_file: bool,
    pub font_file: bool,
}

/// A tiny maze of each kind, for its button.
pub struct Samples(Vec<(MazeKind, Maze, MazeTexture)>);

impl Default for Samples {
    fn default() -> Self {
        let sample = |kind| {
            let recipe = match kind {
                MazeKind::Garden => Recipe::new(7, 7).generator(Generator::Garden),
                MazeKind::Cells(shape @ Shape::Circle) => Recipe::new(3, 3).shape(shape),
                MazeKind::Cells(shape @ Shape::Triangle) => Recipe::new(3, 5).shape(shape),
                MazeKind::Cells(shape @ Shape::Octagon) => Recipe::new(3, 3).shape(shape),
                MazeKind::Cells(shape) => Recipe::new(4, 4).shape(shape),
            };
            Some((kind, recipe.seed(2).generate().ok()?, MazeTexture::default()))
        };
        Self(MazeKind::all().filter_map(sample).collect())
    }
}

pub fn show(
    ui: &mut Ui,
    shell: &Shell,
    choices: &mut CustomChoices,
    samples: &mut Samples,
    lacks_font: bool,
) -> FormActions {
    let mut asked = FormActions::default();
    show_kinds(ui, &shell.style, choices, samples);
    ui.add_space(4.0);
    let rows = if choices.recipe.shape == Shape::Circle { "rings" } else { "rows" };
    asked.play = show_side(ui, &shell.style, choices, 0, rows)
        | (choices.has_cols() && show_side(ui, &shell.style, choices, 1, "columns"));
    row(ui, &shell.style, "difficulty", |ui, label| {
        let slider = Slider::new(&mut choices.grade, 0..=10).show_value(false);
        ui.add(slider).labelled_by(label);
        ui.label(if choices.grade == 0 {
            shell.say("difficulty-any")
        } else {
            choices.grade.to_string()
        });
    });
    ui.separator();
    fold(ui, &shell.style, "custom-outline", choices.outline != Outline::None, |ui| {
        show_outline(ui, &shell.style, choices, lacks_font, &mut asked);
    });
    fold(ui, &shell.style, "custom-twists", false, |ui| {
        show_twists(ui, &shell.style, &mut choices.recipe);
    });
    let has_rules = choices.recipe.has_rules() || choices.recipe.terrain > 0;
    fold(ui, &shell.style, "custom-rules", has_rules, |ui| show_rules(ui, &shell.style, choices));
    fold(ui, &shell.style, "custom-algorithm", false, |ui| {
        show_algorithm(ui, &shell.style, choices);
    });
    asked
}

fn fold(ui: &mut Ui, style: &Style, id: &str, is_open: bool, content: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(style.say(id)).font(bold(15.0)))
        .id_salt(id)
        .default_open(is_open)
        .show_unindented(ui, content);
}

fn row<T>(
    ui: &mut Ui,
    style: &Style,
    id: &str,
    content: impl FnOnce(&mut Ui, eframe::egui::Id) -> T,
) -> T {
    let shown = ui.horizontal(|ui| {
        let label = ui.label(style.say(id));
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        ui.spacing_mut().slider_width = (ui.available_width() - 80.0).clamp(80.0, 200.0);
        content(ui, label.id)
    });
    shown.inner
}

fn slider<N: Numeric>(
    ui: &mut Ui,
    style: &Style,
    id: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    suffix: &str,
) {
    row(ui, style, id, |ui, label| {
        ui.add(Slider::new(value, range).suffix(suffix)).labelled_by(label)
    });
}

fn show_kinds(ui: &mut Ui, style: &Style, choices: &mut CustomChoices, samples: &mut Samples) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), 2.0 * 94.0 - 8.0));
    let pitch = vec2((area.width() + 8.0) / 3.0, 94.0);
    let palette = style.palette;
    let theme = style.theme();
    for (index, (kind, maze, picture)) in samples.0.iter_mut().enumerate() {
        let rect = Rect::from_min_size(
            area.min + pitch * vec2((index % 3) as f32, (index / 3) as f32),
            pitch - vec2(8.0, 8.0),
        );
        let is_chosen = *kind == MazeKind::of(&choices.recipe);
        let label = kind.label(style);
        let (fill, ink) = if is_chosen {
            (palette.primary, palette.on_primary)
        } else {
            (palette.well, palette.text)
        };
        let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - 24.0);
        ui.painter().rect_filled(rect, 12, fill);
        ui.painter().rect_filled(above.shrink(2.0), 10, palette.well);
        picture.paint(
            ui.painter(),
            above.shrink(6.0),
            &Scene { marks: SceneMarks::None, ..Scene::new(maze, &theme) },
            0,
        );
        ui.painter().text(
            below.center() - vec2(0.0, 2.0),
            Align2::CENTER_CENTER,
            &label,
            regular(14.0),
            ink,
        );
        let response = widgets::as_button(
            ui,
            style,
            ui.interact(rect, ui.scope_id().with(index), Sense::click()),
            &label,
            12.0,
        );
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
        if response.clicked() {
            choices.choose_kind(*kind);
        }
    }
}

/// A field for the rows or the columns, and beside it what is wrong. True if Enter was pressed in
/// it.
fn show_side(
    ui: &mut Ui,
    style: &Style,
    choices: &mut CustomChoices,
    index: usize,
    id: &str,
) -> bool {
    row(ui, style, id, |ui, label| {
        let hint = if choices.outline == Outline::Word {
            style.say("size-automatic")
        } else {
            String::new()
        };
        let edit = TextEdit::singleline(&mut choices.sides[index])
            .id_salt(("side", index))
            .char_limit(12)
            .hint_text(hint);
        let mut shown = edit.desired_width(64.0).margin(vec2(10.0, 6.0)).show(ui);
        let field = shown.response.response.labelled_by(label);
        if index == 0 && !ui.input(|input| input.has_touch_screen()) && !field.lost_focus() {
            widgets::focus_if_none(&field);
        }
        if field.gained_focus() {
            // So that typing replaces the number.
            shown.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(choices.sides[index].chars().count()),
            )));
            shown.state.store(ui.ctx(), field.id);
        }
        choices.is_sized_by_hand |= field.changed();
        if let Err(problem) = choices.side(style, index) {
            ui.add(
                Label::new(RichText::new(problem).color(style.palette.danger).size(13.5)).wrap(),
            );
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    })
}

fn show_outline(
    ui: &mut Ui,
    style: &Style,
    choices: &mut CustomChoices,
    lacks_font: bool,
    asked: &mut FormActions,
) {
    let button = |ui: &mut Ui, id| {
        widgets::button(ui, style, &style.say(id), widgets::Emphasis::Plain).clicked()
    };
    let brought = choices.brought.as_ref().map(|_| (Outline::FromFile, "outline-own"));
    let offered = [(Outline::None, "outline-none"), (Outline::Word, "outline-word")];
    let offered = offered.into_iter().chain(brought).map(|(outline, id)| (outline, style.say(id)));
    if widgets::chips(ui, style, &mut choices.outline, offered) {
        // A size that suited a picture would break letters.
        choices.is_sized_by_hand &=
            choices.outline != Outline::Word && !choices.sides[0].is_empty();
    }
    if choices.outline == Outline::Word {
        row(ui, style, "outline-text", |ui, label| {
            let edit = TextEdit::singleline(&mut choices.word).char_limit(MAX_WORD);
            ui.add(edit.margin(vec2(10.0, 6.0))).labelled_by(label)
        });
    }
    ui.horizontal_wrapped(|ui| {
        asked.font_file = lacks_font && button(ui, "print-font");
        asked.mask_file = button(ui, "outline-file");
    });
    let thumbnails = SilhouetteName::all()
        .map(|name| (name, name.thumbnail(style), choices.outline == Outline::Silhouette(name)));
    if let Some(name) = widgets::gallery(ui, style, thumbnails) {
        choices.is_sized_by_hand &= !choices.has_automatic_rows();
        choices.outline = Outline::Silhouette(name);
    }
}

fn show_twists(ui: &mut Ui, style: &Style, recipe: &mut Recipe) {
    slider(ui, style, "loops", &mut recipe.loops, 0..=100, "%");
    if recipe.shape == Shape::Square {
        slider(ui, style, "bridges", &mut recipe.weave, 0..=100, "%");
    }
    let most_floors = recipe.floors.max(9);
    slider(ui, style, "floors", &mut recipe.floors, 1..=most_floors, "");
    slider(ui, style, "nectar", &mut recipe.nectar, 0..=limits::MAX_NECTAR as u8, "");
    slider(ui, style, "keys", &mut recipe.keys, 0..=mazewing_core::Key::ALL.len() as u8, "");
    ui.checkbox(&mut recipe.night, style.say("night"));
}

fn show_rules(ui: &mut Ui, style: &Style, choices: &mut CustomChoices) {
    let recipe = &mut choices.recipe;
    let before = recipe.clone();
    ui.add_enabled_ui(is_flat_and_square(&before), |ui| {
        slider(ui, style, "ice", &mut recipe.ice, 0..=100, "%");
        ui.checkbox(&mut recipe.spider, style.say("spider"));
    });
    if !is_flat_and_square(recipe) {
        ui.label(RichText::new(style.say("custom-rules-need-squares")).color(style.palette.muted));
    }
    slider(ui, style, "portals", &mut recipe.portals, 0..=limits::MAX_PORTAL_PAIRS as u8, "");
    slider(ui, style, "terrain", &mut recipe.terrain, 0..=100, "%");

    let suited_loops = |recipe: &Recipe| recipe.clone().loops(0).with_suited_loops().loops;
    if before.loops == suited_loops(&before) {
        recipe.loops = suited_loops(recipe);
    }
    // A garden's open patches leave a puzzle no walls to work with.
    if recipe.has_rules() && !before.has_rules() && recipe.generator == Generator::Garden {
        recipe.generator = Generator::Backtracker;
    }
}

fn combo<T: PartialEq + Copy>(
    ui: &mut Ui,
    style: &Style,
    id: &str,
    chosen: &mut T,
    all: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    row(ui, style, id, |ui, label| {
        let list = |ui: &mut Ui, chosen: &mut T| {
            for choice in all {
                drop(ui.selectable_value(chosen, choice, style.say(&name(choice))));
            }
        };
        let combo =
            ComboBox::from_id_salt(id).width(190.0).selected_text(style.say(&name(*chosen)));
        combo.show_ui(ui, |ui| list(ui, chosen)).response.labelled_by(label);
    });
}

fn show_algorithm(ui: &mut Ui, style: &Style, choices: &mut CustomChoices) {
    let needs_any_grid = choices.needs_any_grid();
    let recipe = &mut choices.recipe;
    let able = Generator::ALL
        .iter()
        .copied()
        .filter(|generator| generator.supports_any_grid() || !needs_any_grid);
    combo(ui, style, "generator", &mut recipe.generator, able, |generator| {
        format!("learn-name-{generator}")
    });
    if recipe.generator == Generator::GrowingTree {
        combo(ui, style, "rule", &mut recipe.rule, Rule::ALL.iter().copied(), |rule| {
            format!("rule-{rule}")
        });
    }
    let all_ends = [None].into_iter().chain(Ends::ALL.iter().copied().map(Some));
    combo(ui, style, "ends", &mut recipe.ends, all_ends, |ends| {
        format!("ends-{}", ends.map_or("usual", Ends::name))
    });
    if is_flat_and_square(recipe) && !recipe.generator.makes_blocks() {
        ui.checkbox(&mut recipe.blocks, style.say("thick-walls"));
    }
}
