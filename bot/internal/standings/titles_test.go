package standings

import (
	"errors"
	"fmt"
	"log/slog"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestTitlesAreTheSameWhetherOrNotTheDaysAreSettled(t *testing.T) {
	const group, champions = "test:group", 2*savedAtOnce + 1
	const played calendar.Date = "2026-12-30"
	for _, settled := range []bool{false, true} {
		storetest.Each(t, func(t *testing.T, database string) {
			t.Parallel()
			s, err := store.Open(t.Context(), database, slog.New(slog.DiscardHandler))
			if err != nil {
				t.Fatal(err)
			}
			defer s.Close()
			err = s.Update(t.Context(), group, func(tx *store.Tx) error {
				play := func(user chat.ID, points int, finds ...string) error {
					return tx.SaveAttempt(store.Attempt{Date: played, User: user, Kind: "hunt", Points: points, Finds: finds, Moves: []store.Move{{}}})
				}
				err := errors.Join(tx.SaveDay(store.Day{Date: played, ClosesAt: played.Add(1).Time()}), tx.SaveDay(store.Day{Date: friday.Live, ClosesAt: friday.Live.Add(1).Time()}),
					play("test:ann", 1, "common", "rare"), play("test:removed", 1, "longest"), tx.Remove("test:removed"))
				for i := range champions {
					err = errors.Join(err, play(chat.ID(fmt.Sprint("test:", i)), 10, "common"))
				}
				return err
			})
			if settled {
				err = errors.Join(err, Settle(t.Context(), s, group, friday.Live.Time()))
			}
			_, crownErr := Crown(t.Context(), s, group, friday, func(string) bool { return false })
			titles, titlesErr := s.Read(t.Context(), group).SeasonTitles("2026-12")
			if err := errors.Join(err, crownErr, titlesErr); err != nil {
				t.Fatal(err)
			}
			want := store.Title{Season: "2026-12", Kind: store.RarestFind, User: "test:ann", Figure: champions + 1, Word: "rare"}
			if len(titles) != champions+1 || titles[champions] != want {
				t.Errorf("settled %v: %d titles, ending with %v", settled, len(titles), titles[max(len(titles)-1, 0):])
			}
		})
	}
}
