package fakeslack

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"time"
)

// Access is what the bot may do in a channel.
type Access string

// Each but the first is the error that a post gets.
const (
	Member   Access = ""
	Outside  Access = "not_in_channel"    // a public channel without the bot
	Hidden   Access = "channel_not_found" // a private one, or other people's direct message
	Archived Access = "is_archived"
	// Of these two, conversations.info shows only the first.
	ReadOnly   Access = "restricted_action_read_only_channel"
	Restricted Access = "restricted_action"
)

// keptAnswers bounds a channel's messages that have no key.
const keptAnswers = 100

type channel struct {
	members     []string // nil unless it is private
	access      Access
	deniesFiles bool
	foreign     []object   // other apps' messages, newest first
	posts       []*Message // those with a key
	answers     []*Message
	waiting     []*Exchange
}

func (s *Server) channel(id string) *channel {
	if s.channels[id] == nil {
		s.channels[id] = &channel{}
	}
	return s.channels[id]
}

// SetAccess changes what the bot may do in a channel.
func (s *Server) SetAccess(channel string, a Access) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channel(channel).access = a
	s.claim(channel)
}

// DenyFiles has a channel refuse any message that shows a file.
func (s *Server) DenyFiles(channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channel(channel).deniesFiles = true
}

// PostForeign adds another app's message, with elements that no SDK knows and
// metadata of another shape.
func (s *Server) PostForeign(channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	unknown := []object{{"type": "element_of_the_future"}}
	in := s.channel(channel)
	in.foreign = slices.Insert(in.foreign, 0, object{
		"type": "message", "ts": s.newTS(), "bot_id": "B0OTHER",
		"blocks":   []object{{"type": "context", "elements": unknown}, {"type": "actions", "elements": unknown}},
		"metadata": object{"event_type": "other_app", "event_payload": object{"key": 7}},
	})
}

// Messages returns the bot's public messages in a channel, oldest first: all
// that have a key, and the latest hundred others.
func (s *Server) Messages(channel string) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.channel(channel).messages()
}

func (c *channel) messages() []Message {
	var all []Message
	for _, m := range slices.Concat(c.posts, c.answers) {
		all = append(all, *m)
	}
	slices.SortFunc(all, func(a, b Message) int { return cmp.Compare(a.TS, b.TS) })
	return all
}

func (c *channel) keep(m Message) {
	switch {
	case m.To != "":
	case m.Key != "":
		c.posts = append(c.posts, &m)
	default:
		c.answers = append(c.answers[max(len(c.answers)+1-keptAnswers, 0):], &m)
	}
}

func (s *Server) joined(id string) (*channel, *refusal) {
	in := s.channel(id)
	if in.access != Member {
		return nil, &refusal{code: string(in.access)}
	}
	return in, nil
}

func (s *Server) channelInfo(args arguments) (object, *refusal) {
	access := s.channel(args["channel"]).access
	if access == Hidden {
		return nil, &refusal{code: string(access)}
	}
	about := s.named(args["channel"])
	about["is_member"], about["is_archived"], about["is_read_only"] = access != Outside, access == Archived, access == ReadOnly
	if foreign := s.channel(args["channel"]).foreign; len(foreign) > 0 {
		about["latest"] = foreign[0]
	}
	return object{"channel": about}, nil
}

func (s *Server) joinChannel(args arguments) (object, *refusal) {
	switch in := s.channel(args["channel"]); in.access {
	case Hidden, Archived:
		return nil, &refusal{code: string(in.access)}
	case Outside:
		in.access = Member
	}
	return object{}, nil
}

func (s *Server) postMessage(args arguments) (object, *refusal) {
	args["channel"] = conversation(args["channel"])
	return s.post(args, "")
}

func (s *Server) postEphemeral(args arguments) (object, *refusal) { return s.post(args, args["user"]) }

func (s *Server) post(args arguments, to string) (object, *refusal) {
	in, refused := s.joined(args["channel"])
	if refused != nil {
		return nil, refused
	}
	m, refused := s.composeIn(in, args, to)
	if refused == nil && to == "" {
		refused = s.limit("posts in "+m.Channel, 8, 5*time.Second) // one a second, with short bursts
	}
	if refused != nil {
		return nil, refused
	}
	in.keep(m)
	s.sendReceipt(m)
	if m.Key == "" {
		s.settleByGuess(m)
	}
	return object{"channel": m.Channel, "ts": m.TS}, nil
}

