package words

// What the page finds wrong with a link or a row.
var (
	PageBadRequest  = Text{"the request is not one JSON object of the page's fields: {0}", "请求不是由页面字段组成的单个 JSON 对象：{0}"}
	PageTextTooLong = Text{"the text is past the page's limit of {0} bytes", "文本超出了页面 {0} 字节的上限"}
	PagePileProblem = Text{`{0} is played on a pile, not on a row; "coinline judge {0}" answers it`, "{0} 取的是一堆而不是一排；请用 “coinline judge {0}” 求解"}
	PageNoSuchRow   = Text{"there is no row {0}: the text holds {1} {1|row|rows}", "没有第 {0} 排：文本中共有 {1} 排"}
	PageSeveralRows = Text{"the text holds {0} rows, and this is row {1}", "文本中有 {0} 排硬币，这里显示第 {1} 排"}
	PageVerdictOnly = Text{"only the verdict is shown, because {0}", "这里只显示结论，因为{0}"}
	PageNoTriangle  = Text{"the triangle is drawn for up to {0} coins, so this table follows the best line", "三角表只为 {0} 枚以内的硬币绘制，所以这里只列出最佳走法经过的格子"}

	PageJudgeExpects  = Text{"{0} expects: {1}", "{0} 的标准答案：{1}"}
	PageJudgeCannot   = Text{"{0} has no answer for this row: it takes whole numbers that add up within int64", "{0} 无法评测这排硬币：它只接受总和在 int64 以内的整数"}
	PageOutsideLimits = Text{"outside the limits of {0}: {1}", "超出了 {0} 的数据范围：{1}"}
)

// The board and the game.
var (
	PageToMove     = Text{"Move {0}: {1} to play", "第 {0} 步：轮到{1}"}
	PageYourMove   = Text{"Move {0}: your turn", "第 {0} 步：轮到你"}
	PageEngineMove = Text{"Move {0}: the engine's turn", "第 {0} 步：轮到电脑"}
	PageGameOver   = Text{"Game over: {0}", "对局结束：{0}"}
	PageYouWin     = Text{"You win by {0}.", "你赢了 {0} 分。"}
	PageEngineWins = Text{"The engine wins by {0}.", "电脑赢了 {0} 分。"}
	PageNobodyWins = Text{"The game is a tie.", "这局是平局。"}
	PageOutlook    = Text{"With best play from here: {0}.", "此后双方都按最佳走法：{0}。"}
	PageFirstWins  = Text{"first wins, {0}\u00a0:\u00a0{1}", "先手胜，{0}\u00a0:\u00a0{1}"}
	PageSecondWins = Text{"second wins, {0}\u00a0:\u00a0{1}", "后手胜，{0}\u00a0:\u00a0{1}"}
	PageTie        = Text{"tie, {0}\u00a0:\u00a0{1}", "平局，{0}\u00a0:\u00a0{1}"}
	PageMistake    = Text{"Gives away {0}. Better: {1}.", "损失 {0} 分。更好的走法：{1}。"}
	PageCorrection = Text{"Best play from move {0}", "从第 {0} 步起按最佳走法"}
	PageFinishBest = Text{"Finish with best play", "按最佳走法走完"}
)

// The lesson and the quiz.
var (
	PageEmptyTable   = Text{"Start with an empty table", "从一张空表开始"}
	PageFillTriangle = Text{
		"Each cell needs only shorter runs, so fill the triangle from the single coins on its diagonal. Rows are i and columns are j.",
		"每一格只用到更短的区间，所以从对角线上的单枚硬币开始填。行是 i，列是 j。",
	}
	PageFillStates = Text{
		"The whole table is too large to draw. These are the cells along the best line, filled from the end of the game back to its start.",
		"整张表太大，画不下。这里是最佳走法经过的格子，从终局倒推到开局。",
	}
	PageMoreMoves = Text{"And {0} more {0|move|moves}, none better.", "另有 {0} 种走法，都不会更好。"}
	PageFullTable = Text{"The table is full: read off the winner", "表填完了：看看谁赢"}
	PageTracing   = Text{"Trace the best line through the table", "沿表回溯最佳走法"}
	PageTraced    = Text{"At {0} it is {1}'s turn, and the cell's value came from {2}.", "在 {0} 轮到{1}，这一格的值来自 {2}。"}

	PageQuestion   = Text{"What is {0}?", "{0} 是多少？"}
	PageRightGuess = Text{"Right!", "答对了！"}
	PageWrongGuess = Text{"{0} is not it. Work out each move, then take the largest.", "{0} 不对。先算出每种走法，再取最大的。"}
	PageNotANumber = Text{"{0} is not a number.", "{0} 不是一个数。"}
)

