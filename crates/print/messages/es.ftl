# Spanish, model-translated from en.ftl, which explains the messages.

language = es

sudoku = Sudoku
contents = Índice
puzzles = Sudokus
answers = Soluciones
puzzle-number = Sudoku { $number }
puzzle-numbers = Sudokus { $first }–{ $last }
answer-number = Solución { $number }
answer-page = Solución en la página { $page }
puzzle-page = pág. { $page }
puzzle-count = { $count ->
    [one] { $count } sudoku
   *[other] { $count } sudokus
}
level-range = { puzzle-count }, de { $low } a { $high }
kind-and-level = { $kind } · { $level }
by-author = de { $author }
title-by-author = { $title }, de { $author }
pupil-name = Nombre
date = Fecha
draft = Borrador
opening-quote = «
closing-quote = »

beginner = Muy fácil
easy = Fácil
medium = Medio
hard = Difícil
expert = Experto
extreme = Extremo
unrated = Sin nivel

how-to-play = Cómo se juega
one-solution = Cada sudoku tiene una única solución.
further-rules = Las demás reglas figuran al principio de cada sección o junto al sudoku que las tiene.
marks-advice = Las cifras pequeñas de una casilla son las que ninguna cifra dada descarta.
answers-advice = Las soluciones están al final, con las cifras dadas sombreadas.
example = Una fila, una columna y un bloque completos

jigsaw = Irregular
samurai = Samurái
latin = Cuadrado latino
variants = Variantes
grid = { $shape ->
    [samurai] cada una de las cinco cuadrículas de 9×9 superpuestas
   *[other] la cuadrícula
}
houses = { $shape ->
    [latin] fila y columna
    [jigsaw] fila, columna y región delimitada
   *[other] fila, columna y bloque
}
fill-digits = Completa { grid } de modo que cada { houses } contenga una sola vez cada cifra del 1 al { $size }.
fill-numbers = Completa { grid } de modo que cada { houses } contenga una sola vez cada número del 1 al { $size }.
fill-symbols = Completa { grid } de modo que cada { houses } contenga una sola vez cada uno de estos símbolos: { $symbols }.
symbol-values = En ese orden, valen como las cifras del 1 al { $size }.
own-marks = Una casilla con cifras pequeñas contiene una de ellas.
tags = Las casillas con el mismo número # pertenecen a una misma región o jaula.

diagonal = Diagonal
    .rule = Diagonal: ninguna cifra se repite en una línea que va de esquina a esquina.
windoku = Windoku
    .rule = Windoku: ninguna cifra se repite en un cuadrado sombreado.
disjoint-groups = Grupos disjuntos
    .rule = Grupos disjuntos: las casillas que ocupan { $shape ->
        [jigsaw] el mismo lugar en sus regiones, en orden de lectura,
       *[other] la misma posición en sus bloques
    } contienen cifras distintas.
extra-region = Regiones extra
    .rule = Región extra: ninguna cifra se repite en una región sombreada.
anti-knight = Anticaballo
    .rule = Anticaballo: las casillas separadas por un salto de caballo de ajedrez contienen cifras distintas.
anti-king = Antirrey
    .rule = Antirrey: las casillas que se tocan, aunque sea por una esquina, contienen cifras distintas.
non-consecutive = No consecutivo
    .rule = No consecutivo: las casillas que comparten un lado { $form ->
        [dots] y no tienen un punto entre ellas nunca difieren en 1.
       *[plain] nunca difieren en 1.
    }
negative-ratio = Kropki
    .rule = De dos casillas que comparten un lado y no tienen punto, ninguna es { $form ->
        [numbered] { $ratios } veces
       *[plain] el doble de
    } la otra.
either = { $first } o { $last }
negative-xv = XV
    .rule = Las casillas que comparten un lado y no tienen X ni V nunca suman 10 ni 5.
killer = Killer
    .rule = Killer: las cifras de una jaula de trazo discontinuo no se repiten y suman el número de su esquina, si lo hay.
sum-cage = Jaulas de suma
    .rule = Jaula de suma: las cifras de una jaula de trazo { $form ->
        [solid] fino y continuo
       *[plain] discontinuo
    } suman el número de su esquina y pueden repetirse si las demás reglas lo permiten.
little-killer = Little killer
    .rule = Little killer: un número con flecha es la suma de la diagonal que señala, donde las cifras pueden repetirse.
outside-number = { $form ->
    [circled] un número exterior en un círculo
    [boxed] un número exterior en un recuadro
   *[plain] un número exterior sin marco
}
sandwich = Sándwich
    .rule = Sándwich: { outside-number } es la suma de las cifras situadas entre el 1 y el { $size } de su fila o columna.
