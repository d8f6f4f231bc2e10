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
	screen  sync.Mutex               // guards bar
	bar     *progressbar.ProgressBar // nil until it appears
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
		p.screen.Lock()
		p.bar = bar
		_ = bar.Set64(shown(p.done.Load(), total))
		p.screen.Unlock()
		select {
		case <-stopped:
			p.Aside(func() { p.bar = nil })
			return
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// shown starts the bar again for work that takes another pass. It never fills
// the bar, which could then be neither cleared nor set back.
func shown(done, total int64) int64 {
	if total <= 0 || done <= 0 {
		return 0
	}
	return (done - 1) % total
}

// Aside clears the bar while write uses the terminal.
func (p *Progress) Aside(write func()) {
	p.screen.Lock()
	defer p.screen.Unlock()
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	write()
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
