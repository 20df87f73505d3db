package main

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
)

// checkApplications asks what a start asks: whether each token belongs with the database.
func (a *app) checkApplications(ctx context.Context, r *report, platforms []platform) {
	if a.hasProblem("WORDBOT_DATABASE") {
		return
	}
	for _, p := range platforms {
		r.add(withinTimeout(ctx, func(ctx context.Context) []chat.Finding {
			switch p := p.(type) {
			case chat.Installation:
				return upkeep.CheckApplication(ctx, a.settings.Database, p, a.settings.Adopt)
			case chat.Hosted:
				return upkeep.CheckInstalls(ctx, a.settings.Database, p.Hosting(), a.settings.Adopt)
			}
			return nil
		})...)
	}
}
