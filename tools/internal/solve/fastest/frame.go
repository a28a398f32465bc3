package fastest

import "slices"

// A frame places the queens on the border of the board. It holds the columns
// of those in the top and bottom rows, and the rows of those in the leftmost
// and rightmost columns. A queen in a corner serves two edges.
type frame [4]int

// The edges, as indexes into a frame. Their order decides which member of a
// family is searched. Any order gives the same count, but with the bottom
// first, the queen nearest a corner is in the bottom row, and the search from
// the top places a third fewer queens than with any other edge first.
const (
	bottom = iota
	top
	left
	right
)

// A family is a set of frames that rotations and reflections turn into each
// other. Most have eight members; a frame that is itself symmetric has fewer
// images.
type family struct {
	first frame // the least member, in lexicographic order
	size  uint64
}

// families returns the families of all frames whose queens are at peace.
func families(n int) []family {
	var all []family
	for b := range (n + 1) / 2 {
		// If another queen were nearer a corner than the bottom one, the
		// frame would not be the first of its family.
		for t := b; t < n-b; t++ {
			for l := b; l < n-b; l++ {
				for r := b; r < n-b; r++ {
					f := frame{bottom: b, top: t, left: l, right: r}
					if size, first := f.leads(n); first && f.peaceful(n) {
						all = append(all, family{f, size})
					}
				}
			}
		}
	}
	return all
}

// leads reports whether f is the first of its family and, if so, the size of
// the family. Mirroring and transposing in turn goes through all eight images.
func (f frame) leads(n int) (size uint64, first bool) {
	var same uint64 // how many of the images are f itself
	image := f
	for i := range 8 {
		if i%2 == 0 {
			image = image.mirror(n)
		} else {
			image = image.transpose()
		}
		switch slices.Compare(image[:], f[:]) {
		case -1:
			return 0, false
		case 0:
			same++
		}
	}
	return 8 / same, true
}

// mirror exchanges left and right.
func (f frame) mirror(n int) frame {
	return frame{top: n - 1 - f[top], left: f[right], right: f[left], bottom: n - 1 - f[bottom]}
}

// transpose exchanges rows and columns.
func (f frame) transpose() frame {
	return frame{top: f[left], left: f[top], right: f[bottom], bottom: f[right]}
}

// A square is a place on the board, counted from the top left corner.
type square struct{ row, col int }

// queens returns the squares that f occupies. A corner appears twice.
func (f frame) queens(n int) [4]square {
	return [4]square{{0, f[top]}, {f[left], 0}, {f[right], n - 1}, {n - 1, f[bottom]}}
}

// peaceful reports whether no queen of f attacks another.
func (f frame) peaceful(n int) bool {
	queens := f.queens(n)
	for i, p := range queens {
		for _, q := range queens[:i] {
			down, across := p.row-q.row, p.col-q.col
			if p != q && (down == 0 || across == 0 || down == across || down == -across) {
				return false
			}
		}
	}
	return true
}

// An openRow is a row in which a frame has no queen.
type openRow struct {
	safe uint32 // the mask of the squares that the frame does not attack
	gap  uint32 // how far it is below the open row before it
}

// openRows returns the rows that f leaves to be filled, from the top down.
// They are all that the search needs to know of the frame.
func (f frame) openRows(n int) []openRow {
	rows := make([]openRow, 0, n)
	previous := 0
	for row := 1; row < n-1; row++ {
		if row == f[left] || row == f[right] {
			continue
		}
		safe := uint32(1)<<n - 1
		for _, q := range f.queens(n) {
			queen, distance := uint32(1)<<q.col, max(row-q.row, q.row-row)
			safe &^= queen | queen<<distance | queen>>distance
		}
		rows = append(rows, openRow{safe: safe >> 1, gap: uint32(row - previous)}) // a mask has no column 0
		previous = row
	}
	return rows
}
