package boardtext

import "strings"

// minColumns is how many words each line must have for a bank to be in columns
// whatever the board holds.
const minColumns = 3

// withPhrases settles whether items of several words are phrases, and notes the
// other reading. They are, unless every line of the bank has several.
func (rr *reader) withPhrases(r reading) reading {
	all := items(r.words)
	var phrases []item
	for _, it := range all {
		if it.isPhrase() && len(it.parts()) > 1 {
			phrases = append(phrases, it)
		}
	}
	if len(phrases) == 0 {
		return r
	}
	joined, split := r, r
	split.splitsPhrases = true
	var whole, parts []string
	for _, it := range phrases[:min(len(phrases), maxSample)] {
		whole, parts = append(whole, strings.Join(it.parts(), "")), append(parts, it.parts()[:2]...)
	}
	joinedOn := rr.CountOn(r.rows, whole, r.option)
	switch {
	case joinedOn == 0 && isInColumns(all) && (len(all[0]) >= minColumns || rr.CountOn(r.rows, parts, r.option) > 0):
		if r.other == nil {
			return split.or(joined, &phraseAsWords)
		}
		other := *r.other
		other.splitsPhrases, split.other = true, &other
		return split
	case r.other == nil && joinedOn < len(whole) && !phrases[0][0].opensQuote:
		return joined.or(split, &wordsAsPhrase)
	}
	return joined
}

// isInColumns reports whether the items are lines of several words, but for the last.
func isInColumns(all []item) bool {
	for i, it := range all {
		isShort := len(it) < 2 && (i < len(all)-1 || len(all[0]) < minColumns)
		if isShort || it[0].opensQuote || i > 0 && it[0].before&(comma|lineEnd) != lineEnd {
			return false
		}
	}
	return len(all) > 1
}
