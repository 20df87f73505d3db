package tableview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// TeamName shows a team's name. Only a league's founders may have none.
func TeamName(v *view.View, name string) chat.Span {
	if name == "" {
		return v.Text("league.founders")
	}
	return chat.Plain(displayname.Shown(v.Language(), name))
}

func leagueSlot(v *view.View, table standings.LeagueTable) text.Slot {
	return text.Plain("league", displayname.Shown(v.Language(), table.Name))
}

// teamRows shows a league's lines from one index to another, and the group's own if that is not among them.
func teamRows(v *view.View, teams []standings.TeamPlace, from, to int) (table chat.Table) {
	place := 0
	for i, t := range teams {
		if i == 0 || t.Points != teams[i-1].Points {
			place = i + 1
		}
		name, medal := TeamName(v, t.Name), v.Medal(place)
		if t.Own {
			name = v.Text("league.own_team", text.Span("team", name))
		}
		if t.Points == 0 {
			medal = chat.Plain("–")
		}
		if t.Own || from <= i && i < to {
			table.Rows = append(table.Rows, []chat.Text{{medal, chat.Plain(" "), name}, v.Text("unit.point", text.Count(t.Points))})
		}
	}
	return table
}

// LeagueTables shows a page of a league's tables of the live day and of the season.
func LeagueTables(v *view.View, day, season standings.LeagueTable, page int) chat.Reply {
	page, pager := turnTo(v, page, len(day.Teams), string(standings.League))
	from, to := page*view.MaxRanked, (page+1)*view.MaxRanked
	return v.Replacing(append([]chat.Block{
		v.Text("league.today", leagueSlot(v, day)), teamRows(v, day.Teams, from, to), v.Note("teams.not_final", view.Moment("at", day.FinalAt)),
		v.Text("league.season"), teamRows(v, season.Teams, from, to),
		v.Note("league.scoring", text.Number("players", store.TeamPlayers), text.Number("days", standings.BestDays)),
	}, pager...)...)
}

// LeagueRecap tells how the teams did, or nothing for a group that is in no league.
func LeagueRecap(v *view.View, id string, table standings.LeagueTable) []chat.Block {
	const maxShown = 3
	if len(table.Teams) == 0 {
		return nil
	}
	blocks := []chat.Block{v.Text(id, leagueSlot(v, table)), teamRows(v, table.Teams, 0, maxShown)}
	if !table.FinalAt.IsZero() {
		blocks = append(blocks, v.Note("teams.not_final", view.Moment("at", table.FinalAt)))
	}
	return blocks
}

// OwnTeam tells in a line how the group's team did. It returns nothing outside a league, or until the table is final.
func OwnTeam(v *view.View, table standings.LeagueTable) []chat.Block {
	own := teamRows(v, table.Teams, 0, 0).Rows
	if len(own) == 0 || !table.FinalAt.IsZero() {
		return nil
	}
	return []chat.Block{v.Text("post.team", leagueSlot(v, table), text.Span("team", own[0][0]), text.Span("points", own[0][1]))}
}

// SeasonEnd tells what a season's post had to leave out while other teams played its last date.
func SeasonEnd(s view.Scene, season store.Period, titles []store.Title, league standings.LeagueTable) chat.Reply {
	v := s.View
	blocks := append([]chat.Block{v.Heading("season.heading", monthSlot(v, season))}, LeagueRecap(v, "season.league", league)...)
	for _, t := range titles {
		blocks = append(blocks, award(s, t))
	}
	return v.Public(blocks...)
}
