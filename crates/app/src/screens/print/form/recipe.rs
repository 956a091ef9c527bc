//! How new mazes are made.

use mazewing_core::{Ends, Generator, Key, Rule, limits};
use mazewing_files::print::{Edition, Twist};

use super::super::choices::{PrintChoices, Subject};
use super::super::controls::Controls;

pub fn show(form: &mut Controls<'_>, choices: &mut PrintChoices) {
    let shell = form.shell;
    let recipe = &mut choices.recipe;
    let generators = Generator::ALL
        .iter()
        .map(|&generator| (generator, shell.say(&format!("learn-name-{generator}"))));
    form.menu("print-generator", &mut recipe.generator, generators);
    if recipe.generator == Generator::GrowingTree {
        let rules = Rule::ALL.iter().map(|&rule| (rule, shell.say(&format!("rule-{rule}"))));
        form.menu("rule", &mut recipe.rule, rules);
    }
    let ends = Ends::ALL.iter().map(|&ends| (Some(ends), shell.say(&format!("ends-{ends}"))));
    let offered = [(None, shell.say("print-automatic"))].into_iter().chain(ends);
    form.menu("print-ends", &mut recipe.ends, offered);
    form.slider("print-loops", &mut recipe.loops, 0..=100, "%");
    form.slider("print-weave", &mut recipe.weave, 0..=100, "%");
    form.slider("print-floors", &mut recipe.floors, 1..=6, "");
    form.slider("print-keys", &mut recipe.keys, 0..=Key::ALL.len() as u8, "");
    form.slider("print-nectar", &mut recipe.nectar, 0..=limits::MAX_NECTAR as u8, "");
    form.check("print-blocks", &mut recipe.blocks);
    let is_book = choices.subject == Subject::Book;
    let id = if is_book { "print-one-size" } else { "print-own-size" };
    form.optional(id, &mut recipe.size, 20, |_, _| {});
    form.seed("print-seed", &mut choices.seed);
    if is_book {
        let book = &mut choices.book;
        let before = book.edition;
        let name = |&edition: &Edition| (edition, shell.say(&format!("print-edition-{edition}")));
        form.chips("print-edition", &mut book.edition, Edition::ALL.iter().rev().map(name));
        if book.edition == Edition::First {
            form.remark("print-edition-about");
        }
        if book.edition == Edition::First && before != Edition::First {
            book.outlines.clear();
            book.twists = vec![Twist::Plain];
        }
    }
}
