package main

import (
	"fmt"
	"strings"
	"time"
)

// printHeader starts a Markdown table.
func printHeader(names ...string) {
	fmt.Println()
	printRow(names...)
	fmt.Println("|" + strings.Repeat("---|", len(names)))
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// printCosts prints a table of processes that did the same work. The first is the baseline.
func printCosts(work string, names []string, costs []cost) {
	printHeader(work, "Time", "Speed", "User CPU", "Peak memory")
	for i, c := range costs {
		printRow(names[i], showTime(c.wall), showRatio(costs[0].wall, c.wall), showTime(c.cpu), showMemory(c.memory))
	}
}

func showTime(d time.Duration) string {
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.2f s", d.Seconds())
	case d >= 10*time.Millisecond:
		return fmt.Sprintf("%.0f ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%.2f ms", d.Seconds()*1e3)
}

func showRatio(a, b time.Duration) string { return fmt.Sprintf("%.2fx", float64(a)/float64(b)) }

func showMemory(bytes int64) string {
	if bytes == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.0f MiB", float64(bytes)/(1<<20))
}
