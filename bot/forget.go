package bot

import (
	"context"
	"crypto/rand"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
)

// answerTag carries the answer to a question that the bot asked.
const answerTag = "answer"

func (b *Bot) forget(ctx context.Context, c call) (chat.Reply, error) {
	const command = "/wordbot forget "
	switch answer, _, _ := say.CutTag(c.Text, answerTag); answer {
	case "yes":
		done := say.Text("Done. Wordbot keeps nothing about you now. Messages that were posted in channels stay there.")
		return chat.Reply{Replace: true, Blocks: []chat.Block{done}}, b.store.Forget(ctx, c.User, say.Forgotten.ID(rand.Text()))
	case "no":
		return chat.Reply{Replace: true, Blocks: []chat.Block{say.Text("Nothing was erased.")}}, nil
	}
	return chat.Private(
		say.Text("This erases your results, streaks and wins, in every group where you have played with this bot. It can't be undone."),
		chat.Buttons{
			{Label: "Erase my data", Command: command + say.Tag(answerTag, "yes")},
			{Label: "Keep it", Command: command + say.Tag(answerTag, "no")},
		},
	), nil
}
