//! What follows the flags in the help and in the manual pages. The tests run every example that
//! needs no display.

pub const PROGRAM: &str = "\
Examples:
  mazewing                                       # open the game
  mazewing generate --size 12 --format unicode   # print a maze here
  mazewing generate --shape circle -o maze.svg   # draw one
  mazewing solve maze.png -o answer.png          # solve a picture of one

Exit status:
  0  Done
  1  There is no route, the solver gave up, a checked route is not valid, or a bot failed
  2  Wrong usage, bad input, a limit passed, or a failed read or write

Environment:
  MAZEWING_HOME      The folder for settings, records, games and drawings
  MAZEWING_SITE      The address of a browser version, for shared results to link to
  NO_COLOR           No colour in the terminal
  RAYON_NUM_THREADS  How many cores batches, scenarios and bots use";

pub const PLAY: &str = "\
Examples:
  mazewing play daily
  mazewing play maze.txt
  mazewing play --terminal   # a menu, with Continue and the journey";

pub const GENERATE: &str = "\
Examples:
  mazewing generate --rows 10 --cols 18 --format unicode
  mazewing generate --shape hex --difficulty 6 -o maze.pdf
  mazewing generate --mask-text Hi --theme garden -o hi.png
  mazewing generate --mask heart --loops 10% -o heart.pdf
  mazewing generate --size 8 --algorithm wilson -o wilson.gif
  mazewing generate --size 8 --spider --ice 20 -o puzzle.pdf
  mazewing generate --algorithm micromouse -o contest.maz
  mazewing generate --count 10 --seed 1 -o maze-{}.txt";

pub const SOLVE: &str = "\
Examples:
  mazewing solve maze.txt
  mazewing solve maze.txt --algorithm a-star --start 3,3 --json
  mazewing solve maze.png -o answer.png";

pub const INFO: &str = "\
Examples:
  mazewing info maze.txt
  mazewing info journey:12 --json";

pub const CONVERT: &str = "\
Examples:
  mazewing convert maze.txt -o maze.csv
  mazewing convert daily --caption --answer-page -o today.pdf";

pub const BOOK: &str = "\
Examples:
  mazewing book --count 8 --difficulty 2..5 --title Mazes -o book.pdf
  mazewing book --count 4 --per-page 4 --difficulty 3 --shapes hex,circle -o sheet.pdf";

pub const COMPARE: &str = "\
Examples:
  mazewing compare maze.txt --algorithms bfs,dfs,a-star
  mazewing compare maze.txt journey:9 --algorithms a-star,a-star:zero -o table.csv";

pub const CHECK: &str = "\
Examples:
  echo RRDDL | mazewing check maze.txt -
  mazewing solve maze.txt --json | mazewing check maze.txt - --json";

pub const DATASET: &str = "\
Examples:
  mazewing dataset --count 100 --size 16 --moves 30..60 --unsolvable 10 --seed 1 -o test.jsonl";

pub const BOT: &str = "\
Examples:
  mazewing bot --starter python > mouse.py
  mazewing bot mazes/ -- python3 mouse.py > scores.txt

A bot writes a command a line and reads the replies, in the protocol of the mms simulator.";

pub const COMPLETIONS: &str = "\
Examples:
  mazewing completions fish   # pipe this into: source";

pub const EXTRAS: &str = "\
Examples:
  mazewing extras ~/.local/share   # for this user
  mazewing extras pkg/usr/share    # for a package";

pub const BACKUP: &str = "\
Examples:
  mazewing backup mine.mzbackup";

pub const RESTORE: &str = "\
Examples:
  mazewing backup mine.mzbackup    # on one device
  mazewing restore mine.mzbackup   # on another";
