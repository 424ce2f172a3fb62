format: 1
name: The Long Night at Harrow Pass
minutes: 150
notes: |-
  Hold a mountain pass until dawn against four waves, a traitor and a champion. The board runs the script: read each card aloud as it comes, and press F7 on the Host’s turn. On the players’ turn, F7 plays the troops that no player leads.

  Ladders go up at the north end. On turn 2 sappers start a mine at the south end, which falls in three turns unless they lose 2 Steps. The dead rise on turn 3, Sergeant Odo opens the gate on turn 4, Varrak comes on turn 5, and a giant breaks the wall on turn 6. A hero who watches Odo and passes a DC 15 Insight check catches him first: Skip “Odo opens the gate” with its ✕ under the map. When the horn sounds, the Castellan’s own troops fall back to the keep; the players choose for themselves and theirs.

  A warrior can duel Varrak (Shift+C), and his army wavers if he falls. A healer can turn the dead. A sneak (Shift+S) can slip out by the gate to the Bonecaller, and the dead drop when she does. A mage can burn the ram and the troll. A voice can Rally the levy when it runs.
briefing: |-
  Harrow Pass is the last wall between the Ashen Host and the lowlands. Riders went for the king at sunset, and he cannot be here before dawn, ten turns away.

  Hold the wall as long as you can, and then the keep. Get the wounded and the children into the crypt. Their champion, Varrak, has never refused a challenge. And someone has been oiling the bar of the gate.
