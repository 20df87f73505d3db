package page

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const server chat.ID = "test:server"

var serverKey = store.KeyOf(server)

func newFeed() *Feed { return NewFeed(func(context.Context) {}, time.Now) }

// openPage has a player look at a round, in which they can guess, or with "" at the list of puzzles.
func openPage(t *testing.T, f *Feed, group, user chat.ID, round string) chat.Watcher {
	w, admitted := f.Watch(chat.Visitor{Group: group, User: user})
	if !admitted {
		t.Fatal("a page was refused")
	}
	t.Cleanup(w.Close)
	w.Reading(round)
	w.Shown(round != "", time.Time{})
	return w
}

func TestAChangeWakesOnlyThePagesThatShowIt(t *testing.T) {
	for name, c := range map[string]struct {
		change       store.Change
		soon, inTime []string
	}{
		"a private move": {store.Change{Home: serverKey, Group: serverKey, Player: store.KeyOf("daily")}, []string{"daily"}, []string{"daily", "home"}},
		"a game's move":  {store.Change{Home: serverKey, Group: serverKey, Round: store.KeyOf("G")}, []string{"game"}, []string{"game", "home"}},
		"a setting":      {store.Change{Home: serverKey, Group: serverKey}, []string{"club", "daily", "game", "home"}, []string{"club", "daily", "game", "home"}},
		"anything":       {store.Change{}, []string{"club", "daily", "game", "home", "other"}, []string{"club", "daily", "game", "home", "other"}},
	} {
		synctest.Test(t, func(t *testing.T) {
			f := newFeed()
			pages := map[string]chat.Watcher{
				"daily": openPage(t, f, server, "daily", "#daily:2027-01-08/hunt"), "game": openPage(t, f, server, "game", "#game:G"), "home": openPage(t, f, server, "home", ""),
				"club": openPage(t, f, chat.ClubOf(server, "test:channel"), "club", ""), "other": openPage(t, f, "test:other", "other", ""),
			}
			f.Note(c.change)
			for i, want := range [][]string{c.soon, c.inTime} {
				time.Sleep([]time.Duration{200 * time.Millisecond, time.Minute}[i])
				var woken []string
				for page, w := range pages {
					if len(w.Stale()) > 0 {
						woken = append(woken, page)
					}
				}
				if slices.Sort(woken); !slices.Equal(woken, want) {
					t.Errorf("%s woke %v, want %v", name, woken, want)
				}
			}
		})
	}
}

func TestABigGroupIsReadAtAPaceThatHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFeed()
		var crowd []chat.Watcher
		for i := range 1000 {
			crowd = append(crowd, openPage(t, f, server, chat.ID(fmt.Sprint(i)), ""))
		}
		other := openPage(t, f, "test:other", "other", "")
		wokenAfter := func(c store.Change, wait time.Duration, least, most int) {
			t.Helper()
			f.Note(c)
			time.Sleep(wait)
			if woken := len(slices.DeleteFunc(slices.Clone(crowd), func(w chat.Watcher) bool { return len(w.Stale()) == 0 })); woken < least || woken > most {
				t.Errorf("%d pages were woken in %v, want %d to %d", woken, wait, least, most)
			}
		}
		wokenAfter(store.Change{Home: serverKey, Group: serverKey, Player: store.KeyOf("ann")}, 3*time.Second, 4, 10)
		wokenAfter(store.Change{}, 50*time.Millisecond, 40, 100)
		if len(other.Stale()) == 0 {
			t.Error("another group's page waits behind them")
		}
		wokenAfter(store.Change{}, 3*time.Second, 1000, 1000)
	})
}
