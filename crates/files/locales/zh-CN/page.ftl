## The words that a printed page adds to the user's own

page-maze = 迷宫 { $number }
page-maze-count = { $count } 个迷宫
page-difficulty = 难度 { $grade }
page-difficulty-range = 难度 { $least } 至 { $most }
page-answer = 答案
page-answers = 答案
page-with-answers = 附答案
page-name = 姓名
page-date = 日期
page-tile = 第 { $row }/{ $rows } 行，第 { $col }/{ $cols } 列

## Rules. Each ends in the space, if any, that comes between sentences.

page-rule-keys = 先拿到钥匙，才能通过对应的门。
page-rule-nectar = 到达终点前，请收集所有花蜜。
page-rule-stairs = 实心箭头通往上一层的同一位置，空心箭头通往下一层。
page-rule-bridges = 道路在桥上和桥下交叉。
page-rule-ice = 踏上冰面会一直向前滑，直到离开冰面或碰到墙。
page-rule-portals = 走进传送门，会从号码相同的另一个门出来。
page-rule-spider = 你每走一步，蜘蛛就向你走两步：能横着走就横着走，否则竖着走。墙能挡住它，你也可以原地等待。别被它抓到！
page-rule-terrain = 请找出代价最小的路。每步代价为 1，草地（草丛）为 2，沙地（小点）为 3，泥地（泥坑）为 5，水（波纹）为 9；标有数字的格子以数字为准。
