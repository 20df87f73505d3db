package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

// maxLine is more bytes than the longest request can take.
const maxLine = 64 << 10

var errLongLine = fmt.Errorf("the line is longer than %d characters", chat.MaxText)

// runBatch writes one line of JSON for each line of input, whatever that holds.
func runBatch(in io.Reader, out io.Writer, progress *progress, answer func(text string) (bot.Solution, error)) error {
	defer progress.finish()
	answers := bufio.NewWriterSize(out, maxLine)
	// PowerShell and Notepad write UTF-16, or UTF-8 with a byte order mark.
	decoded := transform.NewReader(flushingReader{in, answers}, unicode.BOMOverride(encoding.Nop.NewDecoder()))
	lines := bufio.NewScanner(decoded)
	lines.Buffer(make([]byte, 2*maxLine), 2*maxLine)
	var splitter lineSplitter
	lines.Split(splitter.split)

	for lines.Scan() {
		solution, err := bot.Solution{}, errLongLine
		if len(lines.Bytes()) < maxLine {
			solution, err = answer(lines.Text())
		}
		if err == nil {
			err = solution.WriteJSON(answers)
		} else {
			err = json.NewEncoder(answers).Encode(struct {
				Error string `json:"error"`
			}{err.Error()})
		}
		if err != nil {
			return err
		}
		progress.advance()
	}
	return errors.Join(lines.Err(), answers.Flush())
}

// flushingReader sends the answers so far before it waits for more input, so
// that another program can ask one question at a time.
type flushingReader struct {
	in      io.Reader
	answers *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.answers.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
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
