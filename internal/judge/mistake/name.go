package mistake

import (
	"iter"
	"slices"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/search"
)

// How many probes of each sort are run.
const (
	generalProbes = 150
	tellingProbes = 150 // on which the mistakes still in question disagree, or are wrong
)

// A Subject is a solution that has failed.
type Subject struct {
	Problem *problem.Problem
	Seed    uint64
	Ask     func([]problem.Case) iter.Seq2[search.Trial, error]
}

// A Study is what probing a solution has shown.
type Study struct {
	Mistake  *Mistake // that every answer fits, if one does
	OnlyTies bool     // every failure was on a tie
	Always   string   // the answer that it gave to every probe, if there is one
}

// Study probes a solution that has failed within the limits.
func (s Subject) Study(failure search.Trial) (Study, error) {
	in := inquiry{Subject: s, suspects: Known(s.Problem), asked: map[string]bool{}}
	in.OnlyTies, in.Always = true, failure.Got
	in.suspects = slices.DeleteFunc(in.suspects, func(m Mistake) bool { return m.Answer(failure.Case) == "" })
	if in.weigh(failure); in.isOver() {
		return in.Study, nil
	}

	all := pool(s.Problem, s.Seed)
	if err := in.probe(all, generalProbes, func(problem.Case) bool { return true }); err != nil {
		return Study{}, err
	}
	if err := in.probe(append(neighbours(s.Problem, failure.Case), all...), tellingProbes, in.isTelling); err != nil {
		return Study{}, err
	}

	// Some mistakes give one answer to all positive rows, as "return true" does.
	// Only rows with zeros tell them apart, and not the shortest, which a solution
	// may answer out of hand.
	always, probes := in.Always, len(in.trials)
	if always != "" {
		onlyTies := in.OnlyTies
		err := in.probe(beyond(s.Problem, s.Seed, cases.Zeros), tellingProbes/5, func(c problem.Case) bool {
			return c.Size() > 3 && slices.ContainsFunc(in.suspects, func(m Mistake) bool { return m.Answer(c) != always })
		})
		if err != nil {
			return Study{}, err
		}
		in.OnlyTies = onlyTies
	}
	for _, m := range in.suspects {
		if in.Always == "" && in.isBorneOut(m) {
			return Study{Mistake: &m, OnlyTies: in.OnlyTies}, nil
		}
	}
	if in.Always = always; probes < generalProbes/5 {
		in.Always = ""
	}
	return in.Study, nil
}

// FailsOnlyTies probes a solution that has failed a tie beyond the limits.
func (s Subject) FailsOnlyTies(kind cases.Kind) (bool, error) {
	in := inquiry{Subject: s, Study: Study{OnlyTies: true}, asked: map[string]bool{}}
	err := in.probe(beyond(s.Problem, s.Seed, kind), generalProbes, func(problem.Case) bool { return true })
	return in.OnlyTies && len(in.trials) > 0, err
}

// An inquiry is a study in progress.
type inquiry struct {
	Subject
	Study
	suspects []Mistake // that every answer so far fits
	trials   []search.Trial
	asked    map[string]bool
}

func (in *inquiry) isOver() bool { return len(in.suspects) == 0 && !in.OnlyTies && in.Always == "" }

// probe runs up to so many new cases of some sort, while there is more to learn.
func (in *inquiry) probe(from []problem.Case, most int, isWanted func(problem.Case) bool) error {
	var probes []problem.Case
	for _, c := range from {
		if len(probes) == most || in.isOver() {
			break
		}
		if key := in.Problem.FormatCase(c); !in.asked[key] && isWanted(c) {
			in.asked[key], probes = true, append(probes, c)
		}
	}
	for t, err := range in.Ask(probes) {
		if err != nil {
			return err
		}
		if in.weigh(t); in.isOver() {
			break
		}
	}
	return nil
}

func (in *inquiry) weigh(t search.Trial) {
	if t.Verdict == search.Skip {
		return
	}
	in.trials = append(in.trials, t)
	in.suspects = slices.DeleteFunc(in.suspects, func(m Mistake) bool { return !fits(t, m.Answer(t.Case)) })
	if t.Failed() && (t.Verdict != search.WA || !in.Problem.IsTie(t.Case)) {
		in.OnlyTies = false
	}
	if t.Got != in.Always {
		in.Always = ""
	}
}

// fits reports whether a trial agrees with what a mistake foretold, if anything.
func fits(t search.Trial, foretold string) bool {
	if foretold == Crash {
		return t.Verdict == search.RE && !t.Flooded
	}
	return foretold == "" || t.Gave(foretold)
}

func (in *inquiry) isTelling(c problem.Case) bool {
	if len(in.suspects) == 0 {
		return false
	}
	right, _ := in.Problem.Answer(c) // an error comes again when it is run
	return slices.ContainsFunc(in.suspects, func(m Mistake) bool { return !slices.Contains([]string{right, ""}, m.Answer(c)) })
}

// isBorneOut reports whether a mistake foretold nearly every answer, and enough
// wrong ones among them that it cannot have been by chance.
func (in *inquiry) isBorneOut(m Mistake) bool {
	const leastWrong = 5
	foretold, wrong := 0, 0
	for _, t := range in.trials {
		if m.Answer(t.Case) == "" {
			continue
		}
		if foretold++; t.Failed() {
			wrong++
		}
	}
	return wrong >= leastWrong && 4*foretold >= 3*len(in.trials)
}
