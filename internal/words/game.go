package words

// Players, moves and results.
var (
	First        = Text{"first", "先手"}
	Second       = Text{"second", "后手"}
	FirstPlayer  = Text{"the first player", "先手"}
	SecondPlayer = Text{"the second player", "后手"}

	FirstWins  = Text{"The first player wins, {0} to {1} (margin {2}).", "先手胜，比分 {0} : {1}（分差 {2}）。"}
	SecondWins = Text{"The second player wins, {1} to {0} (first player's margin {2}).", "后手胜，比分 {0} : {1}（先手分差 {2}）。"}
	Tied       = Text{"A tie, {0} to {1}, so the first player does not win.", "平局，比分 {0} : {1}，先手没有获胜。"}

	TakeLeft    = Text{"{0} (take {1} {1|coin|coins} from the left)", "{0}（从左端取 {1} 枚）"}
	TakeRight   = Text{"{0} (take {1} {1|coin|coins} from the right)", "{0}（从右端取 {1} 枚）"}
	BestMove    = Text{"Best first move: {0}.", "最佳首步：{0}。"}
	BestMoves   = Text{"Best first moves, equally good: {0}.", "最佳首步（同样好）：{0}。"}
	NoMove      = Text{"There is no move to make.", "无步可走。"}
	BestLine    = Text{"Best line: {0}", "最佳走法：{0}"}
	NextRow     = Text{"=== Row {0} ===", "=== 第 {0} 排 ==="}
	NumberedRow = Text{"Row {0}: {1}", "第 {0} 排：{1}"}
)

// Rules and their limits.
var (
	UnknownRule = Text{
		"unknown rule {0}; did you mean {1}? The rules are left:COUNTS, {2}",
		"没有 {0} 这条规则；是否想输入 {1}？可用的规则有 left:枚数、{2}",
	}
	BadCounts = Text{
		"cannot read the counts in {0}: write whole numbers from 1 up, as in 1-3 or 2-5,9",
		"无法读取 {0} 中的枚数：请写不小于 1 的整数，如 1-3 或 2-5,9",
	}
	TooLongForRule = Text{
		"the row is past the limit of {0} coins for rule {1}",
		"这排硬币超出了规则 {1} 的上限：{0} 枚",
	}
	TooLarge = Text{
		"the coins are past the limit: their absolute values, with decimals scaled to whole numbers, must add up to at most 9223372036854775807 (int64). Only solve under the default rule takes more",
		"硬币面值超出上限：小数放大为整数后，绝对值之和不能超过 9223372036854775807（int64）。只有默认规则下的 solve 不受此限",
	}
)

// Rule says what a move takes under a rule that has no parameter.
func Rule(name string) (text Text, found bool) {
	text, found = map[string]Text{
		"left:1-2": {"A move takes one or two coins from the left.", "每步从左端取一枚或两枚。"},
		"ends":     {"A move takes one coin from either end.", "每步从任意一端取一枚。"},
		"runs":     {"A move takes any number of coins from one end.", "每步从某一端取任意多枚。"},
		"doubling": {
			"A move takes 1 to 2M coins from the left. M starts at 1, then is the largest take so far.",
			"每步从左端取 1 至 2M 枚。M 起初为 1，之后等于至今取得最多的一步的枚数。",
		},
		"doubling-last": {
			"A move takes 1 to 2M coins from the left. M starts at 1, then is the last take.",
			"每步从左端取 1 至 2M 枚。M 起初为 1，之后等于上一步取的枚数。",
		},
	}[name]
	return text, found
}

// RuleLeft describes the other left rules.
var RuleLeft = Text{"A move takes {0} {0|coin|coins} from the left.", "每步从左端取 {0} 枚。"}
