package textfile_test

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/wordbot/wordbot/solver/textfile"
)

const maxBytes = 8

func checkLines(t *testing.T, text string, want []string) {
	t.Helper()
	for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		var got []string
		lines := textfile.Lines(in, maxBytes)
		for lines.Scan() {
			got = append(got, lines.Text())
		}
		if !slices.Equal(got, want) || lines.Err() != nil {
			t.Errorf("%q gives %q, %v; want %q", text, got, lines.Err(), want)
		}
	}
}

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"":                               nil,
		"a\rb\r":                         {"a", "b"},
		"a\r\n\nb\r\rc":                  {"a", "", "b", "", "c"},
		"\ufeffa\r\n":                    {"a"},
		"\xff\xfea\x00\r\x00b\x00":       {"a", "b"},
		"12345678\r\n123456789012345\rb": {"12345678", "12345678", "b"},
	} {
		checkLines(t, text, want)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("a\r\n\nb\r\rc and a long line\r\n")
	lineEnd := regexp.MustCompile("\r\n|\r|\n")
	f.Fuzz(func(t *testing.T, text string) {
		text = "x" + text // so that it has no byte order mark
		want := lineEnd.Split(text, -1)
		if last := len(want) - 1; want[last] == "" {
			want = want[:last]
		}
		for i, line := range want {
			want[i] = line[:min(len(line), maxBytes)]
		}
		checkLines(t, text, want)
	})
}
