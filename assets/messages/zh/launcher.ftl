name = Parlor
tagline = 五款小游戏，挑一款，坐下来玩。
cannot-open = 无法打开{ $game }：{ $cause }
settings-trouble = 设置文件有问题：{ $cause }
