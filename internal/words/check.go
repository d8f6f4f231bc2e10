package words

// The check command.
var (
	CheckShort = Text{"Test a solution, find the smallest row that breaks it, and say why", "检验题解，找出让它出错的最小数据，并指出错因"}
	CheckLong  = Text{
		`Tests a solution in C, C++, Go, Java, JavaScript, Python or TypeScript, just as
it was pasted from a judge's editor or a blog, with the toolchain on PATH. It
finds the smallest row that breaks it, and names the mistake where it can.

"-" reads the solution from standard input. A folder or several files get one
table. After "--", tests any command that reads and writes the judge's format.

The verdict comes from rows within the problem's limits. What breaks beyond them
is listed apart, and fails only under --strict. A fault exits 1.

The solution runs with your rights. Its time, memory and output are capped, but
this is no sandbox: check only code that you would run yourself.`,
		`检验 C、C++、Go、Java、JavaScript、Python 或 TypeScript 题解：从评测网站或博客
原样粘贴即可，使用 PATH 上的工具链。它会找出让题解出错的最小数据，并尽量指出错因。

“-” 表示从标准输入读取题解。给出文件夹或多个文件时，结果汇总成一张表。
写在 “--” 之后的可以是任何按评测格式读写的命令。

评测结果只由数据范围之内的数据决定。范围之外的问题会另行列出，
仅在 --strict 下才算失败。发现错误时退出码为 1。

题解以你的权限运行。时间、内存和输出都有上限，但这不是沙箱：
请只检验你本来就敢运行的代码。`,
	}

	CheckFlagProblem  = Text{"check against `PROBLEM` (default: by the function's name, or {0})", "按题目 `PROBLEM` 检验（默认由函数名判断，否则为 {0}）"}
	CheckFlagFunction = Text{"call the function `NAME`, not the judge's", "调用函数 `NAME`，而不是题目规定的函数"}
	CheckFlagLanguage = Text{"the file's `LANGUAGE`: {0} (default: by its extension or content)", "文件的编程语言 `LANGUAGE`：{0}（默认由扩展名或内容判断）"}
	CheckFlagSolution = Text{"check only solution `N` of a file that holds several", "文件中有多份题解时，只检验第 `N` 份"}
	CheckFlagCase     = Text{"run only `CASE`: a row [1,2,2] or [1*500], a pile 10, a pile and takes 10:1,3,4, several as in [1];[2], or @FILE", "只运行 `CASE`：一排硬币 [1,2,2] 或 [1*500]、硬币总数 10、总数加取法 10:1,3,4、多组数据 [1];[2]，或 @文件"}
	CheckFlagStrict   = Text{"show findings beyond the limits in full, and fail on them too", "详细列出数据范围之外的问题，并同样算作失败"}
	CheckFlagSeed     = Text{"the `SEED` of the random rows", "随机数据的种子 `SEED`"}
	CheckFlagSearch   = Text{"once the list of cases has passed, go on for this `TIME`, as in 30s or 2m", "既定的数据全部通过后，再继续搜索这么久（`TIME`，如 30s、2m）"}
	CheckFlagFix      = Text{"look for one small edit that makes a wrong solution pass; the file stays as it is", "寻找能让错误题解通过的一处小改动；不会改动文件"}
	CheckFlagFormat   = Text{"the `FORMAT` of a class's table: text, or csv for a spreadsheet", "汇总表的格式 `FORMAT`：text，或供电子表格使用的 csv"}
	CheckFlagTime     = Text{"the `TIME` that a row may take (default 2s; 10s in Python)", "每组数据的时间上限 `TIME`（默认 2s，Python 为 10s）"}
	CheckFlagMemory   = Text{"the memory that a process may take, in `MIB`", "进程的内存上限，单位 `MIB`"}
	CheckFlagOutput   = Text{"the output that a row may print, in `MIB`", "每组数据的输出上限，单位 `MIB`"}
)

// What keeps a check from starting.
var (
	CheckNeedsFile       = Text{`name a file, several, a folder or "-"; or else a command after "--"`, "请指定一个或多个文件、一个文件夹或 “-”；也可以在 “--” 之后给出命令"}
	CheckEmptyFolder     = Text{"{0} holds no files to check", "{0} 中没有可检验的文件"}
	CheckTwoFormats      = Text{"give --json or --format csv, not both", "--json 和 --format csv 只能选一个"}
	CheckSeveralAccepted = Text{"{0} holds {1} solutions, and only one can be the accepted one", "{0} 中有 {1} 份题解，而标准程序只能有一份"}
	CheckCannotRead      = Text{"cannot read {0}: {1}", "无法读取 {0}：{1}"}
	CheckNotForCommand   = Text{"{0} applies to a file, not to a command", "{0} 只适用于文件，不适用于命令"}
	CheckNoSuchSolution  = Text{"--solution is {0}, but the file holds {1} {1|solution|solutions}", "--solution 为 {0}，但文件中只有 {1} 份题解"}
	CheckTooManyCases    = Text{"an input of {0} holds at most {1} {1|case|cases}, but --case has more", "{0} 的一个输入最多有 {1} 组数据，--case 给多了"}
)

