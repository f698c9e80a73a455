// Package segment is a learn.Task whose output is one stretch of a signal, such
// as the vowel in a syllable.
package segment

// Span is the frames from Onset up to, but not including, Offset.
type Span struct {
	Onset  int `json:"onset"`
	Offset int `json:"offset"`
}

// Example is a signal and the segment to find in it.
type Example struct {
	// Frames[i][c] is the value of channel c at frame i.
	Frames [][]float64 `json:"frames"`
	Gold   Span        `json:"gold"`
}
