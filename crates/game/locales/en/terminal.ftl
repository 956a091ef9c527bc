## The terminal game: its menu. A label has 15 columns, and a remark 27.

terminal-tagline = Fly the butterfly to the diamond
terminal-continue = Continue
terminal-unfinished = { $count } unfinished
terminal-delete-for-good = Delete it for good
terminal-other = Other size…
terminal-other-remark = or a share code
terminal-other-prompt = Rows and columns, as in 30 50, or a code
terminal-not-a-size = Type rows and columns, such as 30 50.
terminal-too-small = Rows and columns start at { $least }.
terminal-fitted = Fit the screen
terminal-journey = Journey
terminal-streak =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
terminal-look = Theme
terminal-language = Language
terminal-best = Best { $time }
terminal-best-hinted = Best { $time }, with hints
terminal-making = Making the maze… { $percent }%
terminal-needs-window = A terminal shows square and block mazes only. This one can be played in the window.

## What the keys do

terminal-choose = Choose
terminal-change = Change
terminal-level = Level
terminal-play = Play
terminal-cancel = Cancel
terminal-close = Close
terminal-fly = Fly
terminal-hint = Hint
terminal-route = Route
terminal-undo = Undo
terminal-zoom = Zoom
terminal-pause = Pause
terminal-resume = Resume
terminal-next = Next maze
terminal-again = Again
terminal-menu = Menu
terminal-quit = Quit
terminal-help = Help
terminal-key-arrows = Arrows
terminal-key-space = Space

## Play

terminal-moves =
    { $count ->
        [one] move
       *[other] moves
    }
terminal-par = par
terminal-floor = floor { $floor }/{ $floors }
terminal-stairs = Press { $key } to take the stairs.
terminal-afresh = { $key } starts afresh.
terminal-step-back = { $key } steps back.
terminal-result-cost = cost { $moves } · par { $par } · { $time }
terminal-paused = Paused
terminal-saved = Your game is saved. To continue it: mazewing play --terminal

terminal-won = You reached the diamond!
terminal-result =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · par { $par } · { $time }
terminal-star-hints = For another star, take no hints.
terminal-star-moves = For another star, take { $moves } moves or fewer.

## Help

terminal-help-aim = Fly the butterfly to the diamond, in few moves.
terminal-help-step = Move one square
terminal-help-fly = Fly on to the next junction
terminal-help-stairs = Go upstairs, downstairs
terminal-help-hint = Show the next turn
terminal-help-route = Show or hide the shortest route
terminal-help-undo = Undo, redo
terminal-help-flag = Drop or pick up a flag
terminal-help-new = New maze, restart
terminal-help-zoom = Zoom out or in
terminal-help-leave = Pause, menu, save and quit
terminal-legend-you = you
terminal-legend-diamond = diamond
terminal-legend-nectar = nectar
terminal-legend-flag = flag
terminal-legend-key = key
terminal-legend-gate = gate
terminal-legend-portal = portal
terminal-legend-up = stairs up
terminal-legend-down = down
