package web

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func (r *rig) wantPictures(m fakeslack.Message, pictures int, phrase string) fakeslack.Message {
	r.Helper()
	if len(m.Pictures) != pictures || !strings.Contains(m.Text, phrase) {
		r.Fatalf("want %d pictures and %q, got %+v", pictures, phrase, m)
	}
	return m
}

func (r *rig) losePictures() {
	intercept := func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) }
	r.intercept.Store(&intercept)
}

// openWindow starts a solo hunt on Slack, and opens its window.
func (r *rig) openWindow() (reply, window fakeslack.Message) {
	reply = r.wantPictures(r.slackAnswer(r.slack.Command(slackAnn, "/play solo hunt "+shapedBoard)), 1, "Solo hunt")
	return reply, r.wantPictures(r.slackAnswer(r.slack.Press(slackAnn, reply, "Guess")), 1, "Open the board")
}

func TestSlacksPrivateAnswersAndWindowsHavePictures(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	_, window := r.openWindow()
	words := "line some mile lime slim mine nail rain earn lane lean tale tail sole mole dome come coin loin aliens almost motels"
	window = r.wantPictures(r.slackAnswer(r.slack.Submit(slackAnn, window, words)), 1, "MILE")
	// A remark keeps the blocks that Slack sent back.
	window = r.wantPictures(r.slackAnswer(r.slack.Submit(slackAnn, window, "")), 1, "A guess needs a word")
	if window.Modal == "" {
		t.Error("that was no window")
	}
}

func TestSlackFallsBackToText(t *testing.T) {
	t.Parallel()
	for name, act := range map[string]func(r *rig, reply, window fakeslack.Message) (*fakeslack.Exchange, string){
		"answer": func(r *rig, _, _ fakeslack.Message) (*fakeslack.Exchange, string) {
			return r.slack.Command(slackAnn, "/guess line"), "LINE"
		},
		"window": func(r *rig, _, window fakeslack.Message) (*fakeslack.Exchange, string) {
			return r.slack.Submit(slackAnn, window, "line"), "LINE"
		},
		"remark": func(r *rig, _, window fakeslack.Message) (*fakeslack.Exchange, string) {
			return r.slack.Submit(slackAnn, window, ""), "A guess needs a word"
		},
		"opening": func(r *rig, reply, _ fakeslack.Message) (*fakeslack.Exchange, string) {
			return r.slack.Press(slackAnn, reply, "Guess"), "Solo hunt"
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := start(t, setup{})
			reply, window := r.openWindow()
			r.losePictures()
			exchange, phrase := act(r, reply, window)
			r.wantPictures(r.slackAnswer(exchange), 0, phrase)
			// For a while Slack is not asked to fetch another.
			r.intercept.Store(nil)
			r.wantPictures(r.slackAnswer(r.slack.Command(slackAnn, "/guess some")), 0, "SOME")
		})
	}
}

func TestPicturesAddressCannotBeAlteredAndExpires(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	path := picture.Address(r.bot, "", chat.Board{Tiles: [][]string{{"A", "B"}, {"C", "D"}}})
	if !r.hasPicture(r.url+path) || r.hasPicture(r.url+strings.Replace(path, "/picture/", "/picture/AAAA", 1)) {
		t.Error("the picture is missing, or has another address too")
	}
	if r.skip(24 * time.Hour); r.hasPicture(r.url + path) {
		t.Error("the picture is there after a day")
	}
}

func TestSlacksPrivatePictureIsInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r := start(t, setup{Options: bot.Options{Admins: []string{slackAnn.User}}})
	var fetched atomic.Pointer[string]
	intercept := func(w http.ResponseWriter, request *http.Request, server http.Handler) {
		fetched.Store(&request.URL.Path)
		server.ServeHTTP(w, request)
	}
	r.intercept.Store(&intercept)
	for _, language := range text.Languages()[1:] {
		r.onSlack().say("/wordbot-admin set language " + language)
		reply := r.slackAnswer(r.slack.Command(slackAnn, "/play solo ladder"))
		inAnswer := *fetched.Swap(nil)
		r.slackAnswer(r.slack.Press(slackAnn, reply, reply.Controls[0].Label))
		for _, address := range []string{inAnswer, *fetched.Load()} { // the second is the window's
			_, ladder, _ := picture.AtAddress(r.bot, strings.TrimPrefix(address, "/picture/"))
			own, _ := picture.Draw(text.In(language), ladder)
			english, _ := picture.Draw(text.English(), ladder)
			if got := r.send(http.MethodGet, address, "").body; got != string(own.PNG) || got == string(english.PNG) {
				t.Errorf("the ladder's captions are not in %s", language)
			}
		}
	}
}
