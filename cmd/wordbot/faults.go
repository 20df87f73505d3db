package main

import (
	"cmp"
	"maps"
	"net"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/config"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// checkLanguages finds the problems that only the solvers can judge. Like
// [config.Load], it leaves a faulty setting at its default.
func checkLanguages(s *config.Settings) (problems config.Problems) {
	fail := func(setting *string, name, detail, remedy string) {
		*setting, problems = "", append(problems, config.Problem{Subject: name, Detail: detail, Remedy: remedy})
	}
	if language, known := lexicon.FindLanguage(s.DefaultLanguage); known {
		s.DefaultLanguage = language.Code()
	} else if s.DefaultLanguage != "" {
		fail(&s.DefaultLanguage, "WORDBOT_DEFAULT_LANGUAGE", "is not a built-in language", "Set it to one of "+languageCodes()+", or leave it out.")
	}
	d := &s.Dictionary
	if lexicon.CheckLetters(d.Language, "") != nil {
		fail(&d.Language, "WORDBOT_LANGUAGE", "is not a language code", "Write it like en, de or pt-BR, or leave it out.")
	}
	if lexicon.CheckLetters(d.Language, d.SameLetters) != nil {
		fail(&d.SameLetters, "WORDBOT_SAME_LETTERS", "names a letter that the language writes as two", "Pair single letters, like ё=е, or leave it out.")
	}
	return problems
}

// hidingValues returns a filter for the words of a fault. Libraries quote the paths
// and addresses that fail them, and a secret may have been set in place of any.
func hidingValues(s config.Settings) func(string) string {
	const hidden = "[hidden]"
	shown := map[string]string{}
	for name, path := range map[string]string{"$WORDBOT_WORDS": s.Dictionary.Words, "$WORDBOT_EVERYDAY_WORDS": s.Dictionary.Everyday} {
		if path != "" {
			shown["word list "+path] = "word list " + name
		}
	}
	for name, path := range map[string]string{"$WORDBOT_WORDNET": s.WordNet, "$WORDBOT_FREEDICT": s.FreeDict, "$WORDBOT_DATABASE": s.Database, "$WORDBOT_PAGES_DIR": s.PagesDir} {
		shown[path], shown[filepath.Clean(path)] = name, name
	}
	shown["in "+filepath.Dir(s.Database)+":"] = "in the folder of $WORDBOT_DATABASE:"
	for _, address := range []string{s.HTTPAddr, s.Web.Addr} {
		host, _, _ := net.SplitHostPort(address)
		shown[address], shown[host] = hidden, hidden
	}
	for name, address := range map[string]string{
		"$DISCORD_API_URL": s.Discord.APIURL, "$SLACK_API_URL": s.Slack.APIURL, "$WORDBOT_PUBLIC_URL": s.Web.PublicURL, "$WORDBOT_DATABASE": s.Database,
	} {
		if u, err := url.Parse(address); err == nil && u.Scheme != "" {
			shown[address], shown[u.Host], shown[u.Hostname()] = name, hidden, hidden
			for key, part := range map[string]string{"user=": u.User.Username(), "database=": strings.TrimPrefix(u.Path, "/")} {
				shown[key+part], shown[strconv.Quote(part)] = key+hidden, hidden
			}
		}
	}
	return wholeWordReplacer(shown)
}

// wholeWordReplacer replaces the longest key that cuts no word in two. It passes over a key of only dots, slashes and quotes.
func wholeWordReplacer(replacements map[string]string) func(string) string {
	keys := slices.SortedFunc(maps.Keys(replacements), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	keys = slices.DeleteFunc(keys, func(key string) bool { return strings.Trim(key, `./\"`) == "" })
	pattern := sync.OnceValue(func() *regexp.Regexp {
		wordEdge := regexp.MustCompile(`^\b|\b$`)
		for i, key := range keys {
			keys[i] = wordEdge.ReplaceAllLiteralString(regexp.QuoteMeta(strings.ToValidUTF8(key, "\uFFFD")), `\b`)
		}
		return regexp.MustCompile(strings.Join(keys, "|"))
	})
	return func(text string) string {
		return pattern().ReplaceAllStringFunc(text, func(key string) string { return replacements[key] })
	}
}
