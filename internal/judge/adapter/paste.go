package adapter

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"
)

// A snippet is the code of a file, or of one of its Markdown fences, after as
// many empty lines as stood before it.
type snippet struct {
	language *Language
	text     string
}

// snippets returns nothing if it cannot tell the language.
func (f File) snippets() (found []snippet) {
	text := unpaste(f.Text)
	extension := strings.TrimPrefix(filepath.Ext(f.Path), ".")
	forced, named := languageTagged(f.Language), languageTagged(extension)
	if forced == nil && isOtherLanguage(extension) {
		return nil
	}

	// In a source file, a fence within a comment is no fence.
	const fence = "(?m)^[ \t]*(?:```+|~~~+)[ \t{.]*([\\w+#]*).*$"
	visible := text
	if named != nil {
		visible = string(named.read(strings.ReplaceAll(text, "```", "~~~")).bare)
	}
	fences := re(fence).FindAllStringSubmatchIndex(text, -1)
	if !re(fence).MatchString(visible) {
		fences = nil
	}

	for i := 0; i < len(fences); i += 2 {
		start, end := fences[i][1], len(text)
		if i+1 < len(fences) {
			end = fences[i+1][0]
		}
		body := strings.Repeat("\n", strings.Count(text[:start], "\n")) + unnumber(text[start:end])
		tag := text[fences[i][2]:fences[i][3]]
		language := cmp.Or(languageTagged(tag), forced, named, languageOf(body))
		if language != nil && !isOtherLanguage(tag) && (forced == nil || forced == language) {
			found = append(found, snippet{language, body})
		}
	}
	if found == nil && (fences == nil || forced != nil) {
		text = unnumber(re(fence).ReplaceAllString(text, ""))
		if language := cmp.Or(forced, named, languageOf(text)); language != nil {
			found = append(found, snippet{language, text})
		}
	}
	return found
}

// unpaste takes out what web pages leave in code: line ends, odd spaces, a column
// of line numbers, a button's label, and Chinese prose such as a copyright notice.
func unpaste(text string) string {
	text = strings.NewReplacer(
		"\r\n", "\n", "\r", "\n",
		"\u00a0", " ", "\u2002", " ", "\u2003", " ", "\u2009", " ", "\u202f", " ", "\u3000", "  ",
		"\u200b", "", "\u200c", "", "\u200d", "", "\u2060", "", "\ufeff", "",
	).Replace(text) + "\n"
	const notCode = "(?m)^(1\n2\n3(\n\\d+)*|View Code|[[:^ascii:]][^\n;{}=(*\"'`]*)$"
	return re(notCode).ReplaceAllStringFunc(text, func(lines string) string { return strings.Repeat("\n", strings.Count(lines, "\n")) })
}

// unnumber takes off line numbers, if each line has its own, as on some blogs.
func unnumber(text string) string {
	lines, next := strings.Split(text, "\n"), 1
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		m := re(`^\s*0*(\d+)\.?(?:\s(.*))?$`).FindStringSubmatch(line)
		if m == nil || m[1] != strconv.Itoa(next) {
			return text
		}
		lines[i], next = m[2], next+1
	}
	return strings.Join(lines, "\n")
}
