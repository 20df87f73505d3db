package web

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
)

const (
	frameHost  = fakediscord.ApplicationID + ".discordsays.com"
	frameQuery = "?frame_id=f&instance_id=i&platform=desktop"
)

var (
	withActivity = setup{activity: true, clientSecret: fakediscord.ClientSecret}
	annAsAdmin   = fakediscord.Actor{User: 1, Nick: "Ann", Admin: true}
)

func (r *rig) discordAnswer(x *fakediscord.Exchange) fakediscord.Answer {
	r.Helper()
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	answer, err := x.Wait(ctx)
	r.check(err)
	return answer
}

// morningPost has the day posted in an admin's channel.
func (r *rig) morningPost(admin fakediscord.Actor) (post fakediscord.Message) {
	r.discordAnswer(r.discord.Command(admin, "/wordbot-admin schedule 09:00 UTC"))
	r.discordAnswer(r.discord.Command(admin, "/wordbot-admin post"))
	r.until("the morning's post", func() bool {
		for _, post = range r.discord.Messages(admin) {
			if strings.Contains(post.Text, "plays in private") {
				return true
			}
		}
		return false
	})
	return post
}

// pressPlay presses a button until it launches the Activity. On a busy machine an answer can be too late for that.
func (r *rig) pressPlay(a fakediscord.Actor, post fakediscord.Message, label string) {
	r.Helper()
	r.until("a launch", func() bool {
		answer := r.discordAnswer(r.discord.Press(a, post, label))
		if !answer.Launched && !answer.Deferred {
			r.Fatalf("%s gave %s", label, answer.Text)
		}
		return answer.Launched
	})
}

func (r *rig) claim(c claim) (visit, received) {
	body, _ := json.Marshal(c)
	got := r.send(http.MethodPost, "/api/enter", string(body))
	var admitted struct{ Secret string }
	r.check(json.Unmarshal([]byte(got.body), &admitted))
	return visit{r, admitted.Secret}, got
}

func (r *rig) enter(a fakediscord.Actor) (visit, received) {
	return r.claim(claim{r.discord.Authorize(a), r.discord.EnterActivity(a)})
}

func (r *rig) entered(a fakediscord.Actor) chat.Visitor {
	r.Helper()
	page, got := r.enter(a)
	visitor, err := r.bot.ReadLink(r.Context(), page.secret)
	if err != nil {
		r.Fatalf("entering gave %d %s: %v", got.status, got.body, err)
	}
	return visitor
}

func TestPlayLaunchesTheActivityOnThePressedPuzzle(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	post, bo := r.morningPost(annAsAdmin), fakediscord.Actor{User: 2}
	r.pressPlay(annAsAdmin, post, "Play the hunt")
	r.discord.SetEndpoint(r.url + "/discord/interactions") // Bo's press comes over HTTP
	r.pressPlay(bo, post, "Play the ladder")
	r.restart() // as another replica would, it has only the database
	r.until("the application to be read", func() bool { return strings.Contains(r.send(http.MethodGet, "/"+frameQuery, "").body, "activity.js") })
	r.wantIn(r.entered(annAsAdmin).Round, "/hunt")
	if again := r.entered(annAsAdmin).Round; again != "" {
		t.Errorf("the launcher then opens %s", again)
	}
	r.skip(6 * time.Minute)
	if late := r.entered(bo).Round; late != "" {
		t.Errorf("an old press opens %s", late)
	}
	for _, secret := range []string{fakediscord.ClientSecret, fakediscord.UserTokenPrefix} {
		if strings.Contains(r.logged(), secret) {
			t.Errorf("the log holds %s", secret)
		}
	}
}

