package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard sets the headers of every answer, and refuses unknown hosts and other origins.
func (s *Server) guard(next http.Handler) (http.Handler, error) {
	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.refuse(w, r, http.StatusForbidden) }))
	if s.public.Host != "" {
		if err := origins.AddTrustedOrigin(s.public.Scheme + "://" + strings.ToLower(s.public.Host)); err != nil {
			return nil, err
		}
	}
	sameOrigin := origins.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("Referrer-Policy", "no-referrer")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Robots-Tag", "noindex")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch origin, secure := strings.CutPrefix(r.Header.Get("Origin"), "https://"); {
		case !s.knowsHost(r):
			s.refuse(w, r, http.StatusMisdirectedRequest)
		case secure && s.isFrameHost(origin): // Discord's proxy may have changed the Host
			next.ServeHTTP(w, r)
		default:
			sameOrigin.ServeHTTP(w, r)
		}
	}), nil
}

// knowsHost admits the public name, the Activity's and this machine's own addresses. Any
// other name may be one that another site has pointed here.
func (s *Server) knowsHost(r *http.Request) bool {
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	if host == "localhost" || s.isFrameHost(host) || host != "" && strings.EqualFold(host, s.public.Hostname()) {
		return true
	}
	address, err := netip.ParseAddr(host)
	if err != nil {
		return false
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return address.IsLoopback() || local != nil && local.AddrPort().Addr().Unmap() == address
}

// refuse answers a request that is not the page's own.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, status int) {
	http.Error(w, s.bot.PageText(r.Context(), "").Labels["not_found"], status)
}
