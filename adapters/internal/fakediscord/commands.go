package fakediscord

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Option types.
const subcommandOption, stringOption = 1, 3

var validName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// command is a registered command, or one of its options.
type command struct {
	Type             int       `json:"type"`
	Name             string    `json:"name"`
	Description      string    `json:"description"`
	Required         bool      `json:"required"`
	Autocomplete     bool      `json:"autocomplete"`
	Options          []command `json:"options"`
	IntegrationTypes []int     `json:"integration_types"`
}

func (s *Server) register(c *call) response {
	var commands []command
	if err := c.decode(&commands); err != nil {
		return s.invalid(c, err)
	}
	var check checker
	check.commands("/", commands, 100)
	for _, top := range commands {
		check.require(slices.Equal(top.IntegrationTypes, []int{0}), "/"+top.Name+" can be used where the bot is not")
	}
	if err := check.err(); err != nil {
		return s.invalid(c, err)
	}
	s.commands = commands
	return ok(commands)
}

func (c *checker) commands(path string, list []command, most int) {
	c.count("entries under "+path, len(list), 0, most)
	for i, entry := range list {
		name := path + entry.Name
		c.require(validName.MatchString(entry.Name), name+" is not a valid name")
		c.unique("a name under "+path, entry.Name)
		c.length("the description of "+name, entry.Description, 1, 100)
		c.require(entry.Type == list[0].Type, path+" mixes subcommands and options")
		c.require(i == 0 || !entry.Required || list[i-1].Required, name+" is required but follows an optional one")
		c.commands(name+" ", entry.Options, 25)
	}
}

// fillIn does what Discord's client does with a typed line: it picks the command
// and any subcommand, and puts the rest in the one string option.
func fillIn(choices []command, line string, completing bool) (object, error) {
	name, rest, _ := strings.Cut(strings.TrimLeft(line, "/ "), " ")
	i := slices.IndexFunc(choices, func(c command) bool { return c.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("%q is not registered", name)
	}
	filled := object{"name": name, "type": subcommandOption} // a slash command has the same number
	switch options := choices[i].Options; {
	case len(options) == 0 && rest != "":
		return nil, fmt.Errorf("%q takes no text", name)
	case len(options) == 0:
	case options[0].Type == subcommandOption:
		sub, err := fillIn(options, rest, completing)
		filled["options"] = []object{sub}
		return filled, err
	case completing && !options[0].Autocomplete:
		return nil, fmt.Errorf("%q has no autocomplete", name)
	case completing || rest != "":
		filled["options"] = []object{{"name": options[0].Name, "type": stringOption, "value": rest, "focused": completing}}
	case options[0].Required:
		return nil, fmt.Errorf("%q requires text", name)
	}
	return filled, nil
}
