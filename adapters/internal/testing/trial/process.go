package trial

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// process is one run of `wordbot serve`.
type process struct {
	system  *os.Process
	monitor string // the origin of /readyz and /metrics
	ended   chan struct{}
	client  *http.Client
}

// launch returns once the bot has opened its database. The bot sees only the
// given settings and no .env, so it cannot reach a real platform.
func launch(ctx context.Context, o Options, name string, settings ...string) (*process, error) {
	log, err := os.OpenFile(filepath.Join(o.Folder, name+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	serve := exec.CommandContext(ctx, o.Binary, "serve")
	serve.Dir = o.Folder
	serve.Env = append([]string{"WORDBOT_HTTP_ADDR=127.0.0.1:0", "WORDBOT_LOG_FORMAT=json"}, settings...)
	output, err := serve.StderrPipe()
	if err == nil {
		err = serve.Start()
	}
	if err != nil {
		return nil, errors.Join(err, log.Close())
	}

	p := &process{system: serve.Process, ended: make(chan struct{}), client: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
	address := make(chan string, 1)
	go func() {
		defer close(p.ended)
		defer log.Close()
		findAddress(io.TeeReader(output, log), address)
		_, _ = io.Copy(log, output)
		_ = serve.Wait() // it ends by being killed
	}()
	select {
	case found := <-address:
		p.monitor = "http://" + found
		return p, nil
	case <-p.ended:
		return nil, errors.Join(fmt.Errorf("the bot did not start; see %s", log.Name()), ctx.Err())
	}
}

// findAddress reads the log until it names the port that the system chose.
func findAddress(log io.Reader, found chan<- string) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var record struct{ Msg, Address string }
		if json.Unmarshal(lines.Bytes(), &record) == nil && strings.Contains(record.Msg, "/metrics") {
			found <- record.Address
			return
		}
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

func (p *process) get(ctx context.Context, path string) (string, error) {
	if err := p.checkRunning(); err != nil {
		return "", err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.monitor+path, nil)
	if err != nil {
		return "", err
	}
	response, err := p.client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func (p *process) awaitConnection(ctx context.Context, to platform) error {
	for {
		state, err := p.get(ctx, "/readyz")
		if err != nil {
			return fmt.Errorf("wait for the bot to connect to %s: %w", to.name(), err)
		}
		if strings.Contains(state, to.name()+": up") {
			return nil
		}
		sleep.For(ctx, 50*time.Millisecond)
	}
}
