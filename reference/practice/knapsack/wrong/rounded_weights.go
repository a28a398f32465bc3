// Compares weights as float32, which cannot tell large ones apart.
package knapsack

func Best(weights, values []int, limit int) int {
	best := 0
	var pack func(i, room, packed, onOffer int)
	pack = func(i, room, packed, onOffer int) {
		best = max(best, packed)
		if packed+onOffer <= best {
			return // always so after the last item, when nothing is on offer
		}
		if float32(weights[i]) <= float32(room) {
			pack(i+1, room-weights[i], packed+values[i], onOffer-values[i])
		}
		pack(i+1, room, packed, onOffer-values[i])
	}
	total := 0
	for _, value := range values {
		total += value
	}
	pack(0, limit, 0, total)
	return best
}
