package main

import (
	"fmt"

	"github.com/wordbot/wordbot/adapters/web"
	"github.com/wordbot/wordbot/bot/chat"
)

const mendOwnPages = "Mend the folder as docs/operator/web.md shows, or take the setting out."

// readOwnPages reads the pages that the operator has put in place of Wordbot's.
func (a *app) readOwnPages() (web.OwnPages, error) {
	own, err := web.ReadOwnPages(a.settings.PagesDir)
	if err != nil {
		return nil, a.withoutValues(fmt.Errorf("WORDBOT_PAGES_DIR cannot be used: %w. %s", err, mendOwnPages))
	}
	return own, nil
}

func (a *app) checkOwnPages(r *report) {
	switch own, err := web.ReadOwnPages(a.settings.PagesDir); {
	case err != nil:
		r.add(chat.Finding{Subject: "WORDBOT_PAGES_DIR", Detail: fmt.Sprintf("It cannot be used: %v.", err), Remedy: mendOwnPages})
	case len(own) > 0:
		r.line("ok", "WORDBOT_PAGES_DIR", "Its pages replace Wordbot's own.", "")
	}
}
