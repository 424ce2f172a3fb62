format: 1
name: The Storming of Highmarket
notes: >-
  Sixty companies a side fight for a walled town. The League has fifteen turns to take the market square,
  with trebuchets, rams, siege towers and ladders, and gates to the west and south to choose from.
turn_limit: 15
holder: Highmarket
dials: {siege_craft: true}
map:
  size: [1100, 700]
  zones:
    - {kind: hill, name: Gallows Hill, points: [[321, 184], [321, 199], [316, 211], [307, 222], [292, 231],
       [254, 247], [195, 277], [175, 283], [157, 283], [139, 279], [122, 270], [108, 259], [96, 247],
       [87, 233], [81, 218], [81, 203], [86, 189], [98, 176], [134, 152], [152, 143], [186, 129],
       [203, 125], [219, 123], [235, 124], [251, 127], [266, 131], [279, 136], [292, 143], [303, 151],
       [312, 161], [318, 172]]}
    - {kind: woods, points: [[246, 0], [249, 44], [242, 59], [229, 74], [209, 89], [182, 103], [153, 113],
       [122, 117], [91, 117], [57, 112], [26, 107], [-30, 93], [-55, 86], [-73, 76], [-85, 64], [-90, 51],
       [-88, 36], [-83, 20], [-75, 5], [-63, -11], [-48, -26], [-28, -40], [-3, -50], [27, -59], [63, -65],
       [97, -68], [130, -69], [161, -66], [192, -60], [215, -52], [232, -42], [241, -30]]}
    - {kind: woods, name: The Chase, points: [[273, 716], [263, 730], [248, 741], [227, 750], [202, 755],
       [171, 758], [140, 758], [109, 754], [77, 746], [45, 735], [16, 723], [-10, 709], [-34, 694],
       [-55, 676], [-69, 659], [-77, 643], [-78, 626], [-72, 609], [-62, 595], [-48, 582], [-28, 572],
       [-5, 563], [21, 559], [49, 558], [79, 561], [111, 568], [140, 577], [167, 587], [192, 598],
       [214, 611], [233, 625], [250, 639], [263, 654], [273, 670], [278, 686], [278, 701]]}
    - {kind: woods, points: [[1165, 668], [1157, 687], [1147, 702], [1135, 714], [1123, 722], [1109, 728],
       [1095, 731], [1082, 732], [1069, 731], [1056, 728], [1044, 723], [1033, 716], [1023, 706],
       [1013, 694], [1004, 680], [997, 664], [990, 646], [985, 625], [984, 605], [987, 586], [995, 567],
       [1006, 549], [1018, 536], [1032, 528], [1047, 526], [1064, 529], [1080, 533], [1095, 539],
       [1109, 546], [1122, 555], [1134, 566], [1145, 579], [1155, 595], [1164, 613], [1169, 631],
       [1169, 649]]}
    - {kind: woods, points: [[601, 5], [593, 27], [587, 32], [579, 37], [568, 41], [554, 43], [527, 46],
       [499, 45], [471, 41], [444, 33], [435, 28], [431, 22], [432, 15], [442, 1], [449, -5], [464, -17],
       [473, -22], [485, -25], [498, -27], [512, -27], [544, -27], [580, -25], [593, -23], [601, -18],
       [604, -11]]}
    - {kind: marsh, points: [[993, 591], [993, 600], [991, 608], [987, 616], [980, 623], [933, 662],
       [923, 667], [913, 671], [902, 671], [892, 669], [882, 666], [875, 661], [869, 655], [865, 647],
       [863, 639], [863, 631], [866, 622], [878, 603], [885, 594], [903, 577], [914, 570], [925, 564],
       [937, 559], [950, 556], [962, 555], [971, 557], [979, 561], [985, 568], [989, 575], [992, 583]]}
    - {kind: brush, points: [[477, 158], [478, 163], [477, 168], [474, 173], [468, 177], [459, 181],
       [436, 189], [422, 193], [409, 193], [398, 189], [394, 186], [392, 182], [392, 173], [395, 163],
       [398, 158], [413, 143], [419, 138], [426, 135], [433, 133], [441, 132], [455, 135], [460, 137],
       [469, 144]]}
    - {kind: brush, points: [[492, 445], [479, 454], [469, 458], [451, 461], [438, 461], [434, 460],
       [430, 457], [423, 441], [422, 434], [426, 427], [434, 422], [445, 418], [458, 418], [469, 420],
       [491, 435], [493, 438], [493, 442]]}
    - {kind: rough, points: [[144, 455], [128, 461], [107, 471], [99, 473], [90, 473], [81, 472], [62, 464],
       [55, 460], [50, 454], [44, 443], [42, 438], [41, 427], [43, 423], [47, 420], [53, 417], [68, 415],
       [92, 414], [118, 419], [135, 425], [141, 430], [146, 435], [150, 441], [151, 446], [149, 451]]}
    - {kind: town, points: [[591, 326], [636, 329], [649, 250], [639, 217], [595, 286]]}
    - {kind: town, points: [[586, 373], [603, 447], [616, 460], [639, 442], [635, 355], [588, 352]]}
    - {kind: town, points: [[658, 502], [688, 509], [700, 455], [647, 451], [624, 469]]}
    - {kind: town, points: [[743, 523], [828, 494], [840, 479], [798, 446], [727, 455], [713, 515]]}
    - {kind: town, points: [[881, 425], [883, 416], [809, 416], [809, 356], [764, 360], [761, 371],
       [746, 386], [734, 390], [729, 442], [801, 434], [847, 470]]}
    - {kind: town, points: [[874, 248], [802, 200], [768, 195], [760, 249], [829, 229], [834, 231],
       [836, 236], [832, 241], [758, 263], [746, 314], [763, 334], [809, 329], [809, 259], [877, 259]]}
    - {kind: town, points: [[710, 187], [650, 212], [660, 244], [733, 253], [742, 191]]}
    - {kind: town, points: [[687, 333], [704, 314], [721, 309], [731, 264], [660, 257], [648, 330]]}
    - {kind: town, points: [[708, 387], [689, 371], [686, 359], [647, 356], [651, 439], [703, 443]]}
    - {kind: water, name: The Lode, width: 36, points: [[590, -30], [634, 26], [655, 46], [680, 62],
       [709, 74], [774, 93], [871, 118], [901, 131], [927, 149], [950, 171], [970, 199], [985, 229],
       [996, 263], [1002, 300], [1003, 340], [1001, 379], [994, 416], [984, 452], [971, 488], [955, 519],
       [938, 548], [920, 574], [900, 596], [884, 619], [871, 643], [862, 668], [850, 730]]}
    - {kind: road, width: 13, points: [[-20, 300], [102, 320], [208, 340], [244, 344], [281, 346],
       [320, 346], [360, 342], [435, 339], [471, 338], [535, 338], [562, 338], [608, 340], [651, 343],
       [725, 350]]}
    - {kind: road, width: 13, points: [[725, 350], [719, 412], [715, 437], [706, 487], [701, 511],
       [694, 534], [687, 555], [680, 575], [672, 593], [660, 613], [643, 634], [622, 658], [560, 720]]}
    - {kind: road, width: 13, points: [[725, 350], [738, 294], [747, 246], [766, 115], [770, 96], [781, 49],
       [800, -20]]}
    - {kind: road, width: 13, points: [[725, 350], [788, 345], [811, 342], [830, 337]]}
    - {kind: tower, name: The keep, points: [[855, 304], [895, 304], [895, 370], [855, 370]]}
  works:
    - {id: wall, name: Town wall, owner: Highmarket, closed: true, kind: wall, points: [[560, 275],
       [610, 190], [705, 150], [815, 165], [905, 225], [935, 330], [915, 440], [850, 525], [745, 560],
       [640, 535], [570, 465], [550, 375]], gates: [
       {id: west-gate, name: West gate, at: [554, 337], steps: 8},
       {id: south-gate, name: South gate, at: [692, 547], steps: 8},
       {id: river-gate, name: River gate, at: [760, 157]}]}
    - {id: citadel, name: Citadel, owner: Highmarket, closed: true, kind: wall, points: [[825, 275],
       [900, 275], [900, 400], [825, 400]], gates: [{id: citadel-gate, name: Citadel gate, at:
       [825, 337.5]}]}
    - {name: North battery, kind: earthwork, points: [[268, 150], [280, 200], [276, 275]]}
    - {name: South battery, kind: earthwork, points: [[276, 400], [280, 455], [305, 520]]}
  scenery:
    - {kind: squares, shapes: [[[767, 350], [761, 329], [746, 314], [725, 308], [704, 314], [689, 329],
       [683, 350], [689, 371], [704, 386], [725, 392], [746, 386], [761, 371]]]}
    - {kind: fields, shapes: [[[426, 230], [510, 224], [514, 280], [430, 286]], [[455, 98], [524, 66],
       [545, 112], [476, 144]], [[734, 602], [814, 613], [806, 668], [726, 657]], [[1031, 60], [1097, 84],
       [1069, 160], [1003, 136]], [[894, 9], [988, 32], [976, 81], [882, 58]], [[50, 344], [138, 359],
       [130, 406], [42, 391]]]}
    - {kind: trees, shapes: [[[380, 90]], [[395, 100]], [[40, 240]], [[55, 228]], [[330, 640]],
       [[1060, 330]], [[1070, 350]], [[600, 130]], [[820, 575]]]}
  labels:
    - {text: Highmarket, at: [775, 590], size: 15, angle: -14}
    - {text: Gallows Hill, at: [170, 165], size: 13}
    - {text: The Chase, at: [110, 640], size: 13}
    - {text: River Lode, at: [1000, 330], size: 13, angle: 88}
