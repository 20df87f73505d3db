package trial

import (
	"fmt"
	"sync/atomic"
	"time"
)

// scenarios holds those of one trial, and what they share.
type scenarios struct {
	// trap is told of each move, so that a kill can be aimed at one.
	trap    trap
	words   []string
	ladders [][]string
	leagues leagues
	// slackDay is closed once the workspace has the day that it keeps for the whole trial, and its league.
	slackDay    chan struct{}
	slackLeague *league

	firstGroup int
	postLimit  time.Duration
	all        []*scenario
	faultAt    atomic.Int64
	// recovered counts the moves that were stored although their answer was lost.
	moves, recovered atomic.Int64
	// These count what was played to its end.
	challenges, nights atomic.Int64
}

func newScenarios(r *run, firstGroup int, postLimit time.Duration) *scenarios {
	return &scenarios{
		words: wordsButOne(r, board), ladders: relayLadders(), slackDay: make(chan struct{}),
		firstGroup: firstGroup, postLimit: postLimit,
	}
}

func (ss *scenarios) noteFault() { ss.faultAt.Store(time.Now().UnixNano()) }

// lastFault is long ago if there has been none.
func (ss *scenarios) lastFault() time.Time { return time.Unix(0, ss.faultAt.Load()) }

// liveLadders may be called once the scenarios have ended.
func (ss *scenarios) liveLadders() (ladders []liveLadder) {
	for _, s := range ss.all {
		ladders = append(ladders, s.live...)
	}
	return ladders
}

// report audits the scenarios, which must all have ended.
func (ss *scenarios) report(r *run) {
	var l ledger
	var failures []string
	asked, came := 0, 0
	for _, s := range ss.all {
		l.audit(s.String(), s.platform.posts(s.place), s.expected)
		direct := s.platform.posts(s.inPrivate())
		l.audit(s.String()+", directly", direct, s.direct)
		asked, came = asked+len(s.direct), came+min(len(direct), 1)
		if s.failure != nil {
			failures = append(failures, fmt.Sprintf("%v: %v", s, s.failure))
		}
	}
	r.figure("groups", "%d", len(ss.all))
	r.figure("  challenges and nights played out", "%d and %d", ss.challenges.Load(), ss.nights.Load())
	reportReminders(r.Report, came, asked)
	ss.leagues.report(r)
	r.require(ss.moves.Load() > 0, "moves acknowledged", "%d", ss.moves.Load())
	r.figure("  stored at a try whose answer was lost", "%d", ss.recovered.Load())
	r.none("games stalled, or with a move lost or doubled", failures)
	l.reportPosts(r.Report, ss.postLimit)
}
