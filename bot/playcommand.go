package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
)

func (b *Bot) playCommand(ctx context.Context, c call) (chat.Reply, error) {
	ref, _, err := b.rounds.Games.CutRef(c.Text)
	if err != nil {
		return chat.Reply{}, err
	} else if ref != (round.Ref{}) {
		return b.openRound(ctx, c.Request, ref)
	}
	isAdmin := func() (bool, error) { return b.isAdmin(ctx, c) }
	mode, rest := cutMode(c.Text)
	switch all := strings.ToLower(strings.Join(words.Split(c.Text), " ")); {
	case c.Text == "":
		return b.play.Show(ctx, c.Request)
	case all == "stop" || all == "stop night" || all == "night stop":
		return b.play.Stop(ctx, c.Request, isAdmin)
	case all == "stop challenge" || all == "challenge stop":
		return b.play.StopChallenge(ctx, c.Request, isAdmin)
	case mode == "night":
		c.Text = rest
		return b.play.StartNight(ctx, c.Request, c.rights)
	case mode == "challenge":
		c.Text = rest
		return b.play.StartChallenge(ctx, c.Request, c.rights)
	case mode == "solo":
		c.Text = rest
		if ref, err = b.play.StartSolo(ctx, c.Request); err != nil {
			return chat.Reply{}, err
		}
		return b.openRound(ctx, c.Request, ref)
	}
	return b.play.Start(ctx, c.Request, c.rights)
}

// cutMode takes "solo", "challenge" or "night" out of the first two words of text, if it is there.
func cutMode(text string) (mode, rest string) {
	first, rest := chat.SplitCommand(text)
	second, options := chat.SplitCommand(rest)
	for _, mode := range []string{"solo", "challenge", "night"} {
		switch {
		case slices.Equal(words.Split(first), []string{mode}):
			return mode, rest
		case slices.Equal(words.Split(second), []string{mode}) && gameRules().Named(round.Solo, first) != nil:
			return mode, strings.TrimSpace(first + " " + options)
		}
	}
	return "", text
}

// completePlay suggests the games, and once one is named, its usual options.
func completePlay(typed string) []string {
	var lines []string
	add := func(mode round.Mode, prefix string) {
		for _, game := range gameRules().In(mode) {
			line := prefix + game.Name()
			lines = append(lines, line)
			if strings.HasPrefix(strings.ToLower(strings.TrimSpace(typed)), line) {
				for _, options := range game.(rules.OnRequest).Examples() {
					lines = append(lines, line+" "+options)
				}
			}
		}
	}
	add(round.Channel, "")
	add(round.Solo, "solo ")
	add(round.Challenge, "challenge ")
	return startingWith(append(lines, "night", "night 6 rounds", "night easy", "night hard", "stop")...)(typed)
}
