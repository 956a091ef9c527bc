## The Learn screen

learn = Learn
learn-remark = Watch the algorithms
learn-play-maze = Play this maze

learn-title-solver = Watch a solver
learn-title-generator = Watch a generator
learn-title-solver-race = Solver race
learn-title-generator-race = Generator race
learn-hint-solver = Drag the butterfly or the diamond, or click a wall
learn-hint-solver-touch = Drag the butterfly or the diamond, or tap a wall
learn-hint-generator = Scroll to zoom, drag to look around
learn-hint-solver-race = One maze, one clock
learn-hint-generator-race = One grid, one clock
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

learn-status-ready = Ready
learn-status-searching = Searching
learn-status-making = Making
learn-status-found = Found it
learn-status-made = Done
learn-status-no-route = No route
learn-status-gave-up = Gave up
learn-count-visited = visited
learn-count-waiting = waiting
learn-count-moves = moves
learn-count-steps = steps
learn-count-passages = passages
learn-count-roads = open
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
learn-example-textures = Generators have textures
learn-example-textures-point = Long corridors, short branches, and a diagonal grain
learn-example-unbiased = Two ways to have no bias
learn-example-unbiased-point = Wilson's starts slowly, and Aldous-Broder ends slowly
