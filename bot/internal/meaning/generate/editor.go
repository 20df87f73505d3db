package main

import (
	"embed"
	"errors"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/meaning"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/labelfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

//go:embed labels
var labelFiles embed.FS

// englishLabels is the folder of the English list's labels, whose crude words the list itself does not mark.
const englishLabels = "../../../../solver/lexicon/internal/generate/labels"

// editor makes one language's senses fit to show.
type editor struct {
	lex *lexicon.Lexicon
	// written has the meanings that replace the source's, by folded word or by lemma.
	written map[string]meaning.Meaning
	// coarse has patterns for [path.Match].
	coarse   []string
	isCoarse map[string]bool
}

func newEditor(language *lexicon.Language) (*editor, error) {
	e := &editor{lex: language.Lexicon(), written: map[string]meaning.Meaning{}, isCoarse: map[string]bool{}}
	lines, err := labelfile.Lines(labelFiles, "labels/coarse.rot13")
	for _, line := range lines {
		if line[0] == language.Code()+":" {
			e.coarse = append(e.coarse, line[1:]...)
		}
	}
	if language.Code() == "en" {
		crude, crudeErr := labelfile.Entries(os.DirFS(englishLabels), "crude.rot13")
		for _, entry := range crude {
			forms := strings.Split(entry, "/")
			e.coarse = append(e.coarse, forms[0], forms[0]+"s")
			for _, ending := range forms[1:] {
				e.coarse = append(e.coarse, forms[0]+ending)
			}
		}
		err = errors.Join(err, crudeErr)
	}
	written, _ := labelfile.Lines(labelFiles, "labels/"+language.Code()+".txt") // the file is optional
	for _, line := range written {
		forms := strings.Split(line[0], ",")
		for _, form := range forms {
			word, wordErr := e.lex.Word(form)
			e.written[word] = meaning.Meaning{Lemma: forms[0], Part: strings.Trim(line[1], "-"), Text: strings.Join(line[2:], " ")}
			err = errors.Join(err, wordErr)
		}
	}
	return e, err
}

// noMeaning finds the senses that are names, letters, abbreviations, grammar or scraps of a page.
var noMeaning = regexp.MustCompile(`(?i)^(\W*$|(\pL+ )?(vor|familien|nach)name\b|prénom|nom de famille|commune |cognome|nome proprio|prenome|sobrenome|` +
	`(jongens|meisjes|achter)naam|(stadt|gemeinde|fluss|ort) (in|im) |(abkürzung|abréviation|abbreviazione|afkorting|abreviatura) |` +
	`an? (acronym|abbreviation) |(marine|architecture|anatomi[ae]|botani\pL+|zoologi[ae]|m[ée]d[ei]cin[ae]|musi\pL\pL\pL?|figur[ée]|(in)?transiti\pL+|termo de \pL+)$|` +
	`(vedi|voir|siehe|zie|ver|vide)\b|.*(definizione mancante|définition manquante|aggiungila|https?:|<|>|&\w+;|\(\s*\)))`)

// choose returns the first sense that is a meaning and is not offensive.
func (e *editor) choose(word string, senses []meaning.Meaning) (meaning.Meaning, bool) {
	if m, ok := e.written[word]; ok {
		return m, m.Text != ""
	}
	for _, m := range senses {
		lemma, _ := e.lex.Word(m.Lemma)
		if own, ok := e.written[lemma]; ok && own.Lemma == m.Lemma && (own.Part == m.Part || own.Part != "" && word == lemma+"s") {
			return own, own.Text != ""
		}
		whole := m.Text
		m.Text = shorten(whole, e.lex.Language())
		isScrap := utf8.RuneCountInString(m.Text) < 3 || strings.EqualFold(m.Text, m.Lemma) || noMeaning.MatchString(m.Text)
		if !isScrap && !words.HasOffensive(e.lex, m.Lemma+" "+whole) {
			m.Coarse = slices.ContainsFunc(meaning.Words(e.lex, word+" "+m.Lemma+" "+whole), e.judge)
			return m, true
		}
	}
	return meaning.Meaning{}, false
}

// judge reports whether a folded word makes a meaning coarse.
func (e *editor) judge(word string) bool {
	coarse, judged := e.isCoarse[word]
	if !judged {
		coarse = e.lex.CrudeWords().Contains(word) || slices.ContainsFunc(e.coarse, func(pattern string) bool {
			matched, _ := path.Match(pattern, word)
			return matched
		})
		e.isCoarse[word] = coarse
	}
	return coarse
}
