package cli

import "alcuin/generator/internal/cli/serve"

type serveCommand struct {
	Port *int `placeholder:"N" help:"The port on 127.0.0.1; 0 takes any free one. The default is the first free one from 8000."`
}

func (serveCommand) Help() string {
	return `Pages reload as you save, and problems are shown over the last good page. No site is written.

Examples:

    alcuin serve
    alcuin serve --root my-book --port 9000`
}

func (c *serveCommand) Run(a *app) error {
	p, err := a.open()
	if err != nil {
		return err
	}
	listener, err := serve.Listen(c.Port)
	if err != nil {
		return wrongCallf("%w; choose another port with --port", err)
	}
	return serve.Run(a.ctx, listener, serve.Options{Project: p, Root: a.Root, Args: a.args, Stdout: a.stdout, Stderr: a.stderr})
}
