format: 1
name: The Storming of Kestrel Crag
minutes: 150
notes: |-
  The party chooses a plan, slips in by the postern, and storms a robber baron’s castle before his brother rides to its relief. Before you begin, click each of the three plans in the Plans tab to show it, and Adopt the one that the players pick. The board then marches the troops by it. Read each card aloud as it comes, and press F7 on the Baron’s turn.

  The great gate opens when a hero reaches the winch house, and the prisoners join the fight when anyone reaches the cells. The beacon is lit on turn 3 (or 2, if the miners dig), and the relief comes five turns later: if a hero puts the beacon out (the deed Fight a fire), press ▶ beside “The beacon is out” under the map, and it comes two turns later still. The twist is the Baron’s “kestrel”, a manticore, which wakes when anyone enters the great yard.

  Anyone can break the postern, or Sabotage it unseen (a deed: press 0), but its rubble is slow to cross. A rogue’s Wreck swings it open, and the others can slip in at once. A warrior can duel the Baron (Shift+C). A mage can burn the ballista from behind, and reach the manticore in the air. A healer will be needed in the yard. A voice can Parley with the hirelings, who have not been paid since spring: at 25 or more they change sides.
briefing: |-
  Baron Maul holds Kestrel Crag, and the reeve of every village below it in his cells. His brother’s horsemen are a few miles off. You have climbed the goat path to a rotten postern, unseen. Take the great yard, free the prisoners and bring the Baron down, in ten turns.

  Old Marta’s troops need a way in, and you must choose it. The gate: they go in with high hearts, but only you can open it. The cracked wall: the miners need a few turns and nothing from you, but their noise will bring the brother a turn sooner. Ladders: they distract the garrison, and pay for it in blood.
