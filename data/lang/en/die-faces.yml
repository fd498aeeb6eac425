face-1: { one: '{count} one', other: '{count} ones' }
face-2: { one: '{count} two', other: '{count} twos' }
face-3: { one: '{count} three', other: '{count} threes' }
face-4: { one: '{count} four', other: '{count} fours' }
face-5: { one: '{count} five', other: '{count} fives' }
face-6: { one: '{count} six', other: '{count} sixes' }
