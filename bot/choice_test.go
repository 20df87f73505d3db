package bot

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func (*stubPlatform) GroupName(_ context.Context, group chat.ID) string { return group.Native() }

func (s *stubPlatform) Channels(_ context.Context, _, user chat.ID, channels []chat.ID) map[chat.ID]chat.ChannelInfo {
	if s.unsure {
		return nil
	}
	found := map[chat.ID]chat.ChannelInfo{}
	for _, id := range channels {
		members, private := s.private[id]
		found[id] = chat.ChannelInfo{Name: id.Native(), Public: !private, Inside: slices.Contains(members, user)}
	}
	return found
}

// inWorkspaceDM returns a player in a conversation with the bot that belongs to their group, as on Slack.
func (p player) inWorkspaceDM() player {
	p = p.at("dm-" + p.user.Native())
	p.outside = true
	return p
}

// eachConversation runs a test with both kinds of direct message. Ann has opened the ladder in the clubs red and blue.
func eachConversation(t *testing.T, test func(t *testing.T, r *rig, ann, dm player)) {
	t.Parallel()
	for name, conversation := range map[string]func(player) player{"workspace": player.inWorkspaceDM, "personal": player.direct} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, database string) {
				r := newRig(t, database, "2027-01-08 12:00")
				ann := r.player("ann")
				ann.name = "Ann"
				for _, channel := range []string{"red", "blue", "green"} {
					r.player("admin").at(channel).types("/wordbot-admin club start")
				}
				conversation(ann).types("/daily", "!Main group")
				ann.at("red").types("/daily ladder")
				ann.at("blue").types("/daily ladder")
				test(t, r, ann, conversation(ann))
			})
		})
	}
}

func firstRung(p player) string { return strings.ToUpper(p.day().Ladder.From) }

func TestAChoiceIsKeptAndButtonsStayWithTheirClub(t *testing.T) {
	eachConversation(t, func(t *testing.T, r *rig, ann, dm player) {
		red, blue := ann.inClub("red"), ann.inClub("blue")
		menu := dm.types("/daily", "Main group", "#red · English", "#blue", "!green")
		own := dm.types("/daily ladder", firstRung(dm))
		dm.presses(menu, "#red", "Playing in: #red")
		r.restart()
		position := dm.sends(chat.Messaged, red.day().Ladder.Par[1], "✓", firstRung(red))
		dm.presses(dm.presses(menu, "#blue"), "ladder", firstRung(blue))
		dm.presses(position, "Undo", "Took back", firstRung(red))
		dm.sends(chat.Opening, button(t, position, "Guess").Action.String(), firstRung(red))
		dm.presses(own, "Hint", firstRung(dm))
		dm.types("/guess "+strings.Join(blue.day().Ladder.Par, " "), "10 points")
		dm.types("/wordbot top", "Ann")
		dm.types("/wordbot share", "(public)")
		red.types("/wordbot top", "!Ann")

		dm.admin = true
		dm.types("/wordbot-admin allow zzyzzx")
		dm.types("/wordbot-admin #in:" + blue.group.Native() + " allow qqyqqx")
		dm.types("/wordbot-admin set language de")
		blue.types("/daily", "Today's")
		dm.types("/play relay cat dog")
		dm.sends(chat.Messaged, "cat", "CAT")
	})
}

func TestAMoveInAChosenClubGainsNoStatement(t *testing.T) {
	eachConversation(t, func(t *testing.T, r *rig, _, dm player) {
		hint := func() int {
			dm.types("/daily ladder")
			return len(r.statements(func() { dm.send(dm.request("/wordbot hint")) }))
		}
		before := hint()
		dm.presses(dm.types("/daily"), "#red")
		if after := hint(); after > before {
			t.Errorf("a hint runs %d statements, and %d in a chosen club", before, after)
		}
	})
}