x-sum = Sumas X
    .rule = Suma X: { outside-number } es la suma de las primeras X cifras desde ese lado, donde X es la primera cifra.
skyscraper = Rascacielos
    .rule = Rascacielos: { outside-number } cuenta, desde ese lado, las cifras mayores que todas las anteriores.
thermometer = Termómetros
    .rule = Termómetro: las cifras crecen desde el bulbo relleno hasta la punta.
slow-thermometer = Termómetros lentos
    .rule = Termómetro lento: las cifras crecen o se mantienen desde el bulbo hueco hasta la punta.
arrow = Flechas
    .rule = Flecha: las cifras a lo largo de una flecha suman la cifra de su círculo.
pill = Flechas
    .rule = Óvalo: las cifras a lo largo de su flecha suman el número que contiene, leído hacia la derecha o hacia abajo.
palindrome = Palíndromos
    .rule = Palíndromo: una línea estrecha y lisa se lee igual desde ambos extremos.
between = Líneas intermedias
    .rule = Línea intermedia: las cifras de una línea que une dos círculos están estrictamente entre las cifras de esos círculos.
least-gap = { $form ->
    [numbered] el número de la línea
   *[plain] { $gap }
}
whisper = Susurros
    .rule = Susurro: las cifras vecinas de una línea ancha sin bulbo difieren al menos en { least-gap }.
renban = Renban
    .rule = Renban: una línea hueca contiene cifras consecutivas en cualquier orden, sin repetir.
region-sum = Sumas por región
    .rule = Suma por región: una línea discontinua suma lo mismo en cada paso por un bloque o una región.
entropic = Líneas entrópicas
    .rule = Entrópica: tres casillas seguidas de una línea de puntos contienen siempre una cifra baja ({ $low }), una media ({ $middle }) y una alta ({ $high }).
zipper = Cremalleras
    .rule = Cremallera: en una línea dentada, todos los pares de casillas a igual distancia del centro suman lo mismo, y la casilla central, si la hay, contiene esa suma.
modular = Líneas modulares
    .rule = Modular: las cifras de tres casillas seguidas de un hilo con cuentas dejan siempre restos distintos al dividirlas entre 3.
parity-line = Líneas de paridad
    .rule = Paridad: las cifras impares y pares se alternan a lo largo de un hilo con anillos.
nabner = Nabner
    .rule = Nabner: en toda una línea triple no hay dos cifras iguales ni consecutivas.
double-arrow = Flechas dobles
    .rule = Flecha doble: las dos cifras de los extremos de una línea que une dos cuadrados suman lo mismo que las cifras intermedias.
lockout = Líneas de exclusión
    .rule = Exclusión: en una línea que une dos rombos, las cifras de estos difieren al menos en { least-gap }, y cualquier otra cifra es mayor que ambas o menor que ambas.
unless-numbered = { $form ->
    [numbered] , salvo que el punto indique otro número.
   *[plain] .
}
unmarked-pairs = { $rule } Lo mismo puede ocurrir en parejas sin marca.
white-dot = Kropki
    .rule = Punto blanco: las dos cifras difieren en 1{ unless-numbered }
black-dot = Kropki
    .rule = Punto negro: una cifra es el doble de la otra{ unless-numbered }
x = XV
    .rule = X: las dos cifras suman 10.
v = XV
    .rule = V: las dos cifras suman 5.
greater-than = Mayor que
    .rule = Mayor que: un signo entre dos casillas apunta a la menor de sus cifras.
odd = Par e impar
    .rule = Impar: un círculo sombreado contiene una cifra impar.
even = Par e impar
    .rule = Par: un pequeño cuadrado sombreado contiene una cifra par.
inequality = Desigualdades
    .rule = Desigualdad: un signo en el borde de una casilla apunta a la menor de las dos cifras.
clone = Clones
    .rule = Clon: las casillas con la misma letra pequeña contienen la misma cifra.
quadruple = Cuádruples
    .rule = Cuádruple: todas las cifras de un círculo situado en una esquina aparecen en las casillas que lo rodean.
row-index = Índices
    .rule = Índice de fila: una casilla con una R en la fila N indica en qué fila de su columna está la cifra N.
column-index = Índices
    .rule = Índice de columna: una casilla con una C en la columna N indica en qué columna de su fila está la cifra N.
box-index = Índices
    .rule = Índice de bloque: una casilla con una B en el lugar N de su bloque indica en qué lugar del bloque está la cifra N, en orden de lectura.
