## 每个算法的名称、一句话规则、伪代码，以及代价、偏好与保证。
## 窗口按行号标记伪代码，请保持各行的顺序。

learn-name-bfs = 广度优先
learn-rule-bfs = 取队列中最早的格子
learn-code-bfs =
    把起点放入队列
    当队列不空：
      取出最早的格子
      若它是终点，结束
      把它未见过的邻格入队
    没有路线
learn-about-bfs = 格子按离起点由近到远的顺序取出，所以最先找到的路线就是最短的。它不知道终点在哪里，比终点近的格子全都要访问。时间和内存与格子数成线性关系。

learn-name-bidirectional = 双向搜索
learn-rule-bidirectional = 从两端同时扩散，直到相遇
learn-code-bidirectional =
    起点和终点各入一个队列
    直到两边相遇：
      轮到起点一侧：取其最早的格子
      轮到终点一侧：取其最早的格子
      把该格未见过的邻格入队
      走完一整层后，由较短的队列继续
    若某个队列取空，则没有路线
learn-about-bidirectional = 两个广度优先搜索相向生长。一侧走完一整层，另一侧才能行动，所以它们第一次相遇就在最短路线上。在开阔地上，两个小圆比一个大圆的面积小；在狭窄的通道里则省不了多少。时间为线性。

learn-name-dijkstra = 迪杰斯特拉
learn-rule-dijkstra = 取 g 最小的格子
learn-code-dijkstra =
    把起点放入堆，g = 0
    当堆不空：
      取出 g 最小的未访问格子
      若它是终点，结束
      加入其邻格，代价为 g 加这一步
    没有路线
learn-about-dijkstra = g 是从起点走来的路程。总是先取代价最小的格子，所以即使每步代价不同（如斜走为 √2），路线也是最短的。代价相同时，它的扩散方式与广度优先相同。对 n 个格子，堆使其时间为 n log n。

learn-name-a-star = A*
learn-rule-a-star = 取 g + h 最小的格子
learn-code-a-star =
    把起点放入堆，g = 0
    当堆不空：
      取出 f = g + h 最小的格子
      若它是终点，结束
      加入其邻格，并算出 g 和 h
    没有路线
learn-about-a-star = g 是从起点走来的路程，h 是假设没有墙时到终点的距离。h 从不高估，所以路线是最短的。f 相同时先取走得更远的格子。在开阔地上它最省力；若路线必须先背离终点，就省不了多少。最坏时间为 n log n。

learn-name-depth-map = 深度图
learn-rule-depth-map = 给每格标上距离，再顺着往下走
learn-code-depth-map =
    终点入队，距离为 0
    当队列不空：
      给最早的格子标上距离
      未见过的邻格入队，距离加 1
    从起点出发，走向更小的数字
    到 0 结束；起点没有数字则无路
learn-about-depth-map = 从终点做一次广度优先搜索，给每个格子标上距离。此后不必再搜索：从任何起点出发，一直走向更小的数字就是最短路线。它总要访问与终点连通的所有格子，时间为线性，并为每格保存一个数字。

learn-name-jump-point = 跳点搜索
learn-rule-jump-point = 直接跳到路线可能转弯的地方
learn-code-jump-point =
    把起点放入堆，g = 0
    当堆不空：
      取出 f = g + h 最小的跳点
      若它是终点，结束
      沿每个有用的方向一直前进
      加入侧面出现开口的点
    没有路线
learn-about-jump-point = 这是用于可斜走的方块迷宫的 A*。穿过开阔地的许多路线一样长，所以它只把最短路线可能需要转弯的点入堆。路线是最短的。跳跃途中扫描的方块不计入已访问；最坏情况下它们使时间达到 n√n。

learn-name-dfs = 深度优先
learn-rule-dfs = 取栈中最新的格子
learn-code-dfs =
    把起点压入栈
    当栈不空：
      取出最新的未访问格子
      若它是终点，结束
      把它未访问的邻格压栈
    没有路线
learn-about-dfs = 它把一条通道走到底，才去试另一条。只要有路线就能在线性时间内找到，但迷宫有环时，找到的很少是最短的。到得快不快全凭运气，取决于它尝试各个方向的顺序。

learn-name-greedy = 贪心搜索
learn-rule-greedy = 取 h 最小的格子
learn-code-greedy =
    把起点放入堆
    当堆不空：
      取出 h 最小的格子
      若它是终点，结束
      加入其邻格，并算出 h
    没有路线
learn-about-greedy = h 是假设没有墙时到终点的距离。贪心搜索只相信 h，不管已经走了多远，所以访问的格子往往很少，但看似朝向终点的通道会诱使它绕远路。只要有路线就能找到。最坏时间为 n log n。

