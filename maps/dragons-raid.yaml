format: 1
name: The Dragon’s Raid
minutes: 30
notes: |-
  A dragon burns a village while raiders go for its grain. It teaches the game in six turns: read each card aloud, and do what the hint says.

  The secret: Captain Rook stole the dragon’s egg and hid it in the mill, so that she would clear the village for him. The table learns it on turn 3. A hero who reaches the mill has the egg. If it is brought within 50 yd of her and someone offers it back (Persuasion, DC 15), fire “The egg goes home” from the Coming strip under the map.

  A warrior can keep the granary alone, for nobody loots it while a defender stands in the yard. A sneak is quick enough to reach the mill, and can pass its lookouts unseen. A healer can get the burnt Thatchers to the caves alive. A mage finds the dragon’s weak side, for her scales turn steel better than spells. A voice can rally those whom she terrifies, and talk her round.
briefing: |-
  Raiders are coming for the winter’s grain, and a dragon is coming with them. You have six turns to get the families over the bridge to the caves, keep the raiders out of the granary, and leave some roofs standing. You cannot be everywhere.

  Warriors, stand in the granary yard. Sneaks, someone has been at the mill. Healers, see to the Thatchers. Mages, spells hurt the dragon more than steel. Voices, keep the village from running.
turn_limit: 6
holder: Raiders
wind: east
dials: {initiative: fixed, fire: true, signatures: true, seek_shelter: true}
sides:
  - name: Village
    players: true
    units:
      - {id: brannoch, name: Brannoch, class: fighter, level: 5, stand_in: true, group: The party, at: [162, 237]}
      - {id: wren, name: Wren, class: rogue, level: 5, stand_in: true, group: The party, at: [262, 187]}
      - {id: odile, name: Odile, class: cleric, level: 5, stand_in: true, group: The party, at: [212, 162]}
      - {id: ilse, name: Ilse, class: wizard, level: 5, stand_in: true, group: The party, at: [262, 137]}
      - {id: tam, name: Tam, class: bard, level: 5, stand_in: true, group: The party, at: [212, 212]}
      - {id: reapers, name: Reapers, type: Levy, player: brannoch, stance: hold, at: [162, 262]}
      - {id: poachers, name: Poachers, type: Bows, player: tam, at: [162, 162]}
      - {id: thatchers, name: Thatchers, type: Villagers, group: Families, lost: 2, at: [237, 162]}
      - {id: coopers, name: Coopers, type: Villagers, group: Families, at: [237, 87]}
      - {id: millers, name: Millers, type: Villagers, group: Families, at: [287, 212]}
  - name: Raiders
    units:
      - {id: dragon, name: Old Ember, type: Young Red Dragon, steps: 8, mgd: 11, mo: 14, mgo: 11,
         tags: [darkvision, frightful-presence], airborne: true, arrives: 2, at: [112, 62]}
      - {id: rook, name: Captain Rook, type: Captain, at: [37, 237]}
      - {id: axes-1, name: Axes 1, type: Warband, at: [62, 237]}
      - {id: axes-2, name: Axes 2, type: Warband, at: [62, 262]}
      - {id: axes-3, name: Axes 3, type: Warband, at: [12, 162]}
      - {id: axes-4, name: Axes 4, type: Warband, at: [37, 262]}
      - {id: crossbows, name: Crossbows, type: Crossbows, at: [12, 112]}
      - {id: lookouts, name: Lookouts, type: Skirmishers, stance: hold, arrives: 3, at: [362, 287]}
      - {id: riders, name: Riders, type: Light Horse, group: Rook’s riders, arrives: cue, at: [262, 287]}
areas:
  - {name: Caves, points: [[450, 100], [500, 100], [500, 150], [450, 150]]}
  - {name: Granary, points: [[125, 200], [175, 200], [175, 275], [125, 275]]}
  - {name: Mill, points: [[350, 250], [378, 250], [378, 300], [350, 300]]}
  - {name: West End, points: [[125, 100], [175, 100], [175, 125], [125, 125]]}
