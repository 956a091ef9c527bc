//! One reading of a file under the player's choices, with its route.

use std::sync::Arc;

use mazewing_core::{Maze, Position, Route};
use mazewing_draw::{Point, RouteLine, point};
use mazewing_files::internal::{Placement, read_in_slices, shortest_route};
use mazewing_files::{Costs, Error, ErrorKind, ReadOptions, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

#[derive(Clone)]
pub struct SolvedReading {
    pub options: ReadOptions,
    pub reading: Arc<Reading>,
    pub maze: Arc<Maze>,
    pub route: Option<Route>,
    /// The route over the maze as it was read.
    pub through_cells: RouteLine,
    /// The route over the picture, in its pixels.
    pub on_picture: Vec<Point>,
}

/// Reads a file as it stands or, if it seems to be a grid of costs, as that.
pub async fn read_unaided(bytes: &[u8]) -> Result<(Reading, ReadOptions), Error> {
    let mut options = ReadOptions::default();
    match read(bytes, options.clone()).await {
        Err(error) if error.phrase().remedy == Some("read-costs") => {
            options.costs = Some(Costs::Digits);
            read(bytes, options).await
        }
        outcome => outcome,
    }
}

/// A picture that shows neither a grid nor its ends is read on its pixels, since the ends can be
/// clicked.
async fn read(bytes: &[u8], mut options: ReadOptions) -> Result<(Reading, ReadOptions), Error> {
    let mut result = read_in_slices(bytes, &options).await;
    let is_unsure = result.as_ref().is_err_and(|error| error.kind() == ErrorKind::Ambiguous);
    if is_unsure && !options.pixels && mazewing_files::is_picture(bytes) {
        options.pixels = true;
        result = read_in_slices(bytes, &options).await;
    }
    let reading = result?;
    options.pixels |= reading.placement().is_some_and(Placement::is_pixels);
    Ok((reading, options))
}

impl SolvedReading {
    pub async fn new(bytes: &[u8], options: ReadOptions) -> Result<Self, Error> {
        let (reading, options) = read(bytes, options).await?;
        Self::solved(reading, options).await
    }

    pub async fn solved(reading: Reading, options: ReadOptions) -> Result<Self, Error> {
        let maze = Arc::new(reading.maze().clone());
        let route = shortest_route(&maze).await?;
        let line = match reading.placement().zip(route.as_ref()) {
            Some((placement, route)) => placement.line(&maze, route).await,
            None => Vec::new(),
        };
        Ok(Self {
            through_cells: RouteLine::new(&maze, route.iter().flat_map(Route::cells)),
            on_picture: line.into_iter().map(|[x, y]| point(x, y)).collect(),
            options,
            reading: reading.into(),
            maze,
            route,
        })
    }

    pub fn placement(&self) -> Option<&Placement> {
        self.reading.placement()
    }

    pub fn is_pixels(&self) -> bool {
        self.placement().is_some_and(Placement::is_pixels)
    }

    pub fn places(&self, end: End) -> impl Iterator<Item = Position> {
        let (start, goals) = match end {
            End::Start => (Some(self.maze.start()), &[][..]),
            End::Goal => (None, self.maze.goals()),
        };
        start.into_iter().chain(goals.iter().copied()).map(|cell| self.maze.grid().position(cell))
    }

    /// `options` with one end moved. The other is named too, or the reader might guess it anew.
    pub fn with_end(&self, mut options: ReadOptions, end: End, place: Position) -> ReadOptions {
        let open = |end| self.places(end).filter(|&place| self.maze.locate(place).is_ok());
        match end {
            End::Start => options.start = Some(place),
            End::Goal => options.goals = vec![place],
        }
        options.start = options.start.or(open(End::Start).next());
        if options.goals.is_empty() {
            options.goals = open(End::Goal).collect();
        }
        options
    }

    /// The options with other walls. The ends are left to the file again, as they may be in a wall
    /// now.
    pub fn with_walls(&self, change: impl FnOnce(&mut ReadOptions)) -> ReadOptions {
        let mut options = self.options.clone();
        options.start = None;
        options.goals = Vec::new();
        change(&mut options);
        options
    }

    /// The options with one symbol turned from wall to road or back, unless that would leave no
    /// wall.
    pub fn with_symbol_turned(&self, turned: &str) -> Option<ReadOptions> {
        let wall =
            wall_list(self.reading.symbols(), |symbol, is_wall| is_wall != (symbol == turned))?;
        Some(self.with_walls(|options| {
            options.wall = Some(wall);
            options.invert = false;
        }))
    }
}

/// Some of `symbols` as [`ReadOptions::wall`] names them, if any is chosen.
pub fn wall_list(
    symbols: &[(String, bool)],
    is_chosen: impl Fn(&str, bool) -> bool,
) -> Option<String> {
    let walls = symbols.iter().filter(|(symbol, is_wall)| is_chosen(symbol, *is_wall));
    let between = if symbols.iter().any(|(symbol, _)| symbol == ",") { "" } else { "," };
    let list = walls.map(|(symbol, _)| symbol.as_str()).collect::<Vec<_>>().join(between);
    (!list.is_empty()).then_some(list)
}
