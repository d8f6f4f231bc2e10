package row

import (
	"slices"
	"strings"
	"unicode"
)

// isAmong reports whether a word, in any letter case, is in a list split by spaces.
func isAmong(word, list string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(name string) bool { return strings.EqualFold(name, word) })
}

// isTotal reports whether text labels a line that sums up the coins.
func isTotal(text string) bool {
	if len(text) < len("sum") || len(text) > 20 || isDigit(text[0]) {
		return false
	}
	switch strings.ToLower(strings.Trim(text, `"*:= `)) {
	case "total", "totals", "subtotal", "grand total", "sum", "average", "mean", "合计", "总计", "小计", "总和", "共计", "平均", "平均值", "合計", "總計":
		return true
	}
	return false
}

// isFailedCoin reports whether a word stands for a coin, and so is no title: it
// is like 1O, $5, 0x10 or NaN.
func isFailedCoin(word string) bool {
	const standIns = "nan inf infinity ∞ null nil none na n/a undefined " +
		"zero one two three four five six seven eight nine ten eleven twelve 零 一 二 两 三 四 五 六 七 八 九 十"
	rest := strings.TrimLeftFunc(word, func(char rune) bool { return strings.ContainsRune("+-.~<>", char) || unicode.Is(unicode.Sc, char) })
	if rest != "" && isDigit(rest[0]) {
		return !isDate(word)
	}
	return isAmong(rest, standIns) || slices.Contains(spreadsheetErrors, word) || strings.HasPrefix(word, "...") || strings.HasPrefix(word, "…")
}

// isDate reports whether a word that starts with a digit is a date or a time.
func isDate(word string) bool {
	parts := strings.FieldsFunc(word, func(char rune) bool { return !isDigit(char) })
	hasYear := len(parts) >= 3 && (len(parts[0]) == 4 || len(parts[2]) == 4) && len(parts[1]) <= 2
	return hasYear || len(parts) >= 2 && len(parts[1]) == 2 && strings.Contains(word, ":") || strings.ContainsAny(word, "年月")
}

func isYear(word string) bool {
	return len(word) == 4 && allDigits(word) && "1900" < word && word < "2100"
}

func isMonth(word string) bool {
	return isAmong(word, "january february march april may june july august september october november december "+
		"jan feb mar apr jun jul aug sep sept oct nov dec")
}
