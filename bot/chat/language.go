package chat

// Translator is a [Handler] that speaks several languages. A language is named by its
// code, such as "de". Empty means English.
type Translator interface {
	// Languages lists the codes, English first.
	Languages() []string
	// CommandsIn is [Handler.Commands] with the summaries, usages and forms in a
	// language. The names stay. Its caller should keep what it needs again.
	CommandsIn(language string) []Command
	// LanguageOf returns the language that a group had at its last request or post. It answers from memory.
	LanguageOf(group ID) string
}
