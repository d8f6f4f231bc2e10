package gamefile

import (
	"strings"

	"go.starlark.net/syntax"
)

// openingComment joins the first run of comment lines, if no code comes before it.
func openingComment(lines []string) string {
	var comment []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "#!") {
			comment = append(comment, strings.Fields(strings.TrimLeft(line, "#"))...)
		} else if comment != nil || line != "" && line[0] != '#' {
			break
		}
	}
	return strings.Join(comment, " ")
}

// docstringOf returns the string that a file opens with, as Python's do in place of a comment.
func docstringOf(tree *syntax.File) string {
	if len(tree.Stmts) > 0 {
		if statement, ok := tree.Stmts[0].(*syntax.ExprStmt); ok {
			if literal, ok := statement.X.(*syntax.Literal); ok && literal.Token == syntax.STRING {
				return strings.Join(strings.Fields(literal.Value.(string)), " ")
			}
		}
	}
	return ""
}
