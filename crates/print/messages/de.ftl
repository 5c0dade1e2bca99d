# German, model-translated from en.ftl, which explains the messages.

language = de

sudoku = Sudoku
contents = Inhalt
puzzles = Rätsel
answers = Lösungen
puzzle-number = Rätsel { $number }
puzzle-numbers = Rätsel { $first }–{ $last }
answer-number = Lösung { $number }
answer-page = Lösung auf Seite { $page }
puzzle-page = S. { $page }
puzzle-count = { $count } Rätsel
level-range = { puzzle-count }, { $low } bis { $high }
kind-and-level = { $kind } · { $level }
by-author = von { $author }
title-by-author = { $title }, von { $author }
pupil-name = Name
date = Datum
draft = Entwurf
opening-quote = „
closing-quote = “

beginner = Sehr leicht
easy = Leicht
medium = Mittel
hard = Schwer
expert = Sehr schwer
extreme = Extrem
unrated = Ohne Stufe

how-to-play = So wird gespielt
one-solution = Jedes Rätsel hat genau eine Lösung.
further-rules = Weitere Regeln stehen am Anfang eines Kapitels oder beim jeweiligen Rätsel.
marks-advice = Die kleinen Ziffern in einem Feld sind die Kandidaten, die durch keine vorgegebene Ziffer ausgeschlossen sind.
answers-advice = Die Lösungen stehen am Ende des Buches; die vorgegebenen Ziffern sind dort grau hinterlegt.
example = Eine fertige Zeile, eine fertige Spalte und ein fertiger Block

jigsaw = Chaos-Sudoku
samurai = Samurai
latin = Lateinisches Quadrat
variants = Varianten
grid = { $shape ->
    [samurai] Jedes der fünf überlappenden 9×9-Gitter
   *[other] Das Gitter
}
houses = { $shape ->
    [latin] jede Zeile und jede Spalte
    [jigsaw] jede Zeile, jede Spalte und jedes umrandete Gebiet
   *[other] jede Zeile, jede Spalte und jeder Block
}
fill-digits = { grid } wird so ausgefüllt, dass { houses } jede Ziffer von 1 bis { $size } genau einmal enthält.
fill-numbers = { grid } wird so ausgefüllt, dass { houses } jede Zahl von 1 bis { $size } genau einmal enthält.
fill-symbols = { grid } wird so ausgefüllt, dass { houses } jedes dieser Zeichen genau einmal enthält: { $symbols }.
symbol-values = In dieser Reihenfolge zählen sie als die Ziffern 1 bis { $size }.
own-marks = In ein Feld mit kleinen Ziffern gehört eine dieser Ziffern.
tags = Felder mit derselben #-Nummer gehören zu einem Gebiet oder Käfig.

diagonal = Diagonal
    .rule = Diagonale: Auf einer Linie von Ecke zu Ecke wiederholt sich keine Ziffer.
windoku = Windoku
    .rule = Windoku: In einem grauen Quadrat wiederholt sich keine Ziffer.
disjoint-groups = Disjunkte Gruppen
    .rule = Disjunkte Gruppen: { $shape ->
        [jigsaw] Felder, die in ihren Gebieten in Leserichtung an derselben Stelle stehen,
       *[other] Felder an derselben Stelle ihrer Blöcke
    } enthalten verschiedene Ziffern.
extra-region = Extragebiete
    .rule = Extragebiet: In einem grauen Gebiet wiederholt sich keine Ziffer.
anti-knight = Anti-Springer
    .rule = Anti-Springer: Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.
anti-king = Anti-König
    .rule = Anti-König: Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.
non-consecutive = Nicht aufeinanderfolgend
    .rule = Nicht aufeinanderfolgend: Felder mit gemeinsamer Kante { $form ->
        [dots] und ohne Punkt dazwischen unterscheiden sich nie um 1.
       *[plain] unterscheiden sich nie um 1.
    }
negative-ratio = Kropki
    .rule = Von zwei Feldern mit gemeinsamer Kante und ohne Punkt ist keines { $form ->
        [numbered] { $ratios }-mal
       *[plain] doppelt
    } so groß wie das andere.
either = { $first } oder { $last }
negative-xv = XV
    .rule = Felder mit gemeinsamer Kante und ohne X oder V ergeben zusammen nie 10 oder 5.
killer = Killer
    .rule = Killer: Die Ziffern in einem gestrichelten Käfig wiederholen sich nicht. Eine Zahl in seiner Ecke gibt ihre Summe an.
sum-cage = Summenkäfige
    .rule = Summenkäfig: Die Ziffern in einem { $form ->
        [solid] Käfig mit dünner, durchgezogener Linie
       *[plain] gestrichelten Käfig
    } ergeben zusammen die Zahl in seiner Ecke. Sie dürfen sich wiederholen, soweit die übrigen Regeln es erlauben.
little-killer = Little Killer
    .rule = Little Killer: Eine Zahl mit Pfeil ist die Summe der Ziffern auf der Diagonale, auf die der Pfeil zeigt. Dort dürfen sich Ziffern wiederholen.
outside-number = { $form ->
    [circled] Eine eingekreiste Zahl
    [boxed] Eine eckig umrahmte Zahl
   *[plain] Eine Zahl ohne Rahmen
}
sandwich = Sandwich
    .rule = Sandwich: { outside-number } am Rand ist die Summe der Ziffern zwischen der 1 und der { $size } ihrer Zeile oder Spalte.