turn_limit: 10
holder: Harrow Pass
light: night
wind: east
dials: {initiative: fixed, fire: true, siege_craft: true, signatures: true, seek_shelter: true}
map:
  size: [525, 350]
  zones:
    - {kind: rough, points: [[156, -6], [179, -4], [200, 2], [217, 10], [230, 21], [240, 34], [244, 45],
       [242, 53], [234, 58], [221, 59], [207, 59], [192, 57], [178, 54], [162, 48], [150, 41], [140, 32],
       [132, 21], [128, 9], [130, 0], [139, -5]]}
    - {kind: woods, points: [[20, -30], [60, -30], [88, -26], [103, -17], [107, -4], [98, 14], [89, 30],
       [79, 44], [68, 57], [57, 68], [43, 78], [28, 86], [10, 92], [-10, 98], [-25, 93], [-35, 78], [-40, 54],
       [-40, 21], [-30, -5], [-10, -22]]}
    - {kind: woods, points: [[-16, 219], [1, 221], [15, 228], [27, 238], [36, 253], [44, 272], [54, 288],
       [67, 302], [83, 313], [102, 322], [116, 332], [125, 343], [130, 356], [130, 369], [119, 380],
       [98, 387], [66, 390], [24, 390], [-8, 379], [-29, 357], [-40, 324], [-40, 281], [-36, 248],
       [-28, 228]]}
    - {kind: hill, name: The barrows, points: [[96, 250], [104, 246], [111, 243], [119, 243], [127, 245],
       [136, 249], [141, 255], [144, 262], [143, 270], [140, 278], [135, 285], [129, 290], [121, 292],
       [112, 292], [104, 290], [98, 286], [93, 279], [90, 271], [89, 263], [91, 256]]}
    - {kind: hill, points: [[64, 220], [69, 217], [75, 215], [80, 216], [86, 218], [90, 222], [93, 226],
       [94, 231], [93, 236], [90, 242], [86, 246], [81, 248], [76, 249], [69, 249], [64, 247], [61, 244],
       [58, 239], [57, 234], [57, 228], [60, 224]]}
    - {kind: marsh, points: [[161, 309], [174, 306], [187, 304], [198, 305], [207, 308], [216, 314],
       [220, 321], [221, 329], [218, 338], [210, 349], [202, 357], [190, 361], [178, 363], [162, 362],
       [151, 358], [144, 352], [140, 343], [140, 332], [143, 322], [150, 315]]}
    - {kind: water, name: Harrow Water, width: 9, points: [[520, 30], [519, 34], [517, 41], [514, 52],
       [511, 68], [508, 82], [507, 98], [508, 112], [509, 128], [510, 143], [509, 158], [507, 174],
       [503, 191], [501, 207], [500, 223], [501, 239], [502, 256], [503, 271], [502, 285], [499, 299],
       [496, 311], [493, 321], [491, 327], [490, 330]]}
    - {kind: cliff, points: [[190, -24], [212, 9], [229, 31], [243, 42], [254, 55], [264, 69], [279, 74],
       [301, 72], [318, 64], [329, 54], [348, 50], [372, 54], [394, 52], [411, 42], [432, 44], [458, 54],
       [495, 56], [545, 49], [570, 24], [570, -19], [472, -40], [278, -40]]}
    - {kind: cliff, points: [[212, 376], [225, 349], [238, 332], [249, 325], [258, 316], [265, 304],
       [279, 300], [301, 302], [320, 308], [337, 318], [359, 318], [386, 312], [411, 312], [434, 320],
       [456, 319], [479, 310], [510, 309], [550, 316], [570, 338], [570, 372], [479, 390], [296, 390]]}
    - {kind: road, width: 11, points: [[-20, 150], [-15, 149], [-5, 148], [10, 146], [30, 144], [50, 144],
       [70, 148], [90, 155], [110, 165], [130, 173], [149, 179], [168, 184], [187, 186], [206, 188],
       [224, 189], [243, 189], [262, 188], [283, 188], [306, 187], [331, 187], [359, 187], [379, 187],
       [393, 187], [400, 187]]}
    - {kind: road, width: 8, points: [[330, 187], [331, 190], [333, 197], [336, 207], [339, 220], [346, 233],
       [354, 245], [366, 256], [379, 266], [394, 274], [410, 279], [426, 280], [444, 280], [462, 278],
       [481, 275], [500, 272], [520, 268], [535, 265], [545, 263], [550, 262]]}
    - {kind: road, width: 6, points: [[335, 187], [335, 183], [336, 176], [337, 166], [338, 151], [341, 139],
       [346, 128], [353, 118], [362, 110], [373, 104], [387, 99], [403, 96], [422, 94], [436, 93], [445, 92],
       [450, 92]]}
    - {kind: tower, name: North tower, points: [[277, 77], [298, 77], [298, 98], [277, 98]]}
    - {kind: tower, name: South tower, points: [[277, 277], [298, 277], [298, 298], [277, 298]]}
  works:
    - {id: wall, name: The Harrow Wall, kind: wall, owner: Harrow Pass, points: [[275, 310], [275, 65]],
       gates: [{id: gate, name: The gate, at: [275, 187.5], width: 25, steps: 8}]}
    - {id: keep, name: The keep, kind: wall, owner: Harrow Pass, closed: true, points: [[375, 143], [393,
       125], [457, 125], [475, 143], [475, 232], [457, 250], [393, 250], [375, 232]], gates: [{id: keep-gate,
       name: The keep gate, at: [375, 187.5], width: 25, steps: 5, pd: 14}]}
    - {kind: earthwork, name: The sap, points: [[240, 245], [250, 255], [250, 290]]}
  scenery:
    - {kind: houses, shapes: [[[325, 80], [351, 82], [349, 96], [323, 94]], [[353, 77], [369, 75], [371, 87],
       [355, 89]], [[309, 103], [322, 102], [323, 121], [310, 122]], [[355, 126], [368, 130], [363, 146],
       [350, 142]], [[378, 75], [396, 73], [398, 85], [380, 87]], [[402, 102], [422, 102], [422, 114],
       [402, 114]], [[406, 71], [423, 71], [424, 83], [407, 83]], [[433, 101], [450, 103], [449, 115],
       [432, 113]], [[435, 69], [455, 71], [453, 83], [433, 81]], [[310, 251], [324, 253], [322, 273],
       [308, 271]], [[331, 277], [350, 285], [345, 297], [326, 289]], [[354, 236], [364, 231], [372, 244],
       [362, 249]], [[379, 285], [398, 291], [395, 303], [376, 297]], [[425, 291], [447, 289], [447, 301],
       [425, 303]], [[429, 258], [447, 258], [447, 268], [429, 268]], [[103, 102], [126, 109], [121, 122],
       [98, 115]], [[132, 125], [148, 133], [142, 145], [126, 137]], [[136, 97], [149, 101], [144, 119],
       [131, 115]], [[157, 107], [174, 105], [175, 117], [158, 119]], [[80, 105], [95, 107], [94, 119],
       [79, 117]]]}
    - {kind: halls, shapes: [[[407, 132], [457, 132], [457, 152], [407, 152]], [[435, 216], [465, 216],
       [465, 236], [435, 236]]]}
    - {kind: squares, shapes: [[[390, 158], [413, 154], [436, 154], [459, 158], [470, 172], [470, 196],
       [459, 210], [436, 214], [413, 216], [390, 214], [378, 200], [378, 174]], [[299, 156], [311, 154],
       [323, 153], [335, 154], [346, 157], [356, 161], [364, 167], [369, 174], [372, 183], [372, 193],
       [369, 202], [364, 208], [356, 214], [346, 218], [335, 220], [323, 221], [311, 220], [299, 218],
       [289, 212], [283, 204], [280, 194], [280, 180], [283, 170], [289, 162]]]}
    - {kind: fields, shapes: [[[122, 63], [200, 69], [198, 97], [120, 91]], [[17, 164], [78, 172], [73, 206],
       [12, 198]]]}
    - {kind: trees, shapes: [[[62, 105]], [[105, 205]], [[165, 300]], [[488, 100]], [[486, 245]], [[470, 84]],
       [[400, 232]], [[215, 85]]]}
  labels:
    - {text: Harrow Pass, at: [385, 24], size: 15}
    - {text: The barrows, at: [112, 304], size: 8}
    - {text: The Drovers’ Inn, at: [112, 88], size: 8}