learn-name-tremaux = 特雷莫法
learn-rule-tremaux = 给走过的每条通道做记号
learn-code-tremaux =
    到达终点前，每走一条通道就做记号：
      若新通道通向到过的地方，就掉头
      否则走一条没有记号的通道
      若没有，就沿最初来的路退回
    在起点也无路可走，则没有路线
learn-about-tremaux = 身在迷宫中的人拿一支粉笔就能照做。每条通道最多走两次，所以时间为线性，且只要有路线就能找到。只有一个记号的通道连回起点。这条路线不一定最短。

learn-name-dead-end-fill = 死路填充
learn-rule-dead-end-fill = 不断填掉死路，直到没有
learn-code-dead-end-fill =
    当还有死路（起点、终点除外）：
      填掉它，再看它后面的格子
    对剩下的部分做广度优先搜索：
      取最早的格子，邻格入队
      到达终点，或确认无路，结束
learn-about-dead-end-fill = 它需要从上方看到整个迷宫。在完美迷宫中，填完后剩下的恰好是路线。环上没有死路，不会被填掉，所以再用广度优先搜索从剩下的部分选出一条路。只要有路线就能找到；它要查看每个格子，时间为线性。

learn-name-flood-fill = 洪水填充
learn-rule-flood-fill = 朝小的数字走，边走边记墙
learn-code-flood-fill =
    假设没有墙，给每格标上距离
    直到到达终点：
      走向更小的数字，或同样大的新格子
      若没有，重新灌水，调高数字
    如果已见到的墙把终点隔开了，就没有路线
learn-about-flood-fill = 电脑鼠就是这样探索的：它知道终点在哪里，却只看得到自己到过的格子的墙。只要有路线就能找到，但第一次走出的很少是最短的。它可能多次横穿迷宫，所以最坏时间为 n²。

learn-name-wall-follower = 沿墙走
learn-rule-wall-follower = 右手始终扶着墙
learn-code-wall-follower =
    把右手放在墙上
    直到到达终点：
      走最靠右的出口
      将要重复第一步？那就放弃
learn-about-wall-follower = 它几乎不需要记忆，能在线性时间内走出任何完美迷宫，因为那里所有的墙都连成一体。有环时，它扶着的墙可能不挨着终点：这时它会绕回起点并放弃，尽管路线是存在的。

learn-name-pledge = 普莱奇法
learn-rule-pledge = 保持方向，并累计转角
learn-code-pledge =
    面向最接近终点的正方向
    直到到达终点：
      若转角之和为 0，就直走
      否则右手扶墙走，并累计转角
      步数达到格子数的 12 倍就放弃
learn-about-pledge = 累计转角让它知道何时已绕过障碍，所以能离开困住“沿墙走”的孤岛。从平面迷宫的任何位置出发，它都能到达外墙。别处的终点它可能永远找不到，也无法断定没有路线。

learn-name-random-mouse = 随机老鼠
learn-rule-random-mouse = 每到路口就随机转弯
learn-code-random-mouse =
    直到到达终点：
      除来路外，任选一个出口
      遇到死路就掉头
      步数达到格子数的 250 倍就放弃
learn-about-random-mouse = 它没有计划，也没有地图。只要时间足够它终会到达，在 n 个格子的完美迷宫中约需 n² 步，但在大迷宫里它会先放弃。显示的路线是它走过的路去掉弯路后的结果。

learn-name-backtracker = 回溯法
learn-rule-backtracker = 一直挖到无路可走，再后退
learn-code-backtracker =
    从随机的格子开始
    重复：
      若有未访问的邻格：
        当前格压栈，随机挖向其中一个
      否则退回栈顶的格子
    直到栈空
learn-about-backtracker = 这是随机转向的深度优先搜索。它生成的完美迷宫通道长而曲折，死路少，路线长。每格进入一次、离开一次，所以时间为线性；栈可能大到容纳迷宫的大部分。

learn-name-hunt-and-kill = 猎杀法
learn-rule-hunt-and-kill = 走到无路可走，再搜寻新起点
learn-code-hunt-and-kill =
    从随机的格子开始
    重复：
      随机挖向一个未访问的邻格
      若没有，按阅读顺序搜寻
        仍有这种邻格的已访问格子
    直到搜寻不到
learn-about-hunt-and-kill = 它生成的完美迷宫和回溯法一样曲折，却不需要栈。教科书上的做法每次都重新扫描网格；这里会记住哪些格子已用尽，所以时间保持线性。搜寻使迷宫自上而下被填满。

