## The window

window-title = Mazewing · 迷宫游戏之酒醉的蝴蝶
tagline = 帮蝴蝶找到钻石
ok = 好
cancel = 取消
back = 返回
copy = 复制
copied = 已复制
not-copied = 无法写入剪贴板
copy-by-hand = 内容如下，请手动复制：
notice = 请注意
cannot-do = 无法完成
no-font = 显示中文需要中文字体，例如 Noto Sans CJK（软件包 fonts-noto-cjk）。请安装字体，或改用英文。
please-wait = 请稍候……
busy-making = 正在生成迷宫
busy-reading = 正在读取文件
busy-saving = 正在保存

## The start screen

play = 开始
continue = 继续
custom = 自定义
custom-remark = 任意大小和形状
best = 最佳 { $figure }
best-hinted = 最佳 { $figure }（用过提示）
not-played = 还没玩过
journey = 旅程
journey-remark-new = 十座花园，{ $levels } 关
journey-remark = 已过 { $won }/{ $levels } 关 · { $stars } 颗星
daily-remark-new = 每天一座，人人相同
puzzle-remark-new = 冰面、传送门、蜘蛛
daily-streak = 已连续 { $days } 天
edit-door = 编辑
edit-door-remark = 画自己的迷宫
open = 打开
open-remark = 文件、照片或分享码
records = 记录
settings = 设置
help = 帮助

## Menus

start-screen = 开始界面
menu-game = 游戏
menu-hint = 提示
menu-view = 视图
menu-open = 打开文件……
menu-enter-code = 输入分享码……
menu-save = 保存迷宫
menu-to-learn = 观看求解过程
menu-to-edit = 编辑这座迷宫
menu-to-print = 打印……
menu-quit = 退出
copy-code = 复制分享码
how-to-play = 玩法说明
theme = 主题
language = 语言

## Files

open-file = 打开文件
save-file = 另存为
file-path = 文件路径
replace-file = 要替换这个文件吗？
replace = 替换
cannot-open = 无法打开文件
cannot-save = 无法保存文件
saved-as = 已保存为 { $file }
downloading = 正在下载 { $file }
saved-tileset = 请把 { $file } 放在同一文件夹里，图块的图片都在其中。
file-error-at = { $file }，第 { $line } 行：{ $cause }
pasted = 粘贴的迷宫
choose-file = 选择文件……
take-photo = 拍照…
open-a-file-title = 文件或图片
open-a-file = 文本、电子表格、竞赛文件、截图、纸上迷宫的照片、朋友的回放，或一份备份。
open-by-drop = 也可以随时把文件拖放到这个窗口上。
open-a-code-title = 分享码或链接
open-a-code = 来自朋友或印刷页面，不区分大小写和空格。也可以在这里粘贴文本迷宫。
format-blocks = 方块文本
format-native = Mazewing
format-lines = 细墙文本
format-unicode = 制表符文本
format-csv = 电子表格
format-json = JSON
format-micromouse = 电脑鼠
format-maz = 电脑鼠 .maz
format-num = 电脑鼠 .num
format-movingai = MovingAI 地图
format-tiled = Tiled 地图
format-graphml = GraphML
format-svg = 矢量图
format-png = 图片
format-pdf = 页面
format-stl = 3D 打印实体
format-dxf = CAD 轮廓
format-laser = 激光切割轮廓

## Playing

maze = 迷宫
minimap = 迷宫全图
par = 标准步数
cost = 代价
time = 用时
moves = { $count ->
       *[other] 步
    }
stars = { $count }/3 颗星
replay = 回放
size-rings = { $rings } 环
size-floors = { $size }，{ $floors } 层
hinted = 用过提示
no-route-short = 无路可通
no-route = 从这里无法到达钻石。
caught = 被抓住了！
no-win-left = 这里已经走不通了。
step-back = 退回去
no-route-explore = 这座迷宫没有通往钻石的路，但仍可以四处看看。
new-maze = 新迷宫
restart = 重新开始
undo = 撤销
redo = 重做
next-turn = 下一个路口
shortest-path = 最短路径
hide-path = 隐藏路径
drop-flag = 插旗或收旗
heat-map = 距离热力图
zoom = 缩放
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 查看全图或返回
menus = 菜单和按钮
pause = 暂停
paused = 已暂停
paused-remark = 按任意方向键继续。
paused-remark-touch = 点一下迷宫即可继续。
resume = 继续游戏
leave = 离开
restart-title = 重新开始，并放弃已走的步数吗？
leave-title = 离开这局，换一个新迷宫吗？
leave-body = 如果保留，可以在“我的迷宫”里继续。
leave-body-unsaved = 这局游戏未能保存，已走的步数会丢失。
start-afresh = 从头开始
not-saved = 未保存
spoiler-title = 显示答案吗？
spoiler-body = 你正在玩这个迷宫。查看路线算作一次提示，会失去“不用提示”的那颗星。
spoiler-agree = 显示
keep-for-later = 留着以后玩
give-up = 放弃这局
legend-fly = 飞行
legend-diagonals = 斜向
legend-stairs = 楼梯
tap-for-stairs = 点蝴蝶走楼梯
legend-path = 路径
legend-flag = 插旗
legend-turn = 转向
legend-inside = 入内
legend-above = 俯视
view-inside = 身临其境
view-above = 俯视
fly-forward = 向前飞
turn-left = 向左转
turn-right = 向右转
turn-round = 向后转
inside-only = 这座花园要通关之后才能俯视。
seen-map = 已见区域的地图，共 { $count } 格
keycap-arrows = 方向键
keycap-up = 上
keycap-down = 下
keycap-left = 左
keycap-right = 右
keycap-space = 空格
sound-on = 声音已打开
sound-off = 声音已关闭
no-sound = 此版本没有声音。在 Linux 上请这样构建：--features sound

