package league

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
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
	if !lex.BuiltIn() {
		lex = lexicon.English()
	}
	switch {
	case words.HasOffensive(lex, name+" "+strings.Join(words.Split(name), "")):
		return "", reason.Offensive()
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

func (s *Service) rename(ctx context.Context, sc *scope.Scope, league Details, text string) (chat.Reply, error) {
	name, err := readName(sc.League.BaseWords(), text)
	if err != nil || name == "" {
		return askTeamName(s.View.For(sc), league, action.League.With("as")), err
	}
	return s.View.For(sc).Answer(reason.Reason{Code: "league.renamed", Detail: name}), s.changeTeam(ctx, sc, league, league.Own.Group,
		func(teams []store.Team, team *store.Team) error {
			team.Name = name
			return checkFree(teams, team.Group, name)
		})
}

// changeTeam edits one team under the league's lock.
func (s *Service) changeTeam(ctx context.Context, sc *scope.Scope, league Details, group chat.ID, edit func(teams []store.Team, team *store.Team) error) error {
	return sc.League.Update(ctx, func(tx *store.Tx) error {
		teams, err := tx.Teams(league.Live)
		i := slices.IndexFunc(teams, func(t store.Team) bool { return t.Group == group })
		if i < 0 {
			return cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.in_none"}))
		}
		if err := edit(teams, &teams[i]); err != nil {
			return err
		}
		return tx.SaveTeam(teams[i])
	})
}