// The page's lists.
var (
	PageOtherRule       = Text{"other counts…", "其他枚数……"}
	PageExampleWin      = Text{"The first player wins", "先手胜"}
	PageExampleLoss     = Text{"The first player cannot win", "先手赢不了"}
	PageExampleLesson   = Text{"Taking less wins", "少拿反而赢"}
	PageExampleGreedy   = Text{"Greedy play goes wrong", "贪心走法出错"}
	PageExampleNegative = Text{"Negative coins", "负数硬币"}
	PageExampleDecimal  = Text{"An exact tie in decimals", "小数恰好打平"}
	PageExampleEnds     = Text{"From either end", "两端都能取"}
	PageExampleDoubling = Text{"A growing take", "越取越多"}
)

// PageLabels names the texts that the page's scripts place themselves.
func PageLabels() map[string]Text {
	return map[string]Text{
		"tagline": {"Coins in a line, solved exactly", "硬币排成线，精确求解"},
		"views":   {"Views", "视图"},
		"board":   {"Board", "分析"},
		"lesson":  {"Lesson", "讲解"},
		"quiz":    {"Quiz", "练习"},
		"play":    {"Play", "对弈"},
		"lang":    {"中文", "English"},
		"theme":   {"Switch between light and dark", "切换浅色与深色"},
		"copy":    {"Copy link", "复制链接"},
		"copied":  {"Copied", "已复制"},
		"offline": {"The engine does not answer. Is coinline serve still running?", "引擎没有响应。coinline serve 还在运行吗？"},
		"retry":   {"Try again", "重试"},

		"row":      {"Row of coins", "一排硬币"},
		"rule":     {"Rule", "规则"},
		"ruleName": {"Rule, as in left:2-5,9", "规则，如 left:2-5,9"},
		"problems": {"Judge problems", "评测题目"},
		"examples": {"Examples", "示例"},
		"random":   {"Random row", "随机一排"},
		"layout":   {"Layout (--layout)", "排列方式（--layout）"},
		"auto":     {"as the text suggests", "自动判断"},
		"oneRow":   {"row: all numbers are one row", "row：所有数是一排"},
		"rows":     {"rows: a row a line", "rows：每行一排"},
		"counted":  {"counted: a count, then the coins", "counted：先写枚数，再写硬币"},
		"column":   {"Column (--column)", "列（--column）"},
		"pick":     {"Which row", "第几排"},
		"inLink":   {"In the link:", "链接有误："},

		"first":     First,
		"second":    Second,
		"you":       PlayYou,
		"engine":    PlayEngine,
		"coins":     {"The coins", "硬币"},
		"noCoins":   {"No coins", "没有硬币"},
		"showAll":   {"Show all", "全部显示"},
		"takes":     ColumnTakes,
		"score":     ColumnScore,
		"perfect":   {"If both play perfectly from the start", "如果双方从头到尾都不失误"},
		"worth":     {"worth", "价值"},
		"worthHelp": {"A move's worth is its player's margin over the coins that are left.", "一步的价值，是走这一步的人在剩余硬币上的分差。"},
		"best":      ColumnBest,
		"line":      {"Moves", "走法记录"},
		"review":    {"Review", "点评"},
		"noMoves":   {"Choose a move, or click a coin.", "请选一种走法，或点击硬币。"},
		"turning":   {"Changed the winner.", "改变了胜负。"},
		"chart":     {"The first player's margin with best play, after each move", "每步之后，按最佳走法先手的分差"},
		"greedy":    {"Greedy line", "贪心走法"},
		"clear":     {"Clear", "清空"},

		"toStart":  {"To the start", "回到开头"},
		"back":     {"Back", "上一步"},
		"forward":  {"Next", "下一步"},
		"toEnd":    {"To the end", "跳到末尾"},
		"step":     {"Step", "步骤"},
		"run":      {"Run", "自动演示"},
		"pause":    {"Pause", "暂停"},
		"begin":    {"Begin", "开始"},
		"table":    {"The table", "动态规划表"},
		"method":   {"The method", "方法"},
		"writing":  {"being written", "正在填写"},
		"reading":  {"being read", "正在读取"},
		"onLine":   {"best line", "最佳走法"},
		"opponent": {"opponent", "对手"},
		"guess":    {"Your answer", "你的答案"},
		"check":    {"Check", "检查"},
		"reveal":   {"Show me", "看答案"},

		"level":   {"Engine", "电脑水平"},
		"side":    {"You play", "你是"},
		"hint":    {"Show values", "显示价值"},
		"undo":    {"Undo", "悔棋"},
		"newGame": {"New game", "重新开局"},
	}
}
