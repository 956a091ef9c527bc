too-large-to-watch = 这个迷宫有 { $cells } 个格子；观看算法的上限是 { $most } 个
too-large-to-animate = 这个迷宫超过了 GIF 的上限（{ $most } 个格子）；可以用 PNG 显示最终结果
too-long-to-animate = { $method } 在这里需要超过 { $most } 步，超出了 GIF 的上限；请换一个小些的迷宫
bad-animation-size = GIF 的尺寸须在 { $least } 到 { $most } 像素之间
