## How a file was read

read-blocks = 已按方块读取，墙为 { $walls }
read-no-walls = 已按方块读取，其中没有墙
read-wide-blocks = 每个方块宽 { $count } 个字符
read-size-header = 文件写明了迷宫的尺寸
read-encoding = 文本的编码为 { $encoding }
read-thin = 已按细墙读取，每格 { $across } × { $down } 个字符
read-coded = 已按细墙读取，每格用一个数字表示
read-sides = 已按细墙读取，每格列出四条边
read-maz = 已按二进制电脑鼠迷宫读取
read-num = 已按每格一行的电脑鼠迷宫读取
read-pyamaze = 已按 pyamaze 格子列表读取
read-movingai = 已按 MovingAI 地图读取
read-npy = 这个文件是 NumPy 数组
read-tiled = 按 Tiled 地图读取，图层 { $layer } 中的图块 { $walls } 是墙
read-native = 已按 Mazewing 保存时的原样打开迷宫
read-code = 已用文件中的分享码打开迷宫
dataset-not-maze = 这是每行一个迷宫的数据集；请只给出其中一行，或它的分享码
end-replaces = 位于 { $place } 的新起点或终点取代了那里的道具、冰面、传送门或蜘蛛

## Where its ends are

start-marked = 起点在标记 { $mark } 处
goal-marked = 终点在标记 { $mark } 处
ends-given = 起点或终点在你指定的位置
ends-coordinates = 起点和终点取自文件中的坐标
ends-classic = 起点和终点在经典的入口和出口
ends-gaps = 起点和终点在边界的缺口处
ends-lone = 起点和终点在只出现一次的符号处
ends-first-last = 起点和终点在第一个和最后一个可通行的格子
ends-micromouse = 按电脑鼠规则，路线从左下角到中心
ends-pyamaze = 按 pyamaze 的惯例，路线从右下角到左上角
ends-objects = 起点和终点在同名的对象处

## Guesses

ends-guessed = 文件没有标出起点和终点，因此取了第一个和最后一个可通行的格子
start-guessed = 文件没有标出起点，现在的起点是猜测的
goal-guessed = 文件没有标出终点，现在的终点是猜测的
two-gaps-one-mark = 只标出了一端，另一端可能是边界上两个缺口中的任意一个
lone-symbol-end = { $place } 处单独的 { $symbol } 被当作一端
lone-symbol-passed = { $place } 处单独的 { $symbol } 被当作路
several-starts = 有多个格子标为起点，已取第一个 { $mark }
several-goal-marks = 已把 { $mark } 当作终点，而不是 { $others }
marks-guessed = 已把 { $start } 当作起点，{ $goal } 当作终点
coordinates-unsure = 文件中的坐标有多种读法，第一个坐标被读作行列 { $place }
coordinates-turned = 文件中的坐标落在墙上，因此对调了两个数的顺序，第一个坐标被读作行列 { $place }
coordinates-unusable = 文件中的坐标在迷宫之外或墙内，已忽略
micromouse-guessed = 这是电脑鼠迷宫的尺寸，因此路线从左下角到中心
wall-guessed = 已把 { $walls } 当作墙
tiles-guessed = 图块 { $walls } 被当作墙
item-left-out = { $place } 处的物品在墙里、在起终点上或超出了数量，它和同类情况的物品都已略去
wall-inverted = 与惯例相反，已把 { $wall } 当作墙，{ $road } 当作路
strokes-as-blocks = 线条不符合规则的网格，因此每个字符被读作一个方块
unknown-symbols = 这些符号被当作路：{ $symbols }
value-missing = 第 { $line } 行的数字中缺了一个值，已当作路
short-row = 第 { $line } 行比其他行短，已用墙补齐
row-stops-short = 第 { $line } 行没有到达右墙，已用路补齐；如果复制时丢了空格，这就不是原来的迷宫
header-ignored = 第 { $line } 行写的是 { $first } 和 { $second }，但迷宫是 { $rows } × { $cols }；已全部读入
maze-left-out = 第 { $line } 行像是另一个迷宫的一部分，未读入
no-bottom-wall = 迷宫在第 { $line } 行没有底墙，文件可能不完整
option-unused = 这种文件不能{ $option ->
        [pixels] 按像素读取
        [invert] 对调墙和路
        [corners] 设定四个角
       *[wall] 指定墙的符号
    }
one-sided-wall = { $place } 处的格子与相邻格子对一面墙的记录不一致；这类墙都按存在处理

## Refusals to read

