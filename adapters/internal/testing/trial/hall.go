package trial

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// hall is a trial's tables, and what they share.
type hall struct {
	Options
	// trap is the one that hears of moves.
	trap    trap
	words   []string
	ladders [][]string
	leagues leagues
	// slackDay is closed once the workspace has the day that it keeps for the whole trial, and its league.
	slackDay    chan struct{}
	slackLeague *league

	firstGroup int
	tables     []*table
	ledger     ledger
	faultAt    atomic.Int64
}

func newHall(ctx context.Context, o Options, firstGroup int) (*hall, error) {
	words, wordsErr := boardWords(ctx, o)
	ladders, laddersErr := relayLadders(ctx, o)
	return &hall{Options: o, words: words, ladders: ladders, slackDay: make(chan struct{}), firstGroup: firstGroup}, errors.Join(wordsErr, laddersErr)
}

// open gives a table a new group. Only one goroutine may call it at a time.
func (h *hall) open(stormy context.Context, on platform, p play, calmAt time.Time) *table {
	group := h.firstGroup + len(h.tables)
	t := &table{hall: h, platform: on, place: actor{group: group, seat: 1}, play: p, random: h.random(group), stormy: stormy, calmAt: calmAt}
	h.tables = append(h.tables, t)
	return t
}

func (h *hall) noteFault() { h.faultAt.Store(time.Now().UnixNano()) }

// lastFault is long ago if there has been none.
func (h *hall) lastFault() time.Time { return time.Unix(0, h.faultAt.Load()) }

// report audits the tables, which must all have ended.
func (h *hall) report(ctx context.Context, r *Report, limit time.Duration) {
	l := &h.ledger
	asked, came := 0, 0
	for _, t := range h.tables {
		l.audit(t.String(), t.platform.posts(t.place), t.debts)
		direct := t.platform.posts(t.inPrivate())
		l.audit(t.String()+", directly", direct, t.direct)
		asked, came = asked+len(t.direct), came+min(len(direct), 1)
	}
	r.figure("groups", "%d", len(h.tables))
	r.figure("  challenges and nights played out", "%d and %d", l.challenges, l.nights)
	r.figure("  reminders that came", "%d of %d", came, asked)
	h.leagues.report(ctx, r)
	l.reportMoves(r)
	l.reportPosts(r, limit)
}
