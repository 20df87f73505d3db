package main

import (
	"context"
	"net"
	"net/url"

	"github.com/wordbot/wordbot/adapters/web"
	"github.com/wordbot/wordbot/bot/chat"
)

// checkPage follows the public URL to the page. Given the page's listener, it stands in for the bot meanwhile.
func (a *app) checkPage(ctx context.Context, r *report, listener net.Listener) {
	w := a.settings.Web
	if public, _ := url.Parse(w.PublicURL); public.Scheme != "https" && !isLoopback(public.Hostname()) {
		r.line("warn", "WORDBOT_PUBLIC_URL", "It is not https, so players' links cross the network in the clear.", "Put the page behind a proxy with a certificate: see docs/operator/web.md.")
	}
	if w.Contact == "" && !a.hasProblem("WORDBOT_CONTACT") {
		r.line("warn", "WORDBOT_CONTACT", "It is not set, so the public pages name nobody to ask for help or erasure. Both platforms' reviews need that.",
			"Set it to your email address or web page.")
	}
	if listener != nil {
		defer web.StandIn(listener, w.PublicURL)()
	}
	r.add(withinTimeout(ctx, func(ctx context.Context) chat.Finding { return web.Diagnose(ctx, w.PublicURL) }))
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }
