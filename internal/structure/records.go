package structure

// This file is for a structure whose examples are not sequences of tokens. They
// travel as records, whose type only that structure knows, and it says how a
// saved file holds one.

// Records returns a list of records as the type that they have.
func Records[T any](records []any) []T {
	typed := make([]T, len(records))
	for i, record := range records {
		typed[i] = record.(T)
	}
	return typed
}

// Codec writes a record into a saved file, and reads it back. Saved files must
// open in every later release, so what it writes can never change.
type Codec interface {
	Encode(out Encoder, record any)
	Decode(in Decoder) any
}

// Encoder takes the values of a record.
type Encoder interface {
	// Number writes a whole number, 0 or more. A list begins with its length.
	Number(n int)
	Float(x float64)
	Word(text string)
}

// Decoder is the inverse of Encoder. Once it has met damage, it returns zeros
// and the file is refused.
type Decoder interface {
	// Number reads a whole number that may be no more than limit.
	Number(limit int) int
	Float() float64
	Word() string
	// List reads a length, and calls item that many times.
	List(item func())
	// Require marks the file as damaged unless ok.
	Require(ok bool)
}
