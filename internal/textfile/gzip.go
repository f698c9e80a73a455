package textfile

// This file unzips a gzipped data file.

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"structlab/internal/limits"
)

var errDamagedZip = errors.New("the gzip file is damaged or cut short; download or zip it again")

// unzip measures before it allocates, since the size in a gzip file may lie.
func unzip(data []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errDamagedZip
	}
	size, err := io.Copy(io.Discard, io.LimitReader(r, limits.MaxFileBytes+1))
	if err != nil || r.Reset(bytes.NewReader(data)) != nil {
		return nil, errDamagedZip
	}
	if err := limits.FileSize(int(size)); err != nil {
		return nil, err
	}
	out := make([]byte, size)
	if _, err := io.ReadFull(r, out); err != nil {
		return nil, errDamagedZip
	}
	return out, nil
}
