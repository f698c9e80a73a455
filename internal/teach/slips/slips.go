// Package slips knows the mistakes that students make with the rules.
//
// A wrong answer is explained by making each known mistake on purpose, in the
// real rule's code, and seeing which of them gives that answer.
package slips

import (
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
)

// Slip names a known mistake, and says how to put it right.
type Slip struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// A Flaw is a way to commit a [Slip] on purpose. The zero value gets the rule right.
type Flaw struct {
	Slip
	// kind is what a rule must list among its slips for this one to happen. 0 means any rule.
	kind rules.Slips
	// parameters changes the rule's options, and decode replaces the search for ŷ^a.
	parameters func(o *lab.RuleOptions)
	decode     func(t *trial, a float64) learn.Output
	// total replaces the score of what that search finds, for a program that takes its loss from the decoder.
	total func(t *trial, y learn.Output) float64
	// before and after change the step on either side of the rule's work.
	before, after func(t *trial)
	// shrinkInDelta reports the whole change of each weight as its delta.
	shrinkInDelta bool
	// apply changes how the reported step reaches the weights, and FromZero where
	// they start. Neither shows in the delta of the step at fault.
	apply    func(s *learn.Step)
	FromZero bool
}

// The slips that the quiz and the trace checker also look for by themselves.
var (
	TieOrder = Slip{"tie-order", "The other tie order: when labellings score the same (to nine decimal places), " + homework.TieRule + "."}
	Plain    = Flaw{
		Slip: Slip{"plain-prediction", "The plain prediction ŷ⁰ stands where the loss-augmented one belongs: decode again with the task loss in the score."},
		kind: rules.AddedLoss, decode: func(t *trial, _ float64) learn.Output { return t.task.Decode(0, nil) },
	}
	NoShrinkage = Flaw{
		Slip: Slip{"no-shrinkage", "No shrinkage: every step multiplies every weight by 1 − ηₜλ before it adds the update."},
		kind: rules.Shrinkage, apply: func(s *learn.Step) { s.Shrink = 1 },
	}
)

var (
	transposed = Slip{"transposed", "Decoding reads the transitions the wrong way round: each weight goes from the earlier label to the later one."}
	endless    = Slip{"decoding-without-end", "Decoding leaves out the end weights: add them after the last token, before you pick its label."}
)

