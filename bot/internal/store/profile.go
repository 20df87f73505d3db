package store

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// Profile is what every request and task needs to know about its group.
type Profile struct {
	Group    chat.ID
	Settings GroupState
	// Schedule is nil if the group never had one.
	Schedule *Schedule
	// Latest is the last day that was opened, or nil.
	Latest *Day
	// Team is the group's place in a league, or nil.
	Team   *Team
	Sender Sender
	// Blocked is set if the operator has blocked the group.
	Blocked bool
}

// Sender is what a group keeps about the user who made a request.
type Sender struct {
	Player
	// LinkMark is in each of their links to the web page. It is empty until they have had one.
	LinkMark string
	Banned   bool
	// Hidden is as in a [Naming].
	Hidden bool
	// Chosen is the group that they have chosen. It is read only for [AsChosen].
	Chosen chat.ID
}

var selectProfiles = `WITH chosen AS (
		SELECT group_id AS id` + choicesHere + `AND $5 = '` + string(AsChosen) + `'
		AND NOT EXISTS (SELECT 1 FROM games WHERE group_id = $1 AND channel_id = $4 AND ending = '') ORDER BY number DESC LIMIT 1
	), own AS (
		SELECT COALESCE((SELECT id FROM groups WHERE parent_id = $1 AND club_channel = $4 AND club_channel <> '' AND ended_at = 0),
			(SELECT id FROM groups WHERE $5 <> '' AND id = COALESCE((SELECT id FROM chosen), $5) AND parent_id = $1 AND` + playedClub + `), CAST($1 AS TEXT)) AS id
	) SELECT groups.id, ` + qualified("groups", stateColumns) + `, ` + qualified("schedules", scheduleColumns) + `, ` + dayColumns + `,
		teams.league_id, teams.name, teams.last_day, teams.quit, teams.removed, teams.early_day, ` + qualified("players", playerColumns) + `, link_marks.mark, (SELECT id FROM chosen),
		EXISTS (SELECT 1 FROM players home WHERE home.group_id = COALESCE(groups.parent_id, groups.id) AND home.user_id = $2 AND home.hidden),
		EXISTS (SELECT 1 FROM bans WHERE group_id = COALESCE(groups.parent_id, groups.id) AND player_key = $3),
		EXISTS (SELECT 1 FROM blocks WHERE group_id IN (wanted.id, groups.parent_id))
	FROM (SELECT id FROM own UNION ALL SELECT league_id FROM teams WHERE group_id = (SELECT id FROM own) AND NOT gone) AS wanted
	LEFT JOIN groups ON groups.id = wanted.id
	LEFT JOIN schedules ON schedules.group_id = groups.id
	LEFT JOIN days ON days.group_id = groups.id
		AND days.day = (SELECT day FROM days WHERE group_id = groups.id AND closes_at > 0 ORDER BY day DESC LIMIT 1)
	LEFT JOIN teams ON teams.group_id = groups.id AND NOT teams.gone
	LEFT JOIN players ON players.group_id = groups.id AND players.user_id = $2
	LEFT JOIN link_marks ON link_marks.group_id = groups.id AND link_marks.user_id = $2`

type profileRow struct {
	Profile
	schedule Schedule
	latest   Day
	team     Team
}

func (p *profileRow) columns() columns {
	return slices.Concat(columns{&p.Group}, p.Settings.columns(), p.schedule.columns(), p.latest.columns(),
		columns{&p.team.League, &p.team.Name, &p.team.LastDay, &p.team.Quit, &p.team.Removed, &p.team.EarlyDay}, p.Sender.columns(), columns{&p.Sender.LinkMark, &p.Sender.Chosen, &p.Sender.Hidden, &p.Sender.Banned, &p.Blocked})
}

// Profiles reads the group, and its league if it is in one, in one statement. If the channel is a
// club of the group, it reads the club instead. A group that has nothing stored, or cannot be read, has
// the profile of a new one. The channel and the sender may be "".
func (r Reader) Profiles(channel, sender chat.ID) (own Profile, league *Profile, _ error) {
	return r.ChosenProfiles(channel, sender, "")
}

// ChosenProfiles is [Reader.Profiles], but reads the wanted club of the group if the sender has played in it.
// [AsChosen] wants the one that they have chosen, unless a game of the group is running in the channel.
func (r Reader) ChosenProfiles(channel, sender, wanted chat.ID) (own Profile, league *Profile, _ error) {
	own = Profile{Group: r.group, Settings: r.store.newGroupState()}
	rows, err := allJoined(r.session, (*profileRow).columns, selectProfiles, r.group, sender, r.banKey(sender), channel, wanted)
	for _, row := range rows {
		row.team.Group, row.team.Away = row.Group, !row.Settings.RemovedAt.IsZero()
		p := row.Profile
		p.Schedule = nilUnless(row.schedule.Zone != "", row.schedule)
		p.Latest = nilUnless(row.latest.Date != "", row.latest)
		p.Team = nilUnless(row.team.League != "", row.team)
		switch p.Group.Home() {
		case "": // a block outlasts the group's row
			own.Blocked = p.Blocked
		case r.group.Home():
			own = p
		default:
			league = &p
		}
	}
	own.Sender.User = sender
	return own, league, err
}
