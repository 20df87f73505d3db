package chat

// Claims marks a board whose words share no tile. Each word that is shown keeps its
// colour, its line and its number, which all follow from its place in Words.
type Claims struct {
	// Title is the puzzle's. A member may have typed it.
	Title string
	// Words holds the player's finds in the order found, and then any that were Revealed.
	Words    []Trace
	Revealed int
	// Hinted holds the tiles of the word that a hint points to. If InOrder is set they spell
	// it, and are to be numbered. Otherwise they come row by row.
	Hinted  []Cell
	InOrder bool
	// OnPaper asks for a picture that is fit to print.
	OnPaper bool
	// Caption is a short line that the picture has in place of its words, while it shows none.
	Caption string
}
