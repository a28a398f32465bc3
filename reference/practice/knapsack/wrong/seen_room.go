// Goes on from an item and a room only so many times, whatever is packed.
package knapsack

const most = 4

func Best(weights, values []int, limit int) int {
	best := 0
	tries := map[[2]int]int{}
	var pack func(i, room, packed, onOffer int)
	pack = func(i, room, packed, onOffer int) {
		best = max(best, packed)
		tries[[2]int{i, room}]++
		if tries[[2]int{i, room}] > most {
			return
		}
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
