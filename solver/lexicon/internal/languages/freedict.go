package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
)

// headword is one entry of a FreeDict dictionary.
type headword struct {
	spelling string
	class    string // n, v, adj, adv, pn for a name, and so on
	gender   string // masc, fem, neut or empty
	text     string // the translations and definitions
}

// headLine matches a line such as "Dosis /ˈdoːzɪs/ <n, fem>".
var headLine = regexp.MustCompile(`^([^/<]+?)(?: /.*)? <(\w+)(?:, (\w+))?[^<>]*>$`)

// readHeadwords returns the entries of the dictionaries from one language into some others, named as FreeDict does.
func readHeadwords(sources fs.FS, from string, into ...string) ([]headword, error) {
	var all []headword
	for _, other := range into {
		name := fmt.Sprintf("dict-freedict-%[1]s-%[2]s/usr/share/dictd/freedict-%[1]s-%[2]s.dict.dz", from, other)
		text, err := readZipped(sources, name)
		if err != nil {
			return nil, err
		}
		all = append(all, parseHeadwords(string(text))...)
	}
	return all, nil
}

func parseHeadwords(text string) []headword {
	var found []headword
	for line := range strings.Lines(text) {
		if head := strings.TrimSpace(line); strings.HasSuffix(head, ">") {
			if match := headLine.FindStringSubmatch(head); match != nil {
				found = append(found, headword{spelling: match[1], class: match[2], gender: match[3]})
				continue
			}
		}
		if len(found) > 0 {
			found[len(found)-1].text += line
		}
	}
	return found
}

func readZipped(sources fs.FS, name string) ([]byte, error) {
	file, err := sources.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return io.ReadAll(unzipped)
}
