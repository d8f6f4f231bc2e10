package words

// Where rows come from.
var (
	FlagFile   = Text{"read the row from `FILE` (- is standard input)", "从文件 `FILE` 读取硬币（- 表示标准输入）"}
	FlagLayout = Text{
		"`LAYOUT` is row (all numbers are one row), rows (a row a line) or counted (a count, then the coins)",
		"`LAYOUT` 为 row（所有数是一排）、rows（每行一排）或 counted（先写枚数，再写硬币）",
	}
	FlagColumn = Text{"read a table's column `NAME`, or its number from 1", "读取表格中名为 `NAME` 的列，也可写列号（从 1 起）"}

	CannotRead  = Text{"cannot read {0}: {1}", "无法读取 {0}：{1}"}
	FileAndArgs = Text{"give the row either as arguments or with -f, not both", "硬币要么写在参数里，要么用 -f 给出，不能两者都用"}
	SeveralRows = Text{
		"the input holds several rows, and this command takes one; use --layout row to join them",
		"输入中有多排硬币，而本命令只接受一排；要连成一排，请加 --layout row",
	}
	NoInput      = Text{"there are no coins in the input; write [] for the empty row", "输入中没有硬币；空的一排请写作 []"}
	TooManyCoins = Text{"the row is past the limit of {0} coins", "这排硬币超出了 {0} 枚的上限"}
	NotWhole     = Text{"{0} is not a whole number", "{0} 不是整数"}
)
