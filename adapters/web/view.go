package web

import (
	_ "embed"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

//go:embed public.html
var publicHTML string

var publicTemplates = template.Must(template.New("").Parse(publicHTML))

var (
	languages = text.Languages()
	matcher   = language.NewMatcher(each(languages, language.Make))
)

// view is what the templates of the public pages are given.
type view struct {
	*text.Printer
	// Base is the public URL's path, and Query keeps the language that the visitor chose.
	Base, Query string
	// Path is where the page can be had in another language, or "".
	Path  string
	Title string

	server *Server
}

// chosenLanguage returns the language that a request's address names, or "".
func chosenLanguage(r *http.Request) string {
	if code := r.URL.Query().Get("lang"); slices.Contains(languages, code) {
		return code
	}
	return ""
}

// newView is in the chosen language, or else in the browser's.
func (s *Server) newView(r *http.Request, chosen string) view {
	v := view{Printer: text.In(chosen), Base: s.public.EscapedPath(), server: s}
	if chosen != "" {
		v.Query = "?lang=" + chosen
		return v
	}
	// A header that is malformed or far too long means English.
	header := r.Header.Get("Accept-Language")
	wanted, _, _ := language.ParseAcceptLanguage(header[:min(len(header), 500)])
	if _, i, confidence := matcher.Match(wanted...); confidence != language.No {
		v.Printer = text.In(languages[i])
	}
	return v
}

// choice is a language that a visitor can choose, under its own name.
type choice struct{ Code, Name string }

// Languages lists the choices.
func (view) Languages() []choice {
	return each(languages, func(code string) choice { return choice{code, text.In(code).String("site.language")} })
}

// Prose returns an entry as HTML, with a paragraph for each of its lines.
func (v view) Prose(id string) template.HTML {
	var html strings.Builder
	for _, span := range v.Text(id) {
		switch span := span.(type) {
		case chat.Plain:
			html.WriteString(template.HTMLEscapeString(string(span)))
		case chat.Strong:
			html.WriteString("<strong>" + template.HTMLEscapeString(string(span)) + "</strong>")
		case chat.Usage:
			html.WriteString(v.server.commandHTML(string(span)))
		}
	}
	return template.HTML("<p>" + strings.ReplaceAll(html.String(), "\n", "</p>\n<p>") + "</p>")
}

// commandHTML shows a command as it is typed on each platform that is on.
func (s *Server) commandHTML(command string) string {
	code := func(text string) string { return "<code>" + template.HTMLEscapeString(text) + "</code>" }
	switch {
	case s.onSlack == nil || s.onSlack(command) == command:
		return code(command)
	case s.discord == nil:
		return code(s.onSlack(command))
	}
	return code(command) + " (Slack: " + code(s.onSlack(command)) + ")"
}

func startHTML(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Vary", "Accept-Language")
	w.WriteHeader(status)
}

// serveFailure says why an install failed, and has a button that leads to a path. That is under the
// public name, since a cookie that was set under another does not come back.
func (s *Server) serveFailure(w http.ResponseWriter, v view, status int, id, again string) {
	v.Title = v.String(id + ".title")
	startHTML(w, status)
	_ = publicTemplates.ExecuteTemplate(w, "failure", struct { // fails only if the client has gone
		view
		ID, Again string
	}{v, id, s.public.String() + again})
}
