package solve

import (
	"io"
	"strconv"
)

// WriteJSON implements [Solution]. It writes the usual answer by hand, since package
// json takes a tenth of a batch's time. Words hold only letters, which need no escapes.
func (s *Ladder) WriteJSON(w io.Writer) error {
	r := &s.Result
	if r.Paths != nil || len(r.Unknown) > 0 || len(r.Isolated) > 0 {
		return writeJSON(w, r)
	}
	const usualSize = 192
	line := append(append(make([]byte, 0, usualSize), `{"from":"`...), r.From...)
	line = append(append(line, `","to":"`...), r.To...)
	line = strconv.AppendBool(append(line, `","found":`...), r.Found)
	line = strconv.AppendInt(append(line, `,"steps":`...), int64(r.Steps), 10)
	line = strconv.AppendInt(append(line, `,"length":`...), int64(r.Length), 10)
	line = strconv.AppendInt(append(line, `,"count":`...), r.Count, 10)
	line = append(line, `,"path":[`...)
	for i, word := range r.Path {
		if i > 0 {
			line = append(line, ',')
		}
		line = append(append(append(line, '"'), word...), '"')
	}
	_, err := w.Write(append(line, "]}\n"...))
	return err
}
