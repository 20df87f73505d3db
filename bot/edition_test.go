package bot

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestReleasedPuzzlesKeepTheFirstEdition(t *testing.T) {
	t.Parallel()
	for _, fixture := range []string{"testdata/format-1.db", "testdata/format-5.db"} {
		r := newRig(t, migratedCopy(t, fixture), fixtureEnd, ownSecret)
		r.events.Store(fixtureEvents)
		ann := r.player("ann")
		sc, err := r.commands.Daily.Scopes.Read(t.Context(), ann.group, ann.user)
		r.must(err)
		overviews, err := r.commands.Rounds.Overviews(t.Context(), sc, *ann.day().Day, nil)
		r.must(err)
		for _, o := range overviews {
			if o.Words.Edition() != 0 || !o.Words.Contains("cxg") {
				t.Errorf("%s: the %s has edition %d, or lacks the group's word", fixture, o.Name, o.Words.Edition())
			}
		}
		ann.types("/wordbot share #daily:2027-01-09/ladder", "🟩")
		r.waitUntil("2027-01-15 12:00")
		ann.types("/daily ladder")
		if day := ann.day(); day.Ladder.Edition != lexicon.NewestEdition || day.Hunt.Edition != lexicon.NewestEdition {
			t.Errorf("%s: new puzzles have the editions %d and %d", fixture, day.Ladder.Edition, day.Hunt.Edition)
		}
	}
}

func TestAGermanHuntSpellsALetterWithTwoTiles(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin set language de")
	admin.types("/play hunt kaese/baerx/masse/xxxxä 4 letters")
	r.wait(countdown)
	var stored struct{ Hunt struct{ Everyday []string } }
	r.must(json.Unmarshal(admin.game().Puzzle, &stored))
	if words := stored.Hunt.Everyday; !slices.Contains(words, "käse") || slices.Contains(words, "bär") {
		t.Errorf("the words to find are %s", strings.Join(words, " "))
	}
	admin.types("/guess baer", "✗", "BÄR")
	admin.types("/guess kaese", "✓ KÄSE")
	admin.types("/guess käse", "!✓ KÄSE")
	admin.types("/guess maße", "✓ MAßE")
	admin.types("/guess masse", "✓ MASSE")
}

// makesAsReleased has the bot make puzzles from the first edition, until it restarts.
func (r *rig) makesAsReleased() {
	games := r.commands.Rounds.Games
	for i, game := range games {
		games[i].Make = func(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
			return game.Make(ctx, lex.AsOf(0), order)
		}
	}
}

// CAPRA came with edition 1.
func TestALivePuzzleGoesOnByTheWordsOfItsEdition(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"/play solo ladder copra copri", "/play relay copra copri", "/play solo hunt capra/xxxxr/xxxxt/xxxxe", "/play hunt capra/xxxxr/xxxxt/xxxxe"} {
		r := friday(t)
		admin := r.player("admin")
		admin.types("/wordbot-admin set language it")
		r.makesAsReleased()
		admin.types(line)
		r.wait(countdown)
		r.restart()
		admin.types("/guess capra", "✗", "CAPRA è entrata")
		admin.types("/play stop")
		admin.types(line)
		r.wait(countdown)
		admin.types("/guess capra", "CAPRA", "!✗")
	}
}
