package mend

import (
	"bytes"
	"cmp"
	"go/format"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/submission"
)

// A span is the text from one position up to another.
type span struct{ from, to token.Pos }

func (s span) holds(other span) bool { return s.from <= other.from && other.to <= s.to }

// A patch puts text in the place of a span. With an empty span, it inserts.
type patch struct {
	span
	text string
}

// An edit is one small change. Moving a statement takes two patches.
type edit struct {
	patches []patch // the first is where the learner should look
	cost    int     // how unlikely it is to be the mend, from 1
	how     string  // the same for edits that do the same thing in different places
	note    string  // what there is to learn from it, if anything
	wide    bool    // it changes a declaration, and so the meaning of what follows

	everywhere bool // each patch is the same change, and a place to look
}

// A draft is the learner's files with some edits made.
type draft struct {
	names []string
	// text holds each file after a separator, so that a token.Pos is an index into it.
	text    string
	history [][]patch
	spots   []span // where the edits are, in the first draft
	edits   int    // the same change in several places counts as two
	note    string
}

const separator = "\x00" // which Go does not allow in source

func newDraft(files []submission.File) (d draft) {
	for _, f := range files {
		d.names, d.text = append(d.names, f.Name), d.text+separator+string(f.Data)
	}
	return d
}

func (d draft) files() (files []submission.File) {
	for i, text := range strings.Split(d.text, separator)[1:] {
		files = append(files, submission.File{Name: d.names[i], Data: []byte(text)})
	}
	return files
}

// small reports whether d is near enough to the learner's code to be a mend.
func (d draft) small() bool { return d.edits <= maxEdits && len(d.spots) <= maxPlaces }

// with returns d after some edits that do not overlap.
func (d draft) with(edits ...edit) draft {
	var patches []patch
	for _, e := range edits {
		places := e.patches[:1]
		if e.everywhere {
			places = e.patches
		}
		before := len(d.spots)
		for _, p := range places {
			if spot, again := d.origin(p.span); !again {
				d.spots = append(slices.Clip(d.spots), spot)
			}
		}
		d.edits += min(len(d.spots)-before, maxEdits)
		patches, d.note = append(patches, e.patches...), cmp.Or(d.note, e.note)
	}
	return d.patched(patches...)
}

// patched returns d after a change that counts as no edit.
func (d draft) patched(patches ...patch) draft {
	patches = slices.Clone(patches)
	for i, p := range patches {
		patches[i] = d.neat(p)
	}
	d.text, d.history = d.spliced(span{0, token.Pos(len(d.text))}, patches), append(slices.Clip(d.history), patches)
	return d
}

// spliced returns the text of whole with patches applied. It sorts them.
func (d draft) spliced(whole span, patches []patch) string {
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to)) })
	var b strings.Builder
	at := whole.from
	for _, p := range patches {
		b.WriteString(d.text[at:max(at, p.from)] + p.text)
		at = max(at, p.to)
	}
	return b.String() + d.text[at:whole.to]
}

// neat keeps lines whole: a deletion takes an emptied line with it, and a new
// line goes after any comment.
func (d draft) neat(p patch) patch {
	start, end := d.line(p.from).from, d.line(p.to).to
	rest := strings.TrimSpace(d.text[p.to:end])
	last := rest == "" || strings.HasPrefix(rest, "//")
	switch {
	case p.text == "" && last && strings.TrimSpace(d.text[start:p.from]) == "" && d.text[start-1] == '\n':
		p.span = span{start - 1, end}
	case p.from == p.to && strings.HasPrefix(p.text, "\n") && last:
		p.span = span{end, end}
	case p.from == p.to && strings.HasPrefix(p.text, "\n"):
		p.text += "\n"
	}
	return p
}

// line returns the line that holds a position, without its end.
func (d draft) line(at token.Pos) span {
	from := strings.LastIndexAny(d.text[:at], "\n"+separator) + 1
	length := strings.IndexAny(d.text[at:], "\n"+separator)
	if length < 0 {
		length = len(d.text) - int(at)
	}
	return span{token.Pos(from), at + token.Pos(length)}
}

// indent returns the space at the start of the line that holds a position.
func (d draft) indent(at token.Pos) string {
	line := d.line(at)
	text := d.text[line.from:line.to]
	return text[:len(text)-len(strings.TrimLeft(text, " \t"))]
}

// origin returns where s was in the first draft, and whether an edit wrote it.
func (d draft) origin(s span) (_ span, written bool) {
	for _, patches := range slices.Backward(d.history) {
		var shift, fromShift, toShift token.Pos
		for _, p := range patches {
			now := span{p.from + shift, p.from + shift + token.Pos(len(p.text))}
			if now.holds(s) && p.text != "" {
				s, fromShift, toShift, written = p.span, 0, 0, true
				break
			}
			if shift = now.to - p.to; now.to <= s.from {
				fromShift = shift
			}
			if now.to <= s.to {
				toShift = shift
			}
		}
		s = span{s.from - fromShift, max(s.from-fromShift, s.to-toShift)}
	}
	return s, written
}

// formatted returns the files, each laid out by gofmt if its original was.
func (d draft) formatted(originals []submission.File) []submission.File {
	files := d.files()
	for i, f := range files {
		before, _ := format.Source(originals[i].Data)
		if after, err := format.Source(f.Data); err == nil && bytes.Equal(before, originals[i].Data) {
			files[i].Data = after
		}
	}
	return files
}
