package puzzle

// NewLetter returns the index of the letter that a step changed or added.
func NewLetter(previous, word string) (at int, found bool) {
	before, letters := []rune(previous), []rune(word)
	for at < min(len(before), len(letters)) && before[at] == letters[at] {
		at++
	}
	return at, len(letters) >= len(before) && at < len(letters)
}
