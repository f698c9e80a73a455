package rules

// This file has the symbols that the rules' formulas share, each with its
// meaning in plain words.

// Formula is a rule's update and its loss, in symbols and with one step's numbers.
type Formula struct {
	Update Line `json:"update"`
	// Factors give the values of the update's own symbols, such as η = 0.5.
	Factors []Line `json:"factors"`
	// Loss is in symbols, and Working is the same in numbers, up to the result.
	Loss    Line `json:"loss"`
	Working Line `json:"working"`
}

var (
	weights = symbol(`w`, "The weights: one number for each feature. They are all that the model knows.")
	becomes = symbol(`{}\leftarrow{}`, "The weights on the left are replaced by what is on the right.")
)

// Symbols returns the rule's update in symbols, which needs no step.
func (r *Rule) Symbols(o Options) Line {
	return r.Formula(&Facts{Rule: r, Options: o, Adjusted: &Output{}}).Update
}

// TeX returns the symbol of an answer, or nothing for a role that has none.
func (f *Facts) TeX(role Role) string {
	if role == Adjusted {
		return f.Rule.Adjusted.TeX
	}
	return map[Role]string{Gold: `y`, Predicted: `\hat{y}^{0}`}[role]
}

// about explains a function of an answer. Its TeX starts with call, up to the last argument.
func (f *Facts) about(role Role, call, meaning, more string) Line {
	return symbol(call+f.TeX(role)+`)`, meaning+f.name(role)[0].Text+more).of(role)
}

func (f *Facts) features(role Role) Line {
	if f.Column != "" {
		return f.about(role, `\phi(`, "The features of the ", ": the "+f.Example+" for its "+f.Column+", and 0 for the others.")
	}
	return f.about(role, `\phi(`, "The features of the ", ": how much it uses each weight.")
}

func (f *Facts) score(role Role) Line {
	return f.about(role, `w\cdot\phi(`, "The score of the ", ": each weight times its feature, added up.")
}

func (f *Facts) cost(role Role) Line {
	return f.about(role, `\ell(y,`, "The task loss of the ", ": what its mistakes cost.")
}

func (f *Facts) scoreValue(role Role) Line { return number(f.Output(role).Score).of(role) }
func (f *Facts) costValue(role Role) Line  { return number(f.Output(role).Cost).of(role) }

// eta has its subscript only under a schedule that changes it.
func (f *Facts) eta() Line {
	if f.Options.Schedule == "constant" {
		return symbol(`\eta`, "The learning rate: how far one step moves the weights.")
	}
	return symbol(`\eta_t`, "The learning rate at step t, which is η/√t: how far this step moves the weights.")
}

// descent starts the formula of gradient descent, w ← (1 − ηλ) w and then the
// rest. It leaves out a shrinkage that does nothing.
func (f *Facts) descent(rest Line) Formula {
	formula := Formula{Factors: []Line{calculation("% = %", f.eta(), number(f.Eta))}}
	var shrinkage Line
	if value(f.Options.Lambda) > 0 {
		shrinkage = symbol(`(1-`+f.eta()[0].TeX+`\lambda)`, "Shrinkage: every step first pulls all the weights a little toward 0.")
		formula.Factors = append(formula.Factors, calculation("% = %", shrinkage, exact(f.Shrink)))
	}
	formula.Update = calculation("% % % % %", weights, becomes, shrinkage, weights, rest)
	return formula
}

// toward is + rate (φ(up) − φ(down)).
func (f *Facts) toward(rate Line, up, down Role) Line {
	return calculation("+ % ( % − % )", rate, f.features(up), f.features(down))
}

// withMargin adds the loss of a rule that wants an answer to beat the rival by the rival's cost.
func (f *Facts) withMargin(formula Formula, answer Role) Formula {
	formula.Loss = calculation("% + % − %", f.cost(Adjusted), f.score(Adjusted), f.score(answer))
	formula.Working = calculation("% + % − % = %", f.costValue(Adjusted), f.scoreValue(Adjusted), f.scoreValue(answer), number(f.Loss))
	return formula
}
