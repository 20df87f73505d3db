package helpview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Mistake tells a player what went wrong, and offers what they may have meant.
func Mistake(v *view.View, commands []Command, r reason.Reason) chat.Reply {
	reply := v.Private(append([]chat.Block{v.Reason(r)}, offers(v, commands, r)...)...)
	// One question takes the place of the last, as when a schedule is chosen step by step.
	reply.Replace = r.Choices != nil
	return reply
}

func offers(v *view.View, commands []Command, r reason.Reason) []chat.Block {
	switch {
	case r.Fix.Command != "":
		return view.Fix(r.Fix)
	case r.Draft != "":
		mend := view.Primary(v.AuthorButton("authored.mend", r.Game))
		mend.Filled = r.Draft
		return []chat.Block{chat.Buttons{mend}}
	case r.Choices != nil && r.Code == "schedule.bad_zone":
		return append([]chat.Block{v.Text("schedule.did_you_mean")}, offerChoices(v, r.Choices)...)
	case r.Choices != nil:
		return offerChoices(v, r.Choices)
	case r.Code == "daily.closed":
		return []chat.Block{chat.Buttons{
			view.Primary(v.Button("button.play_today", action.Daily.With(r.Game))), v.Button("button.play_unranked", action.Daily.With(r.Date, r.Game)),
		}}
	case r.Code == "challenge.closed":
		return []chat.Block{chat.Buttons{view.Primary(v.SoloButton(r.Game))}}
	case r.Code == round.NotPlaying || r.Code == "reply.stale":
		return []chat.Block{chat.Buttons{view.Primary(v.Button("button.todays_puzzles", action.Daily.With()))}}
	case r.Code == "play.no_such_game":
		return menuBlocks(v)
	case r.Code == "command.no_such_subcommand":
		parent := commands[slices.IndexFunc(commands, func(c Command) bool { return c.Path == r.Detail })]
		return []chat.Block{v.Text("command.has_these"), examples(v, parent.Subcommands...)}
	}
	return nil
}

// offerChoices offers a few commands as buttons, and more as a menu.
func offerChoices(v *view.View, choices []chat.Option) []chat.Block {
	if len(choices) > view.MaxButtons {
		return []chat.Block{chat.Choice{Prompt: v.String("button.choose"), Options: choices}}
	}
	return view.Row(view.Each(choices, func(c chat.Option) chat.Button { return chat.Button{Label: c.Label, Action: c.Action} }))
}
