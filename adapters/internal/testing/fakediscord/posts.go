package fakediscord

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

const nonceLife = 2 * time.Minute

// stored is a message in a channel's history.
type stored struct {
	Message
	author *Actor // nil for the bot
	// These make it another bot's message, or this bot's answer to a command.
	byBot, answer bool
	content       string
	embeds        int
	created       time.Time
	nonce         string
	said          *Exchange // awaits a reaction
}

// json leaves out the nonce, as Discord's history does.
func (m *stored) json(c *channel) object {
	message := c.place(object{
		"id": m.ID, "type": 0, "channel_id": c.id, "author": botUser(), "content": m.content,
		"embeds": slices.Repeat([]object{{"type": "rich"}}, m.embeds),
	})
	switch {
	case m.answer:
		message["webhook_id"] = botID
	case m.byBot:
		message["author"] = object{"id": m.author.UserID(), "username": "otherbot", "bot": true}
	case m.author != nil && !c.inGuild():
		message["author"] = m.author.user()
	case m.author != nil:
		message["author"], message["member"] = m.author.user(), object{"nick": orNull(m.author.Nick)}
	}
	return message
}

// revise writes a request's message into m, or returns the refusal.
func (s *Server) revise(c *call, m *stored) (p payload, refusal *response) {
	if err := c.decode(&p); err != nil {
		return p, new(s.invalid(c, err))
	}
	for _, stripped := range s.options.Strips {
		p.Content = strings.ReplaceAll(p.Content, string(stripped), "")
	}
	shown, err := p.message(c.uploads, c.Method == http.MethodPost && c.channel.inGuild())
	if err != nil {
		return p, new(s.invalid(c, err))
	}
	if len(c.uploads) > 0 && !c.channel.allows(AttachFiles) {
		return p, new(forbidden())
	}
	if !c.channel.allows(EmbedLinks) {
		p.Embeds, shown.Text = nil, p.Content
	}
	shown.ID, shown.Edits = m.ID, m.Edits
	m.Message, m.content, m.embeds = shown, p.Content, len(p.Embeds)
	return p, nil
}

func (s *Server) post(c *call) response {
	right := SendMessages
	if c.channel.kind == threadChannel || c.channel.kind == privateThread {
		right = SendInThreads
	}
	if c.channel.kind == privateThread && !c.channel.joined {
		return noAccess()
	}
	if c.channel.refusesBot {
		return failure(http.StatusForbidden, 50007, "Cannot send messages to this user")
	}
	if !c.channel.allows(right) {
		return forbidden()
	}
	return s.limited(c, 5, 5*time.Second, func() response {
		m := &stored{Message: Message{ID: s.newID()}, created: time.Now()}
		p, refusal := s.revise(c, m)
		if refusal != nil {
			return *refusal
		}
		repeats := func(old *stored) bool {
			return p.EnforceNonce && p.Nonce != "" && old.nonce == p.Nonce && time.Since(old.created) < nonceLife
		}
		if i := slices.IndexFunc(c.channel.history, repeats); i >= 0 {
			return ok(c.channel.history[i].json(c.channel))
		} else if slices.ContainsFunc(c.channel.erased, repeats) {
			return unknownMessage()
		}
		m.nonce = p.Nonce
		s.stats.Posts++
		s.publish(c.channel, m)
		return ok(m.json(c.channel))
	})
}

// publish adds a message to a channel, and tells the bot if it asked to hear.
func (s *Server) publish(c *channel, m *stored) {
	c.history = append(c.history, m)
	to := s.gateway.sessionFor(c.guild)
	intent := intentGuildMessages
	if c.kind == directChannel {
		intent = intentDirectMessages
	}
	if to == nil || to.intents&intent == 0 {
		return
	}
	event := m.json(c)
	if m.author != nil && c.kind != directChannel && to.intents&intentMessageContent == 0 {
		event["content"] = ""
	}
	to.event("MESSAGE_CREATE", event)
}

func (s *Server) edit(c *call) response {
	m := c.channel.message(c.PathValue("message"))
	if m == nil {
		return unknownMessage()
	} else if m.author != nil {
		return failure(http.StatusForbidden, 50005, "Cannot edit a message authored by another user")
	}
	return s.limited(c, 5, 5*time.Second, func() response {
		if _, refusal := s.revise(c, m); refusal != nil {
			return *refusal
		}
		m.Edits++
		s.stats.Edits++
		return ok(m.json(c.channel))
	})
}

func (s *Server) deleteMessage(c *call) response {
	m := c.channel.message(c.PathValue("message"))
	if m == nil {
		return unknownMessage()
	} else if m.author != nil {
		s.Violate("the bot tried to delete somebody else's message")
		return forbidden()
	}
	c.channel.history = slices.DeleteFunc(c.channel.history, func(other *stored) bool { return other == m })
	c.channel.erased = append(c.channel.erased, m)
	return noContent()
}

func (*Server) joinThread(c *call) response {
	switch {
	case c.channel.kind != threadChannel && c.channel.kind != privateThread:
		return failure(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	case c.channel.kind == privateThread && !c.channel.joined && !c.channel.allows(ManageThreads):
		return noAccess()
	}
	c.channel.joined = true
	return noContent()
}

// history gives the messages that come next after an id, newest first.
func (s *Server) history(c *call) response {
	var rules check.List
	limit, _ := strconv.Atoi(c.URL.Query().Get("limit"))
	after, err := strconv.ParseUint(c.URL.Query().Get("after"), 10, 64)
	rules.Require(err == nil, "the fake pages only by after")
	rules.Count("limit", limit, 1, 100)
	if rules.Err() != nil {
		return s.invalid(c, rules.Err())
	}
	page := []object{}
	for _, m := range c.channel.history {
		if id, _ := strconv.ParseUint(m.ID, 10, 64); id > after && len(page) < limit && c.channel.allows(ReadHistory) {
			page = append(page, m.json(c.channel))
		}
	}
	slices.Reverse(page)
	return ok(page)
}

func (s *Server) openThread(c *call) response {
	var body struct{ Name string }
	var rules check.List
	rules.Require(c.decode(&body) == nil, "the body is not JSON")
	rules.Length("a thread's name", body.Name, 1, 100)
	switch id := c.PathValue("message"); {
	case rules.Err() != nil:
		return s.invalid(c, rules.Err())
	case c.channel.kind != textChannel:
		return failure(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	case !c.channel.allows(CreateThreads):
		return forbidden()
	case c.channel.message(id) == nil:
		return unknownMessage()
	case s.channels[id] != nil:
		return failure(http.StatusBadRequest, 160004, "A thread has already been created for this message")
	default:
		thread := &channel{id: id, kind: threadChannel, parent: c.channel.id, guild: c.channel.guild, denied: c.channel.denied}
		s.channels[id] = thread
		s.dispatch(thread.guild, "THREAD_CREATE", thread.json())
		return ok(thread.json())
	}
}

func (s *Server) react(c *call) response {
	m := c.channel.message(c.PathValue("message"))
	if m == nil {
		return unknownMessage()
	} else if !c.channel.allows(AddReactions | ReadHistory) {
		return forbidden()
	}
	return s.limited(c, 4, time.Second, func() response {
		if x := m.said; x != nil {
			m.said = nil
			x.deliver(Answer{Reaction: c.PathValue("emoji")})
		}
		return noContent()
	})
}
