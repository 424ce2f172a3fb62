format: 1
name: The Storming of Kestrel Crag
minutes: 150
notes: |-
  The party chooses a plan, slips in to open a gate, and storms a robber baron’s castle before his brother rides to its relief. Show the players the three plans in the Plans panel, and adopt the one that they pick.
  The gate swings open when a hero reaches the winch house inside it. The beacon is lit on turn 3, and the relief comes five turns later: if a hero puts the beacon out with a deed, press Delay on the relief, twice.
  For a sneak: the goat path and the rotten postern. For a warrior: holding the gate open, and the Baron himself. For a mage: the ballista and the manticore, which nobody else can reach. For a healer: the climb is made under arrows. For a voice: the hired crossbows have not been paid since spring, and a Parley may turn them.
briefing: |-
  Baron Maul holds Kestrel Crag, and the reeve of every village below it in his cells. His brother’s horsemen are a few miles off. You have until they come.
  Choose your way: slip in by the postern and open the gate to your troops; break the cracked west wall; or send ladders up everywhere at once. Take the great yard, free the prisoners, and do not let the Baron go.
turn_limit: 10
holder: Baron Maul
light: dusk
wind: north-east
dials: {fire: true, siege_craft: true, signatures: true, seek_shelter: true}
map:
  size: [550, 400]
  zones:
    - {kind: hill, name: The lower slopes, height: 1, points: [[216, 30], [234, 10], [263, -6], [304, -17],
       [358, -24], [422, -26], [475, -19], [515, -1], [542, 26], [558, 64], [566, 102], [569, 142],
       [565, 184], [555, 226], [540, 261], [520, 288], [495, 307], [465, 318], [433, 325], [399, 328],
       [364, 328], [326, 322], [293, 312], [263, 298], [238, 278], [217, 252], [201, 224], [191, 192],
       [187, 157], [188, 118], [193, 84], [203, 55]]}
    - {kind: hill, name: Kestrel Crag, height: 2, points: [[296, 34], [329, 31], [362, 29], [395, 29],
       [427, 31], [458, 34], [482, 45], [499, 62], [509, 85], [511, 115], [512, 145], [512, 175], [509, 205],
       [506, 235], [495, 258], [478, 273], [455, 282], [425, 283], [394, 284], [362, 283], [329, 282],
       [296, 281], [270, 272], [252, 256], [242, 234], [241, 204], [240, 175], [240, 145], [241, 115],
       [242, 85], [252, 62], [270, 45]]}
    - {kind: woods, points: [[56, -34], [114, -36], [161, -35], [199, -30], [226, -21], [244, -9], [254, 4],
       [257, 17], [253, 30], [242, 42], [229, 54], [214, 63], [197, 71], [178, 76], [159, 84], [140, 92],
       [120, 102], [100, 113], [79, 122], [56, 129], [32, 134], [8, 136], [-11, 128], [-24, 108], [-30, 76],
       [-30, 34], [-16, 1], [13, -21]]}
    - {kind: brush, name: The goat path, points: [[243, 17], [262, 18], [280, 20], [297, 22], [312, 24],
       [328, 26], [339, 30], [347, 36], [351, 44], [351, 54], [347, 61], [338, 65], [325, 67], [307, 67],
       [290, 66], [273, 65], [258, 64], [242, 64], [231, 60], [223, 53], [218, 44], [217, 33], [221, 24],
       [229, 19]]}
    - {kind: cliff, points: [[389, -2], [396, 32], [420, 53], [460, 59], [482, 84], [486, 128], [489, 171],
       [491, 214], [502, 230], [520, 220], [542, 199], [568, 166], [580, 108], [580, 22], [531, -20],
       [434, -20]]}
    - {kind: rough, points: [[220, 222], [230, 228], [239, 234], [246, 243], [251, 254], [256, 266],
       [256, 275], [252, 281], [244, 283], [233, 282], [223, 277], [216, 268], [211, 256], [209, 239],
       [209, 228], [213, 223]]}
    - {kind: woods, points: [[-2, 348], [17, 347], [34, 348], [49, 353], [62, 360], [73, 370], [81, 380],
       [85, 391], [86, 402], [84, 413], [75, 422], [60, 427], [39, 430], [11, 430], [-9, 425], [-23, 415],
       [-30, 400], [-30, 380], [-25, 365], [-16, 354]]}
    - {kind: water, name: Kestrel Beck, width: 13, points: [[-20, 235], [-16, 237], [-9, 240], [2, 245],
       [18, 252], [32, 260], [45, 269], [57, 280], [68, 292], [81, 304], [94, 317], [109, 331], [126, 344],
       [142, 356], [158, 365], [174, 372], [191, 378], [206, 384], [219, 391], [232, 400], [243, 410],
       [252, 418], [257, 422], [260, 425]]}
    - {kind: road, width: 10, points: [[-20, 305], [-14, 304], [-3, 303], [14, 300], [36, 297], [59, 295],
       [81, 295], [104, 297], [126, 300], [149, 304], [171, 310], [194, 316], [216, 324], [238, 329],
       [260, 333], [282, 335], [303, 335], [320, 332], [331, 325], [338, 314], [339, 301], [340, 285],
       [341, 268], [340, 250], [340, 230], [339, 215], [338, 205], [338, 200]]}
    - {kind: road, width: 10, points: [[300, 337], [306, 338], [319, 340], [338, 343], [362, 346], [386, 348],
       [409, 349], [430, 348], [450, 344], [471, 343], [492, 344], [514, 346], [536, 349], [553, 352],
       [564, 354], [570, 355]]}
    - {kind: tower, name: The Baron’s tower, height: 3, points: [[427, 77], [473, 77], [473, 123],
       [427, 123]]}
    - {kind: tower, name: The gate tower, height: 2, points: [[352, 227], [373, 227], [373, 248], [352, 248]]}
  works:
    - {id: crag, name: Kestrel Crag, kind: wall, owner: Baron Maul, closed: true, points: [[275, 75],
       [475, 75], [475, 250], [275, 250]], gates: [{id: gate, name: The great gate, at: [337.5, 250],
       width: 25}, {id: postern, name: The postern, at: [312.5, 75], width: 25, steps: 1, pd: 10, oil: 0}]}
    - {kind: earthwork, points: [[112, 150], [125, 185], [118, 222]]}
  scenery:
    - {kind: halls, shapes: [[[357, 85], [413, 85], [413, 111], [357, 111]]]}
    - {kind: houses, shapes: [[[302, 218], [322, 218], [322, 238], [302, 238]], [[435, 202], [465, 202],
       [465, 222], [435, 222]], [[440, 150], [464, 150], [464, 180], [440, 180]], [[141, 325], [162, 331],
       [159, 345], [138, 339]], [[175, 347], [193, 344], [195, 357], [177, 360]]]}
    - {kind: squares, shapes: [[[328, 128], [422, 128], [422, 198], [328, 198]]]}
    - {kind: fields, shapes: [[[23, 185], [92, 177], [97, 225], [28, 233]], [[396, 363], [486, 367],
       [484, 401], [394, 397]]]}
    - {kind: trees, shapes: [[[165, 120]], [[150, 135]], [[120, 265]], [[275, 370]], [[515, 310]],
       [[530, 322]]]}
  labels:
    - {text: Kestrel Crag, at: [425, 298], size: 13}
    - {text: The goat path, at: [272, 22], size: 9}
