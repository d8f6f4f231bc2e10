package process

import (
	"bufio"
	"context"
	"io"
	"slices"
	"sync"
	"time"
)

// A Session is a process that answers lines with lines. They travel apart from
// its standard streams, so it may read and print what it likes: it opens the
// files that $COINLINE_ROWS and $COINLINE_ANSWERS name, in that order.
type Session struct {
	child   *Child
	stop    context.CancelFunc
	rows    *pipe
	answers *pipe
	lines   *bufio.Scanner
	sending sync.WaitGroup
}

// Open starts a session, which the caller must close.
func Open(ctx context.Context, command Command) (*Session, error) {
	rows, answers, inherited, err := newPipes()
	if err != nil {
		return nil, err
	}
	s := &Session{rows: rows, answers: answers, lines: bufio.NewScanner(answers)}
	s.lines.Buffer(nil, 1<<20)
	ctx, s.stop = context.WithCancel(ctx)
	command.Env = append(slices.Clip(command.Env), "COINLINE_ROWS="+rows.path, "COINLINE_ANSWERS="+answers.path)
	s.child, err = start(ctx, command, io.Discard, io.Discard, inherited)
	for _, file := range inherited {
		_ = file.Close()
	}
	if err != nil {
		s.hangUp()
		return nil, err
	}
	go func() {
		<-s.child.done
		select {
		case <-ctx.Done():
		case <-time.After(grace):
		}
		s.hangUp()
	}()
	return s, nil
}

// Send queues lines for the process. If it has ended, Receive tells.
func (s *Session) Send(lines []byte) {
	s.sending.Wait()
	s.sending.Go(func() { _, _ = s.rows.Write(lines) })
}

// Receive returns the next line, or false if the process ended or was ended.
// The caps on time and output count from this call.
func (s *Session) Receive(limit time.Duration) (line string, ok bool) {
	s.child.StartLap(limit)
	if !s.lines.Scan() {
		if s.lines.Err() == nil {
			<-s.child.done // it may still be printing why
		}
		return "", false
	}
	if s.child.flooded() {
		<-s.child.done
		return "", false
	}
	s.child.StartLap(0)
	return s.lines.Text(), true
}

// Close ends the process, and returns how it ended.
func (s *Session) Close() Result {
	s.stop()
	<-s.child.done
	s.hangUp()
	s.sending.Wait()
	return s.child.result
}

func (s *Session) hangUp() {
	s.stop()
	_ = s.rows.Close()
	_ = s.answers.Close()
}
