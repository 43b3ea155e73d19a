package highlight

import (
	"strings"
	"testing"
)

func TestTokensGetTheirClass(t *testing.T) {
	for _, c := range [][3]string{
		{"Go", `x := "<" // why`, `x := <span class="s">&#34;&lt;&#34;</span> <span class="c">// why</span>`},
		{"python", "def f(): return 12", `<span class="k">def</span> <span class="nf">f</span>(): <span class="k">return</span> <span class="m">12</span>`},
		{"no such language", "if 1 < 2", "if 1 &lt; 2"},
	} {
		if got := HTML(c[1], c[0]); !strings.Contains(got, c[2]) {
			t.Errorf("%s in %s gives %s, without %s", c[1], c[0], got, c[2])
		}
	}
}
