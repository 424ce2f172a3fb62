format: 1
name: The Siege of Greywater Keep
notes: >-
  The Horde has twelve turns to break into the keep and hold its bailey. Each side has two plans. The
  Crown's relief rides in on turn 6; the Horde's dragon comes on the GM's cue.
turn_limit: 12
holder: Crown
dials: {siege_craft: true}
map:
  size: [700, 450]
  zones:
    - {kind: hill, points: [[735, 410], [730, 429], [724, 437], [716, 443], [704, 448], [676, 454],
       [629, 460], [615, 458], [603, 454], [592, 448], [584, 438], [579, 429], [575, 420], [574, 410],
       [575, 401], [582, 382], [593, 362], [602, 354], [614, 348], [629, 345], [646, 343], [663, 344],
       [680, 345], [695, 349], [711, 354], [722, 361], [730, 369], [735, 378], [736, 389]]}
    - {kind: woods, name: Crow Wood, points: [[419, 47], [411, 59], [401, 70], [387, 79], [370, 88],
       [350, 95], [330, 99], [309, 98], [289, 95], [248, 79], [231, 71], [217, 61], [204, 51], [194, 40],
       [185, 29], [179, 16], [175, 3], [177, -9], [184, -20], [196, -29], [214, -37], [232, -43],
       [252, -47], [273, -49], [294, -49], [315, -47], [335, -43], [354, -38], [373, -30], [388, -22],
       [401, -12], [412, -1], [419, 11], [423, 23], [423, 35]]}
    - {kind: woods, points: [[399, 445], [354, 476], [326, 498], [311, 505], [294, 508], [275, 507],
       [254, 502], [216, 491], [183, 479], [170, 472], [159, 463], [150, 453], [144, 441], [144, 431],
       [151, 421], [164, 412], [202, 397], [222, 391], [262, 381], [281, 379], [299, 380], [316, 384],
       [331, 390], [397, 418], [406, 427], [407, 436]]}
    - {kind: woods, points: [[44, 18], [39, 95], [36, 107], [32, 117], [26, 124], [19, 130], [11, 134],
       [4, 137], [-4, 137], [-12, 137], [-20, 133], [-26, 127], [-31, 117], [-36, 105], [-44, 79],
       [-50, 48], [-50, 34], [-48, 20], [-44, 8], [-37, -3], [-29, -12], [-21, -20], [-13, -26], [-4, -30],
       [5, -32], [14, -30], [23, -26], [32, -19], [39, -9], [42, 3]]}
    - {kind: marsh, points: [[164, 406], [157, 421], [142, 442], [136, 447], [130, 449], [122, 448],
       [108, 439], [103, 434], [98, 427], [84, 388], [83, 381], [85, 375], [90, 370], [110, 359],
       [122, 354], [128, 354], [134, 355], [140, 358], [145, 362], [159, 378], [162, 385], [164, 392],
       [165, 399]]}
    - {kind: brush, points: [[462, 402], [459, 406], [455, 409], [444, 411], [421, 409], [405, 406],
       [399, 404], [395, 401], [392, 396], [391, 386], [384, 371], [383, 366], [385, 363], [390, 361],
       [404, 358], [428, 359], [443, 364], [456, 372], [465, 381], [466, 385], [467, 390], [466, 394]]}
    - {kind: rough, points: [[514, 49], [507, 56], [492, 67], [478, 71], [470, 72], [453, 71], [433, 67],
       [424, 62], [422, 58], [422, 55], [423, 51], [425, 48], [430, 45], [442, 38], [464, 31], [481, 28],
       [499, 28], [511, 31], [514, 34], [516, 38], [516, 41]]}
    - {kind: water, name: The Greywater, width: 30, points: [[85, -30], [102, 26], [106, 49], [107, 71],
       [104, 94], [95, 138], [92, 159], [87, 200], [88, 221], [90, 242], [96, 264], [104, 286], [108, 308],
       [110, 329], [107, 350], [101, 370], [91, 410], [88, 430], [80, 480]]}
    - {kind: road, width: 12, points: [[-20, 196], [49, 205], [108, 211], [171, 215], [204, 216],
       [269, 216], [333, 214], [397, 213], [560, 212]]}
    - {kind: road, width: 9, points: [[650, 262], [669, 266], [677, 268], [695, 276], [720, 288]]}
    - {kind: tower, name: The donjon, points: [[589, 164], [635, 164], [635, 236], [589, 236]]}
  works:
    # A ring defends its inside; a line, the right-hand side of someone walking its points.
    - {id: keep, name: Greywater Keep, owner: Crown, closed: true, kind: wall, steps: 9,
       points: [[475, 100], [650, 100], [650, 325], [475, 325]], gates: [
       {id: gate, name: Gate, at: [475, 212.5], width: 30, steps: 8},
       {id: postern, name: Postern, at: [650, 262.5], steps: 4}]}
    - {kind: stakes, points: [[427, 178], [423, 150], [427, 122]]}
    - {name: North battery, kind: earthwork, points: [[240, 100], [253, 130], [252, 190]]}
    - {name: South battery, kind: earthwork, points: [[252, 238], [253, 300], [240, 330]]}
  scenery:
    - {kind: houses, shapes: [[[547, 113], [583, 113], [583, 131], [547, 131]], [[603, 116], [633, 116],
       [633, 140], [603, 140]], [[562, 286], [582, 286], [582, 314], [562, 314]], [[601, 292], [635, 292],
       [635, 312], [601, 312]]]}
    - {kind: fields, shapes: [[[539, 25], [609, 21], [611, 65], [541, 69]], [[623, 24], [685, 20],
       [687, 72], [625, 76]], [[490, 369], [564, 375], [560, 421], [486, 415]]]}
    - {kind: trees, shapes: [[[170, 70]], [[182, 82]], [[40, 300]], [[28, 318]], [[400, 75]], [[180, 350]],
       [[685, 160]]]}
  labels:
    - {text: Greywater Keep, at: [562, 343], size: 12}
    - {text: Crow Wood, at: [262, 26], size: 11}
    - {text: The Greywater, at: [98, 112], size: 10, angle: -80}