x-sum = X-Summen
    .rule = X-Summe: { outside-number } am Rand ist die Summe der ersten X Ziffern von dieser Seite aus, wobei X die erste Ziffer ist.
skyscraper = Hochhäuser
    .rule = Hochhäuser: { outside-number } am Rand zählt von dieser Seite aus die Ziffern, die größer sind als alle davor.
thermometer = Thermometer
    .rule = Thermometer: Die Ziffern steigen von der gefüllten Kugel bis zur Spitze an.
slow-thermometer = Langsame Thermometer
    .rule = Langsames Thermometer: Von der hohlen Kugel bis zur Spitze steigen die Ziffern oder bleiben gleich.
arrow = Pfeile
    .rule = Pfeil: Die Ziffern entlang eines Pfeils ergeben zusammen die Ziffer in seinem Kreis.
pill = Pfeile
    .rule = Oval: Die Ziffern entlang seines Pfeils ergeben zusammen die Zahl im Oval, von links oder von oben gelesen.
palindrome = Palindrome
    .rule = Palindrom: Eine schmale, einfache Linie liest sich von beiden Enden gleich.
between = Zwischenlinien
    .rule = Zwischenlinie: Die Ziffern auf einer Linie, die zwei Kreise verbindet, sind größer als die Ziffer im einen Kreis und kleiner als die im anderen.
least-gap = { $form ->
    [numbered] die Zahl auf der Linie
   *[plain] { $gap }
}
whisper = Flüsterlinien
    .rule = Flüsterlinie: Nachbarn auf einer breiten Linie ohne Kugel unterscheiden sich mindestens um { least-gap }.
renban = Renban
    .rule = Renban: Eine hohle Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge, ohne Wiederholung.
region-sum = Gebietssummen
    .rule = Gebietssumme: Eine gestrichelte Linie hat bei jedem Durchgang durch einen Block oder ein Gebiet dieselbe Summe.
entropic = Entropielinien
    .rule = Entropie: Je drei aufeinanderfolgende Felder einer gepunkteten Linie enthalten eine kleine ({ $low }), eine mittlere ({ $middle }) und eine große ({ $high }) Ziffer.
zipper = Reißverschlüsse
    .rule = Reißverschluss: Auf einer gezahnten Linie haben alle Paare von Feldern, die gleich weit von der Mitte entfernt sind, dieselbe Summe. Gibt es ein Mittelfeld, so enthält es diese Summe.
modular = Modulolinien
    .rule = Modulo: Je drei aufeinanderfolgende Felder auf einem Faden mit Perlen enthalten Ziffern, die beim Teilen durch 3 verschiedene Reste lassen.
parity-line = Paritätslinien
    .rule = Parität: Auf einem Faden mit Ringen wechseln sich ungerade und gerade Ziffern ab.
nabner = Nabner
    .rule = Nabner: Auf einer dreifachen Linie sind keine zwei Ziffern gleich oder aufeinanderfolgend, wo sie auch stehen.
double-arrow = Doppelpfeile
    .rule = Doppelpfeil: Die beiden Ziffern an den Enden einer Linie, die zwei Quadrate verbindet, haben dieselbe Summe wie die Ziffern dazwischen.
lockout = Sperrlinien
    .rule = Sperrlinie: Verbindet eine Linie zwei Rauten, so unterscheiden sich deren Ziffern mindestens um { least-gap }, und jede andere Ziffer der Linie ist größer als beide oder kleiner als beide.
unless-numbered = { $form ->
    [numbered] , sofern der Punkt keine andere Zahl zeigt.
   *[plain] .
}
unmarked-pairs = { $rule } Das kann auch für Paare ohne Markierung gelten.
white-dot = Kropki
    .rule = Weißer Punkt: Die beiden Ziffern unterscheiden sich um 1{ unless-numbered }
black-dot = Kropki
    .rule = Schwarzer Punkt: Eine Ziffer ist doppelt so groß wie die andere{ unless-numbered }
x = XV
    .rule = X: Die beiden Ziffern ergeben zusammen 10.
v = XV
    .rule = V: Die beiden Ziffern ergeben zusammen 5.
greater-than = Größer als
    .rule = Größer als: Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere ihrer Ziffern.
odd = Gerade und ungerade
    .rule = Ungerade: Ein grauer Kreis enthält eine ungerade Ziffer.
even = Gerade und ungerade
    .rule = Gerade: Ein kleines graues Quadrat enthält eine gerade Ziffer.
inequality = Ungleichungen
    .rule = Ungleichung: Ein Zeichen am Rand eines Feldes zeigt auf die kleinere der beiden Ziffern.
clone = Klone
    .rule = Klon: Felder mit demselben kleinen Buchstaben enthalten dieselbe Ziffer.
quadruple = Quadrupel
    .rule = Quadrupel: Alle Ziffern in einem Kreis auf einer Ecke kommen in den Feldern ringsum vor.
row-index = Index
    .rule = Zeilenindex: Ein Feld mit R in Zeile N gibt an, in welcher Zeile seiner Spalte die Ziffer N steht.
column-index = Index
    .rule = Spaltenindex: Ein Feld mit C in Spalte N gibt an, in welcher Spalte seiner Zeile die Ziffer N steht.
box-index = Index
    .rule = Blockindex: Ein Feld mit B an Stelle N seines Blocks gibt an, an welcher Stelle des Blocks die Ziffer N steht, in Leserichtung gezählt.
