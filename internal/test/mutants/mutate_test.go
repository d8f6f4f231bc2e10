package mutants

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A mutation changes a source at random, or leaves it as it is if it has no place for that.
type mutation func(lines []string, random *rand.Rand)

// The first kinds are slips of one token, which some edit of --fix undoes. No edit
// is written to undo the others: they lose code, or are in two places.
var kinds = []struct {
	name string
	mutation
}{
	{"min or max", rewrite(`\b(min|max)\b`, swap("min", "max"))},
	{"comparison", rewrite(` (<=?|>=?|===?) `, swap(" < ", " <= ", " > ", " >= ", " == "))},
	{"sign", rewrite(` [-+] `, swap(" + ", " - "))},
	{"constant", rewrite(`\b\d+\b`, nudge)},
	{"variable", rewrite(`\b[ijnkmx]\b[]),]`, rename)},

	{"lost argument", rewrite(`(Math\.)?(min|max)\([^()]*\)`, firstArgument)},
	{"lost statement", rewrite(`^\s*[\w\[\] +-]+ \+?= .*[^{]$`, loseStatement)},
	{"two slips", nil},
}

const slips = 5

func mutate(source string, kind int, random *rand.Rand) string {
	lines := strings.Split(source, "\n")
	if kinds[kind].mutation != nil {
		kinds[kind].mutation(lines, random)
		return strings.Join(lines, "\n")
	}
	once := mutate(source, random.IntN(slips), random)
	if twice := mutate(once, random.IntN(slips), random); once != source && twice != once {
		return twice
	}
	return source
}

// rewrite changes one match of a pattern, anywhere but in printing and reading.
func rewrite(pattern string, change func(match string, random *rand.Rand) string) mutation {
	return func(lines []string, random *rand.Rand) {
		var places [][3]int
		for k, line := range lines {
			if !regexp.MustCompile(`console|print\(|cout|cin|def `).MatchString(line) {
				for _, m := range regexp.MustCompile(pattern).FindAllStringIndex(line, -1) {
					places = append(places, [3]int{k, m[0], m[1]})
				}
			}
		}
		if places != nil {
			place := places[random.IntN(len(places))]
			line := lines[place[0]]
			lines[place[0]] = line[:place[1]] + change(line[place[1]:place[2]], random) + line[place[2]:]
		}
	}
}

func swap(choices ...string) func(string, *rand.Rand) string {
	return func(match string, random *rand.Rand) string {
		others := slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return choice == match })
		return others[random.IntN(len(others))]
	}
}

func nudge(number string, random *rand.Rand) string {
	n, _ := strconv.Atoi(number)
	if n == 0 || random.IntN(2) == 0 {
		return strconv.Itoa(n + 1)
	}
	return strconv.Itoa(n - 1)
}

func rename(match string, random *rand.Rand) string {
	return swap("i", "j", "n")(match[:1], random) + match[1:]
}

func firstArgument(call string, _ *rand.Rand) string {
	_, arguments, _ := strings.Cut(call, "(")
	first, _, _ := strings.Cut(arguments, ",")
	return first
}

func loseStatement(line string, _ *rand.Rand) string {
	if strings.HasSuffix(line, ";") {
		return ""
	}
	return line[:len(line)-len(strings.TrimLeft(line, " "))] + "pass"
}
