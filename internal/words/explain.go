package words

// The explain command.
var (
	ExplainShort = Text{"Fill in the table, and show how each cell comes about", "填写动态规划表，讲清每一格的来历"}
	ExplainLong  = Text{
		`Work through the dynamic-programming table on your own row: each cell with its
real numbers, then the verdict, then the best line turn by turn.`,
		`用你给的硬币把动态规划表推演一遍：先代入数字算出每一格，
再得出结论，最后逐步走完最佳走法。`,
	}
	FlagFormat = Text{"`FORMAT` is text, or markdown for a post or a handout", "`FORMAT` 为 text，或便于贴进文章和讲义的 markdown"}

	TableTooLarge = Text{
		"the whole table is past the limit of {0} options; without --json and --all, explain shows both its ends",
		"整张表超出了 {0} 个选项的上限；去掉 --json 和 --all 可以只看表的两头",
	}
)

// The classic lesson.
var (
	ClassicMethod = Text{
		"arr[i] is the most that you can collect from coin i on, if it is your turn there. You take one coin or two. Then the opponent takes one or two, whichever leaves you less: that is each min. Near the end, too few coins may leave the opponent no choice, and then there is no min.",
		"arr[i] 表示轮到你从第 i 枚开始取时，你最多能拿到多少。你取一枚或两枚；对手随后也取一枚或两枚，并且总挑让你拿得更少的那种，这就是式中的 min。接近末尾时，硬币不够的那种取法不参与比较。",
	}
	CaseA      = Text{"case a, take one", "情形 a，取一枚"}
	CaseB      = Text{"case b, take two", "情形 b，取两枚"}
	LargerCase = Text{"arr[i] = the larger of case a and case b", "arr[i] = 情形 a 与情形 b 中的较大者"}

	ReplyNone   = Text{"Nothing is left for the opponent.", "对手已无币可取。"}
	ReplyLast   = Text{"The opponent must take the last coin, {0}.", "对手只能取最后一枚（{0}）。"}
	ReplyOne    = Text{"The opponent takes one, {0}, and leaves you {1} = {2}.", "对手取一枚（{0}），留给你 {1} = {2}。"}
	ReplyTwo    = Text{"The opponent takes two, {0}, and leaves you {1} = {2}.", "对手取两枚（{0}），留给你 {1} = {2}。"}
	ReplyEither = Text{"The opponent takes one or two: both leave you {0}.", "对手取一枚或两枚都一样，留给你 {0}。"}

	BaseOne         = Text{"Base case: one coin is left, and you must take it.", "边界情形：只剩一枚，必须取走。"}
	BaseTwo         = Text{"Base case: two coins are left, so take both.", "边界情形：只剩两枚，全部取走。"}
	BaseTwoNegative = Text{
		`Base case: two coins are left. The usual "take both" is wrong here, because the last coin is negative: leave it to the opponent.`,
		"边界情形：只剩两枚。常见的“两枚全取”在这里是错的：最后一枚是负数，应当留给对手。",
	}
	BaseThree         = Text{"Base case: three coins are left, so take two.", "边界情形：只剩三枚，取两枚。"}
	BaseThreeNegative = Text{
		`Base case: three coins are left. The usual "take two" is wrong here, because the second coin is negative.`,
		"边界情形：只剩三枚。常见的“取两枚”在这里是错的：第二枚是负数。",
	}

	ClassicConclusion = Text{
		"The first player collects arr[0] = {0}. The coins add up to {1}, so the second player gets the rest, {1} - {2} = {3}, and {0} {4} {3}.",
		"先手拿到 arr[0] = {0}。硬币总和是 {1}，所以后手拿到余下的 {1} - {2} = {3}，而 {0} {4} {3}。",
	}
)

// The lesson of the other rules.
var (
	MarginMethod = Text{
		"{0} A move is worth the coins that it takes, less the margin that it leaves to the opponent. Each cell is the worth of its best move.",
		"{0}一步的价值等于取走的硬币之和，减去留给对手的分差。每一格的值就是其中最佳一步的价值。",
	}
	LineMeaning = Text{
		"D[i] is your margin (your total less the opponent's) from coin i on, if it is your turn there.",
		"D[i] 表示轮到你从第 i 枚开始取时，你的分差（你的总值减去对手的总值）。",
	}
	TriangleMeaning = Text{
		"D[i..j] is your margin (your total less the opponent's) when coins i to j are left and it is your turn.",
		"D[i..j] 表示剩下第 i 至第 j 枚且轮到你时，你的分差（你的总值减去对手的总值）。",
	}
	StatesMeaning = Text{
		"D[i, M] is your margin (your total less the opponent's) from coin i on, if it is your turn and you may take up to 2M coins.",
		"D[i, M] 表示轮到你从第 i 枚开始取、且最多可取 2M 枚时，你的分差（你的总值减去对手的总值）。",
	}
	CaseMove         = Text{"{0}", "{0}"}
	BaseStuck        = Text{"Base case: too few coins are left for a move, and they go to nobody.", "边界情形：剩下的硬币不够走一步，不归任何一方。"}
	MarginConclusion = Text{"{0} = {1} is the first player's margin over the whole row.", "{0} = {1} 就是先手在整排硬币上的分差。"}
)

// The frame of every lesson.
var (
	BaseNone       = Text{"Base case: no coins are left.", "边界情形：没有硬币了。"}
	FillFromRight  = Text{"Each cell needs only cells to its right, so fill the table from the right.", "每一格只用到它右边的格子，所以从右往左填表。"}
	FillTriangle   = Text{"Each cell needs only shorter runs, so fill the triangle from the single coins on its diagonal. Rows are i, columns are j, and * marks the best line.", "每一格只用到更短的区间，所以从对角线上的单枚硬币开始填。行是 i，列是 j，* 标出最佳走法经过的格子。"}
	NoTriangle     = Text{"The triangle is drawn for up to {0} coins, or {1} with --all.", "三角表只为 {0} 枚以内的硬币绘制；加 --all 可到 {1} 枚。"}
	AlongBestLine  = Text{"The cells along the best line, from the end of the game back to its start. The others come about in the same way.", "下面是最佳走法经过的格子，从终局倒推到开局。其余格子的算法相同。"}
	FinishedTable  = Text{"The finished table, where a move such as L2 takes two coins from the left:", "填好的表（走法 L2 表示从左端取两枚，依此类推）："}
	TheBestLine    = Text{"The best line:", "最佳走法："}
	CaseLabel      = Text{"{0}: ", "{0}："}
	CoinsLeft      = Text{"coins left: {0}", "剩余硬币：{0}"}
	BestMark       = Text{"<- best", "<- 最佳"}
	CellsLeftOut   = Text{"... {0} {0|cell is|cells are} left out; --all shows everything.", "……省略了 {0} 格；加 --all 可全部显示。"}
	OptionsLeftOut = Text{"... and {0} more {0|move|moves}, none better; --all shows everything.", "……另有 {0} 种走法，都不会更好；加 --all 可全部显示。"}

	ColumnCell    = Text{"cell", "格子"}
	ColumnLeft    = Text{"coins left", "剩余硬币"}
	ColumnWorking = Text{"worth of each move", "每种走法的价值"}
	ColumnValue   = Text{"value", "值"}
	ColumnBest    = Text{"best", "最佳"}
)
