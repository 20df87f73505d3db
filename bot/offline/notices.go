package offline

import "github.com/wordbot/wordbot/bot/internal/meaning"

// MeaningNotices returns the credits and licences of the built-in meanings.
func MeaningNotices() string { return meaning.Notices() }
