package bot

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestMoveGoesWhereItFits(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
	bob.types("/daily ladder")
	cat.solves()
	par := bob.day().Ladder.Par
	ann.types("/play relay cold warm")
	step := func(p player, line string, want ...string) chat.Reply {
		t.Helper()
		r.wait(time.Second)
		return p.types(line, want...)
	}

	step(bob, "/guess zzzz", "Daily ladder", "✗")
	asked := step(bob, "/wordbot undo", "Is that for")
	bob.presses(asked, "My daily", "Daily ladder")
	step(bob, "/guess cord", "Ladder relay", "✓ CORD")
	step(bob, "/guess zzzz", "Ladder relay", "✗")
	step(bob, "/wordbot undo", "Ladder relay", "Took back")
	step(bob, "/guess "+par[1], "Daily ladder", "✓")
	step(bob, "/wordbot undo", "Daily ladder", "Took back")
	step(cat, "/guess "+par[len(par)-1], "Daily ladder", "Perfect", "!✗")
	step(cat, "/guess cord", "Ladder relay")
	step(bob.inChannel("another"), "/guess card", "Daily ladder")
}

func TestGuessThatFitsBothIsAskedAbout(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/daily hunt")
	var word string
	for _, word = range ann.day().Hunt.Everyday {
		if len(word) == 4 {
			break
		}
	}
	ann.types("/play hunt "+word+"/xxxx/xxxx/xxxx", "starting")
	ann.types("/guess "+word, "Daily hunt") // the game's board is yet to be shown
	r.wait(countdown)
	ann.presses(ann.types("/guess "+word, "Is that for"), "The channel's", "Word hunt", "✓")
}

func TestPunctuationRoundAWordNeverMatters(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types(ownHunt)
	r.wait(countdown)
	for typed, want := range map[string]string{
		"Hear.": "✓ HEAR", "line!": "✓ LINE", "heal, some": "✓ HEAL +1, SOME", "¿learn?!": "✓ LEARN", "…most… ❤️": "✓ MOST",
		"(lime)👍🏽": "✓ LIME", "- mine\n- nail": "✓ MINE +1, NAIL", "?!": "needs a word", "mo-st": "mo-st",
		"1. sole 2. mile": "MILE +1", "lost...cod": "✓ LOST +1, COD", "dome don't": "DOME +1\n✗ don't is not a word",
	} {
		ann.types("/guess "+typed, want)
	}
}

func TestOwnLadderCanGoBack(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play race cold warm")
	r.wait(countdown)
	ann.types("/guess bold bolt boot")
	ann.types("/guess Bold", "Back to BOLD", "COLD>BOLD WARM", "!✗")
	ann.types("/guess gold cold cord", "Back to COLD.\n✓ CORD\nCOLD>CORD WARM")
	r.restart()
	ann.types("/guess card", "COLD>CORD>CARD WARM")
	ann.types("/wordbot undo ALL", "Back to COLD", "\nCOLD WARM")
	ann.types("/wordbot undo all", "no step to undo")

	team := ann.inChannel("another")
	team.types("/play relay head tail")
	team.types("/guess heal teal")
	team.types("/guess heal", "in the ladder already", "HEAD>HEAL>TEAL")
	team.types("/wordbot undo all", "belongs to the team", "HEAD>HEAL>TEAL")
}

func TestLadderFinishesItselfOnlyAtPar(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
	ann.types("/play race cold warm")
	r.wait(countdown)
	ann.types("/guess cord card ward", "WARD, and so WARM", "Finished in 4 steps, on par")
	ann.types("/guess warm.", "Finished in 4 steps", "!✗")
	ann.types("/guess worm", "✗ This ladder is finished")
	bob.types("/guess cord card ward warm", "Finished in 4 steps", "!✗", "!unplayed")
	over := cat.types("/guess cord corn worn worm", "Finish with WARM in 5 steps", "Undo")
	cat.presses(over, "Finish", "Finished in 5 steps, 1 over par")

	ann, bob = ann.inChannel("another"), bob.inChannel("another")
	ann.types("/play relay head tail")
	ann.types("/guess heal teal tell tall", "The team made it in 5 steps")
	holds(t, r.posted(ann.game().ID+"/start", 1).Reply, "played TALL, and so TAIL")
	for _, p := range []player{ann, bob} {
		p.types("/guess tail", "The team made it in 5 steps", "!✗")
	}
}

func TestHintLeadsOnWhileParIsInReach(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/play relay whack stone")
	ann.types("/guess shack stack stock")
	ann.types("/wordbot hint", "Look for a word like", "!back")
	ann.types("/guess zzzzz", "✗", "Look for a word like")
	ann.types("/wordbot hint", "Play STORK next", "!Look for")
	ann.types("/guess stork", "!💡")
}

