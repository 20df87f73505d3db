package bot

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func unscripted(o *Options) { o.Scripted = false }

// isPublic checks who sees the answer to a command.
func (p player) isPublic(want bool, line string, holding ...string) chat.Reply {
	p.rig.Helper()
	reply := p.types(line, holding...)
	if reply.Public != want {
		p.rig.Errorf("%s by %s in %s is public: %v, want %v", line, p.user, p.channel, reply.Public, want)
	}
	return reply
}

// link returns a check of whether a new link of the player's still works.
func (p player) link() (works func() bool) {
	secret, err := p.rig.SignLink(p.rig.Context(), chat.Visitor{Group: p.group, Channel: p.channel, User: p.user})
	p.rig.must(err)
	return func() bool {
		_, err := p.rig.ReadLink(p.rig.Context(), secret)
		if !errors.Is(err, chat.ErrBadLink) {
			p.rig.must(err)
		}
		return err == nil
	}
}

func TestABanHoldsUntilItIsLifted(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
		ann.solves()
		bob.solves()
		bob.types("/wordbot suggest zzxq")
		linkWorks := bob.link()

		ann.types("/wordbot-admin ban <@bob>", "those who manage")
		admin.types("/wordbot-admin ban <@admin>", "yourself")
		admin.types("/wordbot-admin ban", "/wordbot-admin ban @ann")
		admin.types("/wordbot-admin unban <@bob>", "not banned")
		admin.types("/wordbot-admin ban <@bob>", "is banned")
		if linkWorks() {
			t.Error("a banned player's link works")
		}
		for _, line := range []string{"/daily", "/guess cord", "/play race", "/play challenge ladder", "/play solo hunt", "/wordbot share", "/wordbot remind 18:00", "/wordbot suggest zzxw"} {
			bob.isPublic(false, line, "banned you")
		}
		bob.isPublic(false, "/ladder hit cog", "banned you", "3 steps")
		bob.isPublic(false, "/wordbot top")
		r.posted("", 0)
		ann.types("/wordbot top", "@ann", "!@bob")
		admin.types("/wordbot-admin status", "Banned: @bob", "!ZZXQ")
		bob.in("other").solves("Perfect")

		admin.sends(chat.Pressed, "/wordbot-admin unban bob", "may play again", "Nobody is banned")
		ann.types("/wordbot top", "@bob")
		bob.isPublic(true, "/wordbot share")
	})
}

func TestABanOutlastsForget(t *testing.T) {
	r := friday(t)
	admin, bob := r.player("admin"), r.player("bob")
	admin.types("/wordbot-admin ban <@bob>", "is banned")
	bob.presses(bob.types("/wordbot forget"), "Erase my data", "erased")
	r.wait(400 * 24 * time.Hour)
	bob.types("/daily", "banned you")
	admin.types("/wordbot-admin settings", "Banned: 1 not named", "!bob")
	admin.types("/wordbot-admin unban <@bob>", "may play again")
	bob.solves("Perfect")
}

func TestABanTakesAPlayerOutOfWhatIsRunning(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann, bob, cat := r.player("admin"), r.player("ann"), r.player("bob"), r.player("cat")
		ann.types("/play race cold warm")
		ann.inChannel("relay").types("/play relay milk tame")
		r.wait(15 * time.Second)
		ann.types("/guess bold")
		bob.types("/guess cord card ward warm")
		cat.types("/guess cord")
		ann.types("/guess bald bard ward warm")
		bob.inChannel("relay").types("/guess mile")
		ann.inChannel("set").types("/play challenge ladder hit cog")
		bob.inChannel("set").presses(r.posted("challenge", 1).Reply, "Play")
		bob.inChannel("set").types("/guess hot cot cog")
		bob.inChannel("own").types("/play challenge hunt")

		admin.types("/wordbot-admin ban <@bob>")
		ann.inChannel("relay").types("/guess male", "MILE", "MALE")
		r.wait(time.Minute)
		for _, post := range r.platform.posts("challenge") {
			if post.channel == platform.ID("set") {
				holds(t, post.Reply, "!@bob")
			}
		}
		admin.inChannel("own").types("/play stop challenge", "No challenge")
		r.wait(time.Hour)
		for _, post := range r.platform.posts("/result") {
			holds(t, post.Reply, "!@bob")
		}
		holds(t, r.posted(ann.game().ID+"/result", 1).Reply, "🥇 @ann")
	})
}

func TestABannedPlayerEarnsTheirTeamNothing(t *testing.T) {
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types("/wordbot-admin league create Friday")
	ann.solves()
	r.player("bob").solves()
	ann.types("/wordbot top league", "20 points")
	admin.types("/wordbot-admin ban <@bob>")
	ann.types("/wordbot top league", "10 points", "!20 points")
	admin.types("/wordbot-admin unban <@bob>")
	ann.types("/wordbot top league", "20 points")
}

func TestRemoveEndsLinks(t *testing.T) {
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	bob.solves()
	annWorks, bobWorks, catWorks := ann.link(), bob.link(), r.player("cat").link()
	r.player("admin").types("/wordbot-admin remove <@bob>", "off the tables")
	r.player("admin").types("/wordbot-admin remove <@cat>", "on no table")
	if !annWorks() || bobWorks() || catWorks() {
		t.Errorf("the links of ann, bob and cat work: %v, %v, %v; want only ann's", annWorks(), bobWorks(), catWorks())
	}
}

