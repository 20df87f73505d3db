package web

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// connections bounds the open connections. At the limit a new one takes the place of the
// one that has longest neither begun nor finished a request. So connections that are
// idle or slow, however many, keep no platform's delivery out. One that becomes a page's
// stream gives up its place, since streams have limits of their own.
type connections struct {
	limit int

	mu     sync.Mutex
	byAge  list.List // of net.Conn, the stalest first
	places map[net.Conn]*list.Element
}

func newConnections(limit int) *connections {
	return &connections{limit: limit, places: map[net.Conn]*list.Element{}}
}

// track is an [http.Server.ConnState].
func (c *connections) track(conn net.Conn, state http.ConnState) {
	if stalest := c.note(conn, state); stalest != nil {
		_ = stalest.Close() // its client may have closed it first
	}
}

// note returns the connection that has lost its place, if one has.
func (c *connections) note(conn net.Conn, state http.ConnState) (stalest net.Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch place := c.places[conn]; {
	case state == http.StateNew:
		c.places[conn] = c.byAge.PushBack(conn)
		if len(c.places) > c.limit {
			stalest = c.byAge.Remove(c.byAge.Front()).(net.Conn)
			delete(c.places, stalest)
		}
	case place == nil:
	case state == http.StateClosed, state == http.StateHijacked:
		c.byAge.Remove(place)
		delete(c.places, conn)
	default:
		c.byAge.MoveToBack(place)
	}
	return stalest
}
