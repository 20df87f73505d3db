package chat

import "time"

// Span is a run of text. It holds no markup, and the set is closed.
type Span interface{ span() }

// Plain is ordinary text. It may hold line breaks.
type Plain string

// Strong is text that stands out.
type Strong string

// Code is text shown exactly as it is, such as a piece of a user's input.
type Code string

// Usage is a command line for the reader to type, such as "/ladder hit cog".
// An adapter that renames commands renames it too.
type Usage string

// Link is text that leads to a web page.
type Link struct{ Text, URL string }

// Mention shows a user's name without notifying them.
type Mention ID

// Role shows a role's name without notifying its members.
type Role ID

// Channel shows a channel's name, as a link where the platform has them.
type Channel ID

// Moment is a time, shown in the reader's own zone.
type Moment struct {
	At time.Time
	// Relative asks for "in 3 minutes" rather than a date and a time of day.
	// A platform that cannot keep that current shows the time with seconds.
	Relative bool
	// Distant is set if that time may be on another day, so such a platform shows its date.
	Distant bool
}

func (Plain) span()   {}
func (Strong) span()  {}
func (Code) span()    {}
func (Usage) span()   {}
func (Link) span()    {}
func (Mention) span() {}
func (Role) span()    {}
func (Channel) span() {}
func (Moment) span()  {}
func (Text) span()    {}
