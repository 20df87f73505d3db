package lexicon

var (
	wordMissing    = Message{Code: "word_missing", Pattern: "A word is missing."}
	wordNotLetters = Message{Code: "word_not_letters", Pattern: "{piece} is not a word: a word has only letters."}
	wordTooLong    = Message{Code: "word_too_long", Pattern: "{piece} has {count} letters, and a word may have at most {limit}."}
	entryNotWord   = Message{Code: "entry_not_word", Pattern: "{piece} is not a word: a word has only letters, and at most {limit}."}
)

// Messages returns the wording of each error that this package makes.
func Messages() []Message { return []Message{wordMissing, wordNotLetters, wordTooLong, entryNotWord} }
