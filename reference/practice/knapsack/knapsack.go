package knapsack

// Best returns the highest total value of items that together weigh at most limit.
// Item i weighs weights[i], is worth values[i], and may be taken once.
func Best(weights, values []int, limit int) int {
	best := 0
	// The items before i are decided. The others together are worth onOffer.
	var pack func(i, room, packed, onOffer int)
	pack = func(i, room, packed, onOffer int) {
		best = max(best, packed)
		if packed+onOffer <= best {
			return // always so after the last item, when nothing is on offer
		}
		if weights[i] <= room {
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
