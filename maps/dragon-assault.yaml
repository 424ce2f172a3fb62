format: 1
name: Dragon over Thornfield
notes: >-
  Two ballistae, a wizard and a hundred veterans face one adult dragon. This is the rules' dragon assault.
  Spread out, for it breathes every other turn, and keep the ballistae alive.
map:
  size: [600, 375]
  zones:
    - {kind: cliff, points: [[105, 15], [106, 26], [103, 36], [96, 46], [86, 55], [59, 72], [29, 88],
       [13, 96], [-1, 100], [-15, 101], [-26, 96], [-36, 88], [-45, 80], [-61, 63], [-68, 54], [-71, 44],
       [-72, 33], [-70, 20], [-65, 7], [-57, -4], [-45, -14], [-30, -21], [-12, -26], [24, -36], [61, -44],
       [76, -43], [87, -39], [95, -31], [101, -8]]}
    - {kind: rough, points: [[157, 70], [148, 83], [137, 102], [132, 107], [126, 111], [111, 116],
       [85, 120], [77, 120], [70, 119], [66, 116], [64, 112], [64, 106], [68, 81], [71, 75], [77, 71],
       [84, 67], [129, 51], [137, 49], [144, 49], [151, 51], [156, 55], [159, 59], [160, 64]]}
    - {kind: woods, points: [[229, 388], [222, 399], [210, 407], [193, 412], [172, 414], [120, 411],
       [70, 405], [45, 400], [22, 393], [0, 385], [-20, 375], [-38, 362], [-50, 351], [-55, 339],
       [-54, 328], [-46, 317], [-36, 307], [-24, 298], [-11, 289], [5, 282], [23, 277], [44, 275],
       [68, 275], [94, 277], [119, 282], [144, 288], [168, 296], [191, 305], [209, 316], [223, 327],
       [231, 339], [235, 352], [236, 365], [234, 377]]}
    - {kind: woods, points: [[647, 20], [592, 49], [580, 53], [567, 55], [553, 55], [538, 53], [509, 47],
       [481, 37], [472, 31], [467, 24], [468, 16], [473, 8], [479, 0], [494, -15], [503, -21], [513, -26],
       [525, -30], [554, -35], [568, -35], [581, -34], [594, -31], [607, -26], [629, -15], [650, -1],
       [654, 6], [653, 13]]}
    - {kind: hill, points: [[463, 61], [467, 88], [464, 95], [458, 100], [447, 102], [378, 108], [366, 107],
       [354, 105], [344, 100], [334, 93], [326, 86], [322, 78], [320, 70], [321, 61], [324, 53], [330, 46],
       [338, 40], [349, 35], [360, 31], [383, 25], [395, 24], [419, 24], [444, 28], [454, 32], [460, 37],
       [463, 44]]}
    - {kind: town, points: [[392, 135], [450, 122], [492, 140], [490, 184], [395, 184]]}
    - {kind: town, points: [[400, 212], [498, 210], [502, 255], [455, 275], [405, 262]]}
    - {kind: water, name: Thorn Brook, width: 16, points: [[250, -20], [236, 36], [230, 58], [223, 79],
       [208, 120], [204, 141], [203, 162], [206, 184], [212, 206], [220, 228], [228, 248], [237, 266],
       [247, 284], [255, 302], [261, 322], [265, 342], [270, 395]]}
    - {kind: road, width: 11, points: [[-20, 225], [55, 217], [84, 213], [112, 208], [166, 197], [192, 193],
       [220, 190], [248, 190], [395, 196], [429, 196], [508, 195], [620, 190]]}
  works:
    - {kind: stockade, points: [[400, 285], [355, 262], [348, 212]]}
    - {kind: stockade, points: [[348, 175], [355, 130], [385, 112]]}
  scenery:
    - {kind: fields, shapes: [[[508, 103], [578, 98], [582, 157], [512, 162]], [[522, 221], [588, 227],
       [582, 289], [516, 283]], [[431, 303], [511, 307], [509, 353], [429, 349]], [[335, 317], [410, 309],
       [415, 353], [340, 361]]]}
    - {kind: trees, shapes: [[[290, 110]], [[302, 98]], [[160, 130]], [[310, 290]], [[540, 335]]]}
  labels:
    - {text: Thornfield, at: [545, 178], size: 11}
sides:
  - name: Thornfield
    players: true
    units:
      - {id: ballista-1, name: Ballista 1, type: Heavy Ballista, at: [412, 62]}
      - {id: ballista-2, name: Ballista 2, type: Heavy Ballista, at: [462, 237]}
      - {id: wizard, name: Wizard, type: War Wizard, at: [437, 162], spells: [lightning-bolt, cone-of-cold,
         slow, haste]}
      - {id: pikes-1, name: Pikes 1, type: Veteran Pikeman, at: [362, 162], tags: [brace]}
      - {id: pikes-2, name: Pikes 2, type: Veteran Pikeman, at: [362, 237], tags: [brace]}
      - {id: pikes-3, name: Pikes 3, type: Veteran Pikeman, at: [387, 87], tags: [brace]}
      - {id: pikes-4, name: Pikes 4, type: Veteran Pikeman, at: [412, 187], tags: [brace]}
      - {id: pikes-5, name: Pikes 5, type: Veteran Pikeman, at: [437, 262], tags: [brace]}
      - {id: crossbows-1, name: Crossbows 1, type: Crossbows, at: [387, 137]}
      - {id: crossbows-2, name: Crossbows 2, type: Crossbows, at: [387, 262]}
      - {id: crossbows-3, name: Crossbows 3, type: Crossbows, at: [437, 87]}
      - {id: crossbows-4, name: Crossbows 4, type: Crossbows, at: [462, 162]}
      - {id: crossbows-5, name: Crossbows 5, type: Crossbows, at: [412, 237]}
  - name: Dragon
    units:
      - {id: dragon, name: Dragon, type: Adult Dragon, at: [137, 137], airborne: true, immune: [fire]}
