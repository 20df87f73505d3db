package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

const petsTheme = "/play challenge theme Pets: hamster rabbit parrot ferret goldfish"

var pets = rules.Subject{Solutions: [][]string{{"hamster", "rabbit", "parrot", "ferret", "goldfish"}}}

// otherWords returns the dictionary's words on a themed board that are not the theme's.
func otherWords(r *rig, s rules.Subject) (words []string) {
	board, err := grid.NewBoard(s.Tiles)
	r.must(err)
	listing, err := grid.Query{Board: board, Moves: grid.Diagonal, MinLetters: 4}.List(r.Context(), lexicon.English())
	r.must(err)
	for _, entry := range listing.Words {
		if !slices.Contains(s.Solutions[0], entry.Word) {
			words = append(words, entry.Word)
		}
	}
	return words
}

func claimsOf(t testing.TB, reply chat.Reply) chat.Claims {
	t.Helper()
	for _, block := range reply.Blocks {
		if board, ok := block.(chat.Board); ok && board.Claims != nil {
			return *board.Claims
		}
	}
	t.Fatalf("no themed board in:\n%s", textOf(reply))
	return chat.Claims{}
}

func TestThreeOtherWordsEarnAThemesTilesAndThreeMoreTheirOrder(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	week := ann.opensWeek("theme")
	words, others := week.Solutions[0], otherWords(r, week)
	spelled := func(cells []chat.Cell) (word string) {
		for _, c := range cells {
			word += week.Tiles[c.Row][c.Col]
		}
		return word
	}
	ann.types("/wordbot help theme", "cover the board", "4 to 10 words")
	ann.types("/wordbot hint", "Find 3 more")
	ann.types(guessAll([]string{others[0], others[0], words[1], "zzzz", others[1][:3]}), "not in the theme", "already", "not on the board", "other words need 4", "2 more earn")
	ann.types(guessAll(others[1:3]), "earns a hint", "1 hint to use")

	tiles := claimsOf(t, ann.types("/wordbot hint", "marked tiles make", "!"+strings.ToUpper(words[0])))
	byRow := func(a, b chat.Cell) int { return (a.Row-b.Row)*100 + a.Col - b.Col }
	if tiles.InOrder || len(tiles.Hinted) != len(words[0]) || !slices.IsSortedFunc(tiles.Hinted, byRow) {
		t.Errorf("the first hint about %s is %+v", words[0], tiles)
	}
	ann.types("/wordbot hint", "Find 3 more")
	ann.types(guessAll(others[3:9]), "2 hints to use")
	ann.types("/wordbot hint", "their order")
	r.restart()
	if order := claimsOf(t, ann.types("/wordbot hint", "their order", "1 hint to use")); !order.InOrder || spelled(order.Hinted) != words[0] {
		t.Errorf("the second hint about %s is %+v", words[0], order)
	}
	// Each find keeps its place, and so its colour.
	found := claimsOf(t, ann.types("/guess "+words[0], "!marked"))
	if len(found.Hinted) != 0 || len(found.Words) != 2 || spelled(found.Words[0].Path) != words[1] || spelled(found.Words[1].Path) != words[0] {
		t.Errorf("after two finds: %+v", found)
	}
	if end := claimsOf(t, ann.types("/wordbot giveup", "You found 2 of")); len(end.Words) != len(words) || end.Revealed != len(words)-2 {
		t.Errorf("after giving up: %+v", end)
	}
	ann.types("/wordbot share", "🟦💡💡🟦⬜", "2 hints")
}

