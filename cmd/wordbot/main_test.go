package main

import (
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// hangLimit only stops a program that hangs.
const hangLimit = 5 * time.Minute

func TestMain(m *testing.M) {
	leeway = 2 * time.Minute
	testscript.Main(m, map[string]func(){"wordbot": main, "wordbot-that-panics": func() {
		go func() {
			_, _ = io.ReadAll(os.Stdin)
			panic("the input has ended")
		}()
		main()
	}})
}

func TestScripts(t *testing.T) {
	// Both platforms' addresses lead here, so no script can reach a real one.
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.Method == http.MethodPost {
			fmt.Fprint(w, `{"ok":false,"error":"invalid_auth"}`)
			return
		}
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprint(w, `{"message":"401: Unauthorized","code":0}`)
	}))
	t.Cleanup(refusing.Close)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("DISCORD_API_URL", refusing.URL)
			env.Setenv("SLACK_API_URL", refusing.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "white": white},
	})
}

// exits runs a program and checks its status: exits 2 wordbot ladder hit
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// white checks that a file is a picture with a white background: white board.png
func white(ts *testscript.TestScript, _ bool, args []string) {
	picture, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	if margin := picture.At(0, picture.Bounds().Dy()/2); color.Gray16Model.Convert(margin) != color.White {
		ts.Fatalf("the background is %v", margin)
	}
}
