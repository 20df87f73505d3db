package boardtext

import "slices"

// withDividerDoubt notes that evenly spaced holes may only divide rows, as in
// "abc-def", or tiles, as in "a-b/c-d".
func (r reading) withDividerDoubt() reading {
	if r.other != nil || len(r.rows) == 0 {
		return r
	}
	width := slices.Index(r.rows[0], Hole)
	if width < 1 || (width == 1) == (len(r.rows) == 1) {
		return r
	}
	other := r
	other.rows = nil
	for _, row := range r.rows {
		if (len(row)+1)%(width+1) != 0 {
			return r
		}
		for i, tile := range row {
			if (tile == Hole) != (i%(width+1) == width) {
				return r
			}
		}
		closed := slices.DeleteFunc(slices.Clone(row), func(tile string) bool { return tile == Hole })
		if width == 1 {
			other.rows = append(other.rows, closed)
		} else {
			other.rows = slices.Collect(slices.Chunk(closed, width))
		}
	}
	return r.or(other, &dividersAsHoles)
}
