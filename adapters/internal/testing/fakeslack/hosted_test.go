package fakeslack_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

const authorizeURL = "https://slack.com/oauth/v2/authorize?state=s&scope=chat:write,im:history,metadata.message:read&client_id=" + fakeslack.ClientID

func install(t *testing.T, s *fakeslack.Server) *slack.Client {
	t.Helper()
	client, code := &http.Client{Transport: s.Transport()}, s.Approve("U1", authorizeURL)
	exchange := func() (*slack.OAuthV2Response, error) {
		return slack.GetOAuthV2ResponseContext(t.Context(), client, fakeslack.ClientID, fakeslack.ClientSecret, code, "", slack.OAuthOptionAPIURL(s.URL()))
	}
	installed, err := exchange()
	if _, again := exchange(); err != nil || again == nil || installed.Team.ID != s.Team() {
		t.Fatalf("the code gave %+v and %v, and then %v", installed, err, again)
	}
	return slack.New(installed.AccessToken, slack.OptionAPIURL(s.URL()), slack.OptionHTTPClient(client))
}

func TestWorkspacesAreApart(t *testing.T) {
	first, _ := start(t, fakeslack.Options{})
	second := first.AddWorkspace("T2", fakeslack.InWorkspace)
	first.SetAccess("C1", fakeslack.Member)
	own, other := install(t, first), install(t, second)
	if err := post(other, header("hi")); err == nil || len(first.Violations()) != 1 {
		t.Errorf("a post in another workspace's channel got %v, with %q", err, first.Violations())
	}
	if _, err := own.GetConversationHistory(&slack.GetConversationHistoryParameters{ChannelID: "C1"}); err == nil {
		t.Error("a channel's history was read without its scope")
	}
	first.Uninstall()
	if again := install(t, first); post(own, header("hi")) == nil || post(again, header("hi")) != nil {
		t.Error("after a reinstall the old token works, or the new one does not")
	}
}

func TestRequestsAreSignedAsTheSDKExpects(t *testing.T) {
	s, _ := start(t, fakeslack.Options{Patient: true})
	bodies := make(chan string, 3)
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		verifier, err := slack.NewSecretsVerifier(r.Header, fakeslack.SigningSecret)
		var body []byte
		if err == nil {
			body, err = io.ReadAll(io.TeeReader(r.Body, &verifier))
		}
		if err != nil || verifier.Ensure() != nil {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		bodies <- r.Header.Get("X-Slack-Retry-Num") + string(body)
	}))
	defer bot.Close()
	s.DeliverTo(bot.URL)
	for _, fault := range []fakeslack.Fault{fakeslack.Unsigned, fakeslack.Forged, fakeslack.Stale} {
		s.Inject("request", fault)
		if err := s.Command(fakeslack.Actor{Channel: "C1", User: "U1"}, "/ladder").Ack(t.Context()); !errors.Is(err, fakeslack.StatusError(401)) {
			t.Errorf("a request that was %s got %v", fault, err)
		}
	}
	s.HoldReceipts()
	if _, _, err := install(t, s).PostMessage("C1", slack.MsgOptionText("hi", false), slack.MsgOptionBlocks(header("hi")),
		slack.MsgOptionMetadata(slack.SlackMetadata{EventType: "post"})); err != nil {
		t.Fatal(err)
	}
	receipt := s.ReleaseReceipts()[0]
	if err := errors.Join(receipt.Ack(t.Context()), receipt.Retry().Ack(t.Context())); err != nil {
		t.Fatal(err)
	}
	if first, second := <-bodies, <-bodies; !strings.Contains(first, "message_metadata_posted") || second != "1"+first {
		t.Errorf("the receipt came as %s and as %s", first, second)
	}
}
