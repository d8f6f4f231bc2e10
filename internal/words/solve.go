package words

// The solve command.
var (
	SolveShort = Text{"Say who wins a row, by what score, and what to take first", "判断谁赢、比分多少、第一步怎么取"}
	FlagLine   = Text{"also print a whole best line", "同时给出一整局最佳走法"}
	FlagQuiet  = Text{"print only true or false: does the first player win?", "只输出 true 或 false：先手是否获胜"}
)
