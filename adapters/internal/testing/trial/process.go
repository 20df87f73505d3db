package trial

import (
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// process is one run of `wordbot serve`.
type process struct {
	system  *os.Process
	monitor string // the origin of /readyz and /metrics
	web     string // the origin of its public listener, if it is hosted
	ended   chan struct{}
	// log has the lines of earlier processes before logStart.
	log      string
	logStart int64
}

// launch returns once the bot has opened its database. The bot sees only the
// given settings and no .env, so it cannot reach a real platform.
func launch(r *run, name string, settings ...string) *process {
	log, err := os.OpenFile(filepath.Join(r.Folder, name+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	r.must(err)
	defer log.Close()
	logStart, err := log.Seek(0, io.SeekEnd)
	r.must(err)

	serve := exec.CommandContext(r.ctx, r.Binary, "serve")
	serve.Dir, serve.Stderr = r.Folder, log
	serve.Env = append([]string{"WORDBOT_HTTP_ADDR=127.0.0.1:0", "WORDBOT_LOG_FORMAT=json"}, settings...)
	if r.site != nil {
		serve.Env = append(serve.Env, r.site.settings()...)
	}
	r.must(serve.Start())
	p := &process{system: serve.Process, ended: make(chan struct{}), log: log.Name(), logStart: logStart}
	go func() {
		defer close(p.ended)
		_ = serve.Wait() // it ends by being killed
	}()
	r.cleanup(p.kill)
	p.monitor = p.awaitOrigin(r, "/metrics")
	if r.site != nil {
		p.web = p.awaitOrigin(r, "serving the web page")
		r.site.add(p)
	}
	return p
}

// launchOn starts a bot on SQLite and one platform.
func launchOn(r *run, p platform, settings ...string) *process {
	return launch(r, "wordbot", slices.Concat(new(trap).front(r, p), settings, []string{r.sqliteSetting()})...)
}

// awaitOrigin reads the log until it names the port that the system chose for a service.
func (p *process) awaitOrigin(r *run, service string) string {
	announcement := regexp.MustCompile(service + `.*"address":"([^"]+)"`)
	for {
		log, err := os.ReadFile(p.log)
		r.must(errors.Join(err, p.checkRunning()))
		if found := announcement.FindSubmatch(log[p.logStart:]); found != nil {
			return "http://" + string(found[1])
		}
		r.sleep(10 * time.Millisecond)
	}
}

// kill is kill -9. It returns when the process is gone.
func (p *process) kill() {
	_ = p.system.Kill() // it may be gone already
	<-p.ended
}

func (p *process) checkRunning() error {
	select {
	case <-p.ended:
		return errors.New("the bot has exited by itself")
	default:
		return nil
	}
}

// get keeps no connection open, which would count among the bot's goroutines.
// It cannot outlast the trial, whose end kills the bot.
func (p *process) get(r *run, path string) string {
	r.must(p.checkRunning())
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get(p.monitor + path)
	r.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	r.must(err)
	return string(body)
}

func (p *process) awaitConnection(r *run, to platform) {
	for !strings.Contains(p.get(r, "/readyz"), to.name()+": up") {
		if !sleep.For(r.ctx, 50*time.Millisecond) {
			r.fail("the bot never connected to %s", to.name())
		}
	}
}
