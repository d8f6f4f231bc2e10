package problem

import (
	"fmt"
	"math"
	"strconv"
)

// A Format is the way in which a judge writes its input.
type Format uint8

// The formats, with "/" for the end of a line.
const (
	Array       Format = iota // a case a line: [1,2,2]
	Number                    // a case a line: the pile
	Row                       // one case: n / coins
	Column                    // one case: n / coin / coin ...
	RowsToZero                // any number of Row cases, then 0
	CountedRows               // t / t Row cases
	PileCount                 // one case: pile count / takes
	CountPile                 // one case: count pile / takes
	PileLines                 // a case a line: pile count takes
)

// CasesPerInput returns the most cases that one input may hold, which is
// math.MaxInt where the judge sets no limit.
func (p *Problem) CasesPerInput() int {
	switch p.Format {
	case Row, Column, PileCount, CountPile:
		return 1
	case CountedRows:
		return int(p.Limits.Cases.Max)
	}
	return math.MaxInt
}

// Input writes cases as one input, exactly as the judge would. They should be no
// more than CasesPerInput, and a RowsToZero input cannot hold the empty row.
func (p *Problem) Input(cases ...Case) []byte {
	var text []byte
	if p.Format == CountedRows {
		text = fmt.Appendln(text, len(cases))
	}
	for _, c := range cases {
		text = append(p.Format.appendCase(text, c), '\n')
	}
	if p.Format == RowsToZero {
		text = append(text, "0\n"...)
	}
	return text
}

func (f Format) appendCase(text []byte, c Case) []byte {
	switch f {
	case Array:
		return append(appendList(append(text, '['), c.Coins, ','), ']')
	case Number:
		return strconv.AppendInt(text, c.Pile, 10)
	case Column:
		return appendList(text, append([]int64{int64(len(c.Coins))}, c.Coins...), '\n')
	case PileCount:
		return appendList(fmt.Appendln(text, c.Pile, len(c.Takes)), c.Takes, ' ')
	case CountPile:
		return appendList(fmt.Appendln(text, len(c.Takes), c.Pile), c.Takes, ' ')
	case PileLines:
		return appendList(text, append([]int64{c.Pile, int64(len(c.Takes))}, c.Takes...), ' ')
	}
	return appendList(fmt.Appendln(text, len(c.Coins)), c.Coins, ' ')
}

func appendList(text []byte, list []int64, separator byte) []byte {
	for i, n := range list {
		if i > 0 {
			text = append(text, separator)
		}
		text = strconv.AppendInt(text, n, 10)
	}
	return text
}