turn_limit: 10
holder: Baron Maul
light: dusk
wind: north-east
dials: {initiative: fixed, fire: true, siege_craft: true, signatures: true, seek_shelter: true}
map:
  size: [575, 400]
  zones:
    - {kind: hill, name: The lower slopes, height: 1, points: [[194, 58], [211, 37], [232, 19], [258, 5],
       [289, -6], [326, -14], [364, -18], [405, -20], [448, -19], [492, -16], [530, -3], [560, 19], [582, 50],
       [598, 90], [605, 129], [605, 168], [598, 206], [582, 244], [564, 274], [541, 296], [515, 311],
       [485, 319], [456, 324], [427, 328], [399, 329], [371, 329], [343, 328], [315, 328], [287, 327],
       [258, 326], [234, 321], [213, 310], [197, 295], [186, 275], [177, 255], [173, 235], [172, 215],
       [174, 195], [176, 175], [176, 156], [175, 137], [173, 118], [176, 99], [183, 79]]}
    - {kind: hill, name: Kestrel Crag, height: 2, points: [[276, 57], [294, 48], [314, 42], [338, 38],
       [365, 37], [395, 38], [423, 40], [450, 43], [476, 48], [499, 52], [518, 63], [532, 79], [541, 101],
       [544, 129], [545, 156], [542, 184], [535, 211], [525, 239], [512, 261], [496, 277], [476, 288],
       [454, 294], [429, 298], [401, 302], [371, 304], [339, 306], [310, 305], [284, 302], [262, 298],
       [243, 290], [229, 278], [221, 259], [217, 235], [218, 205], [221, 177], [225, 151], [231, 126],
       [239, 104], [249, 85], [261, 69]]}
    - {kind: woods, points: [[79, -34], [151, -36], [203, -34], [235, -27], [247, -16], [238, 1], [228, 14],
       [216, 26], [202, 34], [188, 41], [174, 48], [162, 57], [152, 67], [143, 78], [132, 87], [119, 94],
       [104, 99], [86, 101], [68, 107], [48, 115], [26, 126], [4, 139], [-13, 138], [-24, 121], [-30, 89],
       [-30, 41], [-12, 5], [24, -20]]}
    - {kind: brush, name: The goat path, points: [[488, 95], [495, 85], [502, 79], [509, 78], [516, 81],
       [524, 89], [529, 102], [533, 122], [535, 147], [535, 178], [531, 202], [524, 218], [514, 228],
       [499, 229], [489, 223], [482, 209], [478, 186], [478, 156], [480, 130], [483, 110]]}
    - {kind: cliff, points: [[406, -6], [419, 21], [436, 38], [459, 45], [479, 44], [496, 34], [515, 40],
       [535, 60], [542, 82], [535, 108], [535, 131], [542, 154], [541, 179], [532, 208], [516, 224],
       [490, 226], [472, 235], [458, 248], [456, 263], [466, 280], [482, 286], [508, 282], [528, 285],
       [542, 295], [565, 290], [595, 270], [610, 190], [610, 50], [558, -20], [452, -20]]}
    - {kind: rough, points: [[220, 47], [230, 38], [240, 31], [251, 27], [262, 24], [273, 23], [280, 25],
       [282, 30], [280, 37], [272, 47], [265, 57], [257, 67], [248, 76], [239, 86], [231, 90], [224, 90],
       [218, 85], [212, 75], [211, 65], [214, 56]]}
    - {kind: woods, points: [[-2, 348], [17, 347], [34, 348], [49, 353], [62, 360], [73, 370], [81, 380],
       [85, 391], [86, 402], [84, 413], [75, 422], [60, 427], [39, 430], [11, 430], [-9, 425], [-23, 415],
       [-30, 400], [-30, 380], [-25, 365], [-16, 354]]}
    - {kind: water, name: Kestrel Beck, width: 13, points: [[-20, 235], [-16, 237], [-9, 240], [2, 245],
       [18, 252], [32, 260], [45, 269], [57, 280], [68, 292], [79, 304], [91, 317], [102, 331], [113, 344],
       [126, 356], [139, 365], [154, 372], [171, 378], [185, 384], [198, 391], [208, 400], [217, 410],
       [223, 418], [228, 422], [230, 425]]}
    - {kind: road, width: 10, points: [[-20, 305], [-14, 304], [-3, 303], [14, 300], [36, 297], [59, 295],
       [81, 295], [104, 297], [126, 300], [149, 305], [171, 311], [194, 318], [216, 327], [240, 334],
       [265, 338], [290, 341], [318, 341], [338, 338], [352, 330], [360, 319], [362, 303], [363, 287],
       [363, 269], [363, 250], [363, 230], [362, 215], [362, 205], [362, 200]]}
    - {kind: road, width: 10, points: [[300, 341], [306, 342], [319, 343], [338, 345], [362, 348], [386, 349],
       [409, 348], [430, 346], [450, 341], [472, 339], [497, 340], [523, 342], [552, 348], [573, 351],
       [588, 354], [595, 355]]}
    - {kind: road, width: 4, points: [[475, 187], [477, 187], [480, 187], [484, 187], [491, 187], [496, 185],
       [501, 182], [506, 177], [509, 170], [511, 163], [511, 156], [508, 149], [504, 141], [502, 134],
       [502, 126], [505, 119], [510, 111], [513, 104], [513, 96], [511, 87], [507, 79], [503, 72], [501, 68],
       [500, 66]]}
    - {kind: tower, name: The Baron’s tower, height: 3, points: [[402, 102], [423, 102], [423, 148],
       [402, 148]]}
    - {kind: hill, name: Beacon rock, height: 3, points: [[434, 97], [443, 98], [449, 101], [453, 106],
       [455, 112], [455, 120], [453, 126], [449, 130], [443, 132], [434, 132], [428, 130], [424, 125],
       [422, 118], [422, 109], [424, 102], [428, 98]]}
    - {kind: tower, name: The gate tower, height: 2, points: [[302, 227], [323, 227], [323, 248], [302, 248]]}
  works:
    - id: crag
      name: Kestrel Crag
      kind: wall
      owner: Baron Maul
      closed: true
      points: [[275, 110], [310, 75], [440, 75], [475, 110], [475, 215], [440, 250], [310, 250], [275, 215]]
      sections:
        - {id: crag-1, start: 0, end: 49.5}
        - {id: crag-2, start: 49.5, end: 114.5}
        - {id: crag-3, start: 114.5, end: 179.5}
        - {id: crag-4, start: 179.5, end: 229}
        - {id: crag-5, start: 229, end: 294}
        - {id: postern, name: The postern, gate: true, steps: 1, pd: 6, oil: 0, start: 294, end: 319}
        - {id: crag-6, start: 319, end: 334}
        - {id: crag-7, start: 334, end: 383.5}
        - {id: crag-8, start: 383.5, end: 448.5}
        - {id: gate, name: The great gate, gate: true, steps: 10, start: 448.5, end: 473.5}
        - {id: crag-9, start: 473.5, end: 513.5}
        - {id: crag-10, start: 513.5, end: 563}
        - {id: crack, name: The cracked wall, steps: 3, pd: 14, start: 563, end: 618}
        - {id: crag-11, start: 618, end: 668}
    - {kind: earthwork, points: [[140, 140], [151, 175], [146, 212]]}
    - {kind: earthwork, name: The old ditch, points: [[250, 172], [250, 258], [267, 275], [350, 275]]}
  scenery:
    - {kind: halls, shapes: [[[331, 81], [393, 81], [393, 103], [331, 103]]]}
    - {kind: houses, shapes: [[[385, 225], [419, 225], [419, 243], [385, 243]], [[437, 104], [445, 112],
       [437, 120], [429, 112]], [[316, 95], [325, 104], [308, 121], [299, 112]], [[142, 322], [163, 329],
       [158, 342], [137, 335]], [[174, 335], [191, 343], [186, 355], [169, 347]], [[112, 273], [130, 275],
       [128, 287], [110, 285]], [[143, 273], [157, 276], [153, 293], [139, 290]], [[204, 350], [223, 355],
       [220, 366], [201, 361]], [[117, 312], [129, 314], [127, 328], [115, 326]]]}
    - {kind: squares, shapes: [[[326, 129], [339, 124], [352, 122], [364, 122], [375, 124], [385, 129],
       [395, 133], [405, 139], [415, 144], [425, 151], [432, 158], [435, 167], [434, 177], [431, 188],
       [424, 197], [414, 204], [401, 208], [384, 209], [369, 210], [354, 210], [339, 209], [326, 208],
       [315, 202], [308, 192], [305, 179], [305, 161], [308, 147], [315, 136]]]}
    - {kind: fields, shapes: [[[14, 173], [90, 165], [96, 217], [20, 225]], [[79, 225], [128, 236],
       [121, 265], [72, 254]], [[376, 363], [466, 367], [464, 397], [374, 393]], [[257, 363], [353, 363],
       [353, 393], [257, 393]]]}
    - {kind: trees, shapes: [[[155, 100]], [[140, 118]], [[100, 135]], [[25, 282]], [[245, 378]],
       [[500, 378]], [[520, 385]], [[545, 325]], [[400, 325]]]}
  labels:
    - {text: Kestrel Crag, at: [345, 52], size: 15}
    - {text: The goat path, at: [508, 88], size: 8}
    - {text: The winch house, at: [420, 263], size: 8}
    - {text: The beacon, at: [445, 136], size: 7}
    - {text: Postern, at: [455, 174], size: 7}
    - {text: The cracked wall, at: [225, 160], size: 8}
    - {text: Kestrel Beck, at: [88, 338], size: 8, angle: 48}
