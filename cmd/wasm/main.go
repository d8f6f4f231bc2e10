//go:build js && wasm

// Command wasm is the engine of the static site. It gives its worker a function
// answer, from a request to a reply, both in JSON.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/coinline/coinline/internal/web/page"
)

func main() {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, err := page.Decode([]byte(args[0].String()))
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		reply, _ := json.Marshal(page.Answer(request)) // a reply is plain data
		return string(reply)
	}))
	select {}
}
