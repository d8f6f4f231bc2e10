package row

import (
	"strconv"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// maxRuns is the most coins that runs such as 0*12 may bring a chunk to.
const maxRuns = 10_000_000

// A unit is what stands around a number, with the spaces between: "$" or " kg".
type unit struct{ before, after string }

func (u unit) name() string { return strings.TrimSpace(u.before) + strings.TrimSpace(u.after) }

// cutUnit splits a value such as -$1,200 or 5 kg. Text with no unit stays whole.
func cutUnit(text string) (digits string, u unit) {
	sign, rest := cutSign(text)
	start, end := strings.IndexAny(rest, "0123456789+-."), strings.LastIndexAny(rest, "0123456789")+1
	if start < 0 || end <= start || start == 0 && end == len(rest) {
		return text, unit{}
	}
	u = unit{rest[:start], rest[end:]}
	if u.before != "" && !isCurrency(strings.TrimSpace(u.before)) || u.after != "" && !isUnit(strings.TrimSpace(u.after)) {
		return text, unit{}
	}
	return sign + rest[start:end], u
}

// startsValue reports whether a word begins with a number, or a currency and one.
func startsValue(word string) bool {
	digits, _ := cutUnit(word)
	return startsNumber(digits)
}

// cutUnit knows that in brackets, Java's 5L and C's 5LL have no unit.
func (p *parser) cutUnit(text string) (digits string, u unit) {
	if digits, u = cutUnit(text); p.depth > 0 && (u == unit{after: "L"} || u == unit{after: "LL"}) {
		u = unit{}
	}
	return digits, u
}

// addValue adds the coin, or the run of coins, that text is. The gap is the
// stronger of those on its two sides.
func (p *parser) addValue(at span, text string, around gapKind) {
	times := 1
	if value, count, isRun := strings.Cut(text, "*"); isRun && p.table == nil && allDigits(count) && isPlain(value) && count[0] != '0' {
		if times, _ = strconv.Atoi(count); times > maxRuns-p.inRuns {
			p.refuse(at, words.TooLongRun, at.quote(), maxRuns)
			return
		}
		text, p.inRuns = value, p.inRuns+times
		p.note(at, words.ReadAsRun, times, value)
	}
	digits, u := p.cutUnit(text)
	n, fault := parseNumber(p.spell(at, digits, around))
	switch {
	case fault == tooManyDigits:
		p.refuse(at, words.TooManyDigits, at.quote(), MaxDigits)
	case fault == notNumber:
		p.refuseWord(at)
	case p.stranger.exists():
		p.refuseStranger()
	default:
		p.checkUnit(at, u)
	}
	if !p.firstValue.exists() {
		p.firstValue, p.count = at, n.asCount()
	}
	if p.underRule = p.rule.exists(); p.underRule {
		p.note(p.rule, words.SkippedRule)
	}
	if p.value, p.rule = n, (span{}); p.opts.Round != nil {
		n = n.rounded(*p.opts.Round)
		p.rounds = p.rounds || n != p.value
	}
	for range times {
		p.row.add(n)
	}
	p.listCoins += int64(times)
}

// checkUnit holds every value to the unit of the first, which may be none. A word
// after one number is more often a slip, so it is a unit only if it comes again.
func (p *parser) checkUnit(at span, u unit) {
	isFirst := !p.firstValue.exists()
	if isFirst {
		p.unit = u
	}
	switch {
	case u == unit{} && p.unit == u:
	case strings.TrimSuffix(u.name(), "s") == strings.TrimSuffix(p.unit.name(), "s") && u.name() != "" && p.unit.name() != "":
		if p.unitInDoubt = isFirst && p.table == nil && !isCurrency(u.name()); !p.unitInDoubt {
			p.note(at, words.DroppedUnit, words.Quote(u.name()))
		}
	case p.unit == unit{} || u == unit{} && p.unitInDoubt:
		p.refuseWord(at)
	default:
		p.refuse(at, words.MixedUnits, at.quote(), p.firstValue.quote())
	}
}

// refuseWord refuses what stands where a coin should, or the word after the first
// coin that has turned out to be no unit.
func (p *parser) refuseWord(at span) {
	if p.unitInDoubt {
		at = p.firstValue
		at.from += strings.LastIndexAny(at.line.text[at.from:at.to], blanks) + 1
	}
	word := at.text()
	switch _, isMarked := cutCommentMark(word); {
	case isBinary(word) || strings.Contains(word, "\ufffd") && isBinary(at.line.text):
		p.refuse(at, words.NotText, at.quote())
	case strings.Contains(word, "...") || strings.ContainsAny(word, "…⋯") || strings.HasSuffix(word, "dots"):
		p.refuse(at, words.CoinsLeftOut, at.quote())
	case isMarked && !isStandIn(word):
		p.refuse(at, words.NoSpaceInComment, at.quote())
	default:
		p.refuse(at, words.NotANumber, at.quote())
	}
}
