package chat

// Input says how a player makes a word. One of Tiles and Rungs is set.
type Input struct {
	Tiles *TileInput
	Rungs *RungInput
	// Task says what the puzzle asks for, and Progress how the player stands.
	Task, Progress Text
}

// Key is a tile, or a key of a keyboard. A hole in a board is the zero Key.
type Key struct {
	// Shown is its face, and Typed is what it adds to a guess.
	Shown, Typed string
}

// TileInput is a board on which a word is a path that uses no tile twice, with what has been found on it.
type TileInput struct {
	Keys [][]Key
	// Steps is the path rule: it holds each offset by which a path may go from one tile to the next.
	Steps []Cell
	// Pairs is set if AE, OE, UE and SS on the tiles also spell Ä, Ö, Ü and ß.
	Pairs bool
	// Spent holds the tiles that the player has no more use for, and Hinted those that the advice points to.
	Spent, Hinted []Cell
	// Found and Bonus hold the player's words in the order found, and Taken those that others were first to.
	Found, Bonus, Taken []string
	// Left counts the words still to find, of Total.
	Left  []WordsLeft
	Total int
	// Rank is the player's title, if the game has ranks, and RanksAt holds how many words each title takes.
	Rank    string
	RanksAt []int
	// Points is empty until there are some.
	Points string
	// AboutBonus explains a bonus word.
	AboutBonus string
	// Claims is set on a board whose words share no tile. Left is then empty, since their lengths are secret.
	Claims *Claims
}

// WordsLeft counts the words of one length.
type WordsLeft struct {
	Letters, Count int
	Label          string // such as "5 letters"
}

// RungInput is a column of words, to which the next is added with a keyboard.
type RungInput struct {
	Ladder
	// Back holds, for each rung, the word to guess in order to go back to it, or "".
	Back []string
	// Par is the number of steps to aim for.
	Par int
	// LastWord is the word that would end the ladder now, or "".
	LastWord string
	// MaxLetters is the most letters that the next word can be typed with.
	MaxLetters int
	Keyboard   [][]Key
}
