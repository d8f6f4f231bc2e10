// Package example finds the inputs in a judge's examples, by their headings, such
// as "Input:" and "Sample Output 1".
package example

import (
	"slices"
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/input/lex"
	"github.com/coinline/coinline/internal/input/vocabulary"
)

const (
	MaxSize      = 4 << 20  // bytes, in a text that is read so
	firstHeading = 16 << 10 // and before its first heading
)

// A section is the kind of text under a heading.
type section uint8

const (
	inputSection   section = iota
	exampleSection         // holds the input, if that has no heading of its own
	outputSection          // is a sure sign of an example
	remarkSection          // ends an input
)

// sectionNames are what a heading ends with.
var sectionNames = [...]string{
	inputSection:   "input|inputs|stdin|输入|输入样例|输入示例|輸入|入力|入力例|입력|входные данные|ввод|entrada|entrée|eingabe",
	exampleSection: "example|examples|示例|样例|範例|例子",
	outputSection: "output|outputs|explanation|constraints|输出|输出样例|输出示例|輸出|解释|解釋|出力|出力例|출력|" +
		"выходные данные|вывод|salida|saída|sortie|ausgabe",
	remarkSection: "expected|stdout|answer|result|return|returns|note|notes|hint|hints|follow up|follow-up|challenge|" +
		"答案|结果|返回|说明|提示|注意|解析|进阶|挑战|数据范围",
}

type heading struct {
	lex.Span
	section section
}

// headings finds those of a line: the whole of it, or words before a colon.
func headings(l *lex.Line) (found []heading) {
	for from := 0; from < len(l.Text); {
		colon := strings.IndexByte(l.Text[from:], ':')
		to := from + colon
		if colon < 0 && from > 0 {
			break
		} else if colon < 0 {
			to = len(l.Text)
		}
		text := l.Text[max(from, to-80):to]
		name, _, _ := strings.Cut(strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(text, lex.Blanks), "Copy"), "复制"), " (")
		name = strings.TrimRight(name, lex.Blanks+"0123456789#*_.[]")
		isAlone := from == 0 && to <= 80 && len(strings.Fields(name)) <= 4 && !strings.ContainsAny(strings.TrimLeft(name, "["), lex.Separators+"\t0123456789[({=\"")
		for s, names := range sectionNames {
			word := vocabulary.Find(names, func(word string) bool {
				return len(name) >= len(word) && strings.EqualFold(name[len(name)-len(word):], word)
			})
			h := heading{l.Span(to-len(text)+len(name)-len(word), len(l.Text)-len(strings.TrimLeft(l.Text[min(to+1, len(l.Text)):], "*_"))), section(s)}
			if word != "" && isAlone {
				h.From = 0
			}
			// In the middle of a sentence, "input:" is just a word.
			if word != "" && (isAlone || colon >= 0 && (h.section == outputSection || !unicode.IsLower(rune(l.Text[h.From])) || l.Text[h.From] >= 0x80)) {
				found = append(found, h)
				break
			}
		}
		from = to + 1
	}
	return found
}

// A Passage is a part of a text.
type Passage struct {
	Text string
	At   lex.Place
}

// MayBeIn reports whether a heading stands near the start of a text.
func MayBeIn(head []byte) bool {
	head = head[:min(len(head), firstHeading)]
	lower := strings.ToLower(string(head))
	if vocabulary.Find(sectionNames[inputSection]+"|"+sectionNames[outputSection], func(word string) bool { return strings.Contains(lower, word) }) == "" {
		return false
	}
	for rest := head; len(rest) > 0; {
		var raw string
		if raw, rest = lex.CutLine(rest); headings(lex.NewLine(raw, lex.Place{}, true)) != nil {
			return true
		}
	}
	return false
}

// Cut returns the inputs of a text's examples, and the first heading that
// is passed over. It returns no inputs if the text is not like that.
func Cut(text []byte) (inputs []Passage, skipped lex.Span) {
	var lines []*lex.Line
	var all []heading
	for rest := text; len(rest) > 0; {
		var raw string
		raw, rest = lex.CutLine(rest)
		lines = append(lines, lex.NewLine(raw, lex.Place{Line: int64(len(lines) + 1), Column: 1}, true))
		all = append(all, headings(lines[len(lines)-1])...)
	}
	has := func(s section) bool { return slices.ContainsFunc(all, func(h heading) bool { return h.section == s }) }
	opener := inputSection
	if !has(inputSection) {
		if opener = exampleSection; !has(outputSection) {
			return nil, lex.Span{}
		}
		all = slices.DeleteFunc(all, func(h heading) bool { return h.section == remarkSection })
		all = slices.Insert(all, 0, heading{lines[0].Span(0, 0), opener})
	}
	last := lines[len(lines)-1]
	all = append(all, heading{Span: last.Span(len(last.Text), len(last.Text))})
	for i, h := range all[:len(all)-1] {
		from, next := h.Span, all[i+1]
		if h.section != opener {
			if !skipped.Exists() {
				skipped = h.Line.Span(h.From, len(h.Line.Text))
			}
			// Where inputs have no headings, one may follow an output's line.
			if from.To = len(h.Line.Text); opener == inputSection || h.section != outputSection || !isRepeated(h, next) {
				continue
			}
		}
		var parts []string
		for _, l := range lines[h.Line.At.Line-1 : next.Line.At.Line] {
			part := l.Span(0, len(l.Text))
			if l == h.Line {
				part.From = from.To
			}
			if l == next.Line {
				part.To = max(part.From, next.From)
			}
			parts = append(parts, part.Written())
		}
		inputs = append(inputs, Passage{Text: strings.Join(parts, "\n"), At: h.Line.Span(from.To, from.To).Place()})
	}
	if !skipped.Exists() {
		return nil, lex.Span{}
	}
	return inputs, skipped
}

// isRepeated reports whether an output is all on its heading's line, and
// another follows the lines below it.
func isRepeated(h, next heading) bool {
	return next.section == outputSection && strings.EqualFold(next.Text(), h.Text()) && strings.Trim(h.Line.Text[h.To:], lex.Blanks) != ""
}
