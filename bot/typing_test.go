package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestPlayersTypeInTheirLanguage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin set language de")
	admin.types("/wordbot-admin schedule 9 Uhr Europe/Berlin Montag bis Freitag", "09:00")
	admin.types("/daily gestern", "7. Januar")
	admin.types("/daily Wortjagd vorgestern", "6. Januar")
	admin.types("/daily gestern quatsch", "gestern quatsch", "/daily wortjagd")
	admin.types("/ladder leicht reicht", "LEICHT", "REICHT")
	admin.types("/ladder von kalt nach warm über wald", "WALD")
	admin.types("/wordbot help jagd", "Wortjagd")
	admin.types("/wordbot help regeln", "Wortleiter", "Punkte")
	offer := admin.types("/play wortleiter leicht")
	admin.types("/wordbot-admin set sprache Spanisch") //nolint:misspell // It is German.
	admin.presses(offer, "/play solo wortleiter leicht", "scalera")
	admin.types("/wordbot-admin schedule a las 8 America/Santo Domingo", "America/Santo_Domingo", "08:00")
	admin.types("/play carrera facil 5 letras")
	if g := admin.game(); g.Kind != "race" || g.Options != "easy 5 letters" {
		t.Errorf("a %s was stored with %q", g.Kind, g.Options)
	}

	// Discord describes the commands in the language of the player's app.
	abroad := r.player("ann").in("english")
	request := abroad.request("/daily gestern")
	request.Language = "de"
	holds(t, abroad.send(request), "7 January")
}

func TestCompletionsAreInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	for typing, want := range map[chat.Completion]string{
		{Language: "es", Command: "play", Text: "carr"}:                                          "carrera",
		{Language: "es", Command: "play", Text: "carrera fa"}:                                    "carrera fácil",
		{Language: "es", Command: "play", Text: "race"}:                                          "carrera gato lobo",
		{Language: "de", Command: "wordbot", Subcommand: "top", Text: "letzte w"}:                "letzte woche",
		{Language: "de", Command: "wordbot-admin", Subcommand: "schedule", Text: "8 Uhr berlin"}: "08:00 Europe/Berlin werktags",
	} {
		if got := r.Complete(typing); !slices.Contains(got, want) || len(got) > 25 {
			t.Errorf("%v gives %q, want %q", typing, got, want)
		}
	}
}

// usagesIn lists the commands that some spans show.
func usagesIn(spans chat.Text) (lines []string) {
	for _, span := range spans {
		switch s := span.(type) {
		case chat.Usage:
			lines = append(lines, string(s))
		case chat.Text:
			lines = append(lines, usagesIn(s)...)
		}
	}
	return lines
}

// examplesShown lists the lines that help and the completions of /play show a player.
func examplesShown(p player, language string) (lines []string) {
	for _, topic := range p.rig.Complete(chat.Completion{Language: language, Command: "wordbot", Subcommand: "help"}) {
		lines = append(lines, "/wordbot help "+topic)
	}
	for _, help := range slices.Clone(lines) {
		answer, err := p.rig.commands.Answer(p.rig.Context(), p.rig.commands.Table.Route(p.request(help), p))
		p.rig.must(err)
		for _, block := range answer.Blocks {
			switch b := block.(type) {
			case chat.Text:
				lines = append(lines, usagesIn(b)...)
			case chat.Note:
				lines = append(lines, usagesIn(chat.Text(b))...)
			case chat.Table:
				lines = append(lines, usagesIn(slices.Concat(slices.Concat(b.Rows...)...))...)
			}
		}
	}
	for _, game := range []string{"race", "hunt", "solo ladder"} {
		for _, line := range p.rig.Complete(chat.Completion{Language: language, Command: "play", Text: game}) {
			lines = append(lines, "/play "+line)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

func TestEveryExampleWorksInItsLanguage(t *testing.T) {
	longSimulation(t)
	// These need a game, a league, a schedule, a member or an unknown word first, or have their text left out.
	needsMore := regexp.MustCompile(`^/(guess|play (stop|solo$|challenge$)|ladder$|grid$|wordbot (hint|undo|giveup|share|suggest|define$|top league)|wordbot-admin (pause|allow|schedule night|remove|ban|unban|export|league$))`)
	english := regexp.MustCompile(`(?i)\b(cold|hit|cog|lead|seed|see|stead|cat|hear|yeet|friday|easy|hard|hunt|night|month|yesterday|all|avoid|using|lines|create)\b`)
	for _, language := range text.Languages() {
		t.Run(language, func(t *testing.T) {
			r := friday(t, func(o *Options) { o.Language = language })
			for i, line := range examplesShown(r.player("admin"), language) {
				p := r.player(fmt.Sprint("admin", i)).in(fmt.Sprint("group", i))
				p.admin = true
				call := r.commands.Table.Route(p.request(line), p)
				if language != "en" && english.MatchString(call.Text) {
					t.Errorf("%s has English", line)
				}
				if needsMore.MatchString(strings.TrimSpace("/" + call.Path + " " + text.In(language).InEnglish(call.Path, call.Text))) {
					continue
				}
				answer, err := r.commands.Answer(r.Context(), call)
				if shown := textOf(answer.Reply); err != nil || answer.Mistake || call.Path == "ladder" && !strings.Contains(shown, ">") {
					t.Errorf("%s gives %v:\n%s", line, err, shown)
				}
			}
		})
	}
}
