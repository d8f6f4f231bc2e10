//go:build ignore

// This file joins a solution's package, so each name in it has a prefix.
package main

import (
	coinlinebufio "bufio"
	coinlinefmt "fmt"
	coinlineos "os"
	coinlinereflect "reflect"
	coinlinedebug "runtime/debug"
	coinlinestrconv "strconv"
	coinlinestrings "strings"
)

// coinlineServe answers rows with the function that entry makes for each.
func coinlineServe(entry func() any) {
	coinlinedebug.SetMaxStack(128 << 20) // so that endless recursion is a crash, not a want of memory
	rows, _ := coinlineos.Open(coinlineos.Getenv("COINLINE_ROWS"))
	answers, _ := coinlineos.OpenFile(coinlineos.Getenv("COINLINE_ANSWERS"), coinlineos.O_WRONLY, 0)
	coinlinefmt.Fprintln(answers, "ready")
	lines := coinlinebufio.NewScanner(rows)
	for lines.Buffer(nil, 1<<30); lines.Scan(); {
		solve := coinlinereflect.ValueOf(entry())
		args := []coinlinereflect.Value{coinlineParse(lines.Text(), solve.Type().In(0))}
		call := solve.Call
		if solve.Type().IsVariadic() {
			call = solve.CallSlice
		}
		answer := coinlinefmt.Sprintf("=%.1000s", coinlinefmt.Sprint(call(args)[0]))
		answers.WriteString(coinlinestrings.ReplaceAll(answer, "\n", "\f") + "\n")
	}
}

func coinlineParse(text string, kind coinlinereflect.Type) coinlinereflect.Value {
	if kind.Kind() != coinlinereflect.Slice {
		number, _ := coinlinestrconv.ParseInt(text, 10, 64)
		return coinlinereflect.ValueOf(number).Convert(kind)
	}
	fields := coinlinestrings.FieldsFunc(text[1:len(text)-1], func(r rune) bool { return r == ',' })
	row := coinlinereflect.MakeSlice(kind, len(fields), len(fields))
	for i, field := range fields {
		row.Index(i).Set(coinlineParse(field, kind.Elem()))
	}
	return row
}
