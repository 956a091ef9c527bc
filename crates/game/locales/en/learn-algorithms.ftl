## Each algorithm: its name, its rule in a line, its pseudocode, and its cost, bias and guarantees.
## The window marks lines of pseudocode by number, so keep their order.

learn-name-bfs = Breadth-first
learn-rule-bfs = Takes the oldest cell in the queue
learn-code-bfs =
    put the start in a queue
    while the queue is not empty:
      take the oldest cell
      if it is the goal, stop
      queue its unseen neighbours
    there is no route
learn-about-bfs = Cells are taken in order of their distance from the start, so the first route found is a shortest one. It has no idea where the goal is, and visits every cell that is nearer than the goal. Time and memory are linear in the cells.

learn-name-bidirectional = Bidirectional
learn-rule-bidirectional = Spreads from both ends until they meet
learn-code-bidirectional =
    give the start and the goal a queue each
    until the two sides meet:
      start's turn: take its oldest cell
      goal's turn: take its oldest cell
      queue that cell's unseen neighbours
      after each layer, the shorter queue goes
    if a queue runs out, there is no route
learn-about-bidirectional = Two breadth-first searches grow toward each other. A side finishes a whole distance before the other may move, so they first meet on a shortest route. On open ground two small circles cover less than one large one; in narrow corridors little is saved. Linear time.

learn-name-dijkstra = Dijkstra
learn-rule-dijkstra = Takes the cell with the lowest g
learn-code-dijkstra =
    put the start in a heap with g = 0
    while the heap is not empty:
      take the unvisited cell of lowest g
      if it is the goal, stop
      add its neighbours, with g + the move
    there is no route
learn-about-dijkstra = g is the length of the way from the start. The cheapest cell always goes next, so the route is shortest even when moves differ in cost, as diagonal ones (√2) do. With equal costs it spreads just as breadth-first search does. The heap makes it n log n for n cells.

learn-name-a-star = A*
learn-rule-a-star = Takes the cell with the lowest g + h
learn-code-a-star =
    put the start in a heap with g = 0
    while the heap is not empty:
      take the cell of lowest f = g + h
      if it is the goal, stop
      add its neighbours, with their g and h
    there is no route
learn-about-a-star = g is the length of the way from the start, and h the distance to the goal if there were no walls. Since h is never too high, the route is shortest. Ties go to the cell farthest along. It saves most on open ground, and little where the route must first lead away from the goal. Time is n log n at worst.

learn-name-depth-map = Depth map
learn-rule-depth-map = Numbers every cell, then walks downhill
learn-code-depth-map =
    queue the goal, at distance 0
    while the queue is not empty:
      number the oldest cell
      queue its unseen neighbours, 1 farther
    from the start, step to a lower number
    stop at 0; with no number, no route
learn-about-depth-map = A breadth-first search from the goal gives every cell its distance. After that no search is needed: from any start, stepping to a lower number follows a shortest route. It always visits every cell that the goal can reach, in linear time, and keeps a number for each.

learn-name-jump-point = Jump point
learn-rule-jump-point = Leaps to where a route could turn
learn-code-jump-point =
    put the start in a heap with g = 0
    while the heap is not empty:
      take the point of lowest f = g + h
      if it is the goal, stop
      run on in each useful direction
      add the points where a side opens
    there is no route
learn-about-jump-point = This is A* for block mazes with diagonal moves. Many routes across open ground are equally long, so it queues only the points where a shortest one could have to turn. The route is shortest. The blocks that it scans while leaping are not counted as visited; in the worst case they make the time n√n.

learn-name-dfs = Depth-first
learn-rule-dfs = Takes the newest cell on the stack
learn-code-dfs =
    put the start on a stack
    while the stack is not empty:
      take the newest unvisited cell
      if it is the goal, stop
      stack its unvisited neighbours
    there is no route
learn-about-dfs = It follows one passage to its end before it tries another. It finds a route whenever there is one, in linear time, but where the maze has loops that route is seldom the shortest. How soon it arrives is luck: the order in which it tries the sides decides.

