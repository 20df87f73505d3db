package slack

import (
	"context"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// secretCommand is never shown to the channel as it was typed, even when its
// answer is public.
const secretCommand = "guess"

// answerCommand answers a slash command. The answer rides on the ack where it
// can, which no rate limit touches and which needs no membership of the channel.
func (s *session) answerCommand(ctx context.Context, e *envelope, ask asker) {
	defer e.ack()
	command, ok := decode[slack.SlashCommand](s, e)
	if !ok {
		return
	}
	s.rememberName(command.UserID, command.UserName)
	from := origin{Channel: command.ChannelID, User: command.UserID, ResponseURL: command.ResponseURL}
	request := from.request(chat.Typed, e)
	request.Group = s.home.group(command.TeamID)
	request.Command = s.prefix.strip(command.Command)
	request.Text = withoutStyles(request.Command, decodeText(command.Text))

	reply, late := ask(ctx, request, e.received, e.ack)
	answer := s.prepare(ctx, reply, s.namesDeadline(e))
	if reply.OpensForm && !late {
		e.ack() // the call may outlast the time for it
		if s.openPosition(ctx, command.TriggerID, from, answer) {
			return
		}
	}
	_, linked := s.withLinkedPictures(answer)
	switch {
	case linked, reply.Public && request.Command == secretCommand:
	case s.canPicture(answer, from):
		e.ackWith(slack.WebhookMessage{ResponseType: slack.ResponseTypeInChannel})
	case e.ackWith(answer.response(from)):
		return
	}
	e.ack()
	s.logFailure(s.deliver(ctx, from, answer))
}

// prefix stands before each command's name, separator included. Slack has one
// namespace for all apps' commands, and the latest to claim a name gets it.
type prefix string

func newPrefix(setting string) prefix {
	name := strings.ToLower(strings.TrimPrefix(strings.TrimSpace(setting), "/"))
	if name != "" && !strings.HasSuffix(name, "-") && !strings.HasSuffix(name, "_") {
		name += "-"
	}
	return prefix(name)
}

// apply turns "/ladder hit cog" into what is typed in this workspace.
func (p prefix) apply(line string) string {
	if rest, isCommand := strings.CutPrefix(line, "/"); isCommand {
		return "/" + string(p) + rest
	}
	return line
}

// Typed returns a line such as "/ladder hit cog" as it is typed with these options.
func (o Options) Typed(line string) string { return newPrefix(o.CommandPrefix).apply(line) }

// strip turns a command as Slack sends it into its name in the command table.
func (p prefix) strip(command string) string {
	return strings.TrimPrefix(strings.ToLower(strings.TrimPrefix(command, "/")), string(p))
}