// All lists the flaws by how common they are, which settles a draw between them.
var All = []Flaw{
	{
		Slip:  Slip{"flipped-sign", "A flipped sign: the update goes the opposite way. Check which term is subtracted."},
		after: func(t *trial) { t.Rate = -t.Rate },
	},
	Plain,
	{Slip: TieOrder, kind: rules.Decoding, decode: breakTies(true, false)},
	{Slip: TieOrder, kind: rules.Decoding, decode: breakTies(false, true)},
	{Slip: TieOrder, kind: rules.Decoding, decode: breakTies(true, true)},
	{Slip: TieOrder, kind: rules.Decoding, decode: tieToGold},
	NoShrinkage,
	{
		Slip: Slip{"shrinkage-skipped", "No shrinkage on steps whose update is zero: the weights shrink at every step."},
		kind: rules.IdleShrinkage, apply: func(s *learn.Step) {
			if s.Direction.SquaredNorm() == 0 {
				s.Shrink = 1
			}
		},
	},
	{
		Slip: Slip{"shrinkage-after", "Shrinkage comes after the update: shrink the old weights first, then add the update."},
		kind: rules.Shrinkage, apply: func(s *learn.Step) { s.Rate *= s.Shrink },
	},
	{
		Slip: Slip{"shrinkage-in-delta", "Shrinkage is counted in delta: leave it out, since next w = (1 − ηₜλ) w + delta."},
		kind: rules.Shrinkage, shrinkInDelta: true,
	},
	{
		Slip: Slip{"constant-rate", "A constant rate: under the schedule sqrt, step t uses ηₜ = η/√t."},
		kind: rules.Schedule, parameters: func(o *lab.RuleOptions) { o.Schedule = "constant" },
	},
	{
		Slip: Slip{"falling-rate", "The rate is divided by √t: under the schedule constant, every step uses η itself."},
		kind: rules.Schedule, parameters: func(o *lab.RuleOptions) { o.Schedule = "sqrt" },
	},
	{
		Slip: Slip{"restarted-count", "The step count restarts with each epoch: t in η/√t goes on counting."},
		kind: rules.Schedule, before: func(t *trial) { t.T = (t.T-1)%t.problem.Train.Len() + 1 },
	},
	{
		Slip: Slip{"no-rate", "The step size is missing: multiply the difference of features by the rule's rate."},
		kind: rules.NoRate, after: func(t *trial) { t.Rate = math.Copysign(1, t.Rate) },
	},
	{
		Slip: Slip{"no-epsilon", "The rate is not divided by ε: direct loss moves by ηₜ/ε."},
		kind: rules.WrongEpsilon, after: func(t *trial) { t.Rate *= *t.rule.Epsilon },
	},
	{
		Slip: Slip{"epsilon-sign", "A flipped sign of ε: decode with score − ε × loss, and move by ηₜ/ε."},
		kind: rules.WrongEpsilon, parameters: func(o *lab.RuleOptions) { o.Epsilon = new(-*o.Epsilon) },
	},
	{
		Slip: Slip{"loss-sign", "A flipped sign of the loss in decoding: check whether this rule adds the loss to the score or subtracts it."},
		kind: rules.AddedLoss, decode: func(t *trial, a float64) learn.Output { return t.task.Decode(-a, nil) },
	},
	{
		Slip: Slip{"unclipped", "τ is not clipped: it may be no larger than C."},
		kind: rules.WrongTau, parameters: func(o *lab.RuleOptions) { o.C = new(math.MaxFloat64) },
	},
	{
		Slip: Slip{"unsquared-norm", "τ divides by the norm: it should divide by the squared norm."},
		kind: rules.WrongTau, after: func(t *trial) {
			if norm := t.Direction.SquaredNorm(); norm > 0 {
				t.Rate = min(*t.rule.C, max(0, t.Loss)/math.Sqrt(norm))
			}
		},
	},
	{
		Slip: Slip{"mistakes-only", "No update when the prediction is right: this rule can move the weights even then."},
		kind: rules.MistakesOnly, after: func(t *trial) {
			if slices.Equal(t.task.Decode(0, nil), t.task.Gold()) {
				t.Direction.Reset()
			}
		},
	},
	{
		Slip: Slip{"toward-gold", "The update moves toward the gold labels: this rule compares two decoded labellings instead."},
		kind: rules.TowardGold, after: func(t *trial) { t.redirect(t.task.Gold(), t.Away) },
	},
	{
		Slip: Slip{"best-path-only", "The best labelling stands for the expectation: the CRF subtracts counts averaged over all labellings."},
		kind: rules.BestPathOnly, after: func(t *trial) { t.redirect(t.task.Gold(), t.task.Decode(0, nil)) },
	},
	{
		Slip:  Slip{"no-ends", "The start and end weights are left out of the update: the first and last label are features too."},
		after: func(t *trial) { t.drop(structure.Start, structure.End) },
	},
	{
		Slip:  Slip{"emissions-only", "Only emissions are updated: transitions, start and end are features too."},
		after: func(t *trial) { t.drop(structure.Transition, structure.Start, structure.End) },
	},
	{
		Slip: Slip{"greedy", "Greedy decoding: the best label at each token in turn need not give the best whole labelling."},
		kind: rules.Decoding, decode: greedy,
	},
	{
		Slip: Slip{"no-transitions", "Each token is labelled on its own: the score also has transition, start and end weights."},
		kind: rules.Decoding, decode: independent,
	},
	{Slip: transposed, kind: rules.Decoding, decode: mirror{transposed: true}.decode},
	{Slip: transposed, kind: rules.Decoding, decode: mirror{transposed: true}.decode, total: mirror{transposed: true}.total},
	{Slip: endless, kind: rules.Decoding, decode: mirror{endless: true}.decode},
	{Slip: endless, kind: rules.Decoding, decode: mirror{endless: true}.decode, total: mirror{endless: true}.total},
	{
		Slip:     Slip{"zero-start", "Training starts from zero: this run has initial weights or a warm start, and the exported examples hold them."},
		FromZero: true,
	},
}

// Fits reports whether the flaw can happen under a rule.
func (s Flaw) Fits(rule lab.RuleOptions) bool { return rule.Descriptor().Slips.Has(s.kind) }

// Delayed says that the slip shows only in later steps.
func (s Flaw) Delayed() bool { return s.apply != nil || s.FromZero }

// StartsAt lists the encoded models to replay a flaw from: the start of the run if
// it can go unnoticed for some steps, and the one before the wrong step if it can show at once.
func (s Flaw) StartsAt(origin, before []byte) [][]byte {
	switch {
	case s.Delayed():
		return [][]byte{origin}
	case s.parameters != nil || s.before != nil:
		return [][]byte{before, origin} // a wrong rate shrinks wrongly even when delta is zero
	}
	return [][]byte{before}
}

// Misdecodes reports whether the flaw is in the search for an answer.
func (s Flaw) Misdecodes() bool { return s.decode != nil }

// Search returns what such a flaw finds in place of ŷ^a, for a bound task.
func (s Flaw) Search(p *lab.Problem, task learn.Task, a float64) learn.Output {
	return s.decode(&trial{problem: p, task: task}, a)
}

// Misupdates reports whether a rule's step can have the flaw once its labellings are given.
// The only slip of decoding that is then left is to use the wrong one.
func (s Flaw) Misupdates(rule lab.RuleOptions) bool {
	return s.Fits(rule) && (!s.Misdecodes() || s.Slip == Plain.Slip)
}
