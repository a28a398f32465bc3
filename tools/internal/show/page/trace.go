package page

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"eightqueens/tools/internal/show/trace"
)

// traceData is a trace as trace.js reads it. The steps are in columns, which
// compress well, and what they share is given by index.
type traceData struct {
	Kinds     string   `json:"kinds"` // a letter each
	Marks     string   `json:"marks"` // a digit each: 1 for a turn, plus 2 for a mark
	Calls     []int    `json:"calls"`
	RowsAt    []int    `json:"rowsAt"`
	Places    []int    `json:"places"`
	Captions  []int    `json:"captions"`
	Before    []int    `json:"before"`    // how many steps back; 0 for none
	Variables [][]int  `json:"variables"` // 0 for the same as in that step, or else as in the one before; otherwise an index plus 1
	Touched   []int    `json:"touched"`
	Words     []string `json:"words"`
	Pictures  [][]any  `json:"pictures"`
	Frames    [][]any  `json:"frames"`
	Tree      int      `json:"tree"` // how many of the frames are its rows
	Levels    []int    `json:"levels"`
	Focus     *int     `json:"focus"`
}

// A packer fills in a traceData.
type packer struct {
	*trace.Trace
	traceData
	words    *table[string]
	frames   *table[*trace.Call]
	pictures map[any]int
	drawn    []trace.Picture
}

// packTrace returns the data as compressed JSON.
func packTrace(t *trace.Trace) ([]byte, error) {
	p := packer{Trace: t, words: newTable[string](), frames: newTable[*trace.Call](), pictures: map[any]int{}}
	d := &p.traceData
	for _, c := range t.Rows {
		p.frame(c)
	}
	d.Tree = len(t.Rows)
	var kinds, marks strings.Builder
	whole := make([][]int, len(t.Steps))
	for i, step := range t.Steps {
		kinds.WriteByte(step.Kind[0])
		marks.WriteByte('0' + bit(t.Turns(i)) + 2*bit(t.Marked(i)))
		whole[i] = p.step(i, step)
		base := whole[max(i-1, 0)][:0]
		differences := make([]int, len(whole[i]))
		if i > 0 {
			base = whole[i-max(d.Before[i], 1)]
		}
		for j, id := range whole[i] {
			if j >= len(base) || base[j] != id {
				differences[j] = id + 1
			}
		}
		d.Variables = append(d.Variables, differences)
	}
	for i := 0; i < len(p.frames.list); i++ { // the list grows by their callers
		c := p.frames.list[i]
		d.Frames = append(d.Frames, []any{
			p.words.index(c.Label), p.words.index(c.Choice), p.words.index(c.Result), p.words.index(c.Mark()), p.frame(c.Caller), c.From,
			c.Enter, min(c.Leave, len(t.Steps)), c.Level, c.Depth,
			bit(c.Last) + 2*bit(c.Handed()) + 4*bit(c.Left != nil) + 8*bit(c.Faulty) + 16*bit(c.Refused),
		})
	}
	d.Kinds = kinds.String()
	d.Marks = marks.String()
	d.Words = p.words.list
	d.Levels = t.Levels
	if t.Focus != nil {
		d.Focus = &t.Focus.Step
	}
	var packed bytes.Buffer
	z, _ := gzip.NewWriterLevel(&packed, 4) // the level is valid
	err := errors.Join(json.NewEncoder(z).Encode(d), z.Close())
	return packed.Bytes(), err
}

// step adds one, and returns its pictures.
func (p *packer) step(i int, step trace.Step) (pictures []int) {
	d, back, touched := &p.traceData, 0, ""
	if step.Before >= 0 {
		back = i - step.Before
	}
	if board, ok := p.BoardAt(i); ok {
		pictures = append(pictures, p.picture(fmt.Sprint(step.Queens), "the board", func() trace.Picture { return board }))
	}
	for _, v := range step.Variables {
		id := p.picture(v, v.Name, func() trace.Picture { return p.Picture(v) })
		for _, cell := range step.Cells(v.Name, p.drawn[id]) {
			touched += fmt.Sprintf("|%s %d %d|", v.Name, cell[0], cell[1])
		}
		pictures = append(pictures, id)
	}
	d.Calls = append(d.Calls, p.frame(step.Call))
	d.RowsAt = append(d.RowsAt, p.frame(p.RowAt(i)))
	d.Before = append(d.Before, back)
	d.Places = append(d.Places, p.words.index(fmt.Sprint(step.Line, " ", step.File)))
	d.Captions = append(d.Captions, p.words.index(p.Caption(i)))
	d.Touched = append(d.Touched, p.words.index(touched))
	return pictures
}

func (p *packer) picture(key any, name string, draw func() trace.Picture) int {
	id, known := p.pictures[key]
	if !known {
		id = len(p.drawn)
		picture := draw()
		var rows []string
		for _, row := range picture.Rows {
			rows = append(rows, strings.Join(row, "\t"))
		}
		p.pictures[key] = id
		p.drawn = append(p.drawn, picture)
		p.Pictures = append(p.Pictures, []any{name, picture.Form, picture.Text, strings.Join(rows, "\n")})
	}
	return id
}

func (p *packer) frame(c *trace.Call) int {
	if c == nil {
		return -1
	}
	return p.frames.index(c)
}

func bit(b bool) byte {
	if b {
		return 1
	}
	return 0
}
