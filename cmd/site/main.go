// Command site builds the page as a folder for any static host:
//
//	go run ./cmd/site DIR
package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/coinline/coinline/internal/web/site"
	"github.com/coinline/coinline/internal/words"
)

func main() {
	err := words.SiteUsage.Refuse()
	if len(os.Args) == 2 && !strings.HasPrefix(os.Args[1], "-") {
		err = site.Build(os.Args[1])
	}
	if err == nil {
		return
	}
	lang, _ := words.ParseLang(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LANG")))
	fmt.Fprintln(os.Stderr, words.Describe(err, lang))
	if words.IsRefusal(err) {
		os.Exit(2)
	}
	os.Exit(3)
}
