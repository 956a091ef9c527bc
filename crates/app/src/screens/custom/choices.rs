//! What has been chosen for a custom maze, and the recipe that it comes to.

use mazewing_core::{Ends, Generator, Mask, Recipe, Shape, limits};
use mazewing_draw::geometry::cols_for_each_row;

use serde::{Deserialize, Serialize};

use crate::pictures::SilhouetteName;
use crate::stored;
use crate::style::Style;

const LEAST_SIDE: u32 = 6;
/// About as many as a word takes, for checking the rest of its recipe.
const ROWS_OF_A_WORD: u32 = 20;

/// The first choice: the classic garden of blocks, or thin walls round cells of a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum MazeKind {
    Garden,
    Cells(Shape),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outline {
    None,
    Silhouette(#[serde(with = "stored::name")] SilhouetteName),
    Word,
    /// From a file or a share code.
    FromFile,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CustomChoices {
    /// As typed.
    pub sides: [String; 2],
    pub is_sized_by_hand: bool,
    /// All but the size and the mask.
    #[serde(with = "stored::recipe")]
    pub recipe: Recipe,
    pub outline: Outline,
    pub word: String,
    #[serde(with = "stored::optional_mask")]
    pub brought: Option<Mask>,
    /// The difficulty to look for, or 0.
    pub grade: u8,
}

/// Blocks, ice and the spider need this.
pub fn is_flat_and_square(recipe: &Recipe) -> bool {
    recipe.shape == Shape::Square && recipe.floors == 1 && recipe.weave == 0
}

impl MazeKind {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Garden].into_iter().chain(Shape::ALL.iter().copied().map(Self::Cells))
    }

    pub fn of(recipe: &Recipe) -> Self {
        if recipe.generator == Generator::Garden { Self::Garden } else { Self::Cells(recipe.shape) }
    }

    pub fn label(self, style: &Style) -> String {
        match self {
            Self::Garden => style.say("learn-name-garden"),
            Self::Cells(shape) => style.say(&format!("learn-shape-{shape}")),
        }
    }
}

impl CustomChoices {
    pub fn new(seed: u64) -> Self {
        let mut choices = Self::of(Recipe::new(0, 0).generator(Generator::Garden).seed(seed));
        choices.is_sized_by_hand = false;
        choices.resolve_conflicts();
        choices
    }

    /// Those that make exactly this recipe.
    pub fn of(mut recipe: Recipe) -> Self {
        let sides = [recipe.rows, recipe.cols].map(|side| side.to_string());
        let brought = recipe.mask.take();
        let outline = if brought.is_some() { Outline::FromFile } else { Outline::None };
        Self {
            sides,
            is_sized_by_hand: true,
            recipe,
            outline,
            word: "MAZE".into(),
            brought,
            grade: 0,
        }
    }

    pub fn choose_kind(&mut self, kind: MazeKind) {
        let recipe = &mut self.recipe;
        match kind {
            MazeKind::Garden => {
                recipe.generator = Generator::Garden;
                recipe.shape = Shape::Square;
                recipe.floors = 1;
                recipe.weave = 0;
                self.outline = Outline::None;
            }
            MazeKind::Cells(shape) => {
                recipe.shape = shape;
                if shape == Shape::Circle && self.outline == Outline::Word {
                    self.outline = Outline::None;
                }
                if recipe.generator.makes_blocks() {
                    recipe.generator = Generator::Backtracker;
                }
            }
        }
    }

    /// Whether only the generators that work on any grid will do.
    pub fn needs_any_grid(&self) -> bool {
        self.recipe.shape != Shape::Square
            || self.outline != Outline::None
            || self.recipe.floors > 1
            || self.recipe.weave > 0
    }

