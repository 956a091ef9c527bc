//! What can be said of the maze as it stands: its route, its measures, and what cannot be reached.

use mazewing_core::{Cell, Error, Item, Key, Maze, Measures};
use std::sync::Arc;

use mazewing_draw::RouteLine;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Perfect,
    Solvable,
    NoCells,
    Walled,
    Locked,
    NectarOutOfReach,
    /// The walls leave a way, but ice, portals or the spider do not.
    NoWin,
}

pub struct Analysis {
    pub maze: Arc<Maze>,
    pub route: RouteLine,
    pub par: Option<u64>,
    pub measures: Measures,
    pub verdict: Verdict,
    /// Open cells that a player cannot get to.
    pub cut_off: u64,
    reached: Vec<bool>,
}

impl Analysis {
    pub fn of(maze: Arc<Maze>) -> Result<Self, Error> {
        let measures = maze.measure()?;
        let reached = flood(&maze, false);
        let best = maze.shortest_route()?;
        let par = best.as_ref().map(|route| route.cost(&maze).round() as u64);
        let route = RouteLine::new(&maze, best.iter().flat_map(|route| route.runs().concat()));
        let has_goal = |reached: &[bool]| maze.goals().iter().any(|goal| reached[goal.index()]);
        let verdict = match par {
            _ if measures.cells < 2 => Verdict::NoCells,
            Some(_) if (measures.loops, measures.regions) == (0, 1) && !maze.has_rules() => {
                Verdict::Perfect
            }
            Some(_) => Verdict::Solvable,
            None if has_goal(&reached)
                && maze
                    .items()
                    .iter()
                    .all(|&(cell, item)| item != Item::Nectar || reached[cell.index()]) =>
            {
                Verdict::NoWin
            }
            None if has_goal(&reached) => Verdict::NectarOutOfReach,
            None if has_goal(&flood(&maze, true)) => Verdict::Locked,
            None => Verdict::Walled,
        };
        let cut_off =
            measures.cells - reached.iter().filter(|&&is_reached| is_reached).count() as u64;
        Ok(Self { maze, route, par, measures, verdict, cut_off, reached })
    }

    pub fn is_cut_off(&self, cell: Cell) -> bool {
        !self.reached[cell.index()] && self.maze.is_open(cell)
    }
}

/// Which cells can be reached from the start. A gate waits until its key has been found.
fn flood(maze: &Maze, has_every_key: bool) -> Vec<bool> {
    let mut reached = vec![false; maze.grid().slots()];
    let mut held = vec![has_every_key; Key::ALL.len()];
    let mut shut = vec![Vec::new(); Key::ALL.len()];
    let mut waiting = Vec::from_iter(Some(maze.start()).filter(|&start| maze.is_open(start)));
    while let Some(cell) = waiting.pop() {
        match maze.item(cell) {
            _ if reached[cell.index()] => continue,
            Some(Item::Gate(key)) if !held[key.index()] => {
                shut[key.index()].push(cell);
                continue;
            }
            Some(Item::Key(key)) => {
                held[key.index()] = true;
                waiting.append(&mut shut[key.index()]);
            }
            _ => {}
        }
        reached[cell.index()] = true;
        let onward = maze.exits(cell).iter().filter_map(|way| maze.step(cell, way));
        waiting.extend(onward.chain(maze.portal_twin(cell)).filter(|next| !reached[next.index()]));
    }
    reached
}
