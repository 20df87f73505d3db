package fakediscord

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"image/png"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

const (
	limitedMessageContent = 1 << 19
	limitedIntents        = 1<<13 | 1<<15 | limitedMessageContent
)

// Application holds the settings that the owner changes in the portal, and a bot by PATCH.
type Application struct {
	Description string          `json:"description"`
	Icon        string          `json:"icon,omitempty"`
	Flags       int             `json:"flags"`
	Link        *InstallLink    `json:"install_params,omitempty"`
	Installs    map[int]Install `json:"integration_types_config"`
	// EndpointURL, if set, gets every interaction in place of the gateway.
	EndpointURL string `json:"interactions_endpoint_url,omitempty"`
}

// Install is a kind of install that is on. Its Link is nil if the owner has turned that off.
type Install struct {
	Link *InstallLink `json:"oauth2_install_params,omitempty"`
}

// InstallLink is what the portal's own link asks for.
type InstallLink struct {
	Scopes      []string   `json:"scopes"`
	Permissions Permission `json:"permissions,string"`
}

// newApplication has an install link with no bot in it, as a new one does.
func newApplication(o Options) Application {
	app := Application{Installs: map[int]Install{}}
	if o.MessageContent {
		app.Flags = limitedMessageContent
	}
	if o.Activities {
		app.Flags |= embedded
	}
	for kind, on := range map[int]bool{guildInstall: !o.NoGuildInstall, userInstall: o.UserInstall} {
		if on {
			app.Installs[kind] = Install{&InstallLink{Scopes: []string{"applications.commands"}}}
		}
	}
	return app
}

// Application returns the present settings.
func (s *Server) Application() Application {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.app
}

// EditApplication changes the settings as the owner would, but tests none of them.
func (s *Server) EditApplication(edit func(*Application)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit(&s.app)
}

func (s *Server) getApplication(*call) response {
	s.stats.ApplicationReads++
	return ok(struct {
		Application
		ID     string `json:"id"`
		Name   string `json:"name"`
		Bot    object `json:"bot"`
		Public bool   `json:"bot_public"`
		Key    string `json:"verify_key"`
	}{s.app, botID, "Wordbot", botUser(), true, hex.EncodeToString(s.publicKey)})
}

func (s *Server) patchApplication(c *call) response {
	// What the body leaves out stays, but the kinds of install are replaced as a whole.
	next := s.app
	next.Installs, next.Link = nil, nil
	strict := json.NewDecoder(bytes.NewReader(c.json))
	strict.DisallowUnknownFields()
	if err := strict.Decode(&next); err != nil {
		return s.invalid(c, err)
	}
	if next.Installs == nil {
		next.Installs = s.app.Installs
	}
	if next.Link == nil {
		next.Link = s.app.Link
	}
	var rules check.List
	rules.Length("the description", next.Description, 0, 400)
	rules.Require(next.Icon == s.app.Icon || isPNG(next.Icon), "the icon is not a PNG in a data URI")
	rules.Require(next.Flags == s.app.Flags || next.Flags&^limitedIntents == 0, "only the limited intents can be set")
	if link := next.Installs[userInstall].Link; link != nil {
		rules.Require(!slices.Contains(link.Scopes, "bot"), "a user install cannot add a bot")
	}
	if err := rules.Err(); err != nil {
		return s.invalid(c, err)
	}
	if next.EndpointURL != s.app.EndpointURL && next.EndpointURL != "" && s.TestEndpoint(c.Context(), next.EndpointURL) != nil {
		return *InvalidBody
	}
	next.Flags |= s.app.Flags &^ limitedIntents
	s.app = next
	s.stats.ApplicationEdits++
	return s.getApplication(c)
}

func isPNG(uri string) bool {
	encoded, labelled := strings.CutPrefix(uri, "data:image/png;base64,")
	_, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	return labelled && err == nil
}
