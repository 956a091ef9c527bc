## Sizes and limits

side-too-short = a size of { $rows } × { $cols } is too small: rows and columns start at { $least }
side-too-long = a side of { $side } is past the limit of { $most }
too-many-cells = this size has { $cells } cells, past the limit of { $most }
bad-floors = floors run from 1 to the limit of { $most }
bad-percent = loops and crossings run from 0 to 100
    .command = loops and weave run from 0 to 100
bad-share-of-cells = ice and terrain run from 0 to 100
stream-too-large = the limit for streaming is { $most } cells
out-of-memory = this needs about { $amount } of memory, more than can be had

## Choices

unknown-name = "{ $name }" is not one of: { $choices }
generator-needs-squares = { $generator } needs a plain square grid
weave-needs-squares = crossings work on the square shape only
    .command = weave works on the square shape only
blocks-need-squares = a block maze is square, on one floor, with no crossings
    .command = a block maze is square, on one floor, with no weave
solver-needs-blocks = { $solver } needs a block maze
solver-without-diagonals = { $solver } cannot weigh diagonal moves
solver-without-heuristic = { $solver } uses no heuristic
diagonals-need-squares = diagonal moves need a square maze on one floor, with no crossings
    .command = diagonal moves need a square maze on one floor, with no weave
bad-difficulty = difficulty runs from 1 to 10
difficulty-unreachable = no maze of difficulty { $grade } turned up: these choices gave { $least } to { $most }

## Slow choices

slow-on-strip = { $generator } is slow in a long, thin maze, where twice the length takes four times as long
slow-when-large = { $generator } is slow in a maze this large

## Positions

bad-position = "{ $text }" is not a position
inside-wall = { $position } is inside a wall
outside-mask = { $position } is outside the mask
outside-maze = { $position } is outside the maze, which runs from 0,0 to { $last }
same-ends = the start and the goal are both at { $position }

## Masks

mask-too-large = the limit for a mask is { $most } dots
mask-empty = the mask is empty
mask-too-fine = at this size the mask covers fewer than 2 cells
mask-letter-missing = no font here has "{ $letter }"
mask-text-too-long = the limit for a mask is { $most } letters

## Items

item-misplaced = an item needs an open cell that is not an end
too-many-gates = the limit is { $most } gates
too-many-keys = the limit is { $most } kinds of key
too-much-nectar = the limit is { $most } drops of nectar
too-large-for-items = the limit for a maze with nectar or keys is { $most } cells
no-room-for-items = this maze has no place for so many keys and drops of nectar
rules-need-squares = ice and the spider need square cells on one floor, with no crossings
    .command = ice and the spider need square cells on one floor, with no weave
ice-misplaced = ice needs an open cell that is not an end or a portal
portal-misplaced = portals need two open cells that are not ends or portals already
spider-misplaced = the spider needs an open cell that is not the start
too-many-portals = the limit is { $most } pairs of portals
too-large-for-rules = this maze has { $cells } cells; the limit with ice or portals is { $most }
too-large-for-spider = this maze has { $cells } cells; the limit with the spider is { $most }
too-large-for-puzzle = this maze has { $cells } cells; with these rules and { $items } keys and drops of nectar, the limit is { $most }
no-puzzle-found = no good puzzle turned up with these choices
bad-cost = a cost is from 1 to 255, and needs an open cell
too-large-for-terrain = the limit for a maze with terrain is { $most } cells
contest-start = a contest starts at the bottom left, in a cell that is open only to the north
contest-bare-post = in a contest every post has a wall, but the one at the bottom right of { $position } has none
contest-no-route = a contest maze has a route, but this has none
contest-wall-follower = a contest maze defeats a wall follower, but this does not
mouse-needs-squares = a mouse needs square cells on one floor, with no crossings
dataset-exhausted = these choices gave only { $count } different mazes
dataset-moves-unreachable = no maze with a route of { $least } to { $most } moves turned up
dataset-always-solvable = these mazes have no place for a wall between their ends

## Share codes and stored mazes

not-a-code = a share code begins with MZ
code-damaged = this share code is mistyped or incomplete
code-too-new = this share code needs a later version of Mazewing
code-has-no-recipe = this share code holds walls, not a recipe
too-large-for-code = the limit for a share code that holds walls is { $most } cells
maze-damaged = the stored maze is damaged
maze-too-new = this maze was made by a later version of Mazewing

## Watching an algorithm

too-large-to-watch = this maze has { $cells } cells; the limit for watching an algorithm is { $most }

## Remedies

remedy-write-position = write row,col counting from 0, such as 1,0
remedy-other-size = try another size or algorithm
remedy-fewer-items = ask for fewer, a larger size or fewer loops
remedy-larger-size = choose a larger size
remedy-smaller-size = choose a smaller size
remedy-smaller-puzzle = choose a smaller size, or fewer keys and drops
remedy-other-puzzle = try another seed, another size or more loops
remedy-fill-mask = use a dark shape on a light ground, some letters, or a text file that draws the shape with #
    .command = a mask is what is dark in a picture, or marked # in a text
remedy-picture-of-letter = use a picture of it as the mask
remedy-general-generator = other shapes, masks, floors and crossings work with: { $others }
    .command = other shapes, masks, floors and weave work with: { $others }
remedy-quick-generator = { $quick } is quick at any size
remedy-unbiased-generator = { $quick } is as unbiased, and far quicker
remedy-thin-walls = thin walls allow the rest
remedy-thin-wall-solver = with thin walls, diagonal moves work with: { $others }
remedy-diagonal-solver = these can: { $others }
remedy-heuristic-solver = these do: { $others }
remedy-save-as-file = save the maze as a file
