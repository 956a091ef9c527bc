//! The cards of options: presets and what most people need, then the rest folded away.

mod book;
mod page;
mod pictures;
mod recipe;
mod single;

use super::choices::{PrintChoices, Subject};
use super::controls::Controls;
use crate::widgets;

/// What the form asks of its screen. All but the last are files to open.
#[derive(Clone, Copy)]
pub enum Request {
    Font,
    Outline,
    Names,
    /// For the start, 0, or the goal, 1.
    Picture(usize),
    SaveCover,
}

pub fn show(
    form: &mut Controls<'_>,
    choices: &mut PrintChoices,
    has_maze: bool,
) -> Option<Request> {
    let shell = form.shell;
    let mut request = None;
    form.card(|form| {
        let subjects = [
            (Subject::ThisMaze, "print-this-maze"),
            (Subject::Book, "print-a-book"),
            (Subject::NewMaze, "print-new-maze"),
            (Subject::ClassList, "print-class-list"),
        ];
        let offered = subjects.into_iter().skip(usize::from(!has_maze));
        let offered = offered.map(|(subject, id)| (subject, shell.say(id)));
        widgets::chips(form.ui, &shell.style, &mut choices.subject, offered);
        form.ui.separator();
        match choices.subject {
            Subject::ThisMaze => single::file(form, choices),
            Subject::NewMaze => {
                single::new_maze(form, choices);
                single::file(form, choices);
            }
            Subject::Book => book::presets(form, choices),
            Subject::ClassList => book::class_list(form, choices, &mut request),
        }
    });
    let is_on_paper = !choices.is_solid();
    let has_recipe = matches!(choices.subject, Subject::NewMaze | Subject::Book);
    if is_on_paper {
        form.card(|form| page::title_and_paper(form, choices));
    }
    if has_recipe {
        form.folded("print-more-outlines", |form| pictures::outlines(form, choices, &mut request));
    }
    if is_on_paper {
        form.folded("print-more-stories", |form| pictures::stories(form, choices, &mut request));
    }
    if choices.subject == Subject::Book {
        form.folded("print-more-puzzles", |form| book::puzzles(form, &mut choices.book));
        form.folded("print-more-pages", |form| book::pages(form, choices));
        form.folded("print-cover", |form| book::cover(form, choices, &mut request));
    }
    if is_on_paper {
        form.folded("print-more-paper", |form| page::layout(form, choices));
        form.folded("print-more-look", |form| page::look(form, &mut choices.look));
        form.folded("print-more-words", |form| page::words(form, choices, &mut request));
    }
    if has_recipe {
        form.folded("print-more-mazes", |form| recipe::show(form, choices));
    }
    request
}

fn numbers<const N: usize>(numbers: [u32; N]) -> [(u32, String); N] {
    numbers.map(|number| (number, number.to_string()))
}

fn word_grade(form: &mut Controls<'_>, grade: &mut Option<u8>) {
    form.optional("print-own-grade", grade, 4, |form, grade| {
        form.slider("difficulty", grade, 1..=10, "");
    });
}
