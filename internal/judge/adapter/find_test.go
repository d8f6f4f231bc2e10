package adapter

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/coinline/coinline/internal/words"
)

func TestFunctions(t *testing.T) {
	for _, test := range []struct{ path, text, want string }{
		{"a.py", "class A:\r\n\tclass B:\r\n\t\t@staticmethod\r\n\t\tdef FirstWillWin(v):\r\n\t\t\treturn v[0]", "python A.B.FirstWillWin:3 row"},
		{"a.py", "def\u00a0firstWillWin(self,\n\u00a0n: int, memo={}):\n\u00a0pass", "python firstWillWin:1 number"},
		{"a.py", "'''\n```\ndef firstWillWin(x): pass\n```\n'''\nfirstWillWin = lambda n: n % 3", "python firstWillWin:6 number"},
		{"a.py", "def firstWillWin(v): return firstWillWin2(v)\ndef firstWillWin2(v): pass", "python firstWillWin:1 unknown"},
		{"a.py", "def firstWillWin(v): pass\ndef first_will_win_v2(v): pass", "python firstWillWin:1 unknown; python first_will_win_v2:2 unknown"},
		{"a.js", "// firstWillWin(a) {\nconst first_will_win = n => n % 3 > 0;", "javascript first_will_win:2 number"},
		{"a.js", "const api = {\n  firstWillWin: (v) => v.length > 0,\n};", "javascript api.firstWillWin:2 row"},
		{"a.js", "module.exports = function firstWillWin(v) {}", "javascript module.exports.firstWillWin:1 unknown"},
		{"a.mjs", "export default function (v) {}", "javascript module.exports:1 unknown"},
		{"a.js", "It's short:\n\n```\nfunction firstWillWin(v) {}\n```\n", "javascript firstWillWin:4 unknown"},
		{"a.cc", "namespace n { struct S final : T {\nS() : k{1} {}\npublic: auto firstWillWin(int n) const -> bool {}\n}; }", "cpp n.S.firstWillWin:3 number"},
		{"a.h", "#if 0\nbool firstWillWin(int n) {}\n#endif\nbool firstWillWin(vector<int> v) {}", "cpp firstWillWin:4 row"},
		{"a.py", "def firstWillWin(v): pass\ndef firstWillWin(v: List[int]): pass", "python firstWillWin:1 unknown; python firstWillWin:2 row"},
		{"a.c", "#define OPEN {\nbool firstWillWin(int* v, int vSize) {}", "cpp firstWillWin:2 row"},
		{"a.java", "class A {\nboolean firstWillWin(int i) {}\nboolean firstWillWin(int v[]) {}\nprivate int firstWillWin(long[] v) {}\n}", "java A.firstWillWin:3 row"},
		{"a.txt", " 1 public class A {\n 2 \n 3   public boolean firstWillWin(int... v) {}\n 4 }", "java A.firstWillWin:3 row"},
		{"a", "type S struct{}\n\nfunc (s *S) FirstWillWin(n int) (wins bool) {}", "go S.FirstWillWin:3 number"},
		{"a.md", "~~~C++\nbool firstWillWin(vi &v) {}\n~~~\n```ts\nfunction firstWillWin(v) {}\n```\n```\ndef firstWillWin(n): pass", "cpp firstWillWin:2 unknown; python firstWillWin:8 number"},
		{"a.py", "def solve(v): pass", "found no function firstWillWin in a.py, only solve"},
		{"a.rb", "def first_will_win(v)\nend", "cannot tell the language"},
		{"a.go", "\n", "a.go is empty"},
	} {
		solutions, err := File{Path: test.path, Text: test.text}.Functions("firstWillWin")
		var found []string
		for _, s := range solutions {
			found = append(found, fmt.Sprintf("%s %s:%d %s", s.Language.ID, s.Name, s.Line, []string{"unknown", "number", "row"}[s.Takes()]))
		}
		if got := strings.Join(found, "; "); err == nil && got != test.want || err != nil && !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%q: got %s, %v; want %s", test.text, got, err, test.want)
		}
	}
}

func TestAnyTextKeepsItsLines(t *testing.T) {
	pieces := strings.Split("firstWillWin|main|class S|def |func |function |export |import |from 'a'|(v)|(|)|{|}|[|]|;|:|::|=|=>|,|.|\n|\n| |'|\"|`|/*|#|@|硬", "|")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40).Draw(t, "pieces"), "")
		for _, id := range LanguageIDs() {
			file := File{Text: text, Language: id}
			functions, _ := file.Functions("firstWillWin")
			programs, _ := file.Programs()
			for _, s := range append(functions, programs...) {
				if s.Takes(); !strings.Contains(text, "```") && s.code.line(len(s.code.text)) != strings.Count(text, "\n")+2 {
					t.Fatalf("%s: the lines of %q have moved: %q", id, text, s.code.text)
				}
			}
		}
	})
}

func TestReadFileDecodes(t *testing.T) {
	const source = "# 硬币\n"
	for _, e := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), simplifiedchinese.GB18030} {
		data, _ := e.NewEncoder().Bytes([]byte(source))
		path := filepath.Join(t.TempDir(), "a.py")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if file, err := ReadFile(path); file.Text != source {
			t.Errorf("%v: got %q, %v", e, file.Text, err)
		}
	}
}

func TestMissingToolchainIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	solutions, _ := File{Path: "a.java", Text: "boolean f(int n) {}"}.Functions("f")
	if _, err := solutions[0].Build(t.Context(), t.TempDir(), 1<<30); !words.IsRefusal(err) || !strings.Contains(err.Error(), "needs javac on PATH") {
		t.Errorf("got %v", err)
	}
}
