package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const hurtful = "could read as hurtful"

func TestSolversAnswerAbuseInPrivate(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	for _, line := range []string{
		"/ladder kill kids", "/ladder gays burn", "/ladder heil sieg", "/ladder cold kids via kill", "/ladder cold warm avoid kill,jews",
		"/ladder cold warm using burn gays cord", "/ladder bill kids using cats dogs cold warm kill word kils",
		"/grid KILL/THEM/ALLX", "/grid HITL/ERXX/ABCD", "/grid KKA/IIB/LDC/LSD", "/grid LLIK/SWEJ/ABCD", "/grid ABCE/SFCS/ADEE find kill them",
		// Only the other reading, which the answer quotes, is abuse.
		"/grid llik/swej/zzzz/zzzz: cats/oren/wide",
	} {
		r.skip(time.Minute)
		reply := ann.types(line, "(private)\nOnly you can see this answer, since the request "+hurtful)
		// No button of the answer may bring it to the channel.
		for _, block := range reply.Blocks {
			buttons, _ := block.(chat.Buttons)
			for _, b := range buttons {
				ann.sends(chat.Pressed, b.Action.String(), "(private)")
			}
		}
	}
	// Its button for diagonals drops the doubt, so only the first answer is abuse.
	ann.types("/grid cats oren wide kk ii ld ls", "(private)", hurtful)
	for _, line := range []string{"/ladder hit cog", "/ladder live dead", "/ladder kill time", "/grid ABCE/SFCS/ADEE SEE", "/grid KILL/TIME/ABCD"} {
		r.skip(time.Minute)
		ann.types(line, "(public)", "!"+hurtful)
	}
	listing := ann.types("/grid hear/tlin/some/cdaw", "(public)")
	ann.sends(chat.Pressed, button(t, listing, "Trace").Action.String()+" kill them", "(private)")

	r.player("admin").types("/wordbot-admin set language de")
	ann.types("/ladder tötet juden", "(private)", "verletzend")
	ann.types("/ladder kill kids", "(private)", "verletzend")
	ann.types("/ladder haus maus", "(public)")
}

func TestAQuestionIsAskedThoughARowSpellsARefusedWord(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	question := ann.types("/grid abo ute rst _a_", "(private)", "two ways")
	ann.presses(question, "1.", "(private)")
	ann.presses(question, "2.", "(private)")
	ann.types("/grid rstab einoc lpdmd _abo_", "(private)", "doesn't play with that word", "!ABO")
}

func TestAbusiveGamesAreRefused(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	for _, line := range []string{
		"challenge ladder burn gays", "relay rape nuns", "race kids kill", "hunt kill/them/allx/xxxx", "challenge hunt hitl/erxx/xxxx/cold",
	} {
		r.skip(time.Minute)
		ann.types("/play "+line, "(private)", hurtful, "!BURN", "!KILL", "!NUNS")
	}
	ann.types("/play solo ladder burn gays", "(private)", "BURN")
	last, err := r.store.Read(t.Context(), ann.group).LatestActivity(ann.request("/play"))
	r.must(err)
	ann.sends(chat.Pressed, "/play challenge #round:"+last.Casual.Round, hurtful)
	r.wait(time.Minute)
	r.posted("", 0)
	if ann.game() != nil {
		t.Error("a game was stored")
	}
	ann.types("/play relay live dead", "!"+hurtful)
	holds(t, r.posted("start", 1).Reply, "DEAD")
}

func TestARelayTakesNoAbusiveStep(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/play relay bill kids")
	ann.types("/guess kill", hurtful)
	ann.types("/guess bell", "BELL", "!KILL", "!"+hurtful)
}

func TestResultsLeaveOutPlayersAbuse(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play race cat ham")
	r.wait(10 * time.Second)
	ann.types("/guess bat bit hit him ham", "!isn't")
	r.wait(10 * time.Minute)
	holds(t, r.posted("result", 1).Reply, "1 of 1", "!HIM")

	ann.types("/play hunt raxx/xpxx/xexx/cold")
	r.wait(10 * time.Second)
	ann.types("/guess rape", "1 point")
	r.wait(10 * time.Minute)
	holds(t, r.posted("result", 2).Reply, "1 point", "!RAPE")
}

func TestAbusiveNamesAndWordsAreRefused(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	for _, line := range []string{"league create Kill All Jews", "league create Friday as WhitePower88", "allow hitler", "allow killthemall"} {
		admin.types("/wordbot-admin "+line, hurtful)
	}
	r.player("ann").types("/wordbot suggest hitler", hurtful)
	admin.types("/wordbot-admin league create Friday as Word Killers", "!"+hurtful)
	admin.types("/wordbot-admin league as gas the gays", "!gays")
	admin.types("/wordbot-admin deny nazi", "NAZI", "!"+hurtful)
}

func TestAnAbusiveDisplayNameHasAStandIn(t *testing.T) {
	t.Parallel()
	r := friday(t)
	troll, ann := r.player("troll"), r.player("ann")
	troll.name, ann.name = "xX_H1tler_Xx", "Ann Lynch"
	troll.solves()
	ann.solves()
	troll.types("/wordbot share", "(public)", "(name hidden)", "!H1tler")
	ann.types("/wordbot top", "(name hidden)", "Ann Lynch", "!H1tler")
	troll.types("/play relay")
	holds(t, r.posted("start", 1).Reply, "(name hidden)", "!H1tler")
	if names := r.Names(t.Context(), troll.group, []chat.ID{troll.user}); names[troll.user] != "(name hidden)" {
		t.Errorf("the page is given %q", names)
	}
}

func TestALeaguesStoredAbusiveNameHasAStandIn(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin league create Friday as Owls")
	sc, err := r.commands.Daily.Scope(t.Context(), admin.group, "")
	r.must(err)
	r.must(sc.League.Update(t.Context(), func(tx *store.Tx) error { return tx.SetLeagueName("Kill Them All") }))
	if shown := textOf(admin.types("/wordbot top league", "(name hidden)", "Owls")); strings.Contains(shown, "Kill") {
		t.Errorf("the table is:\n%s", shown)
	}
}
