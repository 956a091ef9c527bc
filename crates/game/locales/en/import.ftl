## The preview of a file

import-title = Check the maze
import-menu = Check the last file…
import-second-look = To see it on the picture, or save its answer: Game, Check the last file.
import-reading = Reading…
import-route = Solvable in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
import-route-on-pixels = Solved on the picture
import-no-route = No route joins these ends
import-show-route = Show route

import-stage = The maze. The arrow keys choose a place, and Enter moves an end there.
import-click-start = Click or tap where the start should be
import-click-goal = Click or tap where the goal should be
import-picture = Picture
import-as-read = As it was read
import-zoom-in = Zoom in
import-zoom-out = Zoom out
import-fit = Show all
import-at-road = Row { $row }, column { $col }: road
import-at-wall = Row { $row }, column { $col }: wall
import-not-road = An end must be on the road, inside the maze.

import-ends = Start and goal
import-move-start = Move the start
import-move-goal = Move the goal
import-ends-how = An end can be dragged too. With a keyboard, Tab to the maze, then use the arrows and Enter.
import-ends-how-touch = An end can be dragged too.

import-walls = Walls
import-swap = Swap wall and road
import-by-grid = Square grid
import-by-pixels = Any shape, by pixels
import-symbols = Filled symbols are walls. Choose one to change it.
import-space = space
import-is-wall = { $symbol } is wall

import-play = Play
import-edit = Edit
import-learn = Learn
import-save-as = Save as…
import-save-answer = Save the answer as a picture…
