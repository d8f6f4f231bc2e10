package export

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/lesson"
	"github.com/coinline/coinline/internal/words"
)

// The preamble needs only what every TeX has, and ctex for text that is not ASCII.
const latexPreamble = `%% Compile with %s.
\documentclass[11pt,a4paper]{%s}
\usepackage[margin=2cm]{geometry}
\usepackage{array,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1.5ex}
\setlength{\LTleft}{0pt}
\renewcommand{\arraystretch}{1.5}
\begin{document}
`

// LaTeX writes the sheets as one document.
func LaTeX(w io.Writer, sheets []lesson.Sheet, lang words.Lang) error {
	const lineWidth = 84
	var body strings.Builder
	for k, sheet := range sheets {
		if k == 0 || !sheet.TeachesAs(sheets[k-1]) {
			fmt.Fprintf(&body, "\n%s\n\n%s\n", LaTeXText(sheet.Rule), LaTeXText(sheet.Method))
			latexFormulas(&body, sheet, lang)
			fmt.Fprintf(&body, "\n%s\n", LaTeXText(sheet.Order))
		}
		if len(sheets) > 1 {
			fmt.Fprintf(&body, "\n\\subsection*{%s}\n", LaTeXText(words.SheetNumber.With(k+1).In(lang)))
		}
		for _, band := range bands(sheet.Grid, lineWidth) {
			latexTable(&body, band)
		}
		fmt.Fprintf(&body, "\n%s\n", LaTeXText(sheet.Conclusion))
	}
	compiler, class := "pdflatex", "article"
	if strings.ContainsFunc(body.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		compiler, class = "xelatex", "ctexart"
	}
	_, err := fmt.Fprintf(w, latexPreamble+"%s\n\\end{document}\n", compiler, class, &body)
	return err
}

func latexFormulas(out io.Writer, sheet lesson.Sheet, lang words.Lang) {
	if sheet.Formulas == nil {
		return
	}
	fmt.Fprint(out, "\n\\begin{tabular}{ll}\n")
	for _, formula := range sheet.Formulas {
		fmt.Fprintf(out, "%s & \\texttt{%s} \\\\\n", LaTeXText(formula.Case.In(lang)), LaTeXText(formula.Text))
	}
	fmt.Fprintf(out, "\\multicolumn{2}{l}{%s}\n\\end{tabular}\n", LaTeXText(sheet.Together.In(lang)))
}

// latexTable writes a short table so that it stays on one page.
func latexTable(out io.Writer, grid lesson.Grid) {
	const rowsOnAPage = 24
	environment, columns := "tabular", "|l|"
	if len(grid) > rowsOnAPage {
		environment = "longtable"
	}
	for _, width := range widths(grid)[1:] {
		columns += fmt.Sprintf("w{c}{%.1fem}|", 0.55*float64(width))
	}
	fmt.Fprintf(out, "\n\\begin{%s}{%s}\n\\hline\n", environment, columns)
	for _, entries := range grid {
		var texts []string
		for _, entry := range entries {
			text := LaTeXText(entry.Text)
			if entry.OnPath {
				text = `\underline{` + text + `}`
			}
			switch {
			case entry.Role == lesson.Empty:
				text = `$\cdot$`
			case entry.Role == lesson.Value && text != "":
				text = `\textbf{` + text + `}`
			}
			texts = append(texts, text)
		}
		fmt.Fprintf(out, "%s \\\\ \\hline\n", strings.Join(texts, " & "))
	}
	fmt.Fprintf(out, "\\end{%s}\n", environment)
}

// LaTeXText escapes text, so that it prints as it is in any font encoding.
func LaTeXText(text string) string {
	return strings.NewReplacer(
		`\`, `$\backslash$`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`, "^", `\^{}`, "~", `\~{}`,
		"<", "$<$", ">", "$>$", "|", "$|$", `"`, `\texttt{"}`, "--", "-{}-", "`", "{}`",
	).Replace(text)
}
