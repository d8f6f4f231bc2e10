package assets_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/coinline/coinline/internal/test/needs"
)

// With these Firefox picks a free port for Marionette, and can reach only this machine.
const preferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("intl.accept_languages", "en");
user_pref("ui.prefersReducedMotion", 1);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// A firefox is a headless Firefox, driven by Marionette: WebDriver's commands as
// JSON over TCP, each after its length and a colon.
type firefox struct {
	conn    net.Conn
	replies *bufio.Reader
}

type object = map[string]any

// startFirefox runs one until the test ends.
func startFirefox(t *testing.T) firefox {
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(needs.Program(t, "firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	command.Env = append(os.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1440", "MOZ_HEADLESS_HEIGHT=1200")
	command.Stderr = io.Discard // so that Wait also waits for its children, which write to the profile
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	var f firefox
	t.Cleanup(func() {
		if f.conn == nil || f.call("Marionette:Quit", object{}, nil) != nil {
			_ = command.Process.Kill()
		}
		_ = command.Wait()
	})

	for deadline := time.Now().Add(patience); f.conn == nil; time.Sleep(50 * time.Millisecond) {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		if time.Now().After(deadline) {
			t.Fatal("Firefox did not start")
		}
	}
	f.replies = bufio.NewReader(f.conn)
	if err := f.read(&object{}); err != nil { // its greeting
		t.Fatal(err)
	}
	if err := f.call("WebDriver:NewSession", object{}, nil); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f firefox) read(message any) error {
	var size int64
	if _, err := fmt.Fscanf(f.replies, "%d:", &size); err != nil {
		return err
	}
	text, _ := io.ReadAll(io.LimitReader(f.replies, size)) // one that is cut short is no JSON
	return json.Unmarshal(text, message)
}

func (f firefox) call(name string, parameters object, result any) error {
	_ = f.conn.SetDeadline(time.Now().Add(patience))
	text, _ := json.Marshal([]any{0, 1, name, parameters})
	if _, err := fmt.Fprintf(f.conn, "%d:%s", len(text), text); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	if err := f.read(&[]any{nil, nil, &failure, result}); err != nil || failure.Error == "" {
		return err
	}
	return fmt.Errorf("%s: %s", failure.Error, failure.Message)
}

func (f firefox) navigate(url string) error {
	return f.call("WebDriver:Navigate", object{"url": url}, nil)
}

func (f firefox) evaluate(promise string) (string, error) {
	var result struct{ Value string }
	err := f.call("WebDriver:ExecuteScript", object{"script": "return " + promise, "args": []any{}}, &result)
	return result.Value, err
}

func (f firefox) perform(device string, actions ...object) error {
	return f.call("WebDriver:PerformActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func moveTo(x, y float64) object { return object{"type": "pointerMove", "x": int(x), "y": int(y)} }

func (f firefox) pointAt(x, y float64) error { return f.perform("pointer", moveTo(x, y)) }

func (f firefox) clickAt(x, y float64) error {
	return f.perform("pointer", moveTo(x, y), object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f firefox) sendKeys(keys string) error {
	var actions []object
	for _, key := range strings.ReplaceAll(keys, kb.Enter, "\uE007") {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.perform("key", actions...)
}