func TestPerfectIsForAFinishWithNoHints(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily ladder")
	ann.types("/wordbot hint")
	ann.solves("You made it", "8 points", "!Perfect")
}

func bonusWords(p player) (bonus []string) {
	hunt := p.day().Hunt
	board, err := grid.NewBoard(hunt.Tiles)
	p.rig.must(err)
	listing, err := grid.Query{Board: board, Moves: grid.Diagonal}.List(p.rig.Context(), lexicon.English())
	p.rig.must(err)
	for _, entry := range listing.Words {
		if len(entry.Word) >= hunt.MinLetters && !hunt.IsEveryday(entry.Word) {
			bonus = append(bonus, entry.Word)
		}
	}
	return bonus
}

func TestThreeBonusWordsEarnAFreeFirstHint(t *testing.T) {
	t.Parallel()
	r := friday(t)
	for name, c := range map[string]struct {
		hints int
		want  string
	}{"ann": {1, "10 points"}, "bob": {2, "9 points"}} {
		p := r.player(name)
		p.types("/daily hunt")
		bonus := bonusWords(p)
		p.types("/guess "+bonus[0]+" "+bonus[1], "1 more bonus word earns")
		p.types("/guess "+bonus[2], "and a free hint", "You have 1 free hint")
		p.presses(p.types("/daily hunt"), "Hint (free)", "Free hint", "3 more bonus words earn", "Hint: give the word")
		if c.hints == 2 {
			p.types("/wordbot hint", "Play "+strings.ToUpper(p.day().Hunt.Everyday[0]))
		}
		r.restart()
		p.types("/guess "+strings.Join(p.day().Hunt.Everyday, " "), c.want)
	}
}

func TestChannelHuntEndsWhenEveryWordIsFound(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play hunt cats/jjjj/jjjj/jjjj")
	r.wait(countdown)
	ann.types("/guess cat", "1 of 2 everyday words")
	holds(t, r.posted("scores", 1).Reply, "1 of 2 everyday words")
	bob.types("/guess cats", "2 of 2", "The game is over")
	holds(t, r.posted("result", 1).Reply, "found all 2 everyday words")
}

// picture returns the block of a reply that is drawn.
func picture(t testing.TB, reply chat.Reply) chat.Block {
	t.Helper()
	for _, block := range reply.Blocks {
		if board, ok := block.(chat.Board); ok && !board.TextOnly {
			return board
		}
		if ladder, ok := block.(chat.Ladder); ok && ladder.Pictured {
			return ladder
		}
	}
	t.Fatalf("no picture in:\n%s", textOf(reply))
	return nil
}

func checkPicturesFollow(p player, opened chat.Reply, words []string) {
	before := picture(p.rig, opened)
	for _, word := range words[:2] {
		reply := p.types("/guess "+word, "✓")
		if after := picture(p.rig, reply); reflect.DeepEqual(before, after) || len(reply.Summary) == 0 {
			p.rig.Errorf("after %s the picture is still %v, or there is no summary", word, after)
		}
		before = picture(p.rig, reply)
	}
}

func TestEveryAcceptedMoveChangesThePicture(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		ann.types("/play " + name)
		r.wait(countdown)
		checkPicturesFollow(ann, ann.types("/play"), answers(ann))
	})
	eachIn(t, round.Daily, func(r *rig, name string) {
		ann := r.player("ann")
		checkPicturesFollow(ann, ann.types("/daily "+name), dailySubject(ann, name).Solutions[0])
	})
}

func TestSpentTilesLeaveEveryUnfoundWordItsPath(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily hunt")
	hunt := ann.day().Hunt
	if got := picture(t, ann.types("/guess "+bonusWords(ann)[0])).(chat.Board); len(got.Traces) != 1 || got.Spent != nil {
		t.Errorf("after a bonus the board is %v", got)
	}
	var shown chat.Board
	for i, word := range hunt.Everyday[:len(hunt.Everyday)-1] {
		shown = picture(t, ann.types("/guess "+word)).(chat.Board)
		rest := ann.day().Hunt
		for _, cell := range shown.Spent {
			rest.Tiles[cell.Row][cell.Col] = "ж"
		}
		for _, unfound := range hunt.Everyday[i+1:] {
			if rest.Path(unfound) == nil {
				t.Fatalf("%s needs one of the tiles %v", unfound, shown.Spent)
			}
		}
	}
	if last := hunt.Path(hunt.Everyday[len(hunt.Everyday)-1]); len(shown.Spent) != 16-len(last) {
		t.Errorf("with one word left, %d tiles are spent", len(shown.Spent))
	}
}

