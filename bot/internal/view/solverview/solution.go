// Package solverview words the answers of /ladder, /grid and define, and the mistakes in their text.
package solverview

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Solution tells a solver's answer. A first answer is public; whatever its buttons lead
// to is private, and a page takes the place of the page before.
func Solution(v *view.View, solution solve.Solution, paging solve.Paging) chat.Reply {
	f := &footer{View: v, paging: paging}
	reply := chat.Reply{Language: v.Language(), Public: !paging.Private, Replace: paging.Turned}
	switch s := solution.(type) {
	case *solve.Ladder:
		reply.Blocks = solvedLadder{f, s}.blocks()
	case *solve.Listing:
		reply.Blocks = solvedListing{solvedBoard{f, s.Board}, s.Listing}.blocks()
	case *solve.Traces:
		reply.Blocks = solvedTraces{solvedBoard{f, s.Board}, s.Traces}.blocks()
	}
	return reply
}

// Remarks says in plain English, for the doubts of a JSON answer, how text
// with two readings was taken, and whether any was passed over.
func Remarks(solution solve.Solution) (remarks []string) {
	var doubt *lexicon.Doubt
	var passedOver bool
	switch s := solution.(type) {
	case *solve.Ladder:
		doubt = s.Query.Doubt
	case *solve.Listing:
		doubt, passedOver = s.Query.Doubt, s.Query.PassedOver
	case *solve.Traces:
		doubt, passedOver = s.Query.Doubt, s.Query.PassedOver
	}
	if doubt == nil && !passedOver {
		return nil // A batch asks on every line, and should not load the catalogue for nothing.
	}
	v := view.New(nil)
	if passedOver {
		remarks = append(remarks, v.String("listing.passed_over"))
	}
	switch {
	case doubt == nil:
		return remarks
	case isTooLongToType(doubt.Text):
		return append(remarks, doubt.Taken)
	}
	return append(remarks, v.String("offer.other_reading.typed", append(readingSlots(v, doubt), text.Plain("line", doubt.Text))...))
}

func readingSlots(v *view.View, d *lexicon.Doubt) []text.Slot {
	taken, other := readings(v, d)
	return []text.Slot{text.Plain("taken", taken), text.Plain("other_way", other)}
}

// isTooLongToType is true of the text for a large board from a file.
func isTooLongToType(text string) bool { return utf8.RuneCountInString(text) > chat.MaxText }

// AskToSpoil asks before a solver's command gives away a daily or a challenge that the player has not finished.
// One that is played in another group cannot be opened from here.
func AskToSpoil(v *view.View, live spoiler.Touched, asker chat.ID, command action.Command, text string) chat.Reply {
	game, anyway := v.GameSlot("game", live.Name), v.Button("button.show_anyway", command.Tagged(action.SpoilTag.Of(live.ID), text))
	if spoiler.InOtherChannel(live.Group, asker) {
		return v.Private(v.Text("spoiler.ask_channel"), chat.Buttons{anyway})
	} else if live.Group != asker {
		return v.Private(v.Text("spoiler.ask_elsewhere", game), chat.Buttons{anyway})
	}
	id := map[round.Mode]string{round.Daily: "spoiler.ask", round.Weekly: "week.ask_to_spoil", round.Challenge: "spoiler.ask_challenge"}[live.Mode]
	return v.Private(v.Text(id, game), chat.Buttons{view.Primary(v.Button("button.play_instead", view.OpenAction(live.Ref))), anyway})
}

// KeepPrivate keeps a solver's answer from the channel, and says why if it was meant for it.
func KeepPrivate(v *view.View, reply chat.Reply, why reason.Reason) chat.Reply {
	if reply.Public {
		reply = v.Withheld(reply, why)
	}
	reply.Replace = true
	return reply
}
