package mend

import (
	"slices"

	"eightqueens/tools/internal/lazy"
)

var (
	names     = lazy.Regexp(`[\pL_][\pL\pN_.]*`)
	indexes   = lazy.Regexp(`\[[^\[\]]*\]`)
	operators = lazy.Regexp(` ?(?:[-+]|<<|>>) ?`) // those that come in mirrored pairs
)

// alike returns, each as one, the edits that do the same thing to text of the same shape.
func (r *round) alike() (joined []variant) {
	text := func(v variant) string { return r.text[v.slots[0].From:v.slots[0].To] }
	line := func(v variant) int { return r.Fset.Position(v.patches[0].From).Line }
	kin := map[string][]variant{}
	var keys []string
	for _, v := range r.variants {
		if v.how == "" || v.cost > likely && v.patches[0].From == v.patches[0].To {
			continue
		}
		key := v.how + " in " + operators().ReplaceAllString(names().ReplaceAllString(indexes().ReplaceAllString(text(v), ""), "x"), "+")
		kin[key] = append(kin[key], v)
		if len(kin[key]) == 2 {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		for i, a := range kin[key] {
			same := slices.DeleteFunc(slices.Clone(kin[key]), func(b variant) bool { return text(b) != text(a) })
			for _, b := range kin[key][i+1:] {
				if apart := line(b) - line(a); apart <= 1 || text(a) == text(b) && len(same) <= maxPlaces {
					if !a.overlaps(b) {
						joined = append(joined, everywhere([]variant{a, b}))
					}
				}
			}
			if len(same) > 2 && len(same) <= maxPlaces && same[0].slots[0] == a.slots[0] && a.patches[0].From < a.patches[0].To {
				joined = append(joined, everywhere(same))
			}
		}
	}
	slices.SortStableFunc(joined, func(a, b variant) int { return a.cost - b.cost })
	return first(lastRound/2, joined)
}

// everywhere joins edits that do the same thing into one.
func everywhere(variants []variant) variant {
	all := variant{edit: edit{note: variants[0].note, cause: variants[0].cause, common: variants[0].common, cost: variants[0].cost + 1, everywhere: true}}
	for _, v := range variants {
		all.patches = append(all.patches, v.patches...)
		all.slots = append(all.slots, v.slots...)
		all.texts = append(all.texts, v.texts...)
	}
	return all
}
