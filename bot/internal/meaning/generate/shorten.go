package main

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A meaning has at most maxLength characters, and is not cut to fewer than minLength.
const minLength, maxLength = 20, 72

var (
	leadingLabel = regexp.MustCompile(`^(\([^()]*\)[\s,:]*|\d\.\pZ+|~ \pL+ |(in)?transitivo:? )+`)
	// usageLabel is a subject or a register before a colon, which WordNet never has.
	usageLabel  = regexp.MustCompile(`^([^:;]{1,60}: +)+`)
	aside       = regexp.MustCompile(`\s*(\([^()]*\)|\[[^\[\]]*\])`)
	sentenceEnd = regexp.MustCompile(`;|\pL{4}(\.) \p{Lu}`)
	// afterthought begins a part that a meaning is whole without.
	afterthought = regexp.MustCompile(`,? (especially|usually|typically|often|such as|as in|as by|e\.g\.|insbesondere|besonders|meist|zum Beispiel|z\. ?B\.|` +
		`notamment|en particulier|généralement|souvent|specialmente|in particolare|solitamente|meestal|vooral|bijvoorbeeld|especialmente|geralmente) `)
	space = regexp.MustCompile(`\s`)
	// clause begins a part that says more of what came before.
	clause = regexp.MustCompile(`[,:] | (that|which|who|with|having|used|and|or|for|in|qui|dont|et|ou|pour|che|con|e|o|per|que|com|para|die|dat|met|en|of|und|oder|mit) `)
)

// shorten cuts a definition to its first sentence, and further if that is too long. An ellipsis marks a cut in mid-sentence.
// It returns "" if there is no good place to cut.
func shorten(text, code string) string {
	text = leadingLabel.ReplaceAllString(strings.ReplaceAll(text, "`", "'"), "")
	if code != "en" {
		text = leadingLabel.ReplaceAllString(usageLabel.ReplaceAllString(text, ""), "")
	}
	if length(text) > maxLength || strings.Contains(strings.Join(aside.FindAllString(text, -1), ""), ";") {
		text = aside.ReplaceAllString(text, "")
	}
	for _, end := range sentenceEnd.FindAllStringSubmatchIndex(text, -1) {
		if at := max(end[0], end[2]); length(text[:at]) >= minLength {
			text = text[:at]
			break
		}
	}
	text = strings.Trim(text, " .,;:")
	if strings.Count(text, "(") != strings.Count(text, ")") {
		return ""
	}
	if first, size := utf8.DecodeRuneInString(text); code != "de" && code != "en" && length(text) > 1 && !unicode.IsUpper([]rune(text)[1]) {
		text = string(unicode.ToLower(first)) + text[size:]
	}
	if length(text) <= maxLength {
		return text
	}
	if head := lastCut(text, afterthought, minLength); head != "" {
		return head
	}
	if head := lastCut(text, clause, 2*minLength); head != "" {
		return head + "…"
	}
	if head := lastCut(text, space, minLength); head != "" {
		return head + "…"
	}
	return ""
}

// lastCut returns the longest start of text that fits, comes before a match and does not end on a small word, or "".
func lastCut(text string, before *regexp.Regexp, least int) string {
	for _, match := range slices.Backward(before.FindAllStringIndex(text, -1)) {
		head := strings.TrimRight(text[:match[0]], " ,;:")
		last := head[strings.LastIndexByte(head, ' ')+1:]
		if length(head) >= least && length(head) < maxLength && strings.Count(head, "(") == 0 && length(last) > 3 && !clause.MatchString(" "+last+" ") {
			return head
		}
	}
	return ""
}

func length(text string) int { return utf8.RuneCountInString(text) }
