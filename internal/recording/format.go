// Package recording writes down the engine's answers for an opening: one step
// of a run, and the steps around it. The page draws from them while the engine
// downloads. web/engine/recording.ts reads this format.
package recording

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strings"

	"structlab/internal/lab"
)

// format numbers the layout below, and the text that [recording.encode] makes of it.
const format = 1

type recording struct {
	// Calls are those that need no run.
	Calls []call `json:"calls"`
	Run   run    `json:"run"`
}

type run struct {
	// Options are as they were given, and Files has the digest of each file.
	Options json.RawMessage   `json:"options"`
	Files   map[string]string `json:"files"`
	Info    json.RawMessage   `json:"info"`
	// Opening is the step that the engine chose, if it was left to choose.
	Opening *int `json:"opening,omitempty"`
	// Restore makes the edits. Moments then hold only after it.
	Restore *call    `json:"restore,omitempty"`
	Moments []moment `json:"moments"`
}

// moment is the run after some step.
type moment struct {
	Step int             `json:"step"`
	Link json.RawMessage `json:"link"`
	// Averaged and Search are as in the viewport that the frame was drawn for.
	Averaged bool   `json:"averaged"`
	Search   string `json:"search,omitempty"`
	// Frame lacks the parts that depend on the reader's screen. Trellises has
	// those for each count of tokens, and Weights for each count of labels.
	Frame     fields          `json:"frame"`
	Trellises []span          `json:"trellises"`
	Weights   []span          `json:"weights"`
	Curves    json.RawMessage `json:"curves"`
	Calls     []call          `json:"calls"`
}

type fields = map[string]json.RawMessage

type call struct {
	Method string            `json:"method"`
	Params params            `json:"params"`
	Files  map[string]string `json:"files,omitempty"`
	// A call has one Answer, or else Spans by its parameter tokenCount.
	Answer json.RawMessage `json:"answer,omitempty"`
	Spans  []span          `json:"spans,omitempty"`
}

type params = map[string]any

// span is what the engine answers for every count from From to To.
type span struct {
	From  int             `json:"from"`
	To    int             `json:"to"`
	Value json.RawMessage `json:"value"`
}

// encode packs a recording as "stamp.base64". No text of the user's shows in
// that, so no HTML parser, template language or Markdown can act on it.
func (r *recording) encode(stamp string) (string, error) {
	packed, err := pack(r)
	return stamp + "." + base64.StdEncoding.EncodeToString(packed), err
}

func pack(value any) ([]byte, error) {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if err := json.NewEncoder(zip).Encode(value); err != nil {
		return nil, err
	}
	err := zip.Close()
	return packed.Bytes(), err
}

// Markup returns the child of <struct-lab> that holds a recording.
func Markup(encoded string) string {
	return `<data slot="recording" value="` + encoded + `"></data>`
}

// Digest tells one file from another. It guards against slips, not against forgery.
func Digest(content []byte) string {
	hash := fnv.New32a()
	hash.Write(content)
	return fmt.Sprintf("%x-%x", len(content), hash.Sum32())
}

func digests(files map[string][]byte) map[string]string {
	named := map[string]string{}
	for name, content := range files {
		named[name] = Digest(content)
	}
	return named
}

// stamp names the format and the types of the recorded answers. A page ignores
// a recording with another stamp than its own, which its views could not read.
func stamp(engine Engine) string {
	var shape strings.Builder
	seen := map[reflect.Type]bool{}
	methods := slices.Clone(recordedMethods)
	for _, kind := range lab.Structures {
		methods = append(methods, kind.Figure, kind.Trial)
	}
	for _, method := range methods {
		if method != "" {
			describe(&shape, engine.AnswerType(method), seen)
		}
	}
	return fmt.Sprintf("%d.%d-%s", format, lab.EngineVersion, Digest([]byte(shape.String())))
}

func describe(shape *strings.Builder, t reflect.Type, seen map[reflect.Type]bool) {
	shape.WriteString(t.Kind().String() + " ")
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		describe(shape, t.Elem(), seen)
	case reflect.Struct:
		if seen[t] {
			return
		}
		seen[t] = true
		for i := range t.NumField() {
			if field := t.Field(i); (field.IsExported() || field.Anonymous) && field.Tag.Get("json") != "-" {
				shape.WriteString(field.Name + string(field.Tag))
				describe(shape, field.Type, seen)
			}
		}
	}
}