areas:
  - {name: The great yard, points: [[300, 150], [400, 150], [400, 200], [300, 200]]}
  - {name: The winch house, points: [[375, 200], [425, 200], [425, 250], [375, 250]]}
  - {name: The cells, points: [[350, 75], [400, 75], [400, 125], [350, 125]]}
  - {name: The beacon, points: [[425, 100], [450, 100], [450, 125], [425, 125]]}
sides:
  - name: The Valley
    players: true
    units:
      - {id: brannoch, name: Brannoch, class: fighter, level: 7, stand_in: true, group: The party,
         sneaking: true, at: [487, 162]}
      - {id: ilse, name: Ilse, class: sorcerer, level: 7, stand_in: true, group: The party, sneaking: true,
         at: [512, 162]}
      - {id: odile, name: Odile, class: cleric, level: 7, stand_in: true, group: The party, sneaking: true,
         at: [512, 187]}
      - {id: wren, name: Wren, class: rogue, level: 7, stand_in: true, group: The party, sneaking: true,
         at: [487, 187]}
      - {id: marta, name: Old Marta, type: Standard Bearer, joined: pikes}
      - {id: pikes, name: Pikes, type: Pikes, steps: 4, group: Main body, at: [312, 287]}
      - {id: axes, name: Woodcutters, type: Halberds, steps: 4, glyph: axe, group: Main body, at: [237, 212]}
      - {id: spears, name: Spears, type: Spears, steps: 4, group: Main body, at: [287, 287]}
      - {id: ladders-1, name: Ladders 1, type: Ladders, steps: 4, group: Ladder crews, at: [237, 237]}
      - {id: ladders-2, name: Ladders 2, type: Ladders, steps: 4, group: Ladder crews, at: [337, 287]}
      - {id: miners, name: Miners, type: Sappers, at: [162, 137]}
      - {id: poachers, name: Poachers, type: Longbows, at: [187, 212]}
      - {id: mangonel, name: Mangonel, type: Mangonel, at: [137, 187]}
      - {id: prisoners, name: Prisoners, type: Levy, arrives: cue, at: [362, 87]}
  - name: Baron Maul
    units:
      - {id: baron, name: The Baron, type: General, pd: 15, mgd: 15, steps: 8, tags: [hero, leader, fearless],
         stance: hold, at: [362, 187]}
      - {id: guard-1, name: Guard 1, type: Royal Guard, stance: guard, at: [387, 162]}
      - {id: guard-2, name: Guard 2, type: Royal Guard, stance: guard, at: [362, 112]}
      - {id: men-1, name: Footmen 1, type: Heavy Foot, mo: 9, steps: 4, at: [362, 237]}
      - {id: men-2, name: Footmen 2, type: Heavy Foot, mo: 9, steps: 4, at: [312, 137]}
      - {id: men-3, name: Footmen 3, type: Heavy Foot, mo: 9, steps: 4, at: [287, 187]}
      - {id: hirelings-1, name: Hirelings 1, type: Crossbows, group: Hirelings, at: [287, 162]}
      - {id: hirelings-2, name: Hirelings 2, type: Crossbows, group: Hirelings, at: [287, 212]}
      - {id: ballista, name: Ballista, type: Ballista, ro: 9, stance: hold, at: [312, 237]}
      - {id: chaplain, name: Chaplain, type: War Priest, at: [337, 137]}
      - {id: manticore, name: Manticore, type: Manticore, mo: 13, steps: 6, tags: [darkvision, fearless],
         arrives: cue, airborne: true, at: [412, 112]}
      - {id: brother, name: Sir Hugh, type: Knight, move: 2.5, steps: 5, tags: [mounted, charge, leader],
         group: The relief, arrives: cue, at: [437, 337]}
      - {id: horse-1, name: Horse 1, type: Heavy Horse, mo: 12, pd: 11, group: The relief, arrives: cue,
         at: [412, 337]}
      - {id: horse-2, name: Horse 2, type: Heavy Horse, mo: 12, pd: 11, group: The relief, arrives: cue,
         at: [462, 337]}
