package assets_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/coinline/coinline/internal/test/needs"
	"github.com/coinline/coinline/internal/web/server"
)

// patience is spent only by a test that fails.
const patience = 30 * time.Second

// startBrowser runs one headless Chromium until the test ends.
func startBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(needs.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.WindowSize(1440, 1200),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it cannot start as root otherwise
	)
	browser, stop := chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(options...))
	t.Cleanup(func() {
		_ = chromedp.Cancel(browser) // lets it finish with its profile, which is then removed
		stop()
	})
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// startServer returns the URL of a server that runs until the test ends.
func startServer(t *testing.T) string {
	s, err := server.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	stopped := make(chan error)
	go func() { stopped <- s.Serve(t.Context()) }()
	t.Cleanup(func() { <-stopped })
	return s.URL()
}

// A tab acts as a user does. Any message on its console fails the test.
type tab struct {
	*testing.T
	ctx context.Context
	url string
}

// useTab takes the browser's one tab for a test: a new one costs as much as a whole test.
func useTab(browser context.Context, t *testing.T, url string) tab {
	ctx, leave := context.WithCancel(browser)
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err == nil {
				t.Errorf("console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		leave()
		<-drained
	})
	return tab{t, ctx, url}
}

// do runs an action, and waits until the page has answered it.
func (b tab) do(action chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, action); err != nil {
		b.Fatal(err)
	}
	b.expect(`document.getElementById("page").ariaBusy`, "false")
}

func (b tab) open(link string) {
	b.Helper()
	b.eval(`history.replaceState(null, "", "left")`) // or a new fragment would load nothing
	b.do(chromedp.Navigate(b.url + link))
}

func (b tab) click(selector string) { b.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }
func (b tab) press(keys string)     { b.Helper(); b.do(chromedp.KeyEvent(keys)) }

// fill types over what a field holds.
func (b tab) fill(selector, text string) {
	b.Helper()
	b.eval(fmt.Sprintf("(e => { e.focus(); e.select() })(document.querySelector(%q))", selector))
	b.press(text)
}

func (b tab) choose(selector, value string) {
	b.Helper()
	b.eval(fmt.Sprintf(`(e => { e.value = %q; e.dispatchEvent(new Event("change")) })(document.querySelector(%q))`, value, selector))
	b.do(chromedp.Steps())
}

func (b tab) hover(selector string) {
	b.Helper()
	var x, y float64
	centre := b.eval(fmt.Sprintf("(r => `${r.x + r.width / 2} ${r.y + r.height / 2}`)(document.querySelector(%q).getBoundingClientRect())", selector))
	if _, err := fmt.Sscan(centre, &x, &y); err != nil {
		b.Fatal(centre)
	}
	b.do(chromedp.MouseEvent("mouseMoved", x, y))
}

// eval returns an expression's value, or its error, as a string.
func (b tab) eval(expression string) string {
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	if err != nil {
		return err.Error()
	}
	return value
}

// expect waits for an expression to have a value, in which * stands for any text at either end.
func (b tab) expect(expression, want string) {
	b.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		got := b.eval(expression)
		if part, partial := strings.CutPrefix(want, "*"); got == want || partial && strings.Contains(got, strings.TrimSuffix(part, "*")) {
			return
		}
		if time.Now().After(deadline) {
			b.Fatalf("%s\n got %.300q\nwant %.300q", expression, got, want)
		}
	}
}

// see expects the texts of all that a selector finds, joined by |.
func (b tab) see(selector, want string) {
	b.Helper()
	b.expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent).join("|")`, selector), want)
}
