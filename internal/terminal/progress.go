package terminal

import (
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A Progress is a bar that appears on a terminal once work has lasted a second.
// Anywhere else it writes nothing. Any goroutine may call its methods.
type Progress struct {
	done    atomic.Int64
	stop    func()
	drawing sync.WaitGroup
}

// NewProgress starts the clock for total units of work. A total of 0 or less is
// unknown, and shows a spinner. Close the bar before writing to the terminal.
func NewProgress(out io.Writer, label string, total int64) *Progress {
	if !Is(out) || os.Getenv("TERM") == "dumb" {
		return &Progress{stop: func() {}}
	}
	return startProgress(out, label, total, time.Second)
}

func startProgress(out io.Writer, label string, total int64, delay time.Duration) *Progress {
	stopped := make(chan struct{})
	p := &Progress{stop: sync.OnceFunc(func() { close(stopped) })}
	p.drawing.Go(func() {
		select {
		case <-stopped:
		case <-time.After(delay):
			p.draw(out, label, total, stopped)
		}
	})
	return p
}

func (p *Progress) draw(out io.Writer, label string, total int64, stopped <-chan struct{}) {
	if total <= 0 {
		total = -1
	}
	bar := progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(30),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionSetSpinnerChangeInterval(0))
	for {
		// A bar that has been full can no longer be cleared or set back.
		_ = bar.Set64(max(0, min(p.done.Load(), total-1)))
		select {
		case <-stopped:
			_ = bar.Clear()
			return
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// Set says how much of the work is done.
func (p *Progress) Set(done int64) { p.done.Store(done) }

// Add says that more of the work is done.
func (p *Progress) Add(more int64) { p.done.Add(more) }

// Close takes the bar off the screen. It may be called more than once.
func (p *Progress) Close() {
	p.stop()
	p.drawing.Wait()
}
