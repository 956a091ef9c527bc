//! The line at the foot of a page that explains what is in its mazes besides walls.

use mazewing_core::{Item, Maze, Recipe};
use mazewing_draw::page::Page;
use mazewing_draw::{Rect, point};

use super::setup::Setup;

/// What a solver has to be told about.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub keys: bool,
    pub nectar: bool,
    pub stairs: bool,
    pub bridges: bool,
    pub ice: bool,
    pub portals: bool,
    pub spider: bool,
    pub terrain: bool,
}

impl Rules {
    pub fn of(maze: &Maze) -> Self {
        let has = |wanted: fn(Item) -> bool| maze.items().iter().any(|&(_, item)| wanted(item));
        Self {
            keys: has(|item| matches!(item, Item::Gate(_))),
            nectar: has(|item| item == Item::Nectar),
            stairs: maze.grid().floors() > 1,
            bridges: maze.is_woven(),
            ice: maze.has_ice(),
            portals: !maze.portals().is_empty(),
            spider: maze.spider().is_some(),
            terrain: maze.has_terrain(),
        }
    }

    pub fn of_recipe(recipe: &Recipe) -> Self {
        Self {
            keys: recipe.keys > 0,
            nectar: recipe.nectar > 0,
            stairs: recipe.floors > 1,
            bridges: recipe.weave > 0,
            ice: recipe.ice > 0,
            portals: recipe.portals > 0,
            spider: recipe.spider,
            terrain: recipe.terrain > 0,
        }
    }

    /// Puts them at the foot of `area`, and gives what is left of it.
    pub fn add(self, page: &mut Page<'_>, setup: &Setup, mut area: Rect) -> Rect {
        let rules = [
            (self.keys, "page-rule-keys"),
            (self.nectar, "page-rule-nectar"),
            (self.stairs, "page-rule-stairs"),
            (self.bridges, "page-rule-bridges"),
            (self.ice, "page-rule-ice"),
            (self.portals, "page-rule-portals"),
            (self.spider, "page-rule-spider"),
            (self.terrain, "page-rule-terrain"),
        ];
        let needed = rules.into_iter().filter(|&(is_needed, _)| is_needed);
        let text: String = needed.map(|(_, id)| setup.language.caption(id)).collect();
        if text.is_empty() {
            return area;
        }
        // The rules of a puzzle take several sentences.
        let ems = if self.spider || self.terrain { 8.0 } else { 3.5 };
        let room = point(area.size().x, ems * setup.em);
        for line in setup
            .fonts
            .paragraph(text.trim(), setup.quiet(0.85 * setup.em), room, 1.3)
            .into_iter()
            .rev()
        {
            let baseline = point(area.centre().x, area.max.y - 0.3 * line.size);
            area.max.y -= 1.3 * line.size;
            page.add_text(line, baseline, 0.5);
        }
        area.max.y -= setup.em;
        area
    }
}
