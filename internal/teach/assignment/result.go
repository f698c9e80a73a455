package assignment

// This file chooses the file that counts for each student, and says how they did.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"structlab/internal/teach/homework"
)

// Status says what a student handed in.
type Status string

// The last two have no mark.
const (
	Marked     Status = "marked"
	Several    Status = "several-files"
	Blank      Status = "blank"
	Unreadable Status = "unreadable"
	Missing    Status = "missing"
)

// A Result is how one student did.
type Result struct {
	*Student
	Status Status
	// Notes are what the teacher should know of the student's files.
	Notes []string
	// path is the file that counts, and reason says why if there were several. marks is empty if there is none.
	path, reason string
	marks        marks
	// unmarked says why files that may be the student's earned nothing.
	unmarked []string
}

// HasMark reports whether a file of the student's was marked.
func (r Result) HasMark() bool { return r.marks != nil }

// Mark returns a result for each student, in the roster's order.
func (in *Inbox) Mark() []Result {
	return homework.Each(in.assignment.Students, func(s *Student) Result {
		r := Result{Student: s, Status: Missing, unmarked: slices.Concat(in.refused[s], in.hints[s])}
		if in.handIns[s] != nil {
			r.unmarked = in.refused[s]
			r.markLatest(in.handIns[s])
		} else if in.refused[s] != nil {
			r.Status = Unreadable
		}
		return r
	})
}

// markLatest counts the file with answers that was saved last, and of those saved at once, the best.
func (r *Result) markLatest(files []*handIn) {
	d, all := newDesk(r.Student), map[*handIn]marks{}
	for _, h := range files {
		all[h] = d.mark(h.Answers)
	}
	precedence := func(a, b *handIn) (order int, reason string) {
		switch {
		case all[a].blank() && !all[b].blank():
			return 1, ""
		case all[b].blank() && !all[a].blank():
			return -1, "has answers in it"
		case !a.saved.Equal(b.saved):
			return b.saved.Compare(a.saved), "was saved later"
		}
		return cmp.Compare(all[b].percent(), all[a].percent()), "was saved at the same time and earns no less"
	}
	slices.SortFunc(files, func(a, b *handIn) int {
		order, _ := precedence(a, b)
		return cmp.Or(order, strings.Compare(a.path, b.path))
	})
	counted := files[0]
	if r.Status, r.path, r.marks = Marked, counted.path, all[counted]; r.marks.blank() {
		r.Status, r.Notes = Blank, []string{r.path + " holds no answers"}
	}
	for _, other := range files[1:] {
		if maps.Equal(other.Answers, counted.Answers) {
			r.Notes = append(r.Notes, fmt.Sprintf("%s is a duplicate of %s", other.path, r.path))
			continue
		}
		_, reason := precedence(counted, other)
		r.Status, r.reason = Several, cmp.Or(r.reason, reason)
		r.Notes = append(r.Notes, fmt.Sprintf("%s (mark %v) is a different file from %s, which counts because it %s", other.path, all[other].percent(), r.path, reason))
	}
	r.noteUnread(counted.Answers)
}

// noteUnread tells the teacher of answers that earned nothing because of how they were written.
func (r *Result) noteUnread(answers map[string]entry) {
	var unread []string
	unknown := maps.Clone(answers)
	for _, m := range r.marks {
		unread = append(unread, m.unread...)
		for b := range m.text {
			delete(unknown, r.boxName(b))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unknown)) {
		unread = append(unread, fmt.Sprintf("the sheet has no box %.60q", name))
	}
	if len(unread) > 1 {
		unread[0] += fmt.Sprintf(" (and %d more that could not be read)", len(unread)-1)
	}
	if unread != nil {
		r.Notes = append(r.Notes, unread[0])
	}
}
