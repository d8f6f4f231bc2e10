package words

// Reading a line of play.
var (
	BadMove = Text{
		"move {1}, {0}, is not a move: write a side and a count, as in L2 or R1",
		"第 {1} 步 {0} 不是一步棋：请写方向和枚数，如 L2 或 R1",
	}
)
