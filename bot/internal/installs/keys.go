package installs

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/identity"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// stretching slows the guessing of a short key by somebody who has the database. It is part of the storage format.
const stretching = 600_000

var errOtherKey = errors.New("the token was sealed with a key that is neither WORDBOT_TOKEN_KEY nor WORDBOT_OLD_TOKEN_KEY")

// Keys seals credentials with AES-GCM. What is sealed for one group does not open for another.
type Keys struct {
	current store.Seal
	// ciphers holds the present key and any old one, by their ids.
	ciphers map[string]cipher.AEAD
}

// NewKeys derives the keys from the operator's texts.
func NewKeys(h chat.Hosting) (Keys, error) {
	k := Keys{current: store.Seal{Application: h.Application}, ciphers: map[string]cipher.AEAD{}}
	var err error
	if h.OldKey != "" {
		_, err = k.add(h.OldKey)
	}
	if err == nil {
		k.current.KeyID, err = k.add(h.Key)
	}
	return k, err
}

func (k Keys) add(text string) (id string, _ error) {
	key, err := pbkdf2.Key(sha256.New, text, []byte("wordbot installs"), stretching, 32)
	if err != nil {
		return "", err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return "", err
	}
	id = fmt.Sprintf("%.8x", sha256.Sum256(key))
	k.ciphers[id], err = cipher.NewGCMWithRandomNonce(block)
	return id, err
}

func (k Keys) seal(group chat.ID, credentials string) string {
	return base64.RawStdEncoding.EncodeToString(k.ciphers[k.current.KeyID].Seal(nil, nil, []byte(credentials), []byte(group)))
}

func (k Keys) open(group chat.ID, stored store.Install) (string, error) {
	key, known := k.ciphers[stored.KeyID]
	switch {
	case stored.Sealed == "", stored.Application != k.current.Application:
		return "", chat.ErrNotInstalled
	case !known:
		return "", errOtherKey
	}
	box, err := base64.RawStdEncoding.DecodeString(stored.Sealed)
	if err == nil {
		box, err = key.Open(nil, nil, box, []byte(group))
	}
	if err != nil {
		return "", fmt.Errorf("the sealed token is damaged, so the group has to install the bot again: %w", err)
	}
	return string(box), nil
}

// Check returns an [*identity.MismatchError] unless the keys open every one of some seals.
func (k Keys) Check(seals map[store.Seal]int) error {
	giveUp := "start once with WORDBOT_ADOPT=" + k.current.Application + ". Those workspaces keep their data, and have to add Wordbot again."
	for seal, count := range seals {
		switch {
		case seal.Application != k.current.Application:
			return &identity.MismatchError{
				Detail: fmt.Sprintf("SLACK_CLIENT_ID is another app's: %d of the database's workspaces installed %s. Nothing was changed.", count, seal.Application),
				Remedy: "Put the right credentials back, or correct WORDBOT_DATABASE. To move to this app on purpose, " + giveUp,
			}
		case k.ciphers[seal.KeyID] == nil:
			return &identity.MismatchError{
				Detail: fmt.Sprintf("WORDBOT_TOKEN_KEY is not the key that sealed the tokens of %d of the database's workspaces. Nothing was changed.", count),
				Remedy: "Put the right key back. To change the key, give the one before in WORDBOT_OLD_TOKEN_KEY. If it is lost, " + giveUp,
			}
		}
	}
	return nil
}
