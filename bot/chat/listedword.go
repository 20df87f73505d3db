package chat

// ListedWord is a word in the list that goes with a board.
type ListedWord struct {
	Trace
	Kind WordKind
	// Places, if it is not 0, counts the places where the word lies.
	Places int
	// Worth, if set, says what each word of its length scores.
	Worth string
}

// WordKind tells apart the listed words that should look different.
type WordKind string

// The kinds of listed word. A solver's word has none, unless it is rare.
const (
	WordFound  WordKind = "found"
	WordBonus  WordKind = "bonus"
	WordTaken  WordKind = "taken" // another player was first to it
	WordMissed WordKind = "missed"
	WordRare   WordKind = "rare"
)
