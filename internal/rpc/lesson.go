package rpc

import "structlab/internal/teach/lesson"

// The methods behind the lessons. Each call brings the lesson's file, so the engine keeps nothing.
func init() {
	handle("lessonOutline", func(c *call, _ none) (lesson.Outline, error) {
		l, err := c.lesson()
		if err != nil {
			return lesson.Outline{}, err
		}
		return l.Outline()
	})
	handle("lessonDoubt", func(c *call, _ none) (*lesson.RunData, error) {
		l, err := c.lesson()
		if err != nil {
			return nil, err
		}
		return l.DoubtfulData(), nil
	})
	handle("lessonCheck", func(c *call, p predictionParams) (lesson.Verdict, error) {
		l, err := c.lesson()
		if err != nil {
			return lesson.Verdict{}, err
		}
		return l.Check(p.Stop, p.Prediction)
	})
}

type predictionParams struct {
	Stop       int
	Prediction string
}

func (c *call) lesson() (*lesson.Lesson, error) {
	return lesson.Read(c.files["lesson"], c.labFiles().Asset, c.job)
}