func TestSecretHuntShowsNothingOfOthersWords(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types(ownHunt + " secret")
	r.wait(countdown)
	before := textOf(ann.types("/guess heal"))
	bob.types("/guess " + strings.Join(answers(bob)[:10], " "))
	if _, after, _ := strings.Cut(textOf(ann.types("/play")), "hunt\n"); !strings.HasSuffix(before, after) {
		t.Errorf("before another's moves:\n%s\nand after:\n%s", before, after)
	}
}

func TestFormOpensOnItsPosition(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	for name, multiline := range map[string]bool{"ladder": false, "hunt": true} {
		guess := button(t, ann.types("/daily "+name), "Guess")
		if form := ann.sends(chat.Opening, guess.Action.String()); !form.Dialog || len(form.Summary) == 0 || guess.Multiline != multiline {
			t.Errorf("the %s's button %v opens %v", name, guess, form)
		}
		ann.types("/wordbot hint")
		holds(t, chat.Private(ann.sends(chat.Opening, guess.Action.String()).Summary...), "💡")
		ann.types("/wordbot giveup")
		if ann.sends(chat.Opening, guess.Action.String(), "Daily "+name).Dialog {
			t.Errorf("a finished %s has a form", name)
		}
	}
	trace := button(t, ann.types("/grid hear/tlin/some/cdaw"), "Trace")
	if form := ann.sends(chat.Opening, trace.Action.String()); len(form.Blocks) > 0 {
		t.Errorf("a solver's form is replaced by:\n%s", textOf(form))
	}
}

func TestPlayerWhoHasFinishedARaceGoesOnWithADaily(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play race cold warm 30m")
	r.wait(countdown)
	ann.types("/guess cord card ward", "Finished")
	ann.types("/daily ladder")
	for _, line := range []string{"/guess zzzz", "/wordbot hint"} {
		ann.types(line, "Daily ladder")
	}
}

func TestPunctuationRoundAWordNeverMattersInACommand(t *testing.T) {
	t.Parallel()
	admin := friday(t).player("admin")
	for line, want := range map[string]string{
		"/ladder Hit, cog.": "HIT>HOT", "/ladder ¿hit? “cog”!": "HIT>HOT", "/ladder hit cog via dot.": "DOT", "/ladder hit cog all!": "map",
		"/grid hear/tlin/some/cdaw Hear.": "HEAR is on", "/grid hear/tlin/some/cdaw hear, line!": "of 2 words", "/wordbot define Cog?": "COG is accepted",
		"/daily hunt.": "Daily hunt", "/wordbot stats!": "no daily", "/wordbot top month.": "This month", "/wordbot-admin allow cxg!": "CXG now",
		"/play stop.": "No game", "/wordbot help hunt?": "A hunt: join",
	} {
		admin.types(line, want)
	}
	admin.types("/play race. Cold, warm! Hard.", "starting")
}

func TestOwnBoardMayHaveHoles(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types(ownHunt+" +count", "neither an option nor a board")
	ann.types("/play hunt hea?/tlin/some/cdaw", "no blank tiles")
	ann.types("/play hunt .ear/t_in/some/cda# 2m", "starting")
	r.wait(countdown)
	reply := ann.types("/guess earn tie", "✓ EARN", "TIE is not on the board")
	if board := picture(t, reply).(chat.Board); board.Tiles[1][1] != grid.Hole || slices.Contains(board.Spent, chat.Cell{Row: 1, Col: 1}) {
		t.Errorf("the board is %v", board)
	}
	ann.types("/grid ....../..ear./.t.in./.so??./.cda.. diagonal", "give away a hunt")
}

func TestSecondFreeHintIsAboutAnotherWord(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily hunt")
	ann.types("/guess "+strings.Join(bonusWords(ann)[:6], " "), "2 free hints")
	for range 2 {
		ann.types("/wordbot hint", "Free hint", "!Play")
	}
	ann.types("/guess "+strings.Join(ann.day().Hunt.Everyday, " "), "10 points")
}

func TestGuessGoesToTheOtherOpenDailyIfOnlyThatFits(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily ladder")
	day := ann.day()
	ann.types("/guess "+day.Hunt.Everyday[0], "Daily ladder", "✗")
	ann.types("/daily hunt")
	ann.types("/guess "+day.Ladder.Par[1], "Daily ladder", "✓")
	ann.types("/guess "+day.Hunt.Everyday[0], "Daily hunt", "✓")
	ann.types("/guess zzzz", "Daily hunt", "✗")
}