sides:
  - name: Crown
    players: true
    units:
      - {id: marshal, name: Marshal, type: Captain, at: [512, 212]}
      - {id: wizard, name: Wizard, type: War Wizard, at: [487, 262], mgo: 15, spells: [fireball,
         wall-of-fire, fog-cloud]}
      - {id: cleric, name: Cleric, type: War Priest, at: [512, 187]}
      - {id: pikes-1, name: Pikes 1, type: Pikes, at: [487, 187], stance: hold}
      - {id: pikes-2, name: Pikes 2, type: Pikes, at: [487, 212], stance: hold}
      - {id: pikes-3, name: Pikes 3, type: Pikes, at: [437, 162], stance: hold}
      - {id: bows-1, name: Bows 1, type: Bows, at: [487, 112], stance: hold}
      - {id: bows-2, name: Bows 2, type: Bows, at: [487, 137], stance: hold}
      - {id: bows-3, name: Bows 3, type: Bows, at: [487, 312], stance: hold}
      - {id: ballista, name: Ballista, type: Ballista, at: [487, 237], stance: hold}
      - {id: guard, name: Guard, type: Heavy Foot, group: Reserve, at: [512, 287]}
      - {id: crossbows-1, name: Crossbows 1, type: Crossbows, at: [487, 162], stance: hold}
      - {id: crossbows-2, name: Crossbows 2, type: Crossbows, at: [487, 287], stance: hold}
      - {id: household, name: Household, type: Royal Guard, group: Reserve, at: [562, 237]}
      - {id: ballista-2, name: Ballista 2, type: Ballista, at: [612, 212], stance: hold}
      - {id: spears, name: Spears, type: Spears, at: [562, 187]}
      - {id: knights, name: Knights, type: Heavy Horse, at: [362, 37], hidden: true}
      - {id: relief-1, name: Relief 1, type: Heavy Horse, at: [662, 387], arrives: 6}
      - {id: relief-2, name: Relief 2, type: Heavy Horse, at: [662, 412], arrives: 6}
  - name: Horde
    units:
      - {id: chief, name: Chief, type: Captain, at: [287, 237], glyph: orc}
      - {id: shaman, name: Shaman, type: Shaman, at: [262, 212]}
      - {id: giant-1, name: Giant 1, type: Hill Giant, at: [312, 212]}
      - {id: giant-2, name: Giant 2, type: Hill Giant, at: [287, 312]}
      - {id: ram, name: Ram, type: Ram, at: [337, 212]}
      - {id: ogres-1, name: Ogres 1, type: Ogre, group: Ogres, at: [312, 287]}
      - {id: ogres-2, name: Ogres 2, type: Ogre, group: Ogres, at: [312, 312]}
      - {id: ogres-3, name: Ogres 3, type: Ogre, group: Ogres, at: [312, 337]}
      - {id: orcs-1, name: Orcs 1, type: Orc, group: Orcs, at: [312, 137]}
      - {id: orcs-2, name: Orcs 2, type: Orc, group: Orcs, at: [312, 162]}
      - {id: orcs-3, name: Orcs 3, type: Orc, group: Orcs, at: [287, 187]}
      - {id: orcs-4, name: Orcs 4, type: Orc, group: Orcs, at: [287, 212]}
      - {id: orcs-5, name: Orcs 5, type: Orc, group: Orcs, at: [287, 262]}
      - {id: ladders-1, name: Ladders 1, type: Ladders, at: [312, 112]}
      - {id: ladders-2, name: Ladders 2, type: Ladders, at: [287, 112]}
      - {id: ladders-3, name: Ladders 3, type: Ladders, at: [287, 137]}
      - {id: ladders-4, name: Ladders 4, type: Ladders, at: [387, 412]}
      - {id: ladders-5, name: Ladders 5, type: Ladders, at: [412, 412]}
      - {id: sappers, name: Sappers, type: Sappers, at: [362, 412]}
      - {id: archers-1, name: Archers 1, type: Bows, at: [312, 187]}
      - {id: archers-2, name: Archers 2, type: Bows, at: [312, 262]}
      - {id: trebuchet-1, name: Trebuchet 1, type: Trebuchet, group: Trebuchets, at: [237, 162]}
      - {id: trebuchet-2, name: Trebuchet 2, type: Trebuchet, group: Trebuchets, at: [237, 262]}
      - {id: trebuchet-3, name: Trebuchet 3, type: Trebuchet, group: Trebuchets, at: [237, 287]}
      - {id: dragon, name: Dragon, type: Adult Dragon, at: [137, 212], arrives: cue, airborne: true}
