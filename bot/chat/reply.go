package chat

import "time"

// Reply is a message from the bot. It is complete as text; pictures add to it.
// An adapter escapes it, fits it to the platform's limits, and pings nobody but Ping.
type Reply struct {
	// Public shows the reply to the whole channel, not to the sender alone.
	Public bool
	// Replace puts the reply in place of the message whose control was used,
	// if both are private. Otherwise it is a new message.
	Replace bool
	// Dialog marks a private position that the player goes on acting on. Where
	// a platform can keep a window open, a press that is answered this way may
	// open one, with an input in place of the reply's button that has a Form.
	Dialog bool
	Blocks []Block
	// Summary is the little of a Dialog that a player needs to see while typing, for
	// a form that covers the reply. It holds no controls.
	Summary []Block
	// OpensForm asks for the form of the reply's first button that has one to open at once, in place of the reply.
	OpensForm bool
	// Changing marks an edit that is one of many. It is not urgent, and where an edit
	// cannot bring a new picture, that goes as text alone.
	Changing bool
	// Ping is a role that [Adapter.Post] mentions and notifies. Nothing else reads it.
	Ping ID
	// Language is the code of the language that the blocks are in, such as "en".
	// Empty means English.
	Language string
	// Reaction answers a [Said] request.
	Reaction Reaction
	// Play is set if the blocks show a position.
	Play *Play
	// StaleAt is when the clock alone will next change the answer to a [Watching] request, if that is known.
	StaleAt time.Time
	// File goes with a private answer to a request. An adapter that cannot deliver it says so in place of the blocks.
	File *File
	// Chosen is set if the sender has just chosen where to play. Their own page of the bot is then to be
	// shown afresh, and the web page goes on in that place.
	Chosen *Place
	// Launch asks a [Launcher] to open the web page in place of the reply, which is shown if it cannot.
	Launch bool
	// Secret answers an [Entering] request. It is that of a link to the web page.
	Secret string
	// Unanswered is set if the bot was too busy or failed, so that the same request may succeed later.
	Unanswered bool
}

// Private returns a reply that only the sender sees.
func Private(blocks ...Block) Reply { return Reply{Blocks: blocks} }

// Public returns a reply that the channel sees.
func Public(blocks ...Block) Reply { return Reply{Public: true, Blocks: blocks} }

// Reaction is a mark on a user's message.
type Reaction int

// The reactions.
const (
	NoReaction Reaction = iota
	Accepted            // the move counts
	Refused             // it was meant as a move and is not a legal one
	Repeated            // somebody has played it already
	TooSoon             // the player has to wait
)
