format: 1
name: The Crossing at Alder Bridge
notes: >-
  The Horde's vanguard is over the river, and its wolves make for the ford. The Crown must crush the
  bridgehead before the rest get across; those ogres stand close enough for one fireball.
dials: {initiative: fixed}
map:
  size: [700, 450]
  zones:
    - {kind: hill, name: Beacon Hill, points: [[632, 101], [631, 113], [627, 125], [619, 135], [607, 144],
       [591, 152], [575, 160], [540, 170], [521, 174], [504, 174], [487, 173], [472, 169], [457, 162],
       [447, 154], [441, 144], [440, 133], [444, 120], [449, 109], [455, 98], [462, 88], [480, 69],
       [505, 48], [519, 37], [534, 31], [549, 28], [564, 31], [579, 37], [592, 45], [604, 53], [613, 61],
       [621, 70], [626, 80], [630, 90]]}
    - {kind: woods, name: Alder Wood, points: [[245, 85], [235, 97], [223, 107], [206, 115], [186, 122],
       [162, 126], [137, 128], [112, 127], [85, 124], [58, 119], [34, 111], [13, 101], [-4, 89], [-18, 75],
       [-28, 60], [-35, 46], [-39, 31], [-40, 16], [-34, 4], [-21, -4], [-2, -9], [114, -20], [136, -20],
       [159, -17], [183, -12], [208, -5], [228, 5], [242, 16], [251, 29], [254, 44], [254, 58], [251, 72]]}
    - {kind: woods, points: [[713, 401], [723, 434], [719, 444], [708, 452], [690, 459], [573, 486],
       [555, 488], [539, 487], [526, 482], [517, 473], [503, 456], [498, 448], [494, 439], [493, 430],
       [494, 419], [497, 408], [503, 395], [513, 386], [529, 379], [549, 374], [666, 368], [683, 370],
       [696, 374], [705, 381]]}
    - {kind: woods, points: [[136, 444], [129, 453], [121, 460], [110, 465], [97, 468], [82, 470],
       [68, 469], [55, 466], [42, 460], [20, 444], [4, 428], [-1, 419], [-8, 402], [-10, 393], [-11, 384],
       [-9, 376], [-4, 370], [5, 364], [28, 357], [41, 355], [70, 353], [85, 354], [98, 359], [111, 365],
       [123, 375], [133, 385], [139, 395], [143, 405], [144, 416], [143, 426], [140, 435]]}
    - {kind: brush, points: [[430, 55], [426, 62], [421, 67], [414, 71], [406, 73], [397, 73], [365, 72],
       [342, 66], [333, 63], [327, 59], [323, 55], [322, 49], [322, 42], [324, 35], [328, 30], [339, 19],
       [346, 16], [361, 12], [378, 13], [403, 18], [417, 25], [428, 36], [430, 42], [431, 49]]}
    - {kind: brush, points: [[454, 331], [450, 339], [441, 346], [416, 358], [402, 363], [397, 362],
       [393, 360], [377, 342], [376, 339], [376, 335], [380, 325], [384, 321], [389, 318], [396, 316],
       [434, 312], [440, 312], [449, 315], [454, 323]]}
    - {kind: marsh, points: [[387, 439], [378, 447], [357, 459], [349, 461], [331, 461], [313, 457],
       [299, 451], [293, 447], [285, 439], [282, 434], [280, 429], [279, 423], [281, 418], [289, 406],
       [296, 402], [305, 399], [316, 397], [329, 396], [353, 397], [374, 403], [383, 407], [388, 412],
       [391, 417], [392, 423], [391, 429]]}
    - {kind: rough, points: [[184, 318], [176, 324], [165, 325], [152, 323], [140, 318], [131, 312],
       [125, 305], [120, 289], [119, 285], [119, 281], [121, 279], [125, 277], [142, 275], [155, 277],
       [166, 281], [171, 284], [178, 293], [186, 307], [187, 311], [186, 315]]}
    - {kind: water, name: The Alder, width: 30, points: [[300, -30], [295, 14], [291, 31], [285, 49],
       [276, 66], [266, 84], [258, 102], [254, 121], [253, 140], [257, 179], [264, 231], [264, 247],
       [261, 263], [256, 279], [248, 296], [243, 312], [241, 329], [241, 346], [245, 364], [250, 382],
       [257, 402], [265, 424], [290, 480]]}
    - {kind: ford, name: The ford, width: 26, points: [[226, 364], [264, 360]]}
    - {kind: road, width: 12, points: [[-20, 180], [49, 186], [76, 190], [102, 194], [176, 209], [197, 212],
       [216, 214], [310, 211], [332, 212], [356, 213], [381, 216], [436, 224], [464, 229], [519, 241],
       [549, 244], [583, 246], [620, 245], [720, 236]]}
  works:
    # A work defends the right-hand side of someone walking its points.
    - {kind: stakes, points: [[478, 150], [471, 112], [479, 72]]}
  scenery:
    - {kind: fields, shapes: [[[622, 271], [684, 265], [688, 309], [626, 315]], [[560, 281], [618, 285],
       [616, 323], [558, 319]], [[632, 172], [687, 166], [692, 212], [637, 218]]]}
    - {kind: houses, shapes: [[[602, 223], [622, 221], [622, 233], [602, 235]], [[630, 215], [641, 214],
       [642, 229], [631, 230]], [[613, 257], [630, 257], [631, 267], [614, 267]]]}
    - {kind: trees, shapes: [[[335, 130]], [[346, 118]], [[205, 130]], [[196, 270]], [[318, 290]],
       [[690, 120]], [[676, 60]], [[486, 385]], [[30, 270]], [[42, 280]]]}
  labels:
    - {text: Alder Wood, at: [95, 32], size: 11}
    - {text: Beacon Hill, at: [572, 72], size: 11}
    - {text: The ford, at: [188, 392], size: 11}
    - {text: River Alder, at: [272, 72], size: 10, angle: -58}
