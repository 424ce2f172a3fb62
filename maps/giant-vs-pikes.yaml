format: 1
name: Cloud Giant against Pikes
notes: >-
  The rules' second worked example: a cloud giant charges a parapet of pikes. Strike with him, and they strike
  back braced, at +10. The earthwork adds 6 to their PD and lets a boulder take only one Step.
dials: {initiative: fixed}
map:
  size: [350, 225]
  zones:
    - {kind: woods, points: [[92, 229], [87, 234], [80, 240], [62, 248], [51, 250], [39, 251], [25, 251],
       [-5, 246], [-17, 241], [-27, 235], [-34, 227], [-40, 210], [-41, 201], [-41, 194], [-39, 187],
       [-36, 180], [-30, 175], [-23, 170], [-15, 165], [-4, 162], [21, 157], [35, 156], [49, 158],
       [60, 162], [70, 168], [86, 185], [91, 193], [94, 201], [96, 209], [96, 216], [95, 222]]}
    - {kind: rough, points: [[123, 32], [117, 45], [109, 52], [95, 58], [68, 63], [57, 64], [48, 63],
       [40, 61], [34, 57], [28, 52], [21, 42], [18, 32], [19, 27], [23, 23], [29, 20], [72, 9], [91, 8],
       [110, 11], [118, 13], [122, 17], [124, 21]]}
    - {kind: brush, points: [[375, 22], [368, 32], [355, 40], [347, 43], [339, 45], [331, 45], [314, 42],
       [283, 30], [278, 27], [273, 22], [271, 17], [269, 12], [270, 6], [273, 1], [278, -3], [284, -8],
       [292, -11], [300, -13], [309, -13], [355, -7], [362, -5], [368, -2], [372, 2], [375, 7], [376, 12],
       [376, 17]]}
    - {kind: road, width: 10, points: [[275, 112], [303, 116], [315, 118], [339, 126], [370, 140]]}
  works:
    - {name: The parapet, kind: earthwork, points: [[290, 178], [195, 178], [175, 158], [175, 67],
       [195, 47], [290, 47]]}
  scenery:
    - {kind: houses, shapes: [[[257, 72], [281, 74], [279, 88], [255, 86]], [[261, 143], [281, 140],
       [283, 153], [263, 156]]]}
    - {kind: trees, shapes: [[[20, 90]], [[32, 104]], [[135, 200]], [[325, 195]], [[150, 15]]]}
sides:
  - name: Giants
    colour: '#b8431c'
    shape: round
    units:
      - {id: giant, name: Giant, type: Cloud Giant, at: [87, 112], stance: follow, route: [[162, 112]]}
  - name: Crown
    players: true
    colour: '#2563a8'
    shape: square
    units:
      - {id: pikes, name: Pikes, type: Veteran Pikeman, at: [187, 112], pd: 10, tags: [brace]}
      - {id: pikes-2, name: Pikes 2, type: Veteran Pikeman, at: [187, 87], pd: 10, tags: [brace]}
      - {id: pikes-3, name: Pikes 3, type: Veteran Pikeman, at: [187, 137], pd: 10, tags: [brace]}
      - {id: pikes-4, name: Pikes 4, type: Veteran Pikeman, at: [212, 62], pd: 10, tags: [brace]}
      - {id: pikes-5, name: Pikes 5, type: Veteran Pikeman, at: [212, 162], pd: 10, tags: [brace]}
      - {id: ballista, name: Ballista, type: Ballista, at: [237, 112]}
