package boardtext

import "cmp"

// maxSample is how many words are looked up, or tried on a board, to choose a reading.
const maxSample = 12

func (rr *reader) isKnown(typed string) bool {
	word, err := rr.Lexicon.Word(typed)
	return err == nil && rr.Lexicon.Contains(word)
}

// sample returns the first words of a section.
func (s section) sample() (sample []string) {
	for _, l := range s {
		for _, t := range l.tokens {
			if sample = append(sample, t.text); len(sample) == maxSample {
				return sample
			}
		}
	}
	return sample
}

// hasKnownWord reports whether any of the first tokens is in the dictionary or on a board.
func (rr *reader) hasKnownWord(rows [][]string, tokens []token, option Option) bool {
	sample := section{{tokens: tokens}}.sample()
	return count(sample, rr.isKnown) > 0 || rr.CountOn(rows, sample, cmp.Or(option, Diagonal)) > 0
}

func (rr *reader) isMostlyKnown(s section) bool {
	sample := s.sample()
	return 2*count(sample, rr.isKnown) > len(sample)
}