func TestTheChatIsOneTapAwayFromTheActivity(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	post := r.morningPost(annAsAdmin)
	wantPosition := func(label string) {
		t.Helper()
		if answer := r.discordAnswer(r.discord.Press(annAsAdmin, post, label)); answer.Launched || !answer.Private || !strings.Contains(answer.Text, "Daily ladder") {
			t.Errorf("%s gave %+v", label, answer)
		}
	}
	wantPosition("In chat: ladder")
	r.discord.FailNext(fakediscord.Callback, fakediscord.InvalidBody)
	wantPosition("Play the ladder")
	if !r.discordAnswer(r.discord.Launch(annAsAdmin)).Launched {
		t.Error("the entry point launches nothing")
	}
}

func TestOnlyAPressInTheChatLaunches(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	const line = "/daily #launch:page ladder"
	if r.discordAnswer(r.discord.Command(annAsAdmin, line)).Launched {
		t.Error("a typed tag took the place of the answer")
	}
	page, _ := r.enter(annAsAdmin)
	page.ask("watch", question{Round: "#launch:page " + page.press(line).Play.Round})
	if round := r.entered(annAsAdmin).Round; round != "" {
		t.Errorf("the page stored a launch of %s", round)
	}
}

func TestTheActivityNeedsBothTheSecretAndThePortal(t *testing.T) {
	t.Parallel()
	for _, s := range []setup{{activity: true}, {clientSecret: fakediscord.ClientSecret}} {
		r := start(t, s)
		post, front := r.morningPost(annAsAdmin), r.send(http.MethodGet, "/"+frameQuery, "")
		if len(post.Controls) != 3 || r.discordAnswer(r.discord.Press(annAsAdmin, post, "Play the ladder")).Launched {
			t.Errorf("the post has %+v", post.Controls)
		}
		r.wantIn(front.header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
		_, entry := r.enter(annAsAdmin)
		if host := r.send(http.MethodGet, "/", "", "Host", frameHost); entry.status != http.StatusNotFound || host.status != http.StatusMisdirectedRequest {
			t.Errorf("entering gave %d, and the frame's host %d", entry.status, host.status)
		}
	}
}

func TestTheActivityIsWhereDiscordSaysItIs(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	id := chat.Platform("discord").ID
	admin, server := annAsAdmin, id(annAsAdmin.GuildID())
	admin.Channel = 1
	r.discordAnswer(r.discord.Command(admin, "/wordbot-admin club start de"))
	club, own := chat.ClubOf(server, id(r.discord.ChannelID(admin))), chat.PersonalGroup(id(fakediscord.Actor{}.UserID()))
	for a, group := range map[fakediscord.Actor]chat.ID{
		{}: server, {Channel: 1}: club, {Channel: 1, PrivateThread: true}: club, {Direct: true}: own, {GroupDM: true}: own, {Guild: 99}: own,
	} {
		channel := id(r.discord.ChannelID(a))
		if group == own {
			channel = ""
		}
		if got := r.entered(a); got.Group != group || got.Channel != channel || got.User != id(a.UserID()) {
			t.Errorf("%+v entered as %+v", a, got)
		}
	}
}

func TestTheActivityRefusesWhomTheChatWould(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	wantRefused := func(a fakediscord.Actor, why string) {
		t.Helper()
		if page, got := r.enter(a); page.secret != "" || !strings.Contains(got.body, why) || strings.Contains(got.body, fakediscord.UserTokenPrefix) {
			t.Errorf("%+v got %d %s", a, got.status, got.body)
		}
	}
	banned := fakediscord.Actor{User: 2}
	r.discordAnswer(r.discord.Command(annAsAdmin, "/wordbot-admin ban "+banned.UserID()))
	wantRefused(banned, r.discordAnswer(r.discord.Command(banned, "/daily")).Text[:20])

	admin := annAsAdmin
	admin.Channel = 1
	r.discordAnswer(r.discord.Command(admin, "/wordbot-admin club start"))
	r.discord.MakePrivate(admin, admin)
	r.skip(time.Minute)
	r.entered(admin)
	wantRefused(fakediscord.Actor{User: 3, Channel: 1}, "You cannot play there")

	groups, err := upkeep.OpenGroups(t.Context(), r.database)
	r.check(err)
	defer groups.Close()
	r.check(groups.Block(t.Context(), chat.ID("discord:"+admin.GuildID())))
	wantRefused(annAsAdmin, "blocked")
}

func TestTheActivityBelievesNoClaim(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	stranger := fakediscord.Actor{Guild: 1, User: 2}
	instance, used := r.discord.EnterActivity(annAsAdmin), r.discord.Authorize(annAsAdmin)
	r.claim(claim{used, instance})
	for name, c := range map[string]claim{
		"a used code":           {used, instance},
		"no code":               {"", instance},
		"another's instance":    {r.discord.Authorize(stranger), instance},
		"an unknown instance":   {r.discord.Authorize(annAsAdmin), "i-1"},
		"a path as an instance": {r.discord.Authorize(annAsAdmin), "../commands"},
	} {
		if page, got := r.claim(c); got.status != http.StatusUnauthorized || page.secret != "" {
			t.Errorf("%s gave %d %s", name, got.status, got.body)
		}
	}
	if reads := r.discord.Stats().InstanceReads; reads != 3 {
		t.Errorf("three good codes caused %d calls as the bot", reads)
	}
}

// doubter is a Discord that accepts no code.
type doubter struct{ asked int }

func (*doubter) ActivityID() string { return fakediscord.ApplicationID }

func (d *doubter) Identify(context.Context, string, string) (chat.Request, string, error) {
	d.asked++
	return chat.Request{}, "", chat.ErrBadCode
}

func TestAFloodOfClaimsStopsReachingDiscord(t *testing.T) {
	t.Parallel()
	var discord doubter
	server, err := New(nil, Options{Activity: &discord})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 * maxFailedInstalls {
		_, _, _ = server.identify(&http.Request{RemoteAddr: "192.0.2.1:1"}, claim{})
	}
	_, _, _ = server.identify(&http.Request{RemoteAddr: "192.0.2.2:1"}, claim{})
	if discord.asked != maxFailedInstalls+1 {
		t.Errorf("Discord was asked %d times", discord.asked)
	}
}

func TestAWrongClientSecretIsLoggedAndStopsNothing(t *testing.T) {
	t.Parallel()
	r := start(t, setup{activity: true, clientSecret: "an-old-secret"})
	if _, got := r.enter(annAsAdmin); got.status != http.StatusServiceUnavailable || strings.Contains(r.logged(), "an-old-secret") {
		t.Errorf("entering gave %d, and the log is %s", got.status, r.logged())
	}
	r.wantIn(r.logged(), "DISCORD_CLIENT_SECRET")
	r.morningPost(annAsAdmin)
}

func TestOnlyTheActivityMayBeFramed(t *testing.T) {
	t.Parallel()
	r := start(t, withActivity)
	for path, framed := range map[string]bool{
		"/" + frameQuery: true, "/.proxy/" + frameQuery: true, "/": false, "/board" + frameQuery: false, "/privacy" + frameQuery: false, "/.proxy/page/app.js": false,
	} {
		got := r.send(http.MethodGet, path, "", "Host", frameHost)
		if policy := got.header.Get("Content-Security-Policy"); got.status != http.StatusOK ||
			strings.Contains(policy, "frame-ancestors https://discord.com ") != framed || strings.Contains(policy, "frame-ancestors 'none'") == framed {
			t.Errorf("%s gave %d with %s", path, got.status, policy)
		}
	}
	page, _ := r.enter(annAsAdmin)
	for origin, status := range map[string]int{"https://" + frameHost: 200, "http://" + frameHost: 403, "https://2.discordsays.com": 403, "https://discord.com": 403} {
		if got := page.ask("start", question{}, "Origin", origin); got.status != status {
			t.Errorf("%s gave %d", origin, got.status)
		}
	}
}
