package words

// The titles of the judges' problems.
var (
	TitleCoinsInALine            = Text{"Coins in a Line", "硬币排成线"}
	TitleCoinsInALineII          = Text{"Coins in a Line II", "硬币排成线 II"}
	TitleCoinsInALineIII         = Text{"Coins in a Line III", "硬币排成线 III"}
	TitleNimGame                 = Text{"Nim Game", "Nim 游戏"}
	TitlePredictTheWinner        = Text{"Predict the Winner", "预测赢家"}
	TitleStoneGame               = Text{"Stone Game", "石子游戏"}
	TitleStoneGameII             = Text{"Stone Game II", "石子游戏 II"}
	TitleStoneGameIII            = Text{"Stone Game III", "石子游戏 III"}
	TitleRemovalGame             = Text{"Removal Game", "取数游戏"}
	TitleStickGame               = Text{"Stick Game", "取木棍游戏"}
	TitleStones                  = Text{"Stones", "取石子"}
	TitleDeque                   = Text{"Deque", "双端队列"}
	TitleAGame                   = Text{"A Game", "游戏"}
	TitleACoinGame               = Text{"A Coin Game", "硬币游戏"}
	TitleGameOfSum               = Text{"Game of Sum", "求和游戏"}
	TitleBachetsGame             = Text{"Bachet's Game", "巴什博弈"}
	TitleBricksGame              = Text{"Bricks Game", "砖块游戏"}
	TitleStoneGameVII            = Text{"Stone Game VII", "石子游戏 VII"}
	TitleStoneGameVIII           = Text{"Stone Game VIII", "石子游戏 VIII"}
	TitleStoneGameIV             = Text{"Stone Game IV", "石子游戏 IV"}
	TitleDivisorGame             = Text{"Divisor Game", "除数博弈"}
	TitleGameofNim               = Text{"Game of Nim", "Nim 游戏 II"}
	TitleStoneGameV              = Text{"Stone Game V", "石子游戏 V"}
	TitleStoneGameVI             = Text{"Stone Game VI", "石子游戏 VI"}
	TitleStoneGameIX             = Text{"Stone Game IX", "石子游戏 IX"}
	TitleCanIWin                 = Text{"Can I Win", "我能赢吗"}
	TitleOptimalStrategyForAGame = Text{"Optimal Strategy For A Game", "游戏的最优策略"}
	TitleOwn                     = Text{"A Game of Coins", "自定义题目"}
)
