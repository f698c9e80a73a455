package answers_test

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/panels/answers"
	"structlab/internal/rules"
)

// Sentences of these lengths have 243 labellings, which are listed, and 6,561, which are too many.
const short, long = 5, 8

const (
	crf    = `{"rule": "crf", "eta": 0.7, "lambda": 0.1}`
	probit = `{"rule": "probit", "samples": 40, "noiseStd": 1}`
)

func TestEveryLabellingHasItsDot(t *testing.T) {
	for _, loss := range losses {
		for _, rule := range rules.All {
			if loss == "span-f1" && rule.Augmented {
				continue
			}
			t.Run(loss+"/"+rule.ID, func(t *testing.T) {
				run := chainRun(t, short, loss, fmt.Sprintf(`{"rule": %q}`, rule.ID))
				for range 5 {
					s := takeStep(t, run)
					if !s.All || s.Count.Exact != 243 || len(s.Costs) != 243 {
						t.Fatalf("there are %d dots for %+v answers", len(s.Costs), s.Count)
					}
					s.checkDots(t)
					s.checkHull(t, corners(s.enumerate(s.before)))
					s.checkRoles(t)
				}
			})
		}
	}
}

func (s shown) checkRoles(t *testing.T) {
	t.Helper()
	for role, want := range map[rules.Role][]string{rules.Gold: s.trace.Gold, rules.Predicted: s.trace.Predicted, rules.Adjusted: s.trace.Adjusted} {
		if dot, has := s.Roles[role]; has != (want != nil) || has && !slices.Equal(s.names(dot), want) {
			t.Errorf("the %s answer has the dot %d, but is %v", role, dot, want)
		}
	}
	if got, want := s.After[s.Roles[rules.Again]], slices.MaxFunc(s.enumerate(s.after), byScore).score; !near(got, want) {
		t.Errorf("the new prediction scores %v, and the best answer %v", got, want)
	}
}

func byScore(a, b point) int { return cmp.Compare(a.score, b.score) }

func TestEverySegmentHasItsDot(t *testing.T) {
	run, err := lab.Create(lab.Options{Task: "vowel", RuleOptions: lab.RuleOptions{Rule: "svm", Lambda: new(0.01)}}, lab.Files{}, nil)
	check(t, err)
	for range 5 {
		s := takeStep(t, run)
		frames, gold := run.Train.Size(s.trace.Example), run.Train.Gold(s.trace.Example)
		miss := func(a, b int) float64 { return max(0, math.Abs(float64(a-b))-float64(run.Task.Tolerance)) }
		run.Train.Task.Bind(s.trace.Example, run.Current())
		var points []point
		for onset := range frames {
			for offset := onset + 1; offset <= frames; offset++ {
				y, features := learn.Output{onset, offset}, learn.NewDirection(run.Rows, 1)
				run.Train.Task.AddFeatures(features, 1, y)
				want := []float64{miss(onset, gold[0]) + miss(offset, gold[1]), 0, 0}
				for _, row := range features.Rows() {
					name, feature := run.Name(int(row), 0), features.Row(int(row))[0]
					want[1], want[2] = want[1]+feature*s.before[name], want[2]+feature*s.after[name]
				}
				dot := slices.IndexFunc(s.outputs, func(other learn.Output) bool { return slices.Equal(other, y) })
				if dot < 0 || !slices.EqualFunc([]float64{s.Costs[dot], s.Scores[dot], s.After[dot]}, want, near) {
					t.Fatalf("%v has the dot %d, which lacks the cost and scores %v", y, dot, want)
				}
				points = append(points, point{want[0], want[1]})
			}
		}
		if s.checkHull(t, corners(points)); !s.All || len(points) != len(s.Costs) {
			t.Errorf("there are %d dots for %d segments", len(s.Costs), len(points))
		}
	}
}

func TestSharesAreProbabilities(t *testing.T) {
	for _, length := range []int{short, long} {
		run := chainRun(t, length, "hamming", crf)
		check(t, run.Seek(5, nil))
		for range 3 {
			s := takeStep(t, run)
			sum := func(w weights) (z float64) {
				for _, p := range s.enumerate(w) {
					z += math.Exp(p.score)
				}
				return z
			}
			before, after := sum(s.before), sum(s.after)
			var want []answers.Share
			for dot := range s.Scores {
				share := answers.Share{Dot: dot, Before: math.Exp(s.Scores[dot]) / before, After: math.Exp(s.After[dot]) / after}
				if max(share.Before, share.After) >= 0.002 {
					want = append(want, share)
				}
			}
			if len(want) < 5 || !slices.EqualFunc(s.Shares, want, func(a, b answers.Share) bool {
				return a.Dot == b.Dot && near(a.Before, b.Before) && near(a.After, b.After)
			}) {
				t.Errorf("the shares are %v, want %v", s.Shares, want)
			}
		}
	}
}

