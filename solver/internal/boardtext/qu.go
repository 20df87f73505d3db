package boardtext

import "strings"

var capitalQu = pattern(`\p{Lu}Qu|Qu\p{Lu}`)

// quRule says when Q and U in a run of letters are one tile.
type quRule int

const (
	quApart     quRule = iota
	quCapital          // where written Qu
	quInAnyCase        // a last resort, since a word such as "quiet" would become a row
)

// readQu takes Qu for one tile unless that leaves fewer rows.
func (rr *reader) readQu(text string) (reading, error) {
	r, err := rr.readWith(quApart, text)
	if strings.Contains(text, "Qu") && capitalQu().MatchString(text) {
		if joined, failed := rr.readWith(quCapital, text); failed == nil && (err != nil || len(joined.rows) >= len(r.rows)) {
			if err == nil && len(joined.rows) == len(r.rows) && !sameRows(joined.rows, r.rows) {
				joined = joined.or(r, &pairsAsTiles)
			}
			return joined, nil
		}
	}
	if err != nil && strings.Contains(strings.ToLower(text), "qu") {
		if joined, failed := rr.readWith(quInAnyCase, text); failed == nil {
			return joined, nil
		}
	}
	return r, err
}

func (rr *reader) readWith(rule quRule, text string) (reading, error) {
	rr.quTiles = rule
	r, err := rr.readText(text)
	if err != nil {
		return reading{}, err
	}
	return r, r.checkRows()
}
