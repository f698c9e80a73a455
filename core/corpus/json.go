package corpus

// This file finds the sentences in a JSON file, however they are nested.

import (
	"slices"
	"strings"

	"structlab/internal/limits"
)

const jsonAdvice = `write each sentence as {"tokens": ["a", "dog"], "labels": ["DET", "NOUN"]}`

// A jsonReader finds sentences in JSON and JSON Lines.
type jsonReader struct {
	*reader
	// rows gathers records that are one token each.
	rows table
	// byOffsets says that the records mark spans in a text, and noticed has what was odd about them.
	byOffsets bool
	noticed   offsetNotes
	// The line at offset, so that counting lines is not begun afresh each time.
	offset, line int
}

// looksLikeJSON tells JSON from columns whose first token is a bracket.
func looksLikeJSON(s *sample) bool {
	text := s.text[skipJSONFiller(s.text, 0):]
	rest := strings.TrimLeft(text, "[{ \t\n")
	if rest == text || (text[0] != '[' && text[0] != '{') {
		return false
	}
	if end := strings.TrimSpace(rest); end == "" || end == "]" || end == "}" {
		return true
	}
	if rest[0] != '"' && rest[0] != '\'' {
		return false
	}
	_, after, closed := strings.Cut(strings.ReplaceAll(rest[1:], `\"`, ""), rest[:1])
	after = strings.TrimSpace(after)
	return !closed || after == "" || strings.ContainsAny(after[:1], ":,]")
}

func (r *reader) readJSON() error {
	r.text = r.original // each string is normalised by itself, once its offsets have been used
	if err := limits.Cells(strings.Count(r.text, ",")); err != nil {
		return at(0, err)
	}
	j := &jsonReader{reader: r, line: 1}
	values, err := j.values()
	if err != nil {
		return err
	}
	j.byOffsets = slices.ContainsFunc(values[:min(len(values), sampleLines)], func(v jsonValue) bool { return j.hasOffsets(v, 0) })
	for _, v := range values {
		if err := r.leaveOut(j.walk(v, len(values) == 1, 0)); err != nil {
			return err
		}
	}
	j.warnOfOffsets()
	if len(j.rows.lines) > 0 {
		if r.broken.first != nil {
			return r.broken.first // there is no telling which sentence lost a token
		}
		if len(r.Sequences) > 0 {
			return errorAt(int(j.rows.lines[0]), "this record is one token, but others are sentences; %s", jsonAdvice)
		}
		return r.addTable(&j.rows)
	}
	r.warnOfNumberedLabels()
	return nil
}

func (j *jsonReader) lineOf(v jsonValue) int {
	if v.offset >= j.offset {
		j.line += strings.Count(j.text[j.offset:v.offset], "\n")
	} else {
		j.line -= strings.Count(j.text[v.offset:j.offset], "\n")
	}
	j.offset = v.offset
	return j.line
}

// walk reads a sentence, or whatever holds sentences. whole says that v is the
// entire file, or the list that it wraps.
func (j *jsonReader) walk(v jsonValue, whole bool, depth int) error {
	if j.byOffsets {
		if record, ok := j.asAnnotated(v); ok {
			return j.addAnnotated(j.lineOf(v), record)
		} else if v.isObject() && slices.ContainsFunc(v.firstChildren(sampleLines), isSpanList) {
			return errorAt(j.lineOf(v), `the record's offsets have no text to point into, as the others' do; give it as "text"`)
		}
	}
	switch {
	case depth > 5 || (v.isScalar() && (!v.isString() || !j.opt.Unlabelled)):
		return errorAt(j.lineOf(v), "%s is not a labelled sentence; %s", quote(v.text), jsonAdvice)
	case v.isString():
		return j.addSentence(j.lineOf(v), v.scalar())
	case v.isObject():
		return j.readObject(v, depth)
	case v.holds(jsonValue.isScalar) && (!whole || !strings.Contains(v.firstChildren(1)[0].text, " ")):
		tokens, err := j.list(v)
		if err != nil {
			return err
		}
		return j.add(Sequence{Tokens: tokens}, onLine(j.lineOf(v)))
	case v.holds(isFlatArray) && !j.byOffsets && (!whole || !j.opt.Unlabelled):
		return j.readTuples(v)
	}
	for child := range v.children() {
		if err := j.leaveOut(j.walk(child, false, depth+1)); err != nil {
			return err
		}
	}
	j.rows.breaks = appendOnce(j.rows.breaks, len(j.rows.lines))
	return nil
}

