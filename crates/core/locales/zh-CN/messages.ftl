## Sizes and limits

side-too-short = { $rows } × { $cols } 太小了：行数和列数至少为 { $least }
side-too-long = 边长 { $side } 超过了上限 { $most }
too-many-cells = 这个尺寸有 { $cells } 个格子，超过了上限 { $most }
bad-floors = 层数应在 1 到 { $most } 之间
bad-percent = 环路和交叉的比例应在 0 到 100 之间
bad-share-of-cells = 冰面和地形的比例须在 0 到 100 之间
stream-too-large = 边生成边写出时，最多 { $most } 个格子
out-of-memory = 大约需要 { $amount } 内存，可用内存不足

## Choices

unknown-name = “{ $name }”不在可选范围内：{ $choices }
generator-needs-squares = { $generator }只能用于普通的方形网格
weave-needs-squares = 只有方形迷宫可以交叉
blocks-need-squares = 方块迷宫只能是单层、无交叉的方形迷宫
solver-needs-blocks = { $solver }只能用于方块迷宫
solver-without-diagonals = { $solver }无法计算斜向移动
solver-without-heuristic = { $solver }不使用启发函数
diagonals-need-squares = 斜向移动只能用于单层、无交叉的方形迷宫
bad-difficulty = 难度应在 1 到 10 之间
difficulty-unreachable = 没有找到难度为 { $grade } 的迷宫：这些选项得到的难度为 { $least } 到 { $most }

## Slow choices

slow-on-strip = { $generator } 生成细长的迷宫很慢：长度加倍，用时就变为四倍
slow-when-large = { $generator } 生成这么大的迷宫很慢

## Positions

bad-position = “{ $text }”不是有效的位置
inside-wall = { $position } 在墙里
outside-mask = { $position } 在遮罩之外
outside-maze = { $position } 在迷宫之外，迷宫的范围是 0,0 到 { $last }
same-ends = 起点和终点都在 { $position }

## Masks

mask-too-large = 遮罩最多 { $most } 个点
mask-empty = 遮罩是空的
mask-too-fine = 在这个尺寸下，遮罩覆盖的格子不足 2 个
mask-letter-missing = 现有字体中没有“{ $letter }”
mask-text-too-long = 文字遮罩最多 { $most } 个字符

## Items

item-misplaced = 道具只能放在可以通行的格子上，且不能是起点或终点
too-many-gates = 最多 { $most } 道门
too-many-keys = 最多 { $most } 种钥匙
too-much-nectar = 最多 { $most } 滴花蜜
too-large-for-items = 带有花蜜或钥匙的迷宫最多 { $most } 个格子
no-room-for-items = 这个迷宫放不下这么多钥匙和花蜜
rules-need-squares = 冰面和蜘蛛只能用于单层、没有交叉的方形迷宫
ice-misplaced = 冰面须放在不是起点、终点或传送门的空格上
portal-misplaced = 传送门须放在两个不是起点、终点或传送门的空格上
spider-misplaced = 蜘蛛须放在不是起点的空格上
too-many-portals = 传送门最多 { $most } 对
too-large-for-rules = 这个迷宫有 { $cells } 格；有冰面或传送门时最多 { $most } 格
too-large-for-spider = 这个迷宫有 { $cells } 格；有蜘蛛时最多 { $most } 格
too-large-for-puzzle = 这个迷宫有 { $cells } 格；使用这些规则且钥匙和花蜜共 { $items } 个时，最多 { $most } 格
no-puzzle-found = 用这些选项没有找到好的谜题
bad-cost = 代价须在 1 到 255 之间，且只能设在空格上
too-large-for-terrain = 有地形的迷宫最多 { $most } 格
contest-start = 比赛从左下角出发，该格只能向北敞开
contest-bare-post = 比赛中每根柱子都须连着墙，但 { $position } 右下方的柱子没有
contest-no-route = 比赛迷宫须有通路，而这个迷宫没有
contest-wall-follower = 比赛迷宫须让沿墙走的方法失败，而这个迷宫没有做到
mouse-needs-squares = 电脑鼠需要单层、没有交叉的方形迷宫
dataset-exhausted = 这些选项只得到 { $count } 个不同的迷宫
dataset-moves-unreachable = 没有找到路线为 { $least } 到 { $most } 步的迷宫
dataset-always-solvable = 这些迷宫的起点和终点之间没有可以砌墙的地方

## Share codes and stored mazes

not-a-code = 分享码以 MZ 开头
code-damaged = 分享码有误或不完整
code-too-new = 这个分享码需要更新版本的 Mazewing
code-has-no-recipe = 这个分享码保存的是墙壁，而不是生成参数
too-large-for-code = 保存墙壁的分享码最多容纳 { $most } 个格子
maze-damaged = 保存的迷宫已损坏
maze-too-new = 这个迷宫由更新版本的 Mazewing 制作

## Watching an algorithm

too-large-to-watch = 这个迷宫有 { $cells } 个格子；观看算法的上限是 { $most } 个

## Remedies

remedy-write-position = 请写成“行,列”，从 0 数起，例如 1,0
remedy-other-size = 请换一个尺寸或算法
remedy-fewer-items = 请减少数量、增大尺寸或减少环路
remedy-larger-size = 请选择更大的尺寸
remedy-smaller-size = 请选小一些的尺寸
remedy-smaller-puzzle = 请选小一些的尺寸，或减少钥匙和花蜜
remedy-other-puzzle = 请换一个种子或尺寸，或增加环路
remedy-fill-mask = 请使用浅色底上的深色图形、几个字母，或用 # 画出图形的文本文件
remedy-picture-of-letter = 请用它的图片作为遮罩
remedy-general-generator = 其他形状、遮罩、多层和交叉可以使用：{ $others }
remedy-quick-generator = { $quick } 在任何尺寸下都很快
remedy-unbiased-generator = { $quick } 同样没有偏向，而且快得多
remedy-thin-walls = 其他选项请使用薄墙迷宫
remedy-thin-wall-solver = 在薄墙迷宫中斜向移动可以使用：{ $others }
remedy-diagonal-solver = 可以使用：{ $others }
remedy-heuristic-solver = 这些算法使用：{ $others }
remedy-save-as-file = 请把迷宫保存为文件
