package web

import "github.com/wordbot/wordbot/bot/chat"

// play is a [chat.Play], with its times in milliseconds.
type play struct {
	Round     string     `json:"round"`
	Guess     string     `json:"guess"`
	Tiles     *tileInput `json:"tiles,omitempty"`
	Rungs     *rungInput `json:"rungs,omitempty"`
	Verdicts  []verdict  `json:"verdicts"`
	Advice    []*span    `json:"advice,omitempty"`
	Progress  []*span    `json:"progress,omitempty"`
	StartsIn  int64      `json:"startsIn"`
	EndsIn    int64      `json:"endsIn"`
	Standings []block    `json:"standings"`
}

type verdict struct {
	Kind chat.VerdictKind `json:"kind"`
	Text []*span          `json:"text"`
}

type key struct {
	Shown string `json:"shown"`
	Typed string `json:"typed"`
}

type cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

type wordsLeft struct {
	Letters int    `json:"letters"`
	Count   int    `json:"count"`
	Label   string `json:"label"`
}

type tileInput struct {
	Keys   [][]key     `json:"keys"`
	Steps  []cell      `json:"steps"`
	Spent  []cell      `json:"spent"`
	Hinted []cell      `json:"hinted"`
	Found  []string    `json:"found,omitempty"`
	Bonus  []string    `json:"bonus,omitempty"`
	Taken  []string    `json:"taken,omitempty"`
	Left   []wordsLeft `json:"left"`
	Total  int         `json:"total"`
	Rank   string      `json:"rank"`
	Points string      `json:"points"`
}

type rungInput struct {
	*ladder
	Back       []string `json:"back"`
	MaxLetters int      `json:"maxLetters"`
	Keyboard   [][]key  `json:"keyboard"`
}

func (e *encoder) play(p *chat.Play) *play {
	if p == nil {
		return nil
	}
	encoded := &play{
		Round: p.Round, Guess: p.Guess, Advice: e.spans(p.Advice), Progress: e.spans(p.Progress), Standings: e.blocks(p.Standings),
		StartsIn: p.StartsIn.Milliseconds(), EndsIn: p.EndsIn.Milliseconds(),
		Verdicts: each(p.Verdicts, func(v chat.Verdict) verdict { return verdict{v.Kind, e.spans(v.Text)} }),
	}
	if t := p.Tiles; t != nil {
		encoded.Tiles = &tileInput{
			Keys: keys(t.Keys), Steps: cells(t.Steps), Spent: cells(t.Spent), Hinted: cells(t.Hinted),
			Found: t.Found, Bonus: t.Bonus, Taken: t.Taken, Left: each(t.Left, func(l chat.WordsLeft) wordsLeft { return wordsLeft(l) }),
			Total: t.Total, Rank: t.Rank, Points: t.Points,
		}
	}
	if r := p.Rungs; r != nil {
		encoded.Rungs = &rungInput{ladderOf(r.Ladder), r.Back, r.MaxLetters, keys(r.Keyboard)}
	}
	return encoded
}

func keys(rows [][]chat.Key) [][]key {
	return each(rows, func(row []chat.Key) []key { return each(row, func(k chat.Key) key { return key(k) }) })
}

func cells(places []chat.Cell) []cell { return each(places, func(c chat.Cell) cell { return cell(c) }) }
