package freedict

// ending says that a word with any of the inflected endings may come from one
// with any of the base endings. A hyphen stands for the stem.
type ending struct {
	part            Part
	inflected, base string
}

var germanEndings = []ending{
	{Noun, "-e -en -n -s -es -er -ern -se -sen -ses -", "-"},
	{Noun, "-innen", "-in"},
	{Adjective, "-e -en -em -er -es -ere -eren -erer -eres -ste -sten -este -esten", "-"},
	{Adjective, "-n -m -r -s", "-"},
	{Verb, "-e -st -t -est -et -te -ten -test -ete -eten -end -ende -enden ge-t ge-et ge-en ge-te ge-ten -", "-en -n"},
}

var frenchEndings = []ending{
	{Noun, "-s -x", "-"},
	{Noun, "-aux", "-al -ail"},
	{Adjective, "-s -x -e -es", "-"},
	{Adjective, "-aux", "-al"},
	{Adjective, "-ve -ves", "-f"},
	{Adjective, "-euse -euses", "-eux -eur"},
	{Adjective, "-elle -elles", "-el"},
	{Adjective, "-nne -nnes", "-n"},
	{Verb, "-e -es -ent -ons -ez -é -ée -és -ées -ant -ais -ait -aient -iez -a -èrent -era -erai -eras -erez -erons -eront -erais -erait -eait -eant -eons", "-er"},
	{Verb, "-i -ie -is -ies -it -issent -issons -issez -issait -issant -ira -irai -iront -irait -ent -ons -ez -ait -aient -ant -u -ue -us -ues", "-ir"},
	{Verb, "-ent -ons -ez -ait -aient -ant -u -ue -us -ues -ra -rai -ront -rait", "-re"},
	{Verb, "-d -ds", "-dre"},
}

var italianEndings = []ending{
	{Noun, "-i", "-o -e -io"},
	{Noun, "-e", "-a"},
	{Noun, "-chi", "-co"},
	{Noun, "-ghi", "-go"},
	{Noun, "-che", "-ca"},
	{Noun, "-ghe", "-ga"},
	{Noun, "-isti", "-ista"},
	{Noun, "-mi", "-ma"},
	{Adjective, "-a -e -i -issimo -issima", "-o"},
	{Adjective, "-i", "-e -io"},
	{Adjective, "-chi -che", "-co"},
	{Adjective, "-ghi -ghe", "-go"},
	{Verb, "-o -i -a -iamo -ate -ano -ino -ato -ata -ati -ando -ava -avo -avano -ò -erà -erò -eranno -erebbe -ar -arlo -arla -arli -arsi -armi -arti -arci", "-are"},
	{Verb, "-o -i -e -iamo -ete -ono -uto -uta -uti -ute -endo -eva -evo -evano -erà -erò -eranno -erebbe -er -erlo -erla -ersi -ermi -erti", "-ere"},
	{Verb, "-o -e -iamo -ite -ono -isco -isci -isce -iscono -ito -ita -iti -endo -iva -ivo -ì -irà -irò -ir -irlo -irsi -irmi -irti", "-ire"},
}

var dutchEndings = []ending{
	{Noun, "-en -s -eren -ën -je -jes -tje -tjes -pje", "-"}, //nolint:misspell // Dutch
	{Noun, "-heden", "-heid"},
	{Adjective, "-e -er -ere -st -ste", "-"},
	{Verb, "- -t -te -ten -de -den -end -ende ge-t ge-d ge-en ge-te ge-de ge-", "-en"},
}

var portugueseEndings = []ending{
	{Noun, "-s", "-"},
	{Noun, "-res", "-r"},
	{Noun, "-zes", "-z"},
	{Noun, "-ões -ães", "-ão"},
	{Noun, "-ais", "-al"},
	{Noun, "-éis", "-el"},
	{Noun, "-ns", "-m"},
	{Adjective, "-s -es", "-"},
	{Adjective, "-a -as", "-o"},
	{Adjective, "-ais", "-al"},
	{Adjective, "-eis", "-el -il"},
	{Verb, "-o -a -as -amos -am -e -em -ei -ou -aram -ava -avam -ado -ada -ados -adas -ando -ará -arão -aria -asse -arem", "-ar"},
	{Verb, "-o -e -es -emos -em -a -am -i -eu -eram -ia -iam -ido -ida -idos -idas -endo -erá -erão -eria -esse -erem", "-er"},
	{Verb, "-o -e -es -imos -em -a -am -i -iu -iram -ia -iam -ido -ida -idos -idas -indo -irá -irão -iria -isse -irem", "-ir"},
}
