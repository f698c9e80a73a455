// Package savefile is the container of a saved run.
//
// Format 1 is the line "StructLab run 1\n", then two sections, each its length
// as a uvarint and then its bytes, then the CRC-32 of all before it, in four
// little-endian bytes. The first section is gzipped, and holds the manifest, the
// attributes' names and the examples, as [writer] lays them out. Examples that
// are not sequences are records, which their structure's codec lays out, so a new
// structure needs no new format. The second section is the model,
// in the encoding of [structlab/core/learn.Model].
package savefile

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"

	"structlab/internal/datasets"
	"structlab/internal/limits"
	"structlab/internal/structure"
)

const (
	magic   = "StructLab run "
	version = 1
	// maxContents is the most that the first section may unzip to.
	maxContents = limits.MaxNameBytes + 4*limits.MaxFileBytes
)

// ErrDamaged reports a file that is not as it was written.
var ErrDamaged = errors.New("the saved run is damaged or cut short: save or copy it again")

// File is a saved run's parts. The examples are stored as they were read, so a
// change to a reader or a generator does not change them.
type File struct {
	Manifest   []byte
	Attributes []string
	Data       datasets.Data
	Model      []byte
	// Codec holds the data's records, and may be nil if there are none.
	Codec structure.Codec
}

// CodecFinder returns the codec for the records of the file with a manifest. It is
// called only if the file has records.
type CodecFinder func(manifest []byte) (structure.Codec, error)

// Is reports whether data begins as a saved run does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Encode returns the file's bytes.
func (f File) Encode() []byte {
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestSpeed) // the level is valid, and a buffer takes every write
	_, _ = zipper.Write(writeContents(f))
	_ = zipper.Close()

	out := make([]byte, 0, zipped.Len()+len(f.Model)+64)
	out = fmt.Appendf(out, "%s%d\n", magic, version)
	for _, section := range [][]byte{zipped.Bytes(), f.Model} {
		out = append(binary.AppendUvarint(out, uint64(len(section))), section...)
	}
	return binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(out))
}

// Decode reads a file. Its Model shares data's memory.
func Decode(data []byte, find CodecFinder) (File, error) {
	body, err := checkEnvelope(data)
	if err != nil {
		return File{}, err
	}
	sections := reader{rest: body}
	zipped, model := sections.bytes(), sections.bytes()
	if sections.failed || len(sections.rest) > 0 {
		return File{}, ErrDamaged
	}
	contents, ok := unzip(zipped)
	if !ok {
		return File{}, ErrDamaged
	}
	file, err := readContents(contents, find)
	if err != nil {
		return File{}, err
	}
	file.Model = model
	return file, nil
}

// checkEnvelope returns what lies between the first line and the checksum.
func checkEnvelope(data []byte) ([]byte, error) {
	if !Is(data) {
		if len(data) > 0 && bytes.HasPrefix([]byte(magic), data) {
			return nil, ErrDamaged
		}
		return nil, errors.New("this is not a saved StructLab run: choose a file that was saved from the page, or with --model")
	}
	number, body, _ := bytes.Cut(data[len(magic):], []byte("\n"))
	written, err := strconv.Atoi(string(number[:min(len(number), 10)]))
	if err == nil && written > version {
		return nil, fmt.Errorf("this run was saved by a newer StructLab (format %d; this one reads up to %d): open it there", written, version)
	}
	end := len(data) - crc32.Size
	if err != nil || written < 1 || len(body) < crc32.Size || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, ErrDamaged
	}
	return body[:len(body)-crc32.Size], nil
}

// unzip trusts the size in the gzip trailer only as a bound: gzip checks it at the end.
func unzip(zipped []byte) ([]byte, bool) {
	const maxRatio = 1032 // the most that deflate can achieve
	unzipper, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		return nil, false
	}
	size := int(binary.LittleEndian.Uint32(zipped[len(zipped)-4:]))
	if size > min(maxContents, maxRatio*len(zipped)) {
		return nil, false
	}
	contents := make([]byte, size)
	if _, err := io.ReadFull(unzipper, contents); err != nil {
		return nil, false
	}
	extra, err := unzipper.Read(make([]byte, 1))
	return contents, extra == 0 && errors.Is(err, io.EOF)
}
