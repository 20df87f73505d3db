package web

import "github.com/wordbot/wordbot/bot/chat"

// play is a [chat.Play], with its times in milliseconds.
type play struct {
	Round string `json:"round"`
	Guess string `json:"guess"`
	wordInput
	Controls  []control `json:"controls"`
	Final     wordInput `json:"final"`
	Verdicts  []verdict `json:"verdicts"`
	Advice    []*span   `json:"advice,omitempty"`
	StartsIn  int64     `json:"startsIn"`
	EndsIn    int64     `json:"endsIn"`
	Standings []block   `json:"standings"`
	Review    *block    `json:"review,omitempty"`
}

type wordInput struct {
	Tiles    *tileInput `json:"tiles,omitempty"`
	Rungs    *rungInput `json:"rungs,omitempty"`
	Task     []*span    `json:"task,omitempty"`
	Progress []*span    `json:"progress,omitempty"`
}

type control struct {
	Label      string `json:"label"`
	Note       string `json:"note"`
	Command    string `json:"command"`
	ForVerdict bool   `json:"forVerdict"`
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
	Keys       [][]key     `json:"keys"`
	Steps      []cell      `json:"steps"`
	Pairs      bool        `json:"pairs,omitempty"`
	Spent      []cell      `json:"spent"`
	Hinted     []cell      `json:"hinted"`
	Found      []string    `json:"found,omitempty"`
	Bonus      []string    `json:"bonus,omitempty"`
	Taken      []string    `json:"taken,omitempty"`
	Left       []wordsLeft `json:"left"`
	Total      int         `json:"total"`
	Rank       string      `json:"rank"`
	RanksAt    []int       `json:"ranksAt,omitempty"`
	Points     string      `json:"points"`
	AboutBonus string      `json:"aboutBonus"`
	Claims     *claims     `json:"claims,omitempty"`
}

type rungInput struct {
	*ladder
	Back       []string `json:"back"`
	Par        int      `json:"par"`
	LastWord   string   `json:"lastWord"`
	MaxLetters int      `json:"maxLetters"`
	Keyboard   [][]key  `json:"keyboard"`
}

func (e *encoder) play(p *chat.Play) *play {
	if p == nil {
		return nil
	}
	return &play{
		Round: p.Round, Guess: p.Guess, Advice: e.spans(p.Advice), Standings: e.blocks(p.Standings),
		wordInput: e.input(p.Input), Final: e.input(p.Final), Controls: each(p.Controls, controlOf),
		StartsIn: p.StartsIn.Milliseconds(), EndsIn: p.EndsIn.Milliseconds(),
		Review:   reviewBlock(p.Review),
		Verdicts: each(p.Verdicts, func(v chat.Verdict) verdict { return verdict{v.Kind, e.spans(v.Text)} }),
	}
}

func controlOf(c chat.Control) control {
	encoded := control{Label: c.Label, Note: c.Note, ForVerdict: c.ForVerdict}
	if c.Action.Command != "" {
		encoded.Command = c.Action.String()
	}
	return encoded
}

func (e *encoder) input(in chat.Input) wordInput {
	encoded := wordInput{Task: e.spans(in.Task), Progress: e.spans(in.Progress)}
	if t := in.Tiles; t != nil {
		encoded.Tiles = &tileInput{
			Keys: keys(t.Keys), Steps: cells(t.Steps), Pairs: t.Pairs, Spent: cells(t.Spent), Hinted: cells(t.Hinted),
			Found: t.Found, Bonus: t.Bonus, Taken: t.Taken, Left: each(t.Left, func(l chat.WordsLeft) wordsLeft { return wordsLeft(l) }),
			Total: t.Total, Rank: t.Rank, RanksAt: t.RanksAt, Points: t.Points, AboutBonus: t.AboutBonus, Claims: claimsOf(t.Claims),
		}
	}
	if r := in.Rungs; r != nil {
		encoded.Rungs = &rungInput{ladderOf(r.Ladder), r.Back, r.Par, r.LastWord, r.MaxLetters, keys(r.Keyboard)}
	}
	return encoded
}

func keys(rows [][]chat.Key) [][]key {
	return each(rows, func(row []chat.Key) []key { return each(row, func(k chat.Key) key { return key(k) }) })
}

func cells(places []chat.Cell) []cell { return each(places, func(c chat.Cell) cell { return cell(c) }) }
