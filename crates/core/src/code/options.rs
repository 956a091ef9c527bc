//! The options that end a recipe in a share code of version 2.
//!
//! Each is a tag, its numbers, and a bit that tells whether another follows. A tag is never reused:
//! if puzzles come to be made in a better way, their options get new tags.

use super::symbols::{SymbolReader, SymbolWriter, damaged, too_new};
use crate::{Error, Position, Recipe};

const ICE: u32 = 1;
const PORTALS: u32 = 2;
const SPIDER: u32 = 3;
const TERRAIN: u32 = 4;
const START: u32 = 5;
const GOAL: u32 = 6;

/// Each option as its tag and then its numbers, none of which is 0.
pub(super) fn of(recipe: &Recipe) -> Vec<Vec<u32>> {
    let amount = |tag, amount: u8| (amount > 0).then(|| vec![tag, amount.into()]);
    let place = |tag, at: Position| vec![tag, at.floor + 1, at.row + 1, at.col + 1];
    let options = [
        amount(ICE, recipe.ice),
        amount(PORTALS, recipe.portals),
        recipe.spider.then(|| vec![SPIDER]),
        amount(TERRAIN, recipe.terrain),
        recipe.start.map(|at| place(START, at)),
        recipe.goal.map(|at| place(GOAL, at)),
    ];
    options.into_iter().flatten().collect()
}

pub(super) fn write(options: &[Vec<u32>], code: &mut SymbolWriter) {
    for (index, option) in options.iter().enumerate() {
        for &number in option {
            code.count(number);
        }
        code.flag(index + 1 < options.len());
    }
}

pub(super) fn read(recipe: &mut Recipe, code: &mut SymbolReader) -> Result<(), Error> {
    loop {
        match code.count()? {
            ICE => recipe.ice = amount(code)?,
            PORTALS => recipe.portals = amount(code)?,
            SPIDER => recipe.spider = true,
            TERRAIN => recipe.terrain = amount(code)?,
            START => recipe.start = Some(position(code)?),
            GOAL => recipe.goal = Some(position(code)?),
            _ => return Err(too_new()),
        }
        if !code.flag()? {
            return Ok(());
        }
    }
}

fn amount(code: &mut SymbolReader) -> Result<u8, Error> {
    code.count()?.try_into().map_err(|_| damaged())
}

fn position(code: &mut SymbolReader) -> Result<Position, Error> {
    let floor = code.count()? - 1;
    let row = code.count()? - 1;
    let col = code.count()? - 1;
    Ok(Position::new(row, col).on_floor(floor))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn an_unknown_option_comes_from_a_later_version() {
        let mut code = SymbolWriter::new(2);
        write(&[vec![ICE, 30], vec![GOAL + 1, 7]], &mut code);
        let mut code = SymbolReader::new(&code.finish()).expect("the checksum is right");
        let error = read(&mut Recipe::new(5, 5), &mut code).expect_err("the tag is unknown");
        assert_eq!(error.kind(), ErrorKind::TooNew);
    }
}
