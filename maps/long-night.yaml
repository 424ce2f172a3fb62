format: 1
name: The Long Night at Harrow Pass
minutes: 150
notes: |-
  Hold a mountain pass until dawn against three waves, a traitor and a champion. The board runs the script: read each card aloud as it comes.
  The Ashen Host climbs the north wall, digs under the south, and waits for Sergeant Odo to open the gate on turn 4. A hero who watches Odo and makes a DC 15 Insight deed catches him first: press Skip on his trigger.
  For a warrior: Varrak wants a duel (Shift+C), and his army wavers if he falls. For a healer: the second wave is undead. For a sneak: the Bonecaller hangs back by the barrows, and the dead drop when she does. For a mage: ram, ladders and troll all fear fire. For a voice: the levy will run unless someone rallies it.
briefing: |-
  Harrow Pass is the last wall between the Ashen Host and the lowlands. Riders went for the king at sunset, and he cannot be here before dawn.
  Hold the wall as long as you can, and then the keep. Get the wounded and the children into the crypt. Their champion, Varrak, has never refused a challenge. And someone has been oiling the bar of the gate.
turn_limit: 10
holder: Harrow Pass
light: night
wind: east
dials: {fire: true, siege_craft: true, signatures: true, seek_shelter: true}
map:
  size: [550, 375]
  zones:
    - {kind: rough, points: [[112, 16], [148, 14], [177, 15], [201, 20], [219, 29], [231, 41], [237, 52],
       [236, 62], [228, 69], [212, 76], [196, 79], [179, 81], [160, 79], [140, 76], [122, 70], [106, 62],
       [91, 51], [79, 39], [78, 29], [89, 21]]}
    - {kind: woods, points: [[16, -30], [54, -30], [81, -25], [98, -16], [104, -2], [101, 17], [94, 33],
       [86, 48], [74, 60], [61, 70], [45, 78], [28, 84], [10, 89], [-10, 91], [-25, 85], [-35, 71], [-40, 48],
       [-40, 17], [-31, -7], [-12, -22]]}
    - {kind: woods, points: [[-6, 294], [16, 296], [38, 300], [59, 306], [80, 313], [100, 322], [116, 333],
       [129, 347], [138, 363], [142, 382], [134, 396], [113, 405], [79, 410], [31, 410], [-4, 402],
       [-28, 388], [-40, 365], [-40, 335], [-34, 313], [-23, 299]]}
    - {kind: hill, name: The barrows, points: [[36, 209], [49, 206], [62, 205], [72, 208], [81, 215],
       [89, 225], [93, 235], [93, 245], [91, 255], [84, 265], [76, 272], [66, 276], [54, 277], [41, 275],
       [30, 270], [22, 262], [18, 251], [17, 236], [19, 225], [26, 216]]}
    - {kind: marsh, points: [[174, 294], [191, 291], [205, 290], [217, 292], [226, 298], [234, 307],
       [237, 315], [235, 323], [228, 331], [217, 339], [205, 344], [193, 346], [181, 346], [169, 344],
       [159, 339], [153, 333], [150, 325], [150, 315], [154, 307], [162, 300]]}
    - {kind: cliff, points: [[181, -25], [204, 5], [227, 30], [250, 52], [276, 61], [306, 59], [340, 56],
       [380, 50], [420, 52], [460, 58], [508, 58], [562, 49], [590, 24], [590, -19], [485, -40], [275, -40]]}
    - {kind: cliff, points: [[207, 399], [221, 368], [236, 342], [254, 322], [279, 314], [313, 316],
       [350, 321], [390, 327], [430, 326], [470, 316], [515, 316], [565, 326], [590, 351], [590, 394],
       [492, 415], [298, 415]]}
    - {kind: brush, points: [[522, 251], [538, 249], [549, 251], [558, 258], [564, 269], [566, 286],
       [564, 298], [557, 305], [546, 308], [529, 307], [517, 303], [508, 296], [503, 286], [502, 274],
       [505, 264], [512, 256]]}
    - {kind: road, width: 11, points: [[-20, 160], [-15, 159], [-5, 158], [10, 156], [30, 154], [50, 154],
       [70, 157], [90, 163], [110, 172], [130, 179], [149, 184], [168, 187], [187, 188], [206, 189],
       [224, 189], [243, 189], [262, 188], [284, 188], [310, 187], [339, 187], [371, 187], [396, 187],
       [412, 187], [420, 187]]}
    - {kind: road, width: 9, points: [[345, 187], [346, 190], [349, 196], [352, 205], [358, 217], [365, 229],
       [374, 240], [386, 252], [399, 263], [414, 271], [430, 276], [446, 278], [464, 277], [482, 276],
       [501, 277], [520, 278], [540, 279], [555, 281], [565, 282], [570, 282]]}
    - {kind: tower, name: North tower, points: [[277, 77], [298, 77], [298, 98], [277, 98]]}
    - {kind: tower, name: South tower, points: [[277, 277], [298, 277], [298, 298], [277, 298]]}
    - {kind: tower, name: The keep, points: [[452, 127], [498, 127], [498, 173], [452, 173]]}
  works:
    - {id: wall, name: The Harrow Wall, kind: wall, owner: Harrow Pass, points: [[275, 335], [275, 40]],
       gates: [{id: gate, name: The gate, at: [275, 187.5], width: 25}]}
    - {id: keep, name: The keep, kind: wall, owner: Harrow Pass, closed: true, points: [[400, 125],
       [500, 125], [500, 250], [400, 250]], gates: [{id: keep-gate, name: The keep gate, at: [400, 187.5],
       width: 25, steps: 4}]}
    - {kind: stakes, points: [[228, 262], [224, 235], [228, 210]]}
  scenery:
    - {kind: houses, shapes: [[[326, 79], [352, 82], [350, 97], [324, 94]], [[357, 85], [375, 83], [379, 107],
       [361, 109]], [[327, 129], [348, 127], [349, 141], [328, 143]], [[365, 129], [381, 131], [379, 151],
       [363, 149]], [[324, 253], [348, 256], [346, 271], [322, 268]], [[327, 289], [347, 288], [349, 301],
       [329, 302]], [[377, 288], [402, 294], [399, 308], [374, 302]], [[411, 83], [439, 82], [439, 97],
       [411, 98]], [[454, 87], [472, 90], [470, 103], [452, 100]]]}
    - {kind: halls, shapes: [[[448, 216], [492, 216], [492, 240], [448, 240]]]}
    - {kind: squares, shapes: [[[406, 168], [448, 168], [448, 208], [406, 208]]]}
    - {kind: trees, shapes: [[[125, 105]], [[140, 118]], [[112, 285]], [[525, 110]], [[532, 135]],
       [[520, 225]]]}
  labels:
    - {text: Harrow Pass, at: [420, 352], size: 13}
    - {text: The barrows, at: [55, 292], size: 9}
