//go:build unix

package main

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestServePrintsItsURLAndStopsOnCtrlC(t *testing.T) {
	var stderr strings.Builder
	server := exec.CommandContext(t.Context(), "coinline", "serve", "--json") // TestMain put it on PATH
	server.Stderr = &stderr
	stdout, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	var printed struct{ URL string }
	if err := json.NewDecoder(stdout).Decode(&printed); err != nil || !strings.HasPrefix(printed.URL, "http://127.0.0.1:") {
		t.Fatalf("printed %q, %v", printed.URL, err)
	}
	response, err := http.Get(printed.URL)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatal(response, err)
	}
	response.Body.Close()

	_ = server.Process.Signal(os.Interrupt)
	if err := server.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("ended with %v and %q", err, &stderr)
	}
}
