package command

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/words"
)

func (s *Service) play(ctx context.Context, r scope.Request) (chat.Reply, error) {
	ref, _, err := s.Table.games.CutRef(r.Text)
	if err != nil {
		return chat.Reply{}, err
	} else if ref != (round.Ref{}) {
		return s.openRound(ctx, r, ref)
	}
	mode, rest := s.Table.cutMode(r.Text)
	switch all := strings.ToLower(strings.Join(words.Split(r.Text), " ")); {
	case r.Text == "":
		return s.Play.Show(ctx, r)
	case strings.HasPrefix(all, "stop challenge") || all == "challenge stop":
		return s.Play.StopChallenge(ctx, r)
	case all == "stop" || all == "night stop" || strings.HasPrefix(all, "stop "):
		return s.Play.Stop(ctx, r)
	case mode == "night":
		r.Text = rest
		return s.startGame(ctx, r, s.Play.StartNight)
	case mode == "challenge":
		r.Text = rest
		return s.Play.StartChallenge(ctx, r)
	case mode == "solo":
		r.Text = rest
		if ref, err = s.Play.StartSolo(ctx, r); err != nil {
			return chat.Reply{}, err
		}
		return s.openRound(ctx, r, ref)
	}
	return s.startGame(ctx, r, s.Play.Start)
}

// startGame starts a channel's game. On the web page it then shows that game, since the page has no post to join it from.
func (s *Service) startGame(ctx context.Context, r scope.Request, start func(context.Context, scope.Request) (chat.Reply, error)) (chat.Reply, error) {
	reply, err := start(ctx, r)
	if _, onPage := r.Rights.(PageRights); err != nil || !onPage {
		return reply, err
	}
	g, _, err := s.Play.InChannel(ctx, r)
	if g == nil || g.Starter != r.User || g.CreatedAt.UnixMilli() < r.Scope.Now.UnixMilli() {
		return reply, err
	}
	return s.watchRound(ctx, r, round.GameRef(*g))
}

// cutMode takes "solo", "challenge" or "night" out of the first two words of text, if it is there.
func (t *Table) cutMode(text string) (mode, rest string) {
	first, rest := chat.SplitCommand(text)
	second, options := chat.SplitCommand(rest)
	for _, mode := range []string{"solo", "challenge", "night"} {
		switch {
		case slices.Equal(words.Split(first), []string{mode}):
			return mode, rest
		case slices.Equal(words.Split(second), []string{mode}) && t.games.Named(round.Solo, first) != nil:
			return mode, strings.TrimSpace(first + " " + options)
		}
	}
	return "", text
}

// completePlay suggests the games, and once one is named, its usual options.
func (t *Table) completePlay(typed string) []string {
	var lines []string
	for _, mode := range []round.Mode{round.Channel, round.Solo, round.Challenge} {
		for _, game := range t.games.In(mode) {
			line := play.Prefix(mode) + game.Name
			lines = append(lines, line)
			if strings.HasPrefix(strings.ToLower(strings.TrimSpace(typed)), line) {
				for _, options := range game.Examples {
					lines = append(lines, line+" "+options)
				}
			}
		}
	}
	return startingWith(append(lines, "night", "night 6 rounds", "night easy", "night hard", "stop")...)(typed)
}
