package picture

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func onPaper(found int, caption string) chat.Board {
	b := claimed(small(), "", found, 0, false, false)
	b.Claims.OnPaper, b.Claims.Caption = true, caption
	return b
}

func TestPaperIsWhiteWithOutlinedTiles(t *testing.T) {
	inChat := claimed(small(), "Pets", 2, 0, false, false)
	before, _ := mustDraw(t, inChat)

	_, m := mustDraw(t, onPaper(0, ""))
	p := panel{pitch: 96, corner: image.Pt((m.Rect.Dx()-3*96)/2, cardMargin)}
	grey := func(right int) uint8 {
		at := p.centre(image.Pt(0, 0))
		return color.GrayModel.Convert(m.At(at.X+p.part(right), at.Y)).(color.Gray).Y
	}
	if inside, edge, outside := grey(30), grey(40), grey(50); inside != 0xff || edge > 0x80 || outside != 0xff {
		t.Errorf("a tile's greys are %d inside, %d at its edge and %d outside", inside, edge, outside)
	}
	if corner := color.RGBAModel.Convert(m.At(0, 0)); corner != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
		t.Errorf("the corner is %v", corner)
	}

	if after, _ := mustDraw(t, inChat); !bytes.Equal(before.PNG, after.PNG) {
		t.Error("a picture for chat changed after one for paper")
	}
}

func TestCaptionGivesWayToWords(t *testing.T) {
	for found, want := range map[int]bool{0: true, 4: false} {
		with, _ := mustDraw(t, onPaper(found, "Find 4 words."))
		without, _ := mustDraw(t, onPaper(found, ""))
		if shown := !bytes.Equal(with.PNG, without.PNG); shown != want {
			t.Errorf("with %d words, the caption is shown: %t", found, shown)
		}
	}
}
