package solverview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// InputMistake words a parser's complaint. The command goes before its example.
func InputMistake(v *view.View, command action.Command, e *lexicon.InputError) chat.Reply {
	return complaint(v, e, command, v.OwnExample(e.Example))
}

func complaint(v *view.View, e *lexicon.InputError, command action.Command, example string) chat.Reply {
	said := v.Text("input."+e.Code, append(solverSlots(e.Slots), text.Span("piece", view.Quote(e.Piece)))...)
	if example != "" && v.OnPage { // its fields take no command
		said = view.Sentences(said, v.Text("input.try", text.Plain("line", v.InOwn(string(command), example))))
	} else if example != "" {
		said = view.Sentences(said, v.Text("input.try", text.Plain("line", command.With(example).String())))
	}
	return v.Private(said)
}

// FixableMistake is [InputMistake] with a button for the player's own text put right.
func FixableMistake(v *view.View, command action.Command, e *solve.FixableError) chat.Reply {
	reply := complaint(v, e.InputError, command, e.Example)
	reply.Blocks = append(reply.Blocks, view.Fix(command.With(e.Example))...)
	return reply
}

// readings words how text with two readings was taken, and the other way to take it.
func readings(v *view.View, d *lexicon.Doubt) (taken, other string) {
	id := "doubt." + d.Code
	return v.String(id+".taken", solverSlots(d.Slots)...), v.String(id + ".other_way")
}

func solverSlots(facts lexicon.Slots) (slots []text.Slot) {
	for _, fact := range facts {
		if fact.Text != "" {
			slots = append(slots, text.Plain(fact.Name, fact.Text))
		} else {
			slots = append(slots, text.Number(fact.Name, fact.Number))
		}
	}
	return slots
}
