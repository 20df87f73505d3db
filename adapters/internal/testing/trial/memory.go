package trial

import (
	"encoding/json"
	"os/exec"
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
func memory(r *run) {
	d := startDiscord(r, fakediscord.Options{Guilds: len(ladderEnds)})
	bot := launchOn(r, d)
	bot.awaitConnection(r, d)
	for group, l := range ladderEnds {
		useLanguage(r, d, group, l.language, l.ends)
	}
	bot.reportResident(r, "peak resident memory in seven languages", mostResidentInAllLanguages)
	for group, l := range ladderEnds {
		// A slow first answer is a notice that the answer follows.
		line := "/ladder " + l.ends + " flex"
		try(r.ctx, d, actor{group: group}, line)
		askUntilAnswered(r, d, actor{group: group}, line, "→")
	}
	r.figure("  after a flex ladder in each", "%.0f MB", bot.peakResident(r)/megabyte)
}

// useLanguage fails unless the solvers answer as the command line does in that language.
func useLanguage(r *run, p platform, group int, language, ends string) {
	rung := strings.ToUpper(solve(r, "ladder", "--language", language, ends).Path[1])
	longest := strings.ToUpper(solve(r, "grid", "--language", language, board, "boggle").Words[0].Word)
	askUntilAnswered(r, p, actor{group: group}, "/wordbot-admin set language "+language, "")
	for seat := 1; seat <= r.scaled(memoryRounds); seat++ {
		for _, step := range []struct{ line, want string }{
			{"/daily ladder", ""}, {"/guess " + rung, rung}, {"/daily hunt", ""}, {"/guess " + longest, longest},
			{"/ladder " + ends, rung}, {"/grid " + board + " boggle", longest},
		} {
			reply := askUntilAnswered(r, p, actor{group: group, seat: seat}, step.line, step.want)
			if step.want == "" && !reply.pictured {
				r.fail("%s got no picture in %s: %q", step.line, language, reply.text)
			}
		}
	}
}

// solution is what the command line's solvers print.
type solution struct {
	Path  []string
	Words []struct{ Word string }
}

func solve(r *run, args ...string) (s solution) {
	command := exec.CommandContext(r.ctx, r.Binary, append(args, "--json")...)
	command.Dir, command.Env = r.Folder, []string{}
	output, err := command.Output()
	if err != nil {
		r.fail("wordbot %v: %w", args, err)
	}
	r.must(json.Unmarshal(output, &s))
	return s
}
