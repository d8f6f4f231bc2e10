package words

// The judge command.
var (
	JudgeShort = Text{"Answer a judge's problem in its own format, or validate an input", "按评测题目的格式作答，或校验输入数据"}
	JudgeLong  = Text{
		`Reads a problem's input from standard input and prints the answers, both in the
judge's own format: a reference solution. Where the judge calls a function, each
line is one argument and gets one answer. Input outside the problem's limits is
still answered, with a note. Malformed input exits 2.

"coinline problems" lists the problems.`,
		`从标准输入读取题目的输入并输出答案，格式与评测系统一致，可直接当作标程。
对于评测系统调用函数的题目，每行是一个参数，对应一行答案。
超出数据范围的输入仍会作答，并给出提示；格式有误则以退出码 2 结束。

“coinline problems” 可列出全部题目。`,
	}
	FlagValidate = Text{"do not answer: name each limit that the input breaks, and exit 1 if there is one", "不作答，只指出输入违反的每条限制；如有违反，退出码为 1"}

	JudgeNeedsProblem = Text{`name a problem, as in "coinline judge lintcode-395"; "coinline problems" lists them`, "请指定题目，如 “coinline judge lintcode-395”；“coinline problems” 可列出全部题目"}
	JudgeWaiting      = Text{"type the input of {0}: {1}. End it with {2}.", "请键入 {0} 的输入：{1}。按 {2} 结束。"}
	JudgeBeyond       = Text{"outside the limits of {0}: {1}", "超出 {0} 的数据范围：{1}"}
	JudgeBeyondGuess  = Text{"outside the limits assumed for {0}: {1}", "超出为 {0} 假定的数据范围：{1}"}
	JudgeMoreBeyond   = Text{"the input breaks these limits {0} more {0|time|times}; --validate lists them all", "另有 {0} 处违反上述限制；--validate 可全部列出"}
	JudgeValid        = Text{"Valid: {0} {0|case|cases} within the limits of {1}.", "校验通过：{0} 组数据均符合 {1} 的数据范围。"}
	JudgeInvalid      = Text{"Not valid for {1}: {0} broken {0|limit|limits}.", "校验未通过：有 {0} 处违反 {1} 的限制。"}
)

// Malformed input, and cases that have no answer.
var (
	JudgeAtLine        = Text{"line {0}: {1}", "第 {0} 行：{1}"}
	JudgeCannotRead    = Text{"cannot read the input: {0}", "无法读取输入：{0}"}
	JudgeNoInput       = Text{"the input is empty; expected {0}", "输入为空；格式应为：{0}"}
	JudgeExpected      = Text{"expected {0}, but found {1}", "此处应为{0}，却读到 {1}"}
	JudgeLineEnds      = Text{"expected {0}, but the line ends", "此处应为{0}，但这一行已结束"}
	JudgeInputEnds     = Text{"expected {0}, but the input ends", "此处应为{0}，但输入已结束"}
	JudgeNegativeCount = Text{"{0} cannot be {1}", "{0}不能是 {1}"}
	JudgeHugeNumber    = Text{"{0} is past the limit of a 64-bit whole number", "{0} 超出了 64 位整数的范围"}

	JudgeArray          = Text{"a row in brackets, as in [1,2,2]", "方括号括起的一排硬币（如 [1,2,2]）"}
	JudgeCommaOrBracket = Text{`"," or "]"`, "逗号或右方括号"}
	JudgeCoin           = Text{"a coin (a whole number)", "一枚硬币（整数）"}
	JudgeNthCoin        = Text{"coin {0} of {1} (a whole number)", "第 {0} 枚硬币（整数，共 {1} 枚）"}
	JudgeNthTake        = Text{"take {0} of {1} (a whole number)", "第 {0} 种取法（整数，共 {1} 种）"}
	JudgePileSize       = Text{"the pile size (a whole number)", "硬币总数（整数）"}
	JudgeTarget         = Text{"the target (a whole number)", "目标值（整数）"}
	JudgeCaseCount      = Text{"the number of cases", "数据组数"}
	JudgeCoinCount      = Text{"the number of coins", "硬币枚数"}
	JudgeTakeCount      = Text{"the number of takes", "取法种数"}
	JudgeEndOfLine      = Text{"the end of the line", "行尾"}
	JudgeEndAfterZero   = Text{"the end of the input after the closing 0", "输入的末尾（已读到表示结束的 0）"}
	JudgeEndAfterCounts = Text{"the end of the input after all that it counts", "输入的末尾（声明的个数已读完）"}

	JudgeNegativePile   = Text{"a pile cannot hold {0} coins", "硬币总数不能是 {0}"}
	JudgeBadTake        = Text{"a move cannot take {0} coins: takes begin at 1", "一步不能取 {0} 枚：至少要取 1 枚"}
	JudgePileTooHard    = Text{"a pile of {0} is past the work limit for these takes", "按这些取法，求解 {0} 枚硬币超出了计算量上限"}
	JudgeTooManyLetters = Text{"an answer of {0} letters is past the limit of {1}", "答案有 {0} 个字母，超出上限 {1}"}
)

// Broken limits. {0} is the number at fault.
var (
	BreachCases       = Text{"the number of cases is {0}, outside {1}", "数据组数为 {0}，不在 {1} 之内"}
	BreachCoinCount   = Text{"the number of coins is {0}, outside {1}", "硬币枚数为 {0}，不在 {1} 之内"}
	BreachTakeCount   = Text{"the number of takes is {0}, outside {1}", "取法种数为 {0}，不在 {1} 之内"}
	BreachPile        = Text{"the pile is {0}, outside {1}", "硬币总数为 {0}，不在 {1} 之内"}
	BreachTarget      = Text{"the target is {0}, outside {1}", "目标值为 {0}，不在 {1} 之内"}
	BreachUnequal     = Text{"the second array has {0} {0|value|values}, and the first has {1}", "第二个数组有 {0} 个值，第一个却有 {1} 个"}
	BreachOther       = Text{"value {1} of the second array is {0}, outside {2}", "第二个数组的第 {1} 个值为 {0}，不在 {2} 之内"}
	BreachOddLength   = Text{"the number of coins is {0}, and must be even", "硬币枚数为 {0}，应为偶数"}
	BreachEvenSum     = Text{"the sum of the coins is even, and must be odd", "硬币总和是偶数，应为奇数"}
	BreachCoin        = Text{"the value of coin {1} is {0}, outside {2}", "第 {1} 枚硬币的面值为 {0}，不在 {2} 之内"}
	BreachTake        = Text{"take {1} is {0}, and must be at least 1", "第 {1} 种取法为 {0}，应不小于 1"}
	BreachRepeat      = Text{"take {1} is {0} again, and takes must be distinct", "第 {1} 种取法 {0} 重复出现，取法应互不相同"}
	BreachNotRising   = Text{"take {1} is {0}, and takes must be rising", "第 {1} 种取法为 {0}，取法应严格递增"}
	BreachAbovePile   = Text{"take {1} is {0}, above the pile of {2}", "第 {1} 种取法为 {0}，超过了硬币总数 {2}"}
	BreachNoOne       = Text{"1 must be among the takes", "取法中必须有 1"}
	BreachManyAnswers = Text{"equally good lines of play may end in different totals, so another answer may be right too", "同样好的几种走法可能得到不同的总分，因此正确答案可能不止一个"}
	BreachTerminator  = Text{"the input must end with a line that holds 0", "输入应以单独一行 0 结束"}
	BreachAndMore     = Text{"{0} (and {1} more like it)", "{0}（另有 {1} 处同类问题）"}
)