// A check's report.
var (
	CheckProgress    = Text{"checking", "检验中"}
	CheckProgressFix = Text{"looking for a fix", "寻找修改方案"}
	CheckHeading     = Text{"Checking {0}", "检验 {0}"}
	CheckProblem     = Text{"Problem: {0} ({1})", "题目：{0}（{1}）"}
	CheckFunction    = Text{"{0} in {1}:{2}", "{1}:{2} 中的 {0}"}
	CheckOneOf       = Text{"{0}, solution {1} of {2}", "{0}，第 {1} 份题解（共 {2} 份）"}

	CheckAccepted       = Text{"AC: no fault found within the limits", "AC：数据范围之内没有发现错误"}
	CheckCasePasses     = Text{"AC: the answer to this case is right", "AC：这组数据的答案正确"}
	CheckDoesNotCompile = Text{"CE: it does not compile", "CE：编译错误"}
	CheckWrongAnswer    = Text{"WA: wrong answer", "WA：答案错误"}
	CheckCrashed        = Text{"RE: it ended without an answer", "RE：运行出错，没有给出答案"}
	CheckFlooded        = Text{"RE: it printed more than {0} MiB", "RE：输出超过 {0} MiB"}
	CheckOutOfTime      = Text{"TLE: no answer in {0}", "TLE：{0} 内没有给出答案"}
	CheckOutOfMemory    = Text{"MLE: it took more than {0} MiB", "MLE：内存超过 {0} MiB"}

	CheckTriedRows    = Text{"Tried {0} {0|row|rows} of up to {1} coins (seed {2}).", "共试了 {0} 排硬币，最长 {1} 枚（种子 {2}）。"}
	CheckTriedCases   = Text{"Tried {0} {0|case|cases} of sizes up to {1} (seed {2}).", "共试了 {0} 组数据，规模最大为 {1}（种子 {2}）。"}
	CheckTriedSmall   = Text{"Among them was every small case of up to {0} {0|coin|coins}.", "其中穷举了不超过 {0} 枚的全部小数据。"}
	CheckNoProof      = Text{"This is a search, not a proof{0}.", "这只是搜索，不是证明{0}。"}
	CheckSearchLonger = Text{"; --search makes it longer", "；可用 --search 延长搜索"}
	CheckSmallest     = Text{"This is the smallest failure among the cases searched.", "在搜索过的数据中，这是最小的反例。"}
	CheckOnlyTies     = Text{"Among the rows tried, it is wrong only on ties.", "在试过的数据中，它只在平局时出错。"}
	CheckNotOnlyTies  = Text{"It is not only ties: it is also wrong on {0}, which is no tie.", "问题不只在平局：{0} 不是平局，它也答错了。"}
	CheckAlways       = Text{"It gave the same answer, {0}, to every short case tried.", "对试过的每一组短数据，它都给出同一个答案：{0}。"}
	CheckMistake      = Text{"The mistake: {0}", "错因：{0}"}
	CheckAfterOthers  = Text{
		"It fails on the last of these {0} cases when one input holds them all, as the judge's inputs do. Is each case answered on a line of its own, and is everything reset between them?",
		"这 {0} 组数据放在同一个输入里时，它在最后一组出错，而评测系统正是一次给出多组。每组是否都输出了单独的一行？各组之间是否都已清空？",
	}
	CheckPileWins  = Text{"From a pile of {0}, taking {1} wins: it leaves {2}, a loss.", "有 {0} 枚时取 {1} 枚必胜：剩下 {2} 枚是必败局面。"}
	CheckPileLoses = Text{"A pile of {0} is a loss: no move leaves the opponent a loss.", "{0} 枚是必败局面：没有一步能给对手留下必败局面。"}

	CheckBeyond        = Text{"Beyond the limits (these fail only under --strict):", "数据范围之外（仅在 --strict 下算失败）："}
	CheckBeyondStrict  = Text{"Beyond the limits (these fail, under --strict):", "数据范围之外（已指定 --strict，算作失败）："}
	CheckInDomain      = Text{"{0}. {1}", "{0}。{1}"}
	CheckBeyondBriefly = Text{"Beyond the limits, which does not count (--strict shows more):", "数据范围之外的情况，不影响结果（加 --strict 可看详情）："}
	CheckBrief         = Text{"{0}: {1} on {2}", "{0}：在 {2} 上{1}"}
	CheckSoManyCoins   = Text{"{0} coins", "{0} 枚硬币"}

	CheckLabelEarlier  = Text{"earlier", "前面的数据"}
	CheckLabelExpected = Text{"expected", "应为"}
	CheckLabelGot      = Text{"got", "得到"}
	CheckLabelWhy      = Text{"why", "理由"}
	CheckLabelLine     = Text{"best line", "最佳走法"}
	CheckLabelError    = Text{"error", "错误"}
	CheckLabelPrinted  = Text{"printed", "打印内容"}
	CheckLabelDemo     = Text{"see it", "查看"}
	CheckLabelSaved    = Text{"saved in", "已存入"}
	CheckLabelReplay   = Text{"replay", "重现"}
	CheckCoinCount     = Text{"{0} ({1} coins)", "{0}（共 {1} 枚）"}
	CheckNothing       = Text{"(nothing)", "（空）"}
)

