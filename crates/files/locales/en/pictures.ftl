## How a picture was read

picture-cells = the picture has { $rows } × { $cols } cells, { $pixels } pixels each
    .command = a picture of { $rows } × { $cols } cells, { $pixels } pixels each
picture-blocks = the picture has { $rows } × { $cols } blocks, { $pixels } pixels each
    .command = a picture of { $rows } × { $cols } blocks, { $pixels } pixels each
picture-pixel-blocks = the picture has { $rows } × { $cols } blocks, one pixel each
    .command = a picture of { $rows } × { $cols } blocks, one pixel each
picture-pixels = the picture was read on its { $rows } × { $cols } pixels
    .command = a picture read on its { $rows } × { $cols } pixels
picture-stamped = Mazewing made this picture, and stored the maze in it
    .command = a picture made by Mazewing, with its maze stored in it
picture-straightened = it was straightened by { $degrees }°
    .command = straightened by { $degrees }°
picture-light-walls = the walls are light on a dark ground
    .command = light walls on a dark ground
picture-silhouette = its outline is no rectangle
picture-solution = lines in colour were ignored
picture-outside-closed = the outside is closed
picture-ends-spots = the ends are at coloured spots
    .command = ends from coloured spots
picture-ends-gaps = the ends are at gaps in the outer wall
    .command = ends from gaps in the outer wall
picture-ends-figures = an end is at a disc, a letter or a sign in the maze
    .command = ends from discs, letters or signs
picture-ends-room = an end is in the room in the middle
    .command = an end in the room in the middle

## Doubts

picture-ends-guessed = the picture does not show both ends, so the route is from { $start } to { $goal }
picture-spot-ignored = the coloured spots do not make a start and a goal, so the gaps were used
picture-spots-unsure = the colours of the { $count } spots do not tell which are the ends
picture-mark-ignored = a mark at { $position } was not taken for an end
picture-unclear = wall or road was unclear in { $count } of the places, the first at { $cell }
picture-faint = lines were faint in { $count } of the places, the first at { $cell }, and were taken as wall where they cut nothing off
picture-glare = glare or a shadow may hide a wall at { $cell }
picture-route-outside = the route seems to run round the outside of the maze at { $position }
picture-route-short = the route from { $start } to { $goal } is so short that an end or a wall may have been misread
picture-size-unsure = the walls are too few or too uneven to be sure of the number of cells
picture-line-avoided = a faint line at { $position } was taken as wall
picture-line-crossed = the only route crosses a faint line at { $position }
picture-loop = a wall by the route at { $position } stands free of the rest, so a piece of it may be hidden
picture-narrow = the only route goes through a very narrow gap at { $position }, which may be a break in a wall
picture-routes-differ = two ways of reading the picture give routes that differ at { $position }
picture-no-route = no route was found in the picture; the start's side and the goal's come closest at { $near } and { $far }
picture-strays = marks in { $count } of the cells, the first at { $cell }, were ignored
picture-no-border = no outer wall was found
picture-shade-unsure = either shade could be the wall
picture-margin-closed = the margin counts in positions, but was closed so that no route goes round the outside
picture-fragment = only a small part of the picture fits a grid
picture-several = the picture seems to hold more than one maze
picture-end-outside = { $position } is outside the maze, and was moved to the nearest opening
picture-end-on-wall = { $position } is on a wall, and was moved to { $road }
picture-no-inside = the walls enclose nothing, so the route may go anywhere in the picture
picture-unlike-maze = this does not look like a maze with an outer wall, so the route may not be the one that was meant

## Refusals

picture-no-grid = no square grid of a maze was found in the picture
picture-blank = the picture is blank, or too faint to show a maze
picture-bad-corners = the four corners must lie in the picture and enclose the maze, with none inside the other three
picture-none = this is not a picture
picture-kind = { $kind } pictures cannot be read
picture-too-large = a picture of { $width } × { $height } pixels is past the limit of { $most } pixels, or { $side } on a side
picture-decoder-limit = the picture is past the limit of what can be decoded
picture-empty = the picture has no pixels
picture-cut-short = the picture is damaged: the file ends before its pixels do
picture-damaged = the picture is damaged
    .command = the picture is damaged: { $cause }
picture-wall-option = a picture has no wall symbols to choose
    .command = --wall is for text
picture-mismatch = the maze was not read from this picture
