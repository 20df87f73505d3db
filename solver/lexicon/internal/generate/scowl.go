package main

import (
	"errors"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// SCOWL files each word under a size: the smaller, the commoner.
const (
	commonestSize = 10
	smallSize     = 35
	learnerSize   = 40
	largeSize     = 60
	largestSize   = 80
)

// The "words" lists leave out proper names, abbreviations and contractions.
var listName = regexp.MustCompile(`^(?:english|american|british|british_z|canadian|(?:british_|canadian_)?variant_([123]))-words\.(\d+)$`)

// readSCOWL returns the size of every word that is all lower-case letters.
func readSCOWL(folder fs.FS) (map[string]int, error) {
	files, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	sizes := map[string]int{}
	for _, file := range files {
		size, wanted := listSize(file.Name())
		if !wanted {
			continue
		}
		text, err := fs.ReadFile(folder, file.Name())
		if err != nil {
			return nil, err
		}
		for entry := range strings.FieldsSeq(string(text)) {
			word := dropAccents(entry)
			if known, seen := sizes[word]; isWord(word) && (!seen || size < known) {
				sizes[word] = size
			}
		}
	}
	if len(sizes) == 0 {
		return nil, errors.New("no SCOWL word lists there; install Debian's scowl package")
	}
	return sizes, nil
}

// listSize returns the size that a list's words count as. SCOWL files a variant
// spelling under the size of the usual one, however seldom it is seen.
func listSize(name string) (size int, wanted bool) {
	match := listName.FindStringSubmatch(name)
	if match == nil {
		return 0, false
	}
	size, err := strconv.Atoi(match[2])
	switch match[1] {
	case "1":
		size = max(size, learnerSize)
	case "2", "3":
		size = max(size, largeSize)
	}
	return size, err == nil && size <= largestSize
}

func dropAccents(entry string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(entry))
}

func isWord(entry string) bool {
	return entry != "" && !strings.ContainsFunc(entry, func(r rune) bool { return r < 'a' || r > 'z' })
}
