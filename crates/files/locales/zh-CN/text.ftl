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
read-native = 已按 Mazewing 保存时的原样打开迷宫
read-code = 已用文件中的分享码打开迷宫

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
export-only = { $format ->
        [svg] SVG 矢量图
        [pdf] PDF 文件
        [graphml] GraphML 图
       *[tiled] Tiled 地图
    }只用于导出：迷宫可以保存成这种格式，但不能从中打开
native-damaged = 文件已损坏或不完整：校验和不符
native-too-new = 此文件是第 { $version } 版的 Mazewing 格式，需要更新版本的 Mazewing

## Limits

file-too-large = 文件超过了 { $most } 字节的上限
too-many-lines = 最多 { $most } 行
too-deep = 括号嵌套超过了 { $most } 层的上限
too-many-symbols = 这不是迷宫：不同的符号超过了 { $most } 种的上限
too-many-marks = 起点和终点最多 { $most } 个
