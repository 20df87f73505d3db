package view

import "github.com/wordbot/wordbot/bot/internal/scope"

// PlanOf returns a group's plan, or nil if it has no schedule.
func PlanOf(sc *scope.Scope) *Plan {
	if sc.Schedule == nil {
		return nil
	}
	return &Plan{Schedule: *sc.Schedule, Calendar: sc.Calendar}
}

// For returns the view in a group's language.
func (v *View) For(sc *scope.Scope) *View { return v.In(sc.Language()) }
