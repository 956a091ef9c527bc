//! Which symbols of a block maze are its walls.

use mazewing_core::internal::{Phrase, listed};
use mazewing_core::{Position, phrase};

use super::unframed::{IsUnframed, is_unframed};
use crate::read::text::symbol_grid::{BLANK, BySymbol, Symbol, SymbolGrid};
use crate::read::text::symbols::{Meaning, meaning, only_char, plain_char, plain_field, shown};
use crate::{gaps, limits};

#[derive(Clone, Debug, Default)]
pub(crate) struct Walls {
    /// The main one first.
    pub symbols: Vec<Symbol>,
    /// Whether the options or a legend name them.
    pub are_given: bool,
    pub doubt: Option<Phrase>,
}

impl Walls {
    /// `wall` is a string of single symbols, or longer fields such as `-1` with commas between.
    pub fn given(sheet: &SymbolGrid, wall: &str) -> Self {
        let fields: Vec<String> =
            wall.split(',').filter(|field| !field.is_empty()).map(plain_field).collect();
        let is_field = |field: &String| only_char(field).is_none() && sheet.find(field).is_some();
        let symbols = if fields.iter().any(is_field) {
            fields.iter().filter_map(|field| sheet.find(field)).collect()
        } else {
            wall.chars().filter_map(|symbol| sheet.find(&plain_char(symbol).to_string())).collect()
        };
        Self { symbols, are_given: true, doubt: None }
    }

    /// `ends` are squares that the options say are open.
    pub fn guess(sheet: &SymbolGrid, ends: &[Position]) -> Self {
        let statistics = Statistics::of(sheet);
        let Some(main_wall) = statistics.main_wall() else { return Self::default() };
        let inverse = statistics.inverse(main_wall, ends);
        // Ends from the options that stand on the usual wall leave no doubt.
        let unframed = match inverse {
            Some(other) if !statistics.are_all_on(main_wall, ends) => {
                is_unframed(sheet, main_wall, other)
            }
            _ => IsUnframed::No,
        };
        if let Some(other) = inverse.filter(|_| unframed == IsUnframed::No) {
            let doubt = phrase!(
                "wall-inverted",
                wall = shown(sheet.name(other)),
                road = shown(sheet.name(main_wall))
            )
            .with_remedy("confirm-walls");
            return Self { symbols: vec![other], are_given: false, doubt: Some(doubt) };
        }
        let kin = sheet
            .symbols()
            .filter(|&symbol| symbol != main_wall && statistics.goes_with(main_wall, symbol));
        let mut walls =
            Self { symbols: [main_wall].into_iter().chain(kin).collect(), ..Self::default() };
        let has_odd_frame =
            walls.symbols[1..].iter().any(|&symbol| sheet.name(symbol).parse::<i8>().is_ok());
        if statistics.meaning(main_wall) == Meaning::Stroke {
            walls.doubt = Some(phrase!("strokes-as-blocks").with_remedy("confirm-walls"));
        } else if has_odd_frame
            || unframed == IsUnframed::Probably
            || !statistics.is_sure_of(main_wall)
        {
            let names = walls.shown(sheet);
            walls.doubt = Some(phrase!("wall-guessed", walls = names).with_remedy("confirm-walls"));
        }
        walls
    }

    /// Lesser wall symbols that stand only on the border. They stay wall when wall and road are
    /// swapped.
    pub fn frames(&self, sheet: &SymbolGrid) -> Vec<Symbol> {
        let statistics = Statistics::of(sheet);
        self.symbols
            .iter()
            .skip(1)
            .copied()
            .filter(|&symbol| statistics.off_border(symbol) == 0)
            .collect()
    }

    pub fn table(&self) -> BySymbol<bool> {
        std::array::from_fn(|symbol| self.symbols.contains(&(symbol as Symbol)))
    }

    pub fn shown(&self, sheet: &SymbolGrid) -> String {
        listed(self.symbols.iter().map(|&symbol| shown(sheet.name(symbol))))
    }
}

