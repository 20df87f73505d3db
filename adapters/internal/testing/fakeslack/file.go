package fakeslack

import (
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// file keeps none of its bytes.
type file struct {
	owner     *Server
	name      string
	length    int64
	received  bool
	completed time.Time
}

func (s *Server) beginUpload(args arguments) (object, *refusal) {
	length, _ := strconv.ParseInt(args["length"], 10, 64)
	if args["filename"] == "" || length <= 0 || utf8.RuneCountInString(args["alt_txt"]) > 1000 {
		return nil, s.blame("invalid_arguments", "an upload needs a name, a length and at most 1,000 characters of alt text")
	}
	id := s.newID("F")
	s.files.Add(id, &file{owner: s, name: args["filename"], length: length})
	// The SDK uploads only to the host that it knows the API by.
	return object{"file_id": id, "upload_url": "http://" + args["Host"] + "/upload/" + id}, nil
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	content, header, err := r.FormFile("file")
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	defer content.Close()
	_, err = png.DecodeConfig(content)
	s.mu.Lock()
	defer s.mu.Unlock()
	if f, known := s.files.Get(r.PathValue("id")); known && (err == nil || !strings.HasSuffix(f.name, ".png")) && header.Size == f.length {
		f.received = true
		fmt.Fprint(w, "OK - ", f.length)
		return
	}
	s.Violate("an upload is not a PNG of the announced length")
	w.WriteHeader(http.StatusBadRequest)
}

func (s *Server) completeUpload(args arguments) (object, *refusal) {
	var listed []struct{ ID string }
	if json.Unmarshal([]byte(args["files"]), &listed) != nil || len(listed) != 1 {
		return nil, s.blame("invalid_arguments", "files is not a list of one")
	}
	f, known := s.files.Get(listed[0].ID)
	if !known || f.owner != s || !f.received {
		return nil, s.blame("file_not_found", "nothing was uploaded")
	}
	if id := args["channel_id"]; id != "" {
		in, refused := s.joined(id)
		if refused != nil {
			return nil, refused
		} else if in.deniesFiles {
			return nil, &refusal{code: "posting_to_channel_denied"}
		}
		in.keep(Message{Channel: id, TS: s.newTS(), Text: "file " + f.name})
	}
	f.completed = time.Now()
	return object{"files": []object{{"id": listed[0].ID}}}, nil
}

func (s *Server) deleteFile(args arguments) (object, *refusal) {
	if !s.files.Remove(args["file"]) {
		return nil, &refusal{code: "file_not_found"}
	}
	return nil, nil
}

// DelayFiles changes [Options.Processing].
func (s *Server) DelayFiles(processing time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Processing = processing
}

// Files counts the uploads that have not been deleted, in every workspace.
func (s *Server) Files() int { return s.files.Len() }

func (s *Server) isReady(id string) bool {
	f, known := s.files.Get(id)
	if known && f.owner != s {
		s.Violate("%s showed a file of %s", s.team, f.owner.team)
		return false
	}
	return known && !f.completed.IsZero() && time.Since(f.completed) >= s.options.Processing
}
