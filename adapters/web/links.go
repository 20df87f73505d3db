package web

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"

	"github.com/wordbot/wordbot/bot/chat"
)

// playerKey is the same for all links of one user in one group. The page keeps unsent moves under it.
func playerKey(v chat.Visitor) string {
	return fmt.Sprintf("%.12x/%.12x", sha256.Sum256([]byte(v.User)), sha256.Sum256([]byte(v.Group)))
}

// chatAddress leads to the channel in which a link was given, where its player can get the next. It may be "".
func chatAddress(v chat.Visitor) string {
	group, channel := v.Group.Home().Native(), v.Channel.Native()
	switch {
	case v.Channel == "" || v.Group.IsPersonal():
		return ""
	case v.Group.Platform() == "discord":
		return "https://discord.com/channels/" + url.PathEscape(group) + "/" + url.PathEscape(channel)
	case v.Group.Platform() == "slack":
		return "https://slack.com/app_redirect?" + url.Values{"team": {group}, "channel": {channel}}.Encode()
	}
	return ""
}

// pageText is in a group's language. Without a group it is in the request's, which the page
// sets to the one that it last showed on that device.
func (s *Server) pageText(r *http.Request, group chat.ID) chat.PageText {
	if group != "" {
		return s.bot.PageText(r.Context(), group)
	}
	v := s.newView(r, "")
	wording := chat.PageText{Language: v.Language(), Labels: v.Section("screen"), BadLink: v.Text("web.bad_link")}
	if r.Header.Get("Authorization") == "Bearer" {
		wording.BadLink = v.Text("web.no_link")
	}
	return wording
}

// serveBrokenLink answers a link whose # was escaped on its way. It leads to the board with a secret
// that is refused, so that the true one is in no further request or answer that a proxy may log.
func (s *Server) serveBrokenLink(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, s.public.EscapedPath()+"/board#broken", http.StatusSeeOther)
}
