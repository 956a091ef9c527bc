## The preview of a file

import-title = Check the maze
import-menu = Check the last file…
import-second-look = To see it on the picture, or save its answer: Game, Check the last file.
import-reading = Reading…
import-route = Solvable in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
import-route-cost = Solvable in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, at a cost of { $cost }
import-route-on-pixels = Solved on the picture
import-no-route = No route joins these ends
import-show-route = Show route
import-show-doubt = { $count ->
    [one] Show the place
   *[other] Show the next of { $count } places
}
import-doubt-at = Place { $index } of { $count }, at row { $row } and column { $col } of the picture

import-stage = The maze. The arrow keys choose a place, and Enter moves an end there.
import-stage-corners = The picture. Its four corners follow: the arrow keys move one, and Enter reads the maze again.
import-click-start = Click or tap where the start should be
import-click-goal = Click or tap where the goal should be
import-drag-corners = Drag each ring to a corner of the maze
import-picture = Picture
import-as-read = As read
import-zoom-in = Zoom in
import-zoom-out = Zoom out
import-fit = Show all
import-at-road = Row { $row }, column { $col }: road
import-at-wall = Row { $row }, column { $col }: wall
import-not-road = An end must be on the road, inside the maze.

import-ends = Start and goal
import-ends-corners = Start, goal and corners
import-move-start = Move the start
import-move-goal = Move the goal
import-ends-how = An end can be dragged too. With a keyboard, Tab to the maze, then use the arrows and Enter.
import-ends-how-touch = An end can be dragged too.
import-move-corners = Move the corners
import-corners-how = A click moves the nearest corner. With a keyboard, Tab to a corner, then use the arrows and Enter.
import-corners-how-touch = A tap moves the nearest corner.
import-find-corners = Find the corners again
import-top-left = Top left corner
import-top-right = Top right corner
import-bottom-right = Bottom right corner
import-bottom-left = Bottom left corner
import-corner-at = { $corner }: row { $row }, column { $col }

import-walls = Walls
import-swap = Swap wall and road
import-by-grid = Square grid
import-by-pixels = Any shape, by pixels
import-symbols = Filled symbols are walls. Choose one to change it.
import-space = space
import-is-wall = { $symbol } is wall
import-costs = Terrain
import-costs-none = No terrain
import-costs-numbers = Numbers are costs
import-costs-symbols = A cost for each symbol
import-costs-how = Choose a symbol to say what it stands for.
import-cost-wall = Wall
import-cost-road = Road 1
import-symbol-is = { $symbol }: { $kind }

import-play = Play
import-edit = Edit
import-learn = Learn
import-save-as = Save as…
import-save-answer = Save the answer as a picture…
