// Package textfile turns the bytes of a file that someone saved into text.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

var errNotText = errors.New("the file is not text: save it as plain text or CSV, in UTF-8, UTF-16 or Windows-1252")

// Decode returns the text of a word list or a board. The encoding is a name such
// as "windows-1251". With none, the file may be UTF-8, UTF-16 or Windows-1252.
func Decode(data []byte, encoding string) (string, error) {
	const sampleBytes = 4096
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return "", fmt.Errorf("%q is not the name of an encoding, such as windows-1251", encoding)
		}
		if data, err = named.NewDecoder().Bytes(data); err != nil {
			return "", errNotText
		}
	}
	text := decodeUnnamed(data, sampleBytes)
	if strings.Contains(text, "\x00") {
		return "", errNotText
	}
	return text, nil
}

// DecodeSettings returns the text of a settings file. Only its first character
// tells UTF-16, since PowerShell appends that to a file of any encoding. Such
// lines keep their zero bytes.
func DecodeSettings(data []byte) string { return decodeUnnamed(data, 2) }

func decodeUnnamed(data []byte, sampleBytes int) string {
	if order, ok := utf16Order(data[:min(len(data), sampleBytes)]); ok {
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // bad bytes become U+FFFD
	}
	// DOS ends a file with Ctrl-Z, and some tools pad one with zeros.
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte("\uFEFF")), "\x1a\x00")
	if utf8.Valid(data) {
		return string(data)
	}
	// Line by line, since a file may be joined together from several.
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
	return text.String()
}

// utf16Order recognises UTF-16 by its byte order mark or, without one, by the
// zero bytes of its ASCII characters, which all fall on one side.
func utf16Order(sample []byte) (unicode.Endianness, bool) {
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	strays := len(sample)/64 + min(len(sample)/4, 1)
	switch {
	case bytes.HasPrefix(sample, []byte{0xFF, 0xFE}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(sample, []byte{0xFE, 0xFF}):
		return unicode.BigEndian, true
	case len(sample)%2 != 0:
		return unicode.LittleEndian, false
	case zeros[0] > 4*zeros[1]+strays:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, zeros[1] > 4*zeros[0]+strays
}
