//! Which sheet the preview shows.

use super::choices::{PrintChoices, Subject};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Cover,
    /// From 0. One past the end stands for the last.
    Page(usize),
}

impl Default for Sheet {
    fn default() -> Self {
        Self::Page(0)
    }
}

/// The sheet that shows what has just been changed, if only one does.
pub fn showing_change(before: &PrintChoices, after: &PrintChoices) -> Option<Sheet> {
    let title_pages = usize::from(after.has_title_page());
    let first_maze = title_pages + usize::from(after.book.copyright.is_some());
    let is_bound = after.book.kdp || after.book.blank_backs || after.book.gutter > 0.0;
    let pictures = |it: &PrintChoices| {
        (it.outlines().to_vec(), it.stories().to_vec(), it.story_line.clone(), it.book.grades)
    };
    let has_new_title = after.page.title != before.page.title;
    if after.subject != before.subject {
        Some(Sheet::Page(0))
    } else if after.subject != Subject::Book {
        None
    } else if after.has_cover() && after.cover != before.cover && !after.page.title.is_empty() {
        Some(Sheet::Cover)
    } else if after.book.kdp != before.book.kdp {
        None
    } else if after.has_title_page() && !before.has_title_page() {
        Some(if after.has_cover() && has_new_title { Sheet::Cover } else { Sheet::Page(0) })
    } else if after.book.copyright.is_some() && after.book.copyright != before.book.copyright {
        Some(Sheet::Page(title_pages))
    } else if after.book.certificate && !before.book.certificate {
        Some(Sheet::Page(usize::MAX))
    } else if pictures(after) != pictures(before) {
        Some(Sheet::Page(if is_bound { first_maze.next_multiple_of(2) } else { first_maze }))
    } else {
        None
    }
}
