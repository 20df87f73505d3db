package solve

// byRoute holds a sentence for each set of options that change a ladder. Its
// first slots are the ends, and then any word that the ladder goes via.
type byRoute struct{ plain, via, everyday, viaEveryday string }

// bySource holds a sentence for the dictionary, and one for a list after "using".
type bySource struct{ dictionary, list string }

// byAvoiding holds a sentence for a request without "avoid", and one for a request with it.
type byAvoiding struct{ all, allowed string }

var (
	ladderLength = byRoute{
		plain:       "{} to {}: {}, {}.",
		via:         "{} to {} via {}: {}, {}.",
		everyday:    "{} to {} in everyday words: {}, {}.",
		viaEveryday: "{} to {} via {} in everyday words: {}, {}.",
	}
	ladderMissing = byRoute{
		plain:       "There is no ladder from {} to {}.",
		via:         "There is no ladder from {} to {} via {}.",
		everyday:    "There is no ladder from {} to {} in everyday words.",
		viaEveryday: "There is no ladder from {} to {} via {} in everyday words.",
	}

	noChain         = byAvoiding{"No chain of words connects them.", "No chain of words that you allow connects them."}
	noEverydayChain = byAvoiding{"No chain of everyday words connects them.", "No chain of everyday words that you allow connects them."}
	noListedChain   = byAvoiding{"No chain of words from your list connects them.", "No chain of words from your list that you allow connects them."}

	goalRefused = bySource{"With {}, the goal must be in the dictionary.", "With {}, the goal must be in your list."}
	endUnknown  = bySource{"{} is not in the dictionary.", "{} is not in your list."}
	endIsolated = bySource{
		"{} has no neighbours: no word in the dictionary is one step from it.",
		"{} has no neighbours: no word in your list is one step from it.",
	}
	endsIsolated = bySource{
		"{} have no neighbours: no word in the dictionary is one step from them.",
		"{} have no neighbours: no word in your list is one step from them.",
	}

	anyGoalOffer  = offer{"To allow any goal: {}", "To allow any goal, press {}.", "Try without strict"}
	anyWordsOffer = offer{"To allow rarer words: {}", "To allow rarer words, press {}.", "Try with any words"}
	flexOffer     = offer{"To let a step add or remove a letter: {}", "To let a step add or remove a letter, press {}.", "Try with flex"}
	everydayOffer = offer{"In everyday words it takes {}. To see how: {}", "In everyday words it takes {}. To see how, press {}.", "In everyday words"}
)

const (
	oneLadder        = "There is 1 shortest ladder."
	someLadders      = "There are {} shortest ladders."
	countlessLadders = "There are at least {} shortest ladders."
	everydayIntro    = "In everyday words it takes {}:"
	stepsHeading     = "Steps {} to {}:"
	ladderHeading    = "Ladder {}. Steps {} to {}:"
	mostListedNote   = "The {} most familiar are listed."
	didYouMean       = "Did you mean {}?"

	mapOfAll       = "A map of every shortest ladder."
	mapOfSome      = "A map of {} of the most familiar routes, out of {}."
	mapOfCountless = "A map of {} of the most familiar routes, out of at least {}."

	familiarLabel   = "most familiar"
	allLaddersLabel = "All shortest ladders"
)