/// How often each symbol stands in a grid, and on its border.
struct Statistics<'a> {
    sheet: &'a SymbolGrid,
    cols: usize,
    counts: BySymbol<usize>,
    on_border: BySymbol<usize>,
    border_len: usize,
    /// The most common symbol of the border.
    frame: Symbol,
}

impl<'a> Statistics<'a> {
    fn of(sheet: &'a SymbolGrid) -> Self {
        let (cols, mut on_border) = (sheet.width(), [0; 256]);
        for place in gaps::border(limits::side(sheet.row_count()), limits::side(cols)) {
            on_border[usize::from(sheet.at(place.row as usize, place.col as usize))] += 1;
        }
        let frame =
            sheet.symbols().max_by_key(|&symbol| on_border[usize::from(symbol)]).unwrap_or(BLANK);
        Self {
            sheet,
            cols,
            counts: sheet.counts(),
            on_border,
            border_len: on_border.iter().sum(),
            frame,
        }
    }

    fn meaning(&self, symbol: Symbol) -> Meaning {
        match self.sheet.name(symbol) {
            "-" | "=" if self.sheet.find("|").is_some_and(|bar| self.count(bar) > 1) => {
                Meaning::Stroke
            }
            name => meaning(name),
        }
    }

    fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    fn off_border(&self, symbol: Symbol) -> usize {
        self.count(symbol).saturating_sub(self.on_border[usize::from(symbol)])
    }

    fn is_common(&self, symbol: Symbol) -> bool {
        self.count(symbol) * 10 >= self.sheet.cell_count()
    }

    fn frames(&self, symbol: Symbol) -> bool {
        self.on_border[usize::from(symbol)] * 4 >= self.border_len * 3
    }

    fn with_meaning(&self, wanted: &[Meaning]) -> impl Iterator<Item = Symbol> {
        self.sheet
            .symbols()
            .filter(|&symbol| self.count(symbol) > 0 && wanted.contains(&self.meaning(symbol)))
    }

    fn has_road_besides(&self, symbol: Symbol) -> bool {
        self.with_meaning(&[Meaning::Road]).any(|road| road != symbol && self.is_common(road))
    }

    fn main_wall(&self) -> Option<Symbol> {
        let weight = |&symbol: &Symbol| {
            let presence = self.count(symbol) + 4 * self.on_border[usize::from(symbol)];
            if self.meaning(symbol) == Meaning::Solid { 3 * presence } else { presence }
        };
        let usual =
            self.with_meaning(&[Meaning::Solid, Meaning::Wall, Meaning::Stroke]).max_by_key(weight);
        let is_end_code = |symbol: Symbol| {
            matches!(self.sheet.name(symbol), "2" | "3") && !self.is_framed_by(symbol)
        };
        let unusual = self
            .with_meaning(&[Meaning::Unknown])
            .filter(|&symbol| !is_end_code(symbol))
            .max_by_key(weight);
        match usual {
            Some(usual) if self.is_common(usual) => Some(usual),
            _ if self.is_framed_by(self.frame) => Some(self.frame),
            _ => usual.or(unusual.filter(|&symbol| self.count(symbol) > 1)),
        }
    }

    /// Whether a symbol encloses something else that can be the road.
    fn is_framed_by(&self, symbol: Symbol) -> bool {
        let encloses_other = match self.meaning(symbol) {
            Meaning::Road => self.has_road_besides(symbol),
            _ => self.sheet.symbols().any(|other| other != symbol && self.is_common(other)),
        };
        let may_be_own_goals = self.sheet.name(symbol) == "3" && self.sheet.find("2").is_some();
        self.frames(symbol)
            && encloses_other
            && !matches!(self.sheet.name(symbol), " " | ".")
            && !may_be_own_goals
    }