fires: [{at: [112, 112]}, {at: [87, 112]}]
areas:
  - {name: The bailey, points: [[300, 125], [375, 125], [375, 250], [300, 250]]}
  - {name: The keep yard, points: [[375, 150], [425, 150], [425, 225], [375, 225]]}
  - {name: The crypt, points: [[425, 200], [475, 200], [475, 250], [425, 250]]}
  - {name: The stables, points: [[325, 75], [375, 75], [375, 100], [325, 100]]}
sides:
  - name: Ashen Host
    colour: "#b8441c"
    shape: round
    units:
      - {id: ladders-1, name: Ladders 1, type: Ladders, mo: 10, pd: 9, steps: 4, group: Ladder crews,
         at: [212, 87]}
      - {id: ladders-2, name: Ladders 2, type: Ladders, mo: 10, pd: 9, steps: 4, group: Ladder crews,
         at: [212, 137]}
      - {id: ram, name: Ram, type: Ram, at: [212, 187]}
      - {id: hobgoblins-1, name: Hobgoblins 1, type: Hobgoblin, at: [187, 162]}
      - {id: hobgoblins-2, name: Hobgoblins 2, type: Hobgoblin, at: [187, 237]}
      - {id: bugbears, name: Bugbears, type: Bugbear, mo: 10, steps: 4, at: [187, 112]}
      - {id: sappers, name: Sappers, type: Sappers, steps: 4, arrives: cue, at: [237, 287]}
      - {id: bonecaller, name: Bonecaller, type: Shaman, stance: hold, glyph: undead, arrives: cue, at: [137,
         262]}
      - {id: ghouls-1, name: Ghouls 1, type: Ghoul, mo: 10, steps: 4, climb: 0, tags: [fearless, darkvision],
         group: The dead, arrives: cue, at: [212, 237]}
      - {id: ghouls-2, name: Ghouls 2, type: Ghoul, mo: 10, steps: 4, climb: 0, tags: [fearless, darkvision],
         group: The dead, arrives: cue, at: [212, 287]}
      - {id: wight, name: Wight, type: Wight, climb: 0, group: The dead, arrives: cue, at: [212, 262]}
      - {id: varrak, name: Varrak, type: Gladiator, mo: 15, pd: 14, mgd: 14, steps: 7, tags: [leader,
         fearless, darkvision], glyph: swords, arrives: cue, at: [237, 187]}
      - {id: troll, name: Troll, type: Troll, steps: 6, group: Varrak’s guard, arrives: cue, at: [237, 162]}
      - {id: ogre-1, name: Ogre 1, type: Ogre, mo: 13, pd: 12, mgd: 11, steps: 5, group: Varrak’s guard,
         arrives: cue, at: [237, 212]}
      - {id: ogre-2, name: Ogre 2, type: Ogre, mo: 13, pd: 12, mgd: 11, steps: 5, group: Varrak’s guard,
         arrives: cue, at: [237, 237]}
      - {id: giant, name: Giant, type: Hill Giant, ro: 0, group: The last wave, arrives: cue, at: [262, 137]}
      - {id: wolves-1, name: Worg riders 1, type: Wolf Riders, mo: 12, pd: 11, mgd: 10, steps: 4,
         quality: elite, group: The last wave, arrives: cue, at: [237, 112]}
      - {id: wolves-2, name: Worg riders 2, type: Wolf Riders, mo: 12, pd: 11, mgd: 10, steps: 4,
         quality: elite, group: The last wave, arrives: cue, at: [237, 137]}
  - name: Harrow Pass
    colour: "#2563a8"
    shape: square
    players: true
    units:
      - {id: bram, name: Bram, class: paladin, level: 7, stand_in: true, group: The party, at: [287, 187]}
      - {id: ilse, name: Ilse, class: wizard, level: 7, stand_in: true, group: The party, at: [287, 137]}
      - {id: odile, name: Odile, class: cleric, level: 7, stand_in: true, group: The party, at: [312, 162]}
      - {id: wren, name: Wren, class: rogue, level: 7, stand_in: true, group: The party, at: [287, 237]}
      - {id: castellan, name: Castellan, type: Captain, group: The Castellan’s own, at: [337, 187]}
      - {id: north-bows, name: North bows, type: Bows, group: Wall guard, at: [287, 87], player: ilse}
      - {id: south-bows, name: South bows, type: Bows, group: Wall guard, at: [287, 287], player: wren}
      - {id: spears, name: Spears, type: Spears, group: Wall guard, at: [287, 112], player: odile}
      - {id: pikes, name: Pikes, type: Pikes, group: Wall guard, at: [287, 162], player: bram}
      - {id: levy, name: Levy, type: Levy, group: The Castellan’s own, at: [287, 262]}
      - {id: odo, name: Odo’s watch, type: Swords, at: [287, 212], stance: hold}
      - {id: household, name: Household, type: Heavy Foot, steps: 4, at: [387, 187], stance: hold}
      - {id: wounded, name: Wounded, type: Wounded, group: The helpless, at: [312, 262]}
      - {id: children, name: Children, type: Children, group: The helpless, at: [337, 112]}
      - {id: riders, name: King’s riders, type: Heavy Horse, arrives: cue, at: [462, 287]}
