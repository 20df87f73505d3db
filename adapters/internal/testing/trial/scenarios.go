package trial

import (
	"context"
	"sync/atomic"
	"time"
)

// scenarios holds those of one trial, and what they share.
type scenarios struct {
	Options
	// trap is told of each move, so that a kill can be aimed at one.
	trap    trap
	words   []string
	ladders [][]string
	leagues leagues
	// slackDay is closed once the workspace has the day that it keeps for the whole trial, and its league.
	slackDay    chan struct{}
	slackLeague *league

	firstGroup int
	all        []*scenario
	ledger     ledger
	faultAt    atomic.Int64
}

func newScenarios(ctx context.Context, o Options, firstGroup int) (*scenarios, error) {
	words, err := wordsButOne(ctx, board)
	return &scenarios{Options: o, words: words, ladders: relayLadders(), slackDay: make(chan struct{}), firstGroup: firstGroup}, err
}

// open gives a scenario a new group. Only one goroutine may call it at a time.
func (ss *scenarios) open(disturbed context.Context, on platform, follows script, faultsEnd time.Time) *scenario {
	group := ss.firstGroup + len(ss.all)
	s := &scenario{scenarios: ss, platform: on, place: actor{group: group, seat: 1}, script: follows, random: ss.random(group), disturbed: disturbed, faultsEnd: faultsEnd}
	ss.all = append(ss.all, s)
	return s
}

func (ss *scenarios) noteFault() { ss.faultAt.Store(time.Now().UnixNano()) }

// lastFault is long ago if there has been none.
func (ss *scenarios) lastFault() time.Time { return time.Unix(0, ss.faultAt.Load()) }

// liveLadders may be called once the scenarios have ended.
func (ss *scenarios) liveLadders() (ladders []liveLadder) {
	for _, s := range ss.all {
		ladders = append(ladders, s.ladders...)
	}
	return ladders
}

// report audits the scenarios, which must all have ended.
func (ss *scenarios) report(ctx context.Context, r *Report, limit time.Duration) {
	l := &ss.ledger
	asked, came := 0, 0
	for _, s := range ss.all {
		l.audit(s.String(), s.platform.posts(s.place), s.expected)
		direct := s.platform.posts(s.inPrivate())
		l.audit(s.String()+", directly", direct, s.direct)
		asked, came = asked+len(s.direct), came+min(len(direct), 1)
	}
	r.figure("groups", "%d", len(ss.all))
	r.figure("  challenges and nights played out", "%d and %d", l.challenges, l.nights)
	reportReminders(r, came, asked)
	ss.leagues.report(ctx, r)
	l.reportMoves(r)
	l.reportPosts(r, limit)
}
