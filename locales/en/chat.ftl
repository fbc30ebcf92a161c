refused-double-tap = That looked like a double tap, so I counted only the first.