    /// After a change, gives way on whatever no longer goes with it.
    pub fn resolve_conflicts(&mut self) {
        if self.needs_any_grid() && !self.recipe.generator.supports_any_grid() {
            self.recipe.generator = Generator::Backtracker;
        }
        let recipe = &mut self.recipe;
        if self.outline == Outline::Word && recipe.shape == Shape::Circle {
            recipe.shape = Shape::Square;
        }
        recipe.weave *= u8::from(recipe.shape == Shape::Square);
        if !is_flat_and_square(recipe) {
            recipe.blocks = false;
            recipe.ice = 0;
            recipe.spider = false;
        }
        let is_blocks = recipe.blocks || recipe.generator.makes_blocks();
        if !self.is_sized_by_hand && self.outline == Outline::Word {
            self.sides = Default::default();
        } else if !self.is_sized_by_hand {
            let sides = match (self.outline, recipe.shape) {
                _ if recipe.generator == Generator::Micromouse => [16, 16],
                _ if recipe.has_rules() && is_blocks => [13, 17],
                _ if is_blocks => [31, 45],
                (Outline::None, _) if recipe.spider => [6, 7],
                (Outline::None, Shape::Square | Shape::Hex | Shape::Octagon)
                    if recipe.has_rules() =>
                {
                    [9, 12]
                }
                _ if recipe.spider => [14, 14],
                (Outline::None, Shape::Circle) => [11, 11],
                (Outline::None, Shape::Triangle) => [13, 35],
                (Outline::None, _) => [15, 22],
                _ => [30, 30],
            };
            self.sides = sides.map(|side: u32| side.to_string());
        }
    }

    /// Whether the columns are typed, rather than following from the rows.
    pub fn has_cols(&self) -> bool {
        self.recipe.shape != Shape::Circle
            && matches!(self.outline, Outline::None | Outline::FromFile)
    }

    /// Whether the rows are left to a word, whose letters need a certain thickness.
    pub fn has_automatic_rows(&self) -> bool {
        self.outline == Outline::Word && self.sides[0].trim().is_empty()
    }

    /// The rows or the columns, or what is wrong with them.
    pub fn side(&self, style: &Style, index: usize) -> Result<u32, String> {
        let text = self.sides[index].trim();
        let most = limits::MAX_SIDE;
        match text.parse::<u32>() {
            _ if self.has_automatic_rows() => Ok(ROWS_OF_A_WORD),
            Ok(..LEAST_SIDE) => {
                Err(style.say_with("size-too-small", &[("least", &(LEAST_SIDE - 1))]))
            }
            Ok(side) if side <= most => Ok(side),
            _ if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) => Err(style
                .say_with(
                    "size-too-large",
                    &[("most", &mazewing_core::internal::grouped(most.into()))],
                )),
            _ => Err(style.say_with("size-not-a-number", &[("least", &(LEAST_SIDE - 1))])),
        }
    }

    /// The recipe, or why there is none. That of a word still lacks its letters.
    pub fn finish(&self, style: &Style) -> Result<Recipe, String> {
        let explain = |error: mazewing_core::Error| style.text.phrase(error.phrase());
        let mut recipe = self.recipe.clone();
        recipe.mask = match self.outline {
            Outline::None | Outline::Word => None,
            Outline::Silhouette(name) => {
                let mask = name.silhouette().and_then(|silhouette| silhouette.shadow());
                Some(mask.map_err(|error| style.text.phrase(error.phrase()))?)
            }
            Outline::FromFile => self.brought.clone(),
        };
        recipe.rows = self.side(style, 0)?;
        recipe.cols = match &recipe.mask {
            _ if self.has_cols() => self.side(style, 1)?,
            Some(mask) => (f64::from(recipe.rows) * cols_for_each_row(mask, recipe.shape))
                .ceil()
                .max(5.0) as u32,
            None => recipe.rows,
        };
        let suited = match recipe.shape {
            _ if matches!(self.outline, Outline::Silhouette(_)) => Some(Ends::Farthest),
            Shape::Circle if self.outline == Outline::None => Some(Ends::Centre),
            _ => None,
        };
        recipe.ends = recipe.ends.or(suited);
        recipe.check().map_err(explain)?;
        Ok(recipe)
    }
}
