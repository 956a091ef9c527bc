## The preview of a file

import-title = 核对迷宫
import-menu = 核对上一个文件…
import-second-look = 要对照原图或保存答案，请选“游戏”菜单中的“核对上一个文件”。
import-reading = 正在读取…
import-route = { $moves } 步可以走通
import-route-cost = { $moves } 步可解，代价为 { $cost }
import-route-on-pixels = 已在图片上解出
import-no-route = 起点和终点之间没有路
import-show-route = 显示路线
import-show-doubt = 查看有疑问的位置（共 { $count } 处）
import-doubt-at = 第 { $index } 处，共 { $count } 处，位于图片第 { $row } 行、第 { $col } 列

import-stage = 迷宫。用方向键选择位置，按回车键把起点或终点移到那里。
import-stage-corners = 图片。接下来是四个角：用方向键移动，按 Enter 重新识别迷宫。
import-click-start = 点击迷宫，放置起点
import-click-goal = 点击迷宫，放置终点
import-drag-corners = 把每个圆环拖到迷宫的一个角上
import-picture = 原图
import-as-read = 识别结果
import-zoom-in = 放大
import-zoom-out = 缩小
import-fit = 显示全部
import-at-road = 第 { $row } 行，第 { $col } 列：路
import-at-wall = 第 { $row } 行，第 { $col } 列：墙
import-not-road = 起点和终点必须在迷宫内的路上。

import-ends = 起点和终点
import-ends-corners = 起点、终点和四角
import-move-start = 移动起点
import-move-goal = 移动终点
import-ends-how = 也可以拖动起点和终点。用键盘时，按 Tab 键选中迷宫，再用方向键和回车键。
import-ends-how-touch = 也可以拖动起点和终点。
import-move-corners = 移动四角
import-corners-how = 点击可移动最近的角。使用键盘时，按 Tab 选中一个角，再用方向键和 Enter。
import-corners-how-touch = 轻点可移动最近的角。
import-find-corners = 重新查找四角
import-top-left = 左上角
import-top-right = 右上角
import-bottom-right = 右下角
import-bottom-left = 左下角
import-corner-at = { $corner }：第 { $row } 行，第 { $col } 列

import-walls = 墙
import-swap = 对调墙和路
import-by-grid = 方形网格
import-by-pixels = 任意形状，按像素
import-symbols = 填色的符号是墙。点选即可切换。
import-space = 空格
import-is-wall = { $symbol } 是墙
import-costs = 地形
import-costs-none = 无地形
import-costs-numbers = 数字即代价
import-costs-symbols = 为每个符号指定代价
import-costs-how = 选择一个符号，指定它代表什么。
import-cost-wall = 墙
import-cost-road = 道路 1
import-symbol-is = { $symbol }：{ $kind }

import-play = 开始玩
import-edit = 编辑
import-learn = 学习
import-save-as = 另存为…
import-save-answer = 把答案保存为图片…
