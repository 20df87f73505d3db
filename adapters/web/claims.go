package web

import "github.com/wordbot/wordbot/bot/chat"

// claims is a [chat.Claims]. Each word says whether it was found or missed.
type claims struct {
	Title   string       `json:"title"`
	Words   []listedWord `json:"words"`
	Hinted  []cell       `json:"hinted"`
	InOrder bool         `json:"inOrder"`
}

func claimsOf(c *chat.Claims) *claims {
	if c == nil {
		return nil
	}
	words := each(c.Words, func(t chat.Trace) listedWord {
		return listedWord{Word: t.Word, Path: cells(t.Path), Kind: chat.WordFound}
	})
	for i := len(words) - c.Revealed; i < len(words); i++ {
		words[i].Kind = chat.WordMissed
	}
	return &claims{c.Title, words, cells(c.Hinted), c.InOrder}
}
