package solve

import (
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// byMoves holds a sentence for each way to move.
type byMoves [grid.Lines + 1]string

// The sentences on a board. The last two slots of each are its rows and columns.
var (
	wordIsOn = byMoves{
		grid.Sides:    "{} is on this {}×{} board, without diagonals.",
		grid.Diagonal: "{} is on this {}×{} board, with diagonals.",
		grid.Lines:    "{} is on this {}×{} board, in straight lines.",
	}
	wordIsNotOn = byMoves{
		grid.Sides:    "{} is not on this {}×{} board, without diagonals.",
		grid.Diagonal: "{} is not on this {}×{} board, with diagonals.",
		grid.Lines:    "{} is not on this {}×{} board, in straight lines.",
	}
	wordGivenUp = byMoves{
		grid.Sides:    "The search gave up on {}: there are too many paths to try. It may or may not be on this {}×{} board, without diagonals.",
		grid.Diagonal: "The search gave up on {}: there are too many paths to try. It may or may not be on this {}×{} board, with diagonals.",
		grid.Lines:    "The search gave up on {}: there are too many paths to try. It may or may not be on this {}×{} board, in straight lines.",
	}
	someAreOn = byMoves{
		grid.Sides:    "Found {} of {} on this {}×{} board, without diagonals.",
		grid.Diagonal: "Found {} of {} on this {}×{} board, with diagonals.",
		grid.Lines:    "Found {} of {} on this {}×{} board, in straight lines.",
	}
	listTotal = byMoves{
		grid.Sides:    "{} worth {} on this {}×{} board, without diagonals.",
		grid.Diagonal: "{} worth {} on this {}×{} board, with diagonals.",
		grid.Lines:    "{} worth {} on this {}×{} board, in straight lines.",
	}
	listGivenUp = byMoves{
		grid.Sides:    "The search gave up with too many paths to try, so there may be more than these {} worth {} on this {}×{} board, without diagonals.",
		grid.Diagonal: "The search gave up with too many paths to try, so there may be more than these {} worth {} on this {}×{} board, with diagonals.",
		grid.Lines:    "The search gave up with too many paths to try, so there may be more than these {} worth {} on this {}×{} board, in straight lines.",
	}
	listEmpty = byMoves{
		grid.Sides:    "There are no words of three or more letters on this {}×{} board, without diagonals.",
		grid.Diagonal: "There are no words of three or more letters on this {}×{} board, with diagonals.",
		grid.Lines:    "There are no words of three or more letters on this {}×{} board, in straight lines.",
	}
	listEmptyAsAsked = byMoves{
		grid.Sides:    "There are no such words on this {}×{} board, without diagonals.",
		grid.Diagonal: "There are no such words on this {}×{} board, with diagonals.",
		grid.Lines:    "There are no such words on this {}×{} board, in straight lines.",
	}
)

const (
	wordIsTraced  = "{} is traced."
	wordPlaces    = "It lies in {}."
	wordMayRecur  = "It lies in at least {}: there are too many paths to count them all."
	foundLabel    = "Found:"
	absentLabel   = "Not on the board:"
	givenUpLabel  = "Gave up, with too many paths to try:"
	lengthHeading = "{} ({}): {}"

	countsNote       = "The number after × counts the places where a word lies."
	countsAreLowNote = "There were too many paths to count them all, so a word may lie in more places."
	shortestNote     = "Only words of {} or more are counted."
	everydayNote     = "Only everyday words are counted."
	tooShortNote     = "Shorter than {}: {}"
	notEverydayNote  = "Not among the everyday words: {}"
	titleNote        = "The text above the board was read as a title. To look for it, put it among the words."
	addDiagonalNote  = "To allow diagonal moves, add {} at the end."

	traceLabel   = "Trace a word"
	lengthPrompt = "Jump to a word length"
)

var diagonalsOffer = offer{"To allow diagonal moves: {}", "To allow diagonal moves, press {}.", "Try with diagonals"}

var traceWordsCount = lexicon.Message{Code: "trace_words_count", Pattern: "Type a word to trace, or up to {limit} of them."}
