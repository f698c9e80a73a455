package rpc

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/limits"
	"structlab/internal/tables"
)

// The methods behind the API's decode and em, which take the files tables and sentences.
func init() {
	handle("decodeLines", decodeLines)
	handle("emLines", func(c *call, p emParams) (result emResult, err error) {
		t, sequences, warnings, err := c.tablesAndLines(p.Encoding)
		if err != nil {
			return result, err
		}
		iterations := *cmp.Or(p.Iterations, new(tables.UsualIterations))
		t, result.LogLikelihood, err = t.EM(sequences, iterations, func(done int) error {
			return c.job(lab.Progress{Phase: "train", Done: done, Total: iterations})
		})
		if err == nil {
			result.Tables, result.Warnings = t.JSON(), warnings
		}
		return result, err
	})
}

type decodeParams struct {
	Beam     *int
	Encoding string
}

type emParams struct {
	Iterations *int
	Encoding   string
}

type emResult struct {
	LogLikelihood []float64        `json:"logLikelihood"`
	Tables        lab.Encoded[any] `json:"tables"`
	Warnings      []string         `json:"warnings,omitempty"`
}

type decodedLine struct {
	tables.Decoded
	Warnings []string `json:"warnings,omitempty"`
}

func (c *call) tablesAndLines(encoding string) (*tables.Tables, []tables.Sequence, []string, error) {
	t, err := tables.Read(c.files["tables"], encoding)
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the tables: %w", err)
	}
	sequences, warnings, err := t.ReadLines(c.files["sentences"], encoding)
	return t, sequences, slices.Concat(t.Warnings, warnings), err
}

// decodeLines encodes each line as it goes, since maps of all the marginals would take far more memory.
// The warnings go with the first.
func decodeLines(c *call, p decodeParams) (lab.Encoded[[]decodedLine], error) {
	if p.Beam != nil && *p.Beam < 1 {
		return nil, fmt.Errorf("beam must be a whole number, 1 or more, not %d", *p.Beam)
	}
	t, sequences, warnings, err := c.tablesAndLines(p.Encoding)
	if err != nil {
		return nil, err
	}
	var out []byte
	for i, s := range sequences {
		decoded, err := t.Decode(s.Tokens, *cmp.Or(p.Beam, new(0)))
		if err != nil {
			return nil, s.Blame(err)
		}
		line, err := json.Marshal(decodedLine{decoded, warnings})
		if out, warnings = append(append(out, ','), line...), nil; len(out) > limits.MaxFileBytes {
			err = errors.New("the marginals are too large an answer for one call: decode fewer sentences at a time")
		}
		if err = cmp.Or(err, c.job(lab.Progress{Phase: "predict", Done: i + 1, Total: len(sequences)})); err != nil {
			return nil, err
		}
	}
	out[0] = '['
	return append(out, ']'), nil
}
