package export

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
)

// byteOrderMark makes Excel read a file as UTF-8.
const byteOrderMark = "\uFEFF"

// CSV writes the results with a column for each of some games. An id keeps its platform in front, so Excel does not round it.
func (r Results) CSV(name string, games []string, separator rune) (*chat.File, error) {
	header := []string{"date", "player_id", "name", "points"}
	for _, game := range games {
		header = append(header, game+"_points")
	}
	who := map[chat.ID][]string{}
	for user, name := range r.Names {
		who[user] = []string{asText(string(user)), asText(name)}
	}
	out := bytes.NewBufferString(byteOrderMark)
	w := csv.NewWriter(out)
	w.Comma, w.UseCRLF = separator, true
	_ = w.Write(append(header, "hints", "ranked")) // Error reports any failure
	for _, row := range r.Rows {
		_ = w.Write(row.cells(who[row.User], games))
		if out.Len() > chat.MaxFile {
			break
		}
	}
	w.Flush()
	if out.Len() > chat.MaxFile {
		return nil, ErrTooLarge
	}
	return &chat.File{Name: name + ".csv", MediaType: "text/csv; charset=utf-8", Data: out.Bytes()}, w.Error()
}

func (row Row) cells(who, games []string) []string {
	total, byGame, ranked := 0, make([]string, len(games)), "yes"
	for i, game := range games {
		if points, played := row.Points[game]; played {
			total, byGame[i] = total+points, strconv.Itoa(points)
		}
	}
	if row.Unranked {
		ranked = "no"
	}
	return append(append([]string{string(row.Date), who[0], who[1], strconv.Itoa(total)}, byGame...), strconv.Itoa(row.Hints), ranked)
}

var (
	// A formula can also start after a separator, since an Excel that expects the other separator splits a name there.
	formula = regexp.MustCompile(`(^|[,;\t\r\n])([\s\pZ\p{Cf}"]*[-=+@＝＋－＠])`)
	// figure is a name that Excel would turn into a number, a date or a time.
	figure = regexp.MustCompile(`^[($.]?\d[-\d\s.,:/%eE+)]*$`)
)

// asText puts an apostrophe before whatever a spreadsheet would not leave as text.
func asText(cell string) string {
	if figure.MatchString(cell) {
		cell = "'" + cell
	}
	return formula.ReplaceAllString(cell, "$1'$2")
}
