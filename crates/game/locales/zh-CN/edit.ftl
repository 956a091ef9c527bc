## 编辑界面

edit-title = 编辑
edit-menu = 编辑
edit-size-sides = { $rows } × { $cols }
edit-size-rings = { $rows } 圈
edit-size-floors = { $size }，{ $floors } 层
edit-canvas = 正在绘制的迷宫。方向键移动，空格键使用工具，按住 Shift 再按方向键可拖动。
edit-zoom-in = 放大
edit-zoom-out = 缩小
edit-fit = 显示整个迷宫
edit-show-route = 最短路线
edit-show-cut-off = 到不了的格子
edit-show-guides = 网格线
edit-night = 在夜里玩

## 工具栏

edit-new = 新建
edit-size = 大小
edit-generate = 生成
edit-more = 更多
edit-undo = 撤销
edit-undo-tip = 撤销上一次修改。
edit-redo = 重做
edit-redo-tip = 恢复刚撤销的修改。
edit-save = 保存
edit-save-tip = 保存为 Mazewing 文件。其他格式见“游戏”菜单。
edit-copy-code = 复制分享码
edit-copy-code-tip = 复制包含整个迷宫的分享码。
edit-learn = 学习
edit-learn-tip = 观看算法如何求解。
edit-print = 打印
edit-print-tip = 把它排到纸上。
edit-play = 试玩
edit-play-tip = 玩玩看。
edit-return = 回到编辑器
edit-return-short = 编辑器

edit-cells = 格子
edit-shape-square = 方形
edit-shape-hex = 六边形
edit-shape-triangle = 三角形
edit-shape-circle = 圆形
edit-shape-octagon = 八边形
edit-shape-blocks = 方块
edit-rows = 行数
edit-cols = 列数
edit-rings = 圈数
edit-floors = 层数
edit-start-from = 从哪里开始
edit-empty = 没有墙
edit-walled = 全是墙
edit-generated = 现成的迷宫
edit-open = 打开文件…
edit-too-large = 共有 { $cells } 个格子，而编辑器最多容纳 { $most } 个。
edit-to-blocks = 把墙变成方块
edit-generate-remark = 墙会全部重新生成；遮罩、起点、终点和道具保持不变。
edit-loops = 环路（%）
edit-bridges = 桥（%）
edit-generate-walls = 生成墙
edit-generate-around-route = 围绕路线生成

## 工具

edit-tool-wall = 墙
edit-tool-line = 直线
edit-tool-rectangle = 矩形
edit-tool-pan = 平移
edit-tool-start = 起点
edit-tool-goal = 终点
edit-tool-mask = 遮罩
edit-tool-route = 路线
edit-tool-nectar = 花蜜
edit-tool-key = 钥匙
edit-tool-ice = 冰面
edit-tool-portal = 传送门
edit-tool-spider = 蜘蛛
edit-tool-terrain = 地形
edit-tool-gate = 门
edit-tool-bridge = 桥
edit-tool-stairs = 楼梯

edit-hint-wall = 点击可砌墙或拆墙。沿网格线拖动可连续绘制，横穿墙拖动可打通一条路。蝴蝶、钻石和道具也可以拖动。
edit-hint-block = 点击可放置或移除方块；拖动时会延续第一下的操作。蝴蝶、钻石和道具也可以拖动。
edit-hint-line = 从直线的一端拖到另一端。
edit-hint-rectangle = 从一个角拖到对角。
edit-hint-pan = 拖动可平移视图。使用任何工具时，双指或右键拖动也可以。
edit-hint-start = 选择蝴蝶出发的格子。
edit-hint-goal = 选择钻石所在的格子。有多个终点时，到达任意一个即可；点击可移除。
edit-hint-mask = 从迷宫内开始拖动可去掉格子，从外面开始拖动可加回格子。
edit-hint-route = 从起点到终点画出正确的路。点击路上的格子可退回那里。
edit-hint-nectar = 点击可放置或移除花蜜。全部采完后终点才会开启。
edit-hint-key = 点击可放置或移除钥匙。它能打开标记相同的门。
edit-hint-gate = 点击可放置或移除门。只有对应的钥匙能打开它。
edit-hint-bridge = 点击可架桥，让一条路从下面穿过；再点转向，第三次点击则移除。
edit-hint-stairs = 点击可添加或移除通往相邻楼层的楼梯。
edit-hint-ice = 点按或拖动，让格子结冰或融化。
edit-hint-portal = 从一格拖到另一格放置一对传送门。拖动可移动，点按可移除这一对。
edit-hint-spider = 点按蜘蛛的起点，再点蜘蛛可移除。
edit-hint-terrain = 涂出进入格子的代价。再涂同一种地形可清除。

