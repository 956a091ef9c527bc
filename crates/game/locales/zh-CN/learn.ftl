## 学习界面

learn = 学习
learn-remark = 观看算法如何工作
learn-play-maze = 玩这个迷宫

learn-title-solver = 观看求解算法
learn-title-generator = 观看生成算法
learn-title-solver-race = 求解竞赛
learn-title-generator-race = 生成竞赛
learn-title-bot = 观看你的机器人
learn-hint-solver = 拖动蝴蝶或钻石，或点击一面墙
learn-hint-solver-touch = 拖动蝴蝶或钻石，或点一下墙
learn-hint-generator = 滚动可缩放，拖动可平移
learn-hint-solver-race = 同一个迷宫，同一个时钟
learn-hint-generator-race = 同一张网格，同一个时钟
learn-hint-bot = 浅色的墙是它还没有标出的
learn-hint-terrain = 在迷宫里拖动，涂上进入格子的代价
learn-solve = 求解
learn-generate = 生成
learn-race = 竞赛
learn-maze = 迷宫
learn-examples = 示例
learn-show-numbers = 格子中的数字
learn-show-parents = 指向父格的箭头
learn-fit = 显示整个迷宫
learn-save-gif = 保存 GIF
learn-drawing-gif = 正在绘制 GIF…
learn-algorithm = 算法 { $number }：{ $name }
learn-add-lane = 添加选手
learn-remove-lane = 移除{ $name }
learn-picture = { $name }，第 { $step } 步
learn-name-player = 你
learn-rule-player = 你上一局的走法，每步走一格
learn-name-bot = 你的机器人
learn-brush = 在迷宫里，指针涂的是
learn-brush-walls = 墙
learn-brush-path = 小路 1
learn-ignores-terrain = 不考虑地形
learn-guess = 估计值 h
learn-heuristic-best = 自动
learn-heuristic-manhattan = 曼哈顿
learn-heuristic-octile = 八方向
learn-heuristic-euclidean = 欧几里得
learn-heuristic-chebyshev = 切比雪夫
learn-heuristic-zero = 零
learn-weight = 权重
learn-guess-low = 估计值在这里从不偏高，所以路线的代价最低。
learn-guess-low-greedy = 估计值在这里从不偏高，但贪心搜索不保证路线的好坏。
learn-guess-high = 有 { $count } 个格子的估计值偏高，所以可能错过代价更低的路线。
learn-guess-unchecked = 这个迷宫太大，无法逐格检查估计值。

learn-new-maze = 换一个迷宫
learn-own-maze = 回到你的迷宫
learn-about-own-maze = 这是你自己的迷宫，{ $size }。换用别的迷宫后它仍会保留。
learn-about-example-maze = 这是示例的迷宫，{ $size }。
learn-open = 打开文件…
learn-shape = 形状
learn-shape-square = 方形
learn-shape-hex = 六边形
learn-shape-triangle = 三角形
learn-shape-circle = 圆环
learn-shape-octagon = 八边形
learn-size = 大小
learn-floors = 层数
learn-loops = 环路
learn-made-by = 生成算法
learn-blocks = 墙是方块
learn-diagonal = 允许斜走（限支持的算法）
learn-tree-rule = 生长树选择
learn-tree-mixed = 混合
learn-tree-newest = 最新
learn-tree-oldest = 最早
learn-tree-random = 随机

learn-needs-squares = 这个生成算法需要普通的方形网格。
learn-use-squares = 改用方形
learn-needs-blocks = 这个求解算法需要墙是方块的迷宫。
learn-use-blocks = 改用方块迷宫
learn-run-elsewhere = 你那一局是在另一个迷宫里走的。
learn-use-run = 转到那个迷宫
learn-use-small = 改用小一些的迷宫
learn-bot-needs-squares = 机器人需要单层、没有桥的方格迷宫。
learn-use-contest = 改用比赛迷宫

