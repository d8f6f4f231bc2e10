package words

// Where rows come from.
var (
	FlagFile   = Text{"read the row from `FILE` (- is standard input)", "从文件 `FILE` 读取硬币（- 表示标准输入）"}
	FlagLayout = Text{
		"`LAYOUT` is row (all numbers are one row), rows (a row a line) or counted (a count, then the coins)",
		"`LAYOUT` 为 row（所有数是一排）、rows（每行一排）或 counted（先写枚数，再写硬币）",
	}
	FlagColumn = Text{"read a table's column `NAME`, or its number from 1", "读取表格中名为 `NAME` 的列，也可写列号（从 1 起）"}

	CannotRead    = Text{"cannot read {0}: {1}", "无法读取 {0}：{1}"}
	StandardInput = Text{"standard input", "标准输入"}
	FileName      = Text{`"{0}"`, `"{0}"`}
	NoSuchFile    = Text{"no such file", "文件不存在"}
	IsDirectory   = Text{"it is a folder", "这是一个目录"}
	FileNeedsFlag = Text{"{0} is a file, not a coin; put -f before it", "{0} 是文件而不是硬币；请在它前面加上 -f"}
	FileAndArgs   = Text{"give the row either as arguments or with -f, not both", "硬币要么写在参数里，要么用 -f 给出，不能两者都用"}
	SeveralRows   = Text{
		"the input holds several rows, and this command takes one; use --layout row to join them",
		"输入中有多排硬币，而本命令只接受一排；要连成一排，请加 --layout row",
	}
	InputChanged = Text{"the input changed while it was being read", "输入在读取过程中发生了变化"}
	CannotSpool  = Text{
		"cannot keep the piped input in a temporary file in {0}: {1}; make room there, set TMPDIR, or give a file with -f",
		"无法把管道输入暂存到 {0}：{1}；请腾出空间、设置 TMPDIR，或改用 -f 指定文件",
	}
	ReadingInput = Text{"Reading", "正在读取"}
)

// Faults in a row.
var (
	AtPlace = Text{"line {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}"}

	NoInput      = Text{"there are no coins in the input; write [] for the empty row", "输入中没有硬币；空的一排请写作 []"}
	NotANumber   = Text{"{0} is not a number", "{0} 不是数"}
	NotWhole     = Text{"{0} is not a whole number", "{0} 不是整数"}
	NotText      = Text{"{0} is not text; save a spreadsheet as CSV, and unpack an archive first", "{0} 不是文本；电子表格请另存为 CSV，压缩包请先解压"}
	CoinsLeftOut = Text{"{0} leaves coins out; write every coin", "{0} 省略了硬币；请写出每一枚"}
	EmptyCell    = Text{"an empty cell stands where a coin should; fill it in or remove it", "该有硬币的地方是空的；请补上数值或删去这个空位"}

	Unclosed        = Text{"{0} is never closed", "{0} 没有闭合"}
	Unopened        = Text{"{0} matches no opening bracket", "{0} 没有与之配对的左括号"}
	ListAmongCoins  = Text{"{0} opens a list in the middle of a row", "{0} 在一排硬币中间又开始了一个列表"}
	CoinOutsideList = Text{"{0} stands outside the brackets of any row", "{0} 不在任何一排的括号之内"}
	NoListInside    = Text{"{0} holds no list of coins, such as [1, 2, 2]", "{0} 中没有 [1, 2, 2] 这样的硬币列表"}
	LabelAmongCoins = Text{
		"{0} has a label, unlike the coins before it; remove the label or the line",
		"{0} 带有标签，与前面的硬币不同；请删去标签或这一行",
	}
	BracketedNegative = Text{
		"a number alone in round brackets may be a negative coin or a row; write -5 or [5] for (5)",
		"圆括号里单独的一个数既可能是负数，也可能是一排；请把 (5) 写成 -5 或 [5]",
	}

	WrongArguments = Text{"give a value for each of {0}", "请为 {0} 各给出一个值"}
	NoCount        = Text{"{0} needs a whole number first: the count of the coins", "{0} 要求先写一个整数，即硬币的枚数"}
	WrongCount     = Text{
		"the count is {0}, but {1} {1|coin follows|coins follow}; mend the count, or use {2} if it is a coin",
		"枚数写的是 {0}，后面却有 {1} 枚硬币；请改正枚数，若它本身是硬币，请改用 {2}",
	}
)

// Text that can be read in two ways.
var (
	MayBeOneNumber = Text{
		"{0} may be one number or several coins; write one number like 1000 or 1.5, or use {1} or {2} to read several",
		"{0} 既可能是一个数，也可能是几枚硬币；若是一个数，请写成 1000 或 1.5 的样子；若是几枚，请用 {1} 或 {2}",
	}
	MayEndThousands = Text{
		"{0} may be the end of a number like 1,000; write that as 1000, or use {1} or {2} to read it as a coin",
		"{0} 可能是 1,000 这类数的后半截；请把它写成 1000；若确是一枚硬币，请用 {1} 或 {2}",
	}
	ColumnOrRows = Text{
		"{0} may be one number in a column or a row of coins; write numbers like 1234 or 1.5, or use {1} to read a row a line",
		"{0} 既可能是一列中的一个数，也可能是一排硬币；请把数写成 1234 或 1.5 的样子；若每行是一排，请用 {1}",
	}
	DecimalsOrRows = Text{
		"{0} may be one number in a column or a row of coins; use {1} to read decimal commas, or {2} to read a row a line",
		"{0} 既可能是一列中的一个数，也可能是一排硬币；逗号是小数点请用 {1}，每行是一排请用 {2}",
	}
	StrayInColumn = Text{
		"{0} is several numbers in a column of single ones; use {1} to read all as one row, or {2} for a row a line",
		"{0} 有多个数，而其他行大多只有一个；全部连成一排请用 {1}，每行一排请用 {2}",
	}
	DecimalOrThousands = Text{
		"the comma in {0} may mark decimals or thousands; write 1.234 or 1234 for 1,234",
		"{0} 中的逗号既可能是小数点，也可能是千位分隔符；请把 1,234 写成 1.234 或 1234",
	}
	PointsAndCommas = Text{
		"{0} mixes decimal commas with numbers like 1.234, whose point may mark thousands; write 1,234 or 1234 for those",
		"{0}：小数逗号与 1.234 这样的数混用，后者的点可能是千位分隔符；请把它写成 1,234 或 1234",
	}
)

