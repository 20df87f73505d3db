package page

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"time"
)

// sealLife is how long sealed text can be opened.
const sealLife = 24 * time.Hour

const timeBytes = 8

var encoding = base64.RawURLEncoding.Strict()

// sealKey turns data into URL-safe text that expires, and that only the holder of a secret can
// read or make. It uses AES-GCM, whose tag is the signature. It is safe for concurrent use.
type sealKey struct{ aead cipher.AEAD }

// newKey derives a key from a secret. Text sealed for one purpose does not open for another.
func newKey(secret, purpose string) (sealKey, error) {
	key, err := hkdf.Key(sha256.New, []byte(secret), nil, "wordbot "+purpose, 32)
	if err != nil {
		return sealKey{}, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return sealKey{}, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return sealKey{aead}, err
}

// Seal returns text that opens until sealLife after now.
func (k sealKey) Seal(data []byte, now time.Time) string {
	expiry := binary.BigEndian.AppendUint64(nil, uint64(now.Add(sealLife).Unix()))
	return encoding.EncodeToString(k.aead.Seal(nil, nil, append(expiry, data...), nil))
}

// Open returns the data that this key sealed, or nil, and whether it has yet to expire.
func (k sealKey) Open(sealed string, now time.Time) (data []byte, valid bool) {
	data, ends := k.read(sealed)
	return data, isLive(ends, now)
}

// read returns the data that this key sealed, or nil, and when it expires.
func (k sealKey) read(sealed string) (data []byte, ends time.Time) {
	box, err := encoding.DecodeString(sealed)
	if err != nil {
		return nil, ends
	}
	content, err := k.aead.Open(nil, nil, box, nil)
	if err != nil || len(content) < timeBytes {
		return nil, ends
	}
	return content[timeBytes:], time.Unix(int64(binary.BigEndian.Uint64(content)), 0)
}

// isLive refuses text that was sealed while the clock was far ahead, which would last for as long as the error.
func isLive(ends, now time.Time) bool { return ends.After(now) && ends.Sub(now) < 2*sealLife }