learn-to-start = 回到开头
learn-one-back = 后退一步
learn-play = 播放
learn-pause = 暂停
learn-one-on = 前进一步
learn-to-end = 跳到结尾
learn-scrub = 步数
learn-position = 第 { $step } 步，共 { $total } 步
learn-speed = 每秒步数
learn-speed-rate = 每秒 { $rate } 步
learn-speed-whole = 一秒播完
learn-speed-rate-short = { $rate } 步/秒
learn-speed-whole-short = 1 秒播完
learn-keys = 空格键播放，左右键单步，Home 和 End 跳转，上下键调速，Tab 进入迷宫
learn-keys-touch = 拖动进度条可前后查看。
learn-keys-looking = 方向键移动 · Esc 退出
learn-keys-editing =
    方向键移动 · Esc 退出
    S 放起点，G 放终点
    W 选一面墙，Enter 切换它
learn-keys-painting =
    方向键移动 · Esc 离开
    S 把起点放在这里，G 放终点
    Enter 涂这个格子

learn-status-ready = 就绪
learn-status-searching = 搜索中
learn-status-making = 生成中
learn-status-found = 找到了
learn-status-made = 完成
learn-status-no-route = 没有路线
learn-status-gave-up = 已放弃
learn-status-not-started = 未能启动
learn-status-died = 出错了
learn-status-awaited = 等待中
learn-status-stopped = 已停止
learn-count-visited = 已访问
learn-count-waiting = 等待中
learn-count-moves = 路程
learn-count-steps = 步数
learn-count-passages = 通道
learn-count-roads = 空方块
learn-count-cost = 代价
learn-count-crashes = 撞墙
learn-count-score = 得分
learn-now-at = 当前在 { $cell }

learn-this-step = 这一步
learn-running = 正在执行：{ $line }
learn-about = 代价、偏好与保证
learn-list-queue = 队列（最早的在前）
learn-list-stack = 栈（最新的在前）
learn-list-heap = 堆（最小的在前）
learn-list-bag = 等待的格子（最新的在前）
learn-list-empty = 空
learn-list-count = { $count } 个在等待
learn-list-from-goal = 终点一侧
learn-value-weight = 权重 { $value }
learn-value-number = 距离 { $value }
learn-value-set = 集合 { $value }
learn-cell = 行、列：{ $cell }
learn-cell-in-ring = 环、位置：{ $cell }
learn-cell-visited = 第 { $rank } 个被访问
learn-cell-waiting = 等待中
learn-cell-filled = 已填掉
learn-cell-parent = 父格 { $cell }
learn-cell-cost = 进入的代价是 { $cost }

learn-sign-current = 当前格
learn-sign-waiting = 等待中
learn-sign-waiting-from-goal = 等待中（终点一侧）
learn-sign-visited = 已访问（由早到晚）
learn-sign-visited-from-goal = 已访问（终点一侧）
learn-sign-uncarved = 尚未挖到
learn-sign-sets = 集合
learn-sign-route = 目前的路线
learn-sign-stack = 栈
learn-sign-walk = 游走路径
learn-sign-run = 当前这一段
learn-sign-erased = 已擦除
learn-sign-filled = 已填掉
learn-sign-parent = 指向父格
learn-sign-opened = 刚打通
learn-sign-wall = 刚砌上或保留的墙
learn-sign-chalk = 粉笔记号
learn-sign-too-high = 估计值偏高
learn-sign-found-wall = 机器人标出的墙
learn-sign-unseen-wall = 其他的墙
learn-sign-trail = 这一趟
learn-numbers-g = 数字：g，已走的路程
learn-numbers-f = 数字：f，放大后上方是 g 和 h
learn-numbers-h = 数字：h，放大后上方是 g 和 h
learn-numbers-distance = 数字：到终点的步数
learn-numbers-set = 数字：所属集合
learn-numbers-weight = 数字：最轻的墙的权重

