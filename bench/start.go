package main

// startUp times the shortest answer against a Go program that does nothing.
func startUp(l *lab) error {
	empty, err := l.goBuild("empty", "./bench/testdata/empty")
	if err != nil {
		return err
	}
	often := *l
	often.runs *= 100 // a millisecond is easily disturbed
	costs, err := often.timeJobs(job{args: []string{empty}}, job{args: []string{l.coinline, "1", "2", "2"}})
	if err != nil {
		return err
	}
	printHeader("Whole process", "Time", "Time against the empty program")
	for i, name := range []string{"An empty Go program", "`coinline 1 2 2`"} {
		printRow(name, showTime(costs[i].wall), showRatio(costs[i].wall, costs[0].wall))
	}
	return nil
}
