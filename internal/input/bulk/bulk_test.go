package bulk

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/words"
)

type text struct{ *strings.Reader }

func (t text) Size() (int64, error) { return t.Reader.Size(), nil }

const smallHead = 1000

func withNotes(opts row.Options, notes io.Writer) row.Options {
	opts.Note = func(note words.Message) { fmt.Fprintln(notes, note.In(words.English)) }
	return opts
}

// tookFastPath checks that if solveLong answers, it agrees with the general reader.
func tookFastPath(t *testing.T, input string, opts row.Options, block int64) bool {
	t.Helper()
	var notes, wantNotes strings.Builder
	stream := solveLong(text{strings.NewReader(input)}, withNotes(opts, &notes), sizes{smallHead, block})
	if stream == nil {
		if notes.Len() > 0 {
			t.Fatalf("%q: notes with no answer: %s", input, &notes)
		}
		return false
	}
	rows, err := row.Parse(input, withNotes(opts, &wantNotes))
	if err != nil || len(rows) != 1 || rows[0].Scale != 0 {
		t.Fatalf("%q with %+v: the fast path answered, but the general one has %d rows, %v", input, opts, len(rows), err)
	}
	coins := rows[0].Big
	for _, coin := range rows[0].Coins {
		coins = append(coins, big.NewInt(coin))
	}
	result, _ := coinline.SolveBig(coins)
	if got, want := fmt.Sprint(stream.Len(), stream.Result(), &notes), fmt.Sprint(len(coins), result, &wantNotes); got != want {
		t.Fatalf("%q with %+v in blocks of %d\n got %s\nwant %s", input, opts, block, got, want)
	}
	return true
}

// A form is a way to write a row. N stands for its length.
type form struct {
	head, gap, wrap, tail string
	opts                  row.Options
}

var fastForms = []form{
	{gap: " "},
	{gap: ",", tail: "\n"},
	{gap: "\t", tail: "\r\n"},
	{gap: ";", tail: ";\n\n"},
	{head: "\ufeffvalue\r\n", gap: "\r\n", tail: "\r\n"},
	{head: "Coins of 2026\n\n面值\n", gap: "\n", wrap: "\n\n"},
	{head: "value\n", gap: "\n", opts: row.Options{Column: "value"}},
	{head: "[", gap: ", ", tail: "]\n"},
	{head: "row1 = [\n\t", gap: ",\n\t", tail: ",\n];"},
	{head: `{"coins": [`, gap: ",", wrap: ",\n", tail: `], "ok": true}`},
	{head: "[", gap: "  ", wrap: "\n ", tail: "] # done"},
	{head: "N\n", gap: " ", tail: "\n"},
	{head: "N\n", gap: " ", wrap: "\n"},
	{head: "N\n", gap: "\n"},
	{head: "N\n", gap: "\n", opts: row.Options{Layout: "counted"}},
	{gap: " ", wrap: "\n", opts: row.Options{Layout: "row"}},
}

func (f form) write(random *rand.Rand) string {
	count, largest := 600+random.IntN(100), []int64{10, 1000, 1e9, 1e18}[random.IntN(4)]
	if largest > 1000 {
		count /= 4
	}
	var out strings.Builder
	out.WriteString(strings.Replace(f.head, "N", fmt.Sprint(count), 1))
	signs := 1 + random.Int64N(2)
	for i := range count {
		if i%7 == 6 && f.wrap != "" {
			out.WriteString(f.wrap)
		} else if i > 0 {
			out.WriteString(f.gap)
		}
		fmt.Fprint(&out, random.Int64N(largest)*(1-2*random.Int64N(signs)))
	}
	return out.String() + f.tail
}

func TestOrdinaryFormsStayOnTheFastPath(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range fastForms {
		for _, block := range []int64{1, 2, 3, 7, 63, 64, 65, 5000} {
			if input := f.write(random); !tookFastPath(t, input, f.opts, block) {
				t.Errorf("%+v in blocks of %d fell off the fast path", f, block)
			}
		}
	}
}

var intrusions = []string{
	"", " ", ",", ", ", ";", "\t", "\n", "\r", "-", "+", "0", ".", ".5", "e3", "x", "#", "[", "]", "],[", "\"", ":", "L", ",000", ",234",
	"\u00a0", "，", "７", "\x00", "99999999999999999999", "\nTotal,", "7301952846",
}

