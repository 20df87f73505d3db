package slack

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"github.com/wordbot/wordbot/bot/chat"
)

// maxUnsigned is how much is read of a request that has no signature, or a stale one.
const maxUnsigned = 1 << 10

var (
	errUnsigned = errors.New("the request is not signed by Slack")
	// errSSLCheck marks Slack's test of the certificate, which needs no signature and so may do nothing.
	errSSLCheck = errors.New("the request only tests the certificate")
)

// signedBody returns a request's body if Slack has signed it within the last five minutes.
func signedBody(r *http.Request, secret string) ([]byte, error) {
	verifier, unsigned := slack.NewSecretsVerifier(r.Header, secret)
	source := io.TeeReader(r.Body, &verifier)
	if unsigned != nil {
		source = io.LimitReader(r.Body, maxUnsigned)
	}
	switch body, err := io.ReadAll(source); {
	case err != nil:
		return nil, err
	case len(body) < maxUnsigned && bytes.Contains([]byte("&"+string(body)+"&"), []byte("&ssl_check=1&")):
		return nil, errSSLCheck
	case unsigned != nil || verifier.Ensure() != nil:
		return nil, errUnsigned
	default:
		return body, nil
	}
}

// delivery is a request by HTTP, with its payload in the form that Socket Mode gives it.
type delivery struct {
	*envelope
	address
}

// address has the fields by which any kind of payload names its install.
type address struct {
	installedIn
	Authorizations   []installedIn
	Team, Enterprise struct{ ID string }
	View             struct {
		InstalledTeam string `json:"app_installed_team_id"`
	}
	Event       struct{ Type string }
	ResponseURL string `json:"response_url"`
	// Challenge is set when Slack tests the address.
	Challenge string
}

type installedIn struct {
	TeamID       string `json:"team_id"`
	EnterpriseID string `json:"enterprise_id"`
	OrgWide      bool   `json:"is_enterprise_install"`
}

// groups lists the installs that a payload may be for, the likelier first. An uninstall's event does not say which.
func (a address) groups() (groups []chat.ID) {
	in := a.installedIn
	if len(a.Authorizations) > 0 {
		in = a.Authorizations[0]
	}
	teams := []string{cmp.Or(a.View.InstalledTeam, in.TeamID, a.Team.ID), cmp.Or(in.EnterpriseID, a.Enterprise.ID)}
	if in.OrgWide {
		slices.Reverse(teams)
	}
	for _, team := range teams {
		if team != "" {
			groups = append(groups, platform.ID(team))
		}
	}
	return groups
}

// readDelivery reads an event, which is JSON, or the form of a command or an interaction.
func readDelivery(body []byte, received time.Time) (d delivery, err error) {
	// Each body holds an event's or a trigger's id, so only a repeat has the same digest.
	d.envelope = &envelope{kind: socketmode.RequestTypeEventsAPI, id: fmt.Sprintf("%.16x", sha256.Sum256(body)), payload: body, received: received}
	if !json.Valid(body) {
		if d.kind, d.payload, err = readForm(body); err != nil {
			return d, err
		}
	}
	return d, json.Unmarshal(d.payload, &d.address)
}

func readForm(body []byte) (kind string, payload []byte, _ error) {
	form, err := url.ParseQuery(string(body))
	switch {
	case err != nil:
		return "", nil, err
	case form.Has("payload"):
		return socketmode.RequestTypeInteractive, []byte(form.Get("payload")), nil
	case !form.Has("command"):
		return "", nil, errors.New("the form holds neither a command nor a payload")
	}
	command, err := slack.SlashCommandParse(&http.Request{Form: form, PostForm: form})
	if err == nil {
		payload, err = json.Marshal(command)
	}
	return socketmode.RequestTypeSlashCommands, payload, err
}
