package spoiler

import "slices"

// How a board writes a hole and a blank tile.
const hole, blank = "", "?"

// sameBoard reports whether one board can be laid on the other, turned or mirrored,
// so that three quarters of the smaller one's tiles match, and half of the live one's.
func sameBoard(asked, live [][]string) bool {
	asked, live = withoutEmptyLines(asked), withoutEmptyLines(live)
	if len(asked) == 0 || len(live) == 0 {
		return false
	}
	needed := max((3*min(countTiles(asked), countTiles(live))+3)/4, (countTiles(live)+1)/2)
	// Transposing and flipping by turns passes through all eight symmetries.
	for range 4 {
		if live = transposed(live); overlaps(asked, live, needed) {
			return true
		}
		if slices.Reverse(live); overlaps(asked, live, needed) {
			return true
		}
	}
	return false
}

// withoutEmptyLines returns a copy that lacks the rows and columns which hold only holes.
func withoutEmptyLines(tiles [][]string) [][]string {
	empty := func(line []string) bool { return countTiles([][]string{line}) == 0 }
	return slices.DeleteFunc(transposed(slices.DeleteFunc(transposed(tiles), empty)), empty)
}

func countTiles(tiles [][]string) (count int) {
	for _, row := range tiles {
		for _, tile := range row {
			if tile != hole {
				count++
			}
		}
	}
	return count
}

func transposed(tiles [][]string) (turned [][]string) {
	for _, row := range tiles {
		for c, tile := range row {
			if c == len(turned) {
				turned = append(turned, nil)
			}
			turned[c] = append(turned[c], tile)
		}
	}
	return turned
}

// overlaps slides live over asked, in search of a place where enough tiles match.
func overlaps(asked, live [][]string, needed int) bool {
	spare := len(live)*len(live[0]) - needed
	for top := 1 - len(live); top < len(asked); top++ {
		for left := 1 - len(live[0]); left < len(asked[0]); left++ {
			if matchesAt(asked, live, top, left, spare) {
				return true
			}
		}
	}
	return false
}

// matchesAt reports whether at most spare of live's cells find no match.
func matchesAt(asked, live [][]string, top, left, spare int) bool {
	for r, row := range live {
		for c, tile := range row {
			inside := top+r >= 0 && top+r < len(asked) && left+c >= 0 && left+c < len(asked[0])
			if !inside || !sameTile(asked[top+r][left+c], tile) {
				if spare--; spare < 0 {
					return false
				}
			}
		}
	}
	return true
}

func sameTile(asked, live string) bool {
	if asked == hole || live == hole {
		return false
	}
	// Somebody who copies a board often types Q for its QU.
	return asked == live || asked == blank || asked == "q" && live == "qu"
}
