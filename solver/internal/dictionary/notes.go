package dictionary

// Notes holds what is known of built-in words besides their ranks.
type Notes struct {
	// Language is the code of the words' language, whatever alphabet folds them.
	// It is empty unless they are built in.
	Language string
	// Spellings holds those that differ from their folded word, in the order of
	// those words, each with a space after it. A string for each would take twice the room.
	Spellings string
	// Inflections holds the everyday words that are not base forms.
	Inflections map[string]bool
	// Grim holds the accepted words about death, violence and the like, in sorted order.
	Grim []string
	// Crude holds the accepted words that have a crude meaning. It may be nil.
	Crude *Dictionary
	// Stems are patterns for path.Match that catch offensive words. One that starts with "!" spares words.
	Stems []string
	// Edition numbers the release of the words. Above 0, Earlier returns the edition before.
	Edition int
	Earlier func() *Dictionary
}

// WithNotes gives notes to a dictionary that is not yet shared.
func (d *Dictionary) WithNotes(notes Notes) *Dictionary {
	d.notes = notes
	return d
}

// Notes returns the notes, which are empty for an operator's list.
func (d *Dictionary) Notes() *Notes {
	if d.base != nil {
		return &d.base.notes
	}
	return &d.notes
}
