package page

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/coinline/coinline/internal/words"
)

// A check takes many requests, since each case runs in the browser. Its search
// is a goroutine that works only while a request waits for its next job.

// The limits of the checks under way.
const (
	maxSessions = 100
	maxSilence  = 3 * time.Minute // enough to download and start Python
	maxSession  = 15 * time.Minute
)

// A session is the two ways between a search and its page.
type session struct {
	id       string
	replies  chan CheckReply
	outcomes chan []Outcome
	ctx      context.Context
	stop     context.CancelFunc
}

// sessions are those under way, by ID.
type sessions struct {
	mutex sync.Mutex
	byID  map[string]*session
}

// start runs a search, whose result is the session's last reply.
func (all *sessions) start(search func(*session) CheckReply) (*session, error) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if len(all.byID) >= maxSessions {
		return nil, words.ServeOverloaded.Fail()
	}
	s := &session{id: rand.Text(), replies: make(chan CheckReply), outcomes: make(chan []Outcome)}
	s.ctx, s.stop = context.WithTimeout(context.Background(), maxSession)
	all.byID[s.id] = s
	go func() {
		defer all.end(s)
		_ = s.send(search(s)) // fails only if the page has gone
	}()
	return s, nil
}

func (all *sessions) end(s *session) {
	_ = recover() // as in a request's own goroutine, one check's fault must not end the server
	all.mutex.Lock()
	defer all.mutex.Unlock()
	delete(all.byID, s.id)
	s.stop()
}

// resume hands a search the outcomes of its job. No outcomes end it, and then
// there is no session to wait for.
func (all *sessions) resume(id string, outcomes []Outcome) (*session, error) {
	all.mutex.Lock()
	s := all.byID[id]
	all.mutex.Unlock()
	if s == nil {
		return nil, words.PageCheckEnded.Refuse()
	}
	if len(outcomes) == 0 {
		s.stop()
		return nil, nil
	}
	select {
	case s.outcomes <- outcomes:
	case <-s.ctx.Done():
	}
	return s, nil
}

// next waits for the search's next reply.
func (s *session) next(ctx context.Context) (CheckReply, error) {
	select {
	case reply := <-s.replies:
		return reply, nil
	case <-ctx.Done():
		s.stop()
	case <-s.ctx.Done():
	}
	return CheckReply{}, words.PageCheckEnded.Refuse()
}

func (s *session) send(reply CheckReply) error {
	select {
	case s.replies <- reply:
		return nil
	case <-s.ctx.Done():
		return s.ctx.Err()
	}
}

// ask has the page run a job, and returns at least one outcome.
func (s *session) ask(job Job) ([]Outcome, error) {
	if err := s.send(CheckReply{ID: s.id, Job: &job}); err != nil {
		return nil, err
	}
	defer time.AfterFunc(maxSilence, s.stop).Stop()
	select {
	case outcomes := <-s.outcomes:
		return outcomes, nil
	case <-s.ctx.Done():
		return nil, s.ctx.Err()
	}
}
