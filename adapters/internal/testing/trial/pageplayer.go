package trial

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// pagePlayer is a browser with a daily hunt open. It has connections of its own.
type pagePlayer struct {
	client                *http.Client
	origin, secret, round string
	words                 []string
	moves                 int
}

type pageQuestion struct{ ID, Command, Round string }

var pageSecret = regexp.MustCompile(`http://localhost/#([\w-]+)`)

// openPages gets each player their link from chat.
func openPages(r *run, p platform, origin string) (players []*pagePlayer) {
	// The crowd's hunters have the first seats, and a guess of theirs must fit no daily.
	const firstSeat = 100
	for i := range pagePlayers {
		reply := askUntilAnswered(r, p, actor{i % pageGroups, otherChannel, firstSeat + i/pageGroups}, "/daily hunt", "http://localhost/#")
		player := &pagePlayer{
			client: &http.Client{Transport: &http.Transport{}, Timeout: patience},
			origin: origin, secret: pageSecret.FindStringSubmatch(reply.text)[1],
		}
		if i >= pageGroups {
			player.round, player.words = players[i-pageGroups].round, players[i-pageGroups].words
		} else {
			player.solveBoard(r)
		}
		players = append(players, player)
	}
	return players
}

// solveBoard leaves out one everyday word, so that the hunt never ends.
func (p *pagePlayer) solveBoard(r *run) {
	var shown struct {
		Round  string
		Blocks []struct{ Tiles [][]string }
	}
	for _, route := range []string{"start", "watch"} {
		reply, _ := p.ask(r.ctx, route, pageQuestion{Round: shown.Round})
		if err := json.Unmarshal([]byte(reply.text), &shown); err != nil {
			r.fail("%s got %q", route, reply.text)
		}
	}
	var rows []string
	for _, block := range shown.Blocks {
		for _, row := range block.Tiles {
			rows = append(rows, strings.ToLower(strings.Join(row, " ")))
		}
	}
	words := wordsButOne(r, strings.Join(rows, " / "))
	p.round, p.words = shown.Round, slices.DeleteFunc(words, func(word string) bool { return len(word) < 4 })
}

// move plays a new word, which must be accepted.
func (p *pagePlayer) move(r *run) command {
	if p.moves == len(p.words) {
		r.fail("a player of the page has no word left; use a smaller scale")
	}
	q := pageQuestion{ID: strconv.Itoa(p.moves + 1), Command: "/guess " + p.round + " " + p.words[p.moves]}
	p.moves++
	return command{line: q.Command, isRight: acceptsMove, send: func() (answer, outcome) { return p.ask(r.ctx, "press", q) }}
}

func acceptsMove(a answer) bool {
	var shown struct {
		Play struct {
			Verdicts []struct{ Kind chat.VerdictKind }
		}
	}
	if json.Unmarshal([]byte(a.text), &shown) != nil || len(shown.Play.Verdicts) != 1 {
		return false
	}
	kind := shown.Play.Verdicts[0].Kind
	return kind == chat.VerdictAccepted || kind == chat.VerdictBonus
}

// look asks for the player's position, which must show a board.
func (p *pagePlayer) look(ctx context.Context) command {
	return command{line: "watch", isRight: saying(`"tiles"`), send: func() (answer, outcome) { return p.ask(ctx, "watch", pageQuestion{Round: p.round}) }}
}

func (p *pagePlayer) ask(ctx context.Context, route string, q pageQuestion) (answer, outcome) {
	body, _ := json.Marshal(q) // only strings
	call, err := http.NewRequestWithContext(ctx, http.MethodPost, p.origin+"/api/"+route, bytes.NewReader(body))
	if err != nil {
		return answer{text: err.Error()}, unanswered
	}
	call.Header.Set("Authorization", "Bearer "+p.secret)
	response, err := p.client.Do(call)
	if err != nil {
		return answer{text: err.Error()}, unanswered
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode == http.StatusServiceUnavailable:
		return answer{text: response.Status}, busy
	case err != nil || response.StatusCode != http.StatusOK:
		return answer{text: response.Status}, unanswered
	}
	return answer{text: string(text)}, answered
}