sides:
  - name: Highmarket
    players: true
    units:
      - {id: duke, name: Duke, type: General, at: [762, 337]}
      - {id: captain-1, name: Captain 1, type: Captain, at: [587, 337]}
      - {id: captain-2, name: Captain 2, type: Captain, at: [687, 512]}
      - {id: wizard, name: Wizard, type: War Wizard, at: [587, 287]}
      - {id: mage, name: Mage, type: Battle Mage, at: [612, 462]}
      - {id: priest-1, name: Priest 1, type: War Priest, at: [587, 362]}
      - {id: priest-2, name: Priest 2, type: War Priest, at: [662, 512]}
      - {id: pikes-1, name: Pikes 1, type: Pikes, at: [562, 337], stance: hold}
      - {id: pikes-2, name: Pikes 2, type: Pikes, at: [562, 362], stance: hold}
      - {id: pikes-3, name: Pikes 3, type: Pikes, at: [562, 312], stance: hold}
      - {id: pikes-4, name: Pikes 4, type: Pikes, at: [687, 537], stance: hold}
      - {id: pikes-5, name: Pikes 5, type: Pikes, at: [662, 537], stance: hold}
      - {id: pikes-6, name: Pikes 6, type: Pikes, at: [712, 537], stance: hold}
      - {id: pikes-7, name: Pikes 7, type: Pikes, at: [587, 462], stance: hold}
      - {id: pikes-8, name: Pikes 8, type: Pikes, at: [587, 237], stance: hold}
      - {id: bows-1, name: Bows 1, type: Bows, at: [562, 287], stance: hold}
      - {id: bows-2, name: Bows 2, type: Bows, at: [562, 387], stance: hold}
      - {id: bows-3, name: Bows 3, type: Bows, at: [612, 212], stance: hold}
      - {id: bows-4, name: Bows 4, type: Bows, at: [612, 487], stance: hold}
      - {id: bows-5, name: Bows 5, type: Bows, at: [637, 512], stance: hold}
      - {id: bows-6, name: Bows 6, type: Bows, at: [737, 537], stance: hold}
      - {id: bows-7, name: Bows 7, type: Bows, at: [662, 187], stance: hold}
      - {id: bows-8, name: Bows 8, type: Bows, at: [737, 162], stance: hold}
      - {id: crossbows-1, name: Crossbows 1, type: Crossbows, at: [562, 412], stance: hold}
      - {id: crossbows-2, name: Crossbows 2, type: Crossbows, at: [762, 537], stance: hold}
      - {id: crossbows-3, name: Crossbows 3, type: Crossbows, at: [587, 262], stance: hold}
      - {id: crossbows-4, name: Crossbows 4, type: Crossbows, at: [787, 537], stance: hold}
      - {id: ballista-1, name: Ballista 1, type: Ballista, at: [637, 187], stance: hold}
      - {id: ballista-2, name: Ballista 2, type: Ballista, at: [837, 512], stance: hold}
      - {id: ballista-3, name: Ballista 3, type: Ballista, at: [862, 487], stance: hold}
      - {id: mangonel-1, name: Mangonel 1, type: Mangonel, at: [662, 262], stance: hold}
      - {id: mangonel-2, name: Mangonel 2, type: Mangonel, at: [687, 437], stance: hold}
      - {id: spears-1, name: Spears 1, type: Spears, at: [612, 337]}
      - {id: spears-2, name: Spears 2, type: Spears, at: [612, 362]}
      - {id: spears-3, name: Spears 3, type: Spears, at: [612, 312]}
      - {id: spears-4, name: Spears 4, type: Spears, at: [712, 512]}
      - {id: spears-5, name: Spears 5, type: Spears, at: [712, 487]}
      - {id: spears-6, name: Spears 6, type: Spears, at: [637, 237]}
      - {id: spears-7, name: Spears 7, type: Spears, at: [637, 437]}
      - {id: spears-8, name: Spears 8, type: Spears, at: [762, 187]}
      - {id: levy-1, name: Levy 1, type: Levy, group: Levy, at: [687, 337]}
      - {id: levy-2, name: Levy 2, type: Levy, group: Levy, at: [687, 362]}
      - {id: levy-3, name: Levy 3, type: Levy, group: Levy, at: [712, 387]}
      - {id: levy-4, name: Levy 4, type: Levy, group: Levy, at: [737, 387]}
      - {id: levy-5, name: Levy 5, type: Levy, group: Levy, at: [712, 262]}
      - {id: levy-6, name: Levy 6, type: Levy, group: Levy, at: [737, 262]}
      - {id: levy-7, name: Levy 7, type: Levy, group: Levy, at: [737, 237]}
      - {id: levy-8, name: Levy 8, type: Levy, group: Levy, at: [712, 437]}
      - {id: levy-9, name: Levy 9, type: Levy, group: Levy, at: [787, 362]}
      - {id: levy-10, name: Levy 10, type: Levy, group: Levy, at: [787, 437]}
      - {id: levy-11, name: Levy 11, type: Levy, group: Levy, at: [812, 237]}
      - {id: levy-12, name: Levy 12, type: Levy, group: Levy, at: [662, 387]}
      - {id: guard-1, name: Guard 1, type: Royal Guard, at: [737, 337]}
      - {id: guard-2, name: Guard 2, type: Royal Guard, at: [837, 337]}
      - {id: foot-1, name: Foot 1, type: Heavy Foot, group: Reserve, at: [637, 337]}
      - {id: foot-2, name: Foot 2, type: Heavy Foot, group: Reserve, at: [637, 362]}
      - {id: foot-3, name: Foot 3, type: Heavy Foot, group: Reserve, at: [612, 412]}
      - {id: foot-4, name: Foot 4, type: Heavy Foot, group: Reserve, at: [687, 487]}
      - {id: knights-1, name: Knights 1, type: Heavy Horse, group: Reserve, at: [737, 362]}
      - {id: knights-2, name: Knights 2, type: Heavy Horse, group: Reserve, at: [762, 362]}
  - name: League
    units:
      - {id: warlord, name: Warlord, type: General, at: [287, 337]}
      - {id: marshal-1, name: Marshal 1, type: Captain, at: [337, 362]}
      - {id: marshal-2, name: Marshal 2, type: Captain, at: [462, 612]}
      - {id: marshal-3, name: Marshal 3, type: Captain, at: [337, 212]}
      - {id: warlock-1, name: Warlock 1, type: Battle Mage, at: [312, 312]}
      - {id: warlock-2, name: Warlock 2, type: Battle Mage, at: [437, 612]}
      - {id: chaplain-1, name: Chaplain 1, type: War Priest, at: [312, 362]}
      - {id: chaplain-2, name: Chaplain 2, type: War Priest, at: [437, 637]}
      - {id: ram-1, name: Ram 1, type: Ram, at: [387, 337]}
      - {id: ram-2, name: Ram 2, type: Ram, at: [537, 662]}
      - {id: tower-1, name: Tower 1, type: Siege Tower, group: North ladders, at: [387, 262]}
      - {id: tower-2, name: Tower 2, type: Siege Tower, group: South ladders, at: [412, 487]}
      - {id: giant-1, name: Giant 1, type: Hill Giant, at: [362, 337]}
      - {id: giant-2, name: Giant 2, type: Hill Giant, at: [487, 612]}
      - {id: trebuchet-1, name: Trebuchet 1, type: Trebuchet, group: Trebuchets, at: [262, 187]}
      - {id: trebuchet-2, name: Trebuchet 2, type: Trebuchet, group: Trebuchets, at: [262, 237]}
      - {id: trebuchet-3, name: Trebuchet 3, type: Trebuchet, group: Trebuchets, at: [262, 437]}
      - {id: trebuchet-4, name: Trebuchet 4, type: Trebuchet, group: Trebuchets, at: [262, 462]}
      - {id: sappers-1, name: Sappers 1, type: Sappers, at: [362, 312]}
      - {id: sappers-2, name: Sappers 2, type: Sappers, at: [412, 637]}
      - {id: ladders-1, name: Ladders 1, type: Ladders, group: North ladders, at: [362, 187], steps: 4, quality: veteran}
      - {id: ladders-2, name: Ladders 2, type: Ladders, group: North ladders, at: [362, 212], steps: 4, quality: veteran}
      - {id: ladders-3, name: Ladders 3, type: Ladders, group: North ladders, at: [387, 162], steps: 4, quality: veteran}
      - {id: ladders-4, name: Ladders 4, type: Ladders, group: South ladders, at: [387, 512], steps: 4, quality: veteran}
      - {id: ladders-5, name: Ladders 5, type: Ladders, group: South ladders, at: [412, 537], steps: 4, quality: veteran}
      - {id: ladders-6, name: Ladders 6, type: Ladders, group: South ladders, at: [362, 437], steps: 4, quality: veteran}
      - {id: ladders-7, name: Ladders 7, type: Ladders, group: South ladders, at: [362, 412], steps: 4, quality: veteran}
      - {id: ladders-8, name: Ladders 8, type: Ladders, group: South ladders, at: [437, 562], steps: 4, quality: veteran}
      - {id: swords-1, name: Swords 1, type: Swords, group: West column, at: [337, 312]}
      - {id: swords-2, name: Swords 2, type: Swords, group: West column, at: [337, 337]}
      - {id: swords-3, name: Swords 3, type: Swords, group: West column, at: [337, 387]}
      - {id: swords-4, name: Swords 4, type: Swords, group: West column, at: [362, 362]}
      - {id: swords-5, name: Swords 5, type: Swords, group: West column, at: [362, 387]}
      - {id: swords-6, name: Swords 6, type: Swords, group: West column, at: [362, 237]}
      - {id: swords-7, name: Swords 7, type: Swords, group: West column, at: [362, 262]}
      - {id: swords-8, name: Swords 8, type: Swords, group: South column, at: [462, 587]}
      - {id: swords-9, name: Swords 9, type: Swords, group: South column, at: [462, 637]}
      - {id: swords-10, name: Swords 10, type: Swords, group: South column, at: [487, 662]}
      - {id: swords-11, name: Swords 11, type: Swords, group: South column, at: [387, 537]}
      - {id: swords-12, name: Swords 12, type: Swords, group: South column, at: [362, 487]}
      - {id: halberds-1, name: Halberds 1, type: Halberds, group: West column, at: [312, 337]}
      - {id: halberds-2, name: Halberds 2, type: Halberds, group: West column, at: [312, 387]}
      - {id: halberds-3, name: Halberds 3, type: Halberds, group: West column, at: [337, 237]}
      - {id: halberds-4, name: Halberds 4, type: Halberds, group: West column, at: [337, 262]}
      - {id: halberds-5, name: Halberds 5, type: Halberds, group: South column, at: [437, 587]}
      - {id: halberds-6, name: Halberds 6, type: Halberds, group: South column, at: [462, 662]}
      - {id: halberds-7, name: Halberds 7, type: Halberds, group: South column, at: [362, 512]}
      - {id: halberds-8, name: Halberds 8, type: Halberds, group: South column, at: [337, 437]}
      - {id: archers-1, name: Archers 1, type: Longbows, at: [337, 287]}
      - {id: archers-2, name: Archers 2, type: Longbows, at: [362, 287]}
      - {id: archers-3, name: Archers 3, type: Longbows, at: [337, 412]}
      - {id: archers-4, name: Archers 4, type: Longbows, at: [362, 462]}
      - {id: archers-5, name: Archers 5, type: Longbows, at: [337, 187]}
      - {id: archers-6, name: Archers 6, type: Longbows, at: [412, 562]}
      - {id: archers-7, name: Archers 7, type: Longbows, at: [412, 587]}
      - {id: archers-8, name: Archers 8, type: Longbows, at: [337, 162]}
      - {id: ogres-1, name: Ogres 1, type: Ogre, group: West column, at: [312, 287]}
      - {id: ogres-2, name: Ogres 2, type: Ogre, group: West column, at: [312, 412]}
      - {id: ogres-3, name: Ogres 3, type: Ogre, group: South column, at: [387, 562]}
      - {id: ogres-4, name: Ogres 4, type: Ogre, group: South column, at: [412, 612]}
      - {id: horse-1, name: Horse 1, type: Light Horse, at: [212, 337]}
      - {id: horse-2, name: Horse 2, type: Light Horse, at: [212, 362]}
      - {id: horse-3, name: Horse 3, type: Light Horse, at: [237, 362]}