// Faults in a table.
var (
	WhichColumn = Text{
		"the table has several columns; choose {0} with {1}, or use {2} to read a row a line",
		"表格有多列；请用 {1} 选择 {0}；若每行是一排，请用 {2}",
	}
	UnknownColumn  = Text{"{2} {0} is not in the table, whose columns are {1}", "表格中没有 {0} 这一列；{2} 只能从 {1} 中选"}
	NoHeader       = Text{"no header above this line has a column {0}; give {1} a number from 1", "这一行之上没有含 {0} 列的表头；请给 {1} 一个列号（从 1 起）"}
	NoCellInColumn = Text{"{0} has nothing in column {1}", "{0} 的第 {1} 列是空的"}
	CellPastHeader = Text{
		"{0} lies past the header's {1} {1|column|columns}; put a cell that holds a comma in quotes, or use {2} to read a row a line",
		"{0} 超出了表头的 {1} 列；含逗号的单元格请加引号；若每行是一排，请用 {2}",
	}
)

// The reader's limits.
var (
	TooManyDigits  = Text{"{0} is past the limit of {1} digits", "{0} 超出了 {1} 位数字的上限"}
	TooDeep        = Text{"the brackets are past the limit of {0} deep", "括号嵌套超出了 {0} 层的上限"}
	TooManyColumns = Text{"the table is past the limit of {0} columns", "表格超出了 {0} 列的上限"}
	TooManyCoins   = Text{
		"the row is past the limit of {0} coins that applies here{1}",
		"这排硬币超出了此处 {0} 枚的上限{1}",
	}
	OnlySolveStreams = Text{
		"; only solve, under the default rule and without --line, takes any length",
		"；只有默认规则下不带 --line 的 solve 不限长度",
	}
	TooManyWideCoins = Text{
		"the row is past the limit for coins that do not fit in int64, with decimals scaled to whole numbers: {0} coins, and {1} digits in all",
		"这排硬币中有超出 int64 的面值（小数按放大为整数计），此时最多 {0} 枚、合计 {1} 位数字，现已超出上限",
	}
)

// Notes on how the text was read.
var (
	QuotedLine     = Text{"line {0} ({1})", "第 {0} 行（{1}）"}
	SkippedHeading = Text{"skipped {0} above the coins", "已跳过硬币上方的{0}"}
	SkippedLabel   = Text{"line {0}: skipped {1} as a label", "第 {0} 行：{1} 被当作标签，已跳过"}
	SkippedComment = Text{"line {0}: skipped {1} as a comment", "第 {0} 行：{1} 被当作注释，已跳过"}
	SkippedTotals  = Text{"line {0}: skipped {1} as a line of totals", "第 {0} 行：{1} 被当作合计行，已跳过"}
	ReadColumn     = Text{"read the table's column {0}; {1} chooses another", "读取的是表格的 {0} 列；要换一列，请用 {1}"}
	ReadAsCount    = Text{
		"line {0}: read {1} as the count of the coins; use {2} if it is a coin",
		"第 {0} 行：{1} 被当作硬币的枚数；若它是一枚硬币，请用 {2}",
	}
	ReadAsCoin = Text{
		"line {0}: read {1} as a coin; use {2} if it is the count of the coins",
		"第 {0} 行：{1} 被当作一枚硬币；若它是硬币的枚数，请用 {2}",
	}
	ReadAsLoneRow = Text{
		"line {0}: read {1} as a row of one coin, not as a count of the coins; use {2} to join the lines",
		"第 {0} 行：{1} 被当作只有一枚硬币的一排，而不是枚数；要把各行连成一排，请用 {2}",
	}
	ReadAsRows = Text{
		"read a row a line, as line {0} is a row of its own; use {1} to join the lines",
		"第 {0} 行自成一排，所以按每行一排读取；要把各行连成一排，请用 {1}",
	}
	ReadAsSeparate     = Text{"line {0}: read {1} as separate coins, not as decimals or thousands", "第 {0} 行：{1} 按分开的硬币读取，没有当作小数或千位分隔"}
	ReadAsOneNumber    = Text{"line {0}: read {1} as one number, {2}", "第 {0} 行：{1} 被当作一个数，即 {2}"}
	ReadAsDecimalPoint = Text{
		"line {0}: read {1} as a decimal; if its point marks thousands, remove the points",
		"第 {0} 行：{1} 被当作小数；如果其中的点是千位分隔符，请把点去掉",
	}
	ReadAsDecimalComma = Text{"line {0}: read {1} as {2}, with a decimal comma", "第 {0} 行：{1} 中的逗号被当作小数点，即 {2}"}
)
