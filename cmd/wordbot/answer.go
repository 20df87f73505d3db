package main

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/wordbot/wordbot/bot/offline"
)

// writeAnswer adds a solution to out as a line of JSON. Its doubts are the
// warnings that were given before it, and then the remarks on its own text.
func writeAnswer(out *bytes.Buffer, solution offline.Solution, warnings []string) error {
	if err := solution.WriteJSON(out); err != nil {
		return err
	}
	return addDoubts(out, slices.Concat(warnings, solution.Remarks()))
}

// writeRefusal is [writeAnswer] for a line of a batch that has no solution.
func writeRefusal(out *bytes.Buffer, refusal error, warnings []string) error {
	return json.NewEncoder(out).Encode(struct {
		Error  string   `json:"error"`
		Doubts []string `json:"doubts,omitempty"`
	}{refusal.Error(), warnings})
}

// addDoubts adds the field "doubts" to the object on the last line of out, if there are any.
func addDoubts(out *bytes.Buffer, doubts []string) error {
	if len(doubts) == 0 {
		return nil
	}
	list, err := json.Marshal(doubts)
	if err != nil {
		return err
	}
	const end = "}\n"
	out.Truncate(out.Len() - len(end))
	out.WriteString(`,"doubts":` + string(list) + end)
	return nil
}
