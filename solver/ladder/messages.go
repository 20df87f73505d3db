package ladder

import (
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Messages returns the wording of each error and doubt that this package can return.
func Messages() []lexicon.Message { return messages.All() }

var messages command.Table

var (
	endsMissing     = messages.Mistake("ends_missing", "A ladder needs two words: where to start and where to end.")
	endsOutOfRange  = messages.Mistake("ends_out_of_range", "A ladder needs two words of 1 to {limit} letters.")
	optionUnknown   = messages.Mistake("option_unknown", "{piece} is not an option. After the two words may come all, everyday, flex, strict, via, avoid and using.")
	optionRepeated  = messages.Mistake("option_repeated", "{piece} may be given only once.")
	optionNeedsWord = messages.Mistake("option_needs_word", "{piece} needs a word after it.")
	viaUnknown      = messages.Mistake("via_unknown", "{piece} is not in the dictionary, so no ladder can go via it.")
	viaAvoided      = messages.Mistake("via_avoided", "A ladder cannot both go via {piece} and avoid it.")
	tooManyToAvoid  = messages.Mistake("too_many_to_avoid", "That is {count} words to avoid, and the limit is {limit}.")
	lengthsDiffer   = messages.Add(lexicon.Message{
		Code:    "lengths_differ",
		Pattern: "The words differ in length: the first has {count} letters and {piece} has {length}. Add flex to let a step add or remove a letter.",
		One:     "The words differ in length: the first has {count} letter and {piece} has {length}. Add flex to let a step add or remove a letter.",
	})

	goalAfterTo = messages.Doubt("goal_after_to", `The word after "to" was read as the goal.`, "use the first two words as the ends")
	intoAsGoal  = messages.Doubt("into_as_goal", "The first two words were read as the ends.", `use the word after "into" as the goal`)
)
