package slack

import (
	"cmp"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// installation is where the bot token belongs, as auth.test says.
type installation struct {
	// team is a workspace, or the organisation if the app is installed across it.
	team string
	// organisation is empty outside Enterprise Grid.
	organisation string
}

func newInstallation(identity *slack.AuthTestResponse) installation {
	if strings.HasPrefix(identity.TeamID, "E") {
		return installation{identity.TeamID, identity.TeamID}
	}
	return installation{identity.TeamID, identity.EnterpriseID}
}

// group returns the group of a request that names these teams, the first that is
// set counting. Callers name the installation's team and never the user's, who
// may be a guest.
//
// An install across an organisation is one group: its commands name a workspace
// but its buttons name none, and a channel may belong to several.
func (in installation) group(teams ...string) chat.ID {
	named := cmp.Or(teams...)
	if named == "" || named == in.organisation || in.team == in.organisation {
		named = in.team
	}
	return platform.ID(named)
}