objectives:
  - {kind: hold, side: Horde, name: Hold the bailey, turns: 2, points: [[525, 175], [585, 175], [585, 275],
     [525, 275]]}
  - {kind: protect, side: Crown, name: The Marshal must live, target: marshal}
plans:
  - name: Bombard
    side: Horde
    marks:
      - {kind: arrow, units: Trebuchets, target: keep-13}
      - {kind: arrow, text: Giants and ram, units: [giant-1, giant-2, ram], target: keep-13}
      - {kind: arrow, text: Dig and climb, units: [sappers, ladders-4, ladders-5], target: keep-11}
      - {kind: arrow, text: Form up, units: [Ogres, Orcs], points: [[387, 312]]}
  - name: Through the breach
    after: Bombard
    when: {falls: [keep-13, keep-11], need: 1}
    marks:
      - {kind: arrow, text: Take the bailey, units: [Ogres, Orcs], points: [[562, 237]]}
  - name: Feint at the north
    after: Bombard
    when: {turn: 2}
    marks:
      - {kind: arrow, units: [ladders-1, ladders-2, ladders-3], points: [[437, 62]], target: keep-2}
  - name: Storm the gate
    side: Horde
    shown: false
    marks:
      - {kind: arrow, units: [ram], target: gate}
      - {kind: arrow, text: Shoot the bowmen, units: Trebuchets, target: bows-2}
      - {kind: arrow, text: Wait for the gate, units: [Ogres, Orcs, giant-1, giant-2], points: [[412, 237]]}
  - name: Rush the bailey
    after: Storm the gate
    when: {falls: gate}
    shown: false
    marks:
      - {kind: arrow, text: Everyone, units: [Ogres, Orcs, giant-1, giant-2, sappers, ladders-1, ladders-2,
         ladders-3, ladders-4, ladders-5, dragon], points: [[562, 212]]}
  - name: Man the walls
    side: Crown
    shown: false
    marks:
      - {kind: arrow, units: Reserve, points: [[512, 237]], stance: advance}
  - name: Plug the breach
    after: Man the walls
    when: {falls: [keep-13, keep-14, gate], need: 1}
    shown: false
    marks:
      - {kind: arrow, units: [pikes-1, pikes-3], points: [[512, 212]], stance: advance}
  - name: Retire to the bailey
    after: Man the walls
    when: {below: 60, side: Crown}
    shown: false
    marks:
      - {kind: arrow, units: [Reserve, bows-1, bows-2, bows-3], points: [[562, 212]], retreat: true}
  - name: Sally out
    side: Crown
    shown: false
    marks:
      - {kind: arrow, units: [Reserve, spears, pikes-1, pikes-2], target: trebuchet-2}
  - name: Back to the gate
    after: Sally out
    shown: false
    marks:
      - {kind: arrow, units: [Reserve, spears, pikes-1, pikes-2], target: gate, retreat: true}
