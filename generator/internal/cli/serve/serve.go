// Package serve previews a book on loopback, and follows every edit to it.
package serve

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/project"
)

// Options say what to serve, and where to report.
type Options struct {
	Project *project.Project
	// Root is the folder that Project reads.
	Root string
	// Args is the command line, with which a rebuilt binary is run.
	Args           []string
	Stdout, Stderr io.Writer
}

// A session is one process's turn at serving.
type session struct {
	Options
	baseURL  string
	preview  *preview
	code     goCode
	handover *handover
	// compiled is the stamp of the Go that this binary was made from, or "" if it is out of date.
	compiled string
	// problems holds those that are on show.
	problems []problem.Problem
}

// Run serves until ctx ends. The listener must come from Listen.
func Run(ctx context.Context, listener *net.TCPListener, o Options) error {
	defer listener.Close()
	o.Project.Memory, o.Project.Preview = &engine.Memory{}, &book.Preview{}
	s := &session{
		Options: o, baseURL: "http://" + listener.Addr().String() + "/",
		preview: newPreview(), code: findGoCode(o.Project, o.Root), handover: findHandover(),
	}
	defer s.handover.close()
	s.preview.program = s.programHandler(ctx)
	if s.handover.inherited {
		ctx = untilParentEnds(ctx)
		state, err := s.handover.load()
		if err != nil {
			return err
		}
		s.compiled, s.preview.files = state.Stamp, state.Files
	} else {
		fmt.Fprintf(o.Stdout, "serving %s (Ctrl-C stops it)\n", s.baseURL)
		s.compiled = s.code.stamp()
	}
	o.Project.SameCode = len(o.Project.Registry.Source.Drifted(o.Project.Files)) == 0
	if !o.Project.SameCode && !s.handover.inherited {
		s.compiled = ""
	}

	spare := duplicate(listener)
	defer spare.Close()
	if superseded, err := s.serve(ctx, listener); !superseded || s.handover.inherited {
		return err
	}
	s.preview.update(func() { s.preview.files = nil }) // a supervisor needs neither
	o.Project.Memory, o.Project.Preview = nil, nil
	return s.handover.supervise(ctx, o, listener.Addr().String(), spare)
}

// serve answers requests until ctx ends, or a newer binary is ready to take over.
func (s *session) serve(ctx context.Context, listener net.Listener) (superseded bool, err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	edits, err := watch(ctx, s.Project, s.Root, s.code, s.Stderr)
	if err != nil {
		return false, fmt.Errorf("cannot watch the book's files: %w", err)
	}
	server := &http.Server{
		Handler: s.preview, ReadHeaderTimeout: 10 * time.Second,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failure := make(chan error, 1)
	go func() {
		failure <- server.Serve(listener)
		stop(nil)
	}()
	superseded = s.follow(ctx, edits)
	select {
	case err = <-failure:
	default:
	}
	stop(nil)
	brief, cancel := context.WithTimeout(context.WithoutCancel(ctx), 200*time.Millisecond)
	defer cancel()
	if server.Shutdown(brief) != nil {
		_ = server.Close() // a browser holds a connection that it has not used
	}
	return superseded, err
}
