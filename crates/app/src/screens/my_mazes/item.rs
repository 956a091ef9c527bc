//! One game or drawing in the list.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};
use mazewing_core::Maze;
use mazewing_draw::{Scene, SceneMarks, Sprite, Theme, rgb};
use mazewing_game::{Drawing, Entry, Job, MazeLoader, Origin, Save, Slot, Source, clock};

use crate::host::waker;
use crate::shell::Shell;
use crate::style::{Style, colour};
use crate::view::MazeTexture;

/// A larger maze would take too long to make for a glance, and would be a blur.
const MOST_CELLS_PICTURED: u64 = 300_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Game,
    Drawing,
}

enum ItemPicture {
    Unasked,
    Making(Job<Option<Arc<Maze>>>),
    Ready(Arc<Maze>, MazeTexture),
    None,
}

pub struct ListItem {
    pub kind: ItemKind,
    pub slot: Slot,
    pub title: String,
    /// The title, if the player gave it.
    pub own_title: Option<String>,
    pub remark: String,
    theme: Theme,
    thumbnail: ItemPicture,
}

/// How long ago a time stamp is. Files of the first release have none.
fn age_of(style: &Style, changed_ms: u64) -> Option<String> {
    let now = web_time::UNIX_EPOCH.elapsed().ok()?.as_millis() as u64;
    let minutes = now.saturating_sub(changed_ms) / 60_000;
    Some(match minutes {
        _ if changed_ms == 0 => return None,
        0 => style.say("age-now"),
        1..60 => style.say_with("age-minutes", &[("count", &minutes)]),
        60..1440 => style.say_with("age-hours", &[("count", &(minutes / 60))]),
        _ => style.say_with("age-days", &[("count", &(minutes / 1440))]),
    })
}

fn joined(parts: [Option<String>; 2]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl ListItem {
    pub fn of_game(style: &Style, Entry { slot, work: save }: Entry<Save>) -> Self {
        let is_pictured = u64::from(save.size.0) * u64::from(save.size.1) <= MOST_CELLS_PICTURED
            && !save.origin.is_played_from_inside();
        let played = style.say_with("time-played", &[("time", &clock(save.elapsed_ms))]);
        Self {
            kind: ItemKind::Game,
            slot,
            title: save.title(&style.text),
            remark: joined([Some(played), age_of(style, save.label.changed_ms)]),
            own_title: save.label.title,
            theme: style.look.theme(&save.origin),
            thumbnail: if is_pictured { ItemPicture::Unasked } else { ItemPicture::None },
        }
    }

    pub fn of_drawing(style: &Style, Entry { slot, work }: Entry<Drawing>) -> Self {
        let maze = work.draft.maze;
        let size = style.size_of(maze.grid());
        let own_title = work.label.title;
        Self {
            kind: ItemKind::Drawing,
            slot,
            title: own_title
                .clone()
                .unwrap_or_else(|| style.say_with("drawing-title", &[("size", &size)])),
            remark: joined([
                own_title.as_ref().map(|_| size),
                age_of(style, work.label.changed_ms),
            ]),
            own_title,
            theme: style.look.theme(&Origin::Made),
            thumbnail: ItemPicture::Ready(maze, MazeTexture::default()),
        }
    }

    /// A game's maze is made when it first comes into view.
    pub fn paint_thumbnail(&mut self, ui: &Ui, shell: &mut Shell, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        self.make_thumbnail(shell);
        let painter = ui.painter();
        let mut backdrop = shell.style.palette.well;
        match &mut self.thumbnail {
            // The picture would give away what the night hides.
            ItemPicture::Ready(maze, _) if maze.is_night() && self.kind == ItemKind::Game => {
                backdrop = colour(rgb(0x10162e));
            }
            ItemPicture::Ready(maze, picture) => {
                let scene = Scene { marks: SceneMarks::Pictures, ..Scene::new(maze, &self.theme) };
                picture.paint(painter, rect, &scene, 0);
                return;
            }
            _ => {}
        }
        painter.rect_filled(rect, 10, backdrop);
        shell.style.sprites.paint(painter, Sprite::Butterfly, rect.center(), 0.4 * rect.width());
    }

    fn make_thumbnail(&mut self, shell: &mut Shell) {
        if matches!(self.thumbnail, ItemPicture::Unasked) {
            self.thumbnail =
                shell.profile.saved_game(&self.slot).map_or(ItemPicture::None, |entry| {
                    let mut loader =
                        MazeLoader::new(Source::Saved(entry.into()), shell.host.system);
                    ItemPicture::Making(Job::new(&waker(&shell.ctx), move |_| {
                        let loaded = loader.advance().transpose()?;
                        Some(loaded.ok().map(|(maze, _)| maze))
                    }))
                });
        }
        if let ItemPicture::Making(job) = &mut self.thumbnail
            && let Some(maze) = job.poll()
        {
            self.thumbnail = maze
                .map_or(ItemPicture::None, |maze| ItemPicture::Ready(maze, MazeTexture::default()));
        }
    }
}
