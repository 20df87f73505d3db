package solverview

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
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

func (s solvedLadder) rungSize(word string) int {
	const arrowAndMarkup = 12
	return utf8.RuneCountInString(word) + len(view.LadderBlock(s.Lex, []string{word}).Rungs[0].URL) + arrowAndMarkup
}

func (s solvedLadder) paginate(paths [][]string) [][]stretch {
	sizes := map[string]int{} // a thousand ladders share few words
	size := func(word string) int {
		if sizes[word] == 0 {
			sizes[word] = s.rungSize(word)
		}
		return sizes[word]
	}
	room := s.paging.Limit(ladderRoom)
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
	return paginate(stretches, s.paging.Limit(laddersPerPage), room, func(part stretch) int { return part.size })
}

func (s solvedLadder) showPage(paths [][]string, page []stretch) []chat.Block {
	var blocks []chat.Block
	for _, part := range page {
		shown := view.LadderBlock(s.Lex, paths[part.ladder][part.from:part.to+1])
		if part.to-part.from < s.Result.Steps {
			first, last := text.Number("first", part.from+1), text.Number("last", part.to)
			label := s.Text("route.stretch", first, last)
			if len(paths) > 1 {
				label = s.Text("route.numbered_stretch", text.Number("number", part.ladder+1), first, last)
			}
			blocks = append(blocks, label)
		}
		blocks = append(blocks, shown)
	}
	if listed := len(paths); s.Query.All && int64(listed) < s.Result.Count {
		s.note("route.most_listed", text.Count(listed))
	}
	return blocks
}
