package words

// The review command.
var (
	ReviewShort = Text{"Grade a line of play and find the move that loses", "点评一局走法，找出输棋的那一步"}
	ReviewLong  = Text{
		`Grade each move of both players, and name the move that changed the winner.
A move is a side and a count: L2 takes two coins from the left, R1 one from the
right, and 2 means L2. A partial line is finished with best play.

Without --moves, show where each possible first move leads.`,
		`逐步点评双方的走法，指出改变胜负的那一步。
每步写作方向加枚数：L2 是从左端取两枚，R1 是从右端取一枚，2 即 L2。
没走完的部分按最佳走法补完。

不带 --moves 时，列出每种首步会得到什么结果。`,
	}
	FlagMoves = Text{"the `MOVES` of both players in turn, as in L1,L2, or greedy", "双方依次的走法 `MOVES`，如 L1,L2；或写 greedy 表示贪心"}
	FlagAll   = Text{"leave nothing out, however long the row", "无论多长都完整显示，不作省略"}
)

// Reading a line of play.
var (
	BadMove = Text{
		"move {1}, {0}, is not a move: write a side and a count, as in L2 or R1",
		"无法读取第 {1} 步 {0}：请写方向和枚数，如 L2 或 R1",
	}
	MovesApart = Text{
		"{0} follows --moves and would be read as a coin; join the moves with commas, as in --moves L2,L1",
		"--moves 后面的 {0} 会被当作硬币；各步之间请用逗号连接，如 --moves L2,L1",
	}
	IllegalMove  = Text{"move {1}, {0}, is illegal: {2} can play {3}", "第 {1} 步 {0} 不合规则：{2}可以走 {3}"}
	MoveAfterEnd = Text{"move {1}, {0}, is illegal: the game is over and no move is legal", "第 {1} 步 {0} 不合规则：对局已经结束，没有可走的步"}

	TooManyOpenings = Text{
		"the row is past the limit of {0} first moves to compare; name one with --moves",
		"可选的首步超出了 {0} 种的上限；请用 --moves 指定一种",
	}
	ReviewTooLong = Text{
		"the review is past its limit of {0} legal moves or {1} best moves over all turns; give a shorter line",
		"点评超出上限（各步合计 {0} 种可选走法或 {1} 种最佳走法）；请缩短走法",
	}
)

// Tables of turns.
var (
	ColumnNumber   = Text{"#", "步"}
	ColumnPlayer   = Text{"player", "玩家"}
	ColumnMove     = Text{"move", "走法"}
	ColumnTakes    = Text{"takes", "取走"}
	ColumnScore    = Text{"score", "比分"}
	ColumnLoss     = Text{"gives away", "损失"}
	ColumnBetter   = Text{"better", "更好的走法"}
	ColumnReply    = Text{"best reply", "最佳应对"}
	ColumnFinal    = Text{"final score", "最终比分"}
	ColumnWinner   = Text{"winner", "胜者"}
	ColumnGreedy   = Text{"greedy play", "贪心走法"}
	ColumnBestPlay = Text{"best play", "最佳走法"}
	MoveTakes      = Text{"{0} takes {1}", "{0} 取 {1}"}
	NoWinner       = Text{"tie", "平局"}

	MovesLeftOut = Text{"{0} {0|move is|moves are} left out; --all shows everything.", "省略了 {0} 步；加 --all 可全部显示。"}
)

// What a review finds.
var (
	TurningMark    = Text{"!! marks a move that changed the winner.", "!! 表示这一步改变了胜负。"}
	FinishedBest   = Text{"The rest, with best play:", "余下部分按最佳走法："}
	ThisLine       = Text{"This line: {0}", "本局结果：{0}"}
	BestPlay       = Text{"Best play: {0}", "最佳走法的结果：{0}"}
	BestPlayFrom   = Text{"Best play from move {0}:", "从第 {0} 步起的最佳走法："}
	GreedyBeside   = Text{"Greedy play beside best play:", "贪心走法与最佳走法对照："}
	GreedyGraded   = Text{"The greedy moves, graded:", "贪心走法的逐步点评："}
	EachOpening    = Text{"Each first move, with best play after it:", "每种首步，以及之后双方按最佳走法的结果："}
	NoOpeningWins  = Text{"No first move wins.", "没有一种首步能赢。"}
	NoMistake      = Text{"No move gives anything away: this is best play.", "没有一步失误：这就是最佳走法。"}
	NoTurningPoint = Text{"Some moves give margin away, but none changes the winner.", "有几步损失了分差，但都没有改变胜负。"}

	OnlyBecause = Text{
		"{0} only because the {1} player took {2} ({3}) at move {4}; taking {5} ({6}) {7}.",
		"{0}，只是因为{1}在第 {4} 步取了 {2}（{3}）；改取 {5}（{6}）{7}。",
	}
	LineIsFirsts  = Text{"The first player wins this line", "这局先手能赢"}
	LineIsSeconds = Text{"The second player wins this line", "这局后手能赢"}
	LineIsTie     = Text{"This line is a tie", "这局下成平局"}
	WouldWinBy    = Text{"wins by {0}", "就能赢 {0} 分"}
	WouldTie      = Text{"ties", "就能打平"}
)
