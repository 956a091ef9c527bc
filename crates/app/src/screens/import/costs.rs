//! The controls that read the numbers or symbols of a text as terrain.

use eframe::egui::{Popup, RichText, Ui};
use mazewing_files::Costs;

use super::Import;
use super::panel::{MOST_SYMBOLS, name_of};
use crate::reading::attempt::wall_list;
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, Emphasis};

const WALL: u8 = 0;

/// The kinds of [`Costs`], and none.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    None,
    Numbers,
    Symbols,
}

impl Import {
    /// Nothing is shown for a file of only wall and road, or one that is no block text.
    pub(super) fn show_costs(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let costs = self.attempt.options.costs.clone();
        let mut terrain = match costs {
            None => Terrain::None,
            Some(Costs::Digits) => Terrain::Numbers,
            Some(_) => Terrain::Symbols,
        };
        let is_cost = |symbol: &str| symbol.parse::<f64>().is_ok_and(|cost| cost > 1.0);
        let has_numbers = self.symbols.iter().any(|(symbol, _)| is_cost(symbol));
        let choices = [
            (Terrain::None, "import-costs-none", true),
            (Terrain::Numbers, "import-costs-numbers", has_numbers || terrain == Terrain::Numbers),
            (Terrain::Symbols, "import-costs-symbols", self.symbols.len() > 2),
        ];
        let offered = choices.into_iter().filter(|&(.., is_offered)| is_offered);
        let offered: Vec<_> = offered.map(|(kind, id, _)| (kind, shell.say(id))).collect();
        if offered.len() < 2 {
            return;
        }
        ui.add_space(6.0);
        widgets::caption(ui, &shell.say("import-costs"));
        if widgets::chips(ui, &shell.style, &mut terrain, offered) {
            self.read_as(shell, terrain);
        }
        if let Some(Costs::Symbols(mut costs)) = costs
            && symbol_menus(ui, &shell.style, &mut costs)
        {
            self.read_with_costs(shell, Some(Costs::Symbols(costs)));
        }
    }

    fn read_as(&mut self, shell: &mut Shell, terrain: Terrain) {
        let plain = |(symbol, is_wall): &(String, bool)| (symbol.clone(), u8::from(!is_wall));
        let costs = match terrain {
            Terrain::None => None,
            Terrain::Numbers => Some(Costs::Digits),
            Terrain::Symbols => Some(Costs::Symbols(self.symbols.iter().map(plain).collect())),
        };
        self.read_with_costs(shell, costs);
    }

    fn read_with_costs(&mut self, shell: &mut Shell, costs: Option<Costs>) {
        // A grid of numbers is read as wall and road only if its walls are named.
        let wall = wall_list(&self.symbols, |_, is_wall| is_wall).unwrap_or(WALL.to_string());
        let options = self.attempt.with_walls(|options| {
            options.wall = costs.is_none().then_some(wall);
            options.invert = false;
            options.costs = costs;
        });
        self.read_again(shell, options);
    }
}

/// A button for each symbol, with a menu of what it may stand for. True if one was changed.
fn symbol_menus(ui: &mut Ui, style: &Style, costs: &mut [(String, u8)]) -> bool {
    let grounds = widgets::grounds(style).map(|(ground, name)| (ground.usual_cost(), name));
    let kinds: Vec<(u8, String)> =
        [(WALL, style.say("import-cost-wall")), (1, style.say("import-cost-road"))]
            .into_iter()
            .chain(grounds)
            .collect();
    let mut has_changed = false;
    ui.label(RichText::new(style.say("import-costs-how")).size(13.5).color(style.palette.muted));
    ui.horizontal_wrapped(|ui| {
        for (symbol, cost) in costs.iter_mut().take(MOST_SYMBOLS) {
            let kind = kinds.iter().find(|kind| kind.0 == *cost).map_or("", |kind| &kind.1);
            let label = style.say_with(
                "import-symbol-is",
                &[("symbol", &name_of(style, symbol)), ("kind", &kind)],
            );
            let button = widgets::button(ui, style, &label, Emphasis::Plain);
            Popup::menu(&button).show(|ui| {
                for (kind, name) in &kinds {
                    has_changed |= ui.selectable_value(cost, *kind, name).changed();
                }
            });
        }
    });
    has_changed
}
