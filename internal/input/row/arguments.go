package row

import (
	"regexp"
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// A Parameter is one of the values that a problem's function takes.
type Parameter struct {
	Name   string
	IsList bool // otherwise it is one number
}

// ParseArguments reads one case or several, each with a Row for every parameter;
// a number is a Row of one coin. Values go to the parameters whose names they
// have, as in "n = 10, k = 11", or else in order. Each Row has its own scale.
func ParseArguments(text string, parameters []Parameter, opts Options) (cases [][]Row, err error) {
	text = regexp.MustCompile(`(?m)^\s*(Output|Explanation|Example|输出|解释|示例).*$`).ReplaceAllString(text, "")
	var names []string
	var values []Row
	for _, match := range regexp.MustCompile(`(?:(\w+)\s*=\s*)?(\[[^\]]*\]|-?\d[^,\s]*)`).FindAllStringSubmatch(text, -1) {
		rows, err := Parse(match[2], opts)
		if err != nil {
			return nil, err
		}
		names, values = append(names, match[1]), append(values, rows[0])
	}
	var wanted []string
	for _, p := range parameters {
		wanted = append(wanted, p.Name)
	}
	if len(values) == 0 || len(values)%len(parameters) != 0 {
		return nil, words.WrongArguments.Refuse(words.And(wanted))
	}
	for i, value := range values {
		if i%len(parameters) == 0 {
			cases = append(cases, make([]Row, len(parameters)))
		}
		at := slices.IndexFunc(wanted, func(name string) bool { return strings.EqualFold(name, names[i]) })
		if at < 0 {
			at = i % len(parameters)
		}
		if !parameters[at].IsList && value.Len() != 1 {
			return nil, words.WrongArguments.Refuse(words.And(wanted))
		}
		cases[len(cases)-1][at] = value
	}
	return cases, nil
}
