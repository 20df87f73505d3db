package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// InvitationLife is how long a code works.
const InvitationLife = 7 * 24 * time.Hour

// maxInvitations is how many of a group's codes work at once. A new one ends the oldest.
const maxInvitations = 50

// Only a digest of a code is stored, so a backup holds none.
func codeDigest(code string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(code))) }

// Invite stores a code by which the group invites another to its league.
func (t *Tx) Invite(code string, league chat.ID, now time.Time) error {
	return errors.Join(
		t.exec(`DELETE FROM invitations WHERE digest IN (SELECT digest FROM invitations WHERE group_id = $1 ORDER BY made_at DESC LIMIT 10 OFFSET $2)`,
			t.group, maxInvitations-1),
		t.exec(`INSERT INTO invitations (digest, group_id, league_id, made_at) VALUES ($1, $2, $3, $4)`, codeDigest(code), t.group, league, millis(now)))
}

// InvitedTo returns the league of a code that still works, or "".
func (r Reader) InvitedTo(code string, now time.Time) (chat.ID, error) {
	return value[chat.ID](r.session, `SELECT league_id FROM invitations WHERE digest = $1 AND made_at > $2`, codeDigest(code), millis(now.Add(-InvitationLife)))
}

// SpendInvitation ends one of the league's codes, and reports false if it had ended.
func (t *Tx) SpendInvitation(code string) (bool, error) {
	return t.changes(`DELETE FROM invitations WHERE digest = $1 AND league_id = $2`, codeDigest(code), t.group)
}

// WrongCodes returns how many wrong codes the group has tried in a run that began after a time.
func (r Reader) WrongCodes(since time.Time) (int, error) {
	return value[int](r.session, `SELECT join_tries FROM groups WHERE id = $1 AND join_tries_from > $2`, r.group, millis(since))
}

// CountWrongCode adds to a run that had this many, or with 0 begins one.
func (t *Tx) CountWrongCode(earlier int, now time.Time) error {
	if earlier == 0 {
		return t.exec(`UPDATE groups SET join_tries = 1, join_tries_from = $2 WHERE id = $1`, t.group, millis(now))
	}
	return t.exec(`UPDATE groups SET join_tries = join_tries + 1 WHERE id = $1`, t.group)
}
