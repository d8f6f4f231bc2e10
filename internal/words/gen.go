package words

// The gen command.
var (
	GenShort = Text{"Write a test suite for a problem, or one random row", "为某道题生成一套测试数据，或生成一排随机硬币"}
	GenLong  = Text{
		`With --problem and --out, writes a test suite with its answers: small cases,
ties, zeros, signs, values at the limits and long adversarial rows, all within
the problem's limits. The folder must be empty, or not there yet.

With --coins, writes one random row of any length to standard output.

A seed gives the same bytes on every system.`,
		`使用 --problem 和 --out 时，生成一套带答案的测试数据：小数据、平局、零、正负号、
边界值，以及专门卡错解的长数据，全部符合题目的数据范围。目录须为空或尚不存在。

使用 --coins 时，向标准输出写出一排任意长度的随机硬币。

同一个种子在任何系统上都生成完全相同的内容。`,
	}
	GenFlagProblem = Text{"write a suite for `PROBLEM` (see \"coinline problems\")", "为题目 `PROBLEM` 生成测试数据（见 “coinline problems”）"}
	GenFlagOut     = Text{"put the suite in the folder `DIR`", "把测试数据写入目录 `DIR`"}
	GenFlagFormat  = Text{"`FORMAT` is kattis (data/sample, data/secret; .in, .ans) or oj (online-judge-tools; .in, .out)", "`FORMAT` 为 kattis（data/sample、data/secret；.in、.ans）或 oj（online-judge-tools；.in、.out）"}
	GenFlagCoins   = Text{"write one row of `N` coins", "生成一排 `N` 枚硬币"}
	GenFlagMin     = Text{"no coin of that row is below `A`", "这排硬币的面值不小于 `A`"}
	GenFlagMax     = Text{"no coin of that row is above `B`", "这排硬币的面值不大于 `B`"}
	GenFlagSeed    = Text{"another `SEED` gives other random choices", "随机种子 `SEED`，换一个即得到另一份数据"}

	GenNeedsFlags    = Text{"give --problem and --out for a suite, or --coins for one row", "生成测试数据需要 --problem 和 --out，生成一排硬币需要 --coins"}
	GenNegativeCoins = Text{"--coins must be 0 or more, not {0}", "--coins 不能小于 0，现在是 {0}"}
	GenEmptyRange    = Text{"--min is {0}, which is above --max, {1}", "--min（{0}）大于 --max（{1}）"}
	GenFolderInUse   = Text{"the folder {0} already holds files; name an empty or a new one", "目录 {0} 中已有文件；请指定空目录或新目录"}
	GenNotAFolder    = Text{"{0} is a file; --out needs an empty or a new folder", "{0} 是文件；--out 需要空目录或新目录"}
	GenCannotWrite   = Text{"cannot write the suite: {0}", "无法写出测试数据：{0}"}
	GenWrote         = Text{"Wrote {0} tests ({1} cases) for {2} to {3}, with seed {4}.", "已为 {2} 生成 {0} 个测试点（共 {1} 组数据），写入 {3}，种子为 {4}。"}
)
