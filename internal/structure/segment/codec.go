package segment

import (
	core "structlab/core/segment"
	"structlab/internal/limits"
	"structlab/internal/structure"
)

// codec saves a signal as its list of frames, each a list of values, and then the gold onset and offset.
type codec struct{}

func (codec) Encode(out structure.Encoder, record any) {
	signal := record.(core.Example)
	out.Number(len(signal.Frames))
	for _, frame := range signal.Frames {
		out.Number(len(frame))
		for _, value := range frame {
			out.Float(value)
		}
	}
	out.Number(signal.Gold.Onset)
	out.Number(signal.Gold.Offset)
}

func (codec) Decode(in structure.Decoder) any {
	var frames [][]float64
	in.List(func() {
		var frame []float64
		in.List(func() { frame = append(frame, in.Float()) })
		frames = append(frames, frame)
	})
	in.Require(len(frames) <= limits.MaxSequenceLength)
	return core.Example{Frames: frames, Gold: core.Span{Onset: in.Number(len(frames)), Offset: in.Number(len(frames))}}
}
