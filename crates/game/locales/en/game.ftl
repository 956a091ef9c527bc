## Where a maze comes from

garden-0 = Hedge Garden
garden-1 = Nectar Meadow
garden-2 = Topiary Park
garden-3 = Locked Orchard
garden-4 = Moon Garden
garden-5 = Hanging Gardens
garden-6 = Frost Garden
garden-7 = Fairy Rings
garden-8 = Spider's Thicket
garden-9 = The Great Labyrinth
journey-level = Level { $level }
daily = Daily maze
daily-puzzle = Daily puzzle

## Silhouettes

silhouette-heart = Heart
silhouette-star = Star
silhouette-flower = Flower
silhouette-butterfly = Butterfly
silhouette-diamond = Diamond

## Themes

look-garden = Garden
look-classic = Classic
look-dark = Dark
look-high-contrast = High contrast

## Controls

control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-up-left = Up and left
control-up-right = Up and right
control-down-left = Down and left
control-down-right = Down and right
control-upstairs = Upstairs
control-downstairs = Downstairs
control-wait = Wait
control-route = Shortest path
control-next-turn = Next turn
control-undo = Undo
control-redo = Redo
control-flag = Flag
control-new-maze = New maze
control-restart = Restart
control-mute = Mute
control-inside = Inside or above

## Stored files

notice-set-aside = A saved file was damaged, so it was set aside as { $file }.
notice-too-new = { $file } is from a later version of Mazewing. It is left as it is, and changes to it are not saved.
notice-full = There is no room left to keep your progress. To make some, save a backup and delete what you no longer need in My mazes.
backup-restored = Added from the backup: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $drawings ->
        [one] 1 drawing
       *[other] { $drawings } drawings
    } and { $records ->
        [one] 1 record
       *[other] { $records } records
    }.
backup-nothing-new = Every game, drawing and record in the backup is here already.
game-resumed = Resumed at { $time }.
notice-cannot-store = Your progress cannot be saved, but you can play on. ({ $cause })

## The game in words, for a screen reader

key-circle = circle
key-square = square
key-triangle = triangle
key-star = star

direction-up = up
direction-down = down
direction-left = left
direction-right = right
direction-upleft = up-left
direction-upright = up-right
direction-downleft = down-left
direction-downright = down-right
direction-upstairs = upstairs
direction-downstairs = downstairs
relative-ahead = ahead
relative-ahead-left = half left
relative-ahead-right = half right
relative-left = left
relative-right = right
relative-behind-left = sharp left
relative-behind-right = sharp right
relative-behind = behind

list-separator = { ", " }

say-open = Open: { $exits }.
say-shut-in = No way is open.
say-exit-with = { $direction } ({ $thing })
say-gate = { $key } gate
say-key = { $key } key
say-nectar = nectar
say-diamond = the diamond
say-ice = ice
say-portal = portal { $pair }
say-spider = the spider
say-cost = costs { $cost }
say-visited = visited
say-row = row { $row }, column { $col }
say-ring = ring { $row }, cell { $col }
say-floor = floor { $floor }, { $place }
say-place = You are at { $place }.
say-goal = The diamond is at { $place }.
say-flag-here = There is a flag here.
say-flag-taken = Flag picked up.
say-wall = Wall.
say-locked = The gate needs the { $key } key.
say-got-key = You have the { $key } key.
say-got-nectar =
    { $left ->
        [0] That was the last nectar. The diamond is open.
        [one] Nectar. One drop to go.
       *[other] Nectar. { $left } drops to go.
    }
say-diamond-shut =
    { $left ->
        [one] The diamond opens after one more drop of nectar.
       *[other] The diamond opens after { $left } more drops of nectar.
    }
say-won =
    { $moves ->
        [one] You reached the diamond in one move and { $time }.
       *[other] You reached the diamond in { $moves } moves and { $time }.
    }
say-hint = Hint: go { $direction }.
say-hint-inside = Hint: the way is { $direction }.
say-inside = You are inside the maze.
say-above = You see the maze from above.
say-hint-wait = Hint: wait.
say-spider-at = The spider is at { $place }.
say-slid = You slid { $count } cells.
say-jumped = Through the portal.
say-waited = You waited.
say-caught = The spider has caught you. Undo steps back to where you can still win.
say-no-win-left = No way to the diamond is left. Undo steps back to where you can still win.
say-stepped-back = Back { $count } moves, to where you can still win.
