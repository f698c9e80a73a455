//go:build js && wasm

// Command wasm is the WebAssembly engine: it hands calls from JavaScript to
// the rpc package, and the replies back.
package main

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"syscall/js"
	"time"

	"structlab/internal/rpc"
)

// collectBy makes the collector work harder before garbage can fill WebAssembly's 4 GB.
const collectBy = 2800 << 20

func main() {
	debug.SetMemoryLimit(collectBy)
	// The global object is a private one, made for this instance by web/engine/go.ts.
	js.Global().Set("structlab", newBridge(rpc.NewServer()))
	select {}
}

// newBridge returns the server's methods as a JavaScript object. Each answers
// with an object; one that panics answers {reply} with an error in it.
func newBridge(server *rpc.Server) js.Value {
	return js.ValueOf(map[string]any{
		"begin": recovering(func(args []js.Value) map[string]any {
			return map[string]any{"call": server.Begin(args[0].String(), []byte(args[1].String()), decodeFiles(args[2]))}
		}),
		"advance": recovering(func(args []js.Value) map[string]any {
			reply, file := server.Advance(args[0].Int(), time.Duration(args[1].Int())*time.Millisecond)
			return map[string]any{"reply": string(reply), "file": encodeFile(file)}
		}),
		"cancel": recovering(func(args []js.Value) map[string]any {
			server.Cancel(args[0].Int())
			return nil
		}),
	})
}

func recovering(handle func(args []js.Value) map[string]any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		defer func() {
			if cause := recover(); cause != nil {
				message, _ := json.Marshal(fmt.Sprint("internal error: ", cause)) // a string always encodes
				answer = map[string]any{"reply": `{"error":{"code":"internal","message":` + string(message) + `}}`}
			}
		}()
		return handle(args)
	})
}

// decodeFiles reads an array of [name, Uint8Array] pairs.
func decodeFiles(pairs js.Value) map[string][]byte {
	files := make(map[string][]byte, pairs.Length())
	for i := range pairs.Length() {
		name, source := pairs.Index(i).Index(0), pairs.Index(i).Index(1)
		content := make([]byte, source.Length())
		js.CopyBytesToGo(content, source)
		files[name.String()] = content
	}
	return files
}

func encodeFile(content []byte) js.Value {
	if content == nil {
		return js.Undefined()
	}
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}
