package adminview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Export is a file of a group's results.
type Export struct {
	File       *chat.File
	Period     standings.Period
	Rows       int
	Semicolons bool
	// MayLackNames is set if the platform was asked for more names than it gives at once.
	MayLackNames bool
}

// Exported hands an admin their file, and offers it with the other separator.
func Exported(v *view.View, e Export) chat.Reply {
	reply := v.Private(v.Text("export.results", text.Number("rows", e.Rows)))
	if e.MayLackNames {
		reply.Blocks = append(reply.Blocks, v.Note("export.names"))
	}
	other := v.Button("button.with_semicolons", action.Export.With(e.Period.String(), "semicolons"))
	if e.Semicolons {
		other = v.Button("button.with_commas", action.Export.With(e.Period.String(), "commas"))
	}
	reply.Blocks, reply.File = append(reply.Blocks, v.Note("export.separator"), chat.Buttons{other}), e.File
	return reply
}

// ExportTooLarge offers shorter periods.
func ExportTooLarge(v *view.View) chat.Reply {
	return v.Private(v.Text("export.too_large"), chat.Buttons{
		v.Button("period.year", action.Export.With(string(standings.Year))), v.Button("period.month", action.Export.With(string(standings.Month))),
		v.Button("period.last_month", action.Export.With(string(standings.PastMonth))), v.Button("period.week", action.Export.With(string(standings.Week))),
	})
}
