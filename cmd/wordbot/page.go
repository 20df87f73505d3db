package main

import (
	"context"
	"log/slog"
	"net"
	"sync"

	"github.com/wordbot/wordbot/adapters/web"
	"github.com/wordbot/wordbot/bot"
)

// page is the web page that a run of the bot serves.
type page struct {
	listener  net.Listener
	publicURL string
	// ready, if set, is called once the bot is open.
	ready func(context.Context, *bot.Bot) error
}

// start serves the page until stop is called, which waits for the requests in hand.
func (p *page) start(ctx context.Context, b *bot.Bot, log *slog.Logger) (stop func(), err error) {
	server, err := web.New(b, web.Options{PublicURL: p.publicURL, Log: log})
	if err == nil && p.ready != nil {
		err = p.ready(ctx, b)
	}
	if err != nil {
		return nil, err
	}
	log.Info("serving the web page", "address", p.listener.Addr().String())
	ctx, cancel := context.WithCancel(ctx)
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := server.Serve(ctx, p.listener); err != nil {
			log.Error("the web page's server stopped", "error", err)
		}
	})
	return func() {
		cancel()
		serving.Wait()
	}, nil
}
