none-of: '{,others} or {last}'
