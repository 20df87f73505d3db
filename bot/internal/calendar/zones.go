package calendar

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that zones work on a machine with no zone files
)

// zoneNames lists the IANA zones, which Go cannot. Bare abbreviations such as
// EST are left out: they ignore summer time, which nobody who types one means.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -E '/|^(UTC|GMT)$' | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneNames string

// wellKnownZones holds, most used first, zones with the other names that people
// know them by.
const wellKnownZones = `UTC z zulu
America/New_York est edt et eastern boston washington miami utc-5 utc-4
America/Chicago cst cdt ct central dallas houston utc-6 utc-5
America/Denver mst mdt mt mountain utc-7 utc-6
America/Los_Angeles pst pdt pt pacific san_francisco seattle california utc-8 utc-7
Europe/London bst uk england britain utc+0 utc+1
Europe/Berlin cet cest mez mesz germany munich utc+1 utc+2
Europe/Paris cet cest france utc+1 utc+2
Europe/Athens eet eest utc+2 utc+3
Asia/Kolkata ist india delhi mumbai bangalore utc+5:30
Asia/Shanghai cst china beijing utc+8
Asia/Tokyo jst japan utc+9
Australia/Sydney aest aedt utc+10 utc+11
America/Sao_Paulo brt brazil utc-3
Pacific/Auckland nzst nzdt new_zealand utc+12 utc+13
Europe/Madrid spain
Europe/Istanbul turkey utc+3
Africa/Lagos wat nigeria
Africa/Johannesburg sast south_africa
Asia/Dubai uae utc+4
Asia/Jakarta wib indonesia utc+7
Asia/Singapore sgt utc+8
America/Mexico_City mexico
America/Bogota colombia
Pacific/Honolulu hst hawaii utc-10`

// findZone looks up a name in any letter case.
func findZone(typed string) (*time.Location, bool) {
	for name := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(name, typed) {
			zone, err := time.LoadLocation(name)
			return zone, err == nil
		}
	}
	return nil, false
}

// JoinCities writes a zone's city of several words as one, so that the Domingo of Santo Domingo is not read as a day.
func JoinCities(text string) string {
	for name := range strings.FieldsSeq(zoneNames) {
		if !strings.Contains(name, "_") {
			continue
		}
		joined := strings.ToLower(city(name))
		if lower, spaced := strings.ToLower(text), strings.ReplaceAll(joined, "_", " "); spaced != joined && strings.Contains(lower, spaced) {
			text = strings.ReplaceAll(lower, spaced, joined)
		}
	}
	return text
}

// suggestZones returns the zones that a lower-case name may mean, likeliest first.
func suggestZones(typed string, most int) []string {
	var names []string
	for line := range strings.Lines(wellKnownZones) {
		known := strings.Fields(line)
		if typed == "" || slices.Contains(known[1:], strings.Replace(typed, "gmt", "utc", 1)) {
			names = append(names, known[0])
		}
	}
	if len(names) == 0 {
		names = similarZones(typed)
	}
	return names[:min(most, len(names))]
}

func similarZones(typed string) []string {
	const longestName, leastLikeness = 40, 0.5
	if len(typed) > longestName {
		return nil
	}
	var names []string
	likenesses := map[string]float64{}
	for name := range strings.FieldsSeq(zoneNames) {
		lower := strings.ToLower(name)
		likeness := pairLikeness(city(typed), city(lower))
		if strings.HasPrefix(lower, typed) || strings.HasPrefix(city(lower), typed) {
			likeness++
		}
		if likeness >= leastLikeness {
			names, likenesses[name] = append(names, name), likeness
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(likenesses[b], likenesses[a]) })
	return names
}

func city(zone string) string { return zone[strings.LastIndex(zone, "/")+1:] }

// pairLikeness is the share of neighbouring letter pairs that two names have in
// common, from 0 to 1.
func pairLikeness(a, b string) float64 {
	a, b = " "+a+" ", " "+b+" "
	shared := 0
	for i := range len(a) - 1 {
		if strings.Contains(b, a[i:i+2]) {
			shared++
		}
	}
	return float64(shared) / float64(max(len(a), len(b))-1)
}

// loadedZones holds each *time.Location by its name, since loading one reads a file.
var loadedZones sync.Map

// LoadZone is [time.LoadLocation] for a stored name, which every request of its group needs.
func LoadZone(name string) (*time.Location, error) {
	if zone, found := loadedZones.Load(name); found {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		loadedZones.Store(name, zone)
	}
	return zone, err
}
