package check

import (
	"slices"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

// DefaultProblem is the one checked where nothing says otherwise.
const DefaultProblem = "lintcode-395"

// A Match is a solution and the problem to check it against.
type Match struct {
	adapter.Solution
	Problem *problem.Problem
	Rival   *problem.Problem // set if the function's name fits this one as well
}

// Find finds a file's solutions. The problem may be nil, and then their names
// tell it. The function may be empty, and then it is the problem's.
func Find(file adapter.File, p *problem.Problem, function string) (matches []Match, err error) {
	var solutions []adapter.Solution
	switch {
	case p != nil && p.Function == "" && function != "":
		return nil, words.CheckNoFunctionFlag.Refuse(p.ID)
	case p != nil && p.Function == "":
		solutions, err = file.Programs()
	case function != "":
		solutions, err = file.Functions(function)
	case p != nil:
		solutions, err = file.Functions(p.Function)
	default:
		solutions, err = file.Functions(functionNames()...)
	}

	var misfit error
	for _, solution := range solutions {
		m := Match{Solution: solution, Problem: p}
		if p == nil {
			m.Problem, m.Rival = guess(solution)
		}
		if takes := m.Takes(); takes != adapter.Unknown && (takes == adapter.Number) != m.Problem.IsPile() {
			misfit = words.CheckWrongParameter.Refuse(m.Name, m.Problem.ID)
		} else {
			matches = append(matches, m)
		}
	}
	if matches == nil && err == nil {
		err = misfit
	}
	return matches, err
}

func functionNames() (names []string) {
	for _, p := range problem.All() {
		if p.Function != "" && !slices.Contains(names, p.Function) {
			names = append(names, p.Function)
		}
	}
	return names
}

// guess picks among the problems with the solution's function, by its parameter.
func guess(solution adapter.Solution) (p, rival *problem.Problem) {
	standard, _ := problem.Find(DefaultProblem)
	named := func(name string) []*problem.Problem {
		return slices.DeleteFunc(slices.Clone(problem.All()), func(p *problem.Problem) bool { return !adapter.SameName(p.Function, name) })
	}
	fits := named(solution.Function)
	if len(fits) == 0 {
		fits = named(standard.Function)
	}
	if len(fits) > 1 {
		fits = slices.DeleteFunc(fits, func(p *problem.Problem) bool { return p.IsPile() != (solution.Takes() == adapter.Number) })
	}
	if len(fits) > 1 {
		return fits[0], fits[1]
	}
	return fits[0], nil
}
