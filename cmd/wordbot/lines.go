package main

import (
	"bufio"
	"bytes"
	"context"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is more bytes than the longest request can take.
const maxLine = 64 << 10

// scanLines sends each line of in, until that ends or ctx does.
func scanLines(ctx context.Context, in io.Reader, out chan<- string) error {
	// PowerShell and Notepad write UTF-16, or UTF-8 with a byte order mark.
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	lines.Buffer(make([]byte, 2*maxLine), 2*maxLine)
	lines.Split(new(lineSplitter).split)
	for lines.Scan() && ctx.Err() == nil {
		select {
		case out <- lines.Text():
		case <-ctx.Done():
		}
	}
	return lines.Err()
}

// lineSplitter ends lines at LF, CR LF or CR. It gives an over-long line's first
// maxLine bytes or more, and drops the rest without holding it.
type lineSplitter struct{ afterCR, dropping bool }

func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for advance < len(data) {
		rest := data[advance:]
		end := bytes.IndexAny(rest, "\r\n")
		switch {
		case end >= 0:
			skip := s.dropping || s.afterCR && rest[0] == '\n'
			*s = lineSplitter{afterCR: rest[end] == '\r'}
			if advance += end + 1; !skip {
				return advance, rest[:end], nil
			}
		case s.dropping:
			return len(data), nil, nil
		case atEOF || len(rest) >= maxLine:
			s.dropping = true
			return len(data), rest, nil
		default:
			return advance, nil, nil
		}
	}
	return advance, nil, nil
}
