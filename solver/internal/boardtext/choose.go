package boardtext

import "cmp"

// maxCandidates is how many sections, from the top, may be the board.
const maxCandidates = 6

// candidate is a section read as a board.
type candidate struct {
	reading
	section section
	at      int
}

// chooseBoard returns the section that is likeliest to be the board. The error
// is that of the largest, for when none is.
func (rr *reader) chooseBoard(sections []section, option Option) (best candidate, err error) {
	var failed section
	for at, s := range sections[:min(len(sections), maxCandidates)] {
		if s[0].kind == listedLine && at > 0 || s.isBank() && (len(best.rows) > 1 || len(failed) > 1) {
			continue
		}
		r, mistake := rr.readBoardFirst(joinLines(s), len(s) > 1)
		if mistake == nil {
			mistake = r.checkRows()
		}
		next := candidate{r, s, at}
		switch {
		case mistake != nil:
			if !s.isBank() && (best.rows == nil || !best.section.isSpaced() && s.isSpaced()) && rr.looksLikeRows(s) {
				return candidate{}, mistake
			}
			if !s.isBank() && len(joinLines(s)) > len(joinLines(failed)) && !rr.isMostlyKnown(s) {
				failed, err = s, mistake
			}
		case len(r.rows) < 2 && (best.rows != nil || s.isBank()):
		case best.rows == nil || rr.isLikelier(next, best, at+1 < len(sections), cmp.Or(option, r.option)):
			best = next
		}
	}
	if best.rows == nil {
		return candidate{}, cmp.Or(err, error(boardMissing.Mistake("")))
	}
	return best, nil
}

// looksLikeRows reports whether a section that is no board is one with a slip.
func (rr *reader) looksLikeRows(s section) bool {
	if s.isSpaced() || s[0].hasSlashes() && s[0].tokens[0].width == s[0].tokens[1].width {
		return true
	}
	alike := max(count(s, s[0].isLike), count(s, s[len(s)-1].isLike))
	return alike > 1 && 2*alike > len(s) && len(s[0].tokens) == 1 && !rr.isMostlyKnown(s)
}

// isLikelier reports whether a later section is the board, and an earlier one
// its title or its words.
func (rr *reader) isLikelier(later, earlier candidate, hasMoreBelow bool, option Option) bool {
	switch {
	case earlier.section.isSpaced() || earlier.section[0].hasSlashes() && len(earlier.rows) > 1:
		return false
	case len(earlier.rows) > 1 && len(later.section) == 1 && later.section[0].kind == plainLine && later.section[0].hasCommas():
		return false
	case later.section.isSpaced() || later.section[0].hasSlashes() && len(later.words) == 0 && len(earlier.rows) == 1:
		return true
	}
	// Words lie on their board, but rows seldom lie on their words.
	above, below := earlier.section.sample(), later.section.sample()
	option = cmp.Or(option, Diagonal)
	onLater, onEarlier := rr.CountOn(later.rows, above, option)*len(below), rr.CountOn(earlier.rows, below, option)*len(above)
	if onLater != onEarlier {
		return onLater > onEarlier
	}
	if earlier.section.isBank() || len(earlier.rows) == 1 {
		return true
	}
	isLarger := len(later.rows)*len(later.rows[0]) > len(earlier.rows)*len(earlier.rows[0])
	return isLarger && !rr.isMostlyKnown(later.section) &&
		(count(above, rr.isKnown) == len(above) || len(earlier.section) == 1 && len(later.section) > 1 && (hasMoreBelow || rr.hasMoreWords))
}
