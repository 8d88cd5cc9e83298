      INTEGER F(3,2)
      CHARACTER*12 S
      DATA F/4H(I3),2*1H ,4H(2X,,4HI4,1,3HHX)/
      WRITE(S,F(1,1))5
      IF(S.NE.'  5')ERROR STOP 1
      J=2
      WRITE(S,F(1,J))5
      IF(S.NE.'     5X')ERROR STOP 2
      END
