package grid

import (
	"github.com/wordbot/wordbot/solver/internal/boardtext"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Messages returns the wording of each error and doubt that this package can return.
func Messages() []lexicon.Message { return append(messages.All(), boardtext.Messages()...) }

var messages command.Table

var (
	boardEmpty        = messages.Mistake("board_empty", "A board needs at least one letter.")
	boardTooLarge     = messages.Mistake("board_too_large", "That board is {rows} by {cols}, and the limit is {limit} rows of {limit} tiles.")
	tooManyTiles      = messages.Mistake("too_many_tiles", "That board is {rows} by {cols}, and the limit is {limit} tiles in all.")
	fileTooLarge      = messages.Mistake("board_file_too_large", "That is too long: a board's file may have at most {limit} bytes.")
	tileInvalid       = messages.Mistake("tile_invalid", "{piece} is not a tile: a tile has only letters, from 1 to {limit}.")
	tooManyToTrace    = messages.Mistake("too_many_to_trace", "That is {count} words to trace, and the limit is {limit}.")
	tracedWordTooLong = messages.Mistake("traced_word_too_long", "{piece} is over the limit of {limit} letters.")
	twoReadings       = messages.Mistake("two_readings", "That can be read in two ways. Which do you mean?")

	otherBoard = messages.Doubt("other_board", "This was read as a board of {rows} by {cols}.", "read it in the other way")
	otherWords = messages.Doubt("other_words", "It is not certain where the words begin and end.", "read them in the other way")
	oneStrip   = messages.Doubt("one_strip", "This was read as a strip of {rows} by {cols}. For a board, put / between its rows.", "say that a strip is meant")
	rowAsWord  = messages.Doubt("row_as_word", "What follows row {rows} was read as a word. If it is a row, it needs {cols} letters.", "leave it out")
)
