//go:build wasm && goexperiment.simd

package kernel

import "unsafe"

// fetch brings rows into the cache by reading a little of each block, since WebAssembly has no other way.
func fetch(matrix []float64, columns int, rows []int32) { touch(matrix, columns, rows) }

// touch returns what it reads and is never inlined, or the compiler would drop the reading.
//
//go:noinline
func touch(matrix []float64, columns int, rows []int32) (seen uint32) {
	stride := columns * floatBytes
	for j := 0; j < stride; j += 3 * blockBytes {
		first := unsafe.Add(base(matrix), j)
		second, third := min(blockBytes, stride-j-4), min(2*blockBytes, stride-j-4)
		for k := range rows {
			row := unsafe.Add(first, rowAt(rows, k)*stride)
			seen |= *(*uint32)(row) | *(*uint32)(unsafe.Add(row, second)) | *(*uint32)(unsafe.Add(row, third))
		}
	}
	return seen
}

func sumRows(dst, matrix []float64, rows []int32, values []float64, scale float64) {
	stride := len(dst) * floatBytes
	for j := 0; j < stride; j += blockBytes {
		m, k := unsafe.Add(base(matrix), j), 0
		var sum block
		if values == nil {
			for ; k+4 <= len(rows); k += 4 {
				sum = sum.add(load(m, rowAt(rows, k)*stride)).add(load(m, rowAt(rows, k+1)*stride)).
					add(load(m, rowAt(rows, k+2)*stride)).add(load(m, rowAt(rows, k+3)*stride))
			}
			for ; k < len(rows); k++ {
				sum = sum.add(load(m, rowAt(rows, k)*stride))
			}
		}
		for ; k < len(rows); k++ {
			sum = sum.add(load(m, rowAt(rows, k)*stride).times(splatAt(base(values), k*floatBytes)))
		}
		sum.times(splat(scale)).store(base(dst), j)
	}
}

func addToRows(matrix []float64, rows []int32, values, x []float64) {
	stride := len(x) * floatBytes
	for j := 0; j < stride; j += blockBytes {
		m, term, k := unsafe.Add(base(matrix), j), load(base(x), j), 0
		if values == nil {
			for ; k < len(rows); k++ {
				row := rowAt(rows, k) * stride
				load(m, row).add(term).store(m, row)
			}
		}
		for ; k < len(rows); k++ {
			row := rowAt(rows, k) * stride
			load(m, row).add(term.times(splatAt(base(values), k*floatBytes))).store(m, row)
		}
	}
}

func scatter(matrix []float64, columns int, rows []int32, src []float64, c float64) {
	stride, factor := columns*floatBytes, splat(c)
	for k := range rows {
		to, from := unsafe.Add(base(matrix), rowAt(rows, k)*stride), unsafe.Add(base(src), k*stride)
		for j := 0; j < stride; j += blockBytes {
			load(to, j).add(load(from, j).times(factor)).store(to, j)
		}
	}
}

func perturb(matrix []float64, columns int, rows []int32, clean, noise []float64, c float64) {
	stride, factor := Pad(columns)*floatBytes, splat(c)
	for k := range rows {
		to, from := unsafe.Add(base(matrix), rowAt(rows, k)*stride), unsafe.Add(base(clean), k*stride)
		offsets := unsafe.Add(base(noise), k*columns*floatBytes)
		for j := 0; j < stride; j += blockBytes {
			load(from, j).add(load(offsets, j).times(factor)).store(to, j)
		}
	}
}

func maxPlus(dst, from, matrix, node []float64) {
	scores, stride := base(from), len(dst)*floatBytes
	for j := 0; j < stride; j += blockBytes {
		m := unsafe.Add(base(matrix), j)
		best := load(m, 0).plus(splatAt(scores, 0))
		for i := 1; i < len(from); i++ {
			best = best.larger(load(m, i*stride).plus(splatAt(scores, i*floatBytes)))
		}
		best.add(load(base(node), j)).store(base(dst), j)
	}
}

func combine(dst, x []float64, step int, matrix []float64, count int) {
	stride, size := len(dst)*floatBytes, count*len(dst)*floatBytes
	step *= floatBytes
	for j := 0; j < stride; j += blockBytes {
		var sum block
		for row, factor := j, 0; row < size; row, factor = row+stride, factor+step {
			sum = sum.add(load(base(matrix), row).times(splatAt(base(x), factor)))
		}
		sum.store(base(dst), j)
	}
}
