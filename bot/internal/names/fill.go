package names

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// Signature is a mention that names even a hidden player, as the author of something that
// they chose to show. [Fill] replaces it, so no adapter meets one.
type Signature struct{ chat.Mention }

// Asker is the user whose request a reply answers. A post has the zero Asker.
type Asker struct {
	User chat.ID
	store.Naming
	// Moderates is set for an admin's command, whose private reply names hidden players too.
	Moderates bool
}

// Fill puts a name in place of each mention of a player who has one, or a stand-in for an abusive name or a hidden player.
// It reads all but the asker in one statement. With an error, any of those may be hidden, so all are shown as if they were.
func Fill(db store.Reader, reply chat.Reply, asker Asker) (chat.Reply, error) {
	var others []chat.ID
	lookUp(func(user chat.ID, _ bool) (string, bool) {
		if user != asker.User {
			others = append(others, user)
		}
		return "", false
	}).reply(reply)
	namings, err := db.Names(others)
	namings[asker.User] = asker.Naming
	l := text.In(reply.Language)
	return lookUp(func(user chat.ID, signed bool) (string, bool) {
		naming, read := namings[user]
		switch hidden := naming.Hidden || !read && err != nil; {
		case !hidden, signed, asker.Moderates && !reply.Public:
			return displayname.Shown(reply.Language, naming.Name), false
		case user == asker.User && !reply.Public:
			return l.String("hide.yourself"), true
		}
		return l.String("player.forgotten"), true
	}).reply(reply), err
}
