package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The scripts in testdata/released hold what a release printed, so they are
// added to and never changed.
func TestReleased(t *testing.T) {
	runScripts(t, "testdata/released", commands{"holds": holds, "serve": serve, "answer": answer})
}

// "holds JSON" asserts that a line of the last output says all that JSON does.
func holds(ts *testscript.TestScript, _ bool, args []string) {
	decode := func(text string) (value any) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		ts.Check(decoder.Decode(&value))
		return value
	}
	var losses []string
	for line := range strings.Lines(ts.ReadFile("stdout")) {
		loss := lost("", decode(args[0]), decode(line))
		if loss == "" {
			return
		}
		losses = append(losses, loss)
	}
	ts.Fatalf("no line holds it: %q", losses)
}

// lost names the first place where now differs from was. Fields may have been
// added, and "..." stands for any value, such as a sentence.
func lost(place string, was, now any) string {
	switch was := was.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(was)) {
			if _, kept := now[name]; !kept {
				return place + "." + name + " is gone"
			}
			if loss := lost(place+"."+name, was[name], now[name]); loss != "" {
				return loss
			}
		}
		return ""
	case []any:
		if now, isList := now.([]any); isList && len(now) == len(was) {
			for i := range was {
				if loss := lost(fmt.Sprintf("%s[%d]", place, i), was[i], now[i]); loss != "" {
					return loss
				}
			}
			return ""
		}
	default:
		if was == "..." || was == now {
			return ""
		}
	}
	return fmt.Sprintf("%s was %v, and is %v", place, was, now)
}

// "answer LINK" prints the server's reply to a link's fields.
func answer(ts *testscript.TestScript, _ bool, args []string) {
	response, err := http.Post(ts.Getenv("URL")+"answer", "application/json", strings.NewReader(args[0]))
	ts.Check(err)
	defer response.Body.Close()
	_, err = io.Copy(ts.Stdout(), response.Body)
	ts.Check(err)
}

// "serve" starts the server for the rest of the script, and sets $URL.
func serve(ts *testscript.TestScript, _ bool, _ []string) {
	server := exec.Command("coinline", "serve") // TestMain put it on PATH
	stdout, err := server.StdoutPipe()
	ts.Check(errors.Join(err, server.Start()))
	ts.Defer(func() { _, _ = server.Process.Kill(), server.Wait() })
	var url string
	_, err = fmt.Fscan(stdout, &url)
	ts.Check(err)
	ts.Setenv("URL", url)
}