func TestEachClubHasItsOwnReminder(t *testing.T) {
	eachConversation(t, func(t *testing.T, r *rig, ann, dm player) {
		ann.at("red").types("/wordbot remind 18:00")
		ann.at("blue").types("/wordbot remind 19:00")
		r.waitUntil("2027-01-08 18:00")
		first := r.posted("direct", 1).Reply
		holds(t, first, "club in #red")
		r.waitUntil("2027-01-08 19:00")
		dm.sends(chat.Messaged, "zzzz", firstRung(ann.inClub("red")))
		dm.presses(r.posted("direct", 2).Reply, "Play the ladder")
		dm.presses(first, "Stop", "no more")
		dm.sends(chat.Messaged, "zzzz", firstRung(ann.inClub("blue")))
		r.waitUntil("2027-01-09 18:00")
		r.waitUntil("2027-01-09 19:00")
		holds(t, r.posted("direct", 3).Reply, "club in #blue")

		r.platform.private = map[chat.ID][]chat.ID{platform.ID("blue"): nil}
		r.waitUntil("2027-01-10 19:00")
		r.posted("direct", 3)
		ann.at("blue").types("/wordbot remind", "no longer in the club's channel")
	})
}

func TestAChoiceFallsBack(t *testing.T) {
	t.Parallel()
	for name, shut := range map[string]func(r *rig, red player){
		"the club ends": func(r *rig, _ player) {
			r.player("admin").at("red").sends(chat.Pressed, "/wordbot-admin club #answer:yes")
		},
		"a ban":           func(r *rig, _ player) { r.player("admin").at("red").types("/wordbot-admin ban <@ann>") },
		"forget":          func(_ *rig, red player) { red.types("/wordbot forget #answer:yes") },
		"made private":    func(r *rig, red player) { r.platform.private = map[chat.ID][]chat.ID{red.channel: nil} },
		"nobody can tell": func(r *rig, _ player) { r.platform.unsure = true; r.skip(time.Hour) },
	} {
		for _, conversation := range []func(player) player{player.inWorkspaceDM, player.direct} {
			t.Run(name, func(t *testing.T) {
				r := friday(t)
				red, dm := r.player("ann").inClub("red"), conversation(r.player("ann"))
				r.player("admin").at("red").types("/wordbot-admin club start")
				red.solves()
				chosen := dm.presses(dm.types("/daily"), "#red", firstRung(red))
				secret, err := r.SignLink(t.Context(), chat.Visitor{Group: red.group, User: red.user, Channel: red.channel})
				r.must(err)
				shut(r, red)
				r.skip(access.Recent)
				dm.types("/daily", "!#red", "!"+firstRung(red))
				dm.presses(chosen, "hunt", "cannot play there")
				if _, err := r.ReadLink(t.Context(), secret); !errors.Is(err, chat.ErrBadLink) && !errors.Is(err, access.ErrUnknown) {
					t.Errorf("the old link gives %v", err)
				}
			})
		}
	}
}

func TestAPrivateClubShowsOnlyFromInside(t *testing.T) {
	eachConversation(t, func(_ *testing.T, r *rig, ann, dm player) {
		red, admin := ann.inClub("red"), r.player("admin")
		admin.types("/wordbot-admin club", "#red", "#blue")
		r.platform.private = map[chat.ID][]chat.ID{red.channel: {ann.user, admin.user}}
		admin.types("/wordbot-admin club", "!#red", "#blue")
		admin.at("red").types("/wordbot-admin club", "#red", "#blue")
		dm.presses(dm.types("/daily"), "#red")
		dm.types("/wordbot top", "(private)")

		// A tag opens neither a club that its sender never played in, nor somebody else's own puzzles.
		r.player("bob").direct().types("/daily")
		for _, group := range []string{"group~green", "group~none", "other", "@bob"} {
			dm.types("/wordbot top #in:"+group, "cannot play there")
			dm.types("/daily #choose:"+group, "cannot play there")
		}
		ann.types("/daily #in:group~red ladder", "!"+firstRung(red))
		r.platform.unsure = true
		admin.types("/wordbot-admin club", "!#red", "!#blue")
	})
}
