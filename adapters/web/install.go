package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	installCookie = "wordbot_install"
	// installLife leaves time to sign in to Slack on the way.
	installLife = time.Hour
	// stateForm holds when a state expires, the language that the visitor chose, and their cookie.
	stateForm = "install %d %q %s"
	// One network address may fail this many installs in that time.
	maxFailedInstalls, failedInstallSpan = 100, time.Minute
	// platformPatience is how long a visitor waits for a platform's answer.
	platformPatience = 15 * time.Second
)

// beginSlackInstall sends a visitor to Slack. The state is sealed, so nothing is stored and any replica can read it.
func (s *Server) beginSlackInstall(w http.ResponseWriter, r *http.Request) {
	nonce := rand.Text()
	if earlier, err := r.Cookie(installCookie); err == nil && len(earlier.Value) == len(nonce) {
		nonce = earlier.Value // another tab may be on its way
	}
	state := s.bot.Seal(fmt.Appendf(nil, stateForm, time.Now().Add(s.limits.install).Unix(), chosenLanguage(r), nonce))
	s.setInstallCookie(w, nonce, int(installLife.Seconds()))
	http.Redirect(w, r, s.slack.AuthorizeURL(state), http.StatusFound)
}

func (s *Server) setInstallCookie(w http.ResponseWriter, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: installCookie, Value: value, Path: s.public.EscapedPath() + "/slack", MaxAge: seconds,
		HttpOnly: true, Secure: s.public.Scheme == "https", SameSite: http.SameSiteLaxMode, // a strict one would not come back from Slack
	})
}

// readState reports whether this browser began the install, and did so lately.
func (s *Server) readState(r *http.Request) (language string, valid bool) {
	state, _ := s.bot.Unseal(r.URL.Query().Get("state"))
	var expires int64
	var nonce string
	if _, err := fmt.Sscanf(string(state), stateForm, &expires, &language, &nonce); err != nil {
		return "", false
	}
	cookie, err := r.Cookie(installCookie)
	return language, err == nil && subtle.ConstantTimeCompare([]byte(cookie.Value), []byte(nonce)) == 1 && time.Now().Unix() < expires
}

// finishSlackInstall takes the visitor whom Slack sends back.
func (s *Server) finishSlackInstall(w http.ResponseWriter, r *http.Request) {
	from := s.exchanges.hash(r)
	// A page costs about as much as a move, so a flood gets one line.
	if s.failedInstalls.Wait(from, time.Now()) > 0 {
		http.Error(w, s.newView(r, "").String("site.crowded.about"), http.StatusTooManyRequests)
		return
	}
	language, valid := s.readState(r)
	fail := func(status int, id string) {
		s.failedInstalls.Take(from, time.Now())
		s.serveFailure(w, s.newView(r, cmp.Or(language, chosenLanguage(r))), status, id, "/slack/install")
	}
	query := r.URL.Query()
	switch {
	case query.Has("error"):
		fail(http.StatusOK, "site.refused")
		return
	case !valid:
		fail(http.StatusBadRequest, "site.stale")
		return
	}
	switch open, err := s.exchange(r, query.Get("code")); {
	case errors.Is(err, chat.ErrBadCode):
		fail(http.StatusBadRequest, "site.bad_code")
	case errors.Is(err, chat.ErrBlocked):
		fail(http.StatusForbidden, "site.blocked")
	case errors.Is(err, errCrowded):
		fail(http.StatusTooManyRequests, "site.crowded")
	case err != nil:
		s.warnOfInstall("slack", strings.ReplaceAll(err.Error(), query.Get("code"), "[code]"))
		fail(http.StatusServiceUnavailable, "site.unreachable")
	default:
		s.setInstallCookie(w, "", -1)
		http.Redirect(w, r, open, http.StatusFound)
	}
}

func (s *Server) exchange(r *http.Request, code string) (openURL string, err error) {
	if code == "" {
		return "", chat.ErrBadCode
	}
	leave, err := s.exchanges.enter(r, s.limits.queue)
	if err != nil {
		return "", err
	}
	defer leave()
	// A code works once, so its token is stored even if the visitor has gone.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), platformPatience)
	defer cancel()
	return s.slack.Install(ctx, code)
}

func (s *Server) inviteToDiscord(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), platformPatience)
	defer cancel()
	invite, err := s.discord.InviteURL(ctx)
	if err != nil {
		s.warnOfInstall("discord", err.Error())
		s.serveFailure(w, s.newView(r, chosenLanguage(r)), http.StatusServiceUnavailable, "site.unreachable", "/discord/install")
		return
	}
	http.Redirect(w, r, invite, http.StatusFound)
}

// warnOfInstall logs seldom, since anybody can make it happen while a platform is down.
func (s *Server) warnOfInstall(platform, cause string) {
	s.warnings.Do(func() { s.log.Warn("an install could not be finished", "platform", platform, "error", cause) })
}
