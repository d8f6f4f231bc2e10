package coinline

// A window keeps the maximum of a sliding range in amortised O(1) time. It is
// the monotone queue: a value is dropped once a later one is as large, so
// values fall from the oldest to the newest, and the oldest is the maximum.
type window struct {
	ring        []entry
	oldest, len int
}

type entry struct {
	key   int
	value int64
}

// newWindow returns a window over at most size values at a time.
func newWindow(size int) window { return window{ring: make([]entry, size+1)} }

func (w *window) at(offset int) *entry {
	i := w.oldest + offset
	if i >= len(w.ring) {
		i -= len(w.ring)
	}
	return &w.ring[i]
}

// push adds a value. Its key must be above all earlier keys.
func (w *window) push(key int, value int64) {
	for w.len > 0 && w.at(w.len-1).value <= value {
		w.len--
	}
	*w.at(w.len) = entry{key, value}
	w.len++
}

// maxFrom forgets the keys below first and returns the largest value left.
// The newest key must not be below first.
func (w *window) maxFrom(first int) int64 {
	for w.ring[w.oldest].key < first {
		w.len--
		if w.oldest++; w.oldest == len(w.ring) {
			w.oldest = 0
		}
	}
	return w.ring[w.oldest].value
}
