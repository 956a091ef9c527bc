## The window

window-title = Mazewing
tagline = Help the butterfly find the diamond
ok = OK
cancel = Cancel
back = Back
copy = Copy
copied = Copied
not-copied = The clipboard did not take it
copy-by-hand = Here it is, to copy by hand:
notice = Please note
cannot-do = That cannot be done
no-font = Chinese needs a font, such as Noto Sans CJK (the package fonts-noto-cjk). Install one, or choose English.
please-wait = One moment…
busy-making = Growing the maze
busy-reading = Reading the file
busy-saving = Saving

## The start screen

play = Play
continue = Continue
custom = Custom
custom-remark = Any size or shape
best = Best { $figure }
best-hinted = Best { $figure }, hinted
not-played = Not played yet
journey = Journey
journey-remark-new = { $levels } levels in ten gardens
journey-remark = { $won } of { $levels } won · { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
daily-remark-new = The same for everyone
puzzle-remark-new = Ice, portals, spider
daily-streak = { $days }-day streak
edit-door = Edit
edit-door-remark = Draw your own maze
open = Open
open-remark = A file, photo or code
records = Records
settings = Settings
help = Help

## Menus

start-screen = Start screen
menu-game = Game
menu-hint = Hint
menu-view = View
menu-open = Open a file…
menu-enter-code = Enter a code…
menu-save = Save maze
menu-to-learn = Watch it being solved
menu-to-edit = Edit this maze
menu-to-print = Print…
menu-quit = Quit
copy-code = Copy share code
how-to-play = How to play
theme = Theme
language = Language

## Files

open-file = Open a file
save-file = Save as
file-path = The path of the file
replace-file = Replace this file?
replace = Replace
cannot-open = The file cannot be opened
cannot-save = The file cannot be saved
saved-as = Saved as { $file }
downloading = Downloading { $file }
saved-tileset = Keep { $file } in the same folder: it has the pictures of the tiles.
file-error-at = { $file }, line { $line }: { $cause }
pasted = Pasted maze
choose-file = Choose a file…
take-photo = Take a photo…
open-a-file-title = A file or a picture
open-a-file = Text, spreadsheets, contest files, screenshots, a photo of a printed maze, a friend's run, or a backup.
open-by-drop = You can also drop a file on this window at any time.
open-a-code-title = A code or a link
open-a-code = From a friend or a printed page. Capitals and spaces do not matter. You can paste a maze as text here too.
format-blocks = Blocks as text
format-native = Mazewing
format-lines = Thin walls as text
format-unicode = Box drawing
format-csv = Spreadsheet
format-json = JSON
format-micromouse = Micromouse
format-maz = Micromouse .maz
format-num = Micromouse .num
format-movingai = MovingAI map
format-tiled = Tiled map
format-graphml = GraphML
format-svg = Drawing
format-png = Picture
format-pdf = Page
format-stl = Solid for a 3D printer
format-dxf = Outlines for CAD
format-laser = Outlines for a laser cutter

## Playing

maze = The maze
minimap = Map of the whole maze
par = par
cost = cost
time = time
moves = { $count ->
        [one] move
       *[other] moves
    }
stars = { $count } of 3 stars
replay = replay
size-rings = { $rings } rings
size-floors = { $size }, { $floors } floors
hinted = hinted
no-route-short = no route
no-route = There is no way to the diamond from here.
caught = Caught!
no-win-left = No way out from here.
step-back = Step back
no-route-explore = This maze has no route to the diamond, but you can explore it.
new-maze = New maze
restart = Restart
undo = Undo
redo = Redo
next-turn = Next turn
shortest-path = Shortest path
hide-path = Hide the path
drop-flag = Drop or take a flag
heat-map = Heat map of distances
zoom = Zoom
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Whole maze, and back
menus = Menus and buttons
pause = Pause
paused = Paused
paused-remark = Any direction key flies on.
paused-remark-touch = Tap the maze to fly on.
resume = Resume
leave = Leave
restart-title = Start again, and lose your moves?
leave-title = Leave this game for a new maze?
leave-body = If you keep it, it waits in My mazes.
leave-body-unsaved = This game could not be saved, so its moves will be lost.
start-afresh = Start afresh
not-saved = not saved
spoiler-title = Show the answer?
spoiler-body = You are playing this maze. Seeing the way through counts as a hint, and costs the star for no hints.
spoiler-agree = Show it
keep-for-later = Keep it for later
give-up = Give it up
legend-fly = Fly
legend-diagonals = Diagonals
legend-stairs = Stairs
tap-for-stairs = Tap for stairs
legend-path = Path
legend-flag = Flag
legend-turn = Turn
legend-inside = Inside
legend-above = Above
view-inside = From inside
view-above = From above
fly-forward = Fly forward
turn-left = Turn left
turn-right = Turn right
turn-round = Turn round
inside-only = This garden is seen from above only once it is won.
seen-map = A map of what you have seen. Cells: { $count }
keycap-arrows = Arrows
keycap-up = Up
keycap-down = Down
keycap-left = Left
keycap-right = Right
keycap-space = Space
sound-on = Sound on
sound-off = Sound off
no-sound = This build has no sound. On Linux, build with: --features sound

## Winning

win = You found the diamond!
win-perfect = A perfect flight!
star-finished = Finished
star-unhinted = No hints
star-near-par = At most { $moves } moves
star-near-par-cost = Cost at most { $moves }
win-best-time = A new best time. It was { $time }.
win-best-moves = Your fewest moves yet. It was { $moves }.
win-best-cost = Your cheapest route yet. It cost { $moves }.
win-record-stands = Your best time is { $time }.
win-first-unhinted = Your first win here without hints.
win-unhinted-record-stands = Your best time without hints is { $time }.
win-ahead = You beat the ghost by { $seconds } s.
win-behind = The ghost won by { $seconds } s.
next-maze = Next maze
next-level = Next level
journey-map = Back to the map
play-again = Play again
watch-replay = Watch replay
copy-result = Copy result
save-run = Save run
result-line = Mazewing { $title } { $stars } { $time }, { $moves } moves (par { $par }) { $code }
result-line-cost = Mazewing { $title } { $stars } { $time }, cost { $moves } (par { $par }) { $code }

## Records and runs

records-sizes = Sizes
records-files = Files
records-own-maze = A drawn maze
records-none = Nothing here yet. Reach a diamond, and your best time and moves are kept.
with-hint = { $figure } (hinted)
run-offer = This is a run of { $time }. Race its ghost, or watch it?
race = Race
watch = Watch

## The journey

garden-idea-0 = Find the way
garden-idea-1 = Gather all the nectar
garden-idea-2 = Shapes and silhouettes
garden-idea-3 = Keys and gates
garden-idea-4 = Only what is in sight
garden-idea-5 = Bridges and floors
garden-idea-6 = Slide on the ice
garden-idea-7 = In here, out there
garden-idea-8 = Outwit the spider
garden-idea-9 = Fly inside the maze

## A maze of your own

rows = Rows
columns = Columns
rings = Rings
size-too-small = Must be more than { $least }
size-too-large = At most { $most }
size-not-a-number = Type a whole number above { $least }
difficulty = Difficulty
difficulty-any = Any
custom-outline = Silhouette
outline-none = None
outline-word = A word
outline-own = Your own
outline-text = Letters
size-automatic = Auto
outline-file = From a picture…
custom-twists = Loops, floors, keys and night
loops = Loops
bridges = Bridges
floors = Floors
nectar = Nectar
keys = Keys
night = Night: see only what is in sight
night-short = Night
custom-rules = Ice, portals, spider and terrain
custom-rules-need-squares = Ice and the spider need square cells on one floor, with no bridges.
ice = Ice
portals = Portals
spider = Spider
terrain = Terrain
ground-grass = Grass
ground-sand = Sand
ground-mud = Mud
ground-water = Water
custom-algorithm = Algorithm and ends
generator = Algorithm
rule = Grow from
rule-mixed = Mostly the newest
rule-newest = The newest cell
rule-oldest = The oldest cell
rule-random = Any cell
ends = Ends
ends-usual = Whatever suits
ends-corners = Corner to corner
ends-farthest = Farthest apart
ends-random = Anywhere
ends-centre = To the centre
ends-garden = As in the garden
thick-walls = Walls as thick as the paths
custom-facts = { $size } · difficulty { $grade } of 10 · par { $moves }
custom-sample = A small sample. Play grows the whole maze.
shuffle = Shuffle
code = Code

## Settings

language-system = As the system
setting-scale = Size of the interface
setting-speed = Flying speed
setting-fly = A key flies to the next junction
setting-trail = Show my trail
setting-ghost = Race the ghost of my best run
setting-reduced-motion = Reduce motion
setting-sound = Sound
setting-keys = Keys
setting-keys-remark = Press + to add a key, or press a key's button to remove it.
add-key = { $control }: add a key ({ $key })
remove-key = { $control }: remove { $key }
press-a-key = Press a key…
key-taken = { $key } no longer does: { $control }
reset-keys = Restore the usual keys

## How to play

help-goal-title = Reach the diamond
help-goal = Fly the butterfly through the hedges. Each game is saved as you play, and waits in My mazes.
help-flying-title = With keys
help-flying = A tap is one square, and a held key flies on. Hold the next turn early and it is taken at the first opening. Shift with a direction flies to the next junction.
help-pointer-title = With a mouse, a finger or a gamepad
help-pointer = Drag the butterfly, or tap a place that it can see. Tap the butterfly to take stairs. On a touch screen, a swipe anywhere flies to the next junction. On a gamepad, A takes stairs, B undoes, X and Y give hints, and the shoulders are the diagonals.
help-stars-title = Three stars
help-stars = One for finishing, one for using no hint, and one for staying close to par, the fewest moves that can win. Undone moves do not count.
help-nectar-title = Nectar
help-nectar = Where there is nectar, the diamond opens only when you have every drop.
help-keys-title = Keys and gates
help-keys = A gate opens to the key with the same shape on it.
help-ice-title = Ice
help-ice = On ice you slide until something stops you. If no way is left, Undo steps back to where you can still win.
help-portals-title = Portals
help-portals = End a move on one, and you come out of its twin with the same number.
help-spider-title = The spider
help-spider = It takes two steps to your one: toward your column if it can, else toward your row. Lure it behind a hedge. To wait, press T or tap the butterfly.
help-far-title = In a large maze
help-far = Drop flags at junctions. Zoom with the wheel or a pinch, and drag or use the small map to look around.
help-inside-title = From inside
help-inside = Choose From inside in the View menu to swoop down between the hedges. Up flies forward, left and right turn, and down turns round. A beam of light stands over the diamond, and the small map shows what you have seen. On a gamepad, click the right stick.
help-inside-touch = Tap Inside to swoop down between the hedges. Steer with the round buttons, or swipe: up flies on, sideways turns, and down turns round. A beam of light stands over the diamond, and the small map shows what you have seen.

## My mazes

my-mazes = My mazes
rename = Rename
delete = Delete
game-gone = That game has been finished or deleted in another window.
drawing-gone = That drawing has been deleted in another window.
my-games = Games
my-games-none = A game that you leave unfinished waits here.
my-drawings = Drawings
my-drawings-none = Whatever you draw in Edit is kept here.
drawing-title = Drawing, { $size }
time-played = { $time } played
age-now = just now
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }
new-name = Its new name
not-renamed = The name could not be saved.
delete-title = Delete this for good?
deleted = Deleted
not-deleted = It was not deleted: it has changed in another window, or storage failed.
backup = Backup
backup-about = One file holds your games, drawings, records and settings. On another device it adds to what is there, and replaces nothing.
backup-about-browser = A browser may erase what a site keeps, and Safari does after a week unused. A backup holds your games, drawings, records and settings. It adds to what is there, and replaces nothing.
backup-save = Save a backup…
backup-add = Add from a backup…
backup-added = The backup has been read
backup-not-added = Not all of the backup could be stored. Make room and add it again; nothing will be doubled.

## Two players

duel = Two players
duel-remark = Race a friend
duel-about = You start in different places, equally far from the diamond. The first to reach it takes the round, and two rounds win.
duel-controls = Player 1 has W A S D and player 2 the arrows, or take a gamepad each. On a touch screen, each swipes at their own end.
duel-controls-touch = Lay the screen between you, and each swipe at your own end.
duel-size = Maze
duel-small = Small
duel-medium = Medium
duel-large = Large
duel-handicap = Head start
duel-handicap-none = None
duel-handicap-small = A little
duel-handicap-large = A lot
duel-for-player = For player { $player }
duel-start = Start the race
duel-player = Player { $player }
duel-keys-1 = W A S D
duel-keys-2 = Arrows
duel-keys-1-touch = Swipe here
duel-keys-2-touch = Swipe here
duel-score = { $name }, rounds won: { $wins }
duel-go = Go!
duel-round-won = Player { $player } takes the round
duel-won = Player { $player } wins!
duel-next-round = Next round
duel-rematch = Rematch
duel-change = Change the race