edit-build = 砌墙
edit-erase = 拆墙
edit-outline = 边框
edit-fill = 填满
edit-clear = 清空
edit-move-goal = 移动
edit-add-goal = 再加一个
edit-key-circle = 圆形
edit-key-square = 方形
edit-key-triangle = 三角
edit-key-star = 星形
edit-brush-fine = 细
edit-brush-medium = 中
edit-brush-broad = 粗
edit-mask-shapes = 图案
edit-mask-picture = 来自图片…
edit-mask-all = 全部保留
edit-mask-none = 全部去掉
edit-mask-invert = 反选
edit-generate-inside = 在遮罩内生成
edit-clear-route = 清除
edit-generate-around = 围绕它生成

edit-cell-is-an-end = 那里已经是起点或终点了。
edit-cell-is-taken = 那一格已经有别的东西了。
edit-cell-is-out = 那个格子在遮罩之外。
edit-no-room-for-bridge = 桥的四面都要有普通的格子，桥上也不能有楼梯。

## 概况

edit-verdict-perfect = 完美迷宫：一条路线，没有环路
edit-verdict-solvable = 可以走通
edit-verdict-partly = 可以走通，但有些格子到不了
edit-verdict-no-cells = 可通行的格子太少
edit-verdict-walled = 走不通：终点被墙隔开了
edit-verdict-locked = 走不通：缺少钥匙，或拿不到钥匙
edit-verdict-no-win = 无法获胜：冰面、传送门或蜘蛛挡住了所有路线
edit-verdict-nectar = 走不通：有些花蜜采不到
edit-count-moves = 步数
edit-count-moves-tip = 采完花蜜、按规则过门的最短路线
edit-count-par = 标准
edit-count-par-tip = 在这些规则下获胜的最少步数；有地形时为最低代价
edit-count-difficulty = 难度
edit-count-difficulty-tip = 1 到 10，由模型根据迷惑人的岔路估算
edit-count-cut-off = 到不了
edit-count-cut-off-tip = 蝴蝶到不了的格子，用叉号标出
edit-count-dead-ends = 死路
edit-count-dead-ends-tip = 只有一个出口的格子
edit-count-loops = 环路
edit-count-loops-tip = 堵上之后也不会隔断任何地方的通道
edit-count-cells = 格子
edit-count-cells-tip = 不是方块、也不在遮罩之外的格子

## 键盘

edit-at = 格子 { $cell }
edit-at-block = 方块
edit-at-out = 在遮罩之外
edit-at-key = { $key }钥匙
edit-at-gate = { $key }门
edit-at-wall = { $hour } 点钟方向有墙
edit-at-gap = { $hour } 点钟方向没有墙
edit-legend-arrows = 方向键
edit-legend-space = 空格
edit-legend-move = 移动
edit-legend-use = 使用工具
edit-legend-drag = 拖动
edit-legend-turn = 下一条边
edit-keys = 用键盘绘制
edit-keys-body =
    方向键移动光标，X 让光标转向格子的下一条边。Page Up 和 Page Down 切换楼层；Home 和 End 跳到起点和终点。

    空格键使用工具；画直线或矩形时，在两端各按一次。按住 Shift 再按方向键可拖动，Esc 取消。

    W 墙 · L 直线 · R 矩形 · H 平移 · S 起点 · G 终点 · M 遮罩 · T 路线 · N 花蜜 · K 钥匙 · D 门 · B 桥 · U 楼梯 · I 冰面 · P 传送门 · C 蜘蛛 · E 地形

    + 和 - 缩放，0 显示整个迷宫。

## 保留作品

edit-resumed = 这是你上次在画的迷宫。
edit-kept = 已存入“我的迷宫”
edit-earlier-kept = 之前的草图在“我的迷宫”里。
edit-guides-title = 文件里只有迷宫本身
edit-guides-kept = 你为生成而画的路线或遮罩不在文件里，它们随草图保存在“我的迷宫”中。
edit-guides-lost = 你为生成而画的路线或遮罩不在文件里，也未能保存在这台设备上。
edit-leave-title = 这幅草图未能保存
edit-leave-body = 存储已满或无法写入。请把它存为文件，否则会丢失。
edit-leave-save = 存为文件…
edit-leave-discard = 仍然离开
