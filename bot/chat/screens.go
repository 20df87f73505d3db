package chat

// The blocks of this file are given only to the web page.

// Home is what a player can play just now, with how far they have got.
type Home struct {
	Date string
	// Streak says how long the player's is, or how to start one.
	Streak  Text
	Dailies []Card
	Lists   []CardList
}

// CardList is some cards under a title.
type CardList struct {
	Title string
	Cards []Card
}

// Card leads into one puzzle.
type Card struct {
	Title string
	Stage Stage
	// Badge is the stage in words, or the points of a puzzle that is done.
	Badge string
	// Picture is a [Board], a [Ladder] or nil.
	Picture Block
	// Detail is the task or the player's result, and Others says who else has played.
	Detail, Others Text
	Open           Button
}

// Stage is how far a player has got in a puzzle.
type Stage string

// The stages.
const (
	StageNew   Stage = "new"
	StageBegun Stage = "begun"
	StageDone  Stage = "done"
	StageLive  Stage = "live" // a channel's game that is running
)

// Finish heads a position in which the player has no more to do.
type Finish struct {
	Headline string
	// Won asks for a celebration.
	Won     bool
	Summary Text
	Figures Figures
	// Buttons shares the result, if it can be shared, and leads to the next thing to play.
	Buttons Buttons
}

// Figures is a few numbers that stand out.
type Figures []Figure

// Figure is a number as it is written, under its name.
type Figure struct{ Label, Value string }

func (Home) block()    {}
func (Finish) block()  {}
func (Figures) block() {}
