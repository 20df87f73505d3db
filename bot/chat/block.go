package chat

// Block is one part of a reply. The set is closed. Words and tiles come in the
// letter case in which they are to be shown.
type Block interface{ block() }

// Heading titles what follows.
type Heading string

// Text is a paragraph. It is also a [Span], so phrases nest.
type Text []Span

// Note is a paragraph in small print.
type Note []Span

// Table is a short list with a line for each row, such as a ranking. It has no
// header, so each cell explains itself.
type Table struct{ Rows [][]Text }

// Ladder is a chain of words, written with arrows between them.
type Ladder struct {
	Rungs []Rung
	// Goal, if set, is a word that the ladder has yet to reach. It is shown
	// after a gap, which a picture draws as Blanks empty rows.
	Goal   string
	Blanks int
	// Pictured asks for a picture as well as the text.
	Pictured bool
	// Explained is set if the next block is a [Note] that gives the meanings of rare rungs.
	Explained bool
}

// Rung is a word of a ladder, split round the letter that its step changed or
// added. The first word, and one that lost a letter, is all Head.
type Rung struct {
	Head, Changed, Tail string
	// Rare marks a word that few people know. URL, if set, explains it.
	Rare bool
	URL  string
	// Mark is a short comment that follows the word, such as "closer".
	Mark string
}

// Word returns the whole word.
func (r Rung) Word() string { return r.Head + r.Changed + r.Tail }

// Board is a rectangle of tiles with words traced on it. It is shown as a
// picture where one can go, and otherwise as text.
type Board struct {
	Tiles    [][]string
	Traces   []Trace
	TextOnly bool
	// Spent holds the tiles that a player has no more use for. They are dimmed, and stay legible.
	Spent []Cell
	// Words is set only for the web page, where a tap traces each of them.
	Words []ListedWord
	// Claims is set in place of Traces on a board whose words share no tile.
	Claims *Claims
}

// Trace is a word's path over a board.
type Trace struct {
	Word string
	Path []Cell
}

// Cell is a tile's place, counted from 0.
type Cell struct{ Row, Col int }

// RouteMap is one picture of several ladders from the same word, with a row for
// each step and shared words merged. Its text form is the caption alone.
type RouteMap struct {
	// Routes come in order of importance. They need not be of one length, and
	// those that end on Goal meet there, in the last row.
	Routes  []Route
	Goal    string
	Caption string
}

// The most that a route map can hold and still be read on a phone.
const (
	RouteMapWidth = 6  // different words in a row
	RouteMapRows  = 32 // words in a route
)

// Route is one ladder on a map.
type Route struct {
	Words []string
	// Weight is how many players took it. Lines are thicker where more went.
	Weight int
	// Label, such as "par", highlights the route and names it in a legend.
	Label string
}

// Chart is a bar chart. Its text form is a row of characters for each bar.
type Chart struct {
	Title string
	Bars  []Bar
	// Podium asks for the first three bars, which come best first, to be drawn as a podium.
	Podium bool
}

// Bar is one figure of a chart. Value is not negative.
type Bar struct {
	Label string
	Value int
	// User, if set, is the player whose name goes with the label. Name is that name, once it is known.
	User ID
	Name string
}

// MaxAction is the most UTF-16 units in the written action of a button or an
// option, its slash included. The bot shortens longer ones before they reach
// an adapter.
const MaxAction = 100

// Buttons is a row of at most five buttons.
type Buttons []Button

// Button sends its action as a [Pressed] request.
type Button struct {
	Label   string
	Action  Action
	Primary bool
	// Form opens the [Command.Form] first. What the user enters is added to
	// the action after a space.
	Form bool
	// Multiline asks for a Form that takes many words, on several lines.
	Multiline bool
	// Filled is what the Form starts with, written as it would be submitted. It is cut at its last colon for a
	// [Form.Heading]. Only a private reply's first button with a Form may have it, since an adapter may show it.
	Filled string
	// InChosenChannel asks for a channel first, and sends the action as if it were pressed there.
	// Only a [Hosted] adapter is given such a button.
	InChosenChannel bool
}

// Choice is a menu of at most 25 options.
type Choice struct {
	Prompt  string
	Options []Option
}

// Option sends its action as a [Pressed] request.
type Option struct {
	Label  string
	Action Action
}

func (Heading) block()  {}
func (Text) block()     {}
func (Note) block()     {}
func (Table) block()    {}
func (Ladder) block()   {}
func (Board) block()    {}
func (RouteMap) block() {}
func (Chart) block()    {}
func (Buttons) block()  {}
func (Choice) block()   {}
