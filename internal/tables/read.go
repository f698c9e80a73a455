package tables

// This file reads a tables file. It goes through the JSON a token at a time, which keeps the
// order of the words, gives each fault its line, and stops as soon as a limit is passed.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"structlab/internal/limits"
	"structlab/internal/textfile"
)

const example = `{"scale": "probability", "start": {"N": 1}, "transition": {"N": {"V": 0.5}}, "emission": {"fish": {"N": 0.1}}}`

// Is reports whether a file is meant as tables or weights, and not as labelled data.
func Is(file []byte) bool {
	head, _ := textfile.Decode(file[:min(len(file), 1<<20)], "") // what cannot be decoded is no JSON object
	decoder, found := json.NewDecoder(strings.NewReader(head.Text)), false
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return false
	}
	for key, err := decoder.Token(); err == nil && key != json.Delim('}'); key, err = decoder.Token() {
		rest := head.Text[decoder.InputOffset():]
		value := strings.Join(strings.Fields(rest[:min(len(rest), 80)]), "")
		switch key {
		case "tokens", "text":
			return false
		case "start", "end", "transition", "transitions", "emission", "emissions", "positions":
			found = found || strings.HasPrefix(value, ":{") || key != "start" && key != "end" && strings.HasPrefix(value, ":[{")
		case "scale":
			found = found || strings.HasPrefix(value, `:"prob`) || strings.HasPrefix(value, `:"score`)
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return found
}

// entry is a cell as the file has it. Its offset finds its line.
type entry struct {
	label, text string
	offset      int64
}

type fileRow struct {
	name    string
	entries []entry
	offset  int64
}

// reader collects a file's parts. They can come in any order, so they are checked afterwards.
type reader struct {
	*json.Decoder
	text   string
	tables *Tables
	grids  map[Grid][]fileRow
	// named has every label that a cell names.
	named    map[string]bool
	repeated string
}

// Read reads a tables file, or a file of weights. The encoding is that of the sentences beside it, or empty.
func Read(file []byte, encoding string) (*Tables, error) {
	if err := limits.TablesSize(len(file)); err != nil {
		return nil, err
	}
	text, warning, err := textfile.Read(file, textfile.Beside(file, encoding))
	if err = cmp.Or(err, limits.TablesSize(len(text))); err != nil {
		return nil, err
	}
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil, fmt.Errorf("tables are a JSON object, such as %s, with nothing before it", example)
	}
	// Each cell has a key that opens no row. Counting those, less the most that links can have, refuses a huge file unread.
	if err := limits.TableCells(strings.Count(text, `":`)-strings.Count(text, "{")-limits.MaxLabels*(limits.MaxLabels+4), 1); err != nil {
		return nil, err
	}
	// Python writes a forbidden score in this way, though JSON has no such number.
	text = strings.NewReplacer(`": -Infinity`, `": "-inf"`, `":-Infinity`, `":"-inf"`).Replace(text)
	r := &reader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, tables: &Tables{}}
	r.grids, r.named = map[Grid][]fileRow{}, map[string]bool{}
	r.UseNumber()
	if err = r.object("the file", r.field); err == nil {
		if _, more := r.Token(); !errors.Is(more, io.EOF) {
			err = errors.New("there is more after the tables end: a file holds one JSON object")
		}
	}
	if err != nil {
		return nil, r.locate(r.InputOffset(), err)
	}
	r.tables.Warnings = slices.DeleteFunc([]string{warning, r.repeated}, func(text string) bool { return text == "" })
	return r.build()
}

func (r *reader) locate(offset int64, err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file ends before its brackets are closed")
	} else if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		err = fmt.Errorf("this is not valid JSON: %w", err)
	}
	return &textfile.LineError{Line: textfile.LineOf(r.text, int(offset)), Message: err.Error()}
}

// within calls item for each member of the object or list that comes next. A null has none.
func (r *reader) within(open json.Delim, wanted string, item func() error) error {
	token, err := r.Token()
	if err != nil || token == nil {
		return err
	}
	if token != open {
		return errors.New(wanted)
	}
	for err == nil && r.More() {
		err = item()
	}
	if err == nil {
		_, err = r.Token()
	}
	return err
}

