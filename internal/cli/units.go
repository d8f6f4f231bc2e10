package cli

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

// seconds is a flag for a positive time, in which a bare number is seconds.
type seconds time.Duration

func (s *seconds) Type() string   { return "time" }
func (s *seconds) String() string { return time.Duration(*s).String() }

func (s *seconds) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	if err != nil || value <= 0 {
		return cmp.Or(err, strconv.ErrRange)
	}
	*s = seconds(value)
	return nil
}

// mebibytes is a flag for a positive size. It holds bytes.
type mebibytes int64

func (m *mebibytes) Type() string   { return "MiB" }
func (m *mebibytes) String() string { return strconv.FormatInt(int64(*m>>20), 10) }

func (m *mebibytes) Set(text string) error {
	for _, unit := range []string{"mib", "mb", "m"} {
		text = strings.TrimSuffix(strings.ToLower(text), unit)
	}
	value, err := strconv.ParseInt(text, 10, 24)
	if err != nil || value <= 0 {
		return cmp.Or(err, strconv.ErrRange)
	}
	*m = mebibytes(value << 20)
	return nil
}
