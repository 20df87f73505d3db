package listfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var errNotText = errors.New("the file is not text: save it as plain text or CSV, in UTF-8, UTF-16 or Windows-1252")

// decode returns the contents of a file as UTF-8.
func decode(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err != nil {
			return "", errNotText
		}
	}
	// DOS ends a file with Ctrl-Z, and some tools pad one with zeros.
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte("\uFEFF")), "\x1a\x00")
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	if utf8.Valid(data) {
		return string(data), nil
	}
	// Line by line, since a list may be joined together from several files.
	var text strings.Builder
	text.Grow(len(data))
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) {
			text.Write(line)
			continue
		}
		for _, b := range line {
			text.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return text.String(), nil
}

// utf16Order recognises UTF-16 by its byte order mark or, without one, by the
// zero bytes of its ASCII characters, which all fall on one side.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	const sampleBytes = 4096
	var zeros [2]int
	for i, b := range data[:min(len(data), sampleBytes)] {
		if b == 0 {
			zeros[i%2]++
		}
	}
	enough := min(len(data), sampleBytes) / 64
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return unicode.BigEndian, true
	case len(data)%2 != 0:
		return unicode.LittleEndian, false
	case zeros[0] > 4*zeros[1]+enough+1:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, zeros[1] > 4*zeros[0]+enough+1
}
