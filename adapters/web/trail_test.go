package web

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b tab) back() { eval[bool](b, "setTimeout(() => history.back()), true") }

const noSheet = "!document.querySelector('dialog').open && !history.state.sheet"

func TestBackClosesASheetAndTheArrowIsBack(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/daily hunt"))
	b.tap("nav button", "Stats")
	b.see("dialog", "no daily")
	b.back()
	b.await(noSheet)
	b.see(".tile", "")
	b.tap("nav button", "Stats")
	b.tap(".close", "")
	b.await(noSheet)

	// The link opened straight into the puzzle, so home takes its place.
	b.tap("#home", "Back")
	b.tap("summary", "Choose a day")
	b.tap("details[open] button:last-child", "")
	b.see("dialog button", "Play the ladder")
	scrolled := eval[string](b, "String(document.querySelector('main').scrollTop)")
	b.tap("dialog button", "Play the ladder")
	b.see(".keyboard", "")
	b.tap("#home", "Back")
	b.see("details[open]", "Choose a day")
	b.await(scrolled + " > 0 && document.querySelector('main').scrollTop === " + scrolled)
	b.back()
	b.await("location.href === 'about:blank'")
}

// tapAtOnce taps a button in the very moment that it appears, and notes whether the button heard of it.
const tapAtOnce = `
	window.heard = [];
	for (const id of ['screen', 'sheet']) new MutationObserver(() => {
		const target = document.querySelector('#' + id + ' button');
		if (!target) return;
		let reached = false;
		target.addEventListener('click', () => reached = true);
		target.dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true, detail: 2}));
		heard.push(id + ':' + reached);
	}).observe(document.getElementById(id), {childList: true});
	true`

func TestNewScreenIgnoresATapMeantForTheOld(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo ladder cold cord"))
	b.see(".keyboard", "")
	eval[bool](b, tapAtOnce)
	b.do(chromedp.KeyEvent("cord" + kb.Enter))
	b.await("String(heard) === 'screen:false'")
	b.tap("nav button", "Stats")
	b.await("String(heard) === 'screen:false,sheet:false'")
}

func TestLanguageChangesWithThePageOpen(t *testing.T) {
	needChromium(t)
	ann, _, _ := start(t, setup{}).inChannel("discord", 0)
	b := ann.open(ann.link("/daily ladder"))
	b.see(".goal", "Goal")
	eval[bool](b, "window.notReloaded = true")
	ann.say("/wordbot-admin set language de")
	b.see(".goal", "Ziel")
	b.see("nav button", "Statistik")
	b.see("#home", "Zurück")
	b.await("document.documentElement.lang === 'de' && window.notReloaded")
	b.see("h1", "des Tages")
	b.await("(e => e.scrollHeight <= e.clientHeight + 2 && e.scrollWidth <= e.clientWidth && e.offsetHeight <= 48)(document.querySelector('h1'))")
	b.shoot("german", true)

	eval[bool](b, "['top', 'right', 'bottom', 'left'].every(side => !document.documentElement.style.setProperty('--discord-safe-area-inset-' + side, '9px'))")
	b.await("getComputedStyle(document.body).padding === '9px'")
}
