package fakeslack_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

func start(t *testing.T, o fakeslack.Options) (*fakeslack.Server, *slack.Client) {
	s := fakeslack.Start(o)
	t.Cleanup(s.Close)
	return s, slack.New(fakeslack.BotToken, slack.OptionAppLevelToken(fakeslack.AppToken),
		slack.OptionAPIURL(s.URL()), slack.OptionHTTPClient(&http.Client{Transport: s.Transport()}))
}

func post(api *slack.Client, blocks ...slack.Block) error {
	_, _, err := api.PostMessage("C1", slack.MsgOptionText("hi", false), slack.MsgOptionBlocks(blocks...))
	return err
}

func header(text string) slack.Block {
	return slack.NewHeaderBlock(slack.NewTextBlockObject(slack.PlainTextType, text, false, false))
}

func TestFaultyBlocksAreViolations(t *testing.T) {
	for want, block := range map[string]slack.Block{
		"a header: 152": header(strings.Repeat("😀", 76)),
		"a header: 0":   header(""),
		"can ping":      slack.NewContextBlock("", slack.NewTextBlockObject(slack.MarkdownType, "<!here>", false, true)),
		"may ping":      slack.NewRichTextBlock("", slack.NewRichTextSection(slack.NewRichTextSectionUserElement("U1", nil))),
	} {
		s, api := start(t, fakeslack.Options{})
		if err := post(api, block); err == nil || !strings.Contains(strings.Join(s.Violations(), "\n"), want) || len(s.Messages("C1")) > 0 {
			t.Errorf("got %v and %q, want %q", err, s.Violations(), want)
		}
	}
}

func TestRateLimitsAreEnforced(t *testing.T) {
	s, api := start(t, fakeslack.Options{RateLimits: true})
	var err error
	for range 51 {
		_, err = api.GetConversationInfo(&slack.GetConversationInfoInput{ChannelID: "C1"})
	}
	if _, limited := errors.AsType[*slack.RateLimitedError](err); !limited || s.Calls("429") != 1 {
		t.Errorf("the 51st call got %v, and %d were limited", err, s.Calls("429"))
	}
}

func TestDeadBotLosesCommandsAndGetsEventsAgain(t *testing.T) {
	s, api := start(t, fakeslack.Options{Patient: true})
	connect := func(earlier int) *websocket.Conn {
		_, url, err := api.StartSocketModeContext(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		conn, _, err := (&websocket.Dialer{NetDialContext: s.Transport().DialContext}).Dial(url, nil) //nolint:bodyclose // the dialer does
		if err == nil {
			_, err = s.AwaitConnection(t.Context(), earlier)
		}
		if err != nil {
			t.Fatal(err)
		}
		return conn
	}
	first, ann := connect(0), fakeslack.Actor{Channel: "C1", User: "U1"}
	command, said := s.Command(ann, "/ladder"), s.Say(ann, "1.0", "word")
	first.Close()
	if _, err := command.Answer(t.Context()); !errors.Is(err, fakeslack.ErrLost) {
		t.Errorf("the command got %v", err)
	}

	second := connect(1)
	defer second.Close()
	var ack struct {
		ID string `json:"envelope_id"`
	}
	for ack.ID == "" {
		if err := second.ReadJSON(&ack); err != nil {
			t.Fatal(err)
		}
	}
	if err := second.WriteJSON(ack); err != nil {
		t.Fatal(err)
	}
	if err := said.Ack(t.Context()); err != nil || len(s.Violations()) > 0 {
		t.Errorf("the event got %v, with %q", err, s.Violations())
	}
}
