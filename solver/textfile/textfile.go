// Package textfile turns the bytes of a file that someone saved into text.
package textfile

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotText is the error for bytes that are not text in the encoding that was expected.
var ErrNotText = errors.New("it is not text in UTF-8: save it as UTF-8")

// Decode returns the text of a file. A byte order mark decides the encoding, or
// else a name such as "windows-1251". With neither, the file must be UTF-8.
func Decode(data []byte, name string) (string, error) {
	named, err := encoding.Nop, error(nil)
	if name != "" {
		if named, err = htmlindex.Get(name); err != nil {
			return "", fmt.Errorf("%q is not the name of an encoding, such as windows-1251", name)
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(named.NewDecoder()), data)
	// DOS ends a file with Ctrl-Z.
	text := strings.TrimSuffix(string(decoded), "\x1a")
	if err != nil || !IsText(text) {
		return "", ErrNotText
	}
	return text, nil
}

// IsText reports whether text is UTF-8 with no zero byte, and without the U+FFFD
// that a decoder puts in place of bytes that it cannot read.
func IsText(text string) bool {
	return utf8.ValidString(text) && !strings.Contains(text, "\x00") && !strings.Contains(text, "\uFFFD")
}
