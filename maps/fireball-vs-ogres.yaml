format: 1
name: Fireball against Ogres
notes: >-
  The rules' first worked example: a wizard, and four ogres in a knot. Aim at the corner between them to catch
  all four; the one in red hide resists fire.
dials: {initiative: fixed}
map:
  size: [350, 225]
  zones:
    - {kind: woods, points: [[129, 8], [131, 27], [128, 36], [121, 45], [110, 52], [95, 60], [79, 66],
       [63, 70], [47, 72], [30, 72], [15, 71], [1, 68], [-10, 64], [-29, 51], [-45, 37], [-52, 28],
       [-55, 20], [-53, 10], [-47, 1], [-36, -9], [-24, -18], [-9, -24], [7, -30], [25, -33], [59, -36],
       [75, -35], [91, -33], [103, -29], [113, -24], [120, -17], [123, -9]]}
    - {kind: woods, points: [[392, 206], [373, 222], [354, 235], [294, 265], [281, 268], [271, 268],
       [263, 265], [251, 252], [245, 240], [244, 234], [246, 220], [251, 205], [258, 198], [266, 193],
       [278, 188], [306, 181], [351, 173], [365, 173], [376, 174], [386, 178], [394, 184], [398, 191],
       [397, 198]]}
    - {kind: hill, points: [[370, 52], [366, 60], [360, 67], [352, 73], [342, 78], [330, 82], [319, 84],
       [309, 84], [298, 81], [250, 61], [244, 56], [240, 50], [238, 44], [239, 37], [245, 24], [257, 12],
       [265, 8], [273, 5], [283, 4], [294, 4], [322, 9], [339, 16], [356, 25], [364, 31], [369, 38],
       [371, 45]]}
    - {kind: brush, points: [[108, 202], [105, 207], [101, 210], [96, 213], [89, 215], [45, 220], [37, 219],
       [32, 218], [28, 214], [16, 192], [16, 188], [18, 185], [23, 182], [58, 171], [65, 170], [71, 171],
       [77, 173], [104, 190], [107, 194], [108, 198]]}
    - {kind: road, width: 12, points: [[-20, 140], [126, 120], [171, 116], [216, 114], [241, 114],
       [267, 115], [295, 117], [370, 126]]}
  scenery:
    - {kind: trees, shapes: [[[175, 30]], [[190, 40]], [[165, 195]], [[20, 100]]]}
sides:
  - name: Crown
    players: true
    units:
      - {id: wizard, name: Wizard, at: [212, 112], level: 9, mgo: 15, spells: [fireball], tags: [hero],
         glyph: wizard}
      - {id: guards-1, name: Guards 1, type: Spears, at: [237, 87]}
      - {id: guards-2, name: Guards 2, type: Spears, at: [237, 137]}
  - name: Ogres
    units:
      - {id: ogre-1, name: Ogre 1, type: Ogre, at: [162, 112]}
      - {id: ogre-2, name: Ogre 2, type: Ogre, at: [137, 112]}
      - {id: ogre-3, name: Ogre 3, type: Ogre, at: [137, 137]}
      - {id: redhide, name: Redhide, type: Ogre, at: [162, 137], resistant: [fire]}
