package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
)

// MaxBytes is the most that one record may take.
const MaxBytes = 1 << 30

// A Raw is a record that is not yet understood.
type Raw struct {
	fields map[string]json.RawMessage
	steps  []json.RawMessage
	broken error // why it does not end as it should
}

// Split yields the records of a stream of UTF-8, however they are spaced. The last may be
// broken off.
func Split(in io.Reader) iter.Seq[Raw] {
	return func(yield func(Raw) bool) {
		limited := &io.LimitedReader{R: in}
		d := json.NewDecoder(limited)
		for {
			limited.N = MaxBytes
			start, err := d.Token()
			if errors.Is(err, io.EOF) {
				return
			}
			r := Raw{fields: map[string]json.RawMessage{}, broken: err}
			if err == nil && start != json.Delim('{') {
				r.broken = errors.New("it is no JSON object")
			} else if err == nil {
				r.broken = r.read(d)
			}
			if errors.Is(r.broken, io.EOF) || errors.Is(r.broken, io.ErrUnexpectedEOF) {
				if r.broken = errors.New("the record is cut short"); limited.N == 0 {
					r.broken = fmt.Errorf("the record is over the limit of %d MiB", MaxBytes>>20)
				}
			}
			if !yield(r) || r.broken != nil {
				return
			}
		}
	}
}

func (r *Raw) read(d *json.Decoder) error {
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if _, twice := r.fields[key]; twice {
			return fmt.Errorf("it has the field %q twice", key)
		}
		var value json.RawMessage
		if key == "steps" {
			value, err = json.RawMessage("[]"), r.readSteps(d)
		} else {
			err = d.Decode(&value)
		}
		if err != nil {
			return err
		}
		r.fields[key] = value
	}
	_, err := d.Token()
	return err
}

func (r *Raw) readSteps(d *json.Decoder) error {
	if start, err := d.Token(); err != nil {
		return err
	} else if start != json.Delim('[') {
		return errors.New("its steps are not a list")
	}
	for d.More() {
		var s json.RawMessage
		if err := d.Decode(&s); err != nil {
			return err
		}
		r.steps = append(r.steps, s)
	}
	_, err := d.Token()
	return err
}

func (r *Raw) header() (h header, err error) {
	if version, ok := r.fields["version"]; ok && !bytes.Equal(version, fmt.Append(nil, Version)) {
		return h, fmt.Errorf("the record's version is %.20s, and this release reads version %d", version, Version)
	}
	fields, err := json.Marshal(r.fields)
	if err == nil {
		err = json.Unmarshal(fields, &h)
	}
	if err != nil {
		return h, fmt.Errorf("not the JSON of an explanation: %w", err)
	}
	return h, nil
}
