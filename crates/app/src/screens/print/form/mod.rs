//! The cards of options.

use eframe::egui::{Align, Layout, vec2};
use mazewing_core::{Ends, Generator, Key, Rule, Shape, limits};
use mazewing_files::Format;
use mazewing_files::print::{Language, MAX_MAZES, Marks, Paper, Theme};
use mazewing_game::silhouette::Silhouette;

use super::choices::{AnswerPlace, BookOutline, Preset, PrintChoices};
use super::controls::Controls;
use crate::widgets::{self, Emphasis};

const MM: &str = " mm";

/// What the form cannot do by changing the choices.
#[derive(Default)]
pub struct FileRequests {
    pub font_file: bool,
    pub mask_file: bool,
}

pub fn show(form: &mut Controls<'_>, choices: &mut PrintChoices, has_maze: bool) -> FileRequests {
    let shell = form.shell;
    let mut requests = FileRequests::default();
    form.card(|form| {
        if has_maze {
            let kinds = [(false, shell.say("print-this-maze")), (true, shell.say("print-a-book"))];
            widgets::chips(form.ui, &shell.style, &mut choices.is_book, kinds);
        }
        if choices.is_book { book(form, choices) } else { single(form, choices) }
    });
    form.card(|form| page(form, choices));
    form.folded("print-more-paper", |form| paper(form, choices));
    form.folded("print-more-look", |form| look(form, choices));
    form.folded("print-more-words", |form| words(form, choices, &mut requests));
    if choices.is_book {
        form.folded("custom-outline", |form| outline(form, choices, &mut requests));
        form.folded("print-more-mazes", |form| recipe(form, choices));
    }
    requests
}

fn numbers<const N: usize>(numbers: [u32; N]) -> [(u32, String); N] {
    numbers.map(|number| (number, number.to_string()))
}

fn book(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let current = Preset::ALL.into_iter().find(|preset| preset.matches(choices));
    let mut chosen = current;
    form.chips(
        "print-age",
        &mut chosen,
        Preset::ALL.map(|preset| (Some(preset), shell.say(preset.label))),
    );
    if let Some(preset) = chosen.filter(|_| chosen != current) {
        preset.apply(choices);
    }
    form.slider("print-count", &mut choices.count, 1..=MAX_MAZES, "");
    if let Some(size) = &mut choices.size {
        form.slider("print-size", size, 5..=150, "");
    } else {
        let [easiest, hardest] = &mut choices.grades;
        form.slider("print-easiest", easiest, 1..=10, "");
        *hardest = (*hardest).max(*easiest);
        form.slider("print-hardest", hardest, 1..=10, "");
        *easiest = (*easiest).min(*hardest);
    }
    widgets::caption(form.ui, &shell.say("print-shapes"));
    form.ui.horizontal_wrapped(|ui| {
        let is_ticked = |&shape: &Shape| {
            let mut is_ticked = choices.shapes.contains(&shape);
            ui.checkbox(&mut is_ticked, shell.say(&format!("learn-shape-{shape}")));
            is_ticked
        };
        let ticked: Vec<Shape> = Shape::ALL.iter().copied().filter(is_ticked).collect();
        if !ticked.is_empty() {
            choices.shapes = ticked;
        }
    });
    form.chips("print-per-page", &mut choices.per_page, numbers([1, 2, 4, 6]));
    let row = vec2(form.ui.available_width(), 42.0);
    form.ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        ui.checkbox(&mut choices.answers, shell.say("print-answers"));
        if widgets::button(ui, &shell.style, &shell.say("print-other-mazes"), Emphasis::Plain)
            .clicked()
        {
            choices.seed = shell.fresh_seed();
        }
    });
}

