package check

import (
	"os"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
)

func TestCasesKeepTheirDomainAndSurviveTheNotation(t *testing.T) {
	for _, p := range problem.All() {
		for _, family := range append(cases.Beyond(p, 1), cases.Within(p, 1)[:3]...) {
			tried := 0
			for c := range family.Cases {
				if domain := domainOf(p, c); family.Kind != "" && domain != Domain(family.Kind) || !keeps(p, c)(c) {
					t.Errorf("%s: %.50s of %s is in %s", p.ID, FormatCase(p, c), family.Name, domain)
				}
				read, err := ParseCase(p, FormatCase(p, c))
				if err != nil || read.Pile != c.Pile || !slices.Equal(list(read), list(c)) {
					t.Errorf("%s: %.50s reads back wrong: %v", p.ID, FormatCase(p, c), err)
				}
				if tried++; tried == 2 {
					break
				}
			}
		}
	}
}

func TestLongCaseIsSavedBesideOtherFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	const taken = "lintcode-395-long-1.txt"
	if err := os.WriteFile(taken, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	p, _ := problem.Find(DefaultProblem)
	f := Finding{Domain: Long, Shown: show(p, problem.Case{Coins: slices.Repeat([]int64{1, 2}, 500)})}
	f.SetReplay(p, []string{"check", "it's $HOME.py"}, nil)

	want := `check 'it'\''s $HOME.py' --case '@lintcode-395-long-2.txt' --strict`
	if f.Replay != want && runtime.GOOS != "windows" {
		t.Errorf("got %s, want %s", f.Replay, want)
	}
	if read, err := ReadInput(p, "@"+f.File); err != nil || !reflect.DeepEqual(read, []problem.Case{f.Case}) {
		t.Errorf("the saved case reads back wrong: %v", err)
	}
	if held, _ := os.ReadFile(taken); string(held) != "mine" {
		t.Error("a file was overwritten")
	}
}
