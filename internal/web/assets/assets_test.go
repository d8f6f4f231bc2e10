package assets

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/coinline/coinline/internal/words"
)

func TestScriptsAndCatalogueHaveTheSameLabels(t *testing.T) {
	used, label := map[string]bool{}, regexp.MustCompile(`\blabels\.(\w+)`)
	for _, content := range Files() {
		for _, match := range label.FindAllSubmatch(content, -1) {
			used[string(match[1])] = true
		}
	}
	if got, want := slices.Sorted(maps.Keys(used)), slices.Sorted(maps.Keys(words.PageLabels())); !slices.Equal(got, want) {
		t.Errorf("the scripts use\n%v\nand the catalogue has\n%v", got, want)
	}
}
