package chat

// Command declares a slash command or a subcommand. Help, Discord's
// registration and Slack's manifest all derive from these.
type Command struct {
	Name    string // without the slash
	Summary string // at most 100 characters
	// Argument describes the one piece of free text that follows the name. It
	// is nil if there is none, as with a command that has Subcommands.
	Argument    *Argument
	Subcommands []Command
	// AdminOnly lets a platform hide the command. The bot checks for itself.
	AdminOnly bool
	// Form is what a [Button] with this command opens, if it asks for input.
	Form Form
}

// Argument is the text that a command takes.
type Argument struct {
	Name     string // one lower-case word
	Usage    string // such as "FROM TO [options]"; at most 100 characters
	Required bool
	// Completes is set if [Handler.Complete] has suggestions for it.
	Completes bool
}

// Form asks for text.
type Form struct {
	Title string // at most 24 characters
	Label string // at most 45 characters
	// Heading, if set, labels a short input above the other. Its value comes first, and a colon joins the two.
	Heading string
}
