// Package assets holds the page's files, as the server and the static site need them.
package assets

import (
	"embed"
	"html"
	"io/fs"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// Policy lets the page load its own files and nothing else: no inline script or
// style, and no other origin.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"

//go:embed page/*.html page/*.css page/*.js page/*.svg static/*.js
var embedded embed.FS

// Files returns the page's files by name. Its engine is the server.
func Files() map[string][]byte {
	files := map[string][]byte{}
	addFolder(files, "page")
	files["index.html"] = []byte(strings.NewReplacer(
		"{policy}", Policy,
		"{noScript}", inBothLanguages(words.PageNoScript),
		"{noEngine}", inBothLanguages(words.PageNoEngine),
	).Replace(string(files["index.html"])))
	return files
}

// StaticFiles is Files with an engine that runs engine.wasm in a worker.
func StaticFiles() map[string][]byte {
	files := Files()
	addFolder(files, "static")
	return files
}

func addFolder(files map[string][]byte, folder string) {
	entries, _ := fs.ReadDir(embedded, folder) // reading embedded files cannot fail
	for _, entry := range entries {
		files[entry.Name()], _ = embedded.ReadFile(folder + "/" + entry.Name())
	}
}

// inBothLanguages serves for what the page says before it has any reply.
func inBothLanguages(text words.Text) string {
	return html.EscapeString(text.In(words.English) + " " + text.In(words.Chinese))
}
