package adapter

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/coinline/coinline/internal/words"
)

// A File is a user's file.
type File struct {
	Path     string
	Text     string
	Language string // one of LanguageIDs, if the user has named it
}

// ReadFile reads a source in UTF-8, UTF-16 or GB18030.
func ReadFile(path string) (File, error) {
	const mostMebibytes = 1
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, mostMebibytes<<20+1))
	}
	if cause, failed := errors.AsType[*fs.PathError](err); failed {
		return File{}, words.CheckCannotRead.Refuse(words.Escape(path), cause.Err)
	}

	unmarked := unicode.UTF8
	if !utf8.Valid(data) {
		unmarked = simplifiedchinese.GB18030
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	switch {
	case err != nil || bytes.IndexByte(text, 0) >= 0:
		return File{}, words.CheckNotText.Refuse(words.Escape(path))
	case len(data) > mostMebibytes<<20:
		return File{}, words.CheckFileTooLarge.Refuse(words.Escape(path), mostMebibytes)
	}
	return File{Path: path, Text: string(text)}, nil
}
