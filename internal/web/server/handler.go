package server

import (
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/coinline/coinline/internal/web/assets"
	"github.com/coinline/coinline/internal/web/page"
	"github.com/coinline/coinline/internal/words"
)

// maxWait is how long a request may queue for its turn.
const maxWait = 30 * time.Second

// newHandler serves the page's files and answers its requests. Besides
// localhost and the server's own addresses, it answers to the given host name.
func newHandler(name string) http.Handler {
	mux := http.NewServeMux()
	for file, content := range assets.Files() {
		mux.Handle("GET /"+strings.Replace(file, "index.html", "{$}", 1), serveFile(file, content))
	}
	mux.Handle("POST /answer", make(answerer, runtime.GOMAXPROCS(0)))
	sameOrigin := http.NewCrossOriginProtection().Handler(mux)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", assets.Policy+"; frame-ancestors 'none'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		if !isOwnHost(r, name) {
			refuse(w, http.StatusForbidden, words.ServeForeignHost.Refuse(words.Quote(r.Host)))
			return
		}
		sameOrigin.ServeHTTP(w, r)
	})
}

// isOwnHost keeps out a foreign site whose name has been pointed at this
// machine. It ignores the port, which a tunnel may change.
func isOwnHost(r *http.Request, name string) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	ip, err := netip.ParseAddr(host)
	if err != nil {
		return strings.EqualFold(host, "localhost") || name != "" && strings.EqualFold(host, name)
	}
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || isTCP && local.IP.Equal(ip.AsSlice())
}

func serveFile(name string, content []byte) http.HandlerFunc {
	// The system's own table is not asked: some give a script a type that browsers refuse.
	kind := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}[path.Ext(name)]
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		_, _ = w.Write(content) // fails only if the client has gone
	}
}

// An answerer works on as many requests at once as its channel holds.
type answerer chan struct{}

func (working answerer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, page.MaxRequest))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(w, http.StatusRequestEntityTooLarge, words.PageTextTooLong.Refuse(page.MaxRequest))
		return
	}
	var request page.Request
	if err == nil {
		request, err = page.Decode(body)
	}
	if err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}

	select {
	case working <- struct{}{}:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(working.answer(request)) // fails only if the client has gone
	case <-time.After(maxWait):
		refuse(w, http.StatusServiceUnavailable, words.ServeOverloaded.Fail())
	case <-r.Context().Done():
	}
}

// answer gives up its place before the reply is sent, which a slow client could drag out.
func (working answerer) answer(request page.Request) page.Reply {
	defer func() { <-working }()
	return page.Answer(request)
}

func refuse(w http.ResponseWriter, status int, err error) { http.Error(w, err.Error(), status) }