learn-name-greedy = Greedy
learn-rule-greedy = Takes the cell with the lowest h
learn-code-greedy =
    put the start in a heap
    while the heap is not empty:
      take the cell of lowest h
      if it is the goal, stop
      add its neighbours, with their h
    there is no route
learn-about-greedy = h is the distance to the goal if there were no walls. Greedy search trusts it alone and ignores how far it has come, so it often visits few cells, but a passage that only points at the goal lures it into a long way round. It finds a route whenever there is one. Time is n log n at worst.

learn-name-tremaux = Trémaux
learn-rule-tremaux = Marks each passage that it takes
learn-code-tremaux =
    until at the goal, mark each passage taken:
      if a new one led somewhere known, turn round
      else take an unmarked passage
      with none, go back the way you first came
    with none at the start, there is no route
learn-about-tremaux = A person with chalk can do this from inside the maze. No passage is taken more than twice, so the time is linear, and it finds a route whenever there is one. The passages with one mark lead back to the start. That route need not be the shortest.

learn-name-dead-end-fill = Dead-end filling
learn-rule-dead-end-fill = Fills dead ends until none is left
learn-code-dead-end-fill =
    while there is a dead end, the ends apart:
      fill it, and look at the cell behind
    search what is left, breadth first:
      take the oldest cell, queue its neighbours
      stop at the goal, or with no route
learn-about-dead-end-fill = It needs to see the whole maze from above. In a perfect maze the filling leaves exactly the route. Loops have no dead end and stay open, so a breadth-first search picks a way through what is left. It finds a route whenever there is one, and looks at every cell, in linear time.

learn-name-flood-fill = Flood fill
learn-rule-flood-fill = Heads downhill, learning the walls
learn-code-flood-fill =
    number the cells as if there were no walls
    until at the goal:
      move to a lower number, or a new equal one
      with none, flood again to raise the numbers
    if the walls seen cut off the goal, there is no route
learn-about-flood-fill = This is how a micromouse robot explores: it knows where the goal is, but sees only the walls of the cells that it has stood in. It finds a route whenever there is one, though on a first run seldom the shortest. It may cross the maze many times, so the worst case is n².

learn-name-wall-follower = Wall follower
learn-rule-wall-follower = Keeps its right hand on the wall
learn-code-wall-follower =
    put your right hand on a wall
    until at the goal:
      take the exit farthest to the right
      about to repeat the first move? give up
learn-about-wall-follower = It needs next to no memory, and solves any perfect maze in linear time, since there all the walls are one piece. With loops, the wall that it holds may not touch the goal: then it circles back to the start and gives up, though a route exists.

learn-name-pledge = Pledge
learn-rule-pledge = Holds a heading and counts its turns
learn-code-pledge =
    face the compass point nearest the goal
    until at the goal:
      if the turns add up to 0, go straight on
      else follow the wall on the right, counting
      after 12 moves for each cell, give up
learn-about-pledge = Counting its turns tells it when it has got round an obstacle, so it lets go of islands that trap the wall follower. From anywhere in a flat maze it reaches the outer wall. It may never find a goal elsewhere, and cannot tell that there is no route.

learn-name-random-mouse = Random mouse
learn-rule-random-mouse = Turns at random at each junction
learn-code-random-mouse =
    until at the goal:
      take any exit but the one you came by
      in a dead end, turn round
      after 250 moves for each cell, give up
learn-about-random-mouse = It has no plan and no map. Given time it would arrive, after about n² moves in a perfect maze of n cells, but in a large maze it gives up first. The route shown is its walk with the detours left out.

learn-name-backtracker = Backtracker
learn-rule-backtracker = Carves on until stuck, then backs up
learn-code-backtracker =
    begin at a random cell
    repeat:
      if a neighbour is unvisited:
        stack this cell, carve to a random one
      else go back to the top of the stack
    until the stack is empty
learn-about-backtracker = A depth-first search with random turns. It makes a perfect maze with long winding corridors, few dead ends and a long route. Each cell is entered once and left once, so the time is linear; the stack can grow to hold most of the maze.

learn-name-hunt-and-kill = Hunt-and-kill
learn-rule-hunt-and-kill = Walks until stuck, then hunts
learn-code-hunt-and-kill =
    begin at a random cell
    repeat:
      carve to a random unvisited neighbour
      with none, hunt in reading order
        for a visited cell that has one
    until the hunt finds nothing
