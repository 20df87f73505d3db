package slack

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAFileGoesOnlyToTheUsersOwnConversation(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, always(chat.Reply{Blocks: []chat.Block{sentence("Results")}, File: &chat.File{Name: "a.csv", Data: []byte("a,b")}}))
	answer := r.ask("/ladder export")
	if own := r.slack.Messages(annAlone.Channel); len(own) != 2 || own[1].Text != "file a.csv" {
		t.Errorf("the conversation has %+v", own)
	}
	if answer.To != ann.User || !strings.Contains(answer.Text, "your messages with Wordbot") {
		t.Errorf("the answer is %+v", answer)
	}
	r.slack.DenyFiles(annAlone.Channel)
	if answer = r.ask("/ladder export"); answer.To != ann.User || !strings.Contains(answer.Text, "could not be sent") {
		t.Errorf("the answer is %+v", answer)
	}
}
