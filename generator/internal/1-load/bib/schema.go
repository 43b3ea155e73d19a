package bib

import (
	"encoding/json"
	"maps"
)

// A schema is the part of JSON Schema draft 7 that we use.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  properties         `json:"properties,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

type properties map[string]*schema

// textSchema allows numbers and booleans, since YAML's scalars are taken as typed.
func textSchema(description string) *schema {
	return &schema{Description: description, Type: []string{"string", "number", "boolean"}}
}

func flagSchema(description string) *schema {
	return &schema{Description: description, Type: []string{"boolean"}}
}

func listSchema(item *schema) *schema { return &schema{Type: []string{"array"}, Items: item} }

func oneOrMore(description string, item *schema) *schema {
	return &schema{Description: description, AnyOf: []*schema{item, listSchema(item)}}
}

func objectSchema(fields properties, required ...string) *schema {
	return &schema{Type: []string{"object"}, Properties: fields, Required: required, Additional: new(bool)}
}

func definition(name string) *schema { return &schema{Ref: "#/definitions/" + name} }

// Schema returns the JSON Schema of a bibliography file.
func Schema() []byte {
	see := mentionProperties()
	see["see"] = textSchema("The id of a work defined elsewhere")
	entries := listSchema(&schema{AnyOf: []*schema{definition("work"), definition("see")}})
	root := schema{
		Dialect:     "http://json-schema.org/draft-07/schema#",
		Description: "An alcuin bibliography file",
		AnyOf:       []*schema{entries, objectSchema(properties{"references": entries}, "references")},
		Definitions: map[string]*schema{
			"work": workSchema(), "see": objectSchema(see, "see"),
			"name": nameSchema(), "date": dateSchema(), "claim": claimSchema(),
		},
	}
	data, err := json.MarshalIndent(root, "", "  ")
	if err != nil {
		panic(err) // a schema holds only strings, lists and maps
	}
	return append(data, '\n')
}

func mentionProperties() properties {
	fields := properties{
		"note":    textSchema("Markdown: what the work contributes"),
		"locator": textSchema("Where the work treats the subject"),
		"subject": oneOrMore("The default is the file's name", textSchema("")),
		"claims":  oneOrMore("The figures that it prints", definition("claim")),
	}
	for _, field := range RelationFields {
		fields[field] = oneOrMore(relationLabels[field].later+" the work with this id", textSchema(""))
	}
	return fields
}

func workSchema() *schema {
	fields := properties{
		"id":             textSchema("The key by which chapters cite it"),
		"type":           {Description: "CSL's item type", Enum: Types},
		SeenVia:          textSchema("The id of the work through which alone we know this one"),
		"via-not-seen":   flagSchema("The author of that work had not seen it either"),
		"not-seen":       flagSchema("We have not opened it, and know it through no listed work"),
		"title-supplied": flagSchema("The title is ours, and is shown in square brackets"),
		"custom":         {Description: "Ignored", Type: []string{"object"}},
		"categories":     {Description: "Ignored", Type: []string{"array"}},
	}
	maps.Copy(fields, mentionProperties())
	for _, v := range TextVariables {
		fields[v.Name] = textSchema(v.Label)
	}
	for former, current := range formerNames {
		fields[former] = textSchema("The same as " + current)
	}
	for _, v := range NameVariables {
		fields[v.Name] = oneOrMore(v.Label, definition("name"))
	}
	for _, v := range DateVariables {
		fields[v.Name] = oneOrMore(v.Label, definition("date"))
	}
	return objectSchema(fields, "id")
}

func nameSchema() *schema {
	var name Name
	fields := properties{"parse-names": textSchema("Ignored")}
	for _, part := range name.Parts() {
		fields[part.Key] = textSchema("")
	}
	for _, flag := range name.Flags() {
		fields[flag.Key] = flagSchema("")
	}
	return &schema{AnyOf: []*schema{objectSchema(fields), textSchema("Family, Given")}}
}

func dateSchema() *schema {
	fields := properties{"date-parts": listSchema(oneOrMore("", textSchema("")))}
	for _, key := range []string{"year", "month", "day", "season", "circa", "literal", "raw"} {
		fields[key] = textSchema("")
	}
	return &schema{AnyOf: []*schema{textSchema("1917, 1844-10, c. 800, 1562?, 1882/1894, 350 BCE or 13th century"), objectSchema(fields)}}
}

func claimSchema() *schema {
	expressions := func(description string) *schema { return oneOrMore(description, textSchema("")) }
	withAgreement := func(fields properties) properties {
		fields["digits"] = &schema{Description: "The significant digits of the figure", Type: []string{"integer"}}
		fields["match"] = &schema{Description: "A looser rule of agreement", Enum: []string{"truncated", "order", "above", "below", "set"}}
		return fields
	}
	reading := withAgreement(properties{
		"rules": textSchema("Markdown: the rules of this reading"),
		"check": expressions("The expression for this reading"),
		"gives": textSchema("The figure that it gives"),
	})
	erratum := withAgreement(properties{
		"correct": textSchema("The right figure"),
		"note":    textSchema("Markdown: what went wrong"),
		"literal": flagSchema("The source is wrong, though its figure may be only rough, cut short or in other units"),
		"bound":   {Description: "The correction only bounds the right figure", Enum: []string{"lower", "upper"}},
	})
	return objectSchema(withAgreement(properties{
		"id":              textSchema("Unique in the book"),
		"says":            textSchema("Markdown: the quantity checked"),
		"printed":         textSchema("Only the figure, taken as typed"),
		"wording":         textSchema("The source's way of putting it"),
		"locator":         textSchema("Where it is printed"),
		"note":            textSchema("Markdown: our comment"),
		"rules":           textSchema("Markdown: the rules that the check assumes"),
		"check":           expressions("An expression, or a list of independent methods"),
		"holds":           expressions("An expression that is true or false"),
		"holds-all":       expressions("Conditions that must all be true, and are no second method"),
		"for":             textSchema("The cases in which to try holds"),
		"contradicted-by": oneOrMore("The id of another claim", textSchema("")),
		"seen-via":        textSchema("The id of the work in which we read this passage, if not as its entry says"),
		"seen":            flagSchema("We read this passage itself, though we know the rest through another work"),
		"deep":            flagSchema("The check takes minutes or hours"),
		"unchecked":       textSchema("Why the figure cannot be checked"),
		"erratum":         objectSchema(erratum),
		"refuted":         objectSchema(erratum),
		"withdrawn":       textSchema("Markdown: why the claim is withdrawn, and what now holds"),
		"readings":        listSchema(objectSchema(reading, "rules", "check", "gives")),
	}), "id")
}
