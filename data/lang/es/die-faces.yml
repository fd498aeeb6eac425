face-1: { one: '{count} uno', other: '{count} unos' }
face-2: { one: '{count} dos', other: '{count} doses' }
face-3: { one: '{count} tres', other: '{count} treses' }
face-4: { one: '{count} cuatro', other: '{count} cuatros' }
face-5: { one: '{count} cinco', other: '{count} cincos' }
face-6: { one: '{count} seis', other: '{count} seises' }
