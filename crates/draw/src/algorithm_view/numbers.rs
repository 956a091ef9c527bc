//! Numbers in the cells.

use mazewing_core::playback::{Algorithm, Snapshot};
use mazewing_core::{Cell, Generator, Solver};

/// A length with one decimal, unless it is whole.
pub fn short_number(value: f64) -> String {
    if (value - value.round()).abs() < 1e-3 { format!("{value:.0}") } else { format!("{value:.1}") }
}

/// The number that decides a cell's fate, and the g and h behind it.
pub(super) fn of_cell(snapshot: &Snapshot, cell: Cell) -> Option<(String, Option<[String; 2]>)> {
    let state = snapshot.state();
    if let Some(score) = state.score(cell) {
        let Some(estimate) = score.estimate else { return Some((short_number(score.cost), None)) };
        let spent =
            if state.algorithm() == Algorithm::Solver(Solver::Greedy) { 0.0 } else { score.cost };
        return Some((
            short_number(spent + estimate),
            Some([score.cost, estimate].map(short_number)),
        ));
    }
    if state.algorithm() == Algorithm::Generator(Generator::TruePrim) {
        let weight = state.frontier().get(cell)?.priority?;
        return Some((format!(".{:02}", (weight * 100.0) as u32), None));
    }
    snapshot.number(cell).or_else(|| state.set(cell)).map(|number| (number.to_string(), None))
}
