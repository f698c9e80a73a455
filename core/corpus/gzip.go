package corpus

// This file unzips a gzipped data file.

import (
	"bytes"
	"compress/gzip"
	"io"

	"structlab/internal/limits"
)

// unzip measures before it allocates, since the size in a gzip file may lie.
func unzip(data []byte) ([]byte, error) {
	const damaged = "the gzip file is damaged or cut short; download or zip it again"
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errorAt(0, damaged)
	}
	size, err := io.Copy(io.Discard, io.LimitReader(r, limits.MaxFileBytes+1))
	if err != nil || r.Reset(bytes.NewReader(data)) != nil {
		return nil, errorAt(0, damaged)
	}
	if err := limits.FileSize(int(size)); err != nil {
		return nil, at(0, err)
	}
	out := make([]byte, size)
	if _, err := io.ReadFull(r, out); err != nil {
		return nil, errorAt(0, damaged)
	}
	return out, nil
}
