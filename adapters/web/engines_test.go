package web

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

type object = map[string]any

// engine is a browser other than Chromium, under WebDriver.
type engine struct {
	open       func(url string)
	evaluate   func(expression string) string
	act        func(source object)
	screenshot func() string // in base64
}

func TestEachPuzzleInOtherEngines(t *testing.T) {
	for program, launch := range map[string]func(*rig, string) engine{"WebKitWebDriver": webKit, "firefox-esr": firefox} {
		t.Run(program, func(t *testing.T) {
			path := needBrowser(t, program, "WORDBOT_TEST_REQUIRE_ENGINES")
			ann := start(t, setup{}).onDiscord(1, "Ann")
			day, e := ann.answers(ann.group), launch(ann.rig, path)
			await := func(script string) {
				t.Helper()
				ann.until(script, func() bool { return e.evaluate("String(Boolean("+script+"))") == "true" })
			}
			see := func(selector, text string) {
				t.Helper()
				await(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.textContent.includes(%q))", selector, text))
			}
			shoot := func(state string) {
				if *screenshots != "" {
					picture, _ := base64.StdEncoding.DecodeString(e.screenshot())
					ann.check(os.WriteFile(filepath.Join(*screenshots, program+"-"+state+".png"), picture, 0o644))
				}
			}

			e.open(ann.link("/daily hunt"))
			await("document.querySelector('.tile')")
			var tiles []tile
			ann.check(json.Unmarshal([]byte(e.evaluate("JSON.stringify("+tilesScript+")")), &tiles))
			first := strings.ToUpper(day.Hunt.Words[0])
			ann.until("a dragged word", func() bool { // a new screen ignores the first moments' clicks
				e.drag(pathOver(tiles, first)...)
				return strings.Contains(e.evaluate("document.querySelector('.latest').textContent"), first)
			})
			see(".verdict", first)
			shoot("hunt")
			ann.say("/guess " + day.Hunt.Words[1])
			see(".latest", strings.ToUpper(day.Hunt.Words[1]))
			ann.say("/guess " + strings.Join(day.Hunt.Words[5:], " "))
			e.typeWords(day.Hunt.Words[2:5])
			see("main", "Share")
			shoot("finish")

			e.open(ann.link("/daily ladder"))
			await("document.querySelector('.keyboard')")
			steps := day.Ladder.Path[1 : len(day.Ladder.Path)-1]
			e.typeWords(steps[:1])
			see(".verdict", strings.ToUpper(steps[0]))
			shoot("ladder")
			e.typeWords(steps[1:])
			see("main", "Perfect")
			ann.wantIn(ann.say("/wordbot top today"), "20 points")

			theme, _ := ann.onDiscord(2, "Bo").weeklyWords()
			e.open(ann.link("/daily theme"))
			await("document.querySelectorAll('.tile').length === 42")
			ann.check(json.Unmarshal([]byte(e.evaluate("JSON.stringify("+tilesScript+")")), &tiles))
			ann.until("a dragged theme word", func() bool {
				e.drag(middlesOf(tiles, theme[0].Path)...)
				return e.evaluate("String(document.querySelectorAll('.tile.claim').length)") != "0"
			})
			for i, w := range theme[1:] {
				await(fmt.Sprintf("document.querySelector('.tile.claim-%d')", i))
				if i == len(theme)/2 {
					shoot("theme")
				}
				e.drag(middlesOf(tiles, w.Path)...)
			}
			await("document.querySelector('.finish.won')")
		})
	}
}

func (e engine) drag(path ...point) {
	var actions []object
	for i, p := range path {
		actions = append(actions, object{"type": "pointerMove", "x": int(p.X), "y": int(p.Y), "duration": 0})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	e.act(object{"type": "pointer", "id": "mouse", "actions": append(actions, object{"type": "pointerUp", "button": 0})})
}

func (e engine) typeWords(words []string) {
	const enter = "\ue006"
	for _, word := range words {
		var actions []object
		for _, key := range word + enter {
			actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
		}
		e.act(object{"type": "key", "id": "keys", "actions": actions})
	}
}

// launch runs a program until the test ends, with a home of its own.
func (r *rig) launch(command *exec.Cmd) {
	command.Env = append(command.Environ(), "HOME="+r.TempDir())
	r.check(command.Start())
	r.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
	})
}

