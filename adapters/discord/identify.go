package discord

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// grantGap spaces the one call that a stranger can cause.
	grantGap = 100 * time.Millisecond
	// One user may enter the Activity this often, since each time takes some of the bot's own calls.
	maxEntries, entrySpan = 10, time.Minute
)

// instanceID matches only what is safe in a path.
var instanceID = regexp.MustCompile(`^[\w-]{1,200}$`)

// instance is a running Activity.
type instance struct {
	Users    []string `json:"users"`
	Location struct {
		ChannelID string `json:"channel_id"`
		GuildID   string `json:"guild_id"`
	} `json:"location"`
}

// Identify implements [chat.Launcher]. No call is made as the bot until Discord has named the user.
func (a *Adapter) Identify(ctx context.Context, code, instanceName string) (none chat.Request, token string, err error) {
	app := a.ActivityID()
	if app == "" || code == "" || !instanceID.MatchString(instanceName) {
		return none, "", chat.ErrBadCode
	}
	token, err = a.grant(ctx, app, url.Values{"grant_type": {"authorization_code"}, "code": {code}})
	if rest.Refusal(err).Status == http.StatusBadRequest {
		return none, "", chat.ErrBadCode
	} else if err != nil {
		return none, "", fmt.Errorf("exchanging a code with DISCORD_CLIENT_SECRET: %w", err)
	}
	who, err := rest.FetchAs[user](ctx, a.api, "Bearer "+token, rest.Request{Method: http.MethodGet, Path: "/users/@me"})
	if err != nil {
		return none, "", err
	}
	if wait := a.entries.Take(who.ID, time.Now()); wait > 0 {
		return none, "", &chat.BusyError{RetryAfter: wait}
	}
	running, err := get[instance](ctx, a, "instances", "/applications/"+app+"/activity-instances/"+instanceName)
	if err != nil && !isClosed(err) {
		return none, "", err
	} else if !slices.Contains(running.Users, who.ID) {
		return none, "", chat.ErrBadCode
	}
	r, err := a.locate(ctx, who, running.Location.GuildID, running.Location.ChannelID)
	return r, token, err
}

// grant returns an access token from OAuth2.
func (a *Adapter) grant(ctx context.Context, app string, fields url.Values) (token string, _ error) {
	type granted struct {
		Token string `json:"access_token"`
	}
	client := "Basic " + base64.StdEncoding.EncodeToString([]byte(app+":"+a.options.ClientSecret))
	got, err := rest.FetchAs[granted](ctx, a.api, client, rest.Request{
		Method: http.MethodPost, Path: "/oauth2/token", Body: rest.Form(fields), Bucket: "grant", Spacing: grantGap,
	})
	return got.Token, err
}

// locate returns the request of a user in a channel. Outside the bot's servers, that is for their own puzzles and has no channel to post in.
func (a *Adapter) locate(ctx context.Context, who user, guild, channel string) (chat.Request, error) {
	r := chat.Request{Source: chat.Entering, User: platform.ID(who.ID), Name: who.name("")}
	r.Group = chat.PersonalGroup(r.User)
	if guild == "" {
		return r, nil
	}
	there, err := get[struct{ Nick string }](ctx, a, "member "+guild, "/guilds/"+guild+"/members/"+who.ID)
	if isClosed(err) { // either the bot or the user is no member
		return r, nil
	} else if err != nil {
		return r, err
	}
	r.Group, r.Channel, r.Name = platform.ID(guild), platform.ID(channel), who.name(there.Nick)
	about, err := get[discordgo.Channel](ctx, a, "channel "+channel, "/channels/"+channel)
	if about.IsThread() {
		r.Parent, r.Thread = platform.ID(about.ParentID), chat.MessageID(channel)
	}
	if isClosed(err) {
		return r, nil
	}
	return r, err
}

// isClosed reports whether what was asked for does not exist, or is hidden from the bot.
func isClosed(err error) bool {
	status := rest.Refusal(err).Status
	return status == http.StatusNotFound || status == http.StatusForbidden
}
