package toolchain

import (
	"regexp"

	"github.com/coinline/coinline/internal/judge/paste"
	"github.com/coinline/coinline/internal/words"
)

// Lacks returns a refusal if an exception shows that a solution needs a package
// which judges have, and this machine has not. That is no fault of the solution's.
func Lacks(thrown string) error {
	if thrown == "" {
		return nil
	}
	for _, sign := range []struct{ pattern, name string }{
		{`No module named '(numpy|scipy|pandas|sympy|networkx|sortedcontainers|more_itertools|bitarray|atcoder)\b`, "$1"},
		{`name 'Sorted(List|Dict|Set)' is not defined`, "sortedcontainers"},
		{`PriorityQueue is not defined`, "@datastructures-js/priority-queue"},
		{`\b_\.\w+ is not a function`, "lodash"},
	} {
		pattern := regexp.MustCompile(sign.pattern)
		if found := pattern.FindString(thrown); found != "" {
			return &paste.UnrunnableError{Refusal: words.ToolchainNoPackage.Refuse(pattern.ReplaceAllString(found, sign.name))}
		}
	}
	return nil
}
