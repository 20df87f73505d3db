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
)
