package bot

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

// Buttons stay in channels for ever. These are all the forms that release
// d3d2c71 can have posted, so a line here may be added but never changed.
// $race, $relay and $hunt are the ids of the games that are running in its fixture.
var releasedButtons = []struct{ user, command, want string }{
	{"cat", "/daily #daily:2027-01-10/ladder", "Daily ladder · Sunday 10 January"},
	{"cat", "/daily #daily:2027-01-10/hunt", "Daily hunt · Sunday 10 January"},
	{"cat", "/daily #daily:2027-01-08/hunt", "Friday 8 January"},
	{"cat", "/daily ladder", "Daily ladder · Sunday 10 January"},
	{"cat", "/daily hunt", "Daily hunt · Sunday 10 January"},
	{"cat", "/guess #daily:2027-01-10/ladder zzzzzzz", "ZZZZZZZ has 7 letters"},
	{"cat", "/guess #daily:2027-01-10/hunt zzzz", "ZZZZ is not on the board"},
	{"cat", "/wordbot hint #daily:2027-01-10/ladder", "💡"},
	{"cat", "/wordbot hint #daily:2027-01-10/hunt", "💡"},
	{"bob", "/wordbot undo #daily:2027-01-10/ladder", "Took back"},
	{"bob", "/wordbot giveup #daily:2027-01-10/ladder", "Give up this ladder"},
	{"bob", "/wordbot giveup #daily:2027-01-10/ladder sure", "The par ladder"},
	{"bob", "/wordbot giveup #daily:2027-01-10/hunt sure", "The rest:"},
	{"ann", "/wordbot share #daily:2027-01-09/ladder", "Saturday 9 January"},

	{"bob", "/play #game:$race", "Ladder race"},
	{"bob", "/guess #game:$race cord", "✓ CORD"},
	{"bob", "/guess #game:$hunt heal", "✓ HEAL"},
	{"ann", "/wordbot undo #game:$relay", "Took back CORD"},
	{"ann", "/wordbot hint #game:$race", "no hints"},
	{"ann", "/wordbot giveup #game:$race", "left this race"},
	{"bob", "/play #game:gone", "is over"},
	{"bob", "/play race", "starting"},
	{"bob", "/play relay", "starting"},
	{"bob", "/play hunt", "starting"},
	{"bob", "/play race easy 5 letters 90s flex", "starting"},
	{"bob", "/play relay hard 3 letters 1800s", "starting"},
	{"bob", "/play hunt hard 4 letters 5x5 120s secret", "starting"},

	{"bob", "/wordbot top week", "This week"},
	{"bob", "/wordbot top month", "This month"},
	{"bob", "/wordbot top all", "All time"},
	{"bob", "/wordbot forget #answer:no", "Nothing was erased"},
	{"bob", "/wordbot forget #answer:yes", "Done"},
	{"admin", "/wordbot-admin post", "gone out already"},
	{"admin", "/wordbot-admin schedule 07:30 America/New_York", "every day at 07:30"},
	{"admin", "/wordbot-admin schedule 07:30 Europe/Paris weekdays", "Monday to Friday"},

	{"bob", "/ladder #page:1 hit cog all", "HIT>HOT>COT>COG"},
	{"bob", "/ladder #page:2 black white all", "Page 2"},
	{"bob", "/ladder hit cog all everyday flex strict via hot avoid dot,lot", "HIT>HOT"},
	{"bob", "/ladder hit cog using hot dot dog", "HIT>HOT>DOT>DOG>COG"},
	{"bob", "/ladder from go to to flex", "GO>TO"},
	{"bob", "/ladder #spoil:2027-01-10 hit cog", "HIT>HOT"},
	{"bob", "/grid #spoil:2027-01-10 ABCE/SFCS/ADEE SEE", "SEE is on"},
	{"bob", "/grid #page:2 pers/latg/sine/ters diagonal", "Page 2"},
	{"bob", "/grid #letters:4 pers/latg/sine/ters diagonal", "4 letters"},
	{"bob", "/grid #trace:pers/latg/sine/ters+diagonal plates", "PLATES is on"},
	{"bob", "/grid #trace:[qu]it/xxx quit", "QUIT is on"},
	{"bob", "/grid catx/oxox/wxxd find cat cow lines", "Found 2 of 2"},
	{"bob", `/grid lin/xse find nil "lines"`, "Found 2 of 2"},
	{"bob", "/grid abcd/ find bc", "BC is on this 1×4"},
	{"bob", "/grid #page:2 #key:00112233445566778899", "expired"},
}

func TestReleasedButtonsStillWork(t *testing.T) {
	t.Parallel()
	for _, c := range releasedButtons {
		t.Run(c.command, func(t *testing.T) {
			r := newRig(t, migratedCopy(t, "testdata/format-1.db"), fixtureEnd, ownSecret)
			r.events.Store(fixtureEvents)
			p, command := r.player(c.user), c.command
			for _, name := range []string{"race", "relay", "hunt"} {
				command = strings.ReplaceAll(command, "$"+name, p.inChannel(name).game().ID)
			}
			press := p.request(command)
			press.Source = chat.Pressed
			p.finish(press, []string{c.want})
		})
	}
}

// Recovery finds a post by its key, so one that a release sent must keep it.
func TestPostsKeepTheirReleasedKeys(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin post")
	var want []string
	for _, game := range []struct{ line, posts string }{{"/play relay cold warm", "start result"}, {ownHunt, "start scores result"}} {
		admin.types(game.line)
		r.wait(countdown)
		admin.types("/guess "+answers(admin)[0], "✓")
		admin.types("/play stop")
		for post := range strings.FieldsSeq(game.posts) {
			want = append(want, "test:group/game/"+admin.game().ID+"/"+post)
		}
	}
	for _, key := range append(want, "test:group/daily/2027-01-08") {
		if got := r.posted(key, 1).key; got != key {
			t.Errorf("the key is %q, want %q", got, key)
		}
	}
}
