# French, model-translated from en.ftl, which explains the messages.

language = fr

sudoku = Sudoku
contents = Sommaire
puzzles = Grilles
answers = Solutions
puzzle-number = Grille { $number }
puzzle-numbers = Grilles { $first }–{ $last }
answer-number = Solution { $number }
answer-page = Solution page { $page }
puzzle-page = p. { $page }
puzzle-count = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
level-range = { puzzle-count }, du niveau { $low } au niveau { $high }
kind-and-level = { $kind } · { $level }
by-author = par { $author }
title-by-author = { $title }, par { $author }
pupil-name = Nom
date = Date
draft = Brouillon
opening-quote = « 
closing-quote =  »

beginner = Débutant
easy = Facile
medium = Moyen
hard = Difficile
expert = Expert
extreme = Extrême
unrated = Sans niveau

how-to-play = Comment jouer
one-solution = Chaque grille a une seule solution.
further-rules = Les autres règles figurent au début de chaque partie ou avec la grille concernée.
marks-advice = Les petits chiffres d’une case sont ceux qu’aucun chiffre donné n’exclut.
answers-advice = Les solutions sont à la fin du livre ; les chiffres donnés y sont grisés.
example = Une ligne, une colonne et un bloc complets

jigsaw = Irrégulier
samurai = Samouraï
latin = Carré latin
variants = Variantes
grid = { $shape ->
    [samurai] chacune des cinq grilles 9×9 qui se chevauchent
   *[other] la grille
}
houses = { $shape ->
    [latin] chaque ligne et chaque colonne
    [jigsaw] chaque ligne, chaque colonne et chaque région délimitée
   *[other] chaque ligne, chaque colonne et chaque bloc
}
fill-digits = Complétez { grid } de sorte que { houses } contienne une seule fois chaque chiffre de 1 à { $size }.
fill-numbers = Complétez { grid } de sorte que { houses } contienne une seule fois chaque nombre de 1 à { $size }.
fill-symbols = Complétez { grid } de sorte que { houses } contienne une seule fois chacun de ces symboles : { $symbols }.
symbol-values = Dans cet ordre, ils valent les chiffres de 1 à { $size }.
own-marks = Une case portant de petits chiffres contient l’un d’eux.
tags = Les cases portant le même numéro # appartiennent à une même région ou cage.

diagonal = Diagonale
    .rule = Diagonale : aucun chiffre ne se répète sur un trait allant d’un coin à l’autre.
windoku = Windoku
    .rule = Windoku : aucun chiffre ne se répète dans un carré grisé.
disjoint-groups = Groupes disjoints
    .rule = Groupes disjoints : les cases occupant { $shape ->
        [jigsaw] le même rang dans leurs régions, dans l’ordre de lecture,
       *[other] la même position dans leurs blocs
    } contiennent des chiffres différents.
extra-region = Régions supplémentaires
    .rule = Région supplémentaire : aucun chiffre ne se répète dans une région grisée.
anti-knight = Anti-cavalier
    .rule = Anti-cavalier : les cases séparées par un saut de cavalier contiennent des chiffres différents.
anti-king = Anti-roi
    .rule = Anti-roi : les cases qui se touchent, même par un coin, contiennent des chiffres différents.
non-consecutive = Non consécutif
    .rule = Non consécutif : deux cases ayant un côté commun { $form ->
        [dots] et aucun point entre elles ne diffèrent jamais de 1.
       *[plain] ne diffèrent jamais de 1.
    }
negative-ratio = Kropki
    .rule = De deux cases ayant un côté commun et aucun point, aucune ne vaut { $form ->
        [numbered] { $ratios } fois
       *[plain] le double de
    } l’autre.
either = { $first } ou { $last }
negative-xv = XV
    .rule = La somme de deux cases ayant un côté commun, sans X ni V, ne vaut jamais 10 ni 5.
killer = Killer
    .rule = Killer : les chiffres d’une cage en pointillé ne se répètent pas, et leur somme est le nombre inscrit dans son coin, s’il y en a un.
sum-cage = Cages de somme
    .rule = Cage de somme : les chiffres d’une cage { $form ->
        [solid] au trait fin et continu
       *[plain] en pointillé
    } ont pour somme le nombre inscrit dans son coin, et peuvent se répéter si les autres règles le permettent.
little-killer = Little killer
    .rule = Little killer : un nombre fléché est la somme de la diagonale qu’il désigne, où les chiffres peuvent se répéter.
outside-number = { $form ->
    [circled] un nombre extérieur entouré
    [boxed] un nombre extérieur encadré
   *[plain] un nombre extérieur sans cadre
}
sandwich = Sandwich
    .rule = Sandwich : { outside-number } est la somme des chiffres situés entre le 1 et le { $size } de sa ligne ou de sa colonne.
