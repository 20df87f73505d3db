package trial

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	pagePlayers, pageGroups = 500, 10
	// Each player moves every five seconds, which finishes a daily hunt in three minutes. The page looks once between two moves.
	pageRate     = 2 * pagePlayers / 5
	pageLimit    = 100 * time.Millisecond
	pageChatRate = 200
)

// pageLoad has players drag words in their daily hunts, beside Discord's load. Each load
// first runs alone, which tells a slow machine from a slow page.
func pageLoad(ctx context.Context, o Options, r *Report) error {
	rig, d, err := openDiscord(ctx, o, fakediscord.Options{Guilds: discordGroups}, discordGroups,
		"WORDBOT_PUBLIC_URL=http://localhost", "WORDBOT_WEB_ADDR=127.0.0.1:0")
	if err != nil {
		return err
	}
	defer rig.close()
	players, err := openPages(ctx, o, d)
	if err != nil {
		return err
	}
	// The pages have opened their groups' days, and so made the daily ladders live.
	dailies := map[int][]liveLadder{}
	for group := range pageGroups {
		shown, err := askUntilAnswered(ctx, d, actor{group, otherChannel, adminSeat}, "/daily ladder", "Daily ladder")
		if err != nil {
			return err
		}
		dailies[group] = laddersIn(shown.text, time.Time{})
	}
	rig.liveLadders = func(group int) []liveLadder { return dailies[group] }

	rate, seconds := o.rate(pageChatRate), o.scaled(fullSeconds/2)
	r.figure("chat's rate", "%d a second", rate)
	pages, pagesErr := drivePages(ctx, players, seconds)
	chat, chatErr := rig.measure(ctx, rate, upTo(rate*seconds))
	if err := errors.Join(pagesErr, chatErr); err != nil {
		return err
	}
	r.figure("the page alone", "%v", judge(pages, nil))
	r.figure("chat alone", "%v", judge(chat.exchanges, rig.liveLadders))
	rig.rest(ctx)

	var both sync.WaitGroup
	both.Go(func() { chat, chatErr = rig.measure(ctx, rate, upTo(rate*seconds)) })
	both.Go(func() { pages, pagesErr = drivePages(ctx, players, seconds) })
	both.Wait()
	if err := errors.Join(pagesErr, chatErr); err != nil {
		return err
	}
	rig.report(r, chat, everyPicture)
	t := judge(pages, nil)
	t.require(r, t.allAnswered(), fmt.Sprintf("%d requests of %d players' pages", t.sent, len(players)), t.String())
	r.within("  the page's 99th percentile", t.percentile(99), pageLimit)
	r.checkRules(d)
	return nil
}

// drivePages takes turns between one player's move and another's look.
func drivePages(ctx context.Context, players []*pagePlayer, seconds int) ([]*exchange, error) {
	turn := -1
	return keepTimetable(ctx, pageRate, upTo(pageRate*seconds), func() (request, error) {
		if turn++; turn%2 == 0 {
			return players[turn/2%len(players)].move(ctx)
		}
		return players[(turn+len(players))/2%len(players)].look(ctx), nil
	})
}
