package main

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// stem is one line of a Hunspell .dic file.
type stem struct {
	spelling string
	flags    []string
}

// readHunspell calls visit for each form in the files name.aff and name.dic.
func readHunspell(sources fs.FS, name string, visit func(stem, form)) error {
	aff, affErr := fs.ReadFile(sources, name+".aff")
	dic, dicErr := fs.ReadFile(sources, name+".dic")
	if err := errors.Join(affErr, dicErr); err != nil {
		return err
	}
	parseAffixes(string(aff)).expandAll(string(dic), visit)
	return nil
}

// expandAll passes over the stems with a capital, which are names.
func (a *affixes) expandAll(dic string, visit func(stem, form)) {
	for line := range strings.Lines(dic) {
		entry, _, _ := strings.Cut(strings.ReplaceAll(line, " po:", "\t"), "\t")
		spelling, flags, _ := strings.Cut(strings.TrimSpace(entry), "/")
		flags, _, _ = strings.Cut(flags, " ")
		s := stem{spelling, a.split(flags)}
		if isLower(spelling) && !a.isSkipped(s.flags) {
			a.expand(s, func(f form) { visit(s, f) })
		}
	}
}

func (a *affixes) isSkipped(flags []string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(a.skipped, flag) })
}

func (a *affixes) isPrefix(flag string) bool {
	return len(a.rules[flag]) > 0 && a.rules[flag][0].isPrefix
}

// expand yields a stem with up to two suffixes, and with or without a prefix.
func (a *affixes) expand(s stem, visit func(form)) {
	var prefixes []affix
	for _, flag := range s.flags {
		if a.isPrefix(flag) {
			prefixes = append(prefixes, a.rules[flag]...)
		}
	}
	var grow func(word string, flags []string, suffixes int, combines bool)
	grow = func(word string, flags []string, suffixes int, combines bool) {
		if !slices.Contains(flags, a.needAffix) {
			isBase := word == s.spelling
			visit(form{word, s.spelling, isBase})
			for _, prefix := range prefixes {
				if longer, ok := prefix.apply(word); ok && (suffixes == 0 || combines && prefix.combines) {
					lemma, _ := prefix.apply(s.spelling)
					visit(form{longer, lemma, isBase})
				}
			}
		}
		for _, flag := range flags {
			for _, rule := range a.rules[flag] {
				if rule.isPrefix || suffixes == 2 {
					break
				}
				if longer, ok := rule.apply(word); ok && !a.isSkipped(rule.next) {
					grow(longer, rule.next, suffixes+1, combines && rule.combines)
				}
			}
		}
	}
	grow(s.spelling, s.flags, 0, true)
	// A prefix may pass on suffixes of its own. French units have no others: volt, volts, millivolts.
	for _, prefix := range prefixes {
		if longer, ok := prefix.apply(s.spelling); ok && len(prefix.next) > 0 && !a.isSkipped(prefix.next) {
			a.expand(stem{longer, slices.DeleteFunc(slices.Clone(prefix.next), a.isPrefix)}, visit)
		}
	}
}
