package trial

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// pagePlayer is a browser with a daily hunt open. It has connections of its own.
type pagePlayer struct {
	client                *http.Client
	origin, secret, round string
	words                 []string
	moves                 int
}

type pageQuestion struct{ ID, Command, Round string }

var (
	pageAddress = regexp.MustCompile(`"serving the web page","address":"([^"]+)"`)
	pageSecret  = regexp.MustCompile(`http://localhost/#([\w-]+)`)
)

// openPages gets each player their link from chat.
func openPages(ctx context.Context, o Options, p platform) (players []*pagePlayer, _ error) {
	log, err := os.ReadFile(filepath.Join(o.Folder, "wordbot.log"))
	address := pageAddress.FindSubmatch(log)
	if address == nil {
		return nil, errors.Join(errors.New("the log names no address of the page"), err)
	}
	// The crowd's hunters have the first seats, and a guess of theirs must fit no daily.
	const firstSeat = 100
	for i := range pagePlayers {
		reply, err := insist(ctx, p, actor{i % pageGroups, otherChannel, firstSeat + i/pageGroups}, "/daily hunt", "http://localhost/#")
		if err != nil {
			return nil, err
		}
		player := &pagePlayer{
			client: &http.Client{Transport: &http.Transport{}, Timeout: patience},
			origin: "http://" + string(address[1]), secret: pageSecret.FindStringSubmatch(reply.text)[1],
		}
		if i >= pageGroups {
			player.round, player.words = players[i-pageGroups].round, players[i-pageGroups].words
		} else if err := player.solveBoard(ctx, o); err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	return players, nil
}

// solveBoard leaves out one everyday word, so that the hunt never ends.
func (p *pagePlayer) solveBoard(ctx context.Context, o Options) error {
	var shown struct {
		Round  string
		Blocks []struct{ Tiles [][]string }
	}
	for _, route := range []string{"start", "watch"} {
		text, _ := p.ask(ctx, route, pageQuestion{Round: shown.Round})
		if err := json.Unmarshal([]byte(text), &shown); err != nil {
			return fmt.Errorf("%s got %q", route, text)
		}
	}
	var rows []string
	for _, block := range shown.Blocks {
		for _, row := range block.Tiles {
			rows = append(rows, strings.ToLower(strings.Join(row, " ")))
		}
	}
	words, err := wordsButOne(ctx, o, strings.Join(rows, " / "))
	p.round, p.words = shown.Round, slices.DeleteFunc(words, func(word string) bool { return len(word) < 4 })
	return err
}

func (p *pagePlayer) nextMove() pageQuestion {
	p.moves++
	return pageQuestion{ID: strconv.Itoa(p.moves), Command: "/guess " + p.round + " " + p.words[p.moves%len(p.words)]}
}

func (p *pagePlayer) ask(ctx context.Context, route string, q pageQuestion) (string, outcome) {
	body, _ := json.Marshal(q) // only strings
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.origin+"/api/"+route, bytes.NewReader(body))
	if err != nil {
		return err.Error(), unanswered
	}
	request.Header.Set("Authorization", "Bearer "+p.secret)
	response, err := p.client.Do(request)
	if err != nil {
		return err.Error(), unanswered
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return response.Status, busy
	}
	return string(text), answered
}
