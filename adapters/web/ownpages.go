package web

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/textfile"
)

// ownPagePolicy lets an operator's page have styles and pictures inside it.
const ownPagePolicy = "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

var (
	wholeDocument = regexp.MustCompile(`(?i)<(!doctype|html)\b`)
	// blockedByPolicy finds the usual things that a browser would leave out of a page.
	blockedByPolicy = regexp.MustCompile(`(?i)<(script|iframe)\b|(\ssrc\s*=|<link\b[^>]*stylesheet[^>]*\shref\s*=|url\()\s*["']?(https?:)?//`)
)

// OwnPages holds the operator's pages, with their pictures and style sheets, by file name.
type OwnPages map[string][]byte

// ReadOwnPages reads the folder of an operator's pages, which may be "".
func ReadOwnPages(folder string) (OwnPages, error) {
	if folder == "" {
		return OwnPages{}, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	own, hasPage := OwnPages{}, false
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") {
			continue
		}
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return nil, err
		}
		if contentTypes[filepath.Ext(name)] == "" {
			text, err := textfile.Decode(content, "")
			if err != nil {
				return nil, fmt.Errorf("%s is not in UTF-8: save it as UTF-8", name)
			}
			content, hasPage = []byte(text), true
			if err := checkOwnPage(name, content); err != nil {
				return nil, fmt.Errorf("%s %w", name, err)
			}
		}
		own[name] = content
	}
	if !hasPage {
		return nil, errors.New("it has no privacy.html, terms.html or support.html")
	}
	return own, nil
}

func checkOwnPage(file string, content []byte) error {
	stem, isHTML := strings.CutSuffix(file, ".html")
	name, language, hasLanguage := strings.Cut(stem, ".")
	switch {
	case !isHTML || documents[name] == nil:
		return errors.New("is not privacy.html, terms.html or support.html, nor a .css, .png, .jpg or .svg file")
	case hasLanguage && !slices.Contains(languages, language):
		return fmt.Errorf("names none of the languages %s", strings.Join(languages, ", "))
	case len(bytes.TrimSpace(content)) == 0:
		return errors.New("is empty")
	case blockedByPolicy.Match(content):
		return errors.New("has a script or a frame, or loads a file from another site, which browsers are told to block")
	}
	return nil
}

// page returns the operator's page for a language, or nil.
func (o OwnPages) page(name, language string) []byte {
	if translated := o[name+"."+language+".html"]; translated != nil {
		return translated
	}
	return o[name+".html"]
}
