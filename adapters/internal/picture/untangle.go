package picture

import (
	"cmp"
	"math"
	"slices"
)

// untangle orders each row so that few links cross, and then places its stops
// so that links run as straight as they can.
func (n *network) untangle() {
	const sweeps = 12
	for _, row := range n.rows {
		pack(row)
	}
	best, fewest := n.copyRows(), n.crossings()
	for sweep := 0; sweep < sweeps && fewest > 0; sweep++ {
		n.sortRows(sweep%2 == 0)
		n.swapNeighbours()
		if crossings := n.crossings(); crossings < fewest {
			best, fewest = n.copyRows(), crossings
		}
	}
	n.rows = best
	reach := 0
	for _, row := range n.rows {
		reach = max(reach, pack(row))
	}
	for range 4 {
		for _, row := range n.rows[1:max(1, len(n.rows)-1)] {
			straighten(row, reach)
		}
	}
}

func (n *network) copyRows() [][]*stop {
	rows := make([][]*stop, len(n.rows))
	for i, row := range n.rows {
		rows[i] = slices.Clone(row)
	}
	return rows
}

// reach is how far a stop's room extends on each side of it.
func (s *stop) reach() int {
	if s.word == "" {
		return 1
	}
	return 2
}

// pack places stops side by side about the middle, and returns their reach.
func pack(row []*stop) (reach int) {
	for _, s := range row {
		reach += s.reach()
	}
	x := -reach
	for _, s := range row {
		s.x = x + s.reach()
		x += 2 * s.reach()
	}
	return reach
}

// pull returns the mean place of a stop's neighbours above, below or both.
func (s *stop) pull(above, below bool) float64 {
	sum, count := 0, 0
	if above {
		for _, l := range s.in {
			sum, count = sum+l.from.x, count+1
		}
	}
	if below {
		for _, l := range s.out {
			sum, count = sum+l.to.x, count+1
		}
	}
	if count == 0 {
		return float64(s.x)
	}
	return float64(sum) / float64(count)
}

// sortRows is one sweep of the barycentre method.
func (n *network) sortRows(downward bool) {
	rows := slices.All(n.rows)
	if !downward {
		rows = slices.Backward(n.rows)
	}
	for _, row := range rows {
		slices.SortStableFunc(row, func(a, b *stop) int {
			return cmp.Compare(a.pull(downward, !downward), b.pull(downward, !downward))
		})
		pack(row)
	}
}

func (n *network) swapNeighbours() {
	for _, row := range n.rows {
		for i := range len(row) - 1 {
			if a, b := row[i], row[i+1]; crossingsBetween(b, a) < crossingsBetween(a, b) {
				row[i], row[i+1] = b, a
			}
		}
		pack(row)
	}
}

// crossingsBetween counts where the links of two stops would cross, with the
// first on the left.
func crossingsBetween(left, right *stop) (count int) {
	for _, a := range left.in {
		for _, b := range right.in {
			if a.from.x > b.from.x {
				count++
			}
		}
	}
	for _, a := range left.out {
		for _, b := range right.out {
			if a.to.x > b.to.x {
				count++
			}
		}
	}
	return count
}

func (n *network) crossings() (count int) {
	for _, row := range n.rows {
		for i, left := range row {
			for _, right := range row[i+1:] {
				count += crossingsBetween(left, right)
			}
		}
	}
	return count / 2 // each was seen from above and from below
}

// straighten moves stops towards their neighbours, keeping them in order, apart
// and within reach of the middle. Stops that would collide move as one group.
func straighten(row []*stop, reach int) {
	type group struct {
		size int
		sum  float64 // of the shifts from the packed places that its stops want
	}
	mean := func(g group) float64 { return g.sum / float64(g.size) }
	slack := reach - pack(row)
	var groups []group
	for _, s := range row {
		g := group{1, s.pull(true, true) - float64(s.x)}
		for last := len(groups) - 1; last >= 0 && mean(groups[last]) > mean(g); last-- {
			g, groups = group{g.size + groups[last].size, g.sum + groups[last].sum}, groups[:last]
		}
		groups = append(groups, g)
	}
	for _, g := range groups {
		for _, s := range row[:g.size] {
			s.x += clamp(int(math.Round(mean(g))), -slack, slack)
		}
		row = row[g.size:]
	}
}