objectives:
  - {kind: hold, name: Hold the keep at dawn, side: Harrow Pass, area: The keep yard, at_end: true, score: 5}
  - {kind: escape, name: Get the helpless to the crypt, side: Harrow Pass, units: The helpless, area: The
     crypt, score: 1}
  - {kind: destroy, name: Bring Varrak down, side: Harrow Pass, target: varrak, score: 2}
  - {kind: hold, name: Take the bailey, side: Ashen Host, area: The bailey, score: 1}
  - {kind: destroy, name: Break the keep gate, side: Ashen Host, target: keep-gate, score: 2}
  - {kind: destroy, name: Break the wall guard, side: Ashen Host, units: Wall guard, need: 3, score: 2}
  - {kind: destroy, name: Kill the Castellan, side: Ashen Host, target: castellan, score: 2, secret: true}
triggers:
  - name: The drums stop
    when: {turn: 1}
    then:
      - say: >-
          All evening the drums have been coming up the valley. Now they stop. They have fired the Drovers’
          Inn to see by, and out of its smoke, at a steady trot, come the ladders.
  - name: The sappers dig in
    when: {turn: 2}
    then:
      - say: >-
          By the south tower, a cup of water left on the parapet has begun to shiver. Somewhere under the
          shouting there is a small, patient sound of picks.
      - bring: sappers
  - name: The barrows open
    when: {turn: 3}
    then:
      - say: >-
          A green light stands over the old barrows, and a thin voice is calling a roll of names. One by one,
          they answer. What comes loping towards the wall will need no ladders.
      - bring: [The dead, bonecaller]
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
      - bring: [varrak, Varrak’s guard]
      - ignite: The stables
  - name: Varrak falls
    when: {falls: varrak}
    then:
      - say: >-
          He looks more surprised than hurt. Then he goes down, and a groan runs back through
          the whole host.
      - morale: Ashen Host
  - name: The Bonecaller falls
    when: {falls: bonecaller}
    then:
      - say: The voice by the barrows breaks off in the middle of a name, and the green light goes out.
      - harm: {steps: 9, on: The dead}
  - name: The horn for the keep
    when: {any: [{reaches: The bailey, who: Ashen Host, need: 2}, {turn: 6}]}
    then:
      - say: >-
          The Castellan’s horn gives three long notes. The wall has done what it could. Anyone who wants to
          see the morning should be inside the keep.
  - name: The last wave
    when: {turn: 6}
    then:
      - say: >-
          What you took for a crag stands up, spits on its hands, and pulls down fifty yards of the
          Harrow Wall. Wolves are pouring round its feet. This is all that they have left.
      - breach: wall-3
      - bring: The last wave
  - name: Dawn
    when: {turn: 9}
    then:
      - say: >-
          The peaks turn grey, then rose. Behind you on the lowland road there is a sound like far-off hail.
          It is hooves. Hold a little longer.
      - light: dusk
      - bring: riders
  - {name: Sunrise, when: {turn: 10}, then: {light: day}}
plans:
  - name: Ladders and spades
    side: Ashen Host
    adopted: true
    shown: false
    marks:
      - {kind: arrow, units: Ladder crews, target: wall-4}
      - {kind: arrow, units: sappers, target: wall-1}
      - {kind: arrow, units: ram, target: gate}
  - name: On to the keep
    after: Ladders and spades
    when: {after: Varrak comes}
    shown: false
    marks:
      - {kind: arrow, units: varrak, target: castellan}
      - {kind: arrow, units: Varrak’s guard, target: keep-gate}
  - name: All in
    after: On to the keep
    when: {after: The last wave}
    shown: false
    marks: [{kind: arrow, units: The last wave, target: keep-gate}]
  - name: Hold the wall
    side: Harrow Pass
    adopted: true
    shown: false
    marks: [{kind: arrow, units: levy, target: wall-2}, {kind: arrow, units: castellan, points: [[337, 187]], stance: hold}]
  - name: Back to the keep
    after: Hold the wall
    when: {after: The horn for the keep}
    shown: false
    hidden: false
    marks: [{kind: arrow, units: The Castellan’s own, points: [[412, 187]], retreat: true, stance: guard}]
