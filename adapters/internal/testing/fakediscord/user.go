package fakediscord

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Interaction types.
const typedCommand, usedControl, askedCompletion, submittedForm = 2, 3, 4, 5

var (
	// ErrOffline means that the bot got nothing: the actor's shard is not connected, or the endpoint turned the request away.
	ErrOffline = errors.New("the bot is offline")
	// ErrCutOff means that the request to the endpoint failed, and the bot may or may not have got it.
	ErrCutOff = errors.New("the request to the endpoint was cut off")
)

// Command types a line such as "/ladder hit cog".
func (s *Server) Command(a Actor, line string) *Exchange { return s.typeLine(a, line, typedCommand, 0) }

// LateCommand is a line that was typed a while ago, and has been held up since.
func (s *Server) LateCommand(a Actor, line string, age time.Duration) *Exchange {
	return s.typeLine(a, line, typedCommand, age)
}

// Complete asks for suggestions for a line that is being typed.
func (s *Server) Complete(a Actor, line string) *Exchange {
	return s.typeLine(a, line, askedCompletion, 0)
}

func (s *Server) typeLine(a Actor, line string, kind int, age time.Duration) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, err := fillIn(s.offered(a), line, kind == askedCompletion)
	if err != nil {
		return &Exchange{err: err}
	}
	data["resolved"] = object{"roles": s.mentionedRoles(a.Guild, line)}
	return s.interact(a, kind, nil, data, age)
}

// Launch uses the app launcher, for an application whose entry point is left to the bot.
func (s *Server) Launch(a Actor) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.interact(a, typedCommand, nil, object{"name": "launch", "type": entryPointType}, 0)
}

// Press uses the first button or option with that label.
func (s *Server) Press(a Actor, on Message, label string) *Exchange {
	i := slices.IndexFunc(on.Controls, func(c Control) bool { return c.Label == label && !c.Disabled })
	if i < 0 {
		return &Exchange{err: fmt.Errorf("the message has no control %q", label)}
	}
	data := object{"custom_id": on.Controls[i].ID, "component_type": button}
	if option := on.Controls[i].option; option != "" {
		data["component_type"], data["values"] = stringSelect, []string{option}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.interact(a, usedControl, &on, data, 0)
}

// Say writes a plain message. Its answer, if one ever comes, is a reaction; see
// [Server.Messages] for what the bot writes back.
func (s *Server) Say(a Actor, text string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channelOf(a)
	if c == nil {
		return &Exchange{err: errNoThread}
	}
	x := newExchange(s.newID(), 0, nil)
	s.publish(c, &stored{Message: Message{ID: x.id}, author: &a, content: text, said: x})
	return x
}

var errNoThread = errors.New("the thread has not been opened")

func (s *Server) interact(a Actor, kind int, source *Message, data object, age time.Duration) *Exchange {
	c := s.channelOf(a)
	if c == nil {
		return &Exchange{err: errNoThread}
	}
	to := s.gateway.sessionFor(c.guild)
	if s.app.EndpointURL == "" && (to == nil || to.socket == nil) {
		return &Exchange{err: ErrOffline}
	}
	x := newExchange(s.oldID(age), kind, source)
	x.sent, x.heldUp = x.sent.Add(-age), age > 0
	x.channel, x.patient = c, s.options.Patient && !x.heldUp
	x.token = "interaction-token-" + rand.Text()
	s.exchanges[x.token] = x
	life := tokenLife
	if s.options.Patient {
		life = realTokenLife
	}
	time.AfterFunc(life, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.exchanges, x.token)
	})
	event := c.place(object{
		"id": x.id, "application_id": botID, "token": x.token, "type": kind, "data": data,
		"channel_id": c.id, "channel": c.json(), "app_permissions": s.botPermissions(c).text(),
		"authorizing_integration_owners": a.installs(),
	})
	switch {
	case a.Direct:
		event["context"], event["user"] = inBotDM, a.user()
	case a.GroupDM:
		event["context"], event["user"] = inOthersDM, a.user()
	default:
		event["context"], event["member"] = inGuild, a.member()
	}
	if source != nil {
		// A component that the SDK cannot decode must not cost the press.
		message := object{"id": source.ID, "components": futureComponents()}
		if source.Footer != "" {
			message["embeds"] = []object{{"type": "rich", "footer": object{"text": source.Footer}}}
		}
		if source.Private {
			message["flags"] = flagEphemeral
		}
		if m := c.message(source.ID); m != nil {
			message["content"] = m.content
		} else {
			message["webhook_id"] = botID
		}
		event["message"] = message
	}
	if s.app.EndpointURL == "" {
		to.event("INTERACTION_CREATE", event)
		return x
	}
	body, err := json.Marshal(event)
	if err != nil {
		return &Exchange{err: err}
	}
	x.delivery, x.undelivered = s.Sign(body, time.Now()), make(chan error, 1)
	go s.deliver(s.app.EndpointURL, x)
	return x
}

func (s *Server) botPermissions(c *channel) Permission {
	if !c.inGuild() || !s.hasBot(c) {
		return EmbedLinks | AttachFiles
	}
	return allPermissions &^ c.denied
}

func (a Actor) installs() object {
	switch {
	case a.Uninstalled, a.GroupDM:
		return object{"1": a.UserID()}
	case a.Direct:
		return object{"0": "0"}
	}
	return object{"0": a.GuildID()}
}

func (a Actor) member() object {
	permissions := allPermissions
	if a.Admin {
		permissions |= manageServer
	}
	return object{"user": a.user(), "nick": orNull(a.Nick), "permissions": permissions.text()}
}

// BotSays writes a message as another bot. With own set it is this bot's answer
// to a command, which is no post.
func (s *Server) BotSays(a Actor, text string, own bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.publish(s.channelOf(a), &stored{Message: Message{ID: s.newID()}, author: &a, content: text, byBot: !own, answer: own})
}
