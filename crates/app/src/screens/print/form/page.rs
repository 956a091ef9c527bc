//! The paper, and how what is on it looks.

use mazewing_files::print::{Language, Marks, Paper, Theme};

use super::super::choices::{LookChoices, PrintChoices, Subject, given};
use super::super::controls::{Controls, MM};
use super::Request;

/// Each by its name in the library, and as it is shown in any language.
const PAPERS: [(&str, &str); 8] = [
    ("a4", "A4"),
    ("a5", "A5"),
    ("a3", "A3"),
    ("a2", "A2"),
    ("letter", "Letter, 8.5 × 11 in"),
    ("legal", "Legal"),
    ("tabloid", "Tabloid"),
    ("6x9", "6 × 9 in"),
];

pub fn title_and_paper(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let optional = shell.say("print-optional");
    let hint = if choices.has_cover() { "" } else { &optional };
    form.text("print-title", &mut choices.page.title, hint);
    if choices.has_title_page() {
        form.text("print-subtitle", &mut choices.book.subtitle, &optional);
        form.text("print-author", &mut choices.book.author, &optional);
    }
    form.wrapped(|form| {
        form.check("print-name-line", &mut choices.page.name_line);
        if choices.is_single() {
            form.check("print-caption", &mut choices.single.caption);
        } else if choices.subject == Subject::Book && given(&choices.page.title).is_some() {
            form.check("print-title-page", &mut choices.book.title_page);
        }
    });
    let page = &mut choices.page;
    let named = PAPERS.map(|(name, shown)| (name.parse::<Paper>().ok(), shown.to_owned()));
    let offered = named.into_iter().chain([(None, shell.say("print-own-paper"))]);
    form.chips("print-paper", &mut page.paper, offered);
    if page.paper.is_none() {
        form.slider("print-width", &mut page.own_paper[0], 50.0..=2000.0, MM);
        form.slider("print-height", &mut page.own_paper[1], 50.0..=2000.0, MM);
    }
}

pub fn layout(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    if !choices.needs_landscape() {
        form.check("print-landscape", &mut choices.page.landscape);
    }
    form.length("print-margin", &mut choices.page.margin, 15.0, 0.0..=50.0);
    if choices.subject == Subject::Book {
        form.slider("print-gutter", &mut choices.book.gutter, 0.0..=30.0, MM);
    }
}

pub fn look(form: &mut Controls<'_>, look: &mut LookChoices) {
    let shell = form.shell;
    let themes =
        Theme::ALL.iter().map(|&theme| (theme, shell.say(&format!("print-theme-{theme}"))));
    form.chips("print-theme", &mut look.theme, themes);
    let marks = Marks::ALL.iter().map(|&marks| (marks, shell.say(&format!("print-marks-{marks}"))));
    form.chips("print-marks", &mut look.marks, marks);
    form.optional("print-own-wall", &mut look.wall_percent, 12.0, |form, percent| {
        form.slider("print-wall-width", percent, 1.0..=50.0, "%");
    });
    form.colour("print-wall-colour", &mut look.wall_colour, [0x1d, 0x5f, 0x86]);
    form.colour("print-route-colour", &mut look.route_colour, [0x80; 3]);
    form.colour("print-background", &mut look.background, [0xfa, 0xf5, 0xe9]);
}

pub fn words(form: &mut Controls<'_>, choices: &mut PrintChoices, request: &mut Option<Request>) {
    let shell = form.shell;
    let languages = [
        (Language::English, shell.say("print-english")),
        (Language::Chinese, shell.say("print-chinese")),
    ];
    form.chips("print-language", &mut choices.page.language, languages);
    if !choices.is_single() || choices.single.caption {
        form.text("print-link", &mut choices.page.link, "https://…");
        form.remark("print-link-about");
    }
    form.wrapped(|form| {
        if form.button("print-font") {
            *request = Some(Request::Font);
        }
        if !choices.own_files.fonts.is_empty() && form.button("print-usual-font") {
            choices.own_files.fonts.clear();
        }
    });
}