objectives:
  - {kind: hold, name: Hold the yard at the end, side: The Valley, area: The great yard, at_end: true,
     score: 3}
  - {kind: destroy, name: Take the Baron, side: The Valley, target: baron, score: 2}
  - {kind: hold, name: Free the prisoners, side: The Valley, area: The cells, score: 2}
  - {kind: protect, name: Live to see morning, side: Baron Maul, target: baron, score: 3}
  - {kind: destroy, name: Scatter the rebels, side: Baron Maul, units: [Main body, Ladder crews], need: 4,
     score: 3}
triggers:
  - name: The last of the light
    when: {turn: 1}
    then:
      - say: >-
          The sun has left the valley, but it still lies on the Crag. Up there someone is laughing, and someone
          is frying onions. Far below, Old Marta shakes out her banner. The postern is close enough to touch.
  - name: The beacon is lit
    when: {any: [{turn: 3}, {after: The cracked wall, turns: 1}]}
    then:
      - say: >-
          Night comes down, and the beacon leaps up beside the Baron’s tower. Far off along the east road, a spark
          answers it.
      - light: night
      - ignite: The beacon
  - name: The beacon is out
    when: {all: [{after: The beacon is lit}, {cue: true}]}
    then:
      - say: >-
          The beacon hisses and goes dark. Away to the east the answering spark wavers, and stops: the brother
          is wondering whether it was only a bonfire.
      - douse: The beacon
      - delay: {trigger: The relief, turns: 2}
  - name: The gate opens
    when: {reaches: The winch house, who: The party}
    then:
      - say: >-
          The pawl comes out, the chain runs, and the great gate of Kestrel Crag swings open from the inside.
          The road below erupts in cheering.
      - open: gate
      - score: {side: The Valley, points: 1}
  - name: The gate is ours
    when: {all: [{after: The gate opens}, {after: The gate}]}
    then: {effect: {name: The gate is ours, offense: 2, quality: 2, turns: 4, on: [Main body, Ladder crews]}}
  - name: All eyes on the ladders
    when: {after: Ladders, turns: 1}
    then: {effect: {name: Watching the ladders, defense: -1, turns: 3, on: Baron Maul}}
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
      - say: The Baron is down. Every man who hears it starts to think about his wages.
      - morale: Baron Maul
  - name: The relief
    when: {after: The beacon is lit, turns: 5}
    then:
      - say: >-
          Torches on the east road, and coming at a gallop. Whatever you have not finished, finish it now, or
          put your stoutest in the gateway.
      - bring: The relief
