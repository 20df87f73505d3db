package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/config"
)

func (a *app) webCommand() *cobra.Command {
	var address string
	var noOpen bool
	command := &cobra.Command{
		Use:   "web",
		Short: "Play in the browser, with no token",
		Args:  takes(),
		RunE:  func(cmd *cobra.Command, _ []string) error { return a.web(cmd.Context(), address, !noOpen) },
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:0", "the `address` to listen on; port 0 picks a free one")
	command.Flags().BoolVar(&noOpen, "no-open", false, "print the link without opening a browser")
	return command
}

// web serves the page to the console's player. The channel's posts go to the terminal.
func (a *app) web(ctx context.Context, typedAddress string, open bool) error {
	address, ok := config.ListenAddress(typedAddress)
	if !ok {
		return errors.New("--addr is not an address to listen on. Write it as 127.0.0.1:8080")
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return failure(fmt.Errorf("--addr cannot be used: %w", err))
	}
	defer listener.Close()
	a.page = &page{listener: listener, ready: func(ctx context.Context, b *bot.Bot) error {
		return a.showLink(ctx, b, localURL(listener.Addr().(*net.TCPAddr)), open)
	}}
	noInput, typist := io.Pipe()
	defer typist.Close()
	terminal := console.New(console.Options{In: noInput, Out: os.Stdout, Now: time.Now})
	return a.runLocally(ctx, bot.Options{}, terminal)
}

func localURL(address *net.TCPAddr) string {
	host := address.IP.String()
	if address.IP == nil || address.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port))
}

func (a *app) showLink(ctx context.Context, b *bot.Bot, base string, open bool) error {
	secret, err := b.SignLink(ctx, console.FirstPlayer())
	if err != nil {
		return err
	}
	link := base + "/#" + secret
	fmt.Printf("Play at this link, which lasts for a day. Ctrl-C stops.\n\n%s\n\n", link)
	if open {
		if err := openBrowser(link); err != nil {
			a.warn("no browser could be opened, so open the link yourself")
		}
	}
	return nil
}

// openBrowser hands a link to the desktop. It does not wait, since the opener may last as long as the browser.
func openBrowser(link string) error {
	opener := exec.Command("xdg-open", link)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", link)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", link)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	go func() { _ = opener.Wait() }() // the link has been printed too
	return nil
}
