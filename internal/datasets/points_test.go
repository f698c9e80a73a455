package datasets_test

import (
	"slices"
	"strings"
	"testing"

	"structlab/internal/datasets"
)

func TestTypedPointsReadTheSameHoweverTheyAreSpaced(t *testing.T) {
	want := []datasets.Point{{X: 0.5, Y: 1.5}, {X: -1, Label: 1}}
	for _, text := range []string{"0.5,1.5,A -1,0,B", " .5, 1.50 , a;\r\n−1,\t-0,B; ", "0.5,1.5,A\n-1.0,0,B\n"} {
		data := load(t, find(t, "points"), datasets.Settings{Size: 18, Points: text})
		if got, err := datasets.PointsOf(data.Train); err != nil || !slices.Equal(got, want) || data.Train[1].Tokens[0] != "-1,0" {
			t.Errorf("%q gives %v, %v", text, data.Train, err)
		}
	}
}

func TestBadPointsAndPresetsNameTheirCause(t *testing.T) {
	for cause, s := range map[string]datasets.Settings{
		`point 2, "0,5,1,5,A"`:            {Points: "1,1,A 0,5,1,5,A"},
		"from -3 to 3":                    {Points: "1,3.1,A"},
		"must be numbers":                 {Points: "NaN,1,A"},
		"one of A, B, C":                  {Points: "1,1,D"},
		"has 0 points":                    {Points: " ; "},
		"has 301 points":                  {Points: strings.Repeat("1,1,A ", 301)},
		"too long":                        {Points: strings.Repeat("1,1,A ", 1e6)},
		"separable, overlapping, outlier": {Preset: "spiral"},
	} {
		s.Size = 18
		if _, err := find(t, "points").Data(s, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %.200v, want %q", err, cause)
		}
	}
	for cause, s := range map[string]datasets.Settings{"leave out preset": {Preset: "outlier"}, "leave out points": {Points: "1,1,A"}} {
		if _, err := find(t, "pos").Data(s, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestPresetsAreWhatTheyAreCalled(t *testing.T) {
	// These three arrows point at the classes' centres.
	arrows := [][2]float64{{0, 1}, {-0.866, -0.5}, {0.866, -0.5}}
	for preset, fits := range map[string]func(strays int) bool{
		"separable":   func(strays int) bool { return strays == 0 },
		"outlier":     func(strays int) bool { return strays == 1 },
		"overlapping": func(strays int) bool { return strays > 10 },
	} {
		list, _ := datasets.PointsOf(load(t, find(t, "points"), datasets.Settings{Size: 300, Seed: 1, Preset: preset}).Train)
		strays := slices.DeleteFunc(list, func(p datasets.Point) bool {
			own := arrows[p.Label][0]*p.X + arrows[p.Label][1]*p.Y
			return !slices.ContainsFunc(arrows, func(a [2]float64) bool { return a[0]*p.X+a[1]*p.Y > own })
		})
		if !fits(len(strays)) {
			t.Errorf("%s has %d points in another class's wedge", preset, len(strays))
		}
	}
}
