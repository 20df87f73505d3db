package fakediscord

// MakePrivate hides the actor's channel from @everyone, and shows it to some members.
func (s *Server) MakePrivate(a Actor, members ...Actor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channelOf(a)
	c.overwrites = []object{{"id": a.GuildID(), "type": 0, "allow": "0", "deny": ViewChannel.text()}}
	for _, member := range members {
		c.overwrites = append(c.overwrites, object{"id": member.UserID(), "type": 1, "allow": ViewChannel.text(), "deny": "0"})
	}
	s.dispatch(c.guild, "CHANNEL_UPDATE", c.json())
}
