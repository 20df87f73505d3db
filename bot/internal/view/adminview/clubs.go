package adminview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// ClubStart is what the start of a club has done.
type ClubStart struct {
	// Again is set if the club had ended, and has its data back.
	Again bool
	// AskLanguage is set if the admin has named none.
	AskLanguage bool
	GroupPost   GroupPost
	// EndedPlay is set if the group was playing in the channel.
	EndedPlay bool
	// Unlisted is set if the club has games although the group's list of channels lacks it.
	Unlisted bool
}

// GroupPost is what became of a group's daily post when its channel became a club.
type GroupPost struct {
	BackIn chat.ID
	Paused bool
}

// ClubStarted confirms a club to an admin in the channel here, and leads on to its schedule.
func ClubStarted(v *view.View, club *scope.Scope, here chat.ID, s ClubStart) chat.Reply {
	id := "club.started"
	if s.Again {
		id = "club.started_again"
	}
	blocks := []chat.Block{view.Sentences(v.Text(id), v.Text("settings.language"))}
	buttons := chat.Buttons{view.Primary(v.Button("button.schedule", action.Schedule.With()))}
	if club.Posting() {
		blocks = append(blocks, describeSchedule(v, club, here))
		buttons = chat.Buttons{view.Primary(v.Button("button.post_now", action.Post.With()))}
	}
	if back := s.GroupPost.BackIn; back != "" {
		blocks = append(blocks, v.Text("club.post_back", text.Span("channel", chat.Channel(back))))
	} else if s.GroupPost.Paused {
		blocks = append(blocks, v.Text("club.post_paused"))
	}
	if s.EndedPlay {
		blocks = append(blocks, v.Text("reach.play_ended"))
	}
	if s.Unlisted {
		blocks = append(blocks, v.Text("reach.unlisted"))
	}
	if club.Team != nil && club.Team.LastDay != "" {
		blocks = append(blocks, v.Text("club.still_leaving"))
	}
	if s.AskLanguage {
		blocks = append(blocks, chat.Choice{Prompt: v.String("settings.choose_language"), Options: LanguageChoices()})
	}
	return v.Replacing(append(blocks, append(buttons, v.Button("button.club_settings", action.Settings.With())))...)
}

// ClubLine is a club in the list of a group's.
type ClubLine struct {
	*scope.Scope
	Players int
}

// clubsInParagraph keeps each paragraph within what a platform shows of one.
const clubsInParagraph = 10

// Clubs lists a group's clubs, and offers to start one in this channel if it can be one.
func Clubs(v *view.View, clubs []ClubLine, canStart bool) chat.Reply {
	blocks := []chat.Block{v.Text("club.none")}
	if len(clubs) > 0 {
		lines := view.Each(clubs, func(c ClubLine) chat.Text { return clubLine(v, c) })
		blocks = []chat.Block{v.Heading("club.heading")}
		for some := range slices.Chunk(lines, clubsInParagraph) {
			blocks = append(blocks, text.Join("\n", some...))
		}
	}
	blocks = append(blocks, v.Note("choice.private_unlisted"))
	if canStart {
		blocks = append(blocks, chat.Buttons{v.Button("button.start_club", action.Club.With("start"))})
	}
	return v.Private(blocks...)
}

func clubLine(v *view.View, c ClubLine) chat.Text {
	language, _ := lexicon.FindLanguage(v.In(c.Language()).Language())
	hour := v.Text("club.no_post")
	if c.Posting() {
		hour = chat.Text{chat.Plain(c.Calendar.Clock() + " " + c.Calendar.Zone.String())}
	}
	return v.Text("club.line", text.Span("channel", chat.Channel(c.Settings.ClubChannel)), text.Plain("language", language.OwnName()),
		text.Span("hour", hour), text.Count(c.Players))
}