areas:
  - {name: The bailey, points: [[300, 125], [375, 125], [375, 250], [300, 250]]}
  - {name: The keep yard, points: [[400, 150], [475, 150], [475, 225], [400, 225]]}
  - {name: The crypt, points: [[450, 200], [500, 200], [500, 250], [450, 250]]}
  - {name: The stables, points: [[325, 75], [350, 75], [350, 100], [325, 100]]}
sides:
  - name: Harrow Pass
    players: true
    units:
      - {id: bram, name: Bram, class: paladin, level: 7, stand_in: true, group: The party, at: [287, 187]}
      - {id: ilse, name: Ilse, class: wizard, level: 7, stand_in: true, group: The party, at: [287, 137]}
      - {id: odile, name: Odile, class: cleric, level: 7, stand_in: true, group: The party, at: [312, 162]}
      - {id: wren, name: Wren, class: rogue, level: 7, stand_in: true, group: The party, at: [287, 237]}
      - {id: castellan, name: Castellan, type: Captain, at: [337, 187]}
      - {id: north-bows, name: North bows, type: Bows, group: Wall guard, at: [287, 87], player: ilse}
      - {id: south-bows, name: South bows, type: Bows, group: Wall guard, at: [287, 287], player: wren}
      - {id: spears, name: Spears, type: Spears, group: Wall guard, at: [287, 112], player: odile}
      - {id: pikes, name: Pikes, type: Pikes, group: Wall guard, at: [287, 162], player: bram}
      - {id: levy, name: Levy, type: Levy, group: Wall guard, at: [287, 262]}
      - {id: odo, name: Odo’s watch, type: Swords, at: [287, 212], stance: hold}
      - {id: household, name: Household, type: Heavy Foot, at: [412, 187], stance: hold}
      - {id: wounded, name: Wounded, type: Wounded, group: The helpless, at: [337, 287]}
      - {id: children, name: Children, type: Children, group: The helpless, at: [337, 87]}
      - {id: riders-1, name: Riders 1, type: Heavy Horse, group: The king’s riders, arrives: cue, at: [512,
         262]}
      - {id: riders-2, name: Riders 2, type: Heavy Horse, group: The king’s riders, arrives: cue, at: [537,
         287]}
  - name: Ashen Host
    units:
      - {id: ladders-1, name: Ladders 1, type: Ladders, tags: [ladders, darkvision], group: Ladder crews,
         at: [187, 87]}
      - {id: ladders-2, name: Ladders 2, type: Ladders, tags: [ladders, darkvision], group: Ladder crews,
         at: [187, 112]}
      - {id: ladders-3, name: Ladders 3, type: Ladders, tags: [ladders, darkvision], group: Ladder crews,
         at: [187, 137]}
      - {id: ram, name: Ram, type: Ram, at: [187, 187]}
      - {id: sappers, name: Sappers, type: Sappers, at: [187, 287], hidden: true}
      - {id: hobgoblins-1, name: Hobgoblins 1, type: Hobgoblin, at: [162, 162]}
      - {id: hobgoblins-2, name: Hobgoblins 2, type: Hobgoblin, at: [162, 212]}
      - {id: bugbears-1, name: Bugbears 1, type: Bugbear, at: [137, 187]}
      - {id: bonecaller, name: Bonecaller, type: Shaman, at: [62, 237], stance: hold, glyph: undead}
      - {id: ghouls-1, name: Ghouls 1, type: Ghoul, climb: 0, group: The dead, arrives: cue, at: [187, 237]}
      - {id: ghouls-2, name: Ghouls 2, type: Ghoul, climb: 0, group: The dead, arrives: cue, at: [187, 262]}
      - {id: ghouls-3, name: Ghouls 3, type: Ghoul, climb: 0, group: The dead, arrives: cue, at: [162, 262]}
      - {id: wight, name: Wight, type: Wight, climb: 0, group: The dead, arrives: cue, at: [162, 237]}
      - {id: varrak, name: Varrak, type: Gladiator, steps: 6, tags: [hero, leader, darkvision], glyph: swords,
         group: Varrak’s guard, arrives: cue, at: [212, 187]}
      - {id: troll, name: Troll, type: Troll, group: Varrak’s guard, arrives: cue, at: [212, 162]}
      - {id: ogre-1, name: Ogre 1, type: Ogre, group: Varrak’s guard, arrives: cue, at: [212, 212]}
      - {id: ogre-2, name: Ogre 2, type: Ogre, group: Varrak’s guard, arrives: cue, at: [187, 212]}
      - {id: bugbears-2, name: Bugbears 2, type: Bugbear, group: Varrak’s guard, arrives: cue, at: [187, 162]}
