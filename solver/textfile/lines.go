package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Lines returns a scanner of UTF-8 text, or of UTF-16 with a byte order mark. A line
// ends at LF, CR LF or CR, and is given without waiting for more input. One of over
// maxBytes is cut there, and its rest is dropped without being held.
func Lines(in io.Reader, maxBytes int) *bufio.Scanner {
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(make([]byte, maxBytes), maxBytes)
	lines.Split((&lineSplitter{maxBytes: maxBytes}).split)
	return lines
}

type lineSplitter struct {
	maxBytes          int
	afterCR, dropping bool
}

func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for advance < len(data) {
		rest := data[advance:]
		end := bytes.IndexAny(rest, "\r\n")
		switch {
		case end >= 0:
			skip := s.dropping || s.afterCR && rest[0] == '\n'
			s.afterCR, s.dropping = rest[end] == '\r', false
			advance += end + 1
			if !skip {
				return advance, rest[:end], nil
			}
		case s.dropping:
			return len(data), nil, nil
		case atEOF || len(rest) >= s.maxBytes:
			s.dropping = true
			return len(data), rest, nil
		default:
			return advance, nil, nil
		}
	}
	return advance, nil, nil
}