sides:
  - name: Crown
    players: true
    units:
      - {id: marshal, name: Marshal, type: Captain, at: [462, 212]}
      - {id: wizard, name: Wizard, type: War Wizard, at: [437, 187], mgo: 15, spells: [fireball,
         lightning-bolt, wall-of-fire, fog-cloud, slow]}
      - {id: cleric, name: Cleric, type: War Priest, at: [462, 237]}
      - {id: pikes-1, name: Pikes 1, type: Pikes, at: [437, 212]}
      - {id: pikes-2, name: Pikes 2, type: Pikes, at: [437, 237]}
      - {id: pikes-3, name: Pikes 3, type: Pikes, at: [437, 262]}
      - {id: spears-1, name: Spears 1, type: Spears, at: [437, 162]}
      - {id: spears-2, name: Spears 2, type: Spears, at: [437, 137]}
      - {id: spears-3, name: Spears 3, type: Spears, at: [437, 287]}
      - {id: spears-4, name: Spears 4, type: Spears, at: [437, 312]}
      - {id: swords-1, name: Swords 1, type: Swords, at: [462, 187]}
      - {id: swords-2, name: Swords 2, type: Swords, at: [462, 262]}
      - {id: bows-1, name: Bows 1, type: Bows, at: [487, 87]}
      - {id: bows-2, name: Bows 2, type: Bows, at: [487, 112]}
      - {id: bows-3, name: Bows 3, type: Bows, at: [487, 137]}
      - {id: levy-1, name: Levy 1, type: Levy, at: [487, 212]}
      - {id: levy-2, name: Levy 2, type: Levy, at: [487, 237]}
      - {id: knights-1, name: Knights 1, type: Heavy Horse, at: [487, 337]}
      - {id: knights-2, name: Knights 2, type: Heavy Horse, at: [487, 362]}
      - {id: outriders, name: Outriders, type: Light Horse, at: [512, 312]}
  - name: Horde
    units:
      - {id: warchief, name: Warchief, type: Captain, at: [287, 212], glyph: orc}
      - {id: shaman, name: Shaman, type: Shaman, at: [237, 212]}
      - {id: ogres-1, name: Ogres 1, type: Ogre, at: [337, 187]}
      - {id: ogres-2, name: Ogres 2, type: Ogre, at: [337, 212]}
      - {id: ogres-3, name: Ogres 3, type: Ogre, at: [312, 187]}
      - {id: ogres-4, name: Ogres 4, type: Ogre, at: [312, 212]}
      - {id: orcs-1, name: Orcs 1, type: Orc, at: [337, 137]}
      - {id: orcs-2, name: Orcs 2, type: Orc, at: [337, 262]}
      - {id: orcs-3, name: Orcs 3, type: Orc, at: [312, 237]}
      - {id: orcs-4, name: Orcs 4, type: Orc, at: [312, 162]}
      - {id: orcs-5, name: Orcs 5, type: Orc, at: [312, 287]}
      - {id: orcs-6, name: Orcs 6, type: Orc, at: [212, 212]}
      - {id: orcs-7, name: Orcs 7, type: Orc, at: [212, 237]}
      - {id: reavers-1, name: Reavers 1, type: Warband, at: [337, 237]}
      - {id: reavers-2, name: Reavers 2, type: Warband, at: [337, 162]}
      - {id: reavers-3, name: Reavers 3, type: Warband, at: [287, 237]}
      - {id: giant, name: Giant, type: Hill Giant, at: [187, 212]}
      - {id: brute, name: Brute, type: Ogre, at: [187, 237]}
      - {id: archers-1, name: Archers 1, type: Bows, at: [212, 162], range: 150}
      - {id: archers-2, name: Archers 2, type: Bows, at: [212, 137], range: 150}
      - {id: archers-3, name: Archers 3, type: Bows, at: [237, 262], range: 150}
      - {id: wolves-1, name: Wolves 1, type: Wolf Riders, at: [212, 362]}
      - {id: wolves-2, name: Wolves 2, type: Wolf Riders, at: [187, 362]}
      - {id: wolves-3, name: Wolves 3, type: Wolf Riders, at: [187, 337]}