func TestSharesCountTheSamples(t *testing.T) {
	for _, length := range []int{short, long} {
		run := chainRun(t, length, "hamming", probit)
		for range 4 {
			wins := map[string]float64{}
			s := takeStep(t, run, func(m *lab.Moment, _ shown) {
				check(t, m.Redraw(func(y learn.Output, _ learn.Weights) { wins[fmt.Sprint(y)] += 1.0 / 40 }))
			})
			mean := 0.0
			for _, share := range s.Shares {
				mean += share.Before * s.Costs[share.Dot]
				if y := s.outputs[share.Dot]; !near(share.Before, wins[fmt.Sprint(y)]) {
					t.Errorf("%v has the share %v, and wins %v", y, share.Before, wins[fmt.Sprint(y)])
				}
			}
			if len(s.Shares) != len(wins) || !near(mean, s.trace.Loss) {
				t.Errorf("%d shares of %d answers give the loss %v, want %v", len(s.Shares), len(wins), mean, s.trace.Loss)
			}
		}
	}
}

func TestTooManyAnswersKeepTheirHullAndTheirBest(t *testing.T) {
	for _, loss := range losses {
		t.Run(loss, func(t *testing.T) {
			run := chainRun(t, long, loss, crf)
			for _, at := range []int{0, 1, 4, 9, 40} {
				check(t, run.Seek(at, nil))
				s := takeStep(t, run)
				if s.All || s.Count.Exact != 6561 || s.Best != 20 || len(s.Costs) < 150 || len(s.Costs) > 400 {
					t.Fatalf("there are %d dots for %+v answers, with the %d best", len(s.Costs), s.Count, s.Best)
				}
				s.checkDots(t)
				s.checkRoles(t)
				points := s.enumerate(s.before)
				if loss != "span-f1" {
					s.checkHull(t, corners(points))
				} else if s.HasHull {
					t.Error("a loss that decoding cannot add is said to have its hull")
				}
				slices.SortFunc(points, byScore)
				scores := slices.Sorted(slices.Values(s.Scores))
				for rank := 1; rank <= s.Best; rank++ {
					if got, want := scores[len(scores)-rank], points[len(points)-rank].score; !near(got, want) {
						t.Errorf("the dot of rank %d scores %v, want %v", rank, got, want)
					}
				}
			}
		})
	}
}

func TestTheSampleDependsOnTheStepAlone(t *testing.T) {
	at := func(step int) shown {
		run := chainRun(t, long, "hamming", crf)
		check(t, run.Seek(step, nil))
		return takeStep(t, run)
	}
	first, last := at(3), func(s shown) []learn.Output { return s.outputs[len(s.outputs)-10:] }
	if !reflect.DeepEqual(first, at(3)) {
		t.Error("one step has two plots")
	}
	if reflect.DeepEqual(last(first), last(at(4))) {
		t.Error("two steps have one sample")
	}
}

func TestALineMeetsTheCornerThatDecodingFinds(t *testing.T) {
	for _, loss := range losses[:3] {
		for _, length := range []int{short, long} {
			run, untied := chainRun(t, length, loss, crf), 0
			for range 8 {
				takeStep(t, run, func(m *lab.Moment, s shown) {
					for _, slope := range []float64{-50, -3, -1, -0.37, -0.01, 0, 0.01, 0.37, 1, 3, 50} {
						met := s.Hull[0].Dot
						for _, corner := range s.Hull[1:] {
							if corner.Slope > slope {
								met = corner.Dot
							}
						}
						y, tied := m.Task.Decode(-slope, nil), m.Tied(-slope)
						if !tied {
							untied++
						}
						if !near(s.Scores[met]-slope*s.Costs[met], m.Task.Score(y)-slope*m.Task.Loss(y)) || !tied && !slices.Equal(y, s.outputs[met]) {
							t.Errorf("%s: the slope %v meets %v, and decoding finds %v", loss, slope, s.outputs[met], y)
						}
					}
				})
			}
			if untied < 20 {
				t.Errorf("%s: only %d slopes had no tie", loss, untied)
			}
		}
	}
}

func TestAnAnswerIsSpelledInFewWords(t *testing.T) {
	run := chainRun(t, 70, "hamming", crf)
	got := answers.Spell(run.Problem, 0, slices.Repeat([]int{2}, 70))
	if want := fmt.Sprint(append(slices.Repeat([]string{"O"}, 60), "…")); "["+got+"]" != want {
		t.Errorf("got %q", got)
	}
	vowel, err := lab.Create(lab.Options{Task: "vowel"}, lab.Files{}, nil)
	check(t, err)
	if got := answers.Spell(vowel.Problem, 0, learn.Output{0, 1}); got != "onset 0, offset 1" {
		t.Errorf("got %q", got)
	}
}
