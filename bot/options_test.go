package bot

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// The options that a round stores are read again by Rematch and Another, so their form stays as it is.
func TestGamesStoreTheirOptionsAndRefuseThoseOfOthers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		command, typed, stored string
		fault                  reason.Code
		fix                    string
	}{
		{command: "race", typed: "flex 1:30 4 easy", stored: "easy 4 letters 90s flex"},
		{command: "relay", typed: "cold warm 5m", stored: "300s"},
		{command: "race", typed: "card hard 2m", stored: "120s"},
		{command: "hunt", typed: "secret 2m 5x5 3 easy", stored: "easy 3 letters 5x5 120s secret"},
		{command: "solo ladder", typed: "flex medium", stored: "flex"},
		{command: "solo hunt", typed: "hear/tlin/some/cdaw 3", stored: "3 letters"},
		{command: "race", typed: "9", fault: "option.bad_length"},
		{command: "relay", typed: "9", fault: "option.bad_length"},
		{command: "hunt", typed: "9", fault: "option.bad_length"},
		{command: "race", typed: "7x7", fault: "option.bad_size"},
		{command: "relay", typed: "7x7", fault: "option.bad_size"},
		{command: "hunt", typed: "7x7", fault: "option.bad_size"},
		{command: "race", typed: "secret 5x5 2m flex", fault: "ladder.option.for_boards", fix: "/play race 120s flex"},
		{command: "relay", typed: "cat coat 2m", fault: "ladder.own.needs_flex", fix: "/play relay cat coat 120s flex"},
		{command: "hunt", typed: "flex secret", fault: "board.option.for_ladders", fix: "/play hunt secret"},
		{command: "solo ladder", typed: "lead gold 2m", fault: "option.for_channels", fix: "/play solo ladder lead gold"},
		{command: "solo hunt", typed: "secret easy", fault: "option.for_channels", fix: "/play solo hunt easy"},
	} {
		mode := round.Channel
		name, solo := strings.CutPrefix(c.command, "solo ")
		if solo {
			mode = round.Solo
		}
		order := rules.Order{Command: c.command, Options: c.typed, Random: rand.New(rand.NewPCG(1, 2))}
		setup, err := games.Rules().Named(mode, name).Make(t.Context(), lexicon.English(), order)
		var why reason.Reason
		if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
			why, err = mistake.Reason, nil
		}
		if err != nil || setup.Options != c.stored || why.Code != c.fault || why.Fix.String() != c.fix {
			t.Errorf("%s %s: stored %q, with %+v and %v", c.command, c.typed, setup.Options, why, err)
		}
	}
}