## Winning

win = 找到钻石了！
win-perfect = 完美的飞行！
star-finished = 到达终点
star-unhinted = 不用提示
star-near-par = 不超过 { $moves } 步
star-near-par-cost = 代价不超过 { $moves }
win-best-time = 最佳用时！原纪录是 { $time }。
win-best-moves = 最少步数！原纪录是 { $moves } 步。
win-best-cost = 这是你代价最低的路线，之前是 { $moves }。
win-record-stands = 你的最佳用时是 { $time }。
win-first-unhinted = 这是你第一次不用提示就在这里获胜。
win-unhinted-record-stands = 你不用提示的最佳时间是 { $time }。
win-ahead = 你比幻影快了 { $seconds } 秒。
win-behind = 幻影比你快了 { $seconds } 秒。
next-maze = 下一座迷宫
next-level = 下一关
journey-map = 返回地图
play-again = 再玩一次
watch-replay = 观看回放
copy-result = 复制成绩
save-run = 保存飞行记录
result-line = Mazewing { $title } { $stars } { $time }，{ $moves } 步（标准 { $par } 步） { $code }
result-line-cost = Mazewing { $title } { $stars } { $time }，代价 { $moves }（标准 { $par }）{ $code }

## Records and runs

records-sizes = 各种大小
records-files = 文件
records-own-maze = 手绘迷宫
records-none = 还没有记录。到达钻石后，最佳用时和步数会保存在这里。
with-hint = { $figure }（用过提示）
run-offer = 这是一段用时 { $time } 的飞行记录。要和幻影比赛，还是观看回放？
race = 比赛
watch = 观看

## The journey

garden-idea-0 = 找到出路
garden-idea-1 = 采齐花蜜
garden-idea-2 = 形状与轮廓
garden-idea-3 = 钥匙与门
garden-idea-4 = 只见眼前
garden-idea-5 = 桥与楼层
garden-idea-6 = 在冰上滑行
garden-idea-7 = 这边进，那边出
garden-idea-8 = 智取蜘蛛
garden-idea-9 = 飞进迷宫里面

## A maze of your own

rows = 行数
columns = 列数
rings = 环数
size-too-small = 必须大于 { $least }
size-too-large = 不能超过 { $most }
size-not-a-number = 请输入大于 { $least } 的整数
difficulty = 难度
difficulty-any = 不限
custom-outline = 轮廓
outline-none = 无
outline-word = 文字
outline-own = 自定义
outline-text = 字母
size-automatic = 自动
outline-file = 从图片……
custom-twists = 环路、楼层、钥匙和夜晚
loops = 环路
bridges = 桥
floors = 楼层
nectar = 花蜜
keys = 钥匙
night = 夜晚：只看得见眼前的路
night-short = 夜晚
custom-rules = 冰面、传送门、蜘蛛和地形
custom-rules-need-squares = 冰面和蜘蛛需要单层、没有桥的方格迷宫。
ice = 冰面
portals = 传送门
spider = 蜘蛛
terrain = 地形
ground-grass = 草地
ground-sand = 沙地
ground-mud = 泥地
ground-water = 水域
custom-algorithm = 算法与起终点
generator = 算法
rule = 生长位置
rule-mixed = 多数取最新
rule-newest = 最新的格子
rule-oldest = 最早的格子
rule-random = 任意格子
ends = 起终点
ends-usual = 自动
ends-corners = 对角
ends-farthest = 相距最远
ends-random = 任意位置
ends-centre = 通往中心
ends-garden = 同花园
thick-walls = 墙与路一样宽
custom-facts = { $size } · 难度 { $grade }/10 · 标准步数 { $moves }
custom-sample = 这只是小样。点击“开始”生成整座迷宫。
shuffle = 换一个
code = 分享码

## Settings

language-system = 跟随系统
setting-scale = 界面大小
setting-speed = 飞行速度
setting-fly = 按一次键就飞到下一个路口
setting-trail = 显示走过的路
setting-ghost = 与我的最佳记录的幻影比赛
setting-reduced-motion = 减少动画
setting-sound = 声音
setting-keys = 按键
setting-keys-remark = 按 + 添加按键；点击已有的按键可将其移除。
add-key = { $control }：添加按键（{ $key }）
remove-key = { $control }：移除 { $key }
press-a-key = 请按键……
key-taken = { $key } 不再用于：{ $control }
reset-keys = 恢复默认按键