// spoil puts something into the input, most often near its ends or the cut.
func spoil(random *rand.Rand, input string) string {
	at := []int{random.IntN(len(input)), random.IntN(12), len(input) - random.IntN(12), smallHead - slack - 10 + random.IntN(30)}[random.IntN(4)]
	return input[:at] + intrusions[random.IntN(len(intrusions))] + input[min(len(input), at+random.IntN(2)):]
}

func TestFastPathAgreesOnSpoiledRows(t *testing.T) {
	random, fast := rand.New(rand.NewPCG(3, 4)), 0
	const tries = 3000
	for i := range tries {
		f := fastForms[i%len(fastForms)]
		if tookFastPath(t, spoil(random, f.write(random)), f.opts, 20+random.Int64N(300)) {
			fast++
		}
	}
	if fast < tries/10 || fast > tries*9/10 {
		t.Errorf("%d of %d took the fast path, so one side is hardly tested", fast, tries)
	}
}

func FuzzFastPath(f *testing.F) {
	for i, intrusion := range intrusions {
		f.Add(uint64(i), "", intrusion, "")
		f.Add(uint64(i), intrusion, "", intrusion)
	}
	f.Fuzz(func(t *testing.T, seed uint64, head, inside, tail string) {
		random, form := rand.New(rand.NewPCG(seed, 0)), fastForms[seed%uint64(len(fastForms))]
		input := form.write(random)
		at := random.IntN(len(input))
		tookFastPath(t, head+input[:at]+inside+input[at:]+tail, form.opts, 1+random.Int64N(200))
	})
}

// An echo answers a row with the row itself, and fails at one number.
type echo struct{ failAt int64 }

func (e echo) Answer(out io.Writer, number int64, r row.Row) error {
	if number == e.failAt {
		return errors.New("no answer")
	}
	_, err := fmt.Fprintln(out, number, r)
	return err
}

func (e echo) AnswerScanned(out io.Writer, number int64, reader *row.Reader) error {
	r, err := reader.Row()
	if err != nil {
		return err
	}
	return e.Answer(out, number, r)
}

// answerAll returns the answers, the notes and the error, in the order in which they came.
func answerAll(input string, answerer Answerer, chunk int64) string {
	var out strings.Builder
	reader, err := row.Open(strings.NewReader(input), withNotes(row.Options{}, &out))
	if err == nil && reader.Several() {
		err = (&crew{Answerer: answerer, reader: reader, out: &out, passed: func(int64) {}, chunk: chunk}).run()
	}
	return fmt.Sprint(&out, err)
}

// A tally counts the rows that forks have read.
type tally struct {
	echo
	forked atomic.Int64
}

func (t *tally) Answer(io.Writer, int64, row.Row) error {
	t.forked.Add(1)
	return nil
}

func TestForksReadMostRows(t *testing.T) {
	for _, line := range []string{"1 2 2\n", "1,2,2\r\n", "[1, 2, 2]\n", "[1,2,2],", "0.5;2\n"} {
		var answerer tally
		if answerAll(strings.Repeat(line, 10000), &answerer, 1000); answerer.forked.Load() < 9000 {
			t.Errorf("%q: forks read only %d of 10000 rows", line, answerer.forked.Load())
		}
	}
}

func TestManyRowsComeOutAsIfReadInOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	random := rand.New(rand.NewPCG(5, 6))
	// The first rows are checked as a whole, so faults must come after them.
	comment := "#" + strings.Repeat(" ", 33<<10) + "\n"
	for i := range 500 {
		f := []struct{ head, row, gap, tail string }{
			{"", "%s\n", " ", ""}, {"", "%s\r\n", ",", ""}, {"", "%s\r", "\t", ""}, {"", "[%s]\n", ", ", ""}, {"", "名 = (%s)\n", "，", ""},
			{"[", "[%s],", ",", "]"}, {"[\n", "  [%s],\n", ", ", "]"},
		}[i%7]
		var rows strings.Builder
		for range 60 {
			coins := fmt.Sprint(random.Perm(2 + random.IntN(12)))
			fmt.Fprintf(&rows, f.row, strings.ReplaceAll(strings.Trim(coins, "[]"), " ", f.gap))
		}
		first := fmt.Sprintf(f.row, "1"+f.gap+"2")
		input := f.head + first + comment + first + spoil(random, rows.String()+f.tail+strings.Repeat(" ", smallHead))
		answerer := echo{random.Int64N(400)}
		if got, want := answerAll(input, answerer, 30+random.Int64N(200)), answerAll(input, answerer, 1<<30); got != want {
			t.Fatalf("%q\n got %s\nwant %s", strings.Replace(input, comment, "#\n", 1), got, want)
		}
	}
}
