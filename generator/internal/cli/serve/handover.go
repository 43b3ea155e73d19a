package serve

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"time"
)

// When the Go changes, the first process becomes a supervisor, which runs one
// rebuilt binary after another. Each leaves the next binary and the last good
// site in a shared folder, and exits. So there are never more than two processes.
const (
	folderVariable  = "ALCUIN_HANDOVER_FOLDER"
	addressVariable = "ALCUIN_HANDOVER_ADDRESS"
	// socketDescriptor is where a child finds the first of exec.Cmd's ExtraFiles.
	socketDescriptor = 3
	// passesSocket is false where a child must open the port anew.
	passesSocket = runtime.GOOS != "windows"
)

// defaultPort is the first port tried when none is asked for.
const defaultPort = 8000

// Listen opens a port on loopback: 0 is any free one, and nil the first free one
// from defaultPort. A rebuilt binary gets the port of the one before it.
func Listen(port *int) (*net.TCPListener, error) {
	const tries = 20
	listener, err := inheritListener()
	switch {
	case listener != nil || err != nil:
	case port != nil:
		listener, err = listenOn(*port)
	default:
		for try := 0; listener == nil && try < tries; try++ {
			listener, err = listenOn(defaultPort + try)
		}
	}
	tcp, _ := listener.(*net.TCPListener)
	return tcp, err
}

func listenOn(port int) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

func inheritListener() (net.Listener, error) {
	switch {
	case os.Getenv(folderVariable) == "":
		return nil, nil
	case !passesSocket:
		_, port, _ := net.SplitHostPort(os.Getenv(addressVariable))
		return net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	}
	socket := os.NewFile(socketDescriptor, "listener")
	defer socket.Close()
	return net.FileListener(socket)
}

// duplicate keeps the port open between binaries, so that requests wait and are
// not refused. It returns nil where that cannot be done.
func duplicate(listener *net.TCPListener) (socket *os.File) {
	if passesSocket {
		socket, _ = listener.File()
	}
	return socket
}

// An inheritance is what one binary leaves to the next.
type inheritance struct {
	// Stamp is that of the code from which the next was built.
	Stamp string
	Files map[string][]byte
}

type handover struct {
	// folder is "" until it is needed.
	folder string
	// inherited is set in a rebuilt binary.
	inherited bool
}

func findHandover() *handover {
	folder := os.Getenv(folderVariable)
	return &handover{folder, folder != ""}
}

// close removes the folder, unless the supervisor is about to need it.
func (h *handover) close() {
	if !h.inherited || !h.pending() {
		_ = os.RemoveAll(h.folder)
	}
}

func (h *handover) stateFile() string { return filepath.Join(h.folder, "state") }

// pending reports whether a new binary is waiting to take over.
func (h *handover) pending() bool {
	_, err := os.Stat(h.stateFile())
	return err == nil
}

func (h *handover) nextBinary() (name string, err error) {
	if h.folder == "" {
		h.folder, err = os.MkdirTemp("", "alcuin-serve-")
	}
	return filepath.Join(h.folder, "next.exe"), err
}

func (h *handover) save(state inheritance) error {
	file, err := os.Create(h.stateFile())
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(file).Encode(state), file.Close()); err != nil {
		return errors.Join(err, os.Remove(h.stateFile()))
	}
	return nil
}

// load takes the state away, so that the supervisor can tell whether there is a new one.
func (h *handover) load() (state inheritance, err error) {
	file, err := os.Open(h.stateFile())
	if err != nil {
		return state, err
	}
	err = gob.NewDecoder(file).Decode(&state)
	return state, errors.Join(err, file.Close(), os.Remove(h.stateFile()))
}

// supervise runs each rebuilt binary in turn, until one ends without leaving another.
func (h *handover) supervise(ctx context.Context, o Options, address string, socket *os.File) error {
	current := filepath.Join(h.folder, "alcuin.exe") // Windows needs the ending, and others ignore it
	for h.pending() {
		next, _ := h.nextBinary() // the folder exists
		if err := os.Rename(next, current); err != nil {
			return err
		}
		child := exec.CommandContext(ctx, current, o.Args...)
		child.Env = append(os.Environ(), folderVariable+"="+h.folder, addressVariable+"="+address)
		child.Stdout, child.Stderr = o.Stdout, o.Stderr
		if passesSocket {
			child.ExtraFiles = []*os.File{socket}
		}
		lifeline, err := child.StdinPipe()
		if err != nil {
			return err
		}
		child.Cancel, child.WaitDelay = lifeline.Close, 5*time.Second
		if err := child.Run(); ctx.Err() != nil {
			return nil
		} else if err != nil {
			return fmt.Errorf("the rebuilt alcuin stopped: %w", err)
		}
	}
	return nil
}

// untilParentEnds follows the supervisor's pipe, which closes even if it is killed.
func untilParentEnds(ctx context.Context) context.Context {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()
	return ctx
}
