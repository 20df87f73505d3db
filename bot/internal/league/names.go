package league

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const maxNameLetters = 40

var asPattern = regexp.MustCompile(`(?is)^(.*?)(?:^|\s)as(?:\s+(.*))?$`)

// cutTeam splits text such as "Friday League as The Owls" at its first "as".
func cutTeam(text string) (before, team string) {
	if parts := asPattern.FindStringSubmatch(text); parts != nil {
		return strings.TrimSpace(parts[1]), parts[2]
	}
	return text, ""
}

// readName returns a league's or a team's name, which other groups will see, or "" if text has none.
func readName(lex *lexicon.Lexicon, text string) (string, error) {
	name := names.Clean(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' {
			return -1
		}
		return r
	}, text))
	name = strings.TrimSpace(strings.Trim(name, `"“”«»`))
	judge := abuse.In(lex.Language())
	if !lex.BuiltIn() {
		lex = lexicon.English()
	}
	switch {
	case words.HasOffensive(lex, name+" "+strings.Join(words.Split(name), "")):
		return "", reason.Offensive()
	case judge.Name(name):
		return "", reason.Abusive()
	case utf8.RuneCountInString(name) > maxNameLetters:
		return "", reason.Mistake(reason.Reason{Code: "league.long_name", Limit: maxNameLetters})
	}
	return name, nil
}

// checkFree returns a mistake if a team other than a group's own has a name.
func checkFree(teams []store.Team, group chat.ID, name string) error {
	if slices.ContainsFunc(teams, func(t store.Team) bool { return t.Group != group && strings.EqualFold(t.Name, name) }) {
		return reason.Mistake(reason.Reason{Code: "league.name_taken", Typed: name})
	}
	return nil
}
