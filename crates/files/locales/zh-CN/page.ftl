## The words that a printed page adds to the user's own

page-maze = 迷宫 { $number }
page-maze-count = { $count } 个迷宫
page-difficulty = 难度 { $grade }
page-difficulty-range = 难度 { $least } 至 { $most }
page-answer = 答案
page-answers = 答案
page-with-answers = 附答案
page-rising = 由易到难
page-signed = 签名
page-certificate = 证书
page-well-done = 真棒！
page-awarded-to = 这张证书授予
page-for-solving = 祝贺你走完了全部 { $count } 个迷宫
page-badge = { $count ->
    *[other] 个迷宫
    }
page-blurb-playful = 拿起铅笔，找到出路！每个迷宫都有弯弯的小路和要避开的岔路，个个都不一样。
page-blurb = 放下屏幕，拿起铅笔。每个迷宫都有看似正确的岔路，个个都不一样。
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

## Stories

page-story-bee = 帮小蜜蜂找到花朵。
page-story-rabbit = 帮小兔子找到胡萝卜。
page-story-mouse = 带小老鼠找到奶酪。
page-story-rocket = 让火箭飞向月亮。
page-story-dog = 帮小狗找到骨头。
page-story-frog = 帮小青蛙跳到荷叶上。
page-story-monkey = 带小猴子找到香蕉。
page-story-ship = 驾着海盗船找到宝藏。
page-story-cat = 帮小猫找到毛线球。
page-story-squirrel = 帮小松鼠找到橡果。
page-story-penguin = 帮小企鹅捉到鱼。
page-story-bird = 帮小鸟飞回鸟窝。
page-story-bear = 带小熊找到蜂蜜。
