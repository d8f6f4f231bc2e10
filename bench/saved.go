package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// A saving is a way in which a program saves a column of coins.
type saving struct {
	name, header string
	line         string  // a format of the index, and of the coin as a whole number and as a float
	divisor      float64 // of the float
	awk          []string
	flags        []string
	isUTF16      bool
}

// savedFiles times solve on ten million coins as other programs save them, against
// awk adding up the same column. awk cannot read UTF-16, so it gets those coins in UTF-8.
func savedFiles(l *lab) error {
	awk, err := exec.LookPath("mawk") // the fastest
	if err != nil {
		awk = "awk"
	}
	const sumFirst, sumSecond = `{s += $1} END {printf "%.2f", s}`, `{s += $2} END {printf "%.2f", s}`
	printHeader("10M coins, saved as", "awk", "coinline", "Speed", "Peak memory")
	for _, s := range []saving{
		{name: "`id,value` CSV", header: "id,value\n", line: "%[1]d,%[2]d\n", awk: []string{"-F,", sumSecond}, flags: []string{"--column", "value"}},
		{name: "Decimals, `3.95`", line: "%.2[3]f\n", divisor: 100, awk: []string{sumFirst}},
		{name: "`39.0`", line: "%[2]d.0\n", awk: []string{sumFirst}},
		{name: "Exponents, `3.900000e+01`", line: "%[3]e\n", divisor: 1, awk: []string{sumFirst}},
		{name: "Quoted, `\"39\"`", line: "\"%[2]d\"\n", awk: []string{`-F"`, sumSecond}},
		{name: "UTF-16", line: "%[2]d\r\n", awk: []string{sumFirst}, isUTF16: true},
	} {
		theirs, ours := l.path("saved.txt"), l.path("saved.txt")
		err := s.write(theirs, encoding.Nop)
		if s.isUTF16 && err == nil {
			ours = l.path("saved16.txt")
			err = s.write(ours, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
		}
		if err != nil {
			return err
		}
		costs, err := l.timeJobs(
			job{args: append([]string{awk}, s.awk...), stdin: theirs},
			job{args: append([]string{l.coinline, "--json"}, s.flags...), stdin: ours})
		if err != nil {
			return err
		}
		if err := sameSum(costs[0].output, costs[1].output); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		printRow(s.name, showTime(costs[0].wall), showTime(costs[1].wall), showRatio(costs[0].wall, costs[1].wall), showMemory(costs[1].memory))
	}
	return nil
}

func (s saving) write(path string, as encoding.Encoding) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	out, random := bufio.NewWriterSize(as.NewEncoder().Writer(file), 1<<20), rand.New(rand.NewPCG(1, 0))
	_, _ = out.WriteString(s.header) // Flush reports any error
	for i := range 10_000_000 {
		coin := 1 + random.IntN(1000)
		_, _ = fmt.Fprintf(out, s.line, i+1, coin, float64(coin)/s.divisor)
	}
	return out.Flush()
}

// sameSum checks that the players' totals add up to awk's sum, which is a float's.
func sameSum(sum, solution string) error {
	var totals struct{ First, Second float64 }
	want, err := strconv.ParseFloat(strings.TrimSpace(sum), 64)
	if err != nil || json.Unmarshal([]byte(solution), &totals) != nil || math.Abs(totals.First+totals.Second-want) > 0.1 {
		return fmt.Errorf("awk's sum is %s, and our totals are in %s", sum, solution)
	}
	return nil
}