// webKit drives WebKitGTK's own small browser, on a display of its own.
func webKit(r *rig, driver string) engine {
	var display int
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24")
	number, err := server.StdoutPipe()
	r.check(err)
	r.launch(server)
	_, err = fmt.Fscanln(number, &display)
	r.check(err)

	free, err := net.Listen("tcp", "127.0.0.1:0")
	r.check(err)
	r.check(free.Close())
	command := exec.Command(driver, "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	command.Env = append(os.Environ(), fmt.Sprint("DISPLAY=:", display), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "GIO_USE_PROXY_RESOLVER=dummy")
	r.launch(command)

	address := "http://" + free.Addr().String() + "/session"
	call := func(method, path string, body object, value any) error {
		encoded, _ := json.Marshal(body)
		request, _ := http.NewRequest(method, address+path, bytes.NewReader(encoded))
		response, err := (&http.Client{Timeout: patience}).Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("WebDriver answers %s with %s", path, response.Status)
		}
		return json.NewDecoder(response.Body).Decode(&struct{ Value any }{value})
	}
	var session struct{ SessionID string }
	r.until("WebKit's session", func() bool {
		return call("POST", "", object{"capabilities": object{"alwaysMatch": object{"pageLoadStrategy": "none"}}}, &session) == nil
	})
	address += "/" + session.SessionID
	r.Cleanup(func() { r.report(call("DELETE", "", nil, nil)) })
	return engine{
		open: func(url string) { r.check(call("POST", "/url", object{"url": url}, nil)) },
		evaluate: func(expression string) (value string) {
			_ = call("POST", "/execute/sync", object{"script": "return " + expression, "args": []int{}}, &value) // it fails while a page loads
			return value
		},
		act: func(source object) { r.check(call("POST", "/actions", object{"actions": []object{source}}, nil)) },
		screenshot: func() (picture string) {
			r.check(call("GET", "/screenshot", nil, &picture))
			return picture
		},
	}
}

// firefox speaks WebDriver BiDi, since Debian has no geckodriver.
func firefox(r *rig, program string) engine {
	profile := r.TempDir()
	const offline = `user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`
	r.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(offline), 0o600))
	r.launch(exec.Command(program, "--headless", "--profile", profile, "--remote-debugging-port", "0"))
	var server struct {
		Port int `json:"ws_port"`
	}
	r.until("Firefox's port", func() bool {
		written, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(written, &server) == nil
	})
	socket, response, err := websocket.DefaultDialer.Dial(fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil)
	r.check(err)
	r.check(response.Body.Close())
	r.Cleanup(func() { r.report(socket.Close()) })

	// No event is subscribed to, so the next message is always the answer.
	call := func(method string, params object, result any) error {
		r.check(socket.SetReadDeadline(time.Now().Add(patience)))
		r.check(socket.WriteJSON(object{"id": 1, "method": method, "params": params}))
		answer := struct {
			Error, Message string
			Result         any
		}{Result: result}
		if r.check(socket.ReadJSON(&answer)); answer.Error != "" {
			return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
		}
		return nil
	}
	var tab struct{ Context string }
	r.check(call("session.new", object{"capabilities": object{}}, nil))
	r.check(call("browsingContext.create", object{"type": "tab"}, &tab))
	r.check(call("browsingContext.setViewport", object{"context": tab.Context, "viewport": object{"width": 360, "height": 640}}, nil))
	return engine{
		open: func(url string) {
			r.check(call("browsingContext.navigate", object{"context": tab.Context, "url": url}, nil))
		},
		evaluate: func(expression string) string {
			var evaluated struct{ Result struct{ Value string } }
			_ = call("script.evaluate", object{"expression": expression, "target": object{"context": tab.Context}, "awaitPromise": false}, &evaluated) // it fails while a page loads
			return evaluated.Result.Value
		},
		act: func(source object) {
			r.check(call("input.performActions", object{"context": tab.Context, "actions": []object{source}}, nil))
		},
		screenshot: func() string {
			var picture struct{ Data string }
			r.check(call("browsingContext.captureScreenshot", object{"context": tab.Context}, &picture))
			return picture.Data
		},
	}
}
