package edition

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"html"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/doc"
)

var mediaTypes = map[string]string{
	".xhtml": "application/xhtml+xml", ".css": "text/css", ".woff2": "font/woff2", ".woff": "font/woff", ".txt": "text/plain",
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".svg": "image/svg+xml", ".webp": "image/webp",
}

// StyleSheet is the name that the EPUB's pages link to.
const StyleSheet = "epub.css"

type epubFile struct {
	name string
	data []byte
}

// EPUB writes the archive itself, since the one Go library for it makes files
// that fail epubcheck once they hold MathML. resources holds StyleSheet and what
// that uses, and readImage reads a file by its path in the site.
func (b *Book) EPUB(resources map[string][]byte, readImage func(path string) ([]byte, error)) ([]byte, error) {
	var pages, others []epubFile
	var faults []error
	places, images := b.places(), map[string]string{}
	inside := func(p place) string { return address.Target{Path: sectionFile(p.section), Fragment: p.id}.From("") }
	image := func(target address.Target) string {
		image := target.Path
		if images[image] == "" {
			images[image] = fmt.Sprintf("image%d%s", len(images)+1, strings.ToLower(path.Ext(image)))
			data, err := readImage(image)
			if !strings.HasPrefix(mediaTypes[path.Ext(images[image])], "image/") {
				err = fmt.Errorf("an EPUB cannot show %s; use PNG, JPEG, GIF, SVG or WebP", image)
			}
			others, faults = append(others, epubFile{images[image], data}), append(faults, err)
		}
		return images[image]
	}
	for i, section := range b.Sections {
		body := section.Write(places.binding(section, inside, b.onTheSite, image))
		pages = append(pages, epubFile{sectionFile(i), b.xhtml(section.Title, []byte(body))})
	}
	entries := append([]Entry{{Href: sectionFile(0), Title: b.Title}}, b.contents(inside)...)
	key := ""
	if b.Key != nil {
		key = doc.Wrap("p", html.EscapeString(strings.Join(b.Key, " ")), "class", "key")
	}
	nav := b.xhtml(b.ContentsTitle, []byte(`<nav epub:type="toc" role="doc-toc"><h1>`+html.EscapeString(b.ContentsTitle)+`</h1>`+navList(entries)+"</nav>"+key))
	pages = slices.Insert(pages, 1, epubFile{navFile, nav})
	for _, name := range slices.Sorted(maps.Keys(resources)) {
		others = append(others, epubFile{name, resources[name]})
	}
	files := append(pages, others...)
	archive, err := zipEPUB(append(files, epubFile{"package.opf", b.packageDocument(files, len(pages))}))
	return archive, errors.Join(append(faults, err)...)
}

const navFile = "contents.xhtml"

func sectionFile(number int) string { return fmt.Sprintf("section%d.xhtml", number) }

// xmlText replaces the characters that HTML lets pass and XML does not.
func xmlText(text []byte) []byte {
	forbidden := func(c rune) bool { return c < ' ' && c != '\n' && c != '\t' || c == 0xFFFE || c == 0xFFFF }
	if !bytes.ContainsFunc(text, forbidden) {
		return text
	}
	return bytes.Map(func(c rune) rune {
		if forbidden(c) {
			return '\uFFFD'
		}
		return c
	}, text)
}

func (b *Book) xhtml(title string, body []byte) []byte {
	return xmlText(fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="%s" xml:lang="%[1]s">
<head><title>%s</title><link rel="stylesheet" href="%s"/></head>
<body>
%s
</body>
</html>
`, html.EscapeString(b.Language), html.EscapeString(title), StyleSheet, body))
}

func navList(entries []Entry) string {
	if len(entries) == 0 {
		return ""
	}
	var list strings.Builder
	for _, e := range entries {
		fmt.Fprintf(&list, `<li><a href="%s">%s</a>%s</li>`, e.Href, html.EscapeString(e.Title), navList(e.Children))
	}
	return "<ol>" + list.String() + "</ol>"
}

// packageDocument lists the files, of which the first few are the pages in order.
// The format demands a date of change; it is fixed, so that two builds give the same bytes.
func (b *Book) packageDocument(files []epubFile, pages int) []byte {
	var metadata, manifest, spine strings.Builder
	for _, author := range b.Authors {
		fmt.Fprintf(&metadata, "<dc:creator>%s</dc:creator>\n", html.EscapeString(author))
	}
	if b.Description != "" {
		fmt.Fprintf(&metadata, "<dc:description>%s</dc:description>\n", html.EscapeString(b.Description))
	}
	for i, file := range files {
		fmt.Fprintf(&manifest, `<item id="f%d" href="%s" media-type="%s"`, i, file.name, mediaTypes[path.Ext(file.name)])
		if i < pages {
			manifest.WriteString(properties(file))
			fmt.Fprintf(&spine, "<itemref idref=\"f%d\"/>\n", i)
		}
		manifest.WriteString("/>\n")
	}
	identifier := cmp.Or(b.BaseURL, fmt.Sprintf("alcuin-%.16x", sha256.Sum256([]byte(b.Title))))
	return xmlText(fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">%s</dc:identifier>
<dc:title>%s</dc:title>
<dc:language>%s</dc:language>
%s<meta property="dcterms:modified">1980-01-01T00:00:00Z</meta>
</metadata>
<manifest>
%s</manifest>
<spine>
%s</spine>
</package>
`, html.EscapeString(identifier), html.EscapeString(b.Title), html.EscapeString(b.Language), &metadata, &manifest, &spine))
}

func properties(page epubFile) string {
	var all []string
	if page.name == navFile {
		all = append(all, "nav")
	}
	if bytes.Contains(page.data, []byte("<math")) {
		all = append(all, "mathml")
	}
	if bytes.Contains(page.data, []byte("<svg")) {
		all = append(all, "svg")
	}
	if len(all) == 0 {
		return ""
	}
	return ` properties="` + strings.Join(all, " ") + `"`
}

const container = `<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`

// zipEPUB puts the media type first, stored and with no extra fields, as readers expect.
func zipEPUB(files []epubFile) ([]byte, error) {
	const earliestZipDate = 1<<5 | 1 // 1 January 1980
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, nil
	})
	add := func(name string, data []byte) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: earliestZipDate} //nolint:staticcheck // Modified would add an extra field
		create := archive.CreateHeader
		if name == "mimetype" {
			header.Method, header.CRC32, create = zip.Store, crc32.ChecksumIEEE(data), archive.CreateRaw
			header.CompressedSize64, header.UncompressedSize64, header.ReaderVersion = uint64(len(data)), uint64(len(data)), 10
		}
		w, err := create(header)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
	faults := []error{add("mimetype", []byte("application/epub+zip")), add("META-INF/container.xml", []byte(container))}
	for _, file := range files {
		faults = append(faults, add("EPUB/"+file.name, file.data))
	}
	err := errors.Join(append(faults, archive.Close())...)
	return out.Bytes(), err
}
