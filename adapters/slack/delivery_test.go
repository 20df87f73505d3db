package slack

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestRequestsThatNeedNoWorkspace(t *testing.T) {
	const challenge = `{"type":"url_verification","challenge":"<b>"}`
	h := http.MaxBytesHandler(NewHosted(Options{OAuth: OAuth{SigningSecret: "secret"}}), 2000)
	for _, c := range []struct {
		body, secret string
		status       int
		answer       string
	}{
		{challenge, "secret", 200, "<b>"},
		{challenge, "another", 401, ""},
		{challenge, "", 401, ""},
		{"token=x&ssl_check=1&command=/ladder", "", 200, ""},
		{"neither=1", "secret", 400, ""},
		{strings.Repeat(" ", 2000) + challenge, "secret", 413, ""},
	} {
		request, reply := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(c.body)), httptest.NewRecorder()
		if c.secret != "" {
			fakeslack.Sign(request.Header, c.secret, time.Now(), c.body)
		}
		if h.ServeHTTP(reply, request); reply.Code != c.status || reply.Body.String() != c.answer {
			t.Errorf("%.60q signed with %q: got %d %q", c.body, c.secret, reply.Code, reply.Body)
		}
	}
}

var installsOfBodies = map[string][]chat.ID{
	"command=/a&team_id=T1": {"slack:T1"},
	"command=/a&team_id=T1&enterprise_id=E1&is_enterprise_install=true":                            {"slack:E1", "slack:T1"},
	`{"team_id":"TGUEST","authorizations":[{"team_id":"T1","enterprise_id":null}]}`:                {"slack:T1"},
	`{"team_id":"T1","enterprise_id":"E1"}`:                                                        {"slack:T1", "slack:E1"},
	"payload=" + url.QueryEscape(`{"team":null,"enterprise":{"id":"E1"}}`):                         {"slack:E1"},
	"payload=" + url.QueryEscape(`{"team":{"id":"TGUEST"},"view":{"app_installed_team_id":"T1"}}`): {"slack:T1"},
}

func TestADeliveryNamesItsInstall(t *testing.T) {
	for body, want := range installsOfBodies {
		if d, err := readDelivery([]byte(body), time.Now()); err != nil || !slices.Equal(d.groups(), want) {
			t.Errorf("%s: got %v, %v", body, d.groups(), err)
		}
	}
}

func FuzzReadDelivery(f *testing.F) {
	for body := range installsOfBodies {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if d, err := readDelivery(body, time.Now()); err == nil && (!json.Valid(d.payload) || d.id == "") {
			t.Errorf("%q gave %+v", body, d.envelope)
		}
	})
}

func TestAHostedManifestHasItsAddressesAndNoChannelHistory(t *testing.T) {
	printed, err := Manifest(commands, Options{Hosted: true, PublicURL: "https://words.example.test/bot"})
	var m appManifest
	if err != nil || json.Unmarshal(printed, &m) != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	const events = `"https://words.example.test/bot/slack/events"`
	if strings.Count(string(printed), events) != len(commands)+2 || m.Settings.SocketModeEnabled || !m.Settings.OrgDeployEnabled ||
		!slices.Equal(m.OAuthConfig.RedirectUrls, []string{"https://words.example.test/bot/slack/oauth"}) ||
		!slices.Contains(m.Settings.EventSubscriptions.BotEvents, receiptEvent) || strings.Count(string(printed), ":history") != 1 {
		t.Errorf("got %s", printed)
	}
}

// hangsUp is a client that goes as soon as it has its reply.
type hangsUp struct {
	*httptest.ResponseRecorder
	cancel func()
}

func (h hangsUp) Flush() { h.cancel() }

func TestAnAckCountsThoughSlackHangsUpAfterIt(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.install(h.slack, ann.User)
	body := "command=/wordbot&text=help&user_id=UANN&channel_id=C1&team_id=" + fakeslack.Team
	ctx, cancel := context.WithCancel(h.ctx)
	defer cancel()
	request, reply := httptest.NewRequestWithContext(ctx, http.MethodPost, "/", strings.NewReader(body)), hangsUp{httptest.NewRecorder(), cancel}
	fakeslack.Sign(request.Header, fakeslack.SigningSecret, time.Now(), body)
	h.hosted.Load().ServeHTTP(reply, request)
	h.halt()
	if again := h.slack.Calls("chat.postEphemeral"); !strings.Contains(reply.Body.String(), "/ladder") || again > 0 {
		t.Errorf("%d more answers followed %s", again, reply.Body)
	}
}
