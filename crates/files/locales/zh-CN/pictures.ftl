## How a picture was read

picture-cells = 图片中有 { $rows } × { $cols } 格，每格 { $pixels } 像素
picture-blocks = 图片中有 { $rows } × { $cols } 个方块，每块 { $pixels } 像素
picture-pixel-blocks = 图片中有 { $rows } × { $cols } 个方块，每块一个像素
picture-pixels = 已按 { $rows } × { $cols } 个像素读取图片
picture-stamped = 这张图片由 Mazewing 生成，迷宫就存在其中
picture-straightened = 已摆正 { $degrees }°
picture-light-walls = 墙是浅色的，底是深色的
picture-silhouette = 轮廓不是矩形
picture-solution = 已忽略彩色线条
picture-outside-closed = 迷宫外部已封闭
picture-ends-spots = 起点和终点取自彩色标记
picture-ends-gaps = 起点和终点取自外墙的缺口
picture-ends-figures = 起点或终点在迷宫里的圆片、字母或符号处
picture-ends-room = 起点或终点在正中的房间里

## Doubts

picture-ends-guessed = 图片没有同时标明起点和终点，因此路线从 { $start } 到 { $goal }
picture-spot-ignored = 彩色标记不足以构成起点和终点，因此使用了缺口
picture-spots-unsure = 无法从 { $count } 个标记的颜色判断起点和终点
picture-mark-ignored = { $position } 处的标记未被当作起点或终点
picture-unclear = 有 { $count } 处分不清是墙还是路，第一处在 { $cell }
picture-faint = 有 { $count } 处线条很淡，第一处在 { $cell }；不会隔断通路的都已当作墙
picture-glare = { $cell } 处的反光或阴影可能遮住了一堵墙
picture-route-outside = 路线似乎在 { $position } 处绕到了迷宫外面
picture-route-short = 从 { $start } 到 { $goal } 的路线太短，起点、终点或某堵墙可能识别有误
picture-size-unsure = 墙太少或太不整齐，无法确定格子的数目
picture-line-avoided = { $position } 处的一条淡线被当作墙
picture-line-crossed = 唯一的路线在 { $position } 处穿过一条淡线
picture-loop = 路线旁 { $position } 处有一段墙不与其他墙相连，可能有一部分没拍清
picture-narrow = 唯一的路线在 { $position } 处穿过一个很窄的缝，那可能只是墙上的断口
picture-routes-differ = 两种识别方式得到的路线在 { $position } 处不同
picture-no-route = 图中没有找到路线；起点一侧和终点一侧在 { $near } 与 { $far } 处最接近
picture-strays = 已忽略 { $count } 个格子里的痕迹，第一处在 { $cell }
picture-no-border = 没有找到外墙
picture-shade-unsure = 深色和浅色都可能是墙
picture-margin-closed = 页边计入坐标，但已封闭，以免路线从外面绕行
picture-fragment = 图片中只有一小部分符合网格
picture-several = 图片里似乎不止一个迷宫
picture-end-outside = { $position } 在迷宫之外，已移到最近的开口
picture-end-on-wall = { $position } 在墙上，已移到 { $road }
picture-no-inside = 墙没有围住任何区域，因此路线可以经过图片的任何地方
picture-unlike-maze = 这看起来不像有外墙的迷宫，所以路线可能不是原本的那条

## Refusals

picture-no-grid = 图片中没有找到方形网格的迷宫
picture-blank = 图片是空白的，或者太淡，看不出迷宫
picture-bad-corners = 四个角必须在图片内并围住迷宫，而且任何一个都不能在另外三个之内
picture-none = 这不是图片
picture-kind = 无法读取 { $kind } 图片
picture-too-large = { $width } × { $height } 像素的图片超出上限：最多 { $most } 像素，每边最多 { $side }
picture-decoder-limit = 图片超出了可解码的上限
picture-empty = 图片没有像素
picture-cut-short = 图片已损坏：像素还没完，文件就结束了
picture-damaged = 图片已损坏
picture-wall-option = 图片中没有墙的符号可选
picture-mismatch = 这个迷宫不是从这张图片读出的
