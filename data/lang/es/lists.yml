none-of: '{,others} ni {last}'
