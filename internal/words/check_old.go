package words

// Texts of the search that runs by the clock.
var (
	CheckBadCase    = Text{"cannot read {0} in --case: write up to {1} whole numbers of 32 bits", "无法读取 --case 中的 {0}：请写 32 位整数，最多 {1} 个"}
	CheckCaseShape  = Text{"a case of {0} is written as in {1}", "{0} 的一组数据应写成 {1} 这样"}
	CheckLabelRow   = Text{"row", "硬币"}
	CheckLabelPile  = Text{"pile", "总数"}
	CheckLabelTakes = Text{"takes", "取法"}
	CheckFitsRival  = Text{"its answers fit {0} ({1}), ties aside; try --problem {0}", "除平局外，它的答案符合 {0}（{1}）；请试试 --problem {0}"}
)