func (r *reader) object(what string, value func(key string) error) error {
	seen := map[string]bool{}
	return r.within('{', what+` needs names with their values, as in {"N": …}`, func() error {
		key, err := r.word(what)
		if seen[key] && r.repeated == "" {
			r.repeated = r.locate(r.InputOffset(), fmt.Errorf("the key %q is repeated, and its later value replaces the earlier one; write each key once", key)).Error()
		}
		if seen[key] = true; err != nil {
			return err
		}
		return value(key)
	})
}

// word reads text. A bare number will do, as dice and states are often named by one.
func (r *reader) word(what string) (string, error) {
	token, err := r.Token()
	switch token := token.(type) {
	case string:
		return textfile.Normal(token), nil
	case json.Number:
		return token.String(), nil
	}
	return "", cmp.Or(err, errors.New(what+" needs text in quotation marks"))
}

// sentence reads a text, or a list of its tokens.
func (r *reader) sentence(what string) (string, error) {
	if !strings.HasPrefix(strings.TrimLeft(r.text[r.InputOffset():], ":, \t\n"), "[") {
		return r.word(what)
	}
	var tokens []string
	err := r.list(what, &tokens, r.word, limits.SequenceLength)
	return strings.Join(tokens, " "), err
}

func (r *reader) list(what string, into *[]string, item func(what string) (string, error), limit func(int) error) error {
	*into = nil
	return r.within('[', what+` needs a list, as in ["a", "b"]`, func() error {
		text, err := item(what)
		*into = append(*into, text)
		return cmp.Or(err, limit(len(*into)))
	})
}

func (r *reader) field(key string) (err error) {
	t := r.tables
	switch grid := Grid(key); key {
	case "scale":
		scale, err := r.word(key)
		if t.Scale = Scale(scale); err == nil && !t.Scale.valid() {
			err = fmt.Errorf("scale cannot be %q: choose score or probability", scale)
		}
		return err
	case "labels":
		return r.list(key, &t.Labels, r.word, limits.Labels)
	case "sequences":
		return r.list(key, &t.Sequences, r.sentence, limits.Tokens)
	case "title", "credit", "sentence", "gold":
		*map[string]*string{"title": &t.Title, "credit": &t.Credit, "sentence": &t.Sentence, "gold": &t.Gold}[key], err = r.sentence(key)
		return err
	case "start", "end", "unseen":
		r.grids[grid] = nil
		return r.row(grid, "", key)
	case "transition", "emission":
		r.grids[grid] = nil
		return r.object(key, func(name string) error { return r.row(grid, name, fmt.Sprintf("the %s row %q", key, name)) })
	case "positions":
		return r.within('[', `positions needs a list with a row for each token, as in [{"N": 1.5}]`, func() error {
			return cmp.Or(r.row(grid, "", "a row of positions"), limits.SequenceLength(len(r.grids[grid])))
		})
	}
	return fmt.Errorf("tables have no field named %q: they have labels, scale, start, transition, end, emission, unseen, positions, "+
		"sentence, gold, sequences, title and credit", key)
}

func (r *reader) row(grid Grid, name, what string) error {
	row := fileRow{name: name, offset: r.InputOffset()}
	err := r.object(what, func(label string) error {
		text, err := r.word("")
		if _, broken := errors.AsType[*json.SyntaxError](err); err != nil && !broken && !errors.Is(err, io.EOF) {
			return fmt.Errorf(`%s needs a number for %q, or "-inf" to forbid it`, what, label)
		}
		row.entries, r.named[label] = append(row.entries, entry{label, text, r.InputOffset()}), true
		return cmp.Or(err, limits.Labels(len(r.named)))
	})
	r.grids[grid] = append(r.grids[grid], row)
	return cmp.Or(err, limits.TableCells(len(r.grids[grid]), 1))
}
