package homework

import "testing"

func TestRoundingTolerance(t *testing.T) {
	for _, c := range []struct {
		found           string
		expected, scale float64
		rounded, agrees bool
	}{
		{"0.33", 1.0 / 3, 1, true, true},
		{"0.334", 1.0 / 3, 1, true, true},
		{"3.3e-1", 1.0 / 3, 1, true, true},
		{"0.3333333", 1.0 / 3, 1, false, true},
		{"0.33", 1.0 / 3, 1, false, false},
		{"0.3", 1.0 / 3, 1, true, false},
		{"0.336", 1.0 / 3, 1, true, false},
		{"0.51", 0.5, 1, true, false},
		{"0", 0.003, 0.003, true, false},
	} {
		number, err := ParseWritten(c.found)
		if err != nil || number.Agrees(c.expected, c.scale, c.rounded) != c.agrees {
			t.Errorf("%+v", c)
		}
	}
}