empty-file = 文件是空的
not-text = 这既不是文本，也不是任何能读取的迷宫文件
no-maze = 这段文本中没有找到迷宫
json-without-rows = 这段 JSON 中没有找到迷宫：需要一个由各行组成的列表
all-wall = 迷宫全是墙，没有可通行的格子
wall-absent = 迷宫中没有这些墙的符号：{ $wall }
rows-missing = 首行说迷宫有 { $promised } 行，但后面只有 { $found } 行
header-too-wide = 文件头说迷宫宽 { $cols } 格，但各行在第 { $found } 格就以墙结束了
header-mistyped = { $header } 像是迷宫的尺寸，但不是两个整数
row-against-header = 迷宫的这一行有 { $found } 个方块，但首行写的是 { $cols }
row-against-others = 迷宫的这一行有 { $found } 个方块，但其他行有 { $cols } 个
mostly-missing = { $rows } × { $cols } 的迷宫远远超出文件的内容
array-cut-short = 迷宫的括号还没有闭合，文件就结束了
bad-cell-line = 这个迷宫的每一格需要两个坐标，以及四个为 0 或 1 的边
cells-missing = 迷宫是 { $rows } × { $cols }，但只列出了 { $count } 格
cell-repeated = 迷宫的这一格被列出了两次
map-height = 地图的高度是 { $rows }，但后面有 { $found } 行
map-width = 地图的宽度是 { $cols }，但这一行是 { $found }
map-terrain = { $symbol } 不是 MovingAI 地图的地形
bad-scenario = 每个场景需要分组、地图、地图的宽和高、起点的 x 和 y、终点的 x 和 y，以及长度
scenario-version = 只能读取第 1 版的场景文件
scenarios-as-maze = 这是场景列表，不是迷宫
export-only = GraphML 图只用于导出：迷宫可以保存成这种格式，但不能从中打开
is-pdf = 这是 PDF 文件，无法读取
is-workbook = 这是电子表格工作簿，无法读取
is-document = 这是办公文档，无法读取
is-npz = 这是 NumPy 数组的压缩包，无法读取
svg-not-alone = 这个文件含有 SVG 图，但它不是 UTF-8 编码的 SVG 文件
npy-damaged = NumPy 数组已损坏、为空或不完整
npy-type = 无法从 { $kind } 类型的 NumPy 数值读取迷宫；需要整数、32 或 64 位浮点数、布尔值或字符
npy-shape = 这个 NumPy 数组的形状是 { $shape }，而迷宫只能有行和列；请只保存其中一层或一个通道
tiled-damaged = Tiled 地图已损坏
tiled-layer = 图层 { $layer } 的图块与地图的 { $rows } × { $cols } 个位置对不上
tiled-no-tiles = 这张 Tiled 地图没有图块层
tiled-orientation = 无法读取方向为 { $kind } 的 Tiled 地图；只支持正交或等距地图
tiled-infinite = 无法读取无限的 Tiled 地图；请在地图属性中关闭“无限”
tiled-compression = 无法读取用 { $kind } 压缩的图层；请在地图属性中选择 CSV、zlib 或 gzip
seems-positions = 这像是一份位置列表（比如墙的位置），而不是迷宫的各行
seems-numbers = 这像是一份位置或边的列表，而不是迷宫的各行
seems-edges = 这像是一份格子之间的边或墙的列表，而不是迷宫的各行
seems-keyed = 这像是以位置为键的格子，而不是迷宫的各行
seems-matrix = 这像是图的邻接矩阵，而不是迷宫的各行
seems-floors = 这像是一座多层迷宫，无法从文本读取
seems-keys = { $letters } 等字母像是钥匙和对应的门，无法从文本读取
seems-portals = { $letters } 等字母成对出现，像是传送门，无法从文本读取
native-damaged = 文件已损坏或不完整：校验和不符
native-too-new = 此文件是第 { $version } 版的 Mazewing 格式，需要更新版本的 Mazewing

## Limits

file-too-large = 文件超过了 { $most } 字节的上限
too-many-lines = 最多 { $most } 行
too-deep = 括号嵌套超过了 { $most } 层的上限
too-many-symbols = 这不是迷宫：不同的符号超过了 { $most } 种的上限
too-many-marks = 起点和终点最多 { $most } 个

## Grids of costs

read-costs = 已按代价网格读取
bad-costs = 代价应为“digits”，或符号及其不超过 255 的整数代价，如 .=1,~=5
not-a-cost = { $symbol }不是代价；代价是 1 到 255 的整数，0 表示墙
cost-row-uneven = 这一行有 { $count } 格，而第一行有 { $first } 格
cost-second-start = { $symbol }标出了第二个起点；若它是地形，请给出它的代价
cost-unlisted = 没有给出{ $symbols }的代价，已当作墙
seems-costs = 这似乎是代价网格

## Judging a route

route-unreadable = { $word }不是一步走法；路线应为位置、字母 UDLR 或 NESW，或画在迷宫副本上的标记
route-bad-position = 路线的第 { $number } 个位置不是 { $count } 个数，这段文字也不是迷宫的副本
route-needs-positions = 字母无法表示这个迷宫里的走法，请列出位置
route-needs-order = 标记看不出走的顺序，而这个迷宫里顺序很重要；请列出走法或位置
check-diagonal-rules = 斜向移动不能与钥匙、花蜜、冰面、传送门或蜘蛛同时使用
fault-start = 路线从 { $first } 开始，而起点是 { $start }
fault-swapped = 只有把每个位置的两个数对调，路线才有效
fault-counted-from-one = 只有行和列从 1 数起，路线才有效
fault-wall = 第 { $number } 步从 { $from } 到 { $to }，撞到了墙
fault-gate = 第 { $number } 步从 { $from } 到 { $to }，遇到门却没有钥匙
fault-outside = 第 { $number } 步从 { $from } 走出了迷宫
fault-leap = 第 { $number } 步从 { $from } 到 { $to }，一步无法到达
fault-stays = 第 { $number } 步停在 { $from }，但没有蜘蛛可等
fault-ends-elsewhere = 第 { $number } 步从 { $from } 走向 { $to }，会停在 { $end }
fault-caught = 第 { $number } 步时，蜘蛛在 { $at } 抓到了你
fault-past-goal = 第 { $number } 步在到达终点后仍继续走
fault-short = 路线在 { $at } 结束，没有到达终点
fault-nectar = 到达终点时还有 { $count } 滴花蜜没有收集
fault-has-route = 答案说没有路线，但其实有
fault-mark-on-wall = 标记在 { $at } 穿过了墙
fault-marks-stop = 从起点出发的标记在 { $at } 中断，没有到达终点
fault-stray-mark = { $at } 的标记没有与路线相连