// composeIn is [Server.compose] for a channel, which may deny files.
func (s *Server) composeIn(in *channel, args arguments, to string) (Message, *refusal) {
	m, refused := s.compose(args, args["channel"], to)
	if refused == nil && in.deniesFiles && len(m.files) > 0 {
		refused = &refusal{code: "posting_to_channel_denied"}
	}
	return m, refused
}

func (s *Server) deleteMessage(args arguments) (object, *refusal) {
	in, refused := s.joined(args["channel"])
	if refused != nil {
		return nil, refused
	}
	before := len(in.posts)
	in.posts = slices.DeleteFunc(in.posts, func(m *Message) bool { return m.TS == args["ts"] })
	if len(in.posts) == before {
		return nil, &refusal{code: "message_not_found"}
	}
	return object{"channel": args["channel"], "ts": args["ts"]}, nil
}

func (s *Server) updateMessage(args arguments) (object, *refusal) {
	in, refused := s.joined(args["channel"])
	if in == nil && refused.code == string(Archived) {
		return nil, &refusal{code: "is_inactive"}
	} else if refused != nil {
		return nil, refused
	}
	i := slices.IndexFunc(in.posts, func(m *Message) bool { return m.TS == args["ts"] })
	if i < 0 {
		return nil, &refusal{code: "message_not_found"}
	}
	old := in.posts[i]
	m, refused := s.composeIn(in, args, "")
	if len(m.Pings) > 0 {
		s.Violate("an edit mentions a user group")
	}
	if refused != nil {
		return nil, refused
	}
	if old.rich && !m.rich {
		return nil, s.blame("block_mismatch", "an edit leaves no rich text")
	}
	// Slack takes such an edit, and says nothing.
	if slices.ContainsFunc(m.files, func(id string) bool { return !slices.Contains(old.files, id) }) {
		s.Violate("an edit adds a file, which may show as a broken picture")
	}
	m.TS = old.TS
	*old = m
	return object{"channel": m.Channel, "ts": m.TS}, nil
}

// history pages through a channel, newest first. Like Slack, it may give fewer
// messages than were asked for.
func (s *Server) history(args arguments) (object, *refusal) {
	const pageSize = 50
	in, refused := s.joined(args["channel"])
	if refused != nil {
		return nil, refused
	}
	entries := slices.Clone(in.foreign)
	for _, m := range in.messages() {
		entry := object{"type": "message", "ts": m.TS, "user": s.botUser, "bot_id": botID, "text": m.Notification}
		if m.metadata != "" && args.flag("include_all_metadata") {
			entry["metadata"] = json.RawMessage(m.metadata)
		}
		entries = append(entries, entry)
	}
	// Timestamps have ten digits before the point, so they compare as text.
	tsOf := func(entry object) string { return entry["ts"].(string) }
	slices.SortFunc(entries, func(a, b object) int { return cmp.Compare(tsOf(b), tsOf(a)) })
	entries = slices.DeleteFunc(entries, func(entry object) bool {
		ts, latest := tsOf(entry), cmp.Or(args["cursor"], args["latest"], "9")
		return ts <= args["oldest"] || ts > latest || ts == args["latest"] && !args.flag("inclusive")
	})
	size, next := pageSize, ""
	if limit, _ := strconv.Atoi(args["limit"]); limit > 0 {
		size = min(limit, pageSize)
	}
	if len(entries) > size {
		entries, next = entries[:size], tsOf(entries[size])
	}
	return object{"messages": entries, "has_more": next != "", "response_metadata": object{"next_cursor": next}}, nil
}

func (s *Server) addReaction(args arguments) (object, *refusal) {
	said, ok := s.exchanges.Peek(args["channel"] + "/" + args["timestamp"])
	if !ok {
		return nil, &refusal{code: "message_not_found"}
	}
	s.settle(said, Answer{Reaction: args["name"]})
	return nil, nil
}
