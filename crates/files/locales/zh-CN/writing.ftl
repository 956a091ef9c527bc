## Writing

unknown-format = “{ $name }”不是以下格式之一：{ $formats }
format-not-text = { $format }不是文本格式
cannot-stream = { $format }不能逐行写出
cannot-hold-blocks = { $format }画的是细墙，不能保存方块迷宫
cannot-hold-mask = { $format }不能保存缺少部分格子的迷宫
cannot-hold-size = { $format }只能保存 16 × 16 或 32 × 32 格的迷宫
cannot-hold-shape = { $format }只能保存单层、没有交叉的方格迷宫
drops-ends = { $format }不能保存这样的起点和终点
drops-items = { $format }不保存花蜜、钥匙和门
drops-night = { $format }不能记录夜晚
drops-ice = { $format }不能记录冰面，冰面已略去
drops-portals = { $format }不能记录传送门，传送门已略去
drops-spider = { $format }不能记录蜘蛛，蜘蛛已略去
drops-terrain = { $format }不能记录代价，地形已略去
drops-route = { $format }在此无法显示路线，路线已略去
foreign-route = 这条路线属于另一个迷宫
write-failed = 无法写入文件

## Animations

too-large-to-animate = 这个迷宫超过了 GIF 的上限（{ $most } 个格子）
too-long-to-animate = { $method }在这里需要超过 { $most } 步，超出了 GIF 的上限
bad-animation-size = GIF 的尺寸须在 { $least } 到 { $most } 像素之间

## Pages

bad-length = “{ $text }”不是长度
paper-needs-unit = { $size } 缺少单位
bad-paper = “{ $text }”不是纸张
bad-tile-count = 无法分成 { $across } × { $down } 页：一个迷宫至少 1 页，上限为 { $most } 页
bad-tiles = “{ $text }”不是横向和纵向的页数，例如 2x3
bad-wall-width = “{ $text }”不是宽度
bad-colour = “{ $text }”不是不透明的颜色
not-a-font = 这不是 TrueType 或 OpenType 字体
font-not-embedded = 有字体已损坏，无法嵌入
bad-dpi = 分辨率最低为每英寸 10 点，上限为 4800 点
transparent-ink = 只有背景可以透明
wall-width-range = 墙宽须大于 0，或为格子的 1% 至 50%
length-range = 格子尺寸须大于 0，页边距不能小于 0
text-too-long = 标题、副标题、作者或网址的上限为 { $most } 个字符
character-missing = 没有字体包含字符“{ $letter }”（{ $number }）
paper-range = 纸张每边至少 1 英寸，上限为 200 英寸
bad-address = “{ $text }”不是网址：网址以 https:// 或 http:// 开头，只含 ASCII 字符，没有空格
no-room = 没有地方放迷宫了
walls-thinned = 这么厚的墙会堵住通道，因此按格子的 { $percent }% 绘制
too-narrow = 通道宽 { $width } 毫米，而铅笔需要 { $least } 毫米
too-narrow-upright = 通道宽 { $width } 毫米，而铅笔需要 { $least } 毫米
code-left-out = 有分享码太长，无法印出，已略去
qr-left-out = 有二维码会小得无法扫描，已略去
cell-pixels-range = 这个迷宫的格子至少 { $least } 像素，上限为 { $most } 像素，不能是 { $pixels }
maze-off-page = 按这个格子尺寸，迷宫为 { $width } × { $height } 毫米，一页放不下
no-answer = 这个迷宫没有通路，因此没有答案页
too-few-tiles = 按这个格子尺寸，迷宫需要 { $across } × { $down } 页
one-page-only = { $format }只有一页
too-large-for-vectors = SVG 和 PDF 的上限为 { $most } 格
too-many-pixels = { $width } × { $height } 像素的图片超出了上限（共 { $most } 像素，每边 { $side } 像素）

## Books

book-count = 一本书至少 1 个迷宫，上限为 { $most } 个
book-difficulty = 书的难度须在 1 至 10 之间由低到高
book-runs-out = 只找到 { $found } 个不同的迷宫
book-no-route = 这些选项生成的迷宫没有通路
book-too-large = 一本书的上限为每个迷宫 { $each } 格、总共 { $all } 格
book-per-page = 每页可放 1、2、4 或 6 个迷宫
book-answers-per-page = 每页可放 1、2、4、6、9 或 12 个答案
book-fills = 书中的迷宫会填满各自的位置，不能分页，也不能指定格子尺寸
book-too-narrow = 从迷宫 { $first } 起，有 { $count } 个迷宫的通道窄至 { $width } 毫米，而铅笔需要 { $least } 毫米
book-words-too-long = { $words }的通道窄至 { $width } 毫米，而铅笔需要 { $least } 毫米
no-title-page = 副标题和作者需要标题和扉页
book-first-edition = 第一版没有剪影、文字迷宫和混合页
book-simplified = 从第 { $first } 个起，有 { $count } 个迷宫去掉了剪影或特殊玩法，否则无法既达到难度又留出铅笔的宽度
book-off-grade = 从第 { $first } 个起，有 { $count } 个文字迷宫改用了其字形所允许的最接近的难度
paragraph-too-long = 版权声明或封底文字最多 { $most } 个字符
cover-needs-title = 封面需要书名
kdp-too-few-pages = 这本书有 { $pages } 页，而 KDP 至少需要 { $least } 页
kdp-too-many-pages = 这本书有 { $pages } 页，超过了 KDP 的上限 { $most } 页
kdp-paper = KDP 的页面宽 4 到 8.5 英寸，高 6 到 11.69 英寸
kdp-background = 带底色的页面在 KDP 需要出血，而这本书没有

## Silhouettes and words

puzzle-not-found = 按这些选项没有找到难度为 { $grade } 的迷宫
silhouette-too-large = 带真实轮廓的迷宫最多 { $most } 个格子
silhouette-too-fine = 这个形状太细，放不下这种大小的迷宫
word-too-long = “{ $start }…”太长了，文字迷宫最多 { $most } 个字符
list-too-long = 名单超过了 { $most } 行的上限
list-not-unicode = 名单用的是旧编码，这一行的文字有多种读法；请另存为 UTF-8，或在电子表格中另存为“CSV UTF-8”
word-empty = “{ $word }”里没有可以放迷宫的字
word-needs-rows = 文字迷宫不能用环形格子

## Solids

cannot-hold-layers = { $format } 只能容纳一层且没有交叉的迷宫
too-large-for-a-solid = 实体或其轮廓最多 { $most } 个格子
solid-range = 实体的各项尺寸须在 0.2 毫米到 1 米之间
solid-walls-too-thick = 墙这么厚会堵住通道
marble-too-large = 最窄的通道是 { $width } 毫米，而这颗弹珠需要 { $least } 毫米
solid-walls-thin = 墙厚 { $width } 毫米，不足 { $least } 毫米时容易折断