// CheckDomain names a way of being beyond a problem's limits.
func CheckDomain(name string) Text {
	return map[string]Text{
		"empty":    {"No coins", "没有硬币"},
		"zeros":    {"Coins worth 0", "面值为 0"},
		"negative": {"Negative coins", "面值为负"},
		"overflow": {"A sum past 32 bits", "总和超出 32 位"},
		"long":     {"Many coins", "硬币很多"},
		"stack":    {"At the default stack size", "使用默认栈大小"},
		"other":    {"This case", "这组数据"},
	}[name]
}

// CheckBriefly says in a word or two what a verdict means.
func CheckBriefly(verdict string) Text {
	return map[string]Text{
		"WA":  {"wrong", "答案不对"},
		"RE":  {"crashes", "运行出错"},
		"TLE": {"too slow", "超时"},
		"MLE": {"out of memory", "内存不足"},
	}[verdict]
}

// A class's table.
var (
	ClassProgress    = Text{"checking {0} {0|file|files}", "正在检验 {0} 个文件"}
	ClassFile        = Text{"file", "文件"}
	ClassVerdict     = Text{"verdict", "结果"}
	ClassCase        = Text{"failing row", "出错的数据"}
	ClassTime        = Text{"  time", "  用时"}
	ClassMistake     = Text{"mistake", "错因"}
	ClassMessage     = Text{"{0}: {1}", "{0}：{1}"}
	ClassVerdicts    = Text{"Verdicts: {0}.", "结果：{0}。"}
	ClassMistakes    = Text{"Mistakes: {0}.", "错因：{0}。"}
	ClassProblems    = Text{"Checked against: {0}.", "所用题目：{0}。"}
	ClassComma       = Text{", ", "，"}
	ClassInterrupted = Text{"the check was cut short; files that were not finished are left out", "检验被中断；未完成的文件没有列出"}
	ClassAllSkipped  = Text{"none of these files can be run here", "这些文件都无法在本机运行"}
)

// Notes on a check.
var (
	CheckAssumed     = Text{"{0} is assumed; for its namesake, add --problem {1}", "默认按 {0} 检验；若是同名的另一题，请加 --problem {1}"}
	CheckInterrupted = Text{"the search was cut short after {0} {0|case|cases}, so there is no verdict", "搜索在 {0} 组数据之后被中断，没有得出结果"}

	CheckLeaksState = Text{
		"static or global state carries over from one call to the next: a row that failed after others passes alone. From then on each row got fresh state, but a judge may not do that",
		"静态或全局变量在两次调用之间没有清空：有一组数据跟在其他数据之后会出错，单独运行则正确。此后每组数据都使用全新的状态，但评测系统未必如此",
	}
	CheckOneLineARun = Text{"the command fails on several lines at once, so each row got a run of its own", "该命令不能一次处理多行，所以每组数据单独运行一次"}
	CheckOneCaseARun = Text{
		"it fails when one input holds several cases, though each passes alone, so each got a run of its own. The judge does send several: is everything reset between them?",
		"一个输入里有多组数据时它会出错，每组单独运行则正确，所以改为逐组运行。评测系统会一次给出多组数据：各组之间是否都已清空？",
	}
	CheckVaries       = Text{"a row failed once and passed when run again; does it use uninitialised memory, or chance?", "有一组数据出错后再运行又正确了；是否用到了未初始化的内存或随机数？"}
	CheckSkippedCases = Text{"the search was cut short: {0} {0|case|cases} could not be run here", "搜索并不完整：有 {0} 组数据无法在这里运行"}
	CheckNotWaitedFor = Text{"beyond the limits the search was cut short: {0} coins took more than {1}{2}", "数据范围之外的搜索提前结束了：{0} 枚硬币用时超过 {1}{2}"}
	CheckStrictWaits  = Text{"; --strict waits", "；加 --strict 则会等待"}
)
