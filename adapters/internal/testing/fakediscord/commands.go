package fakediscord

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

// Option types.
const subcommandOption, stringOption = 1, 3

var validName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// command is a registered command, or one of its options.
type command struct {
	Type             int               `json:"type"`
	Name             string            `json:"name"`
	Description      string            `json:"description"`
	Required         bool              `json:"required"`
	Autocomplete     bool              `json:"autocomplete"`
	Options          []command         `json:"options"`
	IntegrationTypes []int             `json:"integration_types"`
	Contexts         []int             `json:"contexts"`
	Handler          int               `json:"handler,omitempty"`
	Translations     map[string]string `json:"name_localizations,omitempty"`
	Descriptions     map[string]string `json:"description_localizations,omitempty"`
}

// Registration says where a command can be used, in Discord's numbers.
type Registration struct {
	Name                       string
	IntegrationTypes, Contexts []int
}

// Integration types and interaction contexts.
const (
	guildInstall, userInstall    = 0, 1
	inGuild, inBotDM, inOthersDM = 0, 1, 2
)

const entryPointType = 4

// entryPoint lists User Install even where that has since been turned off.
func entryPoint() command {
	return command{
		Type: entryPointType, Name: "launch", Description: "Launch an activity", Handler: 2,
		IntegrationTypes: []int{guildInstall, userInstall}, Contexts: []int{inGuild, inBotDM, inOthersDM},
		Translations: map[string]string{"de": "starten"},
	}
}

func (c command) isEntryPoint() bool { return c.Type == entryPointType }

func (s *Server) listCommands(c *call) response {
	list := append([]command{}, s.commands...)
	if s.commands == nil && s.options.EntryPoint {
		list = append(list, entryPoint())
	}
	for i := range list {
		if c.URL.Query().Get("with_localizations") != "true" {
			list[i].Translations, list[i].Descriptions = nil, nil
		}
	}
	return ok(list)
}

func (s *Server) register(c *call) response {
	var commands []command
	if err := c.decode(&commands); err != nil {
		return s.invalid(c, err)
	}
	if s.options.EntryPoint && !slices.ContainsFunc(commands, command.isEntryPoint) {
		return failure(http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation")
	}
	var rules check.List
	checkCommands(&rules, "/", slices.DeleteFunc(slices.Clone(commands), command.isEntryPoint), 100)
	for _, top := range commands {
		rules.Count("characters in /"+top.Name, top.size(), 1, maxCommandSize)
		rules.Require(len(top.IntegrationTypes) > 0, "/"+top.Name+" leaves its integration types to the portal")
		for _, kind := range top.IntegrationTypes {
			_, on := s.app.Installs[kind]
			rules.Require(on, "/"+top.Name+" has an integration type that is off")
		}
		if was := entryPoint(); top.isEntryPoint() {
			rules.Require(top.Name == was.Name && top.Handler == was.Handler && maps.Equal(top.Translations, was.Translations), "the entry point was changed")
		}
	}
	if err := rules.Err(); err != nil {
		return s.invalid(c, err)
	}
	s.commands = commands
	return ok(commands)
}

func checkCommands(c *check.List, path string, list []command, most int) {
	c.Count("entries under "+path, len(list), 0, most)
	for i, entry := range list {
		name := path + entry.Name
		c.Require(validName.MatchString(entry.Name), name+" is not a valid name")
		c.Unique("a name under "+path, entry.Name)
		c.Length("the description of "+name, entry.Description, 1, 100)
		checkDescriptions(c, name, entry.Descriptions)
		c.Require(entry.Type == list[0].Type, path+" mixes subcommands and options")
		c.Require(i == 0 || !entry.Required || list[i-1].Required, name+" is required but follows an optional one")
		checkCommands(c, name+" ", entry.Options, 25)
	}
}

// offered returns the commands that Discord's client lists for an actor.
func (s *Server) offered(a Actor) []command {
	return slices.DeleteFunc(slices.Clone(s.commands), func(c command) bool {
		return a.Uninstalled && !slices.Contains(c.IntegrationTypes, userInstall) || a.GroupDM && !slices.Contains(c.Contexts, inOthersDM)
	})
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