objectives:
  - {kind: hold, name: Hold the keep at dawn, side: Harrow Pass, area: The keep yard, at_end: true, score: 3}
  - {kind: escape, name: Get the helpless to the crypt, side: Harrow Pass, units: The helpless, area: The
     crypt, score: 1}
  - {kind: destroy, name: Bring Varrak down, side: Harrow Pass, target: varrak, score: 2}
  - {kind: hold, name: Take the bailey, side: Ashen Host, area: The bailey, score: 4}
  - {kind: destroy, name: Break the garrison, side: Ashen Host, units: Wall guard, need: 4, score: 3}
  - {kind: destroy, name: Kill the Castellan, side: Ashen Host, target: castellan, score: 2, secret: true}
triggers:
  - name: The drums stop
    when: {turn: 1}
    then:
      - say: >-
          All evening the drums have been coming up the valley. Now they stop. Out of the dark, at a
          steady trot, come the ladders.
  - name: The barrows open
    when: {turn: 3}
    then:
      - say: >-
          A green light stands over the old barrows, and a thin voice is calling a roll of names. One by one,
          they answer. What comes loping towards the south wall will need no ladders.
      - bring: The dead
  - name: Odo opens the gate
    when: {turn: 4}
    then:
      - say: >-
          Under your feet the great bar slides back without a sound. Sergeant Odo will not meet your eye.
          “They have my daughters,” he says, and draws his sword.
      - open: gate
      - join: {who: odo, side: Ashen Host}
  - name: Varrak comes
    when: {turn: 5}
    then:
      - say: >-
          A fire arrow falls in the stables, and by its light you see a tall man walking up the road with a
          troll at his heel. “I am Varrak. Is there one of you who would save the rest the trouble?”
      - bring: Varrak’s guard
      - ignite: The stables
  - name: Varrak falls
    when: {falls: varrak}
    then:
      - say: >-
          He looks more surprised than hurt. Then he goes down on the cobbles, and a groan runs back through
          the whole host.
      - morale: Ashen Host
  - name: The Bonecaller falls
    when: {falls: bonecaller}
    then:
      - say: The voice by the barrows breaks off in the middle of a name, and the green light goes out.
      - harm: {steps: 9, on: The dead}
  - name: The horn for the keep
    when: {reaches: The bailey, who: Ashen Host, need: 4}
    then:
      - say: >-
          The Castellan’s horn gives three long notes. The wall is lost: anyone who wants to see the morning
          should be inside the keep.
  - name: Dawn
    when: {turn: 9}
    then:
      - say: >-
          The peaks turn grey, then rose. Behind you on the lowland road there is a sound like far-off hail.
          It is hooves. Hold a little longer.
      - light: dusk
      - bring: The king’s riders
  - {name: Sunrise, when: {turn: 10}, then: {light: day}}
plans:
  - name: Ladders and spades
    side: Ashen Host
    adopted: true
    shown: false
    marks:
      - {kind: arrow, units: Ladder crews, target: wall-5}
      - {kind: arrow, units: sappers, target: wall-2}
      - {kind: arrow, units: ram, target: gate}
