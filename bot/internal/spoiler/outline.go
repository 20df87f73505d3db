package spoiler

import (
	"hash/maphash"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// outline is what the guard needs of a puzzle. It is shared, and never changed.
type outline struct {
	game    string
	subject subject
	terms   rules.Terms
}

// outlineKey holds a digest of what is stored, so no outline is ever out of date.
type outlineKey struct {
	mode   round.Mode
	kind   string
	digest uint64
}

const maxOutlines = 2048

// outlines keeps the puzzles that were read last, so that a group's clubs are not all decoded for each request.
type outlines struct {
	once  sync.Once
	seed  maphash.Seed
	known *lru.Cache[outlineKey, []outline]
}

// of leaves out a puzzle that cannot be read, since nobody can play it.
func (c *outlines) of(r store.LiveRound, games round.Games) []outline {
	c.once.Do(func() {
		c.seed = maphash.MakeSeed()
		c.known, _ = lru.New[outlineKey, []outline](maxOutlines) // fails only for a size below 1
	})
	key := outlineKey{modeOf(r), r.Kind, maphash.Bytes(c.seed, r.Puzzle)}
	found, known := c.known.Get(key)
	if known {
		return found
	}
	puzzles, _ := r.Puzzles()
	for _, p := range puzzles {
		if position, err := games.Start(round.Ref{Mode: key.mode, ID: r.ID, Name: p.Name}, p.Puzzle); err == nil {
			o := outline{p.Name, newSubject(position.Subject()), position.Terms()}
			if len(o.subject.Ends) == 0 && !o.subject.FewWords {
				o.subject.Solutions = nil // a board is compared by its tiles, and its words are many
			}
			found = append(found, o)
		}
	}
	c.known.Add(key, found)
	return found
}

func modeOf(r store.LiveRound) round.Mode {
	switch {
	case r.Daily:
		return round.Daily
	case r.Weekly:
		return round.Weekly
	case r.ClosesAt.IsZero():
		return round.Channel
	}
	return round.Challenge
}