func TestGamesAndPublicAnswersKeepToTheirChannels(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann := r.player("admin"), r.player("ann")
		admin.types("/wordbot-admin set channels #games, and #chat #games.", "only in #chat or #games")
		ann.solves("Perfect")
		for _, line := range []string{"/ladder hit cog", "/grid ABCE/SFCS/ADEE", "/wordbot top", "/wordbot share"} {
			ann.isPublic(false, line, "ask in #chat or #games")
			ann.inChannel("games").isPublic(true, line)
		}
		for _, line := range []string{"/play race", "/play night", "/play challenge hunt"} {
			ann.types(line, "played in #chat or #games")
		}
		ann.types("/play solo ladder", "Solo ladder")
		r.posted("", 0)

		inThread := ann.inChannel("thread").request("/play hunt")
		inThread.Parent = platform.ID("games")
		ann.finish(inThread, []string{"starting"})

		r.Notice(t.Context(), chat.ChannelMoved{Group: ann.group, From: platform.ID("chat"), To: platform.ID("talk")})
		ann.inChannel("talk").isPublic(true, "/wordbot top")
		for _, step := range [][2]string{
			{"add here", "#channel, #games or #talk"}, {"remove #games #talk", "only in #channel."}, {"remove here", "Nothing was changed"},
			{"games", "not a channel"}, {"all #games", "not a channel"}, {"add", "not a channel"}, {"HERE", "only in #channel."}, {"All.", "any channel"},
		} {
			admin.types("/wordbot-admin set channels "+step[0], step[1])
		}
		var many string
		for i := range 26 {
			many += fmt.Sprint(" #c", i)
		}
		admin.types("/wordbot-admin set channels"+many, "At most 25")
		ann.inChannel("elsewhere").isPublic(true, "/wordbot top")
	})
}

func TestSolversArePublicPrivateOrOff(t *testing.T) {
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	earlier := ann.isPublic(true, "/ladder hit cog")
	admin.types("/wordbot-admin set solvers Private.", "in private")
	ann.isPublic(false, "/ladder hit cog", "3 steps")
	ann.isPublic(false, "/grid ABCE/SFCS/ADEE ABCCED", "ABCCED")
	ann.isPublic(true, "/wordbot top")
	admin.types("/wordbot-admin set solvers off", "are off")
	ann.isPublic(false, "/wordbot ladder hit cog", "turned", "!HOT")
	ann.presses(earlier, "All shortest ladders", "turned")
	admin.types("/wordbot-admin set solvers secret", "/wordbot-admin set solvers private")
	admin.types("/wordbot-admin status", "are off")
	ann.in("other").isPublic(true, "/ladder hit cog")
	admin.sends(chat.Pressed, "/wordbot-admin set solvers public", "Settings", "answer in public")
	ann.isPublic(true, "/ladder hit cog")
}

func TestWhoMayPostTheirOwnPuzzle(t *testing.T) {
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types("/wordbot-admin set own admins", "Only admins")
	for _, line := range []string{"/play race cold warm", "/play relay cold warm", "/play hunt TEAM/SIRE/LOND/PEAT", "/play challenge ladder hit cog"} {
		ann.types(line, "Only admins")
	}
	ann.types("/play solo ladder hit cog")
	ann.presses(ann.types("/guess hot cot cog"), "Challenge", "Only admins")
	r.posted("", 0)
	ann.types("/play solo ladder")
	ann.presses(ann.types("/wordbot giveup"), "Challenge")
	r.posted("challenge", 1)
	admin.types("/play race cold warm", "starting")

	admin.types("/wordbot-admin set own nobody", "Nobody may")
	admin.inChannel("other").types("/play race lead gold", "not posted here")
	ann.inChannel("other").types("/play race hard", "starting")
}

func TestAMembersSixthAnswerInAMinuteIsPrivate(t *testing.T) {
	r := friday(t, unscripted)
	ann := r.player("ann")
	for i, line := range []string{"/wordbot top", "/ladder hit cog", "/grid ABCE/SFCS/ADEE", "/wordbot top", "/wordbot top"} {
		ann.isPublic(false, "/wordbot help")
		ann.inChannel(fmt.Sprint(i)).isPublic(true, line)
		r.wait(10 * time.Second)
	}
	ann.isPublic(false, "/ladder hit cog", "5 public answers", "3 steps")
	r.player("bob").isPublic(true, "/wordbot top")
	ann.in("other").isPublic(true, "/wordbot top")
	r.wait(10 * time.Second)
	ann.isPublic(true, "/wordbot top")
	ann.isPublic(false, "/wordbot top")
}

func TestSharesAreBounded(t *testing.T) {
	r := friday(t, unscripted)
	ann := r.player("ann")
	ann.solves()
	for i := range 5 {
		ann.inChannel(fmt.Sprint(i)).isPublic(true, "/wordbot share")
		r.wait(5 * time.Minute)
	}
	ann.isPublic(false, "/wordbot share", "share again")
	r.wait(35 * time.Minute)
	ann.isPublic(true, "/wordbot share")
}

func TestStartsAndStopsAreBounded(t *testing.T) {
	r := friday(t, unscripted)
	ann, bob, admin := r.player("ann"), r.player("bob"), r.player("admin")
	for range 5 {
		ann.types("/play relay cold warm", "starting")
		ann.types("/play stop", "stopped")
		r.wait(time.Minute)
	}
	ann.types("/play relay cold warm", "several games")
	ann.types("/play challenge ladder", "several games")
	r.wait(5 * time.Minute)
	ann.types("/play relay cold warm", "starting")
	ann.types("/play stop", "stopped")

	// A game that is over at once needs no stop.
	for _, want := range []int{5, 5, 0} {
		for range want {
			bob.types("/play relay hit hog", "starting")
			bob.types("/guess hot hog")
		}
		bob.types("/play relay hit hog", "several games")
		r.wait(time.Minute)
	}
	for range 7 {
		admin.types("/play relay cold warm", "starting")
		admin.types("/play stop relay", "stopped")
	}
}
