package words

// The play command.
var (
	PlayShort = Text{"Play a game against the engine or a friend", "与电脑或朋友对弈一局"}
	PlayLong  = Text{
		`Play on the given row, or on a random one. Moves come from standard input: L2
takes two coins from the left, R1 one from the right, and 2 means L2. You can
also type hint, undo or quit. The game ends with its review.`,
		`用给定的硬币或随机生成的硬币对弈。走法从标准输入读取：L2 是从左端取两枚，
R1 是从右端取一枚，2 即 L2。也可以输入 hint（提示）、undo（悔棋）或
quit（退出）。对局结束后会给出点评。`,
	}
	FlagLevel     = Text{"the engine's `LEVEL`: random, greedy or perfect", "电脑的水平 `LEVEL`：random（随机）、greedy（贪心）或 perfect（完美）"}
	FlagSecond    = Text{"let the engine move first", "让电脑先走"}
	FlagTwoPlayer = Text{"two people play, and the engine only gives hints", "两人对弈，电脑只提供提示"}
	FlagPlaySeed  = Text{"the `SEED` of the random row and the random engine (default: a new one)", "随机硬币与随机走法的种子 `SEED`（默认每次不同）"}

	LevelRandom  = Text{"random", "随机"}
	LevelGreedy  = Text{"greedy", "贪心"}
	LevelPerfect = Text{"perfect", "完美"}

	PlayAgainst   = Text{"You are {0}, against the {1} engine.", "你是{0}，电脑的水平是“{1}”。"}
	PlayCommands  = Text{"Type a move, or hint, undo or quit.", "请输入走法，或 hint（提示）、undo（悔棋）、quit（退出）。"}
	PlayYou       = Text{"you", "你"}
	PlayEngine    = Text{"engine", "电脑"}
	PlayScore     = Text{"Score: {0} {1}, {2} {3}", "比分：{0} {1}，{2} {3}"}
	PlayPrompt    = Text{"Move {0}, {1} ({2}): ", "第 {0} 步，{1}（{2}）："}
	PlayTook      = Text{"Move {0}, {1}: {2} takes {3}.", "第 {0} 步，{1}：{2}，取走 {3}。"}
	PlayTookGains = Text{"Move {0}, {1}: {2} takes {3}, and gains {4}.", "第 {0} 步，{1}：{2}，取走 {3}，得 {4} 分。"}
	PlayGains     = Text{"Move {0}, {1}: {2} gains {4}.", "第 {0} 步，{1}：{2}，得 {4} 分。"}
	PlayMoved     = Text{"Move {0}, {1}: {2}.", "第 {0} 步，{1}：{2}。"}
	PlayKeepsTurn = Text{"The same player moves again.", "同一方接着走。"}
	PlayCircle    = Text{"The coins lie in a circle: the last is next to the first.", "硬币围成一圈：最后一枚与第一枚相邻。"}
	PlayState     = Text{"State: {0}", "局面：{0}"}
	PlayNoCoins   = Text{"No coins are left.", "没有硬币了。"}
	PlayHint      = Text{"Hint: play {0}. If both play their best from here:\n{1}", "提示：走 {0}。此后若双方都按最佳走法：\n{1}"}
	PlayHintLost  = Text{"Hint: every move loses against best play.", "提示：只要对手不失误，怎么走都会输。"}
	PlayTieWins   = Text{"Under {0}, a tie is the first player's win.", "按 {0} 的规定，平局算先手胜。"}
	PlayAgain     = Text{"{0} is not a legal move. Type {1}, or hint, undo or quit.", "{0} 不是合法走法。请输入 {1}，或 hint、undo、quit。"}
	PlayNoUndo    = Text{"There is nothing to undo.", "还没有走棋，无法悔棋。"}
	PlayOver      = Text{"Game over.", "对局结束。"}
	PlayStopped   = Text{"The game was stopped.", "对局已中止。"}
	PlayReplay    = Text{"To see this review again:", "再看一遍这局的点评："}
)

// Level names a level of the engine.
func Level(name string) Text {
	return map[string]Text{"random": LevelRandom, "greedy": LevelGreedy, "perfect": LevelPerfect}[name]
}
