//go:build !js

package textfile

import "golang.org/x/text/encoding/htmlindex"

// decodeNamed decodes data in the encoding that a WHATWG label names, and returns
// that encoding's own name.
func decodeNamed(data []byte, label string) (text, name string, known bool) {
	set, err := htmlindex.Get(label)
	if err != nil {
		return "", "", false
	}
	name, _ = htmlindex.Name(set)
	decoded, err := set.NewDecoder().Bytes(data)
	return string(decoded), name, err == nil && name != "replacement"
}
