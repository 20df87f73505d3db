package bot

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/upkeep"
)

// stubApplication is a token. Its Run tells of its groups and returns.
type stubApplication struct {
	*stubPlatform
	id          string
	groups      []chat.ID
	hasCommands bool
	refusal     error
}

func (s stubApplication) Application(context.Context) (string, error) { return s.id, s.refusal }
func (s stubApplication) Groups(context.Context) ([]chat.ID, error)   { return s.groups, nil }
func (s stubApplication) HasCommands(context.Context, string) (bool, error) {
	return s.hasCommands, nil
}

func (s stubApplication) Run(ctx context.Context, h chat.Handler) error {
	h.Notice(ctx, chat.Roster{Platform: platform, Groups: s.groups, Covers: func(chat.ID) bool { return true }})
	return nil
}

// runWith runs another process on the rig's database, and returns its log.
func (r *rig) runWith(token chat.Adapter, adopt ...string) (string, error) {
	var log bytes.Buffer
	o := r.options
	o.Seed, o.Adopt, o.Log = "", adopt, slog.New(slog.NewTextHandler(&log, nil))
	b, err := Open(r.Context(), o, token)
	if err != nil {
		return "", err
	}
	err = errors.Join(b.Run(r.Context()), b.Close())
	return log.String(), err
}

// accepts checks that doctor and a start both take a token.
func (r *rig) accepts(token stubApplication, adopt ...string) string {
	r.Helper()
	if found := upkeep.CheckApplication(r.Context(), r.options.Database, token, adopt); len(found) != 1 || found[0].Remedy != "" {
		r.Errorf("doctor found %+v", found)
	}
	log, err := r.runWith(token, adopt...)
	r.must(err)
	return log
}

// refuses checks that doctor and a start both refuse a token, and go on doing so.
func (r *rig) refuses(token stubApplication, why string) {
	r.Helper()
	for range 2 {
		found := upkeep.CheckApplication(r.Context(), r.options.Database, token, nil)
		if len(found) != 1 || !strings.Contains(found[0].Detail, why) || !strings.Contains(found[0].Remedy, "WORDBOT_ADOPT="+token.id) {
			r.Fatalf("doctor found %+v", found)
		}
		if log, err := r.runWith(token, "some-other"); !IsMismatch(err) || !strings.Contains(err.Error(), found[0].Remedy) || strings.Contains(log, "membership") {
			r.Fatalf("the start gave %v and logged:\n%s", err, log)
		}
	}
}

func TestAnotherApplicationsTokenIsRefused(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann := r.player("ann")
		ann.solves()
		own := stubApplication{id: "own", groups: []chat.ID{ann.group}, hasCommands: true}
		r.refuses(stubApplication{id: "other", groups: []chat.ID{"test:elsewhere"}}, "none of the database's groups")
		r.accepts(own)
		other := stubApplication{id: "other", groups: own.groups}
		r.refuses(other, "the database to own")
		r.accepts(other, "other")
		r.accepts(other)
		r.refuses(own, "the database to other")
	})
}

func TestADatabaseThatRecordedNoApplicationKnowsItsOwn(t *testing.T) {
	t.Parallel()
	t.Run("after a release was started with a wrong token", func(t *testing.T) {
		r := friday(t)
		ann := r.player("ann")
		ann.solves()
		r.Notice(t.Context(), chat.Removed{Group: ann.group})
		r.refuses(stubApplication{id: "other", groups: []chat.ID{"test:elsewhere"}, hasCommands: true}, "none of the database's groups")
		r.player("bob").in("third").solves()
		r.accepts(stubApplication{id: "own", groups: []chat.ID{ann.group}, hasCommands: true})
	})
	t.Run("if its servers have only the commands", func(t *testing.T) {
		r := friday(t)
		r.player("ann").solves()
		r.refuses(stubApplication{id: "unused"}, "none of the database's groups")
		r.accepts(stubApplication{id: "own", hasCommands: true})
	})
}

func TestNewDatabaseIsRefusedToAnApplicationThatHasCommands(t *testing.T) {
	t.Parallel()
	r := &rig{TB: t, options: Options{Database: filepath.Join(t.TempDir(), "misspelt.db")}}
	token := stubApplication{id: "own", hasCommands: true}
	r.refuses(token, "The database is new")
	r.accepts(token, "own")
	r.accepts(token)
}

func TestReleasedDatabaseWithNoGroupsIsNotNew(t *testing.T) {
	t.Parallel()
	r := &rig{TB: t, options: Options{Database: migratedCopy(t, "")}}
	db, err := sql.Open("sqlite", r.options.Database)
	r.must(err)
	_, err = db.ExecContext(t.Context(), `DELETE FROM settings; INSERT INTO settings VALUES ('secret', 'of a release')`)
	r.must(errors.Join(err, db.Close()))
	r.accepts(stubApplication{id: "own", hasCommands: true})
}

// overtaken is a replica that finds the commands of another, which started after its first look at the database.
type overtaken struct {
	stubApplication
	by func() error
}

func (o overtaken) HasCommands(context.Context, string) (bool, error) { return true, o.by() }

func TestReplicasStartTogetherOnANewDatabase(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r, token := &rig{TB: t, options: Options{Database: database}}, stubApplication{id: "own"}
		_, err := r.runWith(overtaken{token, func() error {
			var others errgroup.Group
			for range 2 {
				others.Go(func() error { _, err := r.runWith(token); return err })
			}
			return others.Wait()
		}})
		r.must(err)
	})
}

func TestAGroupIsErasedOnlyOnceItsRemovalIsConfirmed(t *testing.T) {
	t.Parallel()
	r := friday(t)
	back, gone := r.player("ann").in("back"), r.player("ann").in("gone")
	for _, p := range []player{back, gone} {
		p.solves()
		r.Notice(t.Context(), chat.Removed{Group: p.group})
	}
	r.skip(31 * 24 * time.Hour)
	if log, err := r.runWith(stubApplication{refusal: chat.ErrTokenRefused}); err == nil || strings.Contains(log, "erased") {
		t.Fatalf("a refused token gave %v and logged:\n%s", err, log)
	}
	log := r.accepts(stubApplication{id: "own", groups: []chat.ID{back.group}})
	if strings.Count(log, "erased a group") != 1 || !strings.Contains(log, "removed from\" group=test:gone") {
		t.Errorf("the log is:\n%s", log)
	}
	back.types("/wordbot stats", "10 points")
	gone.types("/wordbot stats", "no daily")
}