    fn is_sure_of(&self, main_wall: Symbol) -> bool {
        let is_usual = matches!(self.meaning(main_wall), Meaning::Solid | Meaning::Wall);
        let is_rival = |&symbol: &Symbol| {
            symbol != main_wall
                && self.is_common(symbol)
                && !matches!(self.sheet.name(symbol), "2" | "3")
        };
        let mut rivals =
            self.with_meaning(&[Meaning::Solid, Meaning::Wall, Meaning::Unknown]).filter(is_rival);
        let is_alone = rivals.next().is_none()
            || (self.meaning(main_wall) == Meaning::Solid && self.is_common(main_wall));
        self.frames(main_wall) || (is_usual && (self.has_road_besides(main_wall) || is_alone))
    }

    /// Whether `symbol` is a wall beside the main one: of the same family, or a frame of its own.
    fn goes_with(&self, main_wall: Symbol, symbol: Symbol) -> bool {
        let names = [self.sheet.name(main_wall), self.sheet.name(symbol)];
        match [self.meaning(main_wall), self.meaning(symbol)] {
            _ if self.count(symbol) == 0 => false,
            [Meaning::Stroke, Meaning::Stroke] => true,
            [Meaning::Solid, Meaning::Solid] => self.has_road_besides(main_wall),
            [_, Meaning::Road | Meaning::Mark] => false,
            // A lone plus on the border may be a mark, which the corner of a box never is.
            [_, Meaning::Stroke] => {
                self.off_border(symbol) == 0 && (self.count(symbol) > 2 || !names[1].is_ascii())
            }
            _ if matches!(names, ["[", "]"] | ["]", "["]) => true,
            _ => self.off_border(symbol) == 0 && self.is_framed_by(symbol),
        }
    }

    /// Whether there are a start and a goal, all on this symbol.
    fn are_all_on(&self, symbol: Symbol, ends: &[Position]) -> bool {
        let is_on = |end: &Position| {
            (end.row as usize) < self.sheet.row_count()
                && self.sheet.at(end.row as usize, end.col as usize) == symbol
        };
        ends.len() > 1 && ends.iter().all(is_on)
    }

    /// Some authors use 0 for wall and 1 for road. If this looks like such a file, the symbol that
    /// is its wall.
    fn inverse(&self, main_wall: Symbol, ends: &[Position]) -> Option<Symbol> {
        let pairs = [("1", "0"), ("255", "0"), ("true", "false"), ("⬛", "⬜"), ("■", "□")];
        let (_, other) = pairs.iter().find(|pair| pair.0 == self.sheet.name(main_wall))?;
        let other = self.sheet.find(other).filter(|_| !self.frames(main_wall))?;
        let rows = self.sheet.row_count();
        let at = |place: Position| {
            ((place.row as usize) < rows)
                .then(|| self.sheet.at(place.row as usize, place.col as usize))
        };
        if self.are_all_on(main_wall, ends) {
            return Some(other);
        }
        if rows.min(self.cols) < 5 || ends.iter().any(|&end| at(end) == Some(other)) {
            return None;
        }
        let openings = self.border_len - self.on_border[usize::from(other)];
        let inner_ring = gaps::border(limits::side(rows - 2), limits::side(self.cols - 2));
        let breaks = inner_ring
            .filter(|place| at(Position::new(place.row + 1, place.col + 1)) != Some(main_wall))
            .count();
        let is_margin = openings == 0 && breaks <= 2;
        let is_joined = |Position { row, col, .. }: Position| {
            let around = [
                (row + 1, col),
                (row, col + 1),
                (row.wrapping_sub(1), col),
                (row, col.wrapping_sub(1)),
            ];
            around.into_iter().any(|place| {
                at(place.into()).is_some_and(|symbol| symbol != other && symbol != BLANK)
            })
        };
        let is_corridors = self.count(main_wall) * 4 >= self.sheet.cell_count()
            && self
                .sheet
                .symbols()
                .filter(|&symbol| symbol != other)
                .flat_map(|s| self.sheet.places(s))
                .all(is_joined);
        (openings <= 4 && !is_margin && is_corridors).then_some(other)
    }
}

pub(crate) fn note_walls(walls: &str) -> Phrase {
    match walls {
        "" => phrase!("read-no-walls"),
        _ => phrase!("read-blocks", walls = walls),
    }
}
