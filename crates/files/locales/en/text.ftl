## How a file was read

read-blocks = it was read as blocks, with { $walls } as wall
    .command = block text with { $walls } as wall
read-no-walls = it was read as blocks, and has no walls
    .command = block text with no walls
read-wide-blocks = each block is { $count } characters wide
    .command = each block { $count } characters wide
read-size-header = the file states its size
    .command = a size header
read-encoding = the text is encoded as { $encoding }
    .command = encoded as { $encoding }
read-thin = it was read as thin walls, each cell { $across } × { $down } characters
    .command = thin walls, each cell { $across } × { $down } characters
read-coded = it was read as thin walls, with a number for each cell
    .command = thin walls as a number for each cell
read-sides = it was read as thin walls, from the sides of each cell
    .command = thin walls as the sides of each cell
read-maz = it was read as a binary micromouse maze
    .command = a binary micromouse maze
read-num = it was read as a micromouse maze, with a line for each cell
    .command = a micromouse maze with a line for each cell
read-pyamaze = it was read as a pyamaze list of cells
    .command = a pyamaze list of cells
read-movingai = it was read as a MovingAI map
    .command = a MovingAI map
read-npy = the file is a NumPy array
    .command = a NumPy array
read-tiled = it was read as a Tiled map, with tiles { $walls } of the layer { $layer } as wall
    .command = a Tiled map with tiles { $walls } of the layer { $layer } as wall
read-native = the maze was opened just as Mazewing saved it
    .command = a native file
read-code = the maze was opened from the share code in the file
    .command = a share code
dataset-not-maze = this is a dataset with a maze on each line; give one line, or its code
end-replaces = the new end at { $place } takes the place of the item, ice, portal or spider there

## Where its ends are

start-marked = the start is at the mark { $mark }
    .command = start at the mark { $mark }
goal-marked = the goal is at the mark { $mark }
    .command = goal at the mark { $mark }
ends-given = an end is where you put it
    .command = an end given by the user
ends-coordinates = the ends are at the coordinates that the file gives
    .command = ends at the coordinates that the file gives
ends-classic = the ends are at the classic entrance and exit
    .command = ends at the classic entrance and exit
ends-gaps = the ends are at gaps in the border
    .command = ends at gaps in the border
ends-lone = the ends are at symbols that stand only once
    .command = ends at symbols that stand only once
ends-first-last = the ends are at the first and last open squares
    .command = ends at the first and last open squares
ends-micromouse = as in micromouse, the route runs from the bottom left to the centre
    .command = ends as in micromouse, from the bottom left to the centre
ends-pyamaze = as in pyamaze, the route runs from the bottom right to the top left
    .command = ends as in pyamaze, from the bottom right to the top left
ends-objects = the ends are at the objects that are named so
    .command = ends at the objects that are named so

## Guesses

ends-guessed = the file shows no start or goal, so the first and last open squares were taken
start-guessed = the file shows no start, so one was guessed
goal-guessed = the file shows no goal, so one was guessed
two-gaps-one-mark = one end is marked, and the other could be either gap in the border
lone-symbol-end = the lone { $symbol } at { $place } was taken as an end
lone-symbol-passed = the lone { $symbol } at { $place } was taken as road
several-starts = more than one square is marked as a start, and the first { $mark } was taken
several-goal-marks = { $mark } was taken as the goal, and not { $others }
marks-guessed = { $start } was taken as the start and { $goal } as the goal
coordinates-unsure = the file's coordinates can be read in more than one way, and the first was taken as row and column { $place }
coordinates-turned = the file's coordinates name a wall, so they were read the other way round, the first as row and column { $place }
coordinates-unusable = the file's coordinates are outside the maze or in a wall, and were ignored
micromouse-guessed = this has the size of a micromouse maze, so a route runs from the bottom left to the centre
wall-guessed = { $walls } was taken as wall
tiles-guessed = tiles { $walls } were taken as wall
item-left-out = the item at { $place } is in a wall, on an end or one too many, and was left out with any others like it
wall-inverted = { $wall } was taken as wall and { $road } as road, against the usual
strokes-as-blocks = the lines do not fit a regular grid of cells, so each character was read as a block
unknown-symbols = these symbols were taken as road: { $symbols }
value-missing = line { $line } lacks a value among its numbers, and that was taken as road
short-row = line { $line } is shorter than the rest, and was filled out with wall
row-stops-short = line { $line } stops short of the right-hand wall, and was filled out with road; if spaces were lost in copying, this is not the maze that was meant
header-ignored = line { $line } says { $first } and { $second }, but the maze is { $rows } × { $cols }; all of it was read
maze-left-out = line { $line } looks like part of another maze, and was not read
no-bottom-wall = the maze has no bottom wall at line { $line }; it may be cut short
option-unused = { $option ->
        [pixels] reading by pixels
        [invert] swapping wall and road
        [corners] setting the corners
       *[wall] choosing wall symbols
    } does not apply to this kind of file
    .command = --{ $option } does not apply to this kind of file
one-sided-wall = the cell at { $place } and its neighbour disagree about a wall; every such wall was taken to stand

## Refusals to read

