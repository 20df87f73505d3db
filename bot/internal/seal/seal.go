// Package seal turns data into URL-safe text that only the holder of a secret can
// read or make, and that expires.
package seal

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"time"
)

// Life is how long sealed text can be opened.
const Life = 24 * time.Hour

var (
	// ErrForged means that the text was not sealed with this secret and purpose.
	ErrForged = errors.New("not sealed with this key")
	// ErrExpired comes with the data.
	ErrExpired = errors.New("sealed too long ago")
)

const timeBytes = 8

var encoding = base64.RawURLEncoding.Strict()

// Key seals with AES-GCM, whose tag is the signature. It is safe for concurrent use.
type Key struct{ aead cipher.AEAD }

// NewKey derives a key from a secret. Text sealed for one purpose does not open for another.
func NewKey(secret, purpose string) (Key, error) {
	key, err := hkdf.Key(sha256.New, []byte(secret), nil, "wordbot "+purpose, 32)
	if err != nil {
		return Key{}, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return Key{}, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return Key{aead}, err
}

// Seal returns text that opens until [Life] after now.
func (k Key) Seal(data []byte, now time.Time) string {
	expiry := binary.BigEndian.AppendUint64(nil, uint64(now.Add(Life).Unix()))
	return encoding.EncodeToString(k.aead.Seal(nil, nil, append(expiry, data...), nil))
}

// Open returns the data that was sealed.
func (k Key) Open(sealed string, now time.Time) ([]byte, error) {
	box, err := encoding.DecodeString(sealed)
	if err != nil {
		return nil, ErrForged
	}
	content, err := k.aead.Open(nil, nil, box, nil)
	if err != nil || len(content) < timeBytes {
		return nil, ErrForged
	}
	if now.Unix() >= int64(binary.BigEndian.Uint64(content)) {
		err = ErrExpired
	}
	return content[timeBytes:], err
}
