package trial

import (
	"context"
	"fmt"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	mostResidentInAllLanguages = 160 * megabyte
	// memoryRounds of play make enough garbage for the heap to reach its working size.
	memoryRounds = 30
)

// ladderEnds has the ends of a ladder in each built-in language.
var ladderEnds = []struct{ language, ends string }{
	{"en", "cold warm"}, {"de", "hand wort"}, {"es", "casa pelo"}, {"fr", "main pied"},
	{"it", "cane vino"}, {"nl", "hand boek"}, {"pt", "casa pelo"},
}

// memory has a group in each language play both dailies and use both solvers.
// Each then asks for a flex ladder, which builds a language's largest index.
func memory(ctx context.Context, o Options, r *Report) error {
	d, err := startDiscord(fakediscord.Options{Guilds: len(ladderEnds)})
	if err != nil {
		return err
	}
	defer d.Close()
	bot, err := launch(ctx, o, "wordbot", append(d.settings(d.origin()), "WORDBOT_DATABASE="+o.sqlite())...)
	if err != nil {
		return err
	}
	defer bot.kill()
	if err := bot.awaitConnection(ctx, d); err != nil {
		return err
	}
	for group, l := range ladderEnds {
		if err := useLanguage(ctx, o, d, group, l.language, l.ends); err != nil {
			return fmt.Errorf("%s: %w", l.language, err)
		}
	}
	if err := bot.reportResident(r, "peak resident memory in seven languages", mostResidentInAllLanguages); err != nil {
		return err
	}
	for group, l := range ladderEnds {
		// A slow first answer is a notice that the answer follows.
		line := "/ladder " + l.ends + " flex"
		try(ctx, d, actor{group: group}, line)
		if _, err := askUntilAnswered(ctx, d, actor{group: group}, line, "→"); err != nil {
			return fmt.Errorf("%s: %w", l.language, err)
		}
	}
	peak, err := bot.peakResident()
	r.figure("  after a flex ladder in each", "%.0f MB", peak/megabyte)
	return err
}

// useLanguage fails unless the solvers answer as the command line does in that language.
func useLanguage(ctx context.Context, o Options, p platform, group int, language, ends string) error {
	ladder, err := solve(ctx, o, "ladder", "--language", language, ends)
	if err != nil {
		return err
	}
	listing, err := solve(ctx, o, "grid", "--language", language, board, "boggle")
	if err != nil {
		return err
	}
	if _, err := askUntilAnswered(ctx, p, actor{group: group}, "/wordbot-admin set language "+language, ""); err != nil {
		return err
	}
	rung, longest := strings.ToUpper(ladder.Path[1]), strings.ToUpper(listing.Words[0].Word)
	for seat := 1; seat <= o.scaled(memoryRounds); seat++ {
		for _, step := range []struct{ line, want string }{
			{"/daily ladder", ""}, {"/guess " + rung, rung}, {"/daily hunt", ""}, {"/guess " + longest, longest},
			{"/ladder " + ends, rung}, {"/grid " + board + " boggle", longest},
		} {
			reply, err := askUntilAnswered(ctx, p, actor{group: group, seat: seat}, step.line, step.want)
			if err != nil {
				return err
			}
			if step.want == "" && !reply.pictured {
				return fmt.Errorf("%s got no picture: %q", step.line, reply.text)
			}
		}
	}
	return nil
}
