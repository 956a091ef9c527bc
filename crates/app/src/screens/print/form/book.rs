//! The options of a book and of a class list.

use mazewing_core::Shape;
use mazewing_files::print::{MAX_MAZES, MAX_PARAGRAPH, MAX_WORD, Twist};

use super::super::choices::{BookChoices, PrintChoices, given};
use super::super::controls::Controls;
use super::super::presets::{Age, Pictures, Purpose};
use super::{Request, numbers, word_grade};

pub fn presets(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    form.presets::<Age>("print-age", choices);
    form.presets::<Pictures>("print-pictures", choices);
    form.presets::<Purpose>("print-purpose", choices);
    form.ui.add_space(4.0);
    form.slider("print-count", &mut choices.book.count, 1..=MAX_MAZES, "");
    if let Some(size) = &mut choices.recipe.size {
        form.slider("print-size", size, 5..=150, "");
    } else {
        let [easiest, hardest] = &mut choices.book.grades;
        form.slider("print-easiest", easiest, 1..=10, "");
        *hardest = (*hardest).max(*easiest);
        form.slider("print-hardest", hardest, 1..=10, "");
        *easiest = (*easiest).min(*hardest);
    }
    if form.button("print-other-mazes") {
        choices.seed = form.shell.fresh_seed();
    }
}

pub fn class_list(
    form: &mut Controls<'_>,
    choices: &mut PrintChoices,
    request: &mut Option<Request>,
) {
    let class = &mut choices.class;
    let limit = MAX_MAZES as usize * (MAX_WORD + 1);
    form.paragraph("print-names", &mut class.names, "", 6, limit);
    form.wrapped(|form| {
        if form.button("print-open-names") {
            *request = Some(Request::Names);
        }
        if form.button("print-other-mazes") {
            choices.seed = form.shell.fresh_seed();
        }
    });
    form.chips("print-per-page", &mut class.per_page, numbers([1, 2, 4]));
    form.check("print-answers", &mut class.answers);
    word_grade(form, &mut choices.word_grade);
}

pub fn puzzles(form: &mut Controls<'_>, book: &mut BookChoices) {
    form.ticks("print-shapes", &mut book.shapes, Shape::ALL, "learn-shape-");
    form.ticks("print-twists", &mut book.twists, Twist::ALL, "print-twist-");
}

pub fn pages(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let usual_copyright = choices.usual_copyright();
    let book = &mut choices.book;
    form.chips("print-per-page", &mut book.per_page, numbers([1, 2, 4, 6]));
    form.check("print-answers", &mut book.answers);
    if book.answers {
        let automatic = (None, form.shell.say("print-automatic"));
        let counts = numbers([1, 2, 4, 6, 9, 12]).map(|(count, name)| (Some(count), name));
        let offered = [automatic].into_iter().chain(counts);
        form.chips("print-answers-per-page", &mut book.answers_per_page, offered);
    }
    form.wrapped(|form| {
        form.check("print-grades", &mut book.shows_grades);
        form.check("print-codes", &mut book.shows_codes);
        form.check("print-page-numbers", &mut book.page_numbers);
    });
    form.optional("print-copyright", &mut book.copyright, String::new(), |form, notice| {
        form.paragraph("print-notice", notice, &usual_copyright, 3, MAX_PARAGRAPH);
    });
    form.check("print-blank-backs", &mut book.blank_backs);
    form.check("print-certificate", &mut book.certificate);
    form.check("print-greyscale", &mut book.greyscale);
    form.check("print-kdp", &mut book.kdp);
    if book.kdp {
        form.remark("print-kdp-about");
    }
}

pub fn cover(form: &mut Controls<'_>, choices: &mut PrintChoices, request: &mut Option<Request>) {
    let cover = &mut choices.cover;
    form.check("print-wants-cover", &mut cover.is_wanted);
    if cover.is_wanted {
        form.remark("print-cover-about");
        let hint = form.shell.say("print-optional");
        form.paragraph("print-blurb", &mut cover.blurb, &hint, 4, MAX_PARAGRAPH);
        form.colour("print-cover-colour", &mut cover.colour, [0x2a, 0x9d, 0x8f]);
        form.check("print-cream-paper", &mut cover.cream_paper);
        if given(&choices.page.title).is_some() && form.button("print-save-cover") {
            *request = Some(Request::SaveCover);
        }
    }
}
