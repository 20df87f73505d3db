package command

import (
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
	"github.com/wordbot/wordbot/bot/internal/view/solverview"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// explain words a player's mistake. The command is the path of the one that they sent.
func (s *Service) explain(err error, r scope.Request, command string) chat.Reply {
	// A mistake may quote the player, and must not repeat a slur.
	if words.HasOffensive(r.Scope.BaseWords(), quoted(err)) {
		err = reason.Offensive()
	}
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return helpview.Mistake(s.view(r), s.Table.HelpTopics(), mistake.Reason)
	}
	if fixable, ok := errors.AsType[*solve.FixableError](err); ok {
		return solverview.FixableMistake(s.view(r), action.Command(command), fixable)
	}
	if r.Source == chat.Messaged {
		command = "guess"
	}
	if question, ok := errors.AsType[*grid.QuestionError](err); ok {
		return solverview.AskWhichReading(s.view(r), question)
	}
	bad, _ := errors.AsType[*lexicon.InputError](err)
	return solverview.InputMistake(s.view(r), action.Command(command), bad)
}

// quoted returns the player's own text that a mistake would show.
func quoted(err error) string {
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return mistake.Typed + " " + mistake.Fix.String() + " " + mistake.Draft
	}
	if question, ok := errors.AsType[*grid.QuestionError](err); ok {
		// A row may spell anything by chance, and a question is private, so only its words count.
		return strings.Join(slices.Concat(question.Readings[0].Words, question.Readings[1].Words), " ")
	}
	if bad, ok := errors.AsType[*lexicon.InputError](err); ok {
		// The piece at fault may be a row of spaced letters.
		return strings.Join([]string{bad.Piece, strings.Join(strings.Fields(bad.Piece), ""), bad.Example}, " ")
	}
	return ""
}
