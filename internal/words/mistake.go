package words

// The mistakes that check names.
var (
	MistakeTieWins = Text{
		"It gives a tie to the first player: with equal totals it answers {0}, where this problem wants {1}. Look for >= where > belongs.",
		"它把平局算作先手获胜：总分相等时它回答 {0}，而本题要求 {1}。请检查是否把 > 写成了 >=。",
	}
	MistakeTieLoses = Text{
		"It gives a tie to the second player: with equal totals it answers {0}, where this problem wants {1}. Look at the last comparison.",
		"它把平局算作后手获胜：总分相等时它回答 {0}，而本题要求 {1}。请检查最后的那次比较。",
	}
	MistakeGreedy = Text{
		"It plays greedily: each player takes whatever gains the most at once. A smaller gain can be better, if it leaves the opponent less.",
		"它用的是贪心：双方每一步都只取眼前最多的。其实少取一些可能更好，因为留给对手的更少。",
	}
	MistakeLargestTake = Text{
		"It plays greedily: each player takes as many as the rule allows. A smaller take can be better, if it leaves the opponent a lost pile.",
		"它用的是贪心：双方每一步都按规则取走最多的。其实少取一些可能更好，因为能给对手留下必败的局面。",
	}
	MistakeCooperative = Text{
		"It counts on the opponent to help, by making the reply that is best for the first player. The opponent picks the worst for you: look for max where min belongs.",
		"它指望对手帮忙，总是选对先手最有利的应对。而对手会选对你最不利的那一步：请检查是否把 min 写成了 max。",
	}
	MistakeFloored = Text{
		"Its margins never go below 0, but the player to move can be behind whatever they do. Look for a best-so-far that starts at 0.",
		"它算出的分差从不小于 0，但轮到的一方可能无论怎么取都落后。请检查最大值的初值是否写成了 0。",
	}
	MistakeOtherProblem   = Text{"Its answers are those of another problem, {0} ({1}).", "它的答案符合另一道题 {0}（{1}）。"}
	MistakeAsOtherProblem = Text{"That is what {0} ({1}) asks for.", "那是 {0}（{1}）所要求的。"}
	MistakeCheckAgainst   = Text{"To check it against that, use {0}.", "要按那道题检验，请用 {0}。"}
	MistakeOtherRule      = Text{"It plays another game: its moves are those of the rule {0}, not {1}.", "它解的是另一个游戏：所用的取法是规则 {0}，而不是 {1}。"}
	MistakeMisere         = Text{"It plays another game, in which whoever cannot move wins. Here that player loses: look at the base case.", "它解的是另一个游戏：无法行动的一方获胜。而本题中这一方落败：请检查边界条件。"}

	MistakeOtherAnswer      = Text{"It plays the game rightly, but answers another question: {0}.", "它的博弈过程是对的，但答非所问：给出的是{0}。"}
	MistakeGivesMargin      = Text{"the first player's total less the second's", "先手总分减去后手总分的差"}
	MistakeGivesTotal       = Text{"the first player's total", "先手的总分"}
	MistakeGivesTotals      = Text{"both players' totals", "双方的总分"}
	MistakeGivesSecondTotal = Text{"the second player's total", "后手的总分"}
	MistakeGivesGap         = Text{"the gap between the totals, without its sign", "双方分差的绝对值"}
	MistakeGivesWins        = Text{"whether the first player wins", "先手是否获胜"}
	MistakeGivesWinsOrTies  = Text{"whether the first player wins or ties", "先手是否不败"}
	MistakeSwapped          = Text{"It plays the game rightly, but answers for the second player. Look for a comparison or a sign that is the wrong way round.", "它的博弈过程是对的，但给出的是后手的结果。请检查比较的方向或正负号是否写反了。"}

	MistakeGreedyOpponent = Text{
		"It takes the opponent to be greedy, always gaining the most at once. The opponent looks ahead as well as you do.",
		"它假定对手是贪心的，每一步只取眼前最多的。其实对手和你一样会往后算。",
	}
	MistakeWorstMove = Text{
		"Each player makes their worst move, not their best. Look for min and max in each other's place.",
		"双方每一步选的都是最差的取法，而不是最好的。请检查 min 和 max 是否写反了。",
	}
	MistakeTakesTheRest = Text{
		"It takes all of the last coins whenever it may. It can be better to leave one to the opponent, such as a negative coin.",
		"只要允许，它就把最后几枚全部取走。其实留一枚给对手可能更好，比如面值为负的那枚。",
	}
	MistakeMissingMove = Text{
		"Near the end it scores a move that does not exist as 0, and prefers that to a real move that loses. Leave such a move out.",
		"快取完时，它把不存在的取法记作 0 分，于是宁可选它，也不选真实存在却吃亏的取法。应当把这种取法排除在外。",
	}
	MistakeFlooredTotal = Text{
		"Its totals never go below 0, but with negative coins a total can. Look for a best-so-far that starts at 0.",
		"它算出的总分从不小于 0，但有负数面值时总分可能为负。请检查最大值的初值是否写成了 0。",
	}
	MistakeSmallInfinity = Text{
		"Its margins never go below about {0}, but real ones do. Start the best-so-far lower, or at the first move's worth.",
		"它算出的分差从不低于 {0} 左右，而实际的分差可以更低。请把最大值的初值设得更小，或直接用第一种取法的值。",
	}
	MistakeOverflow = Text{"Its sums wrap round at 32 bits. Use a 64-bit type.", "它的求和超出 32 位后溢出了。请改用 64 位整数。"}
	MistakeParity   = Text{
		"It takes the better of the odd and the even places. That only shows what the first player can be sure of in an even row; changing sides on the way can gain more.",
		"它在奇数位和偶数位之间选总和较大的一组。这只是硬币数为偶数时先手的保底得分；中途换组可能得到更多。",
	}
	MistakeAnyCoin = Text{
		"Each player takes the largest coin left, wherever it lies, as if the row were sorted. The rule says which coins can be reached.",
		"双方每一步都取剩下的最大一枚，不管它在哪里，好像这排硬币排过序一样。其实能取哪几枚是由规则决定的。",
	}
	MistakeMarginAsTotal = Text{
		"It works out the first player's margin, and then compares that with half of the sum, as if it were a total. Compare a margin with 0.",
		"它算出的是先手的分差，却当作总分去和总和的一半比较。分差应当和 0 比较。",
	}
	MistakeLastCoin = Text{
		"It goes by the number of coins alone, as if whoever takes the last one won. Here their values decide.",
		"它只看硬币的枚数，好像取到最后一枚的一方获胜。而本题是按面值定胜负的。",
	}
	MistakeNextCell = Text{
		"It compares the first cell with the next, as if that were the opponent's total. That holds only if the best first move takes one coin. The opponent gets the sum less your total.",
		"它拿第一格和下一格比较，把下一格当成了对手的总分。只有第一步最好取一枚时才是这样。对手的总分是总和减去你的总分。",
	}
	MistakeUnfilledBase = Text{
		"It scores 0 where only the last coin or two are left. A base case is missing: those cells are never filled in.",
		"只剩最后一两枚时，它记作 0 分。这是缺少边界条件：这些格子从未填写。",
	}
	MistakeUnsummed = Text{
		"It counts only one coin of a move that takes several. A move gains the sum of all that it takes.",
		"一步取多枚时，它只算了其中一枚。一步的得分是所取硬币的总和。",
	}
	MistakeUnreachable = Text{
		"Where all the numbers together stay below the target, it gives the win to whoever names the last. Nobody wins there, so the answer is false.",
		"所有数加起来也达不到目标时，它判最后选数的一方获胜。其实这时谁也赢不了，答案应为 false。",
	}
	MistakeSortsByOwn = Text{
		"It orders the stones by the first player's values alone. A pick also denies the opponent's value, so what counts is the sum of the two.",
		"它只按先手眼中的价值给石子排序。取走一枚也就夺走了对手的那份价值，所以应按两者之和排序。",
	}
	MistakeSortsByGap = Text{
		"It orders the stones by the difference of their values. A pick gains one value and denies the other, so what counts is their sum.",
		"它按两个价值之差给石子排序。取走一枚既得到自己的价值，又夺走对手的，所以应按两者之和排序。",
	}
	MistakeNoMemo = Text{
		"It is right on the shorter cases tried, but its time grows steeply with each coin, as when the same states are worked out again and again. Keep each state's value in a table or a memo, whose mark for \"not yet known\" is no possible value.",
		"试过的较短数据都正确，但每多一枚，用时就急剧增加，像是在反复计算相同的局面。请把每个局面的值存进表或备忘录，并且不要用可能出现的值来表示“尚未算出”。",
	}
	MistakeLetterCase   = Text{"Its answers are right but for their capital letters, which a judge compares too.", "它的答案是对的，只是大小写不符，而评测时大小写也要一致。"}
	MistakeDecimalPoint = Text{"Its answers are right, but end in .0. Look for a division that leaves the whole numbers.", "它的答案是对的，只是末尾多了 .0。请检查是否有除法把整数变成了小数。"}
	MistakeExtraOutput  = Text{
		"Its output ends in the right answer, but has more before it. Print prompts and tables to standard error, or not at all.",
		"它的输出以正确答案结尾，但前面还有别的内容。提示语和表请打印到标准错误，或者不要打印。",
	}
	MistakeEvenWins      = Text{"It takes every row of even length for a win, and not all are.", "它认为硬币数为偶数时先手必胜，其实未必。"}
	MistakeFewWin        = Text{"It takes every row of up to {0} coins for a win, and not all are.", "它认为不超过 {0} 枚时先手必胜，其实未必。"}
	MistakeGuessedPeriod = Text{"It takes a pattern among the first piles to go on for ever. The real period can begin later, and be much longer.", "它以为开头出现的规律会一直延续。真正的周期可能开始得更晚，也长得多。"}
	MistakeUnsortedTakes = Text{"It stops at the first take that is out of order. The takes need not come sorted.", "它遇到第一个不按升序排列的取法就停下了。题目并不保证取法有序。"}
	MistakeReversed      = Text{"It plays the row from the wrong end. Fill the table from the right, since the coins go from the left.", "它把这排硬币的方向弄反了。硬币从左边取，所以表要从右往左填。"}
	MistakeSkipsFirst    = Text{"It leaves out the first coin. Look for a loop that stops one short, or an answer read from the wrong cell.", "它漏掉了第一枚硬币。请检查循环是否少做了一次，或答案是否取错了格子。"}
	MistakeSkipsLast     = Text{"It leaves out the last coin. Look for a loop or a base case that is off by one.", "它漏掉了最后一枚硬币。请检查循环范围或边界条件是否差了一。"}
	MistakeBaseCase      = Text{
		"It crashes only on the smallest cases, of up to {0} {0|coin|coins}, and is right on the larger ones tried. A base case is missing, or reads past the end.",
		"它只在不超过 {0} 枚的最小数据上运行出错，试过的更大数据都正确。可能是漏了边界条件，或边界处的下标越界。",
	}
)
