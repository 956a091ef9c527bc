//! What is said to a screen reader.

use std::collections::HashMap;

use eframe::egui::{Id, Rect, Sense, Ui, Vec2, accesskit};

#[derive(Default)]
pub struct Announcer {
    /// What has been announced in this frame.
    pending: Vec<String>,
    /// A pending line, with its topic, that a later one on that topic makes needless.
    latest: Option<(&'static str, String)>,
    said: String,
    /// The last line on each topic that is announced only when it changes.
    topics: HashMap<&'static str, String>,
}

impl Announcer {
    pub fn say(&mut self, line: String) {
        if !line.is_empty() && !self.pending.iter().any(|earlier| earlier.contains(&line)) {
            self.pending.retain(|earlier| !line.contains(earlier));
            self.pending.push(line);
        }
    }

    /// For news of which only the last in a frame still holds, such as the player's place.
    pub fn say_latest(&mut self, topic: &'static str, line: String) {
        if let Some((_, earlier)) = self.latest.take().filter(|(other, _)| *other == topic) {
            self.pending.retain(|pending| *pending != earlier);
        }
        self.latest = Some((topic, line.clone()));
        self.say(line);
    }

    /// For text that a screen shows in every frame, such as an error beside a field.
    pub fn say_when_changed(&mut self, topic: &'static str, line: &str) {
        if self.topics.get(topic).is_none_or(|last| last != line) {
            self.topics.insert(topic, line.into());
            self.say(line.into());
        }
    }

    /// Another screen is in use.
    pub fn forget_topics(&mut self) {
        self.topics.clear();
    }

    pub fn said(&self) -> &str {
        &self.said
    }

    /// Puts all of this frame's lines in the live region, so that none replaces another unheard.
    pub fn show(&mut self, ui: &Ui) {
        if !self.pending.is_empty() {
            let line = std::mem::take(&mut self.pending).join(" ");
            // A live region speaks only when its text changes, and the same news twice is still
            // news.
            self.said = if line == self.said { line + " " } else { line };
        }
        let id = Id::unique("announcement");
        ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::ZERO), id, Sense::hover());
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Assertive);
            node.set_label(self.said.as_str());
        });
    }
}
