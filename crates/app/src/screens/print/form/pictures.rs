//! Silhouettes, stories and the user's own pictures. A book takes several in turn.

use mazewing_files::print::Story;

use super::super::choices::{Outline, PrintChoices, all_silhouettes, all_stories};
use super::super::controls::Controls;
use super::Request;
use crate::pictures::{SilhouetteName, story_thumbnail};
use crate::widgets;

/// Takes `choice` out of `chosen`, or else puts it in: last, or in place of any other.
fn toggle<T: PartialEq>(chosen: &mut Vec<T>, choice: T, takes_one: bool) {
    if chosen.contains(&choice) {
        return chosen.retain(|other| *other != choice);
    }
    if takes_one {
        chosen.clear();
    }
    chosen.push(choice);
}

fn all_or_none<T>(form: &mut Controls<'_>, chosen: &mut Vec<T>, all: fn() -> Vec<T>) {
    form.remark("print-in-turn");
    form.wrapped(|form| {
        if form.button("print-choose-all") {
            *chosen = all();
        }
        if form.button("print-choose-none") {
            chosen.clear();
        }
    });
}

pub fn outlines(
    form: &mut Controls<'_>,
    choices: &mut PrintChoices,
    request: &mut Option<Request>,
) {
    let style = &form.shell.style;
    let takes_one = choices.is_single();
    let has_file = choices.mask_file.is_some();
    form.wrapped(|form| {
        let chosen = choices.outlines_mut();
        let own = has_file.then_some((Outline::File, "outline-own"));
        if form.button("outline-file") {
            *request = Some(Request::Outline);
        }
        for (outline, id) in own.into_iter().chain([(Outline::Word, "outline-word")]) {
            if form.ui.checkbox(&mut chosen.contains(&outline), style.say(id)).clicked() {
                toggle(chosen, outline, takes_one);
            }
        }
    });
    if choices.outlines().contains(&Outline::Word) {
        form.text("outline-text", &mut choices.word, "");
    }
    let chosen = choices.outlines_mut();
    if !takes_one {
        all_or_none(form, chosen, all_silhouettes);
    }
    let thumbnails = SilhouetteName::all().map(|name| {
        let outline = Outline::Silhouette(name);
        (outline, name.thumbnail(style), chosen.contains(&outline))
    });
    if let Some(outline) = widgets::gallery(form.ui, style, thumbnails) {
        toggle(chosen, outline, takes_one);
    }
}

pub fn stories(form: &mut Controls<'_>, choices: &mut PrintChoices, request: &mut Option<Request>) {
    let style = &form.shell.style;
    let takes_one = choices.is_single();
    let chosen = choices.stories_mut();
    if !takes_one {
        all_or_none(form, chosen, all_stories);
    }
    let thumbnails = Story::NAMES
        .iter()
        .map(|&name| (name, story_thumbnail(name, style), chosen.iter().any(|it| it == name)));
    if let Some(name) = widgets::gallery(form.ui, style, thumbnails) {
        toggle(chosen, name.into(), takes_one);
    }
    widgets::caption(form.ui, &style.say("outline-own"));
    form.wrapped(|form| {
        let labels = [
            ["print-start-picture", "print-no-start-picture"],
            ["print-goal-picture", "print-no-goal-picture"],
        ];
        for (end, picture) in choices.own_files.pictures.iter_mut().enumerate() {
            if form.button(labels[end][usize::from(picture.is_some())]) {
                *request = picture.is_none().then_some(Request::Picture(end));
                *picture = None;
            }
        }
    });
    form.text("print-story-line", &mut choices.story_line, &style.say("print-optional"));
}
