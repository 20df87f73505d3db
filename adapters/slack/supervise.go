package slack

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

// supervisor keeps a session connected.
type supervisor struct {
	*session
	adapter *Adapter
	// linger ends, and closes the sockets, once the requests in hand are answered.
	linger    context.Context
	sockets   sync.WaitGroup
	up, wasUp bool
}

// Run implements [chat.Adapter].
func (a *Adapter) Run(ctx context.Context, h chat.Handler) error {
	linger, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	s := &supervisor{session: &session{a.workspace, a.begin(h)}, adapter: a, linger: linger}
	err := s.stayConnected(ctx)
	if s.wasUp {
		err = a.orUninstalled(ctx, err)
	}
	s.report(false)
	s.jobs.Drain()
	hangUp()
	s.sockets.Wait()
	a.http.CloseIdleConnections()
	return err
}

// stayConnected returns nil when ctx ends, or else the rejection of a token.
func (s *supervisor) stayConnected(ctx context.Context) error {
	var old *socket // still open, while its successor connects
	pauses, atOnce := s.timing.reconnect.Pauses(), true
	for ctx.Err() == nil {
		began := time.Now()
		current, err := s.connect(ctx)
		if old != nil && (err == nil || isClosed(old.ended)) {
			s.retire(old)
			old = nil
		}
		if err == nil {
			s.report(true)
			s.announce(s.linger)
			old, err = s.watch(ctx, current)
			// A connection that does not last counts as a failure, or it could spin.
			if time.Since(began) > 3*s.timing.ping {
				pauses.Reset()
				atOnce = true
			}
		}
		if rejection, ok := errors.AsType[*tokenError](err); ok {
			return rejection
		}
		if err != nil && ctx.Err() == nil {
			s.log.Warn("the connection failed; trying again", "error", err)
			s.report(old != nil)
		}
		// The first retry has no pause, since a command that is typed in the gap is lost.
		if !atOnce || retry.IsBusy(err) {
			pauses.Wait(ctx, err)
		}
		atOnce = false
	}
	return nil
}

// connect returns a socket on which Slack has said hello.
func (s *supervisor) connect(ctx context.Context) (*socket, error) {
	if s.home.team == "" {
		identity, err := s.identify(ctx)
		if err != nil {
			return nil, err
		}
		s.home, s.botUser = newInstallation(identity), identity.UserID
	}
	opened, err := s.adapter.dial(ctx)
	if err != nil {
		return nil, err
	}
	s.sockets.Go(func() { opened.read(func(e *envelope) { s.dispatch(s.linger, e) }) })
	s.sockets.Go(func() { opened.keepAlive(s.linger) })
	select {
	case <-opened.greeted:
		return opened, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-opened.ended:
		return nil, redact(opened.err)
	case <-opened.retiring:
		if isClosed(opened.greeted) { // both have come, and it may hold requests already
			return opened, nil
		}
		err = errors.New("told to reconnect before the hello")
	case <-time.After(s.timing.call):
		err = errors.New("no hello came")
	}
	opened.close()
	return nil, err
}

// watch waits until a socket has to be replaced. It returns the socket if that
// can go on working until then.
func (s *supervisor) watch(ctx context.Context, current *socket) (*socket, error) {
	select {
	case <-ctx.Done():
		return nil, nil
	case err := <-s.adapter.rejected:
		return nil, err
	case <-current.ended:
		return nil, redact(current.err)
	case <-current.retiring:
		if current.reason != "link_disabled" {
			return current, nil
		}
		current.close()
		return nil, errors.New("the app's Socket Mode was switched off; switch it on again at api.slack.com/apps")
	}
}

// retire closes a socket once its last requests have been acknowledged.
func (s *supervisor) retire(old *socket) {
	s.sockets.Go(func() {
		select {
		case <-old.ended:
		case <-time.After(s.timing.overlap):
			old.close()
		}
	})
}

func (s *supervisor) report(up bool) {
	if s.up == up {
		return
	}
	s.up = up
	if up {
		s.wasUp = true
		s.log.Info("connected", "team", s.home.team)
	}
	s.handler.Notice(s.linger, chat.Connection{Platform: platform, Up: up})
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