learn-name-growing-tree = 生长树
learn-rule-growing-tree = 从规则选中的格子生长
learn-code-growing-tree =
    把一个随机格子放入列表
    当列表不空：
      按规则从列表中选一个格子
      挖向未访问的邻格，并加入列表
      若没有，把该格移出列表
learn-about-growing-tree = 规则决定纹理。选最新的格子就是回溯法，随机选类似普里姆法，选最早的则得到长而直的通道。混合规则有四分之三的机会选最新的，否则任选。迷宫总是完美的，时间为线性。

learn-name-growing-forest = 生长森林
learn-rule-growing-forest = 几棵树轮流生长并合并
learn-code-growing-forest =
    在随机的格子种下几棵树
    每棵树轮流在其顶端：
      挨着另一集合的树？就连通它们
      否则挖向未访问的邻格
      否则后退一步
      退回根部，这棵树就完成了
learn-about-growing-forest = 2 到 32 个回溯法共用一张网格。两棵树只有在尚未连通时才打通一条通道，所以迷宫是完美的。它由若干曲折的区域组成，区域之间的门很少。时间为线性。

learn-name-prim = 普里姆法
learn-rule-prim = 随机加入一个边界格子
learn-code-prim =
    把一个随机格子放入迷宫
    它的邻格就是边界
    当边界不空：
      从边界随机取一个格子
      随机连到迷宫中的一个邻格
      把它的新邻格加入边界
learn-about-prim = 这是迷宫制作者常用的简化普里姆法，不带权重。迷宫是完美的，像墨迹一样扩大，所以通道从第一个格子向外辐射，短死路多，路线较直。时间为线性。

learn-name-true-prim = 带权普里姆法
learn-rule-true-prim = 打开边界上权重最小的墙
learn-code-true-prim =
    把一个随机格子放入迷宫
    给它的墙随机赋权并入堆
    直到所有格子都在迷宫中：
      打开通向外部格子的最轻的墙
      把该格通向外部的墙入堆
learn-about-true-prim = 这是随机权重下的普里姆最小生成树。重的墙要等很久，所以迷宫像参差的手指一样伸展，而不像墨迹。迷宫是完美的，偏好与克鲁斯卡尔法相同：短死路多。堆使其时间为 n log n。

learn-name-kruskal = 克鲁斯卡尔法
learn-rule-kruskal = 打开分隔两个集合的墙
learn-code-kruskal =
    每个格子自成一个集合
    按随机顺序看每面墙：
      若它分隔两个集合，就打开并合并
      否则保留：打开会形成环
    只剩一个集合时结束
learn-about-kruskal = 集合是已由通道连通的一组格子。只打开集合之间的墙就绝不会形成环，所以迷宫是完美的。它短死路多，没有方向性。用并查集管理集合，时间接近线性。

learn-name-wilson = 威尔逊法
learn-rule-wilson = 随机游走，并擦除走出的环
learn-code-wilson =
    把一个格子放入迷宫
    当还有格子在迷宫之外：
      从那里开始游走
      随机游走，直到碰到迷宫
        若与自身相交，就擦除这个环
      把剩下的路径挖通
learn-about-wilson = 它完全没有偏好：这张网格上的每个完美迷宫出现的概率都相同。起初迷宫很小，很难碰到，所以前几次游走很慢，最后则很快。在 n 个格子的平面网格上约需 n log n 步。

learn-name-aldous-broder = 奥尔德斯-布罗德法
learn-rule-aldous-broder = 四处游荡，遇到新格子就挖通
learn-code-aldous-broder =
    从随机的格子开始
    直到所有格子都访问过：
      走向一个随机的邻格
      若它是新的，就挖通来路
learn-about-aldous-broder = 和威尔逊法一样，每个完美迷宫出现的概率都相同，但它先快后慢，因为最后几个格子只能靠碰运气找到。n 个格子约需 n log² n 步；若迷宫只有几格宽，则需 n² 步。

learn-name-origin-shift = 原点移动法
learn-rule-origin-shift = 不断移动完整迷宫的根
learn-code-origin-shift =
    先长出一棵指向原点的简单的树
    直到每个格子都当过原点：
      让原点指向一个随机的邻格
      该邻格不再指向别处，成为原点
learn-about-origin-shift = 每个箭头都是一条通道，最终都通向原点。每次移动加一条、去一条，所以第一棵树长成之后，每一步迷宫都是完美的，甚至可以边玩边变。要完全抹去第一棵树的痕迹，耗时与奥尔德斯-布罗德法相当，约 n log² n 步。