areas:
  - {name: The great yard, points: [[325, 125], [425, 125], [425, 200], [325, 200]]}
  - {name: The winch house, points: [[300, 200], [350, 200], [350, 250], [300, 250]]}
  - {name: The cells, points: [[425, 175], [475, 175], [475, 225], [425, 225]]}
sides:
  - name: The Valley
    players: true
    units:
      - {id: bram, name: Bram, class: fighter, level: 7, stand_in: true, group: The party, at: [237, 62]}
      - {id: ilse, name: Ilse, class: sorcerer, level: 7, stand_in: true, group: The party, at: [212, 37]}
      - {id: odile, name: Odile, class: cleric, level: 7, stand_in: true, group: The party, at: [212, 62]}
      - {id: wren, name: Wren, class: rogue, level: 7, stand_in: true, group: The party, at: [262, 37],
         sneaking: true}
      - {id: reeve, name: Old Marta, type: Standard Bearer, group: Main body, at: [237, 337]}
      - {id: spears-1, name: Spears 1, type: Spears, group: Main body, at: [262, 337]}
      - {id: spears-2, name: Spears 2, type: Spears, group: Main body, at: [287, 337]}
      - {id: axes, name: Woodcutters, type: Warband, group: Main body, at: [262, 312]}
      - {id: ladders-1, name: Ladders 1, type: Ladders, group: Ladder crews, at: [187, 212]}
      - {id: ladders-2, name: Ladders 2, type: Ladders, group: Ladder crews, at: [187, 162]}
      - {id: poachers, name: Poachers, type: Longbows, at: [187, 262]}
      - {id: mangonel, name: Mangonel, type: Mangonel, group: Engines, at: [112, 187]}
      - {id: miners, name: Miners, type: Sappers, group: Engines, at: [187, 187]}
      - {id: prisoners, name: Prisoners, type: Levy, arrives: cue, at: [437, 212]}
  - name: Baron Maul
    units:
      - {id: baron, name: The Baron, type: General, at: [412, 137]}
      - {id: guard-1, name: Guard 1, type: Royal Guard, at: [387, 162]}
      - {id: men-1, name: Men-at-arms 1, type: Heavy Foot, at: [337, 237]}
      - {id: men-2, name: Men-at-arms 2, type: Heavy Foot, at: [362, 137]}
      - {id: men-3, name: Men-at-arms 3, type: Heavy Foot, at: [287, 187]}
      - {id: hirelings-1, name: Hirelings 1, type: Crossbows, group: Hirelings, at: [287, 162]}
      - {id: hirelings-2, name: Hirelings 2, type: Crossbows, group: Hirelings, at: [287, 237]}
      - {id: ballista, name: Ballista, type: Ballista, at: [362, 237], stance: hold}
      - {id: chaplain, name: Chaplain, type: War Priest, at: [412, 162]}
      - {id: manticore, name: Manticore, type: Manticore, arrives: cue, airborne: true, at: [462, 87]}
      - {id: brother, name: Sir Hugh, type: Knight, tags: [mounted, charge, leader], group: The relief,
         arrives: cue, at: [462, 337]}
      - {id: horse-1, name: Horse 1, type: Heavy Horse, group: The relief, arrives: cue, at: [487, 337]}
      - {id: horse-2, name: Horse 2, type: Heavy Horse, group: The relief, arrives: cue, at: [487, 362]}