x-sum = Sommes X
    .rule = Somme X : { outside-number } est la somme des X premiers chiffres depuis ce côté, X étant le premier chiffre.
skyscraper = Gratte-ciel
    .rule = Gratte-ciel : { outside-number } compte, depuis ce côté, les chiffres plus grands que tous ceux qui les précèdent.
thermometer = Thermomètres
    .rule = Thermomètre : les chiffres croissent du réservoir plein jusqu’à la pointe.
slow-thermometer = Thermomètres lents
    .rule = Thermomètre lent : les chiffres croissent ou restent égaux du réservoir creux jusqu’à la pointe.
arrow = Flèches
    .rule = Flèche : la somme des chiffres le long d’une flèche est le chiffre de son cercle.
pill = Flèches
    .rule = Ovale : la somme des chiffres le long de sa flèche est le nombre qu’il contient, lu vers la droite ou vers le bas.
palindrome = Palindromes
    .rule = Palindrome : un trait étroit et uni se lit de la même façon dans les deux sens.
between = Entre-deux
    .rule = Entre-deux : les chiffres d’un trait reliant deux cercles sont strictement compris entre les chiffres de ces cercles.
least-gap = { $form ->
    [numbered] le nombre inscrit sur le trait
   *[plain] { $gap }
}
whisper = Murmures
    .rule = Murmure : sur un trait large sans réservoir, l’écart entre deux voisins vaut au moins { least-gap }.
renban = Renban
    .rule = Renban : un trait creux contient des chiffres consécutifs dans n’importe quel ordre, sans répétition.
region-sum = Sommes par région
    .rule = Somme par région : un trait en tirets a la même somme à chaque passage dans un bloc ou une région.
entropic = Entropie
    .rule = Entropie : trois cases successives d’un trait fait de points contiennent toujours un petit chiffre ({ $low }), un moyen ({ $middle }) et un grand ({ $high }).
zipper = Zipper
    .rule = Zipper : sur un trait denté, toutes les paires de cases à égale distance du milieu ont la même somme, et la case du milieu, s’il y en a une, contient cette somme.
modular = Modulo
    .rule = Modulo : trois cases successives d’un fil à perles donnent toujours des restes différents dans la division par 3.
parity-line = Parité
    .rule = Parité : les chiffres impairs et pairs alternent le long d’un fil à anneaux.
nabner = Nabner
    .rule = Nabner : sur l’ensemble d’un trait triple, il n’y a jamais deux chiffres égaux ou consécutifs.
double-arrow = Doubles flèches
    .rule = Double flèche : les deux chiffres aux bouts d’un trait reliant deux carrés ont la même somme que les chiffres situés entre eux.
lockout = Exclusion
    .rule = Exclusion : sur un trait reliant deux losanges, l’écart entre leurs chiffres vaut au moins { least-gap }, et tout autre chiffre est plus grand que les deux ou plus petit que les deux.
unless-numbered = { $form ->
    [numbered] , sauf si le point indique un autre nombre.
   *[plain] .
}
unmarked-pairs = { $rule } Cela peut aussi valoir pour des paires sans marque.
white-dot = Kropki
    .rule = Point blanc : les deux chiffres diffèrent de 1{ unless-numbered }
black-dot = Kropki
    .rule = Point noir : un chiffre vaut le double de l’autre{ unless-numbered }
x = XV
    .rule = X : la somme des deux chiffres est 10.
v = XV
    .rule = V : la somme des deux chiffres est 5.
greater-than = Comparaison
    .rule = Comparaison : un signe entre deux cases pointe vers le plus petit de leurs chiffres.
odd = Pair et impair
    .rule = Impair : un cercle grisé contient un chiffre impair.
even = Pair et impair
    .rule = Pair : un petit carré grisé contient un chiffre pair.
inequality = Inégalités
    .rule = Inégalité : un signe au bord d’une case pointe vers le plus petit des deux chiffres.
clone = Clones
    .rule = Clone : les cases portant la même petite lettre contiennent le même chiffre.
quadruple = Quadruples
    .rule = Quadruple : tous les chiffres d’un cercle placé sur un coin figurent dans les cases qui l’entourent.
row-index = Index
    .rule = Index de ligne : une case marquée R à la ligne N indique à quelle ligne de sa colonne se trouve le chiffre N.
column-index = Index
    .rule = Index de colonne : une case marquée C dans la colonne N indique dans quelle colonne de sa ligne se trouve le chiffre N.
box-index = Index
    .rule = Index de bloc : une case marquée B au rang N de son bloc indique à quel rang du bloc se trouve le chiffre N, dans l’ordre de lecture.
