package config

import (
	"net"
	"net/url"
	"strconv"
	"strings"
)

// Web is on when it has both its addresses.
type Web struct {
	// PublicURL is where players reach the page, without a final slash.
	PublicURL string
	Addr      string // host:port
	// Contact is the operator's email address or web page, or "".
	Contact string
}

func (c *checker) web(v variables) Web {
	const urlName, addrName = "WORDBOT_PUBLIC_URL", "WORDBOT_WEB_ADDR"
	w := Web{PublicURL: c.webAddress(urlName, v.PublicURL, "https://words.example.com"), Addr: c.listenAddress(addrName, v.WebAddr, "8080"), Contact: c.contact(v.Contact)}
	u, _ := url.Parse(w.PublicURL) // it has been parsed once, or is empty
	switch {
	case u.User != nil || strings.ContainsAny(w.PublicURL, "?#"):
		c.fail(urlName, "has more than a host and a path", "Write it like https://words.example.com")
	case v.PublicURL != "" && v.WebAddr == "":
		c.fail(addrName, "is not set, though "+urlName+" is", "Set it to the address that your proxy forwards to, such as 127.0.0.1:8080.")
	case v.PublicURL == "" && v.WebAddr != "":
		c.fail(urlName, "is not set, though "+addrName+" is", "Set it to the address at which players reach the page, such as https://words.example.com")
	case w.PublicURL != "" && w.Addr != "":
		return w
	}
	return Web{Contact: w.Contact}
}

// ListenAddress reads an address to listen on. It keeps a bare port to this machine.
func ListenAddress(value string) (address string, ok bool) {
	address = strings.TrimSuffix(strings.TrimPrefix(value, "http://"), "/")
	if !strings.Contains(address, ":") {
		address = "127.0.0.1:" + address
	}
	_, port, _ := net.SplitHostPort(address) // a bad address has no port
	_, err := strconv.ParseUint(port, 10, 16)
	return address, err == nil
}