objectives:
  - {kind: hold, name: Hold the great yard at the end, side: The Valley, area: The great yard, at_end: true,
     score: 3}
  - {kind: destroy, name: Take the Baron, side: The Valley, target: baron, score: 3}
  - {kind: hold, name: Free the prisoners, side: The Valley, area: The cells, score: 2}
  - {kind: protect, name: Live to see his brother, side: Baron Maul, target: baron, score: 3}
  - {kind: destroy, name: Scatter the rebels, side: Baron Maul, units: [Main body, Ladder crews], need: 3,
     score: 4}
triggers:
  - name: The last of the light
    when: {turn: 1}
    then:
      - say: >-
          The sun has left the valley, but it still lies on the Crag. Up there someone is laughing, and someone
          is frying onions. Old Marta shakes out the banner and looks at you.
  - name: The beacon is lit
    when: {turn: 3}
    then:
      - say: >-
          Night comes down, and a flame leaps up on the Baron’s tower. Far off along the east road, a spark
          answers it.
      - light: night
  - name: The gate opens
    when: {reaches: The winch house, who: The party}
    then:
      - say: >-
          The pawl comes out, the chain runs, and the great gate of Kestrel Crag swings open from the inside.
          The road below erupts in cheering.
      - open: gate
      - effect: {name: The gate is ours, offense: 2, quality: 2, turns: 2, on: Main body}
  - name: The Baron’s kestrel
    when: {any: [{reaches: The great yard, who: The Valley}, {turn: 6}]}
    then:
      - say: >-
          The Baron puts two fingers in his mouth and whistles. On the tower roof, what you took for a heap of
          hides unfolds its wings. So that is his kestrel.
      - bring: manticore
  - name: The cells are opened
    when: {reaches: The cells, who: The Valley}
    then:
      - say: >-
          They come out blinking, with chair legs and lengths of their own chain. Nobody has to ask whether they
          will fight.
      - bring: prisoners
  - name: The Baron falls
    when: {falls: baron}
    then:
      - say: The Baron is down. On the wall, the hired crossbows look at one another and think about their wages.
      - morale: {who: Hirelings, penalty: 5}
  - name: The relief
    when: {after: The beacon is lit, turns: 5}
    then:
      - say: >-
          Torches on the east road, and coming at a gallop. Whatever you have not finished, finish it now, and
          think about shutting that gate.
      - bring: The relief
plans:
  - name: The postern
    side: The Valley
    hidden: false
    adopted: true
    marks:
      - {kind: arrow, text: The party slips in, points: [[262, 40], [312, 52], [312, 130], [320, 205]]}
      - {kind: arrow, units: Main body, text: Wait below the gate, points: [[312, 312]], stance: hold}
  - name: Through the gate
    side: The Valley
    hidden: false
    after: The postern
    when: {any: [{after: The gate opens}, {turn: 5}]}
    marks: [{kind: arrow, units: Main body, points: [[337, 262], [362, 162]], stance: advance}]
  - name: Break the west wall
    side: The Valley
    hidden: false
    shown: false
    marks: [{kind: arrow, units: Engines, target: crag-14}]
  - name: Into the breach
    side: The Valley
    hidden: false
    shown: false
    after: Break the west wall
    when: {falls: crag-14}
    marks: [{kind: arrow, units: [Main body, Ladder crews], points: [[287, 162], [362, 162]], stance: advance}]
  - name: Ladders everywhere
    side: The Valley
    hidden: false
    shown: false
    marks:
      - {kind: arrow, units: ladders-1, target: crag-13}
      - {kind: arrow, units: ladders-2, target: crag-15}
      - {kind: arrow, units: Main body, target: gate}
