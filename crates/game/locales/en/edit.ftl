## The Edit screen

edit-title = Edit
edit-menu = Edit
edit-size-sides = { $rows } × { $cols }
edit-size-rings = { $rows } rings
edit-size-floors = { $size }, { $floors } floors
edit-canvas = The maze being drawn. Arrow keys move, Space uses the tool, and Shift with an arrow drags.
edit-zoom-in = Zoom in
edit-zoom-out = Zoom out
edit-fit = Show the whole maze
edit-show-route = Shortest route
edit-show-cut-off = Cells that are cut off
edit-show-guides = Grid lines
edit-night = Play it by night

## The toolbar

edit-new = New
edit-size = Size
edit-generate = Generate
edit-more = More
edit-undo = Undo
edit-undo-tip = Take back the last change.
edit-redo = Redo
edit-redo-tip = Make the change again.
edit-save = Save
edit-save-tip = Save it as a Mazewing file. The Game menu has other formats.
edit-copy-code = Copy code
edit-copy-code-tip = Copy a code that holds the whole maze.
edit-learn = Learn
edit-learn-tip = Watch algorithms solve it.
edit-print = Print
edit-print-tip = Lay it out on a page.
edit-play = Play
edit-play-tip = Try it as a player.
edit-return = Back to the editor
edit-return-short = Editor

edit-cells = Cells
edit-shape-square = Squares
edit-shape-hex = Hexagons
edit-shape-triangle = Triangles
edit-shape-circle = Circle
edit-shape-octagon = Octagons
edit-shape-blocks = Blocks
edit-rows = Rows
edit-cols = Columns
edit-rings = Rings
edit-floors = Floors
edit-start-from = Start from
edit-empty = No walls
edit-walled = All walls
edit-generated = A maze
edit-open = Open a file…
edit-too-large = That is { $cells } cells, and the editor holds up to { $most }.
edit-to-blocks = Turn the walls into blocks
edit-generate-remark = New walls; the mask, ends and items stay.
edit-loops = Loops, %
edit-bridges = Bridges, %
edit-generate-walls = Generate walls
edit-generate-around-route = Generate around the route

## Tools

edit-tool-wall = Wall
edit-tool-line = Line
edit-tool-rectangle = Rectangle
edit-tool-pan = Pan
edit-tool-start = Start
edit-tool-goal = Goal
edit-tool-mask = Mask
edit-tool-route = Route
edit-tool-nectar = Nectar
edit-tool-key = Key
edit-tool-ice = Ice
edit-tool-portal = Portal
edit-tool-spider = Spider
edit-tool-terrain = Terrain
edit-tool-gate = Gate
edit-tool-bridge = Bridge
edit-tool-stairs = Stairs

edit-hint-wall = Click or tap to build or remove a wall. Drag along the lines to draw, or across walls to cut a passage. The butterfly, the diamond and items can be dragged too.
edit-hint-block = Click or tap to build or remove a block. A drag goes on as it began. The butterfly, the diamond and items can be dragged too.
edit-hint-line = Drag from one end of the line to the other.
edit-hint-rectangle = Drag from one corner to the opposite one.
edit-hint-pan = Drag to move the view. With any tool, two fingers or the right button do the same.
edit-hint-start = Choose the cell where the butterfly sets out.
edit-hint-goal = Choose the diamond's cell. Of several, any one wins; click or tap one to remove it.
edit-hint-mask = Drag from inside the maze to cut cells away, or from outside to bring them back.
edit-hint-route = Draw the way through, from start to goal. Click or tap a cell of it to go back there.
edit-hint-nectar = Click or tap to place or remove a drop. The goal opens once all are gathered.
edit-hint-key = Click or tap to place or remove it. It opens the gates with its sign.
edit-hint-gate = Click or tap to place or remove one. Only its key opens it.
edit-hint-bridge = Click or tap to lay a bridge over a tunnel, again to turn it, and again to remove it.
edit-hint-stairs = Click or tap to add stairs to the next floor, or to remove them.
edit-hint-ice = Click, tap or drag to freeze cells, or to thaw them.
edit-hint-portal = Drag from one cell to another for a pair. Drag a portal to move it; click or tap it to remove the pair.
edit-hint-spider = Click or tap where it starts, or on the spider to remove it.
edit-hint-terrain = Paint what a cell costs to enter. Painting the same ground again clears it.

