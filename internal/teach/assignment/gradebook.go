package assignment

// This file lists the marks as a table.

import (
	"slices"
	"strconv"
	"strings"
)

// Gradebook returns a heading, and a row for each result. The first three columns
// are id, mark and status, and the last are the roster's own.
func (a *Assignment) Gradebook(results []Result) [][]string {
	headings := []string{IDHeading, "mark", "status", "slips", "file", "notes"}
	for _, heading := range a.Headings {
		for slices.ContainsFunc(headings, func(other string) bool { return strings.EqualFold(other, heading) }) {
			heading = "roster " + heading
		}
		headings = append(headings, heading)
	}
	rows := [][]string{headings}
	for _, r := range results {
		var mark string
		var named []string
		if r.HasMark() {
			mark = strconv.FormatFloat(r.marks.percent(), 'f', -1, 64)
		}
		for _, m := range r.marks {
			for _, cause := range m.causes {
				if !slices.Contains(named, cause.ID) {
					named = append(named, cause.ID)
				}
			}
		}
		notes := strings.Join(slices.Concat(r.Notes, r.unmarked), ". ")
		rows = append(rows, append([]string{r.ID, mark, string(r.Status), strings.Join(named, " "), r.path, notes}, r.Cells...))
	}
	return rows
}
