//! The options of one maze, on paper or as a thing to hold.

use mazewing_core::Shape;
use mazewing_files::Format;

use super::super::choices::{AnswerPlace, Outline, PrintChoices, SingleChoices, SolidChoices};
use super::super::controls::Controls;
use super::{numbers, word_grade};

pub fn new_maze(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let is_word = choices.single.outlines == [Outline::Word];
    if is_word && choices.single.shape == Shape::Circle {
        choices.single.shape = Shape::Square;
    }
    let shapes = Shape::ALL.iter().filter(|&&shape| !is_word || shape != Shape::Circle);
    let shapes = shapes.map(|&shape| (shape, shell.say(&format!("learn-shape-{shape}"))));
    form.chips("print-shape", &mut choices.single.shape, shapes);
    match &mut choices.recipe.size {
        Some(size) => form.slider("print-size", size, 5..=150, ""),
        None if is_word => word_grade(form, &mut choices.word_grade),
        None => form.slider("difficulty", &mut choices.single.grade, 1..=10, ""),
    }
    if form.button("print-other-maze") {
        choices.seed = shell.fresh_seed();
    }
}

pub fn file(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let on_paper = [Format::Pdf, Format::Svg, Format::Png];
    let on_paper = on_paper.map(|format| (format, format.name().to_uppercase()));
    let solids = [Format::Stl, Format::Dxf, Format::Laser];
    let solids = solids.map(|format| (format, shell.say(&format!("print-format-{format}"))));
    form.chips("print-format", &mut choices.single.format, on_paper.into_iter().chain(solids));
    if choices.is_solid() {
        solid(form, &mut choices.solid, choices.single.format == Format::Stl);
    } else {
        picture(form, &mut choices.single);
    }
}

fn picture(form: &mut Controls<'_>, single: &mut SingleChoices) {
    let shell = form.shell;
    let is_pdf = single.format == Format::Pdf;
    if !is_pdf && single.answer == AnswerPlace::OwnPage {
        single.answer = AnswerPlace::Nowhere;
    }
    let answers = [
        (AnswerPlace::Nowhere, "print-answer-none"),
        (AnswerPlace::OnTheMaze, "print-answer-on"),
        (AnswerPlace::OwnPage, "print-answer-page"),
    ];
    let offered =
        answers.into_iter().filter(|&(answer, _)| is_pdf || answer != AnswerPlace::OwnPage);
    let offered = offered.map(|(answer, id)| (answer, shell.say(id)));
    form.chips("print-answer", &mut single.answer, offered);
    if single.format == Format::Png {
        form.chips("print-dpi", &mut single.dpi, numbers([96, 150, 300, 600]));
    }
    if is_pdf {
        if single.cell_size.is_none() {
            form.slider("print-across", &mut single.tiles[0], 1..=10, "");
            form.slider("print-down", &mut single.tiles[1], 1..=10, "");
        }
        form.length("print-cell", &mut single.cell_size, 6.0, 1.0..=50.0);
    }
}

/// Outlines to cut have no height.
fn solid(form: &mut Controls<'_>, solid: &mut SolidChoices, has_height: bool) {
    form.length("print-marble", &mut solid.marble, 16.0, 2.0..=60.0);
    form.check("print-closed", &mut solid.closed);
    form.length("print-cell", &mut solid.cell_size, 10.0, 2.0..=100.0);
    form.length("print-thickness", &mut solid.wall_width, 1.6, 0.4..=20.0);
    if has_height {
        form.length("print-wall-height", &mut solid.wall_height, 6.0, 0.4..=60.0);
        form.length("print-base", &mut solid.base, 2.0, 0.4..=20.0);
    }
}
