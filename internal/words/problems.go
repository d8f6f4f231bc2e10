package words

// The problems command.
var (
	ProblemsShort = Text{"List the judge problems, with their rules and limits", "列出各评测题目及其规则和数据范围"}
	ProblemsLong  = Text{
		`Lists the online judges' problems that judge, check and gen know: each one's
rule, input, answer and limits, and what its judge makes of a tie. Limits that
a judge does not state are marked as assumed.`,
		`列出 judge、check 和 gen 支持的在线评测题目：各题的规则、输入、答案、数据范围，
以及平局如何判定。题面没有给出的数据范围会注明是假定的。`,
	}
	UnknownProblem = Text{
		`unknown problem {0}; did you mean {1}? "coinline problems" lists them all`,
		"没有 {0} 这道题；是否想输入 {1}？“coinline problems” 可列出全部题目",
	}

	ProblemHeading         = Text{"{0}; rule {1}", "{0}；规则 {1}"}
	ProblemHeadingFunction = Text{"{0}; rule {1}; function {2}", "{0}；规则 {1}；函数 {2}"}
	ProblemInput           = Text{"Input:  {0}", "输入：{0}"}
	ProblemAnswer          = Text{"Answer: {0}", "答案：{0}"}
	ProblemLimits          = Text{"Limits: {0}", "范围：{0}"}
)

// The judges' input formats.
var (
	FormatArray       = Text{"one row a line, as in [1,2,2]", "每行一排硬币，如 [1,2,2]"}
	FormatNumber      = Text{"one pile size a line, as in 5", "每行一个硬币总数，如 5"}
	FormatRow         = Text{"n, then n coins", "先是 n，再是 n 枚硬币"}
	FormatColumn      = Text{"n, then n coins, one a line", "先是 n，再是 n 枚硬币，每行一枚"}
	FormatRowsToZero  = Text{"cases of n and n coins, then 0", "多组数据，每组是 n 和 n 枚硬币，以 0 结束"}
	FormatCountedRows = Text{"t, then t cases of n and n coins", "先是 t，再是 t 组数据，每组是 n 和 n 枚硬币"}
	FormatPileCount   = Text{"the pile size and k, then k takes", "硬币总数和 k，再是 k 种取法"}
	FormatCountPile   = Text{"k and the pile size, then k takes", "k 和硬币总数，再是 k 种取法"}
	FormatPileLines   = Text{"one case a line: the pile size, k, and k takes", "每行一组数据：硬币总数、k 和 k 种取法"}
)

// The judges' answers.
var (
	FormTie         = Text{"{0}; a tie is {1}", "{0}；平局为 {1}"}
	FormTieInferred = Text{"{0}; a tie is {1} (inferred)", "{0}；平局为 {1}（推断）"}
	FormFirstTotal  = Text{"the first player's total", "先手的总分"}
	FormBothTotals  = Text{"both totals, the first player's first", "先手和后手的总分"}
	FormMargin      = Text{"the margin; a tie is 0", "分差；平局为 0"}
	FormEveryPile   = Text{"W or L for each pile size from 1 up", "从 1 起的每个硬币总数各一个字母，W 或 L"}
)

// The judges' limits.
var (
	LimitCases         = Text{"{0} cases", "{0} 组数据"}
	LimitPile          = Text{"pile {0}", "硬币总数 {0}"}
	LimitTakes         = Text{"{0} takes", "{0} 种取法"}
	LimitCoins         = Text{"{0} coins", "{0} 枚硬币"}
	LimitValues        = Text{"values {0}", "面值 {0}"}
	LimitEvenLength    = Text{"an even number of them", "枚数为偶数"}
	LimitOddSum        = Text{"an odd sum", "总和为奇数"}
	LimitDistinct      = Text{"all different", "互不相同"}
	LimitRising        = Text{"rising", "严格递增"}
	LimitWithinPile    = Text{"none above the pile", "均不超过硬币总数"}
	LimitHasOne        = Text{"1 among them", "其中有 1"}
	LimitList          = Text{"{0}, {1}", "{0}，{1}"}
	LimitsAllAssumed   = Text{"{0} (assumed: none are stated)", "{0}（题面未给出，系假定）"}
	LimitValuesAssumed = Text{"{0} (the values' range is assumed)", "{0}（面值范围系假定）"}
)
