package homework

import (
	"math"
	"strings"
	"testing"
)

func TestTypedNumbersAreRead(t *testing.T) {
	for want, texts := range map[float64][]string{
		0.5:          {"0.5", "0,5", ".5", ",5", "+1/2", "½", "50 %", " ０．５ ", "0,500"},
		-1:           {"−1", "- 1", "–1.", "1/-1"},
		0.125:        {"1/8", "1 / 8", "1⁄8", "12.5%", "12,5%", "12½%", "0,125"},
		1.5:          {"1 1/2", "1½", "1 ½", "1,5", "3/2"},
		-1.5:         {"-1 1/2", "−1½"},
		-0.5:         {"-½", "-0 1/2"},
		16384:        {"16,384", "16 384", "16\u202f384", "16\u00a0384"},
		1234567.5:    {"1,234,567.5", "1 234 567,5"},
		1234.567:     {"1234,567"},
		1.0 / 1024:   {"1/1,024", "1/1 024"},
		0.002:        {"2e-3", "2E−3", "2 × 10^-3", "2,000 x 10⁻³"},
		0.001:        {"10^-3", "10⁻³"},
		math.Inf(-1): {"-inf", "−∞"},
	} {
		for _, text := range texts {
			got, err := ReadTyped(text)
			if err != nil || got.Value != want || got.Percent != strings.Contains(text, "%") {
				t.Errorf("%q reads as %+v (%v), want %v", text, got, err, want)
			}
		}
	}
}

func TestWhatIsNoNumberIsRefusedWithItsCause(t *testing.T) {
	for want, texts := range map[error][]string{
		errNoNumber: {"", "half", "NaN", "inf", "%", "5%%", "1/", "/2", "1/2/3", "--1", "0x10", "1_0", "2³", "10-3", "1-1/2", "1+2", ".", "1e"},
		errSeveral:  {"1 2", "1, 2", "0. 5", "16 38", "1234 567", "0 125", "1/2 3", "1.5 1/2", "1 2 1/2"},
		errMarks:    {"0.1.2", "1,2,3", "1.234,5", "1,23.4"},
		errByZero:   {"1/0", "1 1/0"},
		errMixed:    {"1 3/2", "1 100/200", "1 1/-2", "1 1/2.5"},
		errSize:     {"1e400", "1e-400", "-1e300/1e-300"},
	} {
		for _, text := range texts {
			if got, err := ReadTyped(text); err == nil || err.Error() != `"`+text+`" `+want.Error() {
				t.Errorf("%q reads as %v (%v), want: %v", text, got.Value, err, want)
			}
		}
	}
}

func TestATypedNumberKeepsItsPlaces(t *testing.T) {
	for text, want := range map[string]int{"2": 0, "0,50": 2, "12.5%": 3, "2.0e-3": 4, "2.5 × 10^-2": 3, "16,384": 0} {
		if got, _ := ReadTyped(text); got.Places != want {
			t.Errorf("%q has %d places, want %d", text, got.Places, want)
		}
	}
}

func TestTheAnswerDecidesWhatACommaMeans(t *testing.T) {
	typed, _ := ReadTyped("-1,024")
	if small, large := typed.Near(-1), typed.Near(-1000); small != (Written{-1.024, 3}) || large != (Written{-1024, 0}) {
		t.Errorf("got %v and %v", small, large)
	}
}
