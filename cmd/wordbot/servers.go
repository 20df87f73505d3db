package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/web"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

// page is the web page that a run of the bot serves.
type page struct {
	listener net.Listener
	options  web.Options
	// ready, if set, is called once the bot is open.
	ready func(context.Context, *bot.Bot) error
}

// webOptions opens the routes of each platform that takes requests over HTTP.
func (a *app) webOptions(adapters []chat.Adapter) web.Options {
	o := web.Options{PublicURL: a.settings.Web.PublicURL, Contact: a.settings.Web.Contact}
	for _, adapter := range adapters {
		if adapter.Platform() == "slack" {
			o.OnSlack = a.slackOptions(nil).Typed
		}
		if launcher, can := adapter.(chat.Launcher); can {
			o.Activity = launcher
		}
		switch platform := adapter.(type) {
		case web.Slack:
			o.Slack = platform
		case web.Discord:
			o.Discord = platform
		}
	}
	return o
}

// start serves the page until stop is called, which waits for the requests in hand.
func (p *page) start(ctx context.Context, b *bot.Bot, log *slog.Logger) (stop func(), err error) {
	p.options.Log = log
	server, err := web.New(b, p.options)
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

// startMonitor serves the health checks and metrics until it is closed.
func startMonitor(listener net.Listener, handler http.Handler, log *slog.Logger) io.Closer {
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   30 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	log.Info("serving /healthz, /readyz and /metrics", "address", listener.Addr().String())
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("the monitoring server stopped", "error", err)
		}
	}()
	return server
}