learn-name-eller = 埃勒法
learn-rule-eller = 逐行合并集合
learn-code-eller =
    对每一行的每个格子：
      若东边是另一个集合，可能与之合并
      可能向南打通；集合的最后一格必须打通
      或者两面墙都保留
    在最后一行合并所有集合
learn-about-eller = 它只记住当前行中哪些格子已经连通，所以用一行的内存就能在线性时间内生成任意高的迷宫。每个集合都会延续到下一行，且集合不与自身合并，所以迷宫是完美的。最后一行往往是一条长通道。

learn-name-sidewinder = 响尾蛇法
learn-rule-sidewinder = 向东延伸，再向南开一个口
learn-code-sidewinder =
    对每一行的每个格子抛硬币：
      正面：这一段继续向东
      反面：这一段中随机一格向南打通
    最后一行是完整的一段
learn-about-sidewinder = 它只记住当前这一段从哪里开始，时间为线性。迷宫是完美的，但有偏好：最后一行是一条直通道，通往它的路从不向北，所以从上往下很容易解。

learn-name-binary-tree = 二叉树法
learn-rule-binary-tree = 每格向东或向南打通
learn-code-binary-tree =
    对每个格子抛硬币：
      正面，或在最后一行：向东打通
      反面，或在最后一列：向南打通
    最后一格两边都不打通
learn-about-binary-tree = 这是最简单、最快的生成算法：每个格子都不必了解其他格子。迷宫是完美的，但偏好很强。最后一行和最后一列都是直通道，从任何地方只要向南或向东走就能到最后一格。

learn-name-division = 递归分割法
learn-rule-division = 用墙把每个房间一分为二
learn-code-division =
    清空网格：它是一个房间
    当还有房间：
      横切其长边砌一道墙，留一扇门
      对还能分割的每一半继续
learn-about-division = 这里唯一砌墙而不是拆墙的生成算法。每道墙只留一扇门，所以迷宫是完美的。长而直的墙很显眼，路线又必须穿过它们的门，所以对解迷宫的人有帮助。时间为线性。

learn-name-garden = 花园
learn-rule-garden = 先打开边缘，再挖通内部
learn-code-garden =
    随机打开边缘的三分之一
    从右下角的方块开始，重复：
      向前挖两格，到达未访问的方块
      若没有，就后退
    连通仍被封住的缺口
learn-about-garden = 这是经典游戏的树篱：在方块上运行的回溯法，一直挖到边缘，没有外框。事先在边缘打开的缺口连通了相邻的通道，所以迷宫沿边有环，并不完美。每条路都能到达。时间为线性。

learn-name-dungeon = 地牢
learn-rule-dungeon = 用走廊连接房间
learn-code-dungeon =
    随机尝试放房间，放得下就保留
    深度优先，整个房间一次纳入：
      挖向未访问的位置
      若没有，就后退
    每个房间可能再开一扇门
    填掉死胡同的末端
learn-about-dungeon = 房间和走廊都对齐到奇数行列，所以它们之间总隔着墙。深度优先搜索把一切连通；房间和第二扇门形成环。这里的开阔地最能体现 A* 和跳点搜索的长处。时间为线性。

learn-name-cave = 洞穴
learn-rule-cave = 把随机的岩石磨成洞窟
learn-code-cave =
    随机把一半的方块变成岩石
    逐行处理，共三遍：
      3 × 3 范围内原有 5 格空，该格就为空
    当还有互不连通的洞窟：
      在两个之间挖一条短隧道
learn-about-cave = 这是一种元胞自动机：每个方块跟随周围的多数，于是噪点变成圆润的洞窟。然后所有洞窟以相同的速度向外扩张，在两个相遇处挖一条隧道，所以洞穴连成一体。它有开阔地和许多环。时间为线性。
learn-name-micromouse = 电脑鼠比赛
learn-rule-micromouse = 绕着敞开的中心挖通，再加上环路
learn-code-micromouse =
    打开中心，以及起点的北侧
    深度优先地挖通，偏爱直行
      若没有未访问的邻格，就后退
    打开中心最远的那扇门
    打开一条绕过中心的环路
    打开更多环路，但每根柱子都要连着墙
learn-about-micromouse = 按机器人比赛规则制作的迷宫。绕过中心的环路把中心的墙与外墙分开，所以只会沿墙走的电脑鼠会永远绕圈，必须绘制地图才能到达。线性时间。

## 某一步做了什么