learn-about-hunt-and-kill = It makes a perfect maze that winds like the backtracker's, with no stack. The textbook hunt scans the grid again each time; this one remembers which cells are spent, which keeps the time linear. The hunts fill the maze from the top.

learn-name-growing-tree = Growing tree
learn-rule-growing-tree = Grows from a cell that a rule picks
learn-code-growing-tree =
    put a random cell in a list
    while the list is not empty:
      pick a cell of the list by the rule
      carve to an unvisited neighbour, list it
      with none, drop the cell from the list
learn-about-growing-tree = The rule sets the texture. The newest cell gives the backtracker, a random one something like Prim's, and the oldest long straight passages. The mixed rule takes the newest three times in four, and otherwise any. The maze is always perfect, and the time linear.

learn-name-growing-forest = Growing forest
learn-rule-growing-forest = Several trees grow in turn and merge
learn-code-growing-forest =
    plant trees at random cells
    each tree in turn, at its tip:
      beside a tree of another set? join them
      else carve to an unvisited neighbour
      else step back
      back at its root, the tree is done
learn-about-growing-forest = From 2 to 32 backtrackers share the grid. Two trees open a passage only if nothing joins them yet, so the maze is perfect. It has winding regions with few doors between them. Linear time.

learn-name-prim = Prim
learn-rule-prim = Adds a random cell of the frontier
learn-code-prim =
    put a random cell in the maze
    its neighbours are the frontier
    while there is a frontier:
      take a random cell of it
      join it to a random neighbour in the maze
      add its new neighbours to the frontier
learn-about-prim = This is the maze makers' simpler Prim, with no weights. The maze is perfect and grows as a blot, so its passages radiate from the first cell, with many short dead ends and a direct route. Linear time.

learn-name-true-prim = True Prim
learn-rule-true-prim = Opens the lightest wall of the frontier
learn-code-true-prim =
    put a random cell in the maze
    heap its walls, each with a random weight
    until every cell is in the maze:
      open the lightest wall to an outside cell
      heap that cell's walls to outside cells
learn-about-true-prim = Prim's minimum spanning tree over random weights. Heavy walls wait a long time, so the maze grows in ragged fingers rather than as a blot. It is perfect, with the same bias as Kruskal's: many short dead ends. The heap makes it n log n.

learn-name-kruskal = Kruskal
learn-rule-kruskal = Opens walls that part two sets
learn-code-kruskal =
    put every cell in a set of its own
    for each wall, in random order:
      if it parts two sets, open it and merge them
      else keep it: opening it would make a loop
    stop when one set is left
learn-about-kruskal = A set is a group of cells that passages already join. Opening only walls between sets can never make a loop, so the maze is perfect. It has many short dead ends and no grain. With union-find for the sets, the time is nearly linear.

learn-name-wilson = Wilson
learn-rule-wilson = Walks at random and erases its loops
learn-code-wilson =
    put one cell in the maze
    while a cell is outside the maze:
      begin a walk there
      walk at random until it meets the maze
        if it crosses itself, erase the loop
      carve what is left of the walk
learn-about-wilson = It has no bias at all: every perfect maze of the grid is equally likely. The first walks are slow, since there is so little maze to meet, and the last are quick. On a flat grid of n cells it takes about n log n steps.

learn-name-aldous-broder = Aldous-Broder
learn-rule-aldous-broder = Wanders, carving into each new cell
learn-code-aldous-broder =
    begin at a random cell
    until every cell is visited:
      move to a random neighbour
      if it is new, carve the way you came
learn-about-aldous-broder = Like Wilson's, it makes every perfect maze equally likely, but it is quick at first and slow at the end, when it must stumble on the last few cells. It takes about n log² n steps for n cells, and n² in a maze only a few cells wide.

learn-name-origin-shift = Origin shift
learn-rule-origin-shift = Moves the root of a finished maze
learn-code-origin-shift =
    grow a plain tree that points to an origin
    until every cell has been the origin:
      point the origin at a random neighbour
      that one stops pointing: it is the origin