plans:
  - name: The gate
    side: The Valley
    hidden: false
    adopted: true
    marks:
      - {kind: arrow, text: The party, points: [[470, 187], [440, 192], [412, 215]]}
      - {kind: arrow, units: mangonel, target: ballista}
  - name: Through the gate
    hidden: false
    after: The gate
    when: {any: [{after: The gate opens}, {turn: 7}]}
    marks: [{kind: arrow, units: [Main body, Ladder crews, miners], text: Through the gate, points: [[362, 262]], stance: advance}]
  - name: The cracked wall
    side: The Valley
    hidden: false
    shown: false
    marks:
      - {kind: arrow, units: [mangonel, miners], target: crack}
  - name: Into the breach
    hidden: false
    shown: false
    after: The cracked wall
    when: {any: [{falls: crack}, {turn: 7}]}
    marks: [{kind: arrow, units: [Main body, Ladder crews], text: Into the breach, points: [[312, 187]], stance: advance}]
  - name: Ladders
    side: The Valley
    hidden: false
    shown: false
    marks:
      - {kind: arrow, units: [ladders-1, axes], target: crag-10}
      - {kind: arrow, units: [ladders-2, pikes, spears], target: crag-9}
      - {kind: arrow, units: mangonel, target: ballista}
      - {kind: arrow, units: miners, points: [[162, 137]], stance: hold}
