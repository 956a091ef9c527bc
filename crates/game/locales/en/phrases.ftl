## Levels, days and runs

bad-level = the levels of the journey run from 1 to { $last }
    .command = the journey runs from journey:1 to journey:{ $last }
bad-date = "{ $text }" is not a date
run-damaged = this run is damaged: its moves do not fit its maze
save-damaged = the saved game is damaged: its moves do not fit its maze
run-too-new = this run needs a later version of Mazewing
not-a-backup = this file is not a backup of Mazewing
backup-damaged = this backup is damaged
backup-too-new = this backup needs a later version of Mazewing

## Remedies

remedy-write-date = write it as { $kind }:2027-01-31

## How a screen makes a sentence of what a library says

phrase-alone = { $fact }.
phrase-with-remedy = { $fact }; { $remedy }.
phrase-label = “{ $label }”
phrase-between-labels = { ", " }
format-gif = Animation

## Remedies in the preview of a file, which has controls for them

preview-move-ends = if that is wrong, use “{ import-move-start }” and “{ import-move-goal }”
preview-move-start = if that is wrong, use “{ import-move-start }”
preview-move-goal = if that is wrong, use “{ import-move-goal }”
preview-swap = if that is wrong, use “{ import-swap }”
preview-symbols = if that is wrong, choose the symbols under “{ import-walls }”
preview-pixels = if the maze is wrong, use “{ import-move-corners }”, “{ import-by-pixels }” or a sharper picture
preview-other-maze = to choose another, use “{ import-move-corners }”
preview-closest = a red ring marks the place, and if there is a gap there, use a clearer picture
