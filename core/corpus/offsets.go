package corpus

// This file reads the JSON records that mark spans in a text by the offsets of
// characters, as doccano, Prodigy and Label Studio export them.

import (
	"slices"
	"strconv"
)

// An offsetSpan counts characters from 0, up to but not including end.
type offsetSpan struct {
	start, end int
	label      string
	// quoted is the piece of text that the offsets are said to mark, if that is given.
	quoted string
}

// An annotated record is a text with its spans.
type annotated struct {
	text  string
	spans []offsetSpan
	// tokens are Prodigy's own, which are used if it gives them.
	tokens []offsetSpan
	// faulty is an entry among the spans that is not one.
	faulty string
	// unfinished says that nobody annotated the text, or that it was rejected.
	unfinished bool
	// versions is how many people annotated it.
	versions int
}

var (
	textKeys = []string{"text", "sentence", "content", "data"}
	spanKeys = []string{"spans", "entities", "ents", "label", "labels"}
)

// hasOffsets reports whether v is, or holds near its start, a record with a span.
func (j *jsonReader) hasOffsets(v jsonValue, depth int) bool {
	if record, ok := j.asAnnotated(v); ok && len(record.spans) > 0 {
		return true
	}
	return depth < 2 && slices.ContainsFunc(v.firstChildren(sampleLines), func(child jsonValue) bool { return j.hasOffsets(child, depth+1) })
}

// asAnnotated reads v if it is a text without a label for each token.
func (j *jsonReader) asAnnotated(v jsonValue) (record annotated, ok bool) {
	members := v.firstChildren(sampleLines)
	if v.isArray() {
		if len(members) != 2 || !members[0].isString() || !members[1].isObject() {
			return record, false
		}
		// spaCy's examples are [text, {"entities": [...]}].
		members[0].key = "text"
		members = append(members[:1], members[1].firstChildren(sampleLines)...)
	}
	if record.text, ok = j.textOf(members); !ok || j.opt.LabelColumn == "" && labelsEachToken(members) {
		return record, false
	}
	for _, m := range members {
		switch {
		case m.key == "answer":
			record.unfinished = m.scalar() != "accept"
		case m.key == "tokens" && m.holds(jsonValue.isObject):
			record.readTokens(m)
		case j.opt.LabelColumn != "" && m.key != j.opt.LabelColumn, m.key == "predictions", m.key == "drafts":
		case (m.key == "annotations" || m.key == "completions") && m.isArray() && !isSpanList(m):
			_, isTask := member(members, "data")
			record.readVersions(m, isTask)
		case isSpanList(m) || m.isArray() && slices.Contains(spanKeys, m.key):
			for item := range m.children() {
				record.readSpan(item)
			}
		}
	}
	return record, true
}

// labelsEachToken reports whether a record has labels that need no offsets.
func labelsEachToken(members []jsonValue) bool {
	lists, listsTokens := 0, false
	for _, m := range members {
		name := []string{plainName(m.key)}
		isTokens, isLabels := findName(name, tokenNames) >= 0, findLabelName(name) >= 0
		switch {
		case isLabels && (isFlatArray(m) || m.isString() && hasSpace(m.scalar())):
			return true
		case isFlatArray(m):
			lists, listsTokens = lists+1, listsTokens || isTokens
		case isTokens && m.holds(jsonValue.isObject):
			if names := plainNames(keysOf(m.firstChildren(1)[0])); findName(names, tokenNames) >= 0 && findLabelName(names) >= 0 {
				return true
			}
		}
	}
	return listsTokens && lists > 1
}

func keysOf(v jsonValue) (keys []string) {
	for m := range v.children() {
		keys = append(keys, m.key)
	}
	return keys
}

// textOf also looks inside "data", where Label Studio keeps the text under any name.
func (j *jsonReader) textOf(members []jsonValue) (string, bool) {
	keys := textKeys
	if j.opt.TokenColumn != "" {
		keys = []string{j.opt.TokenColumn}
	}
	if data, ok := member(members, "data"); ok && data.isObject() {
		members = slices.DeleteFunc(data.firstChildren(sampleLines), func(m jsonValue) bool { return !m.isString() })
		if len(members) == 1 {
			return members[0].verbatim(), true
		}
	}
	for _, key := range keys {
		if m, ok := member(members, key); ok && m.isString() {
			return m.verbatim(), true
		}
	}
	return "", false
}

func isSpanList(v jsonValue) bool {
	return v.key != "tokens" && v.holds(func(item jsonValue) bool { span, ok := spanOf(item); return ok && span.label != "" })
}

// spanOf reads [0, 3, "PER"], or an object with a start, an end and perhaps a label.
func spanOf(v jsonValue) (span offsetSpan, ok bool) {
	fields := v.firstChildren(sampleLines)
	if v.isObject() {
		members := fields
		fields = nil
		for _, keys := range [][]string{{"start", "start_offset", "begin"}, {"end", "end_offset"}, {"label", "labels", "type", "entity"}} {
			if i := slices.IndexFunc(keys, func(key string) bool { _, ok := member(members, key); return ok }); i >= 0 {
				m, _ := member(members, keys[i])
				fields = append(fields, m)
			}
		}
	} else if len(fields) != 3 || !fields[2].isString() {
		return span, false
	}
	if len(fields) < 2 {
		return span, false
	}
	start, startErr := strconv.Atoi(fields[0].scalar())
	end, endErr := strconv.Atoi(fields[1].scalar())
	span = offsetSpan{start: start, end: end}
	if len(fields) == 3 && fields[2].isScalar() {
		span.label = fields[2].scalar()
	} else if len(fields) == 3 && isFlatArray(fields[2]) {
		span.label = fields[2].firstChildren(1)[0].scalar()
	}
	return span, startErr == nil && endErr == nil
}

func (a *annotated) readSpan(v jsonValue) {
	if span, ok := spanOf(v); ok && !isBlank(span.label) {
		if text, ok := member(v.firstChildren(sampleLines), "text"); ok && text.isString() {
			span.quoted = text.verbatim()
		}
		a.spans = append(a.spans, span)
	} else {
		a.faulty = v.text
	}
}

func (a *annotated) readTokens(list jsonValue) {
	for item := range list.children() {
		token, ok := spanOf(item)
		if a.tokens = append(a.tokens, token); !ok {
			a.tokens = nil
			return
		}
	}
}

// readVersions reads the first of Label Studio's annotations of a task.
func (a *annotated) readVersions(list jsonValue, isTask bool) {
	for version := range list.children() {
		members := version.firstChildren(sampleLines)
		results, found := member(members, "result")
		if cancelled, _ := member(members, "was_cancelled"); !found || cancelled.text == "true" {
			continue
		}
		if a.versions++; a.versions > 1 {
			continue
		}
		for result := range results.children() {
			// Relations, and choices for the whole text, have no start.
			if value, ok := member(result.firstChildren(sampleLines), "value"); ok && slices.Contains(keysOf(value), "start") {
				a.readSpan(value)
			}
		}
	}
	a.unfinished = isTask && a.versions == 0
}
