// Package check is how both fake platforms check what a bot sends.
package check

import (
	"errors"
	"fmt"
	"unicode/utf16"
)

// List collects the rules that a body breaks. The zero value is ready to use.
type List struct {
	problems []error
	seen     map[string]bool
}

// Require notes a problem unless ok.
func (c *List) Require(ok bool, problem string) {
	if !ok {
		c.problems = append(c.problems, errors.New(problem))
	}
}

// Count requires n to be from least to most.
func (c *List) Count(what string, n, least, most int) {
	if n < least || n > most {
		c.problems = append(c.problems, fmt.Errorf("%s: %d is not from %d to %d", what, n, least, most))
	}
}

// Length counts a text in UTF-16, the strictest unit that a platform may mean.
func (c *List) Length(what, text string, least, most int) {
	c.Count(what, len(utf16.Encode([]rune(text))), least, most)
}

// Unique requires an id to differ from the earlier ones of the same what.
func (c *List) Unique(what, id string) {
	if c.seen == nil {
		c.seen = map[string]bool{}
	}
	c.Require(!c.seen[what+id], what+" is repeated")
	c.seen[what+id] = true
}

// Err returns every problem so far.
func (c *List) Err() error { return errors.Join(c.problems...) }
