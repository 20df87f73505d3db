package boardtext

import (
	"slices"

	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Messages returns the wording of each error and doubt that this package makes.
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

	lastRowAsRow    = messages.Doubt("last_row_as_row", "The last row could also be a word to find, and was read as a row.", "look for it as a word")
	shortRowAsWord  = messages.Doubt("short_row_as_word", "What follows the last full row is not a row's length, so it was read as a word. If it is a row, check its letters.", "leave it out")
	lastLineNotRows = messages.Doubt("last_line_not_rows", "The last line was read as words to find.", "read each line as one row")
	lastLineNotRow  = messages.Doubt("last_line_not_row", "The last line was read as words to find.", "read it as a row")
	piecesAsRows    = messages.Doubt("pieces_as_rows", "The first two pieces were read as rows.", "read the first as a square and the second as a word")
	lettersAsSquare = messages.Doubt("letters_as_square", "The letters were read as a square.", "read them as one column")
	rowAsKeyword    = messages.Doubt("row_as_keyword", `"{keyword}" was read as a keyword, though it could be a row.`, "read it as a row")
	wordAsOption    = messages.Doubt("word_as_option", "The last word was read as the option.", "look for it as a word")
	optionAsWord    = messages.Doubt("option_as_word", "The name of an option was read as a word to find.", "use it as the option")
	linesAsBank     = messages.Doubt("lines_as_bank", "The lines apart from the board were read as words to find.", "read them as rows")
	linesAsRows     = messages.Doubt("lines_as_rows", "The lines after the gap were read as more rows.", "look for them as words")
	titleAsWords    = messages.Doubt("title_as_words", "The line above the board was read as words to find.", "leave it out as a title")
	wordsAsPhrase   = messages.Doubt("words_as_phrase", "Words with only a space between them were read as one phrase.", "look for each word alone")
	phraseAsWords   = messages.Doubt("phrase_as_words", "Each line was read as several words.", "look for each line as one phrase")
	starsAsBold     = messages.Doubt("stars_as_bold", "The asterisks were read as bold marks.", "read them as blank tiles")
	marksAsTiles    = messages.Doubt("marks_as_tiles", "Underscores were read as holes, and asterisks as blank tiles.", "leave them out")
	pairsAsTiles    = messages.Doubt("pairs_as_tiles", "Two letters together were read as one tile.", "give each letter a tile")
	gapsAsHoles     = messages.Doubt("gaps_as_holes", "The gaps in the rows were read as holes.", "close them up")
	dividersAsHoles = messages.Doubt("dividers_as_holes", "The marks between the letters were read as holes.", "read them as separators")
	firstRowAtLeft  = messages.Doubt("first_row_at_left", "The first row was put at the left edge, but a chat box may have dropped its indent.", "move it to the right")
)

// RowLengthError says that the row at an index is not as long as the first.
func RowLengthError(index int, row []string, width int) error {
	return rowLength.Mistake(formatRow(row), command.Number("row", index+1), command.Number("length", len(row)), command.Number("width", width))
}
