//! Mouse and touch: dragging the butterfly, tapping a place in sight, and swiping.

use eframe::egui::{PointerButton, Pos2, Response, Ui};
use mazewing_core::{Cell, Shape, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_game::sight::in_sight;
use mazewing_game::steering::{takes_single_moves, ways_to};
use mazewing_game::{Direction, Game, Input};

use crate::view::Projection;
use crate::view::direction_of_swipe;

/// How far a finger may miss, in points.
const FINGER: f32 = 26.0;
/// A dragged butterfly follows round a corner or two, but does not solve the maze.
const DRAGGED_MOVES: usize = 4;

#[derive(Default)]
pub enum Pointer {
    #[default]
    Idle,
    Dragging,
    /// From where, and the direction last swiped in.
    Swiping(Pos2, Option<Direction>),
    Panning,
}

impl Pointer {
    pub fn read(
        &mut self,
        ui: &Ui,
        response: &Response,
        projection: &Projection,
        game: &Game,
    ) -> Option<Input> {
        let (origin, is_touch, is_pinch) = ui.input(|input| {
            (input.pointer.press_origin(), input.any_touches(), input.multi_touch().is_some())
        });
        if is_pinch {
            *self = Self::Panning;
        } else if let Some(origin) =
            origin.filter(|_| response.drag_started_by(PointerButton::Primary))
        {
            let butterfly = projection.screen(game.maze().grid().centre(game.here()));
            *self = match origin.distance(butterfly) < projection.length(1.2).max(FINGER) {
                // A butterfly that slides or jumps would leave the finger behind.
                _ if game.maze().has_rules()
                    && (is_touch || origin.distance(butterfly) < projection.length(1.2)) =>
                {
                    Self::Swiping(origin, None)
                }
                true => Self::Dragging,
                false if is_touch => Self::Swiping(origin, None),
                false => Self::Panning,
            };
        }
        let gesture = response.interact_pointer_pos().and_then(|at| match self {
            Self::Idle if response.clicked_by(PointerButton::Primary) => {
                if takes_single_moves(game.maze()) {
                    Some(tap_for_one_move(projection, game, at))
                } else {
                    tap(projection, game, at).map(Input::Walk)
                }
            }
            Self::Dragging => drag(projection, game, at).map(Input::Walk),
            Self::Swiping(from, last) => {
                let direction = direction_of_swipe(at - *from, game.maze().grid().shape());
                let needed = match *last {
                    Some(_) if takes_single_moves(game.maze()) => f32::INFINITY,
                    Some(last) if last == direction => 4.0 * FINGER,
                    _ => FINGER,
                };
                if from.distance(at) <= needed {
                    return None;
                }
                *from = at;
                *last = Some(direction);
                Some(Input::Fly(direction))
            }
            _ => None,
        });
        if !response.is_pointer_button_down_on() && !is_pinch {
            *self = Self::Idle;
        }
        gesture
    }
}

/// Toward the tap or, on the butterfly itself, nowhere.
fn tap_for_one_move(projection: &Projection, game: &Game, at: Pos2) -> Input {
    let motion = at - projection.screen(game.maze().grid().centre(game.here()));
    if motion.abs().max_elem() < projection.length(0.5) {
        Input::Wait
    } else {
        Input::Step(direction_of_swipe(motion, Shape::Square))
    }
}

/// To the nearest cell in sight or, on the butterfly itself, up or down its stairs.
fn tap(projection: &Projection, game: &Game, at: Pos2) -> Option<Vec<Way>> {
    let maze = game.maze();
    let sight = in_sight(game.maze(), game.here());
    let away = |cell: Cell| projection.screen(maze.grid().centre(cell)).distance(at);
    let nearest =
        sight.iter().copied().min_by(|&a, &b| away(a).total_cmp(&away(b)).then(a.cmp(&b)))?;
    match nearest {
        _ if away(nearest) > projection.length(0.75).max(FINGER) => None,
        _ if nearest == game.here() => {
            maze.exits(nearest).iter().find(|way| way.is_stairs()).map(|way| vec![way])
        }
        _ => ways_to(game, nearest, usize::MAX, |cell| sight.contains(&cell)),
    }
}

fn drag(projection: &Projection, game: &Game, at: Pos2) -> Option<Vec<Way>> {
    let maze = game.maze();
    let at = projection.plane(at);
    let away = |cell: Cell| (maze.grid().centre(cell) - at).length();
    let round_a_corner =
        || ways_to(game, maze.grid().cell_at(at)?, DRAGGED_MOVES, |cell| maze.is_open(cell));
    // With the pointer beyond a wall, the butterfly slides along it while that brings it nearer.
    let nearer = || {
        let flat = maze.exits(game.here()).iter().filter(|way| !way.is_stairs());
        let onward = flat.filter_map(|way| Some((away(maze.step(game.here(), way)?), way)));
        let (distance, way) = onward.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance < away(game.here()) - 0.2).then(|| vec![way])
    };
    let ways = round_a_corner().or_else(nearer)?;
    let first = maze.step(game.here(), *ways.first()?)?;
    game.shut_gate(first).is_none().then_some(ways)
}
