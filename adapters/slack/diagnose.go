package slack

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

const scopeRemedy = "At api.slack.com/apps, paste the output of `wordbot manifest` under App Manifest, then reinstall under Install App."

// Diagnose checks both tokens and the app's scopes. It opens no socket, so it
// takes no requests away from a bot that is running.
func (a *Adapter) Diagnose(ctx context.Context) []chat.Finding {
	var findings []chat.Finding
	switch identity, err := a.identify(ctx); {
	case err != nil:
		findings = append(findings, failedCheck(botTokenVariable, err))
	case identity.BotID == "":
		findings = append(findings, chat.Finding{Subject: botTokenVariable, Detail: "this is not a bot's token", Remedy: tokenRemedy(botTokenVariable)})
	default:
		granted := strings.Fields(strings.ReplaceAll(identity.Header.Get("X-OAuth-Scopes"), ",", " "))
		findings = append(findings,
			chat.Finding{Subject: botTokenVariable, Detail: fmt.Sprintf("signed in as @%s in %s", identity.User, identity.Team)},
			a.checkScopes(granted))
	}
	if _, err := a.socketURL(ctx); err != nil {
		return append(findings, failedCheck(appTokenVariable, err))
	}
	return append(findings, chat.Finding{Subject: appTokenVariable, Detail: "Socket Mode accepts it"})
}

func failedCheck(variable string, err error) chat.Finding {
	if rejection, ok := errors.AsType[*tokenError](err); ok {
		return chat.Finding{Subject: variable, Detail: "Slack rejected it (" + rejection.code + ")", Remedy: tokenRemedy(variable)}
	}
	return chat.Finding{
		Subject: variable, Detail: "could not be checked: " + err.Error(),
		Remedy: "Check the network, any proxy and SLACK_API_URL, then try again.",
	}
}

// checkScopes also tells an app that was made from another manifest, since a bot
// token cannot read its app's tabs or events.
func (a *Adapter) checkScopes(granted []string) chat.Finding {
	const subject = "Slack scopes"
	missing := slices.DeleteFunc(a.options.scopes(), func(scope string) bool { return slices.Contains(granted, scope) })
	switch {
	case len(granted) == 0:
		return chat.Finding{Subject: subject, Detail: "not checked, since Slack did not list them"}
	case len(missing) > 0:
		return chat.Finding{
			Subject: subject, Detail: "the app lacks " + strings.Join(missing, ", "),
			Remedy: scopeRemedy,
		}
	}
	return chat.Finding{Subject: subject, Detail: "the app has all that it needs"}
}