func TestAMembersThemeIsPostedWithoutItsWordsAndRankedByWordsThenHints(t *testing.T) {
	t.Parallel()
	r := friday(t, func(o *Options) { o.Scripted = false })
	ann, bob, cat, dan := r.player("ann"), r.player("bob"), r.player("cat"), r.player("dan")
	if own := ann.types(petsTheme, "(private)", "HAMSTER", "you are unranked"); len(claimsOf(t, own).Words) != 5 {
		t.Error("the author has no key")
	}
	r.posted("challenge", 0)
	r.wait(play.HeadStart)
	post := r.posted("challenge", 1).Reply
	if holds(t, post, append(without(pets), "Pets", "Set by @ann")...); len(claimsOf(t, post).Words) != 0 {
		t.Error("the post has the key")
	}
	words := pets.Solutions[0]
	for _, p := range []player{ann, bob, cat, dan} {
		p.presses(post, "Play", "Pets")
	}
	ann.types(guessAll(words), "unranked")
	bob.types(guessAll(otherWords(r, lastRound(bob))[:3]))
	bob.types("/wordbot hint", "marked")
	bob.types(guessAll(words), "with 1 hint")
	cat.types(guessAll(words[:4]))
	dan.presses(dan.types(guessAll(words), "no hints"), "Share", append(without(pets), "(public)", "5 of 5")...)
	r.wait(time.Minute)
	holds(t, r.posted("challenge", 1).Reply, append(without(pets), "🥇 @dan", "🥈 @bob", "🥉 @cat", "!| @ann")...)
	r.wait(25 * time.Hour)
	holds(t, r.posted("challenge", 2).Reply, "🥇 @dan", "Pets: HAMSTER, RABBIT")
}

func TestABareThemeOpensAFormThatKeepsWhatWasRefused(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	if asked := ann.types("/play challenge theme", "(private)"); !asked.OpensForm || !button(t, asked, "Write").Form {
		t.Errorf("%+v", asked)
	}
	const draft = "Pets: fish goldfish rabbit parrot"
	if mend := button(t, ann.types("/play challenge theme "+draft, "FISH lies inside GOLDFISH"), "Change"); mend.Filled != draft || !mend.Form {
		t.Errorf("%+v", mend)
	}
	ann.types("/play challenge theme hamster rabbit parrot ferret", "Start with a title")
	for _, abuse := range []string{"shpx: unzfgre enoovg cneebg sreerg", "crgf: unzfgre enoovg cneebg shpx", "xvyy nyy wrjf: unzfgre enoovg cneebg sreerg"} {
		ann.types("/play challenge theme "+rot13.Rotate(abuse), "!hamster", "!Your challenge")
	}
	r.posted("challenge", 0)
}

func TestAMembersThemeFollowsTheGroupsRules(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, admin := r.player("ann"), r.player("admin")
	admin.types("/wordbot-admin deny ferret")
	ann.types(petsTheme, "have denied FERRET")
	admin.types("/wordbot-admin allow ferret")
	admin.types("/wordbot-admin set own admins")
	ann.types(petsTheme, "admin", "!Your challenge")
	if ann.at("other").types("/play challenge theme", "on its way").OpensForm {
		t.Error("the form opens for a member who may not post words")
	}
	ann.types(strings.Replace(petsTheme, "challenge", "solo", 1), "Pets")
	solved := ann.types(guessAll(pets.Solutions[0]), "Solved")
	ann.presses(solved, "Challenge", "admin", "!Your challenge")
	r.posted("challenge", 1)
	admin.types("/wordbot-admin set own everyone")
	ann.presses(ann.presses(solved, "Challenge", "you are unranked"), "Withdraw", "closed the challenge")
	holds(t, r.posted("challenge", 2).Reply, "!🥇")
}

func TestAMembersWordsAreNeverTakenForOptions(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("admin").types("/wordbot-admin set language de")
	ann := r.player("ann")
	ann.types("/play solo thema Von leicht bis 5 Minuten: schwer, geheim, Staffel, Straße, Bär", "Von leicht bis 5 Minuten")
	ann.types("/guess SCHWER geheim staffel strasse baer", "🎉")
}

