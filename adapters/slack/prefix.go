package slack

import "strings"

// prefix stands before each command's name, separator included. Slack has one
// namespace for all apps' commands, and the latest to claim a name gets it.
type prefix string

func newPrefix(setting string) prefix {
	name := strings.ToLower(strings.TrimPrefix(strings.TrimSpace(setting), "/"))
	if name != "" && !strings.HasSuffix(name, "-") && !strings.HasSuffix(name, "_") {
		name += "-"
	}
	return prefix(name)
}

// apply turns "/ladder hit cog" into what is typed in this workspace.
func (p prefix) apply(line string) string {
	if rest, isCommand := strings.CutPrefix(line, "/"); isCommand {
		return "/" + string(p) + rest
	}
	return line
}

// strip turns a command as Slack sends it into its name in the command table.
func (p prefix) strip(command string) string {
	return strings.TrimPrefix(strings.ToLower(strings.TrimPrefix(command, "/")), string(p))
}
