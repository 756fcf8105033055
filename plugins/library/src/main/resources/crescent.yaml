format: 1
id: crescent
name: Crescent
other-names: [La Demi-Lune]
family: Redeals
minutes: 15
difficulty: hard
about: >-
  Sixteen piles lie in an arc around eight foundations, four rising from the Aces and four falling from the Kings. The
  piles build up or down in suit, and a gap stays empty.
twist: Three times in a game, a redeal brings the bottom card of every pile to its top.
advice:
  - Where the two foundations of a suit meet, cards can cross from one to the other.
  - Make every useful move before a redeal, since it covers the top cards.

decks: 2
piles:
  foundation:
    count: 8
    deal: fixed KC KD KH KS AC AD AH AS
    keeps-at-least: 1
    takes-from: tableau, foundation
    at: 3.7, 1.7
    in-rows-of: 4
  foundation1-4: {builds: down in suit}
  foundation5-8: {builds: up in suit}
  tableau:
    count: 16
    deal: 5 down, 1 up
    builds: up or down in suit
    wraps: yes
    takes-from: tableau
    places: >-
      0 3.9, 0 2.9, 0.2 1.9, 0.7 0.9, 1.7 0.45, 2.7 0.2, 3.7 0.05, 4.7 0, 5.7 0,
      6.7 0.05, 7.7 0.2, 8.7 0.45, 9.7 0.9, 10.2 1.9, 10.4 2.9, 10.4 3.9
  redeal:
    at: 5.2, 3.9

redeal: {piles: tableau, by: redeal, times: 3, bottom-to-top: yes}
win: all cards in foundation

weights: |
  hint-table: move=69 draw=66 repeat=5 turn=169 stuck=59
  hint-build: card=186 hidden=-18 used=55 busy=-4 base=-1 low=1 break=28 jump=2 buries=-2 loose=14 traps=4
  hint-stock: card=379

translations:
  de:
    name: Halbmond
    about: >-
      Sechzehn Stapel liegen im Bogen um acht Zielstapel: Vier steigen von den Assen, vier fallen von den Königen.
      Gebaut wird auf- oder abwärts in einer Farbe, und eine Lücke bleibt leer.
    twist: Dreimal pro Partie holt das Neugeben die unterste Karte jedes Stapels nach oben.
    advice:
      - Wo sich die beiden Zielstapel einer Farbe treffen, dürfen Karten vom einen zum anderen wechseln.
      - Mach vor dem Neugeben jeden nützlichen Zug, denn es bedeckt die obersten Karten.
    pile.tableau: Stapel
    pile.tableau@gen: Stapels
    pile.tableau.plural: Stapel
    pile.tableau.plural@dat: Stapeln
    pile.tableau.gender: m
  es:
    name: Media luna
    about: >-
      Dieciséis montones forman un arco en torno a ocho bases: cuatro suben desde los ases y cuatro bajan desde los
      reyes. Se construye por palo, subiendo o bajando, y un hueco queda vacío.
    twist: Tres veces por partida, un nuevo reparto sube la carta del fondo de cada montón.
    advice:
      - Donde se encuentran las dos bases de un palo, las cartas pueden pasar de una a otra.
      - Haz todos los movimientos útiles antes de un nuevo reparto, porque tapa las cartas superiores.
    pile.tableau: montón
    pile.tableau.plural: montones
    pile.tableau.gender: m
