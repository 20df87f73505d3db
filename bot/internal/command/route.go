package command

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Call is a request with the line of the table that it leads to. Its Text follows its Path.
type Call struct {
	chat.Request
	Rights chat.Rights
	// Path is the command with any subcommand, such as "wordbot hint". It never holds a user's text.
	Path string

	entry
	// launches is set if the position is wanted in the web page.
	launches bool
	// mistake is set if the request cannot be run as it is.
	mistake error
}

// Route finds what a request from any source asks for. It reads nothing but the table.
func (t *Table) Route(r chat.Request, rights chat.Rights) Call {
	r.Text, r.Name = strings.TrimSpace(r.Text), names.Clean(r.Name)
	if r.Source == chat.Messaged && strings.HasPrefix(r.Text, "/") {
		r.Source = chat.Typed
		r.Command, r.Text = chat.SplitCommand(r.Text)
	}
	found, text, err := t.routeRequest(r)
	if r.Source == chat.Pressed && (err != nil || action.HasUnknownTag(text)) {
		err = reason.Mistake(reason.Reason{Code: "reply.stale"})
	}
	if utf8.RuneCountInString(r.Text) > chat.MaxText {
		err = reason.Mistake(reason.Reason{Code: "command.too_long", Limit: chat.MaxText})
	}
	_, text, launches := action.LaunchTag.Cut(text)
	r.Command, r.Text = found.path, text
	call := Call{Request: r, Rights: rights, Path: found.path, entry: found, mistake: err}
	// A launch takes the place of the answer, and is a write, so only a button in the chat may ask for one.
	call.launches = launches && r.Source == chat.Pressed && !call.OnPage()
	return call
}

func (t *Table) routeRequest(r chat.Request) (_ entry, rest string, _ error) {
	switch r.Source {
	case chat.Said:
		return entry{path: "thread", run: (*Service).hear}, r.Text, nil
	case chat.Visited:
		return entry{path: "home", run: (*Service).home}, "", nil
	case chat.Watching:
		return entry{path: "watch", run: (*Service).watch, onPage: true}, r.Text, nil
	case chat.Entering:
		return entry{path: "enter", run: (*Service).enterPage}, "", nil
	case chat.Messaged:
		return entry{path: "message", run: (*Service).message, follows: followsPlayer}, r.Text, nil
	case chat.Opening:
		return entry{path: "form", run: (*Service).openForm, follows: opensByTag}, r.Text, nil
	}
	return t.route(r.Command, r.Text)
}

// route looks a command up, and returns the text that follows its path.
// A command that lacks its subcommand gets help. A subcommand's name alone will do, where a platform lets it through.
func (t *Table) route(name, text string) (_ entry, rest string, _ error) {
	c := cmp.Or(find(t.entries, name), t.findSubcommand(name))
	if c == nil {
		fix := action.Command(reason.Nearest(name, namesOf(t.entries))).With(text)
		return entry{path: "unknown"}, "", reason.Mistake(reason.Reason{Code: "command.no_such_command", Typed: name, Fix: fix})
	}
	if c.subcommands == nil {
		return *c, text, nil
	}
	subName, text := chat.SplitCommand(text)
	if bare := words.Split(subName); len(bare) == 1 {
		subName = bare[0]
	}
	if subName == "" || subName == "help" && find(c.subcommands, subName) == nil {
		return t.route("wordbot", "help "+strings.TrimPrefix(c.name, "wordbot"))
	}
	if sub := find(c.subcommands, subName); sub != nil {
		return *sub, text, nil
	}
	if other := find(t.entries, subName); other != nil && other.subcommands == nil {
		return t.route(subName, text)
	}
	var fix chat.Action
	if meant := cmp.Or(t.findSubcommand(subName), find(c.subcommands, reason.Nearest(subName, namesOf(c.subcommands)))); meant != nil {
		fix = action.Command(meant.path).With(text)
	}
	return entry{path: c.path}, "", reason.Mistake(reason.Reason{Code: "command.no_such_subcommand", Typed: subName, Detail: c.name, Fix: fix})
}

// rights returns the platform's answers, but for an admin whom the operator has named. Nobody is an admin on the page.
func (s *Service) rights(call Call) chat.Rights {
	if slices.Contains(s.Admins, call.User.Native()) && !call.OnPage() {
		return operatorsAdmin{call.Rights}
	}
	return call.Rights
}

type operatorsAdmin struct{ chat.Rights }

func (operatorsAdmin) IsAdmin(context.Context) (bool, error) { return true, nil }

func checkRights(ctx context.Context, call Call, r scope.Request) error {
	if call.OnPage() && !call.onPage {
		return reason.Mistake(reason.Reason{Code: "web.chat_only"})
	}
	if !call.adminOnly {
		return nil
	}
	err := reason.UnlessAdmin(ctx, r.Rights, reason.Reason{Code: "command.admins_only", Detail: r.User.Native()})
	if reason.IsMistake(err) && isSettingUp(ctx, call, r) {
		return nil
	}
	return err
}

// setUpTime is how long after an install its installer may set the bot up.
const setUpTime = 24 * time.Hour

// isSettingUp reports whether a call is one of the first steps of somebody who has just brought the bot to a
// new group. They need not be an admin, and any member may be able to install, so they get no other right.
func isSettingUp(ctx context.Context, call Call, r scope.Request) bool {
	sc := r.Scope
	setting, _ := chat.SplitCommand(r.Text)
	path := action.Command(call.Path)
	if sc.Sender.Banned || path != action.Schedule && path != action.Post && (path != action.Set || setting != "language") {
		return false
	}
	install, _ := sc.Read(ctx).Install() // with an error it has no installer
	return install.Installer == call.User && sc.Now.Sub(install.InstalledAt) < setUpTime
}