learn-step-ready = 还没有开始。按播放，或单步前进。
learn-step-take-oldest = 取出队列中最早的 { $cell }，距离为 { $g }。新增 { $count } 个等待的格子。
learn-step-take-from-goal = 终点一侧取出 { $cell }，离终点 { $g }。新增 { $count } 个等待的格子。
learn-step-take-newest = 取出栈中最新的 { $cell }，深度为 { $g }。新增 { $count } 个等待的格子。
learn-step-take-cheapest = 取出 { $cell }，它的 g = { $g } 最小。新增 { $count } 个等待的格子。
learn-step-take-best = 取出 { $cell }，它的 f = { $g } + { $h } = { $f } 最小。新增 { $count } 个等待的格子。
learn-step-take-nearest = 取出 { $cell }，它的 h = { $h } 最小。新增 { $count } 个等待的格子。
learn-step-number = 给 { $cell } 标上 { $number }。新增 { $count } 个等待的格子。
learn-step-descend = 走到 { $cell }，它的数字是 { $number }。
learn-step-reflood = 从 { $cell } 无法再往下走，于是重新灌水，重标了 { $count } 个格子。
learn-step-fill = { $cell } 是死路，把它填掉。
learn-step-chalk = 沿没有记号的通道走到 { $cell }，并做上记号。
learn-step-chalk-turn = 这条通道通向到过的地方，于是掉头回到 { $cell }，再做一个记号。
learn-step-chalk-back = 没有无记号的通道了，于是退回 { $cell }，留下第二个记号。
learn-step-follow = 扶着右边的墙走到 { $cell }。
learn-step-heading = 沿既定方向走到 { $cell }。
learn-step-wander = 随机走到 { $cell }。
learn-step-turn-round = 遇到死路，掉头回到 { $cell }。
learn-step-moved = 走到 { $cell }。
learn-step-found = 找到了一条长度为 { $length } 的路线。
learn-step-found-cost = 它找到了一条代价为 { $length } 的路线。
learn-step-no-route = 已经无处可试：没有路线。
learn-step-gave-up = 它放弃了。路线仍可能存在。
learn-step-made = 迷宫已完成，起点和终点已放好。
learn-step-ends = 正在寻找起点和终点的位置。
learn-step-survey = 正在寻找下一处要处理的位置。
learn-step-first = { $cell } 是迷宫的第一个格子。
learn-step-carve = 从 { $a } 挖到 { $b }。
learn-step-dig = 一直挖到 { $cell }。
learn-step-lightest = 最轻的墙在 { $a } 与 { $b } 之间，已把它打开。
learn-step-back = 没有未访问的邻格，于是退回 { $cell }。
learn-step-hunt = 无路可走了。搜寻到 { $cell }，它还有未访问的邻格。
learn-step-retire = { $cell } 没有未访问的邻格，把它移除。
learn-step-tree-done = 从 { $cell } 长出的树已无处生长。
learn-step-merge = { $a } 与 { $b } 属于不同的集合，于是打开墙并合并集合。
learn-step-reject = { $a } 与 { $b } 已在同一集合，所以保留这面墙。
learn-step-start-walk = { $cell } 还在迷宫之外，从这里开始游走。
learn-step-erase = 游走在 { $cell } 与自身相交，擦除了一个 { $count } 步的环。
learn-step-meet = 游走在 { $cell } 碰到了迷宫。
learn-step-revisit = 随机走到 { $cell }，它已经在迷宫中。
learn-step-plant = 第一棵树从 { $cell } 继续生长。
learn-step-shift = { $a } 现在指向 { $b }，后者成为新的原点。
learn-step-east = { $cell } 向东打通。
learn-step-south = { $cell } 向南打通。
learn-step-east-and-south = { $cell } 向东、向南都打通。
learn-step-run-ends = 这一段在 { $cell } 结束，其中的 { $a } 向南打通。
learn-step-stay = { $cell } 向东、向南都不打通。
learn-step-clear = 整张网格是一个空房间。
learn-step-contest-centre = 打开了中心和起点的出口。
learn-step-divide = 在房间中砌了一道墙，门在 { $cell }。
learn-step-border = 打开边缘上的 { $cell }。
learn-step-join = 在 { $cell } 附近开挖，连通两个部分。
learn-step-room = 尝试以 { $cell } 为角放一个房间，不挨着别的房间才保留。
learn-step-dug-out = 从 { $cell } 已无处可挖，于是后退。
learn-step-door = 从 { $cell } 又打开一条路。
learn-step-no-door = { $cell } 所在的房间不开第二扇门。
learn-step-fill-corridor = 填掉 { $cell } 处走廊不通的部分。
learn-step-scatter = 在第 { $row } 行随机撒下岩石。
learn-step-smooth = 第 { $row } 行的每个方块都跟随了周围的多数。
