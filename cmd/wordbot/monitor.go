package main

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"
)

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