learn-column-name = 算法
learn-column-steps = 步数
learn-column-visited = 访问格数
learn-column-length = 路线长度
learn-column-shortest = 是否最短
learn-column-cost = 路线代价
learn-column-cheapest = 代价最低？
learn-column-dead-ends = 死路
learn-column-loops = 环路
learn-shortest = 是
learn-diagonal-note = * 允许斜向移动，其他算法不允许
learn-longer = 否，长 { $excess }

learn-example-depth-first = 深度优先不是最短
learn-example-depth-first-point = 深度优先采用最先碰到的路线，不管它有多长
learn-example-greedy = 贪心搜索上当了
learn-example-greedy-point = 贪心搜索不肯背离终点，于是走了曲折的远路
learn-example-island = 沿墙走绕着孤岛转
learn-example-island-point = 它扶着的墙始终不挨着终点
learn-example-guess = 估计能省力
learn-example-guess-point = 两条路线都最短，但 A* 朝着终点找
learn-example-mud = 广度优先蹚过泥地
learn-example-mud-point = 它只数步数，Dijkstra 算法计算代价
learn-example-weighted = 加权 A* 更快，却不对
learn-example-weighted-point = 偏高的估计值让它看不到更省的绕行路线
learn-example-textures = 生成算法各有纹理
learn-example-textures-point = 长通道、短分支和斜向的纹路
learn-example-unbiased = 两种没有偏好的方法
learn-example-unbiased-point = 威尔逊法开头慢，奥尔德斯-布罗德法结尾慢

## Bots

learn-bot-command = 运行它的命令，例如：python3 mouse.py
learn-bot-bad-command = 命令是空的，或者有引号没有闭合。
learn-bot-reset = 复位
learn-bot-again = 重新运行
learn-bot-change = 换一个机器人…
learn-bot-reset-pressed = 已按下复位。机器人发送 ackReset 后，小鼠会回到起点。
learn-bot-unknown = 这不是命令：{ $line }
learn-bot-other-ends = 大多数机器人默认迷宫是薄墙，起点在左下角，终点在正中。
learn-bot-missing = 没有叫 { $program } 的程序。请给出完整路径，或者把运行它的程序写在前面。
learn-bot-cannot-run = 无法运行 { $program }（{ $cause }）。如果它是脚本，请把运行它的程序写在前面。
learn-bot-mute = 没有收到命令。机器人每输出一行都要刷新缓冲区。
learn-bot-awaited = 还没有收到它的下一条命令。
learn-bot-idle = 它在等待复位。
learn-bot-arrived = 它到达了终点。
learn-bot-exited = 机器人运行结束。
learn-bot-died = 机器人出错了（{ $status }）。日志里可能有原因。
learn-bot-limit = 它输出 { $count } 行后被停止。
learn-bot-timeout = 它有 { $seconds } 秒没有输出，已被停止。
learn-bot-ready = 小鼠在 x { $x }，y { $y }，面朝{ $heading }。
learn-bot-moved = 它走到了 x { $x }，y { $y }。
learn-bot-crashed = 它在 x { $x }，y { $y } 面朝{ $heading }撞了墙。
learn-bot-turned = 它转向了{ $heading }。
learn-bot-was-reset = 它回到了起点。
learn-bot-heading = { $eighths ->
    *[0] 北
    [1] 东北
    [2] 东
    [3] 东南
    [4] 南
    [5] 西南
    [6] 西
    [7] 西北
    }
learn-bot-cell = x { $x }，y { $y }
learn-bot-cell-walls = 标出的墙：{ $sides }
learn-bot-cell-colour = 颜色：{ $letter }
learn-bot-cell-text = 文字：{ $text }
learn-bot-runs = 到达终点的趟数：{ $count }
learn-bot-run-current = 这一趟
learn-bot-run-best = 最好的一趟
learn-bot-run-total = 总计
learn-bot-totals = { $name }：距离 { $distance }，有效距离 { $effective }，转弯 { $turns }
learn-bot-log = 日志
learn-bot-log-empty = 机器人写到标准错误的内容会显示在这里。
