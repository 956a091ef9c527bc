## 终端游戏：菜单。名称最多占 15 列，说明最多占 27 列。

terminal-tagline = 迷宫游戏之酒醉的蝴蝶
terminal-continue = 继续游戏
terminal-unfinished = { $count } 局未完成
terminal-delete-for-good = 永久删除
terminal-other = 其他大小…
terminal-other-remark = 或分享码
terminal-other-prompt = 输入行数和列数（如 30 50）或分享码
terminal-not-a-size = 请输入行数和列数，例如 30 50。
terminal-too-small = 行数和列数至少为 { $least }。
terminal-fitted = 铺满屏幕
terminal-journey = 旅程
terminal-streak = 已连续 { $days } 天
terminal-look = 主题
terminal-language = 语言
terminal-best = 最佳 { $time }
terminal-best-hinted = 最佳 { $time }（用了提示）
terminal-making = 正在生成迷宫… { $percent }%
terminal-needs-window = 终端只能显示方格迷宫和方块迷宫。这个迷宫可以在窗口中玩。

## 按键的作用

terminal-choose = 选择
terminal-change = 更改
terminal-level = 关卡
terminal-play = 开始
terminal-cancel = 取消
terminal-close = 关闭
terminal-fly = 飞行
terminal-hint = 提示
terminal-route = 路线
terminal-undo = 撤销
terminal-zoom = 缩放
terminal-pause = 暂停
terminal-resume = 继续
terminal-next = 下一个迷宫
terminal-again = 再玩一次
terminal-menu = 菜单
terminal-quit = 退出
terminal-help = 帮助
terminal-key-arrows = 方向键
terminal-key-space = 空格

## 游戏

terminal-moves =
    { $count ->
       *[other] 步
    }
terminal-par = 标准步数
terminal-floor = 第 { $floor }/{ $floors } 层
terminal-stairs = 按 { $key } 走楼梯。
terminal-afresh = 按 { $key } 重新开始。
terminal-step-back = 按 { $key } 退回。
terminal-result-cost = 代价 { $moves } · 标准 { $par } · { $time }
terminal-paused = 已暂停
terminal-saved = 游戏已保存。要接着玩，请运行 mazewing play --terminal 并选择“继续游戏”。

terminal-won = 你找到了钻石！
terminal-result = { $moves } 步 · 标准 { $par } 步 · { $time }
terminal-star-hints = 不用提示，可再得一颗星。
terminal-star-moves = 在 { $moves } 步以内完成，可再得一颗星。

## 帮助

terminal-help-aim = 用尽量少的步数，带蝴蝶飞到钻石那里。
terminal-help-step = 移动一格
terminal-help-fly = 飞到下一个路口
terminal-help-stairs = 上楼、下楼
terminal-help-hint = 显示下一个转弯
terminal-help-route = 显示或隐藏最短路线
terminal-help-undo = 撤销、重做
terminal-help-flag = 插旗或收旗
terminal-help-new = 新迷宫、重新开始
terminal-help-zoom = 缩小或放大
terminal-help-leave = 暂停、菜单、保存并退出
terminal-legend-you = 你
terminal-legend-diamond = 钻石
terminal-legend-nectar = 花蜜
terminal-legend-flag = 旗子
terminal-legend-key = 钥匙
terminal-legend-gate = 门
terminal-legend-portal = 传送门
terminal-legend-up = 上楼
terminal-legend-down = 下楼
