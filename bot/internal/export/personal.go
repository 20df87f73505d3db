package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

type personalData struct {
	User       chat.ID   `json:"user"`
	ExportedAt time.Time `json:"exported_at"`
	// Groups holds the records of each server, workspace, club and direct conversation, by table.
	Groups map[chat.ID]map[string][]store.Record `json:"groups"`
}

// Personal returns all that is kept about a user on their platform, as JSON. It calls turn's Err between groups.
func Personal(ctx, turn context.Context, s *store.Store, user chat.ID, now time.Time) (*chat.File, error) {
	groups, err := s.GroupsOf(ctx, user)
	if err != nil {
		return nil, err
	}
	groups = append(groups, chat.PersonalGroup(user))
	slices.Sort(groups)
	data := personalData{user, now.UTC().Truncate(time.Second), map[chat.ID]map[string][]store.Record{}}
	for _, group := range slices.Compact(groups) {
		records, err := s.Read(ctx, group).PersonalRecords(user)
		if err = cmp.Or(err, turn.Err()); err != nil {
			return nil, err
		} else if len(records) > 0 {
			data.Groups[group] = records
		}
	}
	encoded, err := json.MarshalIndent(data, "", " ")
	if err != nil {
		return nil, err
	}
	return fit(chat.File{Name: "wordbot-my-data-" + now.UTC().Format(time.DateOnly) + ".json", MediaType: "application/json", Data: append(encoded, '\n')})
}

// fit zips a file that is too large as it is.
func fit(file chat.File) (*chat.File, error) {
	if len(file.Data) <= chat.MaxFile {
		return &file, nil
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	inner, err := archive.Create(file.Name)
	if err == nil {
		_, err = inner.Write(file.Data)
	}
	if err = cmp.Or(err, archive.Close()); err == nil && out.Len() > chat.MaxFile {
		return nil, ErrTooLarge
	}
	return &chat.File{Name: file.Name + ".zip", MediaType: "application/zip", Data: out.Bytes()}, err
}
