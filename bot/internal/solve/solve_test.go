package solve_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
	"github.com/wordbot/wordbot/bot/internal/view/solverview"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// mostText is the characters that a reply may hold.
const mostText = 3500

func dictionary(t testing.TB, everyday, rare string) *lexicon.Lexicon {
	t.Helper()
	lex, err := lexicon.New(strings.Fields(everyday+" "+rare), strings.Fields(everyday), "en")
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

func try(t testing.TB, lex *lexicon.Lexicon, line string) (chat.Reply, error) {
	command, text := chat.SplitCommand(line)
	parse := solve.ParseLadder
	if command == "grid" {
		parse = solve.ParseGrid
	}
	request, err := parse(lex, text)
	if err != nil {
		return chat.Reply{}, err
	}
	solution, err := request.Solve(t.Context())
	if err != nil {
		return chat.Reply{}, err
	}
	return solverview.Solution(english, solution, request.Paging), nil
}

var english = view.New(nil)

func tellWhole(ctx context.Context, solution solve.Solution) (chat.Reply, error) {
	err := solution.Complete(ctx)
	return solverview.Solution(english, solution, solve.Paging{Whole: true}), err
}

func define(lex *lexicon.Lexicon, meanings *wordnet.Dictionary, text string) (chat.Reply, error) {
	definition, err := solve.Define(lex, meanings, text)
	if err != nil {
		return chat.Reply{}, err
	}
	return solverview.Definition(english, definition), nil
}

func ask(t testing.TB, lex *lexicon.Lexicon, line string) chat.Reply {
	t.Helper()
	reply, err := try(t, lex, line)
	if err != nil {
		t.Fatalf("%.80s: %s", line, told(err))
	}
	if strings.Contains(show(reply.Blocks), "{") {
		t.Errorf("%.80s: the catalogue lacks an entry or a slot in:\n%s", line, show(reply.Blocks))
	}
	if size := len([]rune(show(reply.Blocks))); size > mostText {
		t.Errorf("%.80s: the reply has %d characters", line, size)
	}
	return reply
}

// told is what the player reads of an error.
func told(err error) string {
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return show(helpview.Mistake(english, nil, mistake.Reason).Blocks)
	}
	if bad, ok := errors.AsType[*lexicon.InputError](err); ok {
		return show(solverview.InputMistake(english, "command", bad).Blocks)
	}
	return fmt.Sprint("no mistake: ", err)
}

func blocksOf[T chat.Block](r chat.Reply) (found []T) {
	for _, block := range r.Blocks {
		if b, ok := block.(T); ok {
			found = append(found, b)
		}
	}
	return found
}

// button returns the command of the button with a label, or "".
func button(r chat.Reply, label string) string {
	for _, b := range slices.Concat(blocksOf[chat.Buttons](r)...) {
		if b.Label == label {
			return b.Action.String()
		}
	}
	return ""
}

// readPages presses Next to the end, and checks that Previous leads back.
func readPages(t *testing.T, lex *lexicon.Lexicon, line string) []chat.Reply {
	t.Helper()
	pages := []chat.Reply{ask(t, lex, line)}
	if !pages[0].Public || pages[0].Replace || button(pages[0], "Previous") != "" {
		t.Errorf("the first page is not a public start: %+v", pages[0])
	}
	for last := pages[0]; button(last, "Next") != ""; {
		page := ask(t, lex, button(last, "Next"))
		if page.Public || !page.Replace {
			t.Errorf("page %d is not a private replacement", len(pages)+1)
		}
		if back := ask(t, lex, button(page, "Previous")); show(back.Blocks) != show(last.Blocks) {
			t.Errorf("Previous on page %d leads to:\n%s", len(pages)+1, show(back.Blocks))
		}
		pages, last = append(pages, page), page
	}
	return pages
}

func wantText(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if absent, ok := strings.CutPrefix(want, "!"); ok == strings.Contains(got, absent) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

// show writes blocks as text, a line each.
func show(blocks []chat.Block) string {
	var lines []string
	for _, block := range blocks {
		var pieces []string
		switch b := block.(type) {
		case chat.Text:
			pieces = []string{plain(b)}
		case chat.Note:
			pieces = []string{plain(chat.Text(b))}
		case chat.RouteMap:
			pieces = []string{b.Caption}
		case chat.Ladder:
			for _, rung := range b.Rungs {
				pieces = append(pieces, strings.TrimSpace(rung.Word()+" "+rung.URL))
			}
		case chat.Board:
			pieces = []string{fmt.Sprint(b.Tiles)}
			for _, trace := range b.Traces {
				pieces = append(pieces, "~"+trace.Word)
			}
		case chat.Buttons:
			for _, button := range b {
				pieces = append(pieces, "<"+button.Label+">")
			}
		}
		lines = append(lines, strings.Join(pieces, " "))
	}
	return strings.Join(lines, "\n")
}

func plain(span chat.Span) string {
	text, ok := span.(chat.Text)
	if !ok {
		return fmt.Sprint(span)
	}
	var all string
	for _, part := range text {
		all += plain(part)
	}
	return all
}
