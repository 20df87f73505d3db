package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

// player is somebody on a fake platform.
type player struct {
	*rig
	group, user chat.ID
	// say types a command, and returns the answer's text with the addresses of its links.
	say func(line string) string
	// posts returns the text of all that the channel has been shown.
	posts func() string
}

func (r *rig) onDiscord(user int, name string) player {
	a := fakediscord.Actor{User: user, Nick: name}
	return player{r, chat.ID("discord:" + a.GuildID()), chat.ID("discord:" + a.UserID()), func(line string) string {
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		exchange := r.discord.Command(a, line)
		reply, err := exchange.Wait(ctx)
		if err == nil && reply.Deferred && strings.Contains(reply.Text, "The answer follows") {
			reply, err = exchange.Wait(ctx)
		}
		r.check(err)
		return strings.ReplaceAll(reply.Text, "**", "")
	}, func() (text string) {
		for _, m := range r.discord.Messages(a) {
			if !m.Private {
				text += m.Text + "\n"
			}
		}
		return text
	}}
}

var slackAnn = fakeslack.Actor{Channel: "C1", User: "UANN"}

func (r *rig) slackAnswer(e *fakeslack.Exchange) fakeslack.Message {
	r.Helper()
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	reply, err := e.Answer(ctx)
	r.check(err)
	return reply.Message
}

func (r *rig) onSlack() player {
	r.slack.SetUser(slackAnn.User, fakeslack.User{Name: "Ann"})
	return player{r, chat.ID("slack:" + fakeslack.Team), chat.ID("slack:" + slackAnn.User), func(line string) string {
		reply := r.slackAnswer(r.slack.Command(slackAnn, line))
		return reply.Text + " " + strings.Join(reply.Links, " ")
	}, func() (text string) {
		for _, m := range r.slack.Messages(slackAnn.Channel) {
			if m.To == "" {
				text += m.Text + "\n"
			}
		}
		return text
	}}
}

var boardLink = regexp.MustCompile(`http://127\.0\.0\.1:\d+/#[\w-]+`)

// link returns the link in the answer to a command.
func (p player) link(line string) string {
	p.Helper()
	text := p.say(line)
	link := boardLink.FindString(text)
	if link == "" {
		p.Fatalf("%s gave no link: %s", line, text)
	}
	return link
}

// beginGame starts a channel's game, skips its countdown, and returns the link to it.
func (p player) beginGame(line string) string {
	p.say(line)
	p.until("the countdown", func() bool { return p.posts() != "" })
	p.skip(10 * time.Second)
	p.until("the puzzle", func() bool {
		p.bot.Flush(p.Context(), p.group.Platform())
		link := boardLink.FindString(p.say("/play"))
		return link != "" && p.visit(link).look().Play.Guess != ""
	})
	return p.link("/play")
}

// visit is the holder of a link, without a browser.
type visit struct {
	*rig
	secret string
}

func (r *rig) visit(link string) visit {
	_, secret, _ := strings.Cut(link, "#")
	return visit{r, secret}
}

// received is a reply of the server, with what the API's JSON holds.
type received struct {
	status int
	header http.Header
	body   string
	Blocks []block
	Play   *struct {
		Round, Guess string
		Tiles        *tileInput
		Rungs        *struct {
			Rungs    []rung
			Keyboard [][]key
		}
		Verdicts []verdict
		Review   *block
		StartsIn int64
	}
	Language, Round string
	Labels          map[string]string
}

func (r received) verdict() chat.VerdictKind {
	if r.Play == nil || len(r.Play.Verdicts) == 0 {
		return ""
	}
	return r.Play.Verdicts[len(r.Play.Verdicts)-1].Kind
}

func (r *rig) send(method, path, body string, headers ...string) (got received) {
	request, err := http.NewRequest(method, r.url+path, strings.NewReader(body))
	r.check(err)
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	r.check(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	r.check(err)
	if bytes.HasPrefix(content, []byte("{")) {
		r.check(json.Unmarshal(content, &got))
	}
	got.status, got.header, got.body = response.StatusCode, response.Header, string(content)
	return got
}

func (v visit) ask(route string, q question, headers ...string) received {
	body, _ := json.Marshal(q)
	return v.send(http.MethodPost, "/api/"+route, string(body), append(headers, "Authorization", "Bearer "+v.secret)...)
}

func (v visit) press(command string) received {
	return v.ask("press", question{ID: rand.Text(), Command: command})
}

func (v visit) guess(word string) received { return v.press(v.look().Play.Guess + " " + word) }

// look watches the link's own round.
func (v visit) look() received {
	return v.ask("watch", question{Round: v.ask("start", question{}).Round})
}

func (r *rig) wantIn(text string, phrases ...string) {
	r.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			r.Errorf("%q is not in %s", phrase, text)
		}
	}
}