objectives:
  - {kind: escape, name: Save the families, side: Village, units: Families, area: Caves, score: 3}
  - {kind: save, name: Save the roofs, side: Village, share: 50, score: 2}
  - {kind: destroy, name: Fell the dragon, side: Village, target: dragon, score: 3}
  - {kind: hold, name: Loot the granary, side: Raiders, area: Granary, turns: 3, score: 4}
  - {kind: burn, name: Burn the village, side: Raiders, share: 51, score: 2}
  - {kind: destroy, name: Cut down a hero, side: Raiders, units: The party, need: 1, score: 2}
triggers:
  - name: The bell
    when: {turn: 1}
    then:
      say: >-
        The last sheaf is in, and Alder Cross has just sat down to supper when the chapel bell begins. The Thatchers
        stagger in from the hills with their coats burnt off their backs. Behind them, men with empty sacks are
        walking out of Crow Wood, in no hurry at all. Each of you may move, and then do one thing. Where do you go?
  - name: Old Ember
    when: {turn: 2}
    then:
      - ignite: West End
      - say: >-
          Every dog in the village stops barking. She comes in low over the barley with the sun behind her, and the
          first roofs go up like a struck match. Old Ember has not left her mountain in forty years. Choose an
          enemy, and you will see your odds before you strike. The better the roll, the deeper the wound.
  - name: The miller’s boy
    when: {turn: 3}
    then:
      say: >-
        The miller’s boy catches at your sleeve. “They came last night and put a stone in our meal bin. It was warm.
        It knocked.” So that is why she tears at every roof: the raiders have hidden her egg in the mill. Each of
        you has exploits, things that nobody else here can do. Now would be the time.
  - name: Hooves in the smoke
    when: {turn: 4}
    then:
      - bring: Rook’s riders
      - say: >-
          Sparks stream down the lane like chaff from a flail, and through the smoke come hooves: Rook has kept his
          riders for last. Fire runs with the wind, and anyone beside it can beat it out. If you have a better
          idea, say it. Whatever you can think of is a deed, and takes one skill check.
  - name: The count
    when: {turn: 5}
    then:
      say: >-
        On the bridge the reeve is counting heads, and starting again each time that she loses her place. There is
        not time to save everything. Look at the goals and the score, and choose what you can still win.
  - name: Last light
    when: {turn: 6}
    then:
      say: >-
        Far down the valley a horn answers the bell. The baron’s men are on the road, and the raiders have heard it
        too. This is the last turn: what stands at the end of it is what Alder Cross will have for the winter.
  - name: The egg is found
    when: [{turn: 3}, {reaches: Mill, who: The party}]
    then:
      - score: {side: Village, points: 1}
      - say: >-
          It lies in the meal bin, as big as a lamb and too hot to hold without a sack. Something inside turns over
          at the sound of your breath. Carry it to her, and let the steadiest voice among you do the talking.
  - name: The egg goes home
    when: {cue: true}
    then:
      - join: {who: dragon, side: Village}
      - score: {side: Village, points: 3}
      - say: >-
          She takes it in her jaws as gently as a cat. Then she smells the sack that it came in, and whose hands
          have been on it, and her head swings slowly round towards the raiders.
