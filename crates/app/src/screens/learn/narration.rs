//! Which lines of an algorithm's pseudocode a step ran, and a sentence about it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use mazewing_core::playback::{Algorithm, Ending, Snapshot};
use mazewing_core::{Action as A, Cell, Event, Generator as G, Shape, Solver as S};
use mazewing_draw::algorithm_view::short_number;
use mazewing_game::Text;

/// Lines count from 1, so this marks none.
const NO_LINE: RangeInclusive<usize> = 0..=0;

/// The lines, and the end of the sentence's name in the catalogues.
pub type Cue = (RangeInclusive<usize>, &'static str);

pub fn cue(snapshot: &Snapshot) -> Cue {
    match (snapshot.state().algorithm(), snapshot.state().action(), snapshot.ending()) {
        (_, _, Some(Ending::Made)) => (NO_LINE, "made"),
        (algorithm, _, Some(ending)) => last_cue(algorithm, ending),
        (_, None, _) => (1..=1, "ready"),
        (Algorithm::Solver(solver), Some(action), _) => solver_cue(solver, action),
        (Algorithm::Generator(generator), Some(action), _) => {
            generator_cue(generator, action, snapshot)
        }
        (Algorithm::Player | Algorithm::Bot, ..) => (NO_LINE, "moved"),
    }
}

fn last_cue(algorithm: Algorithm, ending: Ending) -> Cue {
    let [found, failed] = match algorithm {
        Algorithm::Solver(S::Bfs | S::Dfs | S::Dijkstra | S::AStar | S::Greedy) => [4, 6],
        Algorithm::Solver(S::JumpPoint) => [4, 7],
        Algorithm::Solver(S::Bidirectional) => [2, 7],
        Algorithm::Solver(S::DepthMap) => [6, 6],
        Algorithm::Solver(S::DeadEndFill) => [5, 5],
        Algorithm::Solver(S::Tremaux) => [1, 5],
        Algorithm::Solver(S::FloodFill | S::Pledge) => [2, 5],
        Algorithm::Solver(S::WallFollower) => [2, 4],
        Algorithm::Solver(S::RandomMouse) => [1, 4],
        _ => [0, 0],
    };
    match ending {
        Ending::Found(_) => (found..=found, "found"),
        Ending::NoRoute => (failed..=failed, "no-route"),
        _ => (failed..=failed, "gave-up"),
    }
}

fn solver_cue(solver: S, action: A) -> Cue {
    match (solver, action) {
        (S::Bfs, _) => (3..=5, "take-oldest"),
        (S::Dfs, _) => (3..=5, "take-newest"),
        (S::Dijkstra, _) => (3..=5, "take-cheapest"),
        (S::AStar, _) => (3..=5, "take-best"),
        (S::Greedy, _) => (3..=5, "take-nearest"),
        (S::JumpPoint, _) => (3..=6, "take-best"),
        (S::Bidirectional, A::Expand) => (3..=3, "take-oldest"),
        (S::Bidirectional, _) => (4..=4, "take-from-goal"),
        (S::DepthMap, A::Expand) => (3..=4, "number"),
        (S::DepthMap, _) => (5..=5, "descend"),
        (S::Tremaux, A::TurnBack) => (2..=2, "chalk-turn"),
        (S::Tremaux, A::Walk) => (3..=3, "chalk"),
        (S::Tremaux, _) => (4..=4, "chalk-back"),
        (S::DeadEndFill, A::Fill) => (2..=2, "fill"),
        (S::DeadEndFill, _) => (4..=4, "take-oldest"),
        (S::FloodFill, A::Descend) => (3..=3, "descend"),
        (S::FloodFill, _) => (4..=4, "reflood"),
        (S::WallFollower, _) => (3..=3, "follow"),
        (S::Pledge, A::Walk) => (3..=3, "heading"),
        (S::Pledge, _) => (4..=4, "follow"),
        (S::RandomMouse, A::Walk) => (2..=2, "wander"),
        (S::RandomMouse, _) => (3..=3, "turn-round"),
        _ => (NO_LINE, "moved"),
    }
}

fn generator_cue(generator: G, action: A, snapshot: &Snapshot) -> Cue {
    let state = snapshot.state();
    let passages = state.events().iter().filter(|event| matches!(event, Event::Carved(..))).count();
    let has_moved = state.events().iter().any(|event| matches!(event, Event::Moved(_)));
    let is_in_maze = state.current().is_some_and(|cell| state.rank(cell).is_some());
    match (generator, action) {
        (_, A::Finish) => (NO_LINE, "ends"),
        (G::Division, A::Prepare) => (1..=1, "clear"),
        (_, A::Prepare) if !has_moved => (NO_LINE, "survey"),
        (G::Backtracker, A::Carve) => (3..=4, "carve"),
        (G::Backtracker | G::GrowingForest, A::Backtrack) => (5..=5, "back"),
        (G::HuntAndKill, A::Carve) => (3..=3, "carve"),
        (G::HuntAndKill, A::Hunt) => (4..=5, "hunt"),
        (G::GrowingTree, A::Carve) => (3..=4, "carve"),
        (G::GrowingTree, A::Retire) => (5..=5, "retire"),
        (G::GrowingForest | G::Kruskal, A::Merge) => (3..=3, "merge"),
        (G::GrowingForest | G::AldousBroder, A::Carve) => (4..=4, "carve"),
        (G::GrowingForest, A::Retire) => (6..=6, "tree-done"),
        (G::Prim | G::TruePrim, A::Prepare) => (1..=2, "first"),
        (G::Prim, A::Carve) => (4..=6, "carve"),
        (G::TruePrim, A::Carve) => (4..=5, "lightest"),
        (G::Kruskal, A::Reject) => (4..=4, "reject"),
        (G::Wilson, A::Prepare) => (1..=1, "first"),
        (G::Wilson, A::StartWalk) => (3..=3, "start-walk"),
        (G::Wilson, A::Walk) if !state.walk().erased_loop().is_empty() => (5..=5, "erase"),
        (G::Wilson, A::Walk) => (4..=4, if is_in_maze { "meet" } else { "wander" }),
        (G::Wilson, A::Carve) => (6..=6, "carve"),
        (G::AldousBroder, A::Walk) => (3..=3, "revisit"),
        (G::OriginShift, A::Prepare) => (1..=1, "plant"),
        (G::OriginShift, A::Shift) => (3..=4, "shift"),
        (G::Eller, A::GoEast) if passages == 2 => (2..=3, "east-and-south"),
        (G::Eller, A::GoEast) if is_in_last_row(snapshot) => (5..=5, "east"),
        (G::Eller, A::Stay) if is_in_last_row(snapshot) => (5..=5, "stay"),
        (G::Sidewinder, A::GoEast) if is_in_last_row(snapshot) => (4..=4, "east"),
        (G::Sidewinder, A::GoSouth) => (3..=3, "run-ends"),
        (_, A::GoEast) => (2..=2, "east"),
        (_, A::GoSouth) => (3..=3, "south"),
        (_, A::Stay) => (4..=4, "stay"),
        (G::Division, A::Divide) => (3..=4, "divide"),
        (G::Garden, A::OpenBorder) => (1..=1, "border"),
        (G::Garden | G::Dungeon, A::Carve) => (3..=3, "dig"),
        (G::Garden, A::Backtrack) => (4..=4, "back"),
        (G::Garden | G::Cave, A::Merge) => (5..=5, "join"),
        (G::Dungeon, A::PlaceRoom) => (1..=1, "room"),
        (G::Dungeon, A::Backtrack) => (4..=4, "dug-out"),
        (G::Dungeon, A::OpenLoop) => (5..=5, if passages > 0 { "door" } else { "no-door" }),
        (G::Dungeon, A::Fill) => (6..=6, "fill-corridor"),
        (G::Micromouse, A::Prepare) => (1..=1, "contest-centre"),
        (G::Micromouse, A::Carve) => (2..=2, "carve"),
        (G::Micromouse, A::Backtrack) => (3..=3, "back"),
        (G::Micromouse, A::Merge) => (4..=4, "door"),
        (G::Micromouse, A::OpenLoop) => (5..=6, "door"),
        (G::Cave, A::Prepare) => (1..=1, "scatter"),
        (G::Cave, A::Smooth) => (3..=3, "smooth"),
        (_, A::OpenLoop) => (NO_LINE, "door"),
        _ => (NO_LINE, "moved"),
    }
}

fn is_in_last_row(snapshot: &Snapshot) -> bool {
    let grid = snapshot.maze().grid();
    snapshot.state().current().is_some_and(|cell| grid.position(cell).row + 1 == grid.rows())
}

/// A cell as people read it: row, then column.
pub fn place(snapshot: &Snapshot, cell: Cell) -> String {
    format!("({})", snapshot.maze().grid().position(cell))
}

/// What the last step did.
pub fn sentence(snapshot: &Snapshot, text: Text) -> String {
    let state = snapshot.state();
    let (_, name) = cue(snapshot);
    let cell = state.current().unwrap_or(snapshot.maze().start());
    let wall = state.events().iter().find_map(|event| match *event {
        Event::Carved(a, b) | Event::Rejected(a, b) => Some([a, b]),
        _ => None,
    });
    let [a, b] = wall.unwrap_or([cell; 2]).map(|cell| place(snapshot, cell));
    let count = match name {
        "erase" => state.walk().erased_loop().len() - 1,
        _ => state
            .events()
            .iter()
            .filter(|it| matches!(it, Event::Queued { .. } | Event::Numbered(..)))
            .count(),
    };
    // The depth map numbers the cell that it takes, which is not one that it queues.
    let count = count - usize::from(name == "number");
    let (g, h) =
        state.score(cell).map_or((0.0, 0.0), |score| (score.cost, score.estimate.unwrap_or(0.0)));
    let length = if let Some(Ending::Found(length)) = snapshot.ending() { length } else { 0.0 };
    let [g, h, f, length] = [g, h, g + h, length].map(short_number);
    let values: [(&str, &dyn Display); 10] = [
        ("cell", &place(snapshot, cell)),
        ("row", &snapshot.maze().grid().position(cell).row),
        ("number", &snapshot.number(cell).unwrap_or(0)),
        ("count", &count),
        ("length", &length),
        ("a", &a),
        ("b", &b),
        ("g", &g),
        ("h", &h),
        ("f", &f),
    ];
    let name = if name == "found" && snapshot.maze().has_terrain() { "found-cost" } else { name };
    text.with(&format!("learn-step-{name}"), &values)
}

/// Says so if a solver does not mind the terrain that the maze has.
pub fn terrain_note(snapshot: &Snapshot, text: Text) -> Option<String> {
    let Algorithm::Solver(solver) = snapshot.state().algorithm() else { return None };
    (snapshot.maze().has_terrain() && !solver.minds_terrain())
        .then(|| text.get("learn-ignores-terrain"))
}

/// What is known of a cell, such as `g = 4 · h = 9 · f = 13`.
pub fn values(snapshot: &Snapshot, cell: Cell, text: Text) -> Vec<String> {
    let state = snapshot.state();
    let mut values = Vec::new();
    if let Some(score) = state.score(cell) {
        values.push(format!("g = {}", short_number(score.cost)));
        values.extend(score.estimate.map(|h| format!("h = {}", short_number(h))));
        let sum = score
            .estimate
            .filter(|_| state.algorithm() != Algorithm::Solver(S::Greedy))
            .map(|h| score.cost + h);
        values.extend(sum.map(|f| format!("f = {}", short_number(f))));
    } else if let Some(weight) = state.frontier().get(cell).and_then(|waiting| waiting.priority) {
        values.push(text.with("learn-value-weight", &[("value", &format!("{weight:.3}"))]));
    }
    values.extend(
        snapshot.number(cell).map(|number| text.with("learn-value-number", &[("value", &number)])),
    );
    values.extend(state.set(cell).map(|set| text.with("learn-value-set", &[("value", &set)])));
    values
}

/// All that is known of a cell, a line for each fact.
pub fn facts(snapshot: &Snapshot, cell: Cell, text: Text) -> Vec<String> {
    let state = snapshot.state();
    let values = values(snapshot, cell, text);
    let naming = if snapshot.maze().grid().shape() == Shape::Circle {
        "learn-cell-in-ring"
    } else {
        "learn-cell"
    };
    let mut lines = vec![text.with(naming, &[("cell", &place(snapshot, cell))])];
    if snapshot.maze().has_terrain() && snapshot.maze().is_open(cell) {
        lines.push(text.with("learn-cell-cost", &[("cost", &snapshot.maze().cost(cell))]));
    }
    lines.extend((!values.is_empty()).then(|| values.join(" · ")));
    lines.extend(state.rank(cell).map(|rank| text.with("learn-cell-visited", &[("rank", &rank)])));
    lines.extend(state.frontier().get(cell).map(|_| text.get("learn-cell-waiting")));
    lines.extend(state.is_filled(cell).then(|| text.get("learn-cell-filled")));
    lines.extend(
        state
            .parent(cell)
            .map(|parent| text.with("learn-cell-parent", &[("cell", &place(snapshot, parent))])),
    );
    lines
}

#[cfg(test)]
mod tests {
    use mazewing_core::{Query, Recipe};
    use mazewing_game::Language;

    use super::*;

    #[test]
    fn every_step_of_every_algorithm_has_its_line_and_its_sentence_in_both_languages() {
        let maze = Recipe::new(15, 15).blocks(true).loops(60).generate().unwrap();
        let making =
            G::ALL.iter().map(|&it| Snapshot::of_generation(&Recipe::new(12, 12).generator(it)));
        let seeking = S::ALL.iter().map(|&it| Snapshot::of_search(&maze, Query::new(it)));
        for mut snapshot in making.chain(seeking).map(Result::unwrap) {
            let name = snapshot.state().algorithm().name();
            let lines =
                Language::ALL.map(|it| Text(it).get(&format!("learn-code-{name}")).lines().count());
            assert_eq!(lines[0], lines[1], "{name}");
            while !snapshot.is_over() {
                snapshot.advance(1);
                let (marked, said) = cue(&snapshot);
                assert!(
                    *marked.end() <= lines[0] && (marked != NO_LINE || said == "made"),
                    "{name}: {said}"
                );
                for sentence in Language::ALL.map(|language| sentence(&snapshot, Text(language))) {
                    assert!(
                        !sentence.contains(['{', '$']) && !sentence.starts_with("learn-"),
                        "{sentence}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_sentence_gives_the_sums_that_a_student_would_do() {
        let maze = mazewing_core::Maze::from_blocks(3, 4, |_, _| false).unwrap();
        let mut snapshot = Snapshot::of_search(&maze, Query::new(S::AStar)).unwrap();
        snapshot.advance(1);
        let said = sentence(&snapshot, Text(Language::English));
        assert_eq!(said, "Took (0,0), whose f = 0 + 5 = 5 is the lowest. 2 new cells now wait.");
    }
}
