## The Learn screen

learn = Learn
learn-remark = Watch the algorithms
learn-play-maze = Play this maze

learn-title-solver = Watch a solver
learn-title-generator = Watch a generator
learn-title-solver-race = Solver race
learn-title-generator-race = Generator race
learn-title-bot = Watch your bot
learn-hint-solver = Drag the butterfly or the diamond, or click a wall
learn-hint-solver-touch = Drag the butterfly or the diamond, or tap a wall
learn-hint-generator = Scroll to zoom, drag to look around
learn-hint-solver-race = One maze, one clock
learn-hint-generator-race = One grid, one clock
learn-hint-bot = Faint walls are those that it has not set
learn-hint-terrain = Drag in the maze to paint what a cell costs to enter
learn-solve = Solve
learn-generate = Generate
learn-race = Race
learn-maze = Maze
learn-examples = Examples
learn-show-numbers = Numbers in the cells
learn-show-parents = Arrows to parents
learn-fit = Fit the whole maze
learn-save-gif = Save GIF
learn-drawing-gif = Drawing the GIF…
learn-algorithm = Algorithm { $number }: { $name }
learn-add-lane = Add a racer
learn-remove-lane = Remove { $name }
learn-picture = { $name } at step { $step }
learn-name-player = You
learn-rule-player = Your last run, a move at each step
learn-name-bot = Your bot
learn-brush = In the maze, the pointer paints
learn-brush-walls = Walls
learn-brush-path = Path 1
learn-ignores-terrain = Ignores the terrain
learn-guess = The guess, h
learn-heuristic-best = Automatic
learn-heuristic-manhattan = Manhattan
learn-heuristic-octile = Octile
learn-heuristic-euclidean = Euclidean
learn-heuristic-chebyshev = Chebyshev
learn-heuristic-zero = Zero
learn-weight = Weight
learn-guess-low = The guess is never too high here, so the route is the cheapest.
learn-guess-low-greedy = The guess is never too high here, but greedy search promises nothing of its route.
learn-guess-high = The guess is too high in { $count ->
    [one] 1 cell
    *[other] { $count } cells
    }, so a cheaper route may be missed.
learn-guess-unchecked = This maze is too large to check the guess in every cell.

learn-new-maze = Another maze
learn-own-maze = Back to your maze
learn-about-own-maze = This is your own maze, { $size }. It is kept if you go on to another.
learn-about-example-maze = This is the example's maze, { $size }.
learn-open = Open a file…
learn-shape = Shape
learn-shape-square = Squares
learn-shape-hex = Hexagons
learn-shape-triangle = Triangles
learn-shape-circle = Rings
learn-shape-octagon = Octagons
learn-size = Size
learn-floors = Floors
learn-loops = Loops
learn-made-by = Made by
learn-blocks = Walls are blocks
learn-diagonal = Diagonal moves, for solvers that can
learn-tree-rule = The growing tree picks
learn-tree-mixed = Mixed
learn-tree-newest = Newest
learn-tree-oldest = Oldest
learn-tree-random = Random

learn-needs-squares = This generator needs a plain square grid.
learn-use-squares = Use squares
learn-needs-blocks = This solver needs a maze whose walls are blocks.
learn-use-blocks = Use a block maze
learn-run-elsewhere = Your run was in another maze.
learn-use-run = Go to that maze
learn-use-small = Use a smaller maze
learn-bot-needs-squares = A bot needs square cells on one floor, with no bridges.
learn-use-contest = Use a contest maze

learn-to-start = To the start
learn-one-back = One step back
learn-play = Play
learn-pause = Pause
learn-one-on = One step on
learn-to-end = To the end
learn-scrub = Step
learn-position = Step { $step } of { $total }
learn-speed = Steps a second
learn-speed-rate = { $rate ->
    [one] 1 step a second
   *[other] { $rate } steps a second
  }
learn-speed-whole = All in a second
learn-speed-rate-short = { $rate }/s
learn-speed-whole-short = All in 1 s
learn-keys = Space plays, Left and Right step, Home and End jump, Up and Down set the speed, Tab goes into the maze
learn-keys-touch = Drag the bar to go back and forth.
learn-keys-looking = Arrows move · Esc leaves
learn-keys-editing =
    Arrows move · Esc leaves
    S puts the start here, G the goal
    W marks a wall, Enter toggles it
learn-keys-painting =
    Arrows move · Esc leaves
    S puts the start here, G the goal
    Enter paints the cell

learn-status-ready = Ready
learn-status-searching = Searching
learn-status-making = Making
learn-status-found = Found it
learn-status-made = Done
learn-status-no-route = No route
learn-status-gave-up = Gave up
learn-status-not-started = Not started
learn-status-died = Failed
learn-status-awaited = Waiting
learn-status-stopped = Stopped
learn-count-visited = visited
learn-count-waiting = waiting
learn-count-moves = moves
learn-count-steps = steps
learn-count-passages = passages
learn-count-roads = open
learn-count-cost = cost
learn-count-crashes = crashes
learn-count-score = score
learn-now-at = Now at { $cell }

