      INTEGER FUNCTION SHIFT(N)
      INCLUDE 'offset.inc'
      SHIFT = N                                                           + OFFSET
      END
