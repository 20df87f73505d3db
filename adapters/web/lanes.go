package web

import (
	"context"
	"errors"
	"hash/maphash"
	"net/http"
	"net/netip"
	"strings"
	"time"
)

const laneCount = 32

var errCrowded = errors.New("no lane came free")

// lanes bounds the calls that visitors have the bot make to a platform. A lane holds one
// call, and each network address may use two lanes. So a flood from one address queues
// behind itself and leaves the other lanes free, though nothing is kept about any address.
type lanes struct {
	seed  maphash.Seed
	lanes [laneCount]chan struct{}
}

func newLanes() *lanes {
	l := &lanes{seed: maphash.MakeSeed()}
	for i := range l.lanes {
		l.lanes[i] = make(chan struct{}, 1)
	}
	return l
}

// hash stands for the network that a request comes from.
func (l *lanes) hash(r *http.Request) uint64 { return maphash.Comparable(l.seed, network(r)) }

// of returns a request's two lanes, one from each half.
func (l *lanes) of(r *http.Request) (first, second chan struct{}) {
	const half = laneCount / 2
	hash := l.hash(r)
	return l.lanes[hash%half], l.lanes[half+hash/half%half]
}

// enter waits for a lane, in order of arrival.
func (l *lanes) enter(r *http.Request, patience time.Duration) (leave func(), err error) {
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	first, second := l.of(r)
	select {
	case first <- struct{}{}:
		return func() { <-first }, nil
	case second <- struct{}{}:
		return func() { <-second }, nil
	case <-ctx.Done():
		return nil, errCrowded
	}
}

// network returns where a request comes from. It believes a proxy on a private network,
// which adds its client's address last. One IPv6 client has a whole /64.
func network(r *http.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // those that have none share their lanes
	address := peer.Addr().Unmap()
	if address.IsLoopback() || address.IsPrivate() {
		forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(forwarded[strings.LastIndex(forwarded, ",")+1:])); err == nil {
			address = client.Unmap()
		}
	}
	prefix, _ := address.Prefix(min(address.BitLen(), 64)) // the length fits
	return prefix
}