fn single(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let formats = [Format::Pdf, Format::Svg, Format::Png]
        .map(|format| (format, format.name().to_uppercase()));
    form.chips("print-format", &mut choices.format, formats);
    let is_pdf = choices.format == Format::Pdf;
    if !is_pdf && choices.answer == AnswerPlace::OwnPage {
        choices.answer = AnswerPlace::Nowhere;
    }
    let answers = [
        (AnswerPlace::Nowhere, "print-answer-none"),
        (AnswerPlace::OnTheMaze, "print-answer-on"),
        (AnswerPlace::OwnPage, "print-answer-page"),
    ];
    let shell = form.shell;
    let offered =
        answers.into_iter().filter(|&(answer, _)| is_pdf || answer != AnswerPlace::OwnPage);
    form.chips(
        "print-answer",
        &mut choices.answer,
        offered.map(|(answer, id)| (answer, shell.say(id))),
    );
    if choices.format == Format::Png {
        form.chips("print-dpi", &mut choices.dpi, numbers([96, 150, 300, 600]));
    }
    if is_pdf {
        if choices.cell_size.is_none() {
            form.slider("print-across", &mut choices.tiles[0], 1..=10, "");
            form.slider("print-down", &mut choices.tiles[1], 1..=10, "");
        }
        form.optional("print-own-cell", &mut choices.cell_size, 6.0, |form, size| {
            form.slider("print-cell", size, 1.0..=50.0, MM);
        });
    }
}

fn page(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    form.text("print-title", &mut choices.title, &shell.say("print-optional"));
    if choices.has_title_page() {
        form.text("print-subtitle", &mut choices.subtitle, &shell.say("print-optional"));
        form.text("print-author", &mut choices.author, &shell.say("print-optional"));
    }
    form.ui.horizontal_wrapped(|ui| {
        let mut form = Controls { ui, shell };
        form.check("print-name-line", &mut choices.name_line);
        if !choices.is_book {
            form.check("print-caption", &mut choices.caption);
        } else if !choices.title.trim().is_empty() {
            form.check("print-title-page", &mut choices.title_page);
        }
    });
    let names = [
        ("a4", "A4"),
        ("a5", "A5"),
        ("a3", "A3"),
        ("letter", "Letter, 8.5 × 11 in"),
        ("legal", "Legal"),
        ("6x9", "6 × 9 in"),
    ];
    let named = names.map(|(name, shown)| (name.parse::<Paper>().ok(), shown.to_owned()));
    form.chips(
        "print-paper",
        &mut choices.paper,
        named.into_iter().chain([(None, shell.say("print-own-paper"))]),
    );
    if choices.paper.is_none() {
        form.slider("print-width", &mut choices.own_paper[0], 50.0..=2000.0, MM);
        form.slider("print-height", &mut choices.own_paper[1], 50.0..=2000.0, MM);
    }
}

fn paper(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    form.check("print-landscape", &mut choices.landscape);
    form.optional("print-own-margin", &mut choices.margin, 15.0, |form, margin| {
        form.slider("print-margin", margin, 0.0..=50.0, MM);
    });
    if choices.is_book {
        form.slider("print-gutter", &mut choices.gutter, 0.0..=30.0, MM);
        form.check("print-page-numbers", &mut choices.page_numbers);
    }
    if choices.is_book && choices.answers {
        let counts = numbers([1, 2, 4, 6, 9, 12]).map(|(count, name)| (Some(count), name));
        let automatic = (None, form.shell.say("print-automatic"));
        form.chips(
            "print-answers-per-page",
            &mut choices.answers_per_page,
            [automatic].into_iter().chain(counts),
        );
    }
}

fn look(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let themes =
        Theme::ALL.iter().map(|&theme| (theme, shell.say(&format!("print-theme-{theme}"))));
    form.chips("print-theme", &mut choices.theme, themes);
    let marks = Marks::ALL.iter().map(|&marks| (marks, shell.say(&format!("print-marks-{marks}"))));
    form.chips("print-marks", &mut choices.marks, marks);
    form.optional("print-own-wall", &mut choices.wall_percent, 12.0, |form, percent| {
        form.slider("print-wall-width", percent, 1.0..=50.0, "%");
    });
    form.colour("print-wall-colour", &mut choices.wall_colour, [0x1d, 0x5f, 0x86]);
    form.colour("print-route-colour", &mut choices.route_colour, [0x80; 3]);
    form.colour("print-background", &mut choices.background, [0xfa, 0xf5, 0xe9]);
}