## How to play

help-goal-title = 到达钻石
help-goal = 让蝴蝶飞过树篱。每局游戏都会随时保存，可以在“我的迷宫”里继续。
help-flying-title = 用键盘
help-flying = 按一下走一格，按住则一直飞。提前按住转向键，会在第一个开口处转弯。Shift 加方向键直接飞到下一个路口。
help-pointer-title = 用鼠标、手指或手柄
help-pointer = 拖动蝴蝶，或点一下它看得见的地方。点蝴蝶可以上下楼梯。在触摸屏上，随处一划就能飞到下一个路口。手柄：A 上下楼梯，B 撤销，X 和 Y 提示，肩键斜飞。
help-stars-title = 三颗星
help-stars = 到达终点、不用提示、接近标准步数（获胜所需的最少步数），各得一颗星。撤销的步数不计。
help-nectar-title = 花蜜
help-nectar = 有花蜜的迷宫里，采齐每一滴，钻石才会打开。
help-keys-title = 钥匙与门
help-keys = 门上是什么形状，就用什么形状的钥匙打开。
help-ice-title = 冰面
help-ice = 在冰上会一直滑行，直到被挡住。如果无路可走，撤销会退回到还能获胜的位置。
help-portals-title = 传送门
help-portals = 停在传送门上，就会从编号相同的另一扇门出来。
help-spider-title = 蜘蛛
help-spider = 你走一步，它走两步：先尽量靠近你所在的列，否则靠近你所在的行。把它引到树篱后面。按 T 或点蝴蝶可以等待。
help-far-title = 在大迷宫里
help-far = 可以在路口插旗。用滚轮或双指缩放，拖动画面或点小地图四处查看。
help-inside-title = 身临其境
help-inside = 在“视图”菜单中选择“身临其境”，即可俯冲到树篱之间。按上向前飞，按左、右转向，按下向后转。钻石上方立着一道光柱，小地图显示你见过的地方。使用手柄时，按下右摇杆。
help-inside-touch = 点按“入内”，即可俯冲到树篱之间。用圆形按钮操控，或者滑动：上滑向前飞，左右滑转向，下滑向后转。钻石上方立着一道光柱，小地图显示你见过的地方。

## My mazes

my-mazes = 我的迷宫
rename = 重命名
delete = 删除
game-gone = 这局游戏已在另一个窗口里完成或删除。
drawing-gone = 这幅草图已在另一个窗口里删除。
my-games = 游戏
my-games-none = 没玩完的游戏会留在这里。
my-drawings = 草图
my-drawings-none = 在“编辑”里画的迷宫会保存在这里。
drawing-title = 草图 { $size }
time-played = 已玩 { $time }
age-now = 刚刚
age-minutes = { $count } 分钟前
age-hours = { $count } 小时前
age-days = { $count } 天前
new-name = 新名称
not-renamed = 名称未能保存。
delete-title = 要永久删除吗？
deleted = 已删除
not-deleted = 没有删除：它已在另一个窗口里改动，或存储出错。
backup = 备份
backup-about = 一个文件包含你的游戏、草图、纪录和设置。在另一台设备上添加时只会增补，不会覆盖。
backup-about-browser = 浏览器可能清除网站保存的内容，Safari 在一周未使用后就会清除。备份包含你的游戏、草图、纪录和设置，添加时只会增补，不会覆盖。
backup-save = 保存备份…
backup-add = 从备份添加…
backup-added = 已读取备份
backup-not-added = 备份未能全部存入。请腾出空间后再次添加，内容不会重复。

## Two players

duel = 双人对战
duel-remark = 和朋友比一比
duel-about = 两人从不同位置出发，到钻石的距离相同。先到的人赢下一局，三局两胜。
duel-controls = 玩家 1 用 W A S D，玩家 2 用方向键，也可以各用一个手柄。在触摸屏上，各自在自己那一端滑动。
duel-controls-touch = 把屏幕放在两人中间，各自在自己那一端滑动。
duel-size = 迷宫
duel-small = 小
duel-medium = 中
duel-large = 大
duel-handicap = 让步
duel-handicap-none = 不让
duel-handicap-small = 让一点
duel-handicap-large = 让很多
duel-for-player = 让玩家 { $player }
duel-start = 开始比赛
duel-player = 玩家 { $player }
duel-keys-1 = W A S D
duel-keys-2 = 方向键
duel-keys-1-touch = 在这边滑动
duel-keys-2-touch = 在这边滑动
duel-score = { $name }，已赢 { $wins } 局
duel-go = 开始！
duel-round-won = 玩家 { $player } 赢下这一局
duel-won = 玩家 { $player } 获胜！
duel-next-round = 下一局
duel-rematch = 再来一场
duel-change = 更改设置
