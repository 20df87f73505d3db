// Package season tests a league's whole month between a Discord server and a
// Slack workspace, through the real adapters and the fakes. The test moves the
// bot's clock, and keeps its own count of the points.
package season
