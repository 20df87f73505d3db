package play

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Show answers a bare /play with the running game's position, or else the menu
// of games. With a game's id it answers that game's button, and joins the player.
func (s *Service) Show(ctx context.Context, r chat.Request, id string) (reply chat.Reply, err error) {
	if id == "" {
		g, err := s.running(s.Store.Read(ctx, r.Group), r)
		if g == nil || g.timeIsUp(g.now) {
			return chat.Private(s.menu()...), err
		}
		return g.position(r.User), nil
	}
	err = s.Store.Update(ctx, r.Group, func(tx *store.Tx) error {
		g, err := s.forUpdate(tx, id)
		if err != nil {
			return err
		}
		if g.timeIsUp(g.now) {
			reply = g.over()
			return nil
		}
		reply = g.position(r.User)
		if seat, err := tx.Seat(id, r.User); err != nil || seat != nil {
			return err
		}
		return tx.SaveSeat(id, r.User, store.Seat{})
	})
	return reply, err
}

func (s *Service) menu() []chat.Block {
	var table chat.Table
	var buttons chat.Buttons
	for _, g := range s.Games {
		command := "/play " + g.Name()
		table.Rows = append(table.Rows, []chat.Text{{chat.Usage(command)}, {chat.Plain(g.Summary())}})
		buttons = append(buttons, chat.Button{Label: strings.ToUpper(g.Name()[:1]) + g.Name()[1:], Command: command})
	}
	return []chat.Block{say.Text("Start a game for this channel:"), table, say.Note("{} lists the options.", chat.Usage("/wordbot help play")), buttons}
}
