package main

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/wordbot/wordbot/adapters/web"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
)

// checkPorts listens as a start does, on both addresses at once.
func (a *app) checkPorts(ctx context.Context, r *report) {
	if monitor := a.checkPort(ctx, r, "WORDBOT_HTTP_ADDR", a.settings.HTTPAddr, servesMetrics); monitor != nil {
		defer monitor.Close()
	}
	a.checkOwnPages(r)
	if address := a.settings.Web.Addr; address != "" {
		a.checkPage(ctx, r, a.checkPort(ctx, r, "WORDBOT_WEB_ADDR", address, servesPage))
	}
}

// isWordbot reports whether a server answers as one of Wordbot's does.
type isWordbot func(ctx context.Context, base string) bool

// checkPort returns a listener if the address is set and free.
func (a *app) checkPort(ctx context.Context, r *report, variable, address string, answers isWordbot) net.Listener {
	listener, err := listen(ctx, variable, address)
	switch {
	case listener != nil:
		r.add(chat.Finding{Subject: variable, Detail: "The port is free."})
	case err == nil:
	case a.heldByBot(ctx, address, answers):
		r.add(chat.Finding{Subject: variable, Detail: "The running bot has the port."})
	default:
		r.add(chat.Finding{Subject: variable, Detail: err.Error() + ".", Remedy: "Give it a free port of its own on this machine, or stop the program that has this one."})
	}
	return listener
}

func (a *app) heldByBot(ctx context.Context, address string, answers isWordbot) bool {
	// A Wordbot that does not have this database open is another installation.
	if database := a.settings.Database; !isPostgresURL(database) && !upkeep.FileInUse(database) {
		return false
	}
	taken, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return false
	}
	// So is one at an address of another machine.
	local, err := net.ListenTCP("tcp", &net.TCPAddr{IP: taken.IP, Zone: taken.Zone})
	if err != nil {
		return false
	}
	defer local.Close()
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second+leeway)
	defer cancel()
	return answers(ctx, localURL(taken))
}

func servesPage(ctx context.Context, base string) bool { return web.Diagnose(ctx, base).Remedy == "" }

func servesMetrics(ctx context.Context, base string) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/metrics", nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	metrics, _ := io.ReadAll(io.LimitReader(response.Body, 4<<20))
	return bytes.Contains(metrics, []byte("\nwordbot_connected{"))
}
