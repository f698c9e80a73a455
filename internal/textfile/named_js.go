package textfile

import "syscall/js"

// decodeNamed asks the browser, which knows the same encodings as x/text. Their
// tables would make the page a much larger download.
func decodeNamed(data []byte, label string) (text, name string, known bool) {
	if label == "" {
		return "", "", false
	}
	// TextDecoder throws on an unknown label.
	defer func() { known = recover() == nil }()
	decoder := js.Global().Get("TextDecoder").New(label)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return decoder.Call("decode", array).String(), decoder.Get("encoding").String(), true
}