objectives:
  - {kind: hold, side: League, name: Take the square, turns: 2, points: [[767, 350], [761, 329], [746, 314],
     [725, 308], [704, 314], [689, 329], [683, 350], [689, 371], [704, 386], [725, 392], [746, 386],
     [761, 371]]}
plans:
  - name: Silence the mangonels
    side: League
    marks:
      - {kind: arrow, text: North battery, units: [trebuchet-1, trebuchet-2], target: mangonel-1}
      - {kind: arrow, text: South battery, units: [trebuchet-3, trebuchet-4], target: mangonel-2}
  - name: Breach the corner
    after: Silence the mangonels
    marks:
      - {kind: arrow, units: Trebuchets, target: wall-21}
  - name: Ride for the square
    after: Breach the corner
    marks:
      - {kind: arrow, units: [horse-1, horse-2, horse-3], points: [[712, 362]]}
  - name: Round to the river gate
    side: League
    shown: false
    marks:
      - {kind: arrow, text: Rams and giants, units: [ram-1, ram-2, giant-1, giant-2], target: river-gate}
      - {kind: arrow, units: Trebuchets, target: wall-2}
      - {kind: arrow, text: Both columns, units: [West column, South column], points: [[587, 112]]}
  - name: In from the north
    after: Round to the river gate
    when: {falls: river-gate}
    shown: false
    marks:
      - {kind: arrow, text: Everyone, units: [West column, South column, North ladders, South ladders],
         points: [[737, 337]]}
  - name: Strip the quiet walls
    side: Highmarket
    shown: false
    marks:
      - {kind: arrow, text: Bows and ballistas, stance: advance, points: [[637, 387]], units: [bows-6, bows-7,
         bows-8, crossbows-2, crossbows-4, ballista-2, ballista-3]}
  - name: Meet the breach
    after: Strip the quiet walls
    when: {falls: [wall-22, wall-23, west-gate, wall-24], need: 1}
    shown: false
    marks:
      - {kind: arrow, units: Reserve, points: [[612, 362]]}
  - name: Retire to the square
    after: Strip the quiet walls
    when: {below: 60, side: Highmarket}
    shown: false
    marks:
      - {kind: arrow, text: South gate's pikes, units: [pikes-4, pikes-5, pikes-6], points: [[737, 362]]}
  - name: Sally at the trebuchets
    side: Highmarket
    shown: false
    marks:
      - {kind: arrow, text: Every spare hand, target: trebuchet-3, units: [Reserve, Levy, guard-1, guard-2,
         pikes-1, pikes-2, pikes-3, spears-1, spears-2, spears-3, spears-4, spears-5, spears-6, spears-7,
         spears-8]}
  - name: Back to the square
    after: Sally at the trebuchets
    shown: false
    marks:
      - {kind: arrow, units: [Reserve, Levy], points: [[737, 362]], retreat: true}
