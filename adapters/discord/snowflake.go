package discord

import (
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A snowflake is an id whose upper bits count milliseconds from the start of 2015.
const snowflakeEpoch, snowflakeShift = 1420070400000, 22

// snowflake returns an id as a number, or 0 if it is none.
func snowflake(id string) uint64 {
	n, _ := strconv.ParseUint(id, 10, 64)
	return n
}

// snowflakeAt returns the lowest id that could be made at t.
func snowflakeAt(t time.Time) uint64 {
	return uint64(max(t.UnixMilli()-snowflakeEpoch, 0)) << snowflakeShift
}

// sentAt returns when Discord made an id.
func sentAt(id string) time.Time {
	t, err := discordgo.SnowflakeTimestamp(id)
	if err != nil {
		return time.Now()
	}
	return t
}
