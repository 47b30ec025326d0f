### The level maker.