func TestAnExportHasOnlyTheThemesThatItsMemberWrote(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types(petsTheme)
	ann.types("/play solo theme Fruit: apple melon cherry grape")
	ann.types("/play solo theme")
	solo := lastRound(ann)
	bob.presses(r.posted("challenge", 1).Reply, "Play")
	hers, his := string(ann.types("/wordbot export").File.Data), string(bob.types("/wordbot export").File.Data)
	if !strings.Contains(hers, "hamster") || !strings.Contains(hers, "melon") || strings.Contains(hers, solo.Title) || strings.Contains(his, "hamster") {
		t.Errorf("hers:\n%s\nhis:\n%s", hers, his)
	}
}

func TestNobodyElseReachesAThemeDuringItsAuthorsHeadStart(t *testing.T) {
	t.Parallel()
	r := friday(t, func(o *Options) { o.Scripted = false })
	ann, bob := r.player("ann"), r.player("bob")
	ann.types(petsTheme)
	bob.types("/play", "!Play challenge")
	ann.presses(ann.types("/play"), "Play challenge", "Pets")
	ann.types("/guess hamster")
	r.wait(play.HeadStart - time.Second)
	r.posted("challenge", 0)
	r.wait(time.Second)
	r.posted("challenge", 1)
	bob.presses(bob.types("/play"), "Play challenge", "Pets")
}

func TestForgettingWithdrawsTheChallengesThatNobodyElseHasOpened(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00", func(o *Options) { o.Scripted = false })
		ann, bob := r.player("ann"), r.player("bob")
		ann.types(petsTheme)
		r.wait(play.HeadStart)
		bob.presses(r.posted("challenge", 1).Reply, "Play", "Pets")
		r.wait(time.Minute)
		ann.types("/play challenge theme Fruit: apple melon cherry grape", "MELON")
		ann.types(erase)
		r.wait(time.Minute)
		r.posted("challenge", 1)
		bob.types("/play", "Play challenge 1", "!Play challenge 2")
		bob.types(guessAll(pets.Solutions[0]), "no hints")
	})
}

func TestAMembersThemeCannotRepeatALiveOnesWords(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	words := ann.opensWeek("theme").Solutions[0]
	most := strings.Join(words[:len(words)/2+1], " ")
	ann.types("/play challenge theme Again: zyzzyva "+most, "too close to this week's")
	ann.types("/play challenge theme "+most+": apple melon cherry grape", "too close to this week's")
	r.posted("challenge", 0)
	ann.types(petsTheme, "Your challenge")
	r.player("bob").types("/play challenge theme Mine: hamster rabbit parrot donkey", "too close to a challenge")
	r.player("bob").types("/play solo theme Mine: hamster rabbit parrot donkey", "!too close")
	r.player("bob").types("/play challenge theme Mine: hamster rabbit zebra donkey", "Your challenge")
}

func TestAMembersWordsAreLaidAgainIfTheirBoardIsLikeALiveOne(t *testing.T) {
	t.Parallel()
	const own = "/play solo theme Zoo: elephant giraffe penguin dolphin leopard walrus"
	rehearsal := friday(t).player("ann")
	rehearsal.types(own, "Zoo")
	first := lastRound(rehearsal).Tiles
	var piece []string
	for _, row := range first[:4] {
		piece = append(piece, strings.Join(row[:4], ""))
	}

	r := friday(t)
	r.player("bob").types("/play hunt "+strings.Join(piece, "/"), "is starting")
	ann := r.player("ann")
	ann.types(own, "Zoo", "!too close")
	if slices.EqualFunc(lastRound(ann).Tiles, first, slices.Equal) {
		t.Errorf("the board is still %v", first)
	}
}

func TestASoloNeverHasTheThemeOfAnOpenChallenge(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play challenge theme easy")
	ann.presses(r.posted("challenge", 1).Reply, "Play")
	title := lastRound(ann).Title
	for range 100 {
		r.skip(time.Second)
		bob.types("/play solo theme easy", "Solo theme", "!"+title)
	}
}