learn-this-step = This step
learn-running = Running: { $line }
learn-about = Cost, bias and guarantees
learn-list-queue = Queue, oldest first
learn-list-stack = Stack, newest first
learn-list-heap = Heap, lowest first
learn-list-bag = Waiting cells, newest first
learn-list-empty = Empty
learn-list-count = { $count } waiting
learn-list-from-goal = from the goal
learn-value-weight = weight { $value }
learn-value-number = distance { $value }
learn-value-set = set { $value }
learn-cell = Row, column: { $cell }
learn-cell-in-ring = Ring, place: { $cell }
learn-cell-visited = Visit number { $rank }
learn-cell-waiting = Waiting
learn-cell-filled = Filled
learn-cell-parent = Parent { $cell }
learn-cell-cost = Costs { $cost } to enter

learn-sign-current = Current cell
learn-sign-waiting = Waiting
learn-sign-waiting-from-goal = Waiting, goal's side
learn-sign-visited = Visited, early to late
learn-sign-visited-from-goal = Visited, goal's side
learn-sign-uncarved = Not carved yet
learn-sign-sets = Sets
learn-sign-route = Route so far
learn-sign-stack = The stack
learn-sign-walk = The walk
learn-sign-run = The run
learn-sign-erased = Erased
learn-sign-filled = Filled
learn-sign-parent = Toward the parent
learn-sign-opened = Just opened
learn-sign-wall = Wall just built or kept
learn-sign-chalk = Chalk marks
learn-sign-too-high = Guess too high
learn-sign-found-wall = Wall that the bot set
learn-sign-unseen-wall = Other wall
learn-sign-trail = This run
learn-numbers-g = Numbers: g, the way so far
learn-numbers-f = Numbers: f, with g and h above it when zoomed in
learn-numbers-h = Numbers: h, with g and h above it when zoomed in
learn-numbers-distance = Numbers: moves to the goal
learn-numbers-set = Numbers: the set
learn-numbers-weight = Numbers: the lightest wall

learn-column-name = Algorithm
learn-column-steps = Steps
learn-column-visited = Cells visited
learn-column-length = Route length
learn-column-shortest = Shortest?
learn-column-cost = Route cost
learn-column-cheapest = Cheapest?
learn-column-dead-ends = Dead ends
learn-column-loops = Loops
learn-shortest = Yes
learn-diagonal-note = * With diagonal moves, which the others may not make
learn-longer = No (+{ $excess })

learn-example-depth-first = Depth-first is not shortest
learn-example-depth-first-point = Depth-first keeps the first route that it meets, however long
learn-example-greedy = Greedy is fooled
learn-example-greedy-point = Greedy never backs away from the goal, so it takes the winding way
learn-example-island = The wall follower circles an island
learn-example-island-point = The wall under its hand never touches the goal
learn-example-guess = A guess saves work
learn-example-guess-point = Both routes are shortest, but A* looks toward the goal
learn-example-mud = Breadth-first wades through mud
learn-example-mud-point = It counts moves, and Dijkstra's counts what they cost
learn-example-weighted = Weighted A* is quicker and wrong
learn-example-weighted-point = A guess that is too high hides the cheap way round
learn-example-textures = Generators have textures
learn-example-textures-point = Long corridors, short branches, and a diagonal grain
learn-example-unbiased = Two ways to have no bias
learn-example-unbiased-point = Wilson's starts slowly, and Aldous-Broder ends slowly

## Bots

learn-bot-command = The command that runs it, such as: python3 mouse.py
learn-bot-bad-command = The command is empty, or has a quotation mark that is not closed.
learn-bot-reset = Reset
learn-bot-again = Run again
learn-bot-change = Another bot…
learn-bot-reset-pressed = Reset is pressed. The mouse goes back when the bot sends ackReset.
learn-bot-unknown = This is no command: { $line }
learn-bot-other-ends = Most bots expect thin walls, the start at the bottom left and the goal in the centre.
learn-bot-missing = There is no program called { $program }. Give its whole path, or put what runs it first.
learn-bot-cannot-run = { $program } cannot be run ({ $cause }). For a script, put what runs it first.
learn-bot-mute = No command has come. A bot must flush its output after each line.
learn-bot-awaited = Its next command has not come yet.
learn-bot-idle = It is waiting for Reset.
learn-bot-arrived = It has reached the goal.
learn-bot-exited = The bot has finished.
learn-bot-died = The bot failed ({ $status }). Its log may say why.
learn-bot-limit = It was stopped after { $count } lines.
learn-bot-timeout = It was stopped, having sent nothing for { $seconds } seconds.
learn-bot-ready = The mouse is at x { $x }, y { $y }, facing { $heading }.
learn-bot-moved = It moved to x { $x }, y { $y }.
learn-bot-crashed = It crashed at x { $x }, y { $y }, facing { $heading }.
learn-bot-turned = It turned to face { $heading }.
learn-bot-was-reset = It is back at the start.
learn-bot-heading = { $eighths ->
    *[0] north
    [1] north-east
    [2] east
    [3] south-east
    [4] south
    [5] south-west
    [6] west
    [7] north-west
    }
learn-bot-cell = x { $x }, y { $y }
learn-bot-cell-walls = Walls set: { $sides }
learn-bot-cell-colour = Colour: { $letter }
learn-bot-cell-text = Text: { $text }
learn-bot-runs = Runs to the goal: { $count }
learn-bot-run-current = This run
learn-bot-run-best = Best run
learn-bot-run-total = In all
learn-bot-totals = { $name }: distance { $distance }, effective { $effective }, turns { $turns }
learn-bot-log = Log
learn-bot-log-empty = What the bot writes to standard error appears here.
