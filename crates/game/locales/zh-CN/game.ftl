## Where a maze comes from

garden-0 = 树篱花园
garden-1 = 花蜜草甸
garden-2 = 奇形园林
garden-3 = 上锁的果园
garden-4 = 月夜花园
garden-5 = 空中花园
garden-6 = 冰霜花园
garden-7 = 仙环花园
garden-8 = 蜘蛛丛林
garden-9 = 大迷宫
journey-level = 第 { $level } 关
daily = 每日迷宫
daily-puzzle = 每日谜题

## Silhouettes

silhouette-heart = 心形
silhouette-star = 星形
silhouette-flower = 花朵
silhouette-butterfly = 蝴蝶
silhouette-diamond = 钻石

## Themes

look-garden = 花园
look-classic = 经典
look-dark = 深色
look-high-contrast = 高对比度

## Controls

control-up = 向上
control-down = 向下
control-left = 向左
control-right = 向右
control-up-left = 向左上
control-up-right = 向右上
control-down-left = 向左下
control-down-right = 向右下
control-upstairs = 上楼
control-downstairs = 下楼
control-wait = 等待
control-route = 最短路径
control-next-turn = 下一个路口
control-undo = 撤销
control-redo = 重做
control-flag = 插旗
control-new-maze = 新迷宫
control-restart = 重新开始
control-mute = 静音
control-inside = 切换视角

## Stored files

notice-set-aside = 有一个存档文件已损坏，已另存为 { $file }。
notice-too-new = { $file } 来自更新版本的 Mazewing。该文件将保持原样，对它的更改不会保存。
notice-full = 没有空间保存进度了。可以先保存备份，再到“我的迷宫”里删除不需要的内容。
backup-restored = 已从备份添加 { $games } 局游戏、{ $drawings } 幅草图和 { $records } 项纪录。
backup-nothing-new = 备份里的游戏、草图和纪录这里都已经有了。
game-resumed = 已从 { $time } 处继续。
notice-cannot-store = 无法保存进度，但可以继续游戏。（{ $cause }）

## The game in words, for a screen reader

key-circle = 圆形
key-square = 方形
key-triangle = 三角形
key-star = 星形

direction-up = 上
direction-down = 下
direction-left = 左
direction-right = 右
direction-upleft = 左上
direction-upright = 右上
direction-downleft = 左下
direction-downright = 右下
direction-upstairs = 楼上
direction-downstairs = 楼下
relative-ahead = 前方
relative-ahead-left = 左前方
relative-ahead-right = 右前方
relative-left = 左侧
relative-right = 右侧
relative-behind-left = 左后方
relative-behind-right = 右后方
relative-behind = 后方

list-separator = 、

say-open = 可走的方向：{ $exits }。
say-shut-in = 无路可走。
say-exit-with = { $direction }（{ $thing }）
say-gate = { $key }门
say-key = { $key }钥匙
say-nectar = 花蜜
say-diamond = 钻石
say-ice = 冰面
say-portal = { $pair } 号传送门
say-spider = 蜘蛛
say-cost = 代价 { $cost }
say-visited = 走过
say-row = 第 { $row } 行第 { $col } 列
say-ring = 第 { $row } 圈第 { $col } 格
say-floor = 第 { $floor } 层{ $place }
say-place = 你在{ $place }。
say-goal = 钻石在{ $place }。
say-flag-here = 这里有一面旗子。
say-flag-taken = 已收起旗子。
say-wall = 有墙。
say-locked = 这道门需要{ $key }钥匙。
say-got-key = 拿到了{ $key }钥匙。
say-got-nectar =
    { $left ->
        [0] 花蜜已集齐，钻石开启了。
       *[other] 采到花蜜，还差 { $left } 滴。
    }
say-diamond-shut = 再采 { $left } 滴花蜜，钻石才会开启。
say-won = 你到达了钻石，走了 { $moves } 步，用时 { $time }。
say-hint = 提示：往{ $direction }走。
say-hint-inside = 提示：路在{ $direction }。
say-inside = 你已身在迷宫之中。
say-above = 你正在俯视迷宫。
say-hint-wait = 提示：原地等待。
say-spider-at = 蜘蛛在{ $place }。
say-slid = 你滑过了 { $count } 格。
say-jumped = 穿过了传送门。
say-waited = 你等待了一步。
say-caught = 蜘蛛抓住你了。撤销可以退回到还能获胜的位置。
say-no-win-left = 已经无法到达钻石了。撤销可以退回到还能获胜的位置。
say-stepped-back = 已退回 { $count } 步，回到还能获胜的位置。
