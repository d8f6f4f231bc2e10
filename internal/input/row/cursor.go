package row

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

// A place is a position in the input.
type place struct {
	offset int64 // in bytes
	line   int64 // from 1
	origin int64 // offset less the column, so that a step over ASCII moves offset alone
}

func (p place) column() int64 { return p.offset - p.origin }

// A cursor reads characters. To move it, set its place.
type cursor struct {
	place
	encoding encoding

	source   io.ReaderAt
	buffer   []byte
	base     int64 // the offset of buffer[0]
	after    error // why nothing follows the buffer, or nil if more does
	readFail error // set once the cursor has run into an error of the source
}

const (
	firstBufferSize = 1 << 10
	fullBufferSize  = 64 << 10
	leastAhead      = 32
)

func newCursor(source io.ReaderAt) cursor {
	c := cursor{source: source}
	c.fill()
	c.encoding, c.offset = sniff(c.buffer)
	c.line, c.origin = 1, c.offset-1
	return c
}

// ahead returns bytes from the cursor on: leastAhead or more, except at the end.
func (c *cursor) ahead() []byte {
	i := c.offset - c.base
	if left := int64(len(c.buffer)) - i; i < 0 || left < 0 || left < leastAhead && c.after == nil {
		c.fill()
		return c.buffer
	}
	return c.buffer[i:]
}

func (c *cursor) fill() {
	if cap(c.buffer) < fullBufferSize {
		c.buffer = make([]byte, max(firstBufferSize, 4*cap(c.buffer)))
	}
	n, err := c.source.ReadAt(c.buffer[:cap(c.buffer)], c.offset)
	c.buffer, c.base, c.after = c.buffer[:n], c.offset, err
}

// peek returns the next character, folded. Every kind of line end is one '\n'.
func (c *cursor) peek() (char rune, size int) {
	if i := c.offset - c.base; uint64(i) < uint64(len(c.buffer)) && c.encoding < utf16Little {
		if b := c.buffer[i]; b-' ' < utf8.RuneSelf-' ' || b == '\n' {
			return rune(b), 1
		}
	}
	char, size = c.peekAsWritten()
	if rest := c.ahead()[size:]; char == '\r' && len(rest) > 0 {
		if next, _ := c.encoding.decode(rest); next == '\n' {
			size *= 2
		}
	}
	return fold(char), size
}

func (c *cursor) peekAsWritten() (char rune, size int) {
	text := c.ahead()
	if len(text) == 0 {
		if !errors.Is(c.after, io.EOF) {
			c.readFail = c.after
		}
		return endOfText, 0
	}
	if c.encoding == ascii && text[0] >= utf8.RuneSelf {
		sample := make([]byte, firstBufferSize)
		n, _ := c.source.ReadAt(sample, c.offset)
		c.encoding = sniffPastASCII(sample[:n])
	}
	return c.encoding.decode(text)
}

// step moves past a character that peek returned.
func (c *cursor) step(char rune, size int) {
	c.offset += int64(size)
	switch {
	case char == '\n':
		c.line, c.origin = c.line+1, c.offset-1
	case size > 1:
		c.origin += int64(size - 1)
	}
}

// take returns the next character and moves past it.
func (c *cursor) take() rune {
	char, size := c.peek()
	c.step(char, size)
	return char
}

// second returns the character after the next.
func (c *cursor) second() rune {
	start := c.place
	c.take()
	char, _ := c.peek()
	c.place = start
	return char
}

// skip moves past the characters of this line that match, and counts them.
func (c *cursor) skip(matches func(rune) bool) (count int) {
	for ; ; count++ {
		char, size := c.peek()
		if char == '\n' || char == endOfText || !matches(char) {
			return count
		}
		c.step(char, size)
	}
}

// atLineEnd reports whether nothing is left of the line.
func (c *cursor) atLineEnd() bool {
	char, _ := c.peek()
	return char == '\n' || char == endOfText
}

// since returns what was written from a place up to the cursor, or as much of
// it as a message shows.
func (c *cursor) since(from place) string {
	var text strings.Builder
	end := c.place
	for c.place = from; c.offset < end.offset && text.Len() < 200; {
		char, size := c.peekAsWritten()
		switch {
		case char == endOfText:
			size = 1
		case char == utf8.RuneError && size == 1:
			text.WriteByte(c.ahead()[0])
		default:
			text.WriteRune(char)
		}
		c.offset += int64(size)
	}
	c.place = end
	return strings.TrimSpace(text.String())
}
