package trial

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// postLimit is counted from when a post fell due, which is stricter than from the restart.
const postLimit = 2 * time.Minute

// Phrases that tell the bot's posts apart.
const (
	dailyPost      = "Daily puzzles ·"
	startPost      = "Started by"
	scoreboardPost = "· scoreboard"
	picturePost    = "(a picture alone)" // which follows a reveal on Slack
	resultPost     = "· result"
)

// expectedPost is a post that a channel should get once.
type expectedPost struct {
	phrase string
	// due is zero for a post that need not come, and has no place in the order.
	due time.Time
}

func (o expectedPost) is(p post) bool { return strings.Contains(p.text, o.phrase) }

// ledger compares the posts that channels were owed with those that they got.
type ledger struct {
	posts                       int
	longestWait                 time.Duration
	missed, repeated, misplaced []string
}

// audit checks a channel's posts against those that it is owed, in order.
func (l *ledger) audit(channel string, posts []post, expected []expectedPost) {
	l.posts += len(posts)
	previous := -1
	for _, o := range expected {
		about := fmt.Sprintf("%s: %q", channel, o.phrase)
		first := slices.IndexFunc(posts, o.is)
		if slices.ContainsFunc(posts[first+1:], o.is) {
			l.repeated = append(l.repeated, about)
		}
		switch {
		case o.due.IsZero():
		case first < 0:
			l.missed = append(l.missed, about)
		case first < previous:
			l.misplaced = append(l.misplaced, about)
		default:
			previous, l.longestWait = first, max(l.longestWait, posts[first].at.Sub(o.due))
		}
	}
	for _, p := range posts {
		if !slices.ContainsFunc(expected, func(o expectedPost) bool { return o.is(p) }) {
			l.misplaced = append(l.misplaced, fmt.Sprintf("%s: %q", channel, p.text))
		}
	}
}

func (l *ledger) reportPosts(r *Report, limit time.Duration) {
	r.require(l.posts > 0, "posts", "%d", l.posts)
	r.none("posts missed", l.missed)
	r.none("posts repeated", l.repeated)
	r.none("posts out of order, or owed to nobody", l.misplaced)
	r.within("longest from a post's time to its arrival", l.longestWait, limit)
}
