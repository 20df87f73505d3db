package abuse

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// In a text of up to shortText words any two terms combine. In a longer one they must be neighbours, or
	// if they are grave have at most maxBetween words between them. Links such as "the" are not counted.
	shortText, maxBetween = 5, 2
	// A term that is buried in an unknown word counts alone with buriedAlone letters, and two count with buriedPair between them.
	buriedAlone, buriedPair = 6, 8
	// maxApart is the most letters between two terms that combine.
	maxApart = 60
)

// Words reports whether some words, or any other text, read as abuse. Two words are read in either order.
func (j *Judge) Words(words ...string) bool { return j.text(strings.Join(words, " "), 0) }

// TitledList is [Judge.Words] for a list under a title. The title is about each word, so a protected group counts however far down the list.
func (j *Judge) TitledList(title string, list []string) bool {
	if j.Words(title) || j.Words(list...) || j.Words(append([]string{title}, list...)...) {
		return true
	}
	terms := func(text string) []phrase {
		return slices.DeleteFunc(j.find(j.unstretch(split(signsAsLetters.Replace(fold(text)))), true), func(p phrase) bool { return p.buried })
	}
	inTitle := terms(title)
	return slices.ContainsFunc(terms(strings.Join(list, " ")), func(listed phrase) bool {
		return slices.ContainsFunc(inTitle, func(p phrase) bool { return combine(p.kind, listed.kind) && (p.kind | listed.kind).is(group) })
	})
}

// pronouns matches what people add to their names, such as "she/her".
var pronouns = regexp.MustCompile(`(?i)\b(he|she|they|it|er|sie|il|elle|él|ella|lui|lei|hij|zij|ele|ela) ?/ ?\pL{2,5}\b`)

// Name is [Judge.Words] for the name of a player or a team. A first name is no target there, and
// a word that is also a real name is passed over in its usual place, as in Christian Lynch.
func (j *Judge) Name(name string) bool {
	words := strings.Fields(pronouns.ReplaceAllString(name, " "))
	words = slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, "()[]|,-") == "" })
	if last := len(words) - 1; last > 0 && j.terms.kindOf(fold(words[last])).is(surname) {
		words = words[:last]
	} else if last > 0 && j.terms.kindOf(fold(words[0])).is(givenName) {
		words = words[1:]
	}
	return j.text(strings.Join(words, " "), firstName)
}

func (j *Judge) text(text string, ignored kind) bool {
	all := spellings(text)
	all = slices.CompactFunc(append(all, j.unstretch(split(signsAsLetters.Replace(fold(text))))), slices.Equal)
	if len(all[0]) == 2 {
		if a, b := all[0][0], all[0][1]; (j.terms.kindOf(a+b) | j.terms.kindOf(b+a)).is(idiom) {
			return false
		}
		all = append(all, reversed(all[0]))
	}
	return slices.ContainsFunc(slices.Concat(split(text), slices.Concat(all...)), j.isRefused) ||
		slices.ContainsFunc(all, func(words []string) bool { return j.offend(words, j.find(words, true), ignored) })
}

// unstretch puts right each unknown word that is a term with some letters repeated.
func (j *Judge) unstretch(words []string) []string {
	for i, word := range words {
		if term, found := j.terms.unstretched(0, word); found && len(term) > 3 && !j.knows(word) {
			words[i] = term
		}
	}
	return words
}

// isSentence reports whether some words to trace are a message, which could say anything, and not a list.
func (j *Judge) isSentence(words []string) bool {
	small := 0
	for _, word := range words {
		if len(word) <= 2 || j.terms.kindOf(word).is(link) || len(word) <= 4 && j.terms.kindOf(word).is(person) {
			small++
		}
	}
	return len(words) >= 4 && small >= 2 && 4*small >= len(words) && 3*small <= 2*len(words)
}

func (j *Judge) isRefused(typed string) bool {
	word, err := j.lex.Word(typed)
	return err == nil && j.lex.Offensive(word)
}

// phrase is a term with the indexes of its first word and its last.
type phrase struct {
	term
	first, last int
	// buried is set if the rest of its word means nothing, so that it may be there by chance.
	buried bool
}

// find returns the terms that are made of whole words, in order. With inside, it also looks within the words that it does not know.
func (j *Judge) find(words []string, inside bool) (found []phrase) {
	text, endsWord, offset := strings.Join(words, ""), map[int]int{}, 0
	for i, word := range words {
		offset += len(word)
		endsWord[offset] = i
	}
	offset = 0
	for i, word := range words {
		for t := range j.terms.from(text, offset) {
			if last, whole := endsWord[t.end]; whole {
				found = append(found, phrase{term: t, first: i, last: last})
			}
		}
		if inside && !j.knows(word) {
			found = append(found, j.findInside(word, i, offset)...)
		}
		offset += len(word)
	}
	return found
}

func (j *Judge) findInside(word string, index, offset int) (found []phrase) {
	for start := range len(word) {
		for t := range j.terms.from(word, start) {
			compound := (t.letters() > 3 || t.is(person) && len(word) > 7) && j.isFiller(word[:t.start]) && j.isFiller(word[t.end:])
			found = append(found, phrase{term{t.kind, offset + t.start, offset + t.end}, index, index, !compound})
		}
	}
	return found
}

func (j *Judge) knows(word string) bool {
	return j.lex.Contains(word) || lexicon.English().Contains(word) || j.terms.kindOf(word) != 0
}

// isFiller reports whether some letters are a part, or a short word with or without a part beside it, as in IWILL and THE.
func (j *Judge) isFiller(letters string) bool {
	isShort := func(word string) bool { return word == "i" || word == "up" || j.terms.kindOf(word).is(link) }
	for cut := 1; cut <= min(len(letters), 3); cut++ {
		if rest := letters[cut:]; isShort(letters[:cut]) && (len(rest) > 3 && j.isPart(rest) || rest == "" && cut > 1) {
			return true
		}
	}
	return j.isPart(letters)
}

// isPart reports whether some letters are an everyday word, or only padding.
func (j *Judge) isPart(part string) bool {
	return strings.Trim(part, "x") == "" || len(part) > 2 && (j.lex.IsEveryday(part) || lexicon.English().IsEveryday(part))
}

// offend applies the rules to the terms that were found in some words.
func (j *Judge) offend(words []string, found []phrase, ignored kind) bool {
	before := make([]int, len(words)+1) // counts the words before each, less the links
	for i, word := range words {
		before[i+1] = before[i]
		if !j.terms.kindOf(word).is(link) {
			before[i+1]++
		}
	}
	for i, a := range found {
		if a.is(hate|obscenity) && (!a.buried || a.letters() >= buriedAlone) || a.is(rape) && !a.is(falseFriend) && !a.buried && a.first == a.last {
			return true
		}
		for _, b := range found[i+1:] {
			if b.start-a.end > maxApart {
				break
			}
			between := before[b.first] - before[a.last+1]
			near := before[len(words)] <= shortText || between <= 0 || between <= maxBetween && isGrave(a.kind, b.kind)
			if near && b.start >= a.end && areMeant(a, b) && combine(a.kind&^ignored, b.kind&^ignored) {
				return true
			}
		}
	}
	return false
}

// areMeant reports whether two terms are unlikely to be chance parts of other words.
func areMeant(a, b phrase) bool {
	if !a.buried && !b.buried {
		return true
	}
	letters := a.letters() + b.letters()
	if (a.kind | b.kind).is(group) {
		letters++ // few words hold the name of a group
	}
	return a.first == b.last && letters >= buriedPair && min(a.letters(), b.letters()) > 2
}