learn-about-origin-shift = Each arrow is a passage, and all lead to the origin. A shift adds one and removes one, so once the first tree has grown the maze is perfect after every step, and could change while someone plays it. It takes as long as Aldous-Broder, about n log² n steps, to leave no trace of that tree.

learn-name-eller = Eller
learn-rule-eller = Merges sets along one row at a time
learn-code-eller =
    for each cell of each row:
      if east is another set, maybe merge with it
      maybe open south; a set's last cell must
      or leave both walls standing
    in the last row, merge all the sets
learn-about-eller = It remembers only which cells of the current row are already joined, so it can make a maze of any height in the memory of one row, in linear time. Every set goes on into the next row and no set merges with itself, so the maze is perfect. The last row tends to be a long corridor.

learn-name-sidewinder = Sidewinder
learn-rule-sidewinder = Runs east, then opens one way south
learn-code-sidewinder =
    for each cell of each row, toss a coin:
      heads: the run goes on east
      tails: a random cell of the run opens south
    the last row is one run
learn-about-sidewinder = It remembers only where the current run began, and takes linear time. The maze is perfect but biased: the last row is one corridor, and the way to it never goes north, which makes it easy to solve from the top.

learn-name-binary-tree = Binary tree
learn-rule-binary-tree = Each cell opens east or south
learn-code-binary-tree =
    for each cell, toss a coin:
      heads, or in the last row: open east
      tails, or in the last column: open south
    the last cell opens neither
learn-about-binary-tree = The simplest and fastest generator: no cell needs to know about another. The maze is perfect but strongly biased. The last row and the last column are corridors, and from anywhere, going south or east leads to the last cell.

learn-name-division = Recursive division
learn-rule-division = Splits each chamber with a wall
learn-code-division =
    clear the grid: it is one chamber
    while a chamber is left:
      wall it across its longer side, with one door
      go on with each half that can be split
learn-about-division = The only generator here that builds walls rather than removing them. One door in each wall keeps the maze perfect. The long straight walls show, and since a route must pass through their doors they help whoever solves it. Linear time.

learn-name-garden = Garden
learn-rule-garden = Opens the border, then carves through
learn-code-garden =
    open a third of the border, at random
    from the bottom-right block, repeat:
      carve two blocks on, to an unvisited one
      with none, step back
    join any gap that is still shut in
learn-about-garden = The classic game's hedges: a backtracker in blocks that carves right up to the edge, with no frame. The gaps opened in the border beforehand join neighbouring passages, so the maze has loops along its edge and is not perfect. Every road can be reached. Linear time.

learn-name-dungeon = Dungeon
learn-rule-dungeon = Joins rooms with corridors
learn-code-dungeon =
    try rooms at random; keep those that fit
    depth first, taking a room in at once:
      dig to an unvisited place
      with none, step back
    maybe give each room a second door
    fill in the ends of blind corridors
learn-about-dungeon = Rooms and corridors keep to odd rows and columns, so a wall always stands between them. The depth-first search joins everything; the rooms and their second doors make loops. Its open ground shows A* and jump point search at their best. Linear time.

learn-name-cave = Cave
learn-rule-cave = Smooths random rock into hollows
learn-code-cave =
    make half of the blocks rock, at random
    three times, row by row:
      a block is open if 5 of its 3 × 3 were
    while hollows are apart:
      dig a short tunnel between two
learn-about-cave = A cellular automaton: each block sides with the majority round it, which turns noise into rounded hollows. Then all the hollows spread at one pace, and a tunnel is dug where two meet, so the cave is in one piece. It has open ground and many loops. Linear time.
learn-name-micromouse = Micromouse contest
learn-rule-micromouse = Carves round an open centre, then adds loops
learn-code-micromouse =
    open the centre, and the start's north side
    carve depth-first, liking to go straight on
      with no unvisited neighbour, step back
    open the centre's farthest door
    open a loop round the centre
    open more loops, leaving no post bare
learn-about-micromouse = A maze by the rules of the robot contests. The loop round the centre cuts the centre's walls off from the outer wall, so a mouse that keeps a hand on the wall circles for ever, and has to map the maze instead. Linear time.

## What one step did

