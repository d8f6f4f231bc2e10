package row

import (
	"bytes"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// The characters that fold gives a meaning of their own.
const (
	endOfText    rune = -1
	invisible    rune = '\u200b' // takes no room, so it does not split a number
	noBreakSpace rune = '\u00a0' // may stand between thousands
	listComma    rune = '、'      // a comma that is never part of a number
)

// fold gives each digit and mark one spelling, in ASCII if there is one.
func fold(char rune) rune {
	switch char {
	case '\r', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\v', '\f', '\x1a': // the last one ends a file under DOS
		return ' '
	case '\u00a0', '\u2007', '\u2009', '\u202f':
		return noBreakSpace
	case '，', '､', '﹐':
		return listComma
	case '−', '–', '‐', '‑', '‒', '﹣':
		return '-'
	case '。':
		return '.'
	case '【', '〔', '〖', '⟨':
		return '['
	case '】', '〕', '〗', '⟩':
		return ']'
	case '“', '”', '„', '«', '»', '「', '」', '『', '』':
		return '"'
	case '‘', '’':
		return '\''
	}
	switch {
	case char < utf8.RuneSelf:
		return char
	case '！' <= char && char <= '～':
		return char - '！' + '!'
	case unicode.IsSpace(char):
		return ' '
	case unicode.Is(unicode.Cf, char):
		return invisible
	}
	return char
}

func isDigit[Char rune | byte](char Char) bool { return '0' <= char && char <= '9' }

func isBlank(char rune) bool { return char == ' ' || char == '\t' || char == noBreakSpace }

func isQuote(char rune) bool { return char == '"' || char == '\'' || char == '`' }

// An encoding is how bytes stand for characters.
type encoding uint8

const (
	ascii encoding = iota // so far: the first other byte decides between the next two
	utf8Text
	gb18030
	utf16Little
	utf16Big
)

// sniff finds the encoding from the first bytes, and the size of its byte order mark.
func sniff(head []byte) (_ encoding, markSize int64) {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return utf8Text, 3
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return utf16Little, 2
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return utf16Big, 2
	case zeros[1] > len(head)/8+2*zeros[0]:
		return utf16Little, 0
	case zeros[0] > len(head)/8+2*zeros[1]:
		return utf16Big, 0
	}
	return ascii, 0
}

// sniffPastASCII decides on a sample that starts at the first byte past ASCII.
func sniffPastASCII(sample []byte) encoding {
	for utf8.FullRune(sample) {
		char, size := utf8.DecodeRune(sample)
		if char == utf8.RuneError && size == 1 {
			return gb18030
		}
		sample = sample[size:]
	}
	return utf8Text
}

// decode returns the first character of text, which is not empty.
func (e encoding) decode(text []byte) (char rune, size int) {
	switch {
	case e >= utf16Little:
		return decodeUTF16(text, int(e-utf16Little))
	case e == gb18030 && text[0] >= utf8.RuneSelf:
		return decodeGB18030(text)
	}
	return utf8.DecodeRune(text)
}

func decodeUTF16(text []byte, low int) (char rune, size int) {
	unit := func(i int) rune { return rune(text[i+low]) | rune(text[i+1-low])<<8 }
	switch {
	case len(text) < 2:
		return utf8.RuneError, 1
	case len(text) >= 4 && utf16.DecodeRune(unit(0), unit(2)) != utf8.RuneError:
		return utf16.DecodeRune(unit(0), unit(2)), 4
	}
	return unit(0), 2
}

func decodeGB18030(text []byte) (char rune, size int) {
	size = 2
	if len(text) > 1 && isDigit(text[1]) {
		size = 4
	}
	var decoded [4 * utf8.UTFMax]byte
	n, _, _ := simplifiedchinese.GB18030.NewDecoder().Transform(decoded[:], text[:min(size, len(text))], true)
	if char, _ = utf8.DecodeRune(decoded[:n]); utf8.RuneCount(decoded[:n]) != 1 || size > len(text) {
		return utf8.RuneError, 1
	}
	return char, size
}
