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