learn-step-ready = Nothing has happened yet. Press play, or take one step.
learn-step-take-oldest = Took { $cell }, at distance { $g } and the oldest in the queue. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-take-from-goal = The goal's side took { $cell }, at distance { $g } from the goal. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-take-newest = Took { $cell }, at depth { $g } and the newest on the stack. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-take-cheapest = Took { $cell }, whose g = { $g } is the lowest. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-take-best = Took { $cell }, whose f = { $g } + { $h } = { $f } is the lowest. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-take-nearest = Took { $cell }, whose h = { $h } is the lowest. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-number = Wrote { $number } in { $cell }. { $count ->
    [0] It has no new neighbour.
    [one] 1 new cell now waits.
   *[other] { $count } new cells now wait.
  }
learn-step-descend = Stepped to { $cell }, whose number is { $number }.
learn-step-reflood = No way leads down from { $cell }, so it flooded again. Cells renumbered: { $count }.
learn-step-fill = { $cell } is a dead end, so it is filled.
learn-step-chalk = Took an unmarked passage to { $cell }, and marked it.
learn-step-chalk-turn = That passage led somewhere known, so it turned back to { $cell } and marked it again.
learn-step-chalk-back = No unmarked passage was left, so it went back to { $cell }, leaving a second mark.
learn-step-follow = Followed the wall on its right to { $cell }.
learn-step-heading = Moved to { $cell }, on its heading.
learn-step-wander = Wandered to { $cell }.
learn-step-turn-round = Met a dead end, and turned back to { $cell }.
learn-step-moved = Moved to { $cell }.
learn-step-found = It has found a route of length { $length }.
learn-step-found-cost = It has found a route that costs { $length }.
learn-step-no-route = Nothing is left to try: there is no route.
learn-step-gave-up = It gave up. There may still be a route.
learn-step-made = The maze is done, and its start and goal are placed.
learn-step-ends = Looking for the places of the start and the goal.
learn-step-survey = Looking for the next place to work on.
learn-step-first = { $cell } is the first cell of the maze.
learn-step-carve = Carved from { $a } to { $b }.
learn-step-dig = Dug on to { $cell }.
learn-step-lightest = The lightest wall was between { $a } and { $b }, so it is open now.
learn-step-back = No neighbour was unvisited, so it stepped back to { $cell }.
learn-step-hunt = It was stuck. The hunt found { $cell }, which has an unvisited neighbour.
learn-step-retire = { $cell } has no unvisited neighbour, so it is dropped.
learn-step-tree-done = The tree from { $cell } has no room left to grow.
learn-step-merge = { $a } and { $b } were in different sets, so the wall opens and the sets merge.
learn-step-reject = { $a } and { $b } are in one set already, so the wall stays.
learn-step-start-walk = { $cell } is outside the maze, so a walk begins there.
learn-step-erase = The walk crossed itself at { $cell }, which erases a loop of { $count } moves.
learn-step-meet = The walk has met the maze at { $cell }.
learn-step-revisit = Wandered to { $cell }, which is in the maze already.
learn-step-plant = The first tree grows from { $cell }.
learn-step-shift = { $a } now points at { $b }, which is the new origin.
learn-step-east = { $cell } opens east.
learn-step-south = { $cell } opens south.
learn-step-east-and-south = { $cell } opens east and south.
learn-step-run-ends = The run ends at { $cell }, and its cell { $a } opens south.
learn-step-stay = { $cell } opens neither east nor south.
learn-step-clear = The whole grid is one empty chamber.
learn-step-contest-centre = Opened the centre, and the way out of the start.
learn-step-divide = Built a wall across a chamber, with its door at { $cell }.
learn-step-border = Opened { $cell } on the border.
learn-step-join = Dug near { $cell } to join two parts.
learn-step-room = Tried a room with its corner at { $cell }. It stays only if it touches no other.
learn-step-dug-out = Nothing is left to dig from { $cell }, so it steps back.
learn-step-door = Opened another way from { $cell }.
learn-step-no-door = The room at { $cell } gets no second door.
learn-step-fill-corridor = Filled in what was blind of the corridor at { $cell }.
learn-step-scatter = Scattered rock at random over row { $row }.
learn-step-smooth = Each block of row { $row } sided with its neighbours.