edit-build = Build
edit-erase = Erase
edit-outline = Outline
edit-fill = Fill
edit-clear = Clear
edit-move-goal = Move it
edit-add-goal = Add another
edit-key-circle = Circle
edit-key-square = Square
edit-key-triangle = Triangle
edit-key-star = Star
edit-brush-fine = Fine
edit-brush-medium = Medium
edit-brush-broad = Broad
edit-mask-shapes = Shapes
edit-mask-picture = From a picture…
edit-mask-all = Every cell
edit-mask-none = No cell
edit-mask-invert = Invert
edit-generate-inside = Generate inside
edit-clear-route = Clear
edit-generate-around = Generate around

edit-cell-is-an-end = The start or a goal is already there.
edit-cell-is-taken = Something else stands in that cell.
edit-cell-is-out = That cell is outside the mask.
edit-no-room-for-bridge = A bridge needs a plain cell on each side, and no stairs.

## The survey

edit-verdict-perfect = A perfect maze: one route, no loops
edit-verdict-solvable = It can be solved
edit-verdict-partly = It can be solved; some cells are cut off
edit-verdict-no-cells = Too few cells are open
edit-verdict-walled = No route: walls cut the goal off
edit-verdict-locked = No route: a key is missing or out of reach
edit-verdict-no-win = No win: the ice, portals or spider leave no way
edit-verdict-nectar = No route: some nectar is out of reach
edit-count-moves = moves
edit-count-moves-tip = The shortest route that gathers all the nectar and minds the gates
edit-count-par = par
edit-count-par-tip = The fewest moves that win under these rules or, with terrain, the least cost
edit-count-difficulty = difficulty
edit-count-difficulty-tip = From 1 to 10, by a model of the forks that mislead
edit-count-cut-off = cut off
edit-count-cut-off-tip = Cells that the butterfly cannot reach, marked with a cross
edit-count-dead-ends = dead ends
edit-count-dead-ends-tip = Cells with one way out
edit-count-loops = loops
edit-count-loops-tip = Passages that could be closed without cutting anything off
edit-count-cells = cells
edit-count-cells-tip = Cells that are neither a block nor outside the mask

## The keyboard

edit-at = Cell { $cell }
edit-at-block = block
edit-at-out = outside the mask
edit-at-key = { $key } key
edit-at-gate = { $key } gate
edit-at-wall = wall at { $hour } o'clock
edit-at-gap = open at { $hour } o'clock
edit-legend-arrows = Arrows
edit-legend-space = Space
edit-legend-move = move
edit-legend-use = use tool
edit-legend-drag = drag
edit-legend-turn = next side
edit-keys = Drawing by keyboard
edit-keys-body =
    Arrow keys move the cursor, and X turns it to the next side of its cell. Page Up and Page Down change floor; Home and End go to the start and the goal.

    Space uses the tool. For a line or a rectangle, press it at both ends. Shift with the arrows drags, and Esc cancels.

    W wall · L line · R rectangle · H pan · S start · G goal · M mask · T route · N nectar · K key · D gate · B bridge · U stairs · I ice · P portal · C spider · E terrain

    + and - zoom, and 0 shows the whole maze.

## Keeping work

edit-resumed = Here is the maze you were drawing.
edit-kept = kept in My mazes
edit-earlier-kept = Your earlier drawing is in My mazes.
edit-guides-title = The file holds the maze alone
edit-guides-kept = The route or mask that you drew for generating is not in it. That stays with the drawing in My mazes.
edit-guides-lost = The route or mask that you drew for generating is not in it, and could not be kept on this device either.
edit-leave-title = This drawing could not be kept
edit-leave-body = Storage is full or cannot be written. Save it as a file, or it will be lost.
edit-leave-save = Save a file…
edit-leave-discard = Leave anyway
