// Package labelfile reads the project's own files of labelled words. A comment starts
// with #. In a file named *.rot13 the entries are in ROT13, but the comments are not.
package labelfile

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/rot13"
)

// Lines returns the entries of each line that has any. Spaces split them.
func Lines(files fs.FS, name string) (lines [][]string, err error) {
	text, err := fs.ReadFile(files, name)
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		if path.Ext(name) == ".rot13" {
			line = rot13.Rotate(line)
		}
		if entries := strings.Fields(line); len(entries) > 0 {
			lines = append(lines, entries)
		}
	}
	return lines, err
}

// Entries returns the entries of all the lines.
func Entries(files fs.FS, name string) ([]string, error) {
	lines, err := Lines(files, name)
	return slices.Concat(lines...), err
}