empty-file = the file is empty
not-text = this is neither text nor any kind of maze file that can be read
no-maze = no maze was found in this text
json-without-rows = no maze was found in this JSON: it needs a list of rows
all-wall = the maze is all wall, with no open square
wall-absent = the maze has none of the wall symbols { $wall }
rows-missing = the header promises a maze of { $promised } rows, but only { $found } follow
header-too-wide = the header says that the maze is { $cols } blocks wide, but its rows end in a wall after { $found }
header-mistyped = { $header } looks like the size of the maze, but is not two whole numbers
row-against-header = this row of the maze has { $found } blocks, but the header says { $cols }
row-against-others = this row of the maze has { $found } blocks, but the others have { $cols }
mostly-missing = a maze of { $rows } × { $cols } is far more than the file holds
array-cut-short = the file ends before the maze's brackets close
bad-cell-line = a cell of this maze needs two coordinates and four sides of 0 or 1
cells-missing = the maze is { $rows } × { $cols }, but only { $count } of its cells are listed
cell-repeated = this cell of the maze is listed twice
map-height = the map's height is { $rows }, but { $found } rows follow
map-width = the map's width is { $cols }, but this row has { $found }
map-terrain = { $symbol } is no terrain of a MovingAI map
bad-scenario = a scenario needs a bucket, a map, its width and height, the start's x and y, the goal's x and y, and a length
scenario-version = only version 1 of scenario files can be read
scenarios-as-maze = this is a list of scenarios, not a maze
export-only = a GraphML graph is for export only: a maze can be saved as one, but not opened from it
    .command = { $format } is for export only: a maze can be written in it, but not read from it
is-pdf = this is a PDF, which cannot be read
is-workbook = this is a spreadsheet workbook, which cannot be read
is-document = this is an office document, which cannot be read
is-npz = this is an archive of NumPy arrays, which cannot be read
svg-not-alone = this holds an SVG drawing, but is not an SVG file in UTF-8
npy-damaged = the NumPy array is damaged, empty or cut short
npy-type = a maze cannot be read from NumPy values of type { $kind }; it needs whole numbers, floats of 32 or 64 bits, booleans or characters
npy-shape = this NumPy array has the shape { $shape }, but a maze needs rows and columns only; save one floor or one channel of it
tiled-damaged = the Tiled map is damaged
    .command = the Tiled map is damaged: { $cause }
tiled-layer = the layer { $layer } does not hold a tile for each of the map's { $rows } × { $cols } places
tiled-no-tiles = the Tiled map has no tile layer
tiled-orientation = a Tiled map of the orientation { $kind } cannot be read; it must be orthogonal or isometric
tiled-infinite = an infinite Tiled map cannot be read; turn off Infinite in its map properties
tiled-compression = layers compressed with { $kind } cannot be read; choose CSV, zlib or gzip in the map properties
seems-positions = this seems to be a list of positions, such as those of walls, and not the rows of a maze
seems-numbers = this seems to be a list of positions or of edges, and not the rows of a maze
seems-edges = this seems to be a list of edges or walls between cells, and not the rows of a maze
seems-keyed = this seems to hold cells keyed by their position, and not the rows of a maze
seems-matrix = this seems to be the adjacency matrix of a graph, and not the rows of a maze
seems-floors = this seems to be a maze of several floors, which cannot be read from text
seems-keys = letters such as { $letters } seem to be keys and their doors, which cannot be read from text
seems-portals = letters such as { $letters } come in pairs and seem to be portals, which cannot be read from text
native-damaged = the file is damaged or cut short: its checksum does not match
native-too-new = this file is in version { $version } of the Mazewing format, which needs a later Mazewing
    .command = this file is in version { $version } of the native format, which needs a later Mazewing

## Limits

file-too-large = the file is past the limit of { $most } bytes
too-many-lines = the limit is { $most } lines
too-deep = brackets nest deeper than the limit of { $most }
too-many-symbols = this is not a maze: it is past the limit of { $most } different symbols
too-many-marks = the limit is { $most } starts and goals

## Grids of costs

read-costs = it was read as a grid of costs
    .command = a grid of costs
bad-costs = costs are "digits", or symbols with whole costs up to 255, such as .=1,~=5
not-a-cost = { $symbol } is not a cost, which is a whole number from 1 to 255, or 0 for wall
cost-row-uneven = this row has { $count } cells, but the first has { $first }
cost-second-start = { $symbol } marks a second start; if it is terrain, give it a cost
cost-unlisted = no cost is given for { $symbols }, so that is taken as wall
seems-costs = this seems to be a grid of costs

## Judging a route

route-unreadable = { $word } is not a move; a route is positions, the letters UDLR or NESW, or marks on a copy of the maze
route-bad-position = position { $number } of the route does not have { $count } numbers, and the text is no copy of the maze either
route-needs-positions = letters cannot name the moves of this maze; list the positions
route-needs-order = marks do not show the order of the moves, which matters in this maze; list the moves or the positions
check-diagonal-rules = diagonal moves cannot be combined with keys, nectar, ice, portals or the spider
fault-start = the route begins at { $first }, but the start is { $start }
fault-swapped = the route is valid only with the two numbers of each position swapped
fault-counted-from-one = the route is valid only if rows and columns are counted from 1
fault-wall = move { $number }, from { $from } to { $to }, meets a wall
fault-gate = move { $number }, from { $from } to { $to }, meets a gate without its key
fault-outside = move { $number }, from { $from }, leaves the maze
fault-leap = move { $number } goes from { $from } to { $to }, which no one move can
fault-stays = move { $number } stays at { $from }, with no spider to wait for
fault-ends-elsewhere = move { $number }, from { $from } toward { $to }, ends at { $end }
fault-caught = the spider catches you at { $at }, in move { $number }
fault-past-goal = move { $number } goes on after the goal was reached
fault-short = the route ends at { $at }, short of the goal
fault-nectar = the route reaches the goal with nectar left to gather: { $count }
fault-has-route = it says that there is no route, but there is one
fault-mark-on-wall = the marks go through the wall at { $at }
fault-marks-stop = the marks from the start stop at { $at }, short of the goal
fault-stray-mark = the mark at { $at } is not joined to the route
