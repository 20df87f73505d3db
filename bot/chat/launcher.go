package chat

import "context"

// Launcher is an [Adapter] whose platform can show the web page inside itself, as Discord does an Activity.
type Launcher interface {
	// ActivityID returns the id by which the platform knows the page, or "" while it cannot be launched. It answers from memory.
	ActivityID() string
	// Identify asks the platform whose code this is, and where the instance of the page is that they claim to be in.
	// It returns that as an [Entering] request, with the player's own token for the platform's client.
	// The error is [ErrBadCode] if the platform does not bear the claim out.
	Identify(ctx context.Context, code, instance string) (_ Request, token string, _ error)
}

// Launches reports whether an adapter can show the web page inside its platform just now.
func Launches(a Adapter) bool {
	launcher, can := a.(Launcher)
	return can && launcher.ActivityID() != ""
}
