package boardtext

// cost is how much a reading has to assume. The cheapest reading is the likeliest.
type cost float64

// A rival that costs less than questionMargin more makes the text a question. One within doubtMargin is mentioned.
const questionMargin, doubtMargin cost = 2, 5

// roundingSlack keeps a mean that is rounded down from crossing a margin.
const roundingSlack cost = 0.001

// Is the board a rectangle of a usual size?
const (
	notSquare cost = 1
	narrow    cost = 2  // over three times as long as it is wide
	strip     cost = 8  // one row or column
	refolded  cost = 10 // a strip that is cut into a rectangle other than a square
	faulty    cost = 4  // a row of the wrong length or with a stray character, which makes the reading a mistake
)

// Are its rows written alike, and in a usual way?
const (
	gapChanges    cost = 5 // each time that rows are split otherwise than the first two
	unusualMark   cost = 2 // rows or tiles are split by a dash, say
	holesByGaps   cost = 1
	lostIndent    cost = 3
	splitByHoles  cost = 5 // a whole column of holes
	inChunks      cost = 3 // a row is made of pieces of several letters, and as much again if they are uneven
	pairAsTile    cost = 1 // each of the first three that is written as neither Th nor QU
	longTiles     cost = 3
	keywordAsRow  cost = 5
	listAsRows    cost = 2 // the rows have bullets
	unlikeFirst   cost = 4 // the first row alone has no number, or is in another case
	onlyFirstWord cost = 2 // the first row alone is a word, as a title would be
	markup        cost = 3 // the less usual meaning of * or _, or of Qu
)

// Does it end where the text changes?
const (
	endsAtSpace   cost = 4 // though the next piece would do as a row
	endsInRows    cost = 5 // the same, where rows are split by more than a space
	endsAtTightly cost = 12
	notFirst      cost = 1 // it has text above it
	startsInLine  cost = 3
	startsInBank  cost = 8
	wordsBeside   cost = 2
	wordsAbove    cost = 1
)

// Is every other character accounted for?
const (
	passedText      cost = 0.5
	passedUnknown   cost = 3 // more, if most of it is not in the dictionary
	wordsAsRows     cost = 3 // rows that are all words, under other lines or with none to find
	passedBoard     cost = 2 // a second board, set apart from this one
	passedWordAsRow cost = 2 // a word that would do as the first row
	passedRow       cost = 7
	rowsAsWords     cost = 5 // words that are alike in length, and are neither known nor on the board
	phraseOtherwise cost = 3
)

// Does it hold the words sought? A reading pays the mean of these.
const (
	wordOnBoard cost = -2
	wordKnown   cost = 1
	wordUnknown cost = 2
)

// when returns the cost if a condition holds, and otherwise nothing.
func (c cost) when(condition bool) cost {
	if condition {
		return c
	}
	return 0
}
