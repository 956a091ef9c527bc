## How a picture was read

picture-cells = 图片，{ $rows } × { $cols } 格，每格 { $pixels } 像素
picture-blocks = 图片，{ $rows } × { $cols } 个方块，每块 { $pixels } 像素
picture-pixel-blocks = 图片，{ $rows } × { $cols } 个方块，每块一个像素
picture-pixels = 图片，按其 { $rows } × { $cols } 个像素读取
picture-stamped = Mazewing 生成的图片，迷宫就存在其中
picture-straightened = 已摆正 { $degrees }°
picture-light-walls = 深色底，浅色墙
picture-silhouette = 轮廓不是矩形
picture-solution = 已忽略彩色线条
picture-outside-closed = 迷宫外部已封闭
picture-ends-spots = 起点和终点取自彩色标记
picture-ends-gaps = 起点和终点取自外墙的缺口

## Doubts

picture-ends-guessed = 图片没有同时标明起点和终点，因此路线从 { $start } 到 { $goal }；可用 --start 和 --goal 指定
picture-spot-ignored = 彩色标记不足以构成起点和终点，因此使用了缺口；可用 --start 和 --goal 指定
picture-spots-unsure = 无法从 { $count } 个标记的颜色判断起点和终点；可用 --start 和 --goal 指定
picture-unclear = 有 { $count } 处分不清是墙还是路，第一处在 { $cell }；若迷宫有误，请换一张更清晰的图片或使用 --pixels
picture-faint = 有 { $count } 处线条很淡，第一处在 { $cell }；不会隔断通路的都已当作墙；若迷宫有误，请换一张更清晰的图片
picture-strays = 已忽略 { $count } 个格子里的痕迹，第一处在 { $cell }；若它们是墙，请使用 --pixels
picture-no-border = 没有找到外墙；若墙和路颠倒了，请使用 --invert
picture-shade-unsure = 深色和浅色都可能是墙；若墙和路颠倒了，请使用 --invert
picture-margin-closed = 页边计入坐标，但已封闭，以免路线从外面绕行；可用 --pixels 确认
picture-fragment = 图片中只有一小部分符合网格；若迷宫比这大，请使用 --pixels
picture-several = 图片里似乎不止一个迷宫；要选另一个，请先裁剪
picture-fell-back = 没有找到方形网格，因此坐标以像素计；可用 --pixels 确认
picture-end-outside = { $position } 在迷宫之外，已移到最近的开口；可用 --start 和 --goal 移动它
picture-end-on-wall = { $position } 在墙上，已移到 { $road }；可用 --start 和 --goal 移动它
picture-no-inside = 墙没有围住任何区域，因此路线可以经过图片的任何地方

## Refusals

picture-no-grid = 图片中没有找到方形网格的迷宫；要按像素求解，请给出 --pixels --start 行,列 --goal 行,列
picture-blank = 图片是空白的，或者太淡，看不出迷宫
picture-none = 这不是图片
picture-kind = 无法读取 { $kind } 图片：请另存为 PNG 或 JPEG
picture-too-large = { $width } × { $height } 像素的图片超出上限：最多 { $most } 像素，每边最多 { $side }
picture-decoder-limit = 图片超出了可解码的上限
picture-empty = 图片没有像素
picture-cut-short = 图片已损坏：像素还没完，文件就结束了
picture-damaged = 图片已损坏：{ $cause }
picture-wall-option = --wall 只用于文本；对图片，--invert 可以对调墙和路
picture-mismatch = 这个迷宫不是从这张图片读出的
