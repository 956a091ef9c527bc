## Writing

unknown-format = "{ $name }" is not one of the formats: { $formats }
format-not-text = { $format } is not a text format
cannot-stream = { $format } cannot be written a row at a time
cannot-hold-blocks = { $format } draws thin walls, and cannot hold a block maze
cannot-hold-mask = { $format } cannot hold a maze that leaves cells out
cannot-hold-size = { $format } holds only mazes of 16 × 16 or 32 × 32 cells
cannot-hold-shape = { $format } holds only square cells on one floor with no crossings
drops-ends = { $format } cannot hold this start and goal
drops-items = { $format } leaves out nectar, keys and gates
drops-night = { $format } cannot say that it is night
drops-ice = the ice is left out, as { $format } has no place for it
drops-portals = the portals are left out, as { $format } has no place for them
drops-spider = the spider is left out, as { $format } has no place for it
drops-terrain = the terrain is left out, as { $format } has no place for costs
drops-route = the route is left out, as { $format } cannot show it here
foreign-route = the route belongs to another maze
write-failed = the file could not be written
    .command = could not write: { $cause }

## Animations

too-large-to-animate = this maze is past the limit of { $most } cells for a GIF
too-long-to-animate = { $method } takes more than { $most } steps here, the limit for a GIF
bad-animation-size = a GIF's size runs from { $least } to { $most } pixels

## Pages

bad-length = "{ $text }" is not a length
paper-needs-unit = { $size } needs a unit
bad-paper = "{ $text }" is not a paper
bad-tile-count = { $across } × { $down } pages cannot be: a maze takes from 1 page to the limit of { $most }
bad-tiles = "{ $text }" is not a count of pages across and down, such as 2x3
bad-wall-width = "{ $text }" is not a width
bad-colour = "{ $text }" is not a solid colour
not-a-font = this is not a TrueType or OpenType font
font-not-embedded = a font is damaged, and cannot be embedded
bad-dpi = the resolution runs from 10 to the limit of 4800 dots an inch
transparent-ink = only the background can be transparent
wall-width-range = a wall's width is above 0, or from 1% to 50% of a cell
length-range = a cell's size must be above 0, and a margin at least 0
text-too-long = the limit for a title, a subtitle, an author or an address is { $most } characters
character-missing = no font has the character "{ $letter }" ({ $number })
paper-range = each side of the paper runs from 1 inch to the limit of 200
bad-address = "{ $text }" is not a web address: it begins with https:// or http://, and is ASCII with no spaces
no-room = there is no room left for a maze
walls-thinned = walls so thick would close the passages, so they are drawn at { $percent }% of a cell
too-narrow = corridors are { $width } mm wide, and a pencil needs { $least } mm
too-narrow-upright = corridors are { $width } mm wide, and a pencil needs { $least } mm
code-left-out = a share code is too long to print, and is left out
qr-left-out = a QR code would be too small to scan, and is left out
cell-pixels-range = a cell of this maze takes from { $least } pixels to the limit of { $most }, not { $pixels }
maze-off-page = at that cell size the maze is { $width } × { $height } mm, too large for the page
no-answer = the maze has no route, so it has no answer page
too-few-tiles = at that cell size the maze needs { $across } × { $down } pages
one-page-only = { $format } holds one page
too-large-for-vectors = the limit for SVG and PDF is { $most } cells
too-many-pixels = a picture of { $width } × { $height } pixels is past the limit of { $most } pixels and { $side } on a side

## Books

book-count = a book holds from 1 maze to the limit of { $most }
book-difficulty = a book's difficulty rises within 1 to 10
    .command = a book's difficulty rises within 1 to 10, as in 2..8
book-runs-out = only { $found } different mazes turned up
book-no-route = these choices made a maze with no route
book-too-large = the limit for a book is { $each } cells in a maze and { $all } in all
book-per-page = a page holds 1, 2, 4 or 6 mazes
book-answers-per-page = a page holds 1, 2, 4, 6, 9 or 12 answers
book-fills = a book's mazes fill their frames, with no tiles or cell size
book-too-narrow = in { $count } of the mazes, from maze { $first } on, corridors are down to { $width } mm, and a pencil needs { $least } mm
book-words-too-long = for { $words }, corridors are down to { $width } mm, and a pencil needs { $least } mm
no-title-page = a subtitle or an author needs a title and a title page
book-first-edition = the first edition has no silhouettes, words or mixed pages
book-simplified = in { $count } of the mazes, from maze { $first } on, the silhouette or the kind of page is left out, as the grade could not be had with it and with room for a pencil
book-off-grade = in { $count } of the mazes, from maze { $first } on, the word has the nearest grade that its letters allow
paragraph-too-long = the limit for a copyright notice or the text of a cover is { $most } characters
cover-needs-title = a cover needs a title
kdp-too-few-pages = the book has { $pages } pages, and KDP needs { $least }
kdp-too-many-pages = the book has { $pages } pages, past KDP's limit of { $most }
kdp-paper = KDP takes pages from 4 to 8.5 inches wide and from 6 to 11.69 high
kdp-background = a coloured page needs a bleed for KDP, and this book has none

## Silhouettes and words

puzzle-not-found = no maze of difficulty { $grade } turned up with these choices
silhouette-too-large = the limit for a maze with a true outline is { $most } cells
silhouette-too-fine = the shape is too thin to hold a maze of this size
word-too-long = "{ $start }…" is past the limit of { $most } characters for a word
list-too-long = the list is past the limit of { $most } lines
list-not-unicode = the list is in an old encoding, in which this line’s letters could be read in several ways; save it as UTF-8, or in a spreadsheet as “CSV UTF-8”
word-empty = "{ $word }" has no letter for a maze to fill
word-needs-rows = a word cannot be made of rings

## Solids

cannot-hold-layers = { $format } holds one floor with no crossings
too-large-for-a-solid = the limit for a solid or its outlines is { $most } cells
solid-range = the measures of a solid run from 0.2 mm to 1 m
solid-walls-too-thick = walls so thick would close the passages
marble-too-large = the narrowest passage is { $width } mm, and this marble needs { $least } mm
solid-walls-thin = walls are { $width } mm thick, and under { $least } mm they break easily
