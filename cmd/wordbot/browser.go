package main

import (
	"os/exec"
	"runtime"
)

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
