package boardtext

import (
	"slices"

	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Messages returns the wording of each error that this package makes.
func Messages() []lexicon.Message { return slices.Clone(messages) }

var messages command.Table

var (
	boardMissing     = messages.Mistake("board_missing", "A board is missing: write its rows with / between them.")
	tooManyLetters   = messages.Mistake("too_many_letters", "That is too long: a board and its words may have at most {limit} letters.")
	rowLength        = messages.Mistake("row_length", "Every row must be as long as the first, but row {row}, {piece}, has a length of {length} and not {width}.")
	rowNotLetters    = messages.Mistake("row_not_letters", "{piece} cannot be on a board: a row has only letters, a dot for a hole and ? for a blank.")
	tileUnclosed     = messages.Mistake("tile_unclosed", "{piece} has a [ that is never closed.")
	arrayUnclosed    = messages.Mistake("array_unclosed", "The board's array has a [ that is never closed.")
	textBetweenRows  = messages.Mistake("text_between_rows", "{piece} stands between the rows of the board.")
	wordBeforeFind   = messages.Mistake("word_before_find", "{piece} is not a row of the board, and the words come after find.")
	sizeDiffers      = messages.Mistake("size_differs", "The first line gives the size as {piece}, but the board is {rows} by {cols}.")
	filterUnknown    = messages.Mistake("filter_unknown", "{piece} is not an option. Those with a plus are +count and +everyday.")
	shortestInvalid  = messages.Mistake("shortest_invalid", "{piece} is out of range: the shortest word may have from 1 to {limit} letters.")
	longestUnknown   = messages.Mistake("longest_unknown", "{piece} is not an option: only the shortest word can be set.")
	shortestRepeated = messages.Mistake("shortest_repeated", "{piece} is a second length for the shortest word. Give only one.")

	letterMissing = messages.Mistake("letter_missing", "A letter seems to be missing: {count} letters are one short of {side} by {side}. If one row is meant, end it with /.")
	letterExtra   = messages.Mistake("letter_extra", "There seems to be a letter too many: {count} letters are one more than {side} by {side}. If one row is meant, end it with /.")
)

// RowLengthError says that the row at an index is not as long as the first.
func RowLengthError(index int, row []string, width int) error {
	return rowLength.Mistake(formatRow(row), command.Number("row", index+1), command.Number("length", len(row)), command.Number("width", width))
}
