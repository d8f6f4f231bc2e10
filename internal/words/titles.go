package words

// The titles of the judges' problems.
var (
	TitleCoinsInALine     = Text{"Coins in a Line", "硬币排成线"}
	TitleCoinsInALineII   = Text{"Coins in a Line II", "硬币排成线 II"}
	TitleCoinsInALineIII  = Text{"Coins in a Line III", "硬币排成线 III"}
	TitleNimGame          = Text{"Nim Game", "Nim 游戏"}
	TitlePredictTheWinner = Text{"Predict the Winner", "预测赢家"}
	TitleStoneGame        = Text{"Stone Game", "石子游戏"}
	TitleStoneGameII      = Text{"Stone Game II", "石子游戏 II"}
	TitleStoneGameIII     = Text{"Stone Game III", "石子游戏 III"}
	TitleRemovalGame      = Text{"Removal Game", "取数游戏"}
	TitleStickGame        = Text{"Stick Game", "取木棍游戏"}
	TitleStones           = Text{"Stones", "取石子"}
	TitleDeque            = Text{"Deque", "双端队列"}
	TitleAGame            = Text{"A Game", "游戏"}
	TitleACoinGame        = Text{"A Coin Game", "硬币游戏"}
	TitleGameOfSum        = Text{"Game of Sum", "求和游戏"}
	TitleBachetsGame      = Text{"Bachet's Game", "巴什博弈"}
	TitleBricksGame       = Text{"Bricks Game", "砖块游戏"}
)
