package operator

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

// onLoopback keeps Caddy to its own certificates and its one port, and out of the machine's trust store.
const onLoopback = `
{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.2
`

func TestTheCaddyRecipeServesWordbotAndLogsNoSecret(t *testing.T) {
	caddy, err := exec.LookPath("caddy")
	if err != nil && os.Getenv("WORDBOT_TEST_REQUIRE_CADDY") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("caddy is not installed")
	}
	m := newMachine(t)
	public, private := m.ownAddress(), m.ownAddress()
	recipe, err := os.ReadFile("../../../../deploy/Caddyfile")
	m.must(err)
	m.write("Caddyfile", strings.NewReplacer("\n{\n", onLoopback, "words.example.com", "https://"+public, "127.0.0.1:8080", private).Replace(string(recipe)))
	m.matches(m.read("Caddyfile"), "admin off", public, private)
	if t.Failed() {
		return
	}
	proxy := exec.CommandContext(m.ctx, caddy, "run", "--config", "Caddyfile")
	proxy.Dir, proxy.Env, proxy.Stderr = m.folder, []string{"HOME=" + m.folder}, &m.output
	m.start(proxy)

	const root = ".local/share/caddy/pki/authorities/local/root.crt"
	trust := &tls.Config{RootCAs: x509.NewCertPool()}
	m.await("Caddy's certificate", func() bool {
		if !trust.RootCAs.AppendCertsFromPEM([]byte(m.read(root))) {
			return false
		}
		connection, err := (&tls.Dialer{NetDialer: new(net.Dialer), Config: trust}).DialContext(m.ctx, "tcp", public)
		return err == nil && connection.Close() == nil
	})
	client := http.Client{Transport: &http.Transport{TLSClientConfig: trust}}
	expect := func(status int, method, path string) string {
		request, err := http.NewRequestWithContext(m.ctx, method, "https://"+public+path, nil)
		m.must(err)
		request.Header.Set("X-Slack-Signature", "v0=SECRET")
		response, err := client.Do(request)
		m.must(err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		m.must(err)
		if response.StatusCode != status {
			t.Errorf("%s %s gives %d, want %d", method, path, response.StatusCode, status)
		}
		return string(body)
	}

	// Caddy logs a request that finds Wordbot down.
	expect(http.StatusBadGateway, http.MethodGet, "/picture/SECRET.png?code=SECRET")
	m.awaitOutput("http.log.error")

	m.write(".env", discordLine+"WORDBOT_PUBLIC_URL=https://"+public+"\nWORDBOT_WEB_ADDR="+private)
	m.env = append(m.env, "SSL_CERT_FILE="+filepath.Join(m.folder, root))
	m.run(0, "doctor")
	m.start(m.wordbot("serve"))
	m.must(m.discord.AwaitReady(m.ctx))
	m.matches(expect(http.StatusOK, http.MethodGet, "/"), "(?i)<!doctype html>")
	expect(http.StatusUnauthorized, http.MethodPost, "/api/start")
	expect(http.StatusUnauthorized, http.MethodPost, "/discord/interactions")

	// A page's stream is passed on.
	var secret string
	m.await("a link, since a crowded machine can be busy", func() bool {
		reply, err := m.discord.Command(fakediscord.Actor{User: 1}, "/daily ladder").Wait(m.ctx)
		m.must(err)
		secret = strings.TrimPrefix(regexp.MustCompile(`/#[\w-]+`).FindString(reply.Text), "/#")
		return secret != ""
	})
	dialer := websocket.Dialer{TLSClientConfig: &tls.Config{RootCAs: trust.RootCAs}, Subprotocols: []string{"wordbot", secret}}
	stream, response, err := dialer.DialContext(m.ctx, "wss://"+public+"/api/live", nil)
	m.must(err)
	defer response.Body.Close()
	defer stream.Close()
	m.must(stream.WriteMessage(websocket.TextMessage, []byte(`{"mark":1}`)))
	_, pushed, err := stream.ReadMessage()
	m.must(err)
	m.matches(string(pushed), `"blocks"`)
	m.lacks(m.output.String(), "SECRET")
	m.lacks(m.output.String(), secret)
}
