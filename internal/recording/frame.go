package recording

// A frame is cut to the reader's screen, which the recorder cannot know. So this
// file records the trellis and the heat maps at every width, and the two long
// tables from their top, for the page to cut.

import (
	"bytes"
	"encoding/json"
	"maps"

	"structlab/internal/panels/step"
)

const (
	// Screens have room for fewestAcross to mostAcross tokens or labels, and for at most rows of a table.
	fewestAcross, mostAcross, rows = 2, 24, 56
	// anyCount is as good as no limit.
	anyCount = 1 << 16
	// Until a view has measured its room, the page asks for these.
	firstTokens, firstLabels, firstRows = 8, 7, 24
)

func (r *recorder) frame(tokens, labels int, answers bool) (frame fields, err error) {
	v := step.Viewport{
		TokenCount: tokens, LabelCount: labels, RowCount: firstRows, ChangeCount: firstRows, Answers: answers,
		Averaged: r.Averaged, Search: r.search(),
	}
	if r.Shows("weights") {
		v.RowCount = rows
	}
	if r.Shows("changes") {
		v.ChangeCount = rows
	}
	answer, err := r.ask("view", params{"viewport": v})
	if err == nil {
		err = json.Unmarshal(answer, &frame)
	}
	return frame, err
}

func (r *recorder) recordFrame(m *moment) (err error) {
	m.Averaged, m.Search = r.Averaged, r.search()
	if m.Frame, err = r.frame(firstTokens, firstLabels, r.Shows("answers")); err != nil {
		return err
	}
	// One call gives both parts for a count.
	frames := map[int]fields{}
	part := func(shown bool, first int, names ...string) ([]span, error) {
		of := func(frame fields) (json.RawMessage, error) {
			picked := fields{}
			for _, name := range names {
				if frame[name] != nil {
					picked[name] = frame[name]
				}
			}
			return json.Marshal(picked)
		}
		if !shown {
			value, err := of(m.Frame)
			return []span{{first, first, value}}, err
		}
		return spans(func(count int) (_ json.RawMessage, err error) {
			if frames[count] == nil {
				if frames[count], err = r.frame(count, count, false); err != nil {
					return nil, err
				}
			}
			return of(frames[count])
		})
	}
	if m.Trellises, err = part(r.Shows("trellis"), firstTokens, "trellis", "trellisAfter"); err != nil {
		return err
	}
	m.Weights, err = part(r.Shows("weights"), firstLabels, "weights")
	for _, name := range []string{"trellis", "trellisAfter", "weights"} {
		delete(m.Frame, name)
	}
	return err
}

func (r *recorder) byTokenCount(c call) ([]span, error) {
	return spans(func(count int) (json.RawMessage, error) {
		given := maps.Clone(c.Params)
		given["tokenCount"] = count
		return r.ask(c.Method, given)
	})
}

// spans asks for one count after another, until there is room for everything.
func spans(ask func(count int) (json.RawMessage, error)) (found []span, err error) {
	whole, err := ask(anyCount)
	for count := fewestAcross; err == nil && count <= mostAcross; count++ {
		var value json.RawMessage
		if value, err = ask(count); bytes.Equal(value, whole) {
			return append(found, span{count, anyCount, value}), err
		}
		found = append(found, span{count, count, value})
	}
	return found, err
}
