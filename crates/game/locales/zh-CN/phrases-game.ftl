## Levels, days and runs

bad-level = 旅程的关卡是 journey:1 到 journey:{ $last }
bad-date = “{ $text }”不是有效的日期：请写成 daily:2027-01-31 这样的形式
run-damaged = 这份游戏记录已损坏：其中的走法与迷宫不符
save-damaged = 保存的游戏已损坏：其中的走法与迷宫不符
run-too-new = 这份游戏记录需要更新版本的 Mazewing
