package bot

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestAnAdminExportsARowForEachPlayerAndDay(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2026-12-31 12:00")
		admin, ann, bob, zelda := r.player("admin"), r.player("ann"), r.player("bob"), r.player("zelda")
		ann.name, bob.name = "=1+1", `Zoë "B", Jr`
		admin.types("/wordbot-admin export", "no results")
		ann.solves()
		zelda.solves()
		zelda.types("/wordbot hide")
		r.wait(24 * time.Hour)
		ann.solves()
		ann.types("/daily hunt")
		ann.types(guessAll(ann.day().Hunt.Everyday))
		bob.types("/daily ladder")
		bob.types("/wordbot hint")
		bob.solves()

		reply := admin.types("/wordbot-admin export", "(private)")
		want := "\uFEFFdate,player_id,name,points,ladder_points,hunt_points,hints,ranked\r\n2026-12-31,test:ann,'=1+1,10,10,,0,yes\r\n" +
			"2027-01-01,test:ann,'=1+1,20,10,10,0,yes\r\n2027-01-01,test:bob,\"Zoë \"\"B\"\", Jr\",8,8,,1,yes\r\n"
		if got := string(reply.File.Data); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
		past := admin.presses(admin.types("/wordbot-admin export 2026"), "semicolons").File
		if got := string(past.Data); !strings.HasSuffix(got, "ranked\r\n2026-12-31;test:ann;'=1+1;10;10;;0;yes\r\n") {
			t.Errorf("2026 has:\n%s", got)
		}
		admin.types("/wordbot-admin export champions", "not a period")
		if refused := ann.types("/wordbot-admin export", "manage this"); refused.File != nil {
			t.Error("a member got the file")
		}
		holds(t, r.HandlePage(t.Context(), ann.request("/wordbot export")), "chat")
	})
}

func TestAnExportOfManyReadsHasEachRowOnce(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	r.must(r.store.Update(t.Context(), admin.group, func(tx *store.Tx) error {
		// With three attempts each, a read ends within a player's day.
		for i := range 600 {
			r.must(tx.SaveAttempt(store.Attempt{Date: "2027-01-07", User: platform.ID(fmt.Sprint(i / 3)), Kind: []string{"ladder", "hunt", "other"}[i%3], Points: 2, Moves: []store.Move{{}}}))
		}
		return nil
	}))
	if data := string(admin.types("/wordbot-admin export").File.Data); strings.Count(data, ",4,2,2,0,yes") != 200 || strings.Count(data, "\n") != 201 {
		t.Errorf("got:\n%s", data)
	}
}

func TestAPlayerExportsTheirOwnDataAndNoAnswer(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann, zelda := r.player("admin"), r.player("ann"), r.player("zelda")
		export := func() (text string, groups map[chat.ID]map[string][]store.Record) {
			var data struct {
				Groups map[chat.ID]map[string][]store.Record
			}
			file := ann.types("/wordbot export", "(private)").File
			r.must(json.Unmarshal(file.Data, &data))
			return string(file.Data), data.Groups
		}
		zelda.solves()
		ann.types("/daily ladder")
		ann.types("/wordbot hint")
		ann.types("/play solo ladder")
		ann.types("/wordbot hint")
		solo := lastRound(ann).Solutions[0]
		ann.types("/play relay cold warm")
		r.wait(10 * time.Second)
		ann.types("/guess cord")
		zelda.types("/guess card")
		ann.types("/wordbot hide")
		ann.direct().types("/daily ladder")
		admin.types("/wordbot-admin ban <@ann>")

		text, groups := export()
		for _, secret := range slices.Concat(ann.day().Ladder.Par, solo, []string{"card", "test:zelda"}) {
			if strings.Contains(text, `"`+secret+`"`) {
				t.Errorf("%s is in:\n%s", secret, text)
			}
		}
		own := groups[ann.group]
		for _, table := range []string{"attempts", "bans", "players", "plays", "solos"} {
			if len(own[table]) != 1 {
				t.Fatalf("%s is not one row of %v", table, slices.Sorted(maps.Keys(own)))
			}
		}
		got := fmt.Sprintf("%s %s %s", own["players"][0]["hidden"], own["attempts"][0]["points"], own["attempts"][0]["opened_at"])
		if got != `true 0 "2027-01-08T12:00:00Z"` || !strings.Contains(text, `"hint"`) || groups[chat.PersonalGroup(ann.user)]["groups"] == nil {
			t.Errorf("got %s in:\n%s", got, text)
		}
		if theirs := string(zelda.types("/wordbot export").File.Data); !strings.Contains(theirs, `"card"`) || strings.Contains(theirs, "test:ann") {
			t.Errorf("zelda got:\n%s", theirs)
		}
		ann.types("/wordbot forget #answer:yes")
		if text, groups = export(); len(groups) > 0 {
			t.Errorf("after forget there is:\n%s", text)
		}
	})
}

func TestExportsAreLimited(t *testing.T) {
	t.Parallel()
	r := friday(t, func(o *Options) { o.Scripted = false })
	ann := r.player("ann")
	for range 10 {
		ann.types("/wordbot export", "all that")
	}
	ann.in("other").types("/wordbot export", "several exports")
	r.wait(10 * time.Minute)
	ann.types("/wordbot export", "all that")
}
