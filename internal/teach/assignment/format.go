package assignment

// This file tells the two kinds of JSON file by their content, and checks their versions.

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"structlab/internal/textfile"
	"structlab/internal/userjson"
)

// A format is a kind of file, at the version that this release writes.
type format struct {
	kind    string
	version int
	// wanted says where such a file comes from.
	wanted string
}

var (
	assignmentFormat = format{"assignment", 1, "the assignment.json that structlab assign wrote"}
	answersFormat    = format{"answers", 1, "an answers file from a sheet's Save answers button"}
)

func (f format) prefix() string { return "StructLab " + f.kind + " " }

func (f format) String() string { return f.prefix() + strconv.Itoa(f.version) }

func (f format) read(content []byte, into any) error {
	text, _, err := textfile.Read(content, "")
	text = strings.TrimSpace(text)
	switch {
	case err != nil:
		// The advice after a semicolon is for someone who is opening data.
		cause, _, _ := strings.Cut(err.Error(), "; ")
		return fmt.Errorf("%s; it should be %s", cause, f.wanted)
	case text == "":
		return errors.New("this file is empty")
	case !strings.HasPrefix(text, "{") || !strings.Contains(text, f.prefix()):
		return fmt.Errorf("this is not %s", f.wanted)
	}
	var head struct{ Format string }
	if err := json.Unmarshal([]byte(text), &head); err != nil {
		return userjson.Explain(err)
	}
	switch version, _ := strconv.Atoi(strings.TrimPrefix(head.Format, f.prefix())); {
	case version > f.version:
		return errors.New("this file is from a newer StructLab: use that release")
	case version < 1:
		return fmt.Errorf("this is not %s", f.wanted)
	}
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return userjson.Explain(err)
	}
	return nil
}