map:
  size: [500, 325]
  zones:
    - {kind: hill, points: [[478, -30], [492, -30], [504, -27], [514, -20], [523, -9], [530, 4], [535, 22],
       [538, 42], [540, 66], [540, 94], [539, 117], [537, 137], [533, 152], [529, 163], [524, 170], [517, 173],
       [509, 172], [485, 158], [466, 145], [453, 133], [446, 124], [436, 107], [428, 86], [424, 70], [422, 52],
       [422, 42], [423, 21], [425, 9], [428, 0], [432, -9], [438, -16], [446, -22], [455, -26], [466, -29]]}
    - {kind: rough, points: [[449, 41], [457, 30], [467, 21], [480, 16], [494, 13], [502, 13], [509, 14],
       [515, 16], [519, 19], [522, 23], [525, 28], [526, 34], [526, 42], [524, 50], [522, 58], [519, 65],
       [515, 71], [510, 76], [505, 81], [498, 84], [490, 87], [474, 90], [467, 91], [456, 89], [451, 87],
       [448, 85], [445, 81], [442, 72], [441, 63], [444, 52]]}
    - {kind: cliff, points: [[460, 54], [462, 50], [469, 42], [478, 36], [489, 32], [504, 29], [510, 30],
       [516, 32], [521, 36], [525, 41], [528, 49], [531, 58], [532, 69], [533, 81], [532, 101], [531, 108],
       [529, 113], [526, 116], [522, 118], [518, 118], [496, 109], [477, 103], [468, 98], [461, 88], [459, 84],
       [457, 76], [456, 67]]}
    - {kind: woods, points: [[-12, 171], [4, 169], [18, 169], [31, 171], [41, 176], [50, 182], [55, 190],
       [56, 198], [56, 202], [52, 211], [49, 216], [40, 223], [33, 226], [17, 231], [-3, 234], [-12, 234],
       [-20, 233], [-27, 231], [-32, 227], [-36, 223], [-39, 217], [-40, 210], [-40, 203], [-39, 196],
       [-37, 189], [-34, 184], [-30, 179], [-25, 176], [-19, 173]]}
    - {kind: woods, points: [[-5, 269], [23, 267], [47, 269], [60, 272], [116, 292], [128, 298], [132, 302],
       [140, 311], [142, 316], [146, 328], [144, 334], [139, 339], [131, 343], [119, 347], [105, 350],
       [67, 354], [43, 356], [22, 355], [5, 354], [-10, 350], [-22, 345], [-31, 339], [-37, 331], [-40, 322],
       [-40, 310], [-39, 301], [-36, 292], [-32, 285], [-28, 279], [-21, 274], [-14, 271]]}
    - {kind: woods, points: [[26, -30], [60, -29], [74, -28], [85, -26], [93, -22], [99, -19], [102, -14],
       [102, -9], [97, 2], [94, 7], [87, 16], [78, 22], [62, 28], [53, 34], [49, 37], [42, 45], [34, 59],
       [25, 67], [13, 73], [-2, 78], [-10, 79], [-18, 79], [-24, 77], [-29, 72], [-34, 66], [-37, 57],
       [-39, 47], [-40, 35], [-40, 20], [-38, 8], [-33, -3], [-26, -12], [-17, -19], [-5, -25], [9, -28]]}
    - {kind: woods, points: [[453, 249], [461, 242], [472, 236], [485, 231], [501, 227], [509, 225], [517, 226],
       [524, 229], [529, 234], [533, 241], [537, 251], [539, 263], [540, 277], [540, 293], [539, 307],
       [536, 319], [533, 329], [528, 337], [522, 343], [514, 346], [506, 348], [488, 346], [480, 344],
       [474, 341], [469, 338], [466, 334], [463, 329], [462, 323], [462, 311], [459, 295], [455, 285],
       [448, 272], [447, 268], [447, 260], [448, 257]]}
    - {kind: marsh, points: [[337, -8], [344, -4], [354, 6], [363, 21], [369, 33], [372, 42], [373, 50],
       [371, 56], [367, 60], [365, 61], [360, 60], [352, 55], [346, 48], [338, 34], [332, 16], [329, -1],
       [330, -8], [332, -9], [334, -9]]}
    - {kind: brush, points: [[192, 292], [202, 290], [217, 289], [230, 292], [238, 296], [244, 301], [247, 309],
       [248, 318], [247, 322], [245, 327], [243, 331], [239, 334], [234, 336], [220, 339], [203, 340],
       [195, 339], [188, 338], [182, 336], [178, 333], [175, 330], [173, 326], [172, 322], [174, 312],
       [176, 307], [181, 300], [184, 297]]}
    - {kind: water, name: The Wend, width: 15, points: [[352, -20], [369, 16], [377, 32], [387, 46], [389, 51],
       [391, 56], [393, 66], [393, 77], [387, 101], [385, 120], [385, 133], [390, 188], [390, 198], [389, 208],
       [385, 222], [383, 233], [383, 243], [383, 249], [385, 260], [389, 271], [391, 276], [396, 285],
       [403, 294], [418, 309], [425, 321], [428, 328], [432, 345]]}
    - {kind: water, name: Mill pond, points: [[381, 216], [386, 213], [393, 212], [401, 216], [407, 223],
       [409, 228], [409, 237], [408, 244], [406, 246], [402, 250], [394, 253], [387, 253], [382, 251],
       [378, 246], [375, 240], [374, 229], [376, 223]]}
    - {kind: road, width: 10, points: [[-20, 128], [29, 138], [51, 144], [81, 153], [97, 156], [105, 157],
       [122, 156], [148, 153], [174, 153], [192, 154], [227, 159], [244, 160], [262, 160], [288, 158],
       [311, 158], [325, 158], [344, 161], [364, 162], [384, 163], [397, 162], [415, 160], [428, 157],
       [439, 152], [448, 145], [456, 138], [464, 125], [469, 115], [476, 98]]}
    - {kind: road, width: 7, points: [[240, 160], [233, 128], [228, 112], [220, 92], [218, 82], [217, 71],
       [217, 66], [219, 49], [219, 43], [219, 31], [218, 24], [215, 11], [205, -20]]}
    - {kind: road, width: 6, points: [[128, 155], [135, 131], [139, 121], [144, 113], [148, 109], [155, 103],
       [169, 96], [178, 93], [188, 90], [209, 88], [233, 87], [253, 88], [259, 89], [272, 92], [277, 94],
       [288, 98], [298, 105], [306, 113], [312, 122], [316, 132], [322, 158]]}
    - {kind: road, width: 7, points: [[244, 162], [252, 183], [256, 193], [262, 201], [274, 214], [288, 225],
       [301, 235], [352, 262]]}
    - {kind: road, width: 7, points: [[250, 180], [236, 198], [229, 206], [222, 213], [210, 222], [197, 230],
       [186, 235], [180, 236], [168, 237]]}
    - {kind: road, width: 6, points: [[295, 232], [283, 266], [276, 280], [268, 296], [265, 304], [264, 308],
       [264, 318], [266, 345]]}
    - {kind: road, width: 6, points: [[168, 237], [135, 237], [115, 238], [98, 241], [78, 247], [68, 248],
       [58, 248], [42, 247], [32, 247], [14, 251], [-20, 262]]}
  works:
    - {name: Granary fence, kind: stockade, points: [[175, 275], [125, 275], [122, 250]]}
    - {name: Granary fence, kind: stockade, points: [[122, 225], [125, 200], [175, 200]]}
  scenery:
    - {kind: fields, shapes: [[[62, 52], [122, 36], [130, 78], [70, 92]], [[50, 98], [126, 84], [118, 136],
       [52, 124]], [[128, 14], [196, 8], [200, 56], [136, 62]], [[238, 8], [312, 12], [320, 56], [240, 54]],
       [[72, 174], [112, 178], [108, 222], [66, 230]], [[290, 276], [342, 284], [372, 322], [280, 320]],
       [[410, 178], [484, 168], [490, 208], [422, 218]], [[208, 246], [268, 236], [258, 280], [210, 276]]]}
    - {kind: greens, shapes: [[[219, 134], [232, 130], [246, 129], [260, 133], [269, 137], [275, 143],
       [277, 147], [280, 156], [280, 165], [279, 169], [276, 176], [273, 179], [266, 184], [257, 187],
       [247, 189], [238, 189], [229, 187], [224, 185], [217, 181], [214, 178], [209, 171], [207, 162],
       [206, 153], [207, 149], [210, 142], [213, 139]]]}
    - {kind: squares, shapes: [[[147, 206], [167, 205], [182, 207], [191, 210], [195, 215], [199, 226],
       [200, 236], [200, 247], [197, 259], [195, 262], [191, 266], [186, 269], [178, 270], [167, 271],
       [147, 270], [141, 268], [136, 266], [131, 263], [127, 259], [125, 254], [123, 248], [122, 242],
       [122, 234], [123, 228], [125, 222], [127, 217], [131, 213], [136, 210], [141, 208]]]}
    - {kind: houses, shapes: [[[125.5, 164.5], [125.5, 174.5], [111, 175], [111, 165]], [[150.5, 159],
       [152, 169], [135, 172.5], [133.5, 162.5]], [[154, 135.5], [155, 145], [138.5, 146.5], [137.5, 137.5]],
       [[171.5, 161], [172.5, 171.5], [159, 172.5], [158.5, 162.5]], [[179.5, 137], [178.5, 146],
       [163.5, 144.5], [164, 136]], [[198, 163.5], [196.5, 173.5], [179, 171], [180.5, 161]], [[202, 136],
       [201, 146.5], [186.5, 145], [187.5, 134.5]], [[294, 166], [295, 176], [282, 177], [281, 167.5]],
       [[294, 138.5], [295.5, 148], [281, 150], [280, 140]], [[316, 165.5], [316.5, 175.5], [301.5, 176.5],
       [301, 166]], [[342, 142], [341.5, 151], [327.5, 150], [328.5, 141]], [[343, 169], [342, 178],
       [324.5, 175.5], [325.5, 167]], [[223.5, 116], [226, 125.5], [213.5, 129.5], [211, 120]], [[206, 96.5],
       [214.5, 93.5], [219.5, 111], [211, 113.5]], [[224, 64], [233.5, 64], [233.5, 80.5], [224.5, 80.5]],
       [[199, 62], [209.5, 62], [210, 78.5], [199.5, 79]], [[124.5, 114.5], [133.5, 117.5], [129, 130],
       [120.5, 127]], [[155, 112], [162, 119.5], [150, 130.5], [143.5, 123]], [[140.5, 95.5], [147, 102],
       [137.5, 112], [131, 106]], [[159, 83.5], [164, 92], [152, 98.5], [147.5, 89.5]], [[176.5, 99],
       [180.5, 106.5], [169, 113], [165, 105.5]], [[181.5, 76], [184, 84], [171.5, 88], [169, 80]],
       [[251, 92.5], [251.5, 101], [238.5, 102], [238, 93.5]], [[250.5, 83.5], [240.5, 83], [241, 70],
       [251, 70.5]], [[274, 77.5], [271, 86.5], [256.5, 81.5], [259.5, 72.5]], [[295, 83.5], [291, 92.5],
       [278.5, 87], [283, 78]], [[315.5, 100.5], [308.5, 107.5], [296, 95.5], [303, 88.5]], [[306, 121],
       [299.5, 128.5], [287.5, 118.5], [294, 111]], [[328.5, 120.5], [320.5, 125], [313, 112], [321, 107.5]],
       [[312.5, 150.5], [304, 152], [302, 137], [310.5, 136]], [[258, 209], [250.5, 213.5], [242.5, 200.5],
       [250, 195.5]], [[278.5, 197], [272, 202.5], [261, 190.5], [267.5, 184.5]], [[274.5, 224], [267, 230.5],
       [256, 218], [263.5, 211.5]], [[299, 212.5], [294, 219.5], [281, 211], [286, 203.5]], [[314, 225.5],
       [308, 233], [298, 224], [304.5, 217]], [[335.5, 236.5], [330, 244], [315.5, 234.5], [321, 226.5]],
       [[224, 201.5], [217, 195.5], [225, 185.5], [232.5, 191.5]], [[230.5, 227], [224, 221], [235, 208.5],
       [242, 215]], [[207, 217.5], [201.5, 210.5], [212.5, 201.5], [218, 208.5]]]}
    - {kind: halls, shapes: [[[175.5, 209], [176, 224], [136.5, 225], [136, 210]], [[163.5, 252.5],
       [162.5, 264.5], [136.5, 263.5], [137.5, 251.5]], [[371.5, 258.5], [377, 274], [356.5, 281.5],
       [351, 266]], [[282, 113], [279.5, 124.5], [254, 119], [256.5, 107.5]], [[257.5, 108.5], [255.5, 117.5],
       [246.5, 115.5], [248.5, 106.5]]]}
    - {kind: piers, shapes: [[[378.5, 258.5], [383.5, 272], [379.5, 273.5], [374.5, 260]]]}
    - {kind: trees, shapes: [[[318, 196]], [[321, 208]], [[324, 220]], [[331, 194]], [[334, 206]], [[337, 218]],
       [[344, 192]], [[347, 204]], [[350, 216]], [[357, 190]], [[360, 202]], [[363, 214]], [[333, 181]],
       [[231, 41]], [[336, 102]], [[209, 189]], [[422, 272]], [[125, 273]], [[354, 120]], [[42, 96]],
       [[424, 238]], [[254, 306]], [[93, 144]], [[452, 231]], [[309, 84]], [[50, 167]], [[29, 123]],
       [[325, 73]], [[155, 310]], [[138, 295]]]}
  labels:
    - {text: Alder Cross, at: [280, 62], size: 13}
    - {text: Granary, at: [160, 287], size: 9}
    - {text: Mill, at: [362, 292], size: 9}
    - {text: The Wend, at: [408, 105], size: 9, angle: -84}
    - {text: Crow Wood, at: [36, 198], size: 9}
