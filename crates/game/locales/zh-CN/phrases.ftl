## Levels, days and runs

bad-level = 旅程的关卡是第 1 关到第 { $last } 关
bad-date = “{ $text }”不是有效的日期
run-damaged = 这份游戏记录已损坏：其中的走法与迷宫不符
save-damaged = 保存的游戏已损坏：其中的走法与迷宫不符
run-too-new = 这份游戏记录需要更新版本的 Mazewing
not-a-backup = 这个文件不是 Mazewing 的备份
backup-damaged = 这份备份已损坏
backup-too-new = 这份备份需要更新版本的 Mazewing

## Remedies

remedy-write-date = 请写成 { $kind }:2027-01-31

## How a screen makes a sentence of what a library says

phrase-alone = { $fact }。
phrase-with-remedy = { $fact }；{ $remedy }。
phrase-label = “{ $label }”
phrase-between-labels = 、
format-gif = 动画

## Remedies in the preview of a file, which has controls for them

preview-move-ends = 如果不对，请使用“{ import-move-start }”和“{ import-move-goal }”
preview-move-start = 如果不对，请使用“{ import-move-start }”
preview-move-goal = 如果不对，请使用“{ import-move-goal }”
preview-swap = 如果不对，请使用“{ import-swap }”
preview-symbols = 如果不对，请在“{ import-walls }”下选择符号
preview-pixels = 若迷宫有误，请使用“{ import-move-corners }”或“{ import-by-pixels }”，或换一张更清晰的图片
preview-other-maze = 要选择另一个，请使用“{ import-move-corners }”
preview-closest = 红圈标出了该位置；如果那里有缺口，请换一张更清晰的图片
