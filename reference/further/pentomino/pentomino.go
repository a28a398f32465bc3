package pentomino

// Tilings returns the number of ways to cover each '.' of the board with the pieces,
// each used once. A piece may be turned and flipped.
func Tilings(board []string, pieces string) int {
	t := newTable()
	var cells []Cell
	items := map[Cell]*item{}
	for r, row := range board {
		for c, square := range row {
			if square == '.' {
				cells = append(cells, Cell{r, c})
				items[Cell{r, c}] = t.addItem()
			}
		}
	}
	for _, piece := range pieces {
		itself := t.addItem()
		for _, shape := range Shapes(piece) {
			for _, at := range cells {
				if covered := under(shape, at, items); covered != nil {
					addOption(append(covered, itself))
				}
			}
		}
	}
	return t.count()
}

// under returns the items that a shape covers from a cell, or nil if it does not fit there.
func under(shape []Cell, at Cell, items map[Cell]*item) (covered []*item) {
	for _, step := range shape {
		it := items[Cell{at.Row + step.Row, at.Col + step.Col}]
		if it == nil {
			return nil
		}
		covered = append(covered, it)
	}
	return covered
}

// A table is an exact cover puzzle. Its root is in a ring with the items that are open.
type table struct{ root item }

// An item has to be covered once. Its head is in a ring with the options that still can.
type item struct {
	prev, next *item
	head       entry
	size       int
}

// An entry is an option's place in the ring of one of its items.
type entry struct {
	up, down *entry
	item     *item
	others   []*entry // of the same option
}

func newTable() *table {
	t := &table{}
	t.root.prev = &t.root
	t.root.next = &t.root
	return t
}

func (t *table) addItem() *item {
	it := &item{prev: t.root.prev, next: &t.root}
	it.prev.next = it
	it.next.prev = it
	it.head.up = &it.head
	it.head.down = &it.head
	return it
}

func addOption(items []*item) {
	var entries []*entry
	for _, it := range items {
		e := &entry{up: it.head.up, down: &it.head, item: it}
		e.link()
		for _, earlier := range entries {
			earlier.others = append(earlier.others, e)
			e.others = append(e.others, earlier)
		}
		entries = append(entries, e)
	}
}

// count returns the number of ways to cover the open items.
func (t *table) count() int {
	if t.root.next == &t.root {
		return 1
	}
	tightest := t.root.next
	for it := tightest.next; it != &t.root; it = it.next {
		if it.size < tightest.size {
			tightest = it
		}
	}
	ways := 0
	tightest.cover()
	for e := tightest.head.down; e != &tightest.head; e = e.down {
		for _, other := range e.others {
			other.item.cover()
		}
		ways += t.count()
		for i := len(e.others) - 1; i >= 0; i-- {
			e.others[i].item.uncover()
		}
	}
	tightest.uncover()
	return ways
}

// cover closes an item, and takes its options out of the rings of all other items.
func (it *item) cover() {
	it.prev.next = it.next
	it.next.prev = it.prev
	for e := it.head.down; e != &it.head; e = e.down {
		for _, other := range e.others {
			other.unlink()
		}
	}
}

// uncover undoes cover, from the last option to the first.
func (it *item) uncover() {
	for e := it.head.up; e != &it.head; e = e.up {
		for _, other := range e.others {
			other.link()
		}
	}
	it.prev.next = it
	it.next.prev = it
}

// unlink takes e out of its ring. It keeps its own pointers, and so knows its way back.
func (e *entry) unlink() {
	e.up.down = e.down
	e.down.up = e.up
	e.item.size--
}

func (e *entry) link() {
	e.up.down = e
	e.down.up = e
	e.item.size++
}
