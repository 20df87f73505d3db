package solve

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
)

const (
	laddersPerPage = 10
	ladderRoom     = 2200 // characters for a page's ladders, links and markup included
)

// stretch is as much of one ladder as goes on a page. A later stretch of the
// same ladder starts on the word that this one ends on.
type stretch struct {
	ladder   int
	from, to int // the steps taken at its first and last word
	size     int
}

func sizeOf(page []stretch) (size int) {
	for _, part := range page {
		size += part.size
	}
	return size
}

func (s *ladderSolution) rung(word string) chat.Rung {
	return say.Ladder(s.lex, []string{word}).Rungs[0]
}

func (s *ladderSolution) rungSize(word string) int {
	const arrowAndMarkup = 12
	return utf8.RuneCountInString(word) + len(s.rung(word).URL) + arrowAndMarkup
}

func (s *ladderSolution) paginate(paths [][]string, v view) [][]stretch {
	sizes := map[string]int{} // a thousand ladders share few words
	size := func(word string) int {
		if sizes[word] == 0 {
			sizes[word] = s.rungSize(word)
		}
		return sizes[word]
	}
	room := v.limit(ladderRoom)
	var stretches []stretch
	for i, path := range paths {
		part := stretch{ladder: i, size: size(path[0])}
		for step := 1; step < len(path); step++ {
			if part.size+size(path[step]) > room && part.to > part.from {
				stretches = append(stretches, part)
				part = stretch{ladder: i, from: part.to, size: size(path[part.to])}
			}
			part.to, part.size = step, part.size+size(path[step])
		}
		stretches = append(stretches, part)
	}
	return paginate(stretches, v.limit(laddersPerPage), room, func(part stretch) int { return part.size })
}

func (s *ladderSolution) showPage(paths [][]string, page []stretch, f *footer) []chat.Block {
	var blocks []chat.Block
	for _, part := range page {
		shown := say.Ladder(s.lex, paths[part.ladder][part.from:part.to+1])
		if part.to-part.from < s.result.Steps {
			first, last := say.Number(part.from+1), say.Number(part.to)
			label := say.Text(stepsHeading, first, last)
			if len(paths) > 1 {
				label = say.Text(ladderHeading, say.Number(part.ladder+1), first, last)
			}
			blocks = append(blocks, label)
		}
		blocks = append(blocks, shown)
	}
	if listed := len(paths); s.query.All && int64(listed) < s.result.Count {
		f.note(mostListedNote, say.Number(listed))
	}
	return blocks
}
