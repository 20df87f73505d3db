package web

import (
	"html/template"
	"net/http"
	"strings"
)

// documents lists the sections of each page that the operator can replace.
var documents = map[string][]string{
	"privacy": {"site.holder", "site.players", "site.groups", "site.seen", "site.visitors", "site.activity", "site.erasing"},
	"terms":   {"site.service", "site.conduct", "site.promise"},
	"support": {"site.starting", "site.trouble", "site.leaving"},
}

// routePublicPages adds the pages that anybody may read.
func (s *Server) routePublicPages(routes *http.ServeMux) {
	routes.HandleFunc("GET /{$}", s.serveFrontPage)
	routes.HandleFunc("GET /sample/{language}/{file}", s.serveSample)
	for name := range documents {
		routes.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) { s.serveDocument(w, r, name) })
	}
}

func (s *Server) serveFrontPage(w http.ResponseWriter, r *http.Request) {
	v := s.newView(r, chosenLanguage(r))
	v.Path, v.Title = "/", v.String("site.home.title")
	w.Header().Del("X-Robots-Tag")
	startHTML(w, http.StatusOK)
	_ = publicTemplates.ExecuteTemplate(w, "front", struct { // fails only if the client has gone
		view
		Slack, Discord bool
		Samples        []sample
	}{v, s.slack != nil, s.discord != nil, samples[v.Language()]()})
}

func (s *Server) serveDocument(w http.ResponseWriter, r *http.Request, name string) {
	v := s.newView(r, chosenLanguage(r))
	v.Path, v.Title = "/"+name, v.String("site."+name+".title")
	own := s.own.page(name, v.Language())
	if own != nil {
		w.Header().Set("Content-Security-Policy", ownPagePolicy)
	}
	w.Header().Del("X-Robots-Tag")
	startHTML(w, http.StatusOK)
	// These fail only if the client has gone.
	if wholeDocument.Match(own) {
		_, _ = w.Write(own)
		return
	}
	contactURL := s.contact
	if !strings.Contains(contactURL, "://") {
		contactURL = "mailto:" + contactURL
	}
	_ = publicTemplates.ExecuteTemplate(w, "document", struct {
		view
		Sections            []string
		Own                 template.HTML
		Contact, ContactURL string
	}{v, documents[name], template.HTML(own), s.contact, contactURL})
}

// serveRest takes the requests that no route does.
func (s *Server) serveRest(w http.ResponseWriter, r *http.Request) {
	switch name := strings.TrimPrefix(r.URL.Path, "/"); {
	case strings.Contains(name, "#"):
		s.serveBrokenLink(w, r)
	case r.URL.Path == s.public.Path:
		to := *r.URL
		to.Path, to.RawPath = to.Path+"/", ""
		http.Redirect(w, r, to.RequestURI(), http.StatusFound)
	case documents[strings.TrimSuffix(name, "/")] != nil && name != strings.TrimSuffix(name, "/"):
		http.Redirect(w, r, s.public.EscapedPath()+"/"+strings.TrimSuffix(name, "/"), http.StatusFound)
	case s.own[name] != nil:
		s.serveContent(w, r, name, s.own[name])
	default:
		s.refuse(w, r, http.StatusNotFound)
	}
}
