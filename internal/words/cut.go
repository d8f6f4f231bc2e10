package words

// CutShort ends a text with an ellipsis if it has more than so many characters.
func CutShort(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
