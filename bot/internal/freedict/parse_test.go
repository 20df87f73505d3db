package freedict

import (
	"bytes"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/freedict/freedicttest"
)

// T is a translation, and the definitions are in lower case.
var bodies = map[string]string{
	"T":                               "",
	"T\na":                            "a",
	"T 2.\na\n 3.\nb":                 "a|b",
	"T 2.\na\n 3.":                    "a",
	"1. T\n2. T":                      "",
	"1. T\n2. T\na":                   "a",
	"1. T 2.\na\n 3.\nb\n2. T\nc":     "a|b|c",
	"1. T\n1. a\n2. T\n2. b":          "1. a|2. b",
	"1. T\n2. a\n2. T\n4. b":          "2. a|4. b",
	"1. T 2.\n5. a\n 3.\n2. b\n2. T":  "5. a", // b could be the translation
	"1. T\n2. T\n2. a":                "",     // so could a
	"1. T\nlines\nthat\nfit no\n2. T": "",
}

func TestArticlesGiveNoTranslations(t *testing.T) {
	for body, want := range bodies {
		a := parseArticle("wort /a/ //b// <n, fem>\n" + body + "\n")
		if got := strings.Join(a.definitions, "|"); got != want || a.headword != "wort" || a.tag != "n" {
			t.Errorf("%q gives %q, want the definitions %q", body, a, want)
		}
	}
}

func FuzzArticle(f *testing.F) {
	for body := range bodies {
		f.Add("wort /a/ <n>\n" + body)
	}
	f.Add("a\nT\n1. }} ([[b|c]])")
	f.Fuzz(func(t *testing.T, text string) {
		a := parseArticle(text)
		for _, l := range languages {
			l.baseForms(a.headword)
			for _, meaning := range l.meanings(a) {
				if meaning == "" || strings.ContainsAny(meaning, "\n{}") {
					t.Errorf("%s shows %q", l.code, meaning)
				}
			}
		}
	})
}

func FuzzIndex(f *testing.F) {
	f.Add("haus\tHmXj\tWe\n\tA\tB\nhaus\tA\tB\n")
	f.Fuzz(func(t *testing.T, text string) {
		rows, err := readIndex(strings.NewReader(text), strings.ToLower)
		if err != nil {
			return
		}
		if first, _, _ := strings.Cut(text, "\t"); first != "" && len(rows.find(strings.ToLower(first))) == 0 {
			t.Errorf("%q is not found", first)
		}
	})
}

func FuzzDictzip(f *testing.F) {
	f.Add(freedicttest.Dictzip(bytes.Repeat([]byte("some text "), 9)), uint32(30), uint16(40))
	f.Fuzz(func(t *testing.T, file []byte, offset uint32, size uint16) {
		packed, err := openDictzip(bytes.NewReader(file))
		if err != nil {
			return
		}
		if text, err := packed.read(place{offset, uint32(size)}); err == nil && len(text) != int(size) {
			t.Errorf("read %d bytes, want %d", len(text), size)
		}
	})
}
