// Package native lets expressions call Go: it reads a function's signature, binds
// its arguments, and converts values each way. The build and the browser share it.
package native

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"alcuin/generator/internal/lang/value"
)

// A Func is a Go function whose parameters and result are exact.
type Func struct{ fn reflect.Value }

// NewFunc checks that a function takes a context and so many more parameters.
func NewFunc(function any, parameters int) (Func, error) {
	f := Func{reflect.ValueOf(function)}
	if f.fn.Kind() != reflect.Func || f.fn.IsNil() {
		return f, errors.New("its Go field must be a function")
	}
	t := f.fn.Type()
	if t.NumIn() != parameters+1 || t.In(0) != reflect.TypeFor[context.Context]() || t.IsVariadic() ||
		t.NumOut() != 2 || t.Out(1) != reflect.TypeFor[error]() {
		return f, fmt.Errorf("the Go function must take a context and %d more parameters, and return a result and an error", parameters)
	}
	faults := []error{checkExact(t.Out(0), nil)}
	for i := range parameters {
		faults = append(faults, checkExact(t.In(i+1), nil))
	}
	return f, errors.Join(faults...)
}

// Accepts tests the argument for a parameter, counted from 0.
func (f Func) Accepts(parameter int, argument value.Value) error {
	_, err := toGo(argument, f.fn.Type().In(parameter+1))
	return err
}

// Run turns a panic into an error.
func (f Func) Run(ctx context.Context, arguments []value.Value) (result value.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, err = nil, fmt.Errorf("the computation panicked: %v", cause)
		}
	}()
	args := []reflect.Value{reflect.ValueOf(ctx)}
	for i, argument := range arguments {
		converted, err := toGo(argument, f.fn.Type().In(i+1))
		if err != nil {
			return nil, err
		}
		args = append(args, converted)
	}
	out := f.fn.Call(args)
	if err, failed := out[1].Interface().(error); failed {
		return nil, err
	}
	return fromGo(out[0])
}

// Decode reads back a result that value.Stored wrote.
func (f Func) Decode(data []byte) (value.Value, error) {
	var parsed any
	if err := json.Unmarshal(data, &parsed); err != nil {
		return nil, err
	}
	return fromJSON(parsed, f.fn.Type().Out(0))
}