fn words(form: &mut Controls<'_>, choices: &mut PrintChoices, requests: &mut FileRequests) {
    let shell = form.shell;
    let languages = [
        (Language::English, shell.say("print-english")),
        (Language::Chinese, shell.say("print-chinese")),
    ];
    form.chips("print-language", &mut choices.language, languages);
    if choices.is_book || choices.caption {
        form.text("print-link", &mut choices.link, "https://…");
        form.ui.weak(shell.say("print-link-about"));
    }
    form.ui.horizontal_wrapped(|ui| {
        requests.font_file =
            widgets::button(ui, &shell.style, &shell.say("print-font"), Emphasis::Plain).clicked();
        if !choices.fonts.is_empty()
            && widgets::button(ui, &shell.style, &shell.say("print-usual-font"), Emphasis::Plain)
                .clicked()
        {
            choices.fonts.clear();
        }
    });
}

fn recipe(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let generators = Generator::ALL
        .iter()
        .map(|&generator| (generator, shell.say(&format!("learn-name-{generator}"))));
    form.menu("print-generator", &mut choices.generator, generators);
    if choices.generator == Generator::GrowingTree {
        form.menu(
            "rule",
            &mut choices.rule,
            Rule::ALL.iter().map(|&rule| (rule, shell.say(&format!("rule-{rule}")))),
        );
    }
    let ends = Ends::ALL.iter().map(|&ends| (Some(ends), shell.say(&format!("ends-{ends}"))));
    form.menu(
        "print-ends",
        &mut choices.ends,
        [(None, shell.say("print-automatic"))].into_iter().chain(ends),
    );
    form.slider("print-loops", &mut choices.loops, 0..=100, "%");
    form.slider("print-weave", &mut choices.weave, 0..=100, "%");
    form.slider("print-floors", &mut choices.floors, 1..=6, "");
    form.slider("print-keys", &mut choices.keys, 0..=Key::ALL.len() as u8, "");
    form.slider("print-nectar", &mut choices.nectar, 0..=limits::MAX_NECTAR as u8, "");
    form.check("print-blocks", &mut choices.blocks);
    let mut has_size = choices.size.is_some();
    form.check("print-one-size", &mut has_size);
    choices.size = has_size.then(|| choices.size.unwrap_or(20));
    form.seed("print-seed", &mut choices.seed);
}

fn outline(form: &mut Controls<'_>, choices: &mut PrintChoices, requests: &mut FileRequests) {
    let shell = form.shell;
    let before = choices.outline;
    let silhouettes = Silhouette::ALL
        .map(|silhouette| (BookOutline::Silhouette(silhouette), silhouette.label_id()));
    let own = choices.mask_file.as_ref().map(|_| (BookOutline::File, "outline-own"));
    let offered = [(BookOutline::Frame, "outline-none")].into_iter().chain(silhouettes);
    let offered = offered.chain([(BookOutline::Word, "outline-word")]).chain(own);
    if widgets::chips(
        form.ui,
        &shell.style,
        &mut choices.outline,
        offered.map(|(outline, id)| (outline, shell.say(id))),
    ) {
        choices.size.take_if(|_| [before, choices.outline].contains(&BookOutline::Frame));
        choices.make_room_for_outline();
    }
    if choices.outline == BookOutline::Word {
        form.text("print-word", &mut choices.mask_text, "");
    }
    requests.mask_file =
        widgets::button(form.ui, &shell.style, &shell.say("outline-file"), Emphasis::Plain)
            .clicked();
}