func isFlatArray(v jsonValue) bool { return v.holds(jsonValue.isScalar) }

func isNested(v jsonValue) bool { return !v.isScalar() }

// readObject reads a sentence, a token, or a wrapper such as {"data": [...]}.
func (j *jsonReader) readObject(v jsonValue, depth int) error {
	members := v.firstChildren(limits.MaxColumns + 1)
	keys := make([]string, len(members))
	for i, m := range members {
		if keys[i] = m.key; slices.Contains(keys[:i], m.key) {
			return errorAt(j.lineOf(m), "the key %s occurs twice; remove one", quote(m.key))
		}
	}
	if err := limits.Columns(len(members)); err != nil {
		return at(j.lineOf(v), err)
	}
	token := j.tokenKey(keys)
	switch {
	case token < 0 || members[token].isObject():
		return j.unwrap(v, members, depth)
	case members[token].holds(jsonValue.isObject):
		return j.walk(members[token], false, depth+1)
	case members[token].isScalar() && j.isTokenRecord(members, keys, token):
		return j.addRow(v, members)
	}
	return j.readRecord(v, members, keys, token)
}

// tokenKey returns the place of the tokens among keys, or -1.
func (j *jsonReader) tokenKey(keys []string) int {
	if j.opt.TokenColumn != "" && !isDigits(j.opt.TokenColumn) {
		return indexOfName(keys, j.opt.TokenColumn)
	}
	if i := slices.Index(keys, j.TokenColumn); i >= 0 && j.TokenColumn != "" {
		return i
	}
	return findName(plainNames(keys), append(slices.Clip(tokenNames), "sentence", "sentences", "sequence", "x"))
}

// wrapperKeys are taken in preference to other members that hold lists.
var wrapperKeys = []string{"data", "rows", "row", "records", "examples", "items", "sequences", "results"}

func (j *jsonReader) unwrap(v jsonValue, members []jsonValue, depth int) error {
	var keys []string
	members = slices.DeleteFunc(members, func(m jsonValue) bool { return !m.isObject() && !m.holds(isNested) })
	if lists := slices.DeleteFunc(slices.Clone(members), jsonValue.isObject); len(lists) > 0 {
		members = lists
	}
	for _, m := range members {
		keys = append(keys, m.key)
	}
	switch i := findName(plainNames(keys), wrapperKeys); {
	case i >= 0:
		return j.walk(members[i], true, depth+1)
	case len(members) == 1:
		return j.walk(members[0], true, depth+1)
	case len(members) > 1:
		return errorAt(j.lineOf(v), "both %s and %s may hold sentences; keep one list in a file", quote(keys[0]), quote(keys[1]))
	}
	return errorAt(j.lineOf(v), "the record has no key for the tokens; %s, or choose the key as the token column", jsonAdvice)
}

// isTokenRecord tells {"word": "dog", "tag": "N"} from {"text": "a dog", "tags": "D N"}.
func (j *jsonReader) isTokenRecord(members []jsonValue, keys []string, token int) bool {
	if len(j.rows.lines) > 0 {
		return true
	}
	name := plainName(keys[token])
	label := findLabelName(plainNames(keys))
	if label >= 0 && (!members[label].isScalar() || strings.Contains(members[label].text, " ")) {
		return false
	}
	return len(j.Sequences) == 0 && !strings.HasSuffix(name, "s") && name != "sentence" && (name != "text" || label >= 0)
}

// addRow keeps a record of one token as a row of a table.
func (j *jsonReader) addRow(v jsonValue, members []jsonValue) error {
	t := &j.rows
	if t.header == nil {
		for _, m := range members {
			if m.isScalar() {
				t.header = append(t.header, m.key)
			}
		}
		t.columns, t.headerLine, t.plain = make([][]string, len(t.header)), j.lineOf(v), true
	}
	for c, key := range t.header {
		value := ""
		if m, ok := member(members, key); ok && m.isScalar() {
			value = m.scalar()
		}
		t.columns[c] = append(t.columns[c], value)
	}
	t.lines = append(t.lines, int32(j.lineOf(v)))
	return at(j.line, limits.Cells(len(t.lines)*len(t.columns)))
}

func member(members []jsonValue, key string) (jsonValue, bool) {
	i := slices.IndexFunc(members, func(m jsonValue) bool { return m.key == key })
	if i < 0 {
		i = slices.IndexFunc(members, func(m jsonValue) bool { return strings.EqualFold(m.key, key) })
	}
	if i < 0 {
		return jsonValue{}, false
	}
	return members[i], true
}
