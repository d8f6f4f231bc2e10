package row

import (
	"slices"
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/words"
)

// A judge's example has headings, such as "Input:" or "Sample Output 1". The rows
// are what stands under its inputs.

const (
	maxExamples  = 4 << 20  // bytes, in a text that is read so
	firstHeading = 16 << 10 // and before its first heading
)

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
	span
	section section
}

// headings finds those of a line: the whole of it, or words before a colon.
func (l *line) headings() (found []heading) {
	for from := 0; from < len(l.text); {
		colon := strings.IndexByte(l.text[from:], ':')
		to := from + colon
		if colon < 0 && from > 0 {
			break
		} else if colon < 0 {
			to = len(l.text)
		}
		text := l.text[max(from, to-80):to]
		name, _, _ := strings.Cut(strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(text, blanks), "Copy"), "复制"), " (")
		name = strings.TrimRight(name, blanks+"0123456789#*_.[]")
		isAlone := from == 0 && to <= 80 && len(strings.Fields(name)) <= 4 && !strings.ContainsAny(strings.TrimLeft(name, "["), separators+"\t0123456789[({=\"")
		for s, names := range sectionNames {
			word := findWord(names, func(word string) bool {
				return len(name) >= len(word) && strings.EqualFold(name[len(name)-len(word):], word)
			})
			h := heading{span{l, to - len(text) + len(name) - len(word), len(l.text) - len(strings.TrimLeft(l.text[min(to+1, len(l.text)):], "*_"))}, section(s)}
			if word != "" && isAlone {
				h.from = 0
			}
			// In the middle of a sentence, "input:" is just a word.
			if word != "" && (isAlone || colon >= 0 && (h.section == outputSection || !unicode.IsLower(rune(l.text[h.from])) || l.text[h.from] >= 0x80)) {
				found = append(found, h)
				break
			}
		}
		from = to + 1
	}
	return found
}

// A passage is a part of a text.
type passage struct {
	text string
	at   place
}

// cutExamples returns the inputs of a text's examples, and the first heading that
// is passed over. It returns no inputs if the text is not like that.
func cutExamples(text string) (inputs []passage, skipped span) {
	var lines []*line
	var all []heading
	for rest := []byte(text); len(rest) > 0; {
		var raw string
		raw, rest = cutLine(rest)
		lines = append(lines, newLine(raw, place{int64(len(lines) + 1), 1}, true))
		all = append(all, lines[len(lines)-1].headings()...)
	}
	has := func(s section) bool { return slices.ContainsFunc(all, func(h heading) bool { return h.section == s }) }
	opener := inputSection
	if !has(inputSection) {
		if opener = exampleSection; !has(outputSection) {
			return nil, span{}
		}
		all = slices.DeleteFunc(all, func(h heading) bool { return h.section == remarkSection })
		all = slices.Insert(all, 0, heading{span{lines[0], 0, 0}, opener})
	}
	last := lines[len(lines)-1]
	all = append(all, heading{span: span{last, len(last.text), len(last.text)}})
	for i, h := range all[:len(all)-1] {
		from, next := h.span, all[i+1]
		if h.section != opener {
			if !skipped.exists() {
				skipped = span{h.line, h.from, len(h.line.text)}
			}
			// Where inputs have no headings, one may follow an output's line.
			if from.to = len(h.line.text); opener == inputSection || h.section != outputSection || !isRepeated(h, next) {
				continue
			}
		}
		var parts []string
		for _, l := range lines[h.line.at.line-1 : next.line.at.line] {
			part := span{l, 0, len(l.text)}
			if l == h.line {
				part.from = from.to
			}
			if l == next.line {
				part.to = max(part.from, next.from)
			}
			parts = append(parts, part.written())
		}
		inputs = append(inputs, passage{strings.Join(parts, "\n"), span{h.line, from.to, from.to}.place()})
	}
	if !skipped.exists() {
		return nil, span{}
	}
	return inputs, skipped
}

// isRepeated reports whether an output is all on its heading's line, and
// another follows the lines below it.
func isRepeated(h, next heading) bool {
	return next.section == outputSection && strings.EqualFold(next.text(), h.text()) && strings.Trim(h.line.text[h.to:], blanks) != ""
}

// readExamples reports whether the text is a judge's examples, and if so reads them.
func (r *Reader) readExamples(text string) bool {
	inputs, skipped := cutExamples(text)
	var rows []Row
	for _, input := range inputs {
		found, err := r.readPassage(input)
		if rows = append(rows, found...); err != nil {
			r.fail(err)
		}
	}
	if rows != nil && r.err == nil {
		r.note(skipped, words.SkippedExample)
		r.hold(rows)
	}
	return rows != nil || r.err != nil
}

// readPassage returns no rows for a passage that has no coins, or that begins
// with a sentence: that one describes the input.
func (p *parser) readPassage(input passage) ([]Row, error) {
	if lines := sample(input.text, true, input.at); len(lines) > 0 &&
		countWords(lines[0].glance().tokens(nil)) >= 5 && p.judgeLine(lines) == titleLine {
		return nil, nil
	}
	r := newReader(strings.NewReader(input.text), p.opts)
	r.at, r.noted, r.isExample = input.at, p.noted, true
	if r.begin(input.text, true); r.err == nil {
		r.settleLayout()
	}
	if r.isEmpty {
		return nil, nil
	}
	return r.all()
}

// mayBeExamples reports whether a heading stands near the start of a text.
func mayBeExamples(head string) bool {
	head = head[:min(len(head), firstHeading)]
	lower := strings.ToLower(head)
	if findWord(sectionNames[inputSection]+"|"+sectionNames[outputSection], func(word string) bool { return strings.Contains(lower, word) }) == "" {
		return false
	}
	for rest := []byte(head); len(rest) > 0; {
		var raw string
		if raw, rest = cutLine(rest); newLine(raw, place{}, true).headings() != nil {
			return true
		}
	}
	return false
}
