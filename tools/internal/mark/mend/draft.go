package mend

import (
	"bytes"
	"cmp"
	"go/format"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// An edit is one small change. Moving a statement takes two patches.
type edit struct {
	patches []source.Patch // the first is where the learner should look
	cost    int            // how unlikely it is to be the mend, from 1
	how     string         // the same for edits that do the same thing in different places
	note    reason         // what there is to learn from it, if anything
	cause   source.Span    // what the note is about, if that is not the first patch
	removes source.Span    // if all that it does is to take this out
	wide    bool           // it changes a declaration, and so the meaning of what follows

	common     bool // it mends one of the commonest slips: < for <=, a 1 too many, a line without its end
	everywhere bool // each patch is the same change, and a place to look
	guess      bool // it was tried at a syntax error, with nothing to say that it is what was meant
}

// A draft is the learner's files with some edits made.
type draft struct {
	names []string
	// text holds each file after a separator, so that a token.Pos is an index into it.
	text    string
	history [][]source.Patch
	places  []source.Span // where the edits are, in the first draft
	edits   int           // the same change in several places counts as two
	note    reason
	cause   source.Span // what that is about, in the first draft
}

const separator = "\x00" // which Go does not allow in source

func newDraft(files []source.File) (d draft) {
	for _, f := range files {
		d.names = append(d.names, f.Name)
		d.text = d.text + separator + string(f.Data)
	}
	return d
}

func (d draft) files() (files []source.File) {
	for i, text := range strings.Split(d.text, separator)[1:] {
		files = append(files, source.File{Name: d.names[i], Data: []byte(text)})
	}
	return files
}

// small reports whether d is near enough to the learner's code to be a mend.
func (d draft) small() bool { return d.edits <= maxEdits && len(d.places) <= maxPlaces }

// with returns d after some edits that do not overlap.
func (d draft) with(edits ...edit) draft {
	var patches []source.Patch
	for _, e := range edits {
		places := e.patches[:1]
		if e.everywhere {
			places = e.patches
		}
		before := len(d.places)
		for _, p := range places {
			if place, again := d.origin(p.Span); !again {
				d.places = append(slices.Clip(d.places), place)
			}
		}
		d.edits += min(len(d.places)-before, maxEdits)
		patches = append(patches, e.patches...)
		if d.note.text == "" && e.note.text != "" {
			d.note = e.note
			d.cause, _ = d.origin(cmp.Or(e.cause, e.patches[0].Span))
		}
	}
	return d.patched(patches...)
}

// patched returns d after a change that counts as no edit.
func (d draft) patched(patches ...source.Patch) draft {
	patches = slices.Clone(patches)
	for i, p := range patches {
		patches[i] = d.neat(p)
	}
	d.text = source.Apply(d.text, 0, patches...)
	d.history = append(slices.Clip(d.history), source.Sorted(patches))
	return d
}

// spliced returns the text of whole with patches applied.
func (d draft) spliced(whole source.Span, patches ...source.Patch) string {
	return source.Apply(d.text[whole.From:whole.To], whole.From, patches...)
}

// neat keeps lines whole: a deletion takes an emptied line with it, and a new
// line goes after any comment.
func (d draft) neat(p source.Patch) source.Patch {
	start, end := d.line(p.From).From, d.line(p.To).To
	rest := strings.TrimSpace(d.text[p.To:end])
	last := rest == "" || strings.HasPrefix(rest, "//")
	switch {
	case p.Text == "" && last && strings.TrimSpace(d.text[start:p.From]) == "" && d.text[start-1] == '\n':
		p.Span = source.Between(start-1, end)
	case p.From == p.To && strings.HasPrefix(p.Text, "\n") && last:
		p.Span = source.Empty(end)
	case p.From == p.To && strings.HasPrefix(p.Text, "\n"):
		p.Text += "\n"
	}
	return p
}

// line returns the line that holds a position, without its end.
func (d draft) line(at token.Pos) source.Span {
	from := strings.LastIndexAny(d.text[:at], "\n"+separator) + 1
	length := strings.IndexAny(d.text[at:], "\n"+separator)
	if length < 0 {
		length = len(d.text) - int(at)
	}
	return source.Between(token.Pos(from), at+token.Pos(length))
}

// indent returns the space at the start of the line that holds a position.
func (d draft) indent(at token.Pos) string {
	line := d.line(at)
	text := d.text[line.From:line.To]
	return text[:len(text)-len(strings.TrimLeft(text, " \t"))]
}

// origin returns where s was in the first draft, and whether an edit wrote it.
func (d draft) origin(s source.Span) (_ source.Span, written bool) {
	for _, patches := range slices.Backward(d.history) {
		var shift, fromShift, toShift token.Pos
		for _, p := range patches {
			now := source.Between(p.From+shift, p.From+shift+token.Pos(len(p.Text)))
			if now.Holds(s) && p.Text != "" {
				s = p.Span
				fromShift = 0
				toShift = 0
				written = true
				break
			}
			shift = now.To - p.To
			if now.To <= s.From {
				fromShift = shift
			}
			if now.To <= s.To {
				toShift = shift
			}
		}
		s = source.Between(s.From-fromShift, max(s.From-fromShift, s.To-toShift))
	}
	return s, written
}

// formatted returns the files, each laid out by gofmt if its original was.
func (d draft) formatted(originals []source.File) []source.File {
	files := d.files()
	for i, f := range files {
		before, _ := format.Source(originals[i].Data)
		if after, err := format.Source(f.Data); err == nil && bytes.Equal(before, originals[i].Data) {
			files[i].Data = after
		}
	}
	return files
}
