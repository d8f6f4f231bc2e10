package bulk

import "sync"

// turns lets goroutines through one at a time, in the order of their tickets.
type turns struct {
	lock    sync.Mutex
	changed sync.Cond
	next    int64
	stopped bool
}

func newTurns() *turns {
	t := &turns{}
	t.changed.L = &t.lock
	return t
}

// wait returns true when it is the ticket's turn, or false once the turns have stopped.
func (t *turns) wait(ticket int64) bool {
	t.lock.Lock()
	defer t.lock.Unlock()
	for t.next != ticket && !t.stopped {
		t.changed.Wait()
	}
	return !t.stopped
}

// pass ends a turn.
func (t *turns) pass() {
	t.lock.Lock()
	t.next++
	t.lock.Unlock()
	t.changed.Broadcast()
}

func (t *turns) stop() {
	t.lock.Lock()
	t.stopped = true
	t.lock.Unlock()
	t.changed.Broadcast()
}
