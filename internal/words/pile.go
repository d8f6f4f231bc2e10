package words

// The pile command.
var (
	PileShort = Text{"Solve the game without values: whoever cannot move loses", "求解没有面值的取币游戏：无法再取的一方输"}
	PileLong  = Text{
		`Two players take turns removing coins from a pile of N, and whoever cannot move
loses (LintCode 394). N may have 1,000 digits: a large pile is answered through
a proved period of the wins and losses, or refused.`,
		`两人轮流从 N 枚硬币中取币，无法再取的一方输（LintCode 394）。
N 最多可有 1000 位：很大的 N 借助已证明的胜负周期求解，找不到周期则拒绝作答。`,
	}
	FlagTakes  = Text{"the `COUNTS` that a move may take, as in 1-3 or 2-5,9", "每步可取的枚数 `COUNTS`，如 1-3 或 2-5,9"}
	FlagMisere = Text{"whoever cannot move wins", "改为无法再取的一方赢"}

	PileNeedsSize = Text{"pile needs N, the number of coins", "pile 需要硬币数 N"}
	NegativePile  = Text{"a pile cannot be negative: {0}", "硬币数不能是负数：{0}"}
	NoPeriod      = Text{
		"the pile is past the work limit: takes {0} show no period within 2^26 sizes (fewer for over 64 spans of takes), and the answer would be a guess",
		"超出计算量上限：取法 {0} 在前 2^26 个数内（取法超过 64 段时更少）没有出现周期，无法给出可靠的答案",
	}
	TooManyPileMoves = Text{"the winning moves are past the limit of 2^20 to list", "必胜的取法超过 2^20 种，无法全部列出"}

	PileFirstWins  = Text{"The first player wins.", "先手胜。"}
	PileSecondWins = Text{"The second player wins.", "后手胜。"}
	PileMoves      = Text{"Winning first move: take {0}.", "必胜的首步：取 {0} 枚。"}
	PileAllLose    = Text{"No move leaves the opponent a losing pile.", "没有一种取法能把必败局面留给对手。"}

	PilePattern = Text{
		"The player to move wins (W) if some move leaves a loss (L):",
		"只要有一种取法能留下必败（L）的局面，当前局面就是必胜（W）：",
	}
	PileMisere   = Text{"In misère play, a player who cannot move wins.", "按反常规则（misère），无法再取的一方获胜。"}
	PileSize     = Text{"pile", "枚数"}
	PileOutcome  = Text{"mover", "胜负"}
	PileRepeats  = Text{"From a pile of {0} on, the pattern repeats every {1} (marked ^).", "从 {0} 枚起，胜负每 {1} 枚重复一次（以 ^ 标出）。"}
	PileLike     = Text{"So this pile plays like a pile of {0}.", "所以这堆硬币的胜负与 {0} 枚时相同。"}
	PileNoRepeat = Text{"No period was found within the work limit; this pile was worked out directly.", "在计算量上限内没有找到周期；本题的答案是直接推算出来的。"}
)
